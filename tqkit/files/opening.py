"""Whatever may hold a game: a scenario's name, a path, a share code, a link or an upload."""

import os
import re
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from tqkit.core.study import Study
from tqkit.files import document, reader, share_codes
from tqkit.files.packs import Pack
from tqkit.files.shipped import SCENARIOS


def _is_code(source: object) -> bool:
    # Unlike Path.exists, this doesn't raise for text that is too long to be a path.
    return isinstance(source, str) and share_codes.is_in(source) and not os.path.lexists(source)


def _is_file(path: str | PathLike[str]) -> bool:
    try:
        return Path(path).expanduser().is_file()
    except (OSError, RuntimeError):
        return False


def name_of(source: str | PathLike[str]) -> str:
    return share_codes.NAME if _is_code(source) else str(source)


def open_study(source: str | PathLike[str], laid_over: Sequence[Pack] = ()) -> Study:
    if _is_code(source):
        return share_codes.opened(str(source), laid_over)
    if isinstance(source, str | PathLike) and source not in SCENARIOS and _is_file(source):
        return uploaded(document.raw_bytes(Path(source)), str(Path(source)), laid_over)
    return reader.open_study(source, laid_over)


def for_a_table(read: Callable[[Sequence[Pack]], Study], own: Sequence[Pack]) -> Study:
    """Opens a game with the packs that a table always lays, unless they would spoil a puzzle."""
    study = read(own)
    return read(()) if own and study.header.puzzle and study.header.puzzle.altered else study


def uploaded(raw: bytes, name: str, laid_over: Sequence[Pack] = ()) -> Study:
    """A file's content: a scenario, or any text with a share code in it."""
    text = document.decoded(document.within_limit(raw, name))
    if not re.search(r"\btqkit[\"']? *:", text) and share_codes.starts_in(text):
        return share_codes.opened(text, laid_over)
    return reader.study_of(document.parse(text, name), laid_over)
