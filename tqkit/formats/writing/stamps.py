"""The stamp by which tqkit knows a file as its own, and as unchanged since it was written.

A writer puts a blank stamp where its format has room for a remark. Sealing fills that in with a
checksum of the whole file.
"""

import io
import re
import zipfile
import zlib

from tqkit.formats.limits import MOST_UNPACKED
from tqkit.formats.writing import disk

_STAMP = re.compile(rb"Written by tqkit: ([a-z ]+), checksum ([0-9a-f]{8})")
_BLANK = b"00000000"
_ZIP = b"PK\x03\x04"


def blank(kind: str) -> str:
    return f"Written by tqkit: {kind}, checksum {_BLANK.decode()}"


def on_yaml(text: str, kind: str) -> bytes:
    return sealed(disk.encoded(f"{text}# {blank(kind)}\n"))


def on_markup(text: str, kind: str) -> bytes:
    """Stamps HTML, SVG or Markdown, which share their kind of comment."""
    return sealed(disk.encoded(f"{text.rstrip()}\n<!-- {blank(kind)} -->\n"))


def sealed(raw: bytes) -> bytes:
    """Fills in the blank stamp of a text file or a workbook."""
    checksum = _checksum(_content(raw))
    if not raw.startswith(_ZIP):
        return _with_checksum(raw, checksum)
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as old, zipfile.ZipFile(stream, "w") as new:
        for part in old.infolist():
            new.writestr(part, _with_checksum(old.read(part), checksum))
    return stream.getvalue()


def kind_of(raw: bytes) -> str | None:
    """Returns what the stamp says that the file holds, if the file is as it was when sealed."""
    try:
        content = _content(raw)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        return None
    stamp = _last_stamp(content)
    return stamp[1].decode() if stamp and stamp[2] == _checksum(content) else None


def _content(raw: bytes) -> bytes:
    """Returns the bytes to checksum, ignoring git's line endings and a workbook's packing."""
    if not raw.startswith(_ZIP):
        return raw.replace(b"\r\n", b"\n").rstrip()
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        parts = archive.infolist()
        too_large = sum(part.file_size for part in parts) > MOST_UNPACKED
        return b"" if too_large else b"".join(map(archive.read, parts))


def _last_stamp(content: bytes) -> re.Match[bytes] | None:
    """Returns the last stamp, which is the file's own. A user's note may quote an earlier one."""
    return next(reversed(list(_STAMP.finditer(content))), None)


def _with_checksum(content: bytes, checksum: bytes) -> bytes:
    stamp = _last_stamp(content)
    return content[: stamp.start(2)] + checksum + content[stamp.end(2) :] if stamp else content


def _checksum(content: bytes) -> bytes:
    return b"%08x" % zlib.crc32(_with_checksum(content, _BLANK))
