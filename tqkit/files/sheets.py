"""Reading and writing spreadsheets, as CSV or XLSX. Every cell that is read is text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from tqkit.core.notes import Spot
from tqkit.files import document
from tqkit.files.document import Problem, file_error

_FORMULA = tuple("=+-@\t\r")
_SEPARATORS = ",;\t|"
_MOST_ROWS, _MOST_COLUMNS, _MOST_UNPACKED = 5000, 200, 50_000_000
_EXCELS_ROWS = 2**20
_SAVE_AS = "Save it as XLSX or CSV."


class Uncomputed(str):
    """A formula that was saved without its result."""

    __slots__ = ()


class Sheet(NamedTuple):
    name: str  # empty if the file has only one
    rows: list[list[str]]


def inert(cell: object) -> object:
    """Text that a spreadsheet would take for a formula gets the apostrophe that says it isn't."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" '").startswith(_FORMULA) else cell


def _plain(cell: str) -> str:
    text = cell.strip()
    return text[1:] if text.startswith("'") and inert(text[1:]) == text else text


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([inert(cell) for cell in row] for row in rows)
    return text.getvalue()


def read(name: str, raw: bytes, is_head: Callable[[list[str]], bool]) -> list[Sheet]:
    """`is_head` knows the row of headings, by which a text file's separator is found."""
    if raw.startswith(b"PK"):
        sheets = _workbook(name, raw)
    elif raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise file_error(name, [Problem(None, f"This is an old or a locked workbook. {_SAVE_AS}")])
    else:
        sheets = [Sheet("", _separated(name, document.decoded(raw), is_head))]
    if any(len(sheet.rows) > _MOST_ROWS for sheet in sheets):
        raise file_error(
            name, [Problem(None, f"It has more than the limit of {_MOST_ROWS:,} rows.")]
        )
    return sheets


def _separated(name: str, text: str, is_head: Callable[[list[str]], bool]) -> list[list[str]]:
    def width(separator: str) -> int:
        lines = (line[:10_000].replace("\0", "") for line in text.splitlines()[:100])
        rows = (
            next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            for line in lines
        )
        return next((len(row) for row in rows if is_head(row)), 0)

    separator, rows = max(_SEPARATORS, key=width), []
    if not width(separator):
        return []
    stream = io.StringIO(text, newline="")
    try:
        for row in csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True):
            rows.append([_plain(cell) for cell in row])
    except csv.Error:
        mend = "A cell's quotation marks don't pair up. Close them, or double those inside a cell."
        raise file_error(
            name, [Problem(Spot.at(len(rows) + 1, f"row {len(rows) + 1}"), mend)]
        ) from None
    return _trimmed(rows)


def _trimmed(rows: list[list[str]]) -> list[list[str]]:
    while rows and not any(rows[-1]):
        rows.pop()
    return rows


def _workbook(name: str, raw: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(raw)).infolist())
            > _MOST_UNPACKED
        ):
            raise ValueError("it unpacks to more than 50 MB")
        with warnings.catch_warnings(action="ignore"):  # about styles, which aren't read
            books = [
                load_workbook(io.BytesIO(raw), read_only=True, data_only=results, keep_links=False)
                for results in (True, False)
            ]
            pairs = list(zip(*(book.worksheets for book in books), strict=True))
            return [Sheet(a.title * (len(pairs) > 1), _cells(a, b)) for a, b in pairs]
    except Exception as error:  # a damaged workbook fails in whichever library meets the damage
        text = f"It can't be read as a workbook ({error}). {_SAVE_AS}"
        raise file_error(name, [Problem(None, text)]) from error


def _cells(results: Any, formulas: Any) -> list[list[str]]:
    def text(result: object, formula: object) -> str:
        if result is None:
            return Uncomputed(formula) if str(formula).startswith("=") else ""
        if isinstance(result, bool):
            return str(result).lower()
        return _plain(str(result).replace("\u00a0", " "))

    tables = []
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # which some programs get wrong
        tables.append(islice(sheet.iter_rows(values_only=True), _EXCELS_ROWS))
    rows: list[list[str]] = []
    for a, b in zip(*tables, strict=True):
        row = [*map(text, a[:_MOST_COLUMNS], b)]
        if len(rows) < _MOST_ROWS:
            rows.append(row)
        elif any(row):  # formatted rows may run to the sheet's end, but a filled one is too many
            return [*rows, row]
    return _trimmed(rows)
