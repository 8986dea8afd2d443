"""Writing a file so that an interruption or a full disk leaves the old one whole."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path

from tqkit.engine.errors import FileError


def encoded(text: str | bytes) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else text


@contextmanager
def reported(path: str | PathLike[str]) -> Iterator[None]:
    """Turns the system's complaints about a path into tqkit's error."""
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise FileError(f"{path}: It can't be written ({reason}).", str(path)) from None


def write(path: str | PathLike[str], text: str | bytes) -> None:
    """Replaces whatever is there. `saving.save` first checks that this loses nothing."""
    with reported(path):
        replace(Path(path).expanduser(), encoded(text))


def replace(path: Path, data: bytes) -> None:
    """Replaces a file atomically, keeping links, owner and permissions. Raises `OSError`."""
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old and not stat.S_ISREG(old.st_mode):  # a pipe or a device is written to, never replaced
        path.write_bytes(data)
        return
    if old and not os.access(path, os.W_OK):  # renaming checks only the folder's permissions
        raise PermissionError(errno.EACCES, "it is read-only")
    target = path.resolve()
    draft = target.with_name(f".tqkit-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            if old:
                _copy_ownership(draft, old)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync(target.parent)


def _copy_ownership(draft: Path, old: os.stat_result) -> None:
    """Gives the draft the old file's owner and permissions, as far as the system allows."""
    if hasattr(os, "chown"):
        for owner in (-1, old.st_uid):
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))


def _sync(folder: Path) -> None:
    """Flushes the folder, so that the new name survives a power cut. Windows can't do that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
