"""Reading and writing spreadsheets, as CSV or XLSX. Every cell that is read is text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Sequence
from datetime import date, time, timedelta
from itertools import count, islice
from typing import Any, NamedTuple

from tqkit.engine.names import quoted
from tqkit.formats.limits import MOST_UNPACKED
from tqkit.formats.yaml import document
from tqkit.formats.yaml.document import Problem, file_error
from tqkit.history.notes import Spot

_FORMULA = tuple("=+-@\t\r")
_SEPARATORS = ",;\t|"
_MOST_ROWS, _MOST_COLUMNS = 5000, 200
_MOST_SHEETS = 50
# Elements of XML: in the sheets, which are read in a stream, and in all that is loaded whole.
_MOST_STREAMED, _MOST_LOADED = 300_000, 100_000
_EXCELS_ROWS = 2**20
_MOST_MERGED = 1_000_000
_SAVE_AS = "Save it as XLSX or CSV."
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
_ERRORS = ("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!")


class Uncomputed(str):
    """A formula that was saved without its result."""


class Date(str):
    """A date or a time, such as a spreadsheet makes of `2-3`."""


class Worksheet(NamedTuple):
    name: str  # empty if the file has only one
    rows: list[list[str]]
    # By row and column from 0: the cells that are merged into a filled one on their left.
    covered: frozenset[tuple[int, int]] = frozenset()


def flaw(cell: str) -> str | None:
    """Returns why a cell doesn't hold what was typed into it, or None if it does."""
    if isinstance(cell, Uncomputed):
        return f"the formula {quoted(cell)} was saved with no result. Type the value."
    retype = "Format the cell as text, and type the value again."
    if isinstance(cell, Date):
        return f"the spreadsheet has made a date or a time of it ({cell}). {retype}"
    if cell in _ERRORS:
        return f"the spreadsheet took it for a formula, which gave {cell}. {retype}"
    return None


def inert(cell: object) -> object:
    """Puts an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" '").startswith(_FORMULA) else cell


def _plain(cell: str) -> str:
    text = cell.strip()
    return text[1:] if text.startswith("'") and inert(text[1:]) == text else text


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """Returns a CSV file. It starts with a byte-order mark, by which Excel recognises UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def read(name: str, raw: bytes, is_head: Callable[[list[str]], bool]) -> list[Worksheet]:
    """Returns a file's sheets. `is_head` spots headings, which reveal a CSV file's separator."""
    if raw.startswith(b"PK"):
        sheets = _read_workbook(name, raw)
    elif raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise file_error(name, [Problem(None, f"This is an old or a locked workbook. {_SAVE_AS}")])
    else:
        sheets = [Worksheet("", _read_csv(name, document.decoded(raw), is_head))]
    if any(len(sheet.rows) > _MOST_ROWS for sheet in sheets):
        too_many = f"{_MOST_ROWS:,} rows"
    elif any(len(row) > _MOST_COLUMNS for sheet in sheets for row in sheet.rows):
        too_many = f"{_MOST_COLUMNS} columns"
    else:
        return sheets
    raise file_error(name, [Problem(None, f"It has more than the limit of {too_many}.")])


def _read_csv(name: str, text: str, is_head: Callable[[list[str]], bool]) -> list[list[str]]:
    def width(separator: str) -> int:
        lines = (line[:10_000].replace("\0", "") for line in text[:200_000].splitlines()[:100])
        readers = (csv.reader([line], delimiter=separator, skipinitialspace=True) for line in lines)
        rows = (next(reader, []) for reader in readers)
        return next((len(row) for row in rows if is_head(row)), 0)

    separator = max(_SEPARATORS, key=width)
    if not width(separator):
        return []
    stream, numbers = io.StringIO(text, newline=""), count(1)
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = (row for row, _ in zip(reader, numbers, strict=False))
        return _filled([*map(_plain, row)] if any(row) else [] for row in rows)
    except csv.Error as error:
        mend = "A cell's quotation marks don't pair up. Close them, or double those inside a cell."
        if "limit" in str(error):
            mend = "A cell is too long, or its quotation marks are left open."
        number = next(numbers)
        raise file_error(name, [Problem(Spot.at(number, f"row {number}"), mend)]) from None


def _filled(rows: Iterable[list[str]]) -> list[list[str]]:
    """Returns the rows without trailing blanks, stopping at the first filled one past the limit."""
    found: list[list[str]] = []
    for row in rows:
        if len(found) < _MOST_ROWS:
            found.append(_trimmed(row))
        elif any(row):
            return [*found, row]
    return _trimmed(found)


def _trimmed(parts: list[Any]) -> list[Any]:
    while parts and not parts[-1]:
        parts.pop()
    return parts


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise ValueError("it unpacks to more than 50 MB")
    streamed = loaded = 0
    for part in archive.infolist():
        if part.filename.endswith((".xml", ".rels")):
            xml = archive.read(part)
            elements = xml.count(b"<") - xml.count(b"</")
            if "/worksheets/" in part.filename:
                streamed += elements
            else:
                loaded += elements
    if streamed > _MOST_STREAMED or loaded > _MOST_LOADED:
        raise ValueError("it has too many cells or styles: copy the pack to a new workbook")


def _read_workbook(name: str, raw: bytes) -> list[Worksheet]:
    from openpyxl import load_workbook

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(raw)))
        with warnings.catch_warnings(action="ignore"):  # about styles, which aren't read
            books = [
                load_workbook(io.BytesIO(raw), read_only=True, data_only=results, keep_links=False)
                for results in (True, False)
            ]
            pairs = list(zip(*(book.worksheets for book in books), strict=True))
            if len(pairs) > _MOST_SHEETS:
                raise ValueError(f"it has more than {_MOST_SHEETS} sheets")
            return [_sheet(a, b, named=len(pairs) > 1) for a, b in pairs]
    except Exception as error:  # a damaged workbook fails in whichever library meets the damage
        text = f"It can't be read as a workbook ({error}). {_SAVE_AS}"
        raise file_error(name, [Problem(None, text)]) from error


def _sheet(results: Any, formulas: Any, named: bool) -> Worksheet:
    name = results.title if results.sheet_state == "visible" else f"{results.title} (hidden)"
    rows = _filled(_row(*pair) for pair in zip(_values(results), _values(formulas), strict=True))
    return Worksheet(name if named else "", rows, _unmerge(results, rows))


def _text(result: object, formula: object) -> str:
    if result is None:
        return Uncomputed(formula) if str(formula).startswith("=") else ""
    if isinstance(result, bool):
        return str(result).lower()
    if isinstance(result, date | time | timedelta):
        return Date(str(result).removesuffix(" 00:00:00"))
    return _plain(str(result).replace("\u00a0", " "))


def _row(results: Sequence[object], formulas: Sequence[object]) -> list[str]:
    """Returns a row as text. Past the limit only filled cells stay, as formatting may run on."""
    if formulas.count(None) == len(formulas):
        return []
    beyond = [_text(cell, cell) for cell in formulas[_MOST_COLUMNS:] if cell is not None]
    return [*map(_text, results[:_MOST_COLUMNS], formulas), *beyond]


def _values(sheet: Any) -> Iterable[Sequence[object]]:
    sheet.reset_dimensions()  # which some programs get wrong
    return islice(sheet.iter_rows(values_only=True), _EXCELS_ROWS)


def _unmerge(sheet: Any, rows: list[list[str]]) -> frozenset[tuple[int, int]]:
    """Gives a merged cell's value to each of its rows, and returns the cells to their right."""
    from openpyxl.utils import range_boundaries

    with sheet._get_source() as source:  # openpyxl lists no merged cells of a streamed sheet
        ranges = _MERGED.findall(source.read())
    covered: list[tuple[int, int]] = []
    size = 0
    for each in ranges:
        left, top, right, bottom = (int(n or 1) - 1 for n in range_boundaries(each.decode()))
        if top >= len(rows) or left >= len(rows[top]) or not rows[top][left]:
            continue
        for number in range(top, min(bottom + 1, len(rows))):
            rows[number] += [""] * (left + 1 - len(rows[number]))
            rows[number][left] = rows[top][left]
            columns = range(left + 1, min(right + 1, _MOST_COLUMNS))
            covered += [(number, column) for column in columns]
            size += 1 + len(columns)
        if size > _MOST_MERGED:
            raise ValueError("it has too many merged cells")
    return frozenset(covered)
