"""A card pack from a spreadsheet: a row for each card or base number, and a column for a field."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from tqkit.core.errors import FileError
from tqkit.core.names import fold, quoted, suggestion
from tqkit.core.notes import Spot
from tqkit.files import document, entries, packs, sheets
from tqkit.files.document import Document, Problem, file_error
from tqkit.files.limits import MOST_PROBLEMS
from tqkit.files.sheets import Sheet
from tqkit.files.tree import Items, Lines

VALUE = "value"  # the column of a base number
OURS = "our"  # begins the heading of a column that isn't read
_REMARKS = ("note", "comment", "remark")


@cache
def _columns() -> list[str]:
    fields = (field for game in packs.games() for field in game.system.card.fields())
    return list(dict.fromkeys([*fields, *entries.EXTRA_KEYS, VALUE]))


def _is_head(row: list[str]) -> bool:
    """A title above the table may be the one word too, so other headings count for more."""
    keys = [entries.key_of(cell) for cell in row]
    return "name" in keys and sum(map(bool, keys)) > 1


def _is_ignored(heading: str) -> bool:
    key = entries.key_of(heading)
    return key.startswith((f"{OURS}_", "#")) or key.removesuffix("s") in _REMARKS


def read(name: str, raw: bytes) -> tuple[Document, list[Problem]]:
    pack = _Pack()
    tables = [s for s in sheets.read(name, raw, _is_head) if any(map(_is_head, s.rows))]
    if not tables:
        text = "No row of headings was found. A pack has a column `name`, and one for each field."
        raise file_error(name, [Problem(None, text)])
    problems = [*islice((each for sheet in tables for each in pack.add(sheet)), MOST_PROBLEMS + 1)]
    whole = Lines(cards=pack.cards, numbers=pack.numbers)
    whole.lines = {"cards": 1, "numbers": 1}
    return Document(name, whole), problems


class _Pack:
    def __init__(self) -> None:
        self.cards, self.numbers = Items(), Lines()
        self.cards.lines, self.numbers.lines = {}, {}
        self._named: set[str] = set()

    def add(self, sheet: Sheet) -> Iterator[Problem]:
        def spot(number: int) -> Spot:
            return Spot.at(number, f"sheet {sheet.name}, " * bool(sheet.name) + f"row {number}")

        first = next(n for n, row in enumerate(sheet.rows, 1) if _is_head(row))
        heads = sheet.rows[first - 1]
        keys = ["" if _is_ignored(head) else entries.key_of(head) for head in heads]
        for index, (head, key) in enumerate(zip(heads, keys, strict=True)):
            if key and key not in _columns():
                mend = f"{suggestion(key, _columns())} A heading that starts with # is passed over."
                yield Problem(spot(first), f"There is no column {quoted(head)}. {mend}")
            elif key and key in keys[:index]:
                yield Problem(spot(first), f"There are two columns for {key}.")
        for number, row in enumerate(sheet.rows[first:], first + 1):
            strays = [c for n, c in enumerate(row) if c and not (n < len(heads) and heads[n])]
            cells = {k: c for k, c in zip(keys, row, strict=False) if c and k in _columns()}
            if strays:
                mend = "If a cell holds the separator, put it in quotation marks."
                yield Problem(spot(number), f"{quoted(strays[0])} is under no heading. {mend}")
            elif cells and row != heads:
                yield from (Problem(spot(number), text) for text in self._row(cells, spot(number)))

    def _row(self, cells: dict[str, str], spot: Spot) -> Iterator[str]:
        name = cells.get("name", "")
        setting = packs.settings().get(entries.key_of(name))
        entry: dict[str, Any] = {}
        for key, cell in cells.items():
            try:
                entry[key] = _value(key, cell)
            except ValueError as error:
                yield f"{key}: {error}"
        if setting or (name and VALUE in entry):
            if others := entry.keys() - {"name", VALUE}:
                yield f"A base number takes {VALUE}, and a card its fields. This has {min(others)}."
            elif entries.key_of(name) in self._named:
                yield f"{name} already has a row: merge the two."
            else:
                self.numbers[name], self.numbers.lines[name] = entry.get(VALUE), spot
                self._named.add(entries.key_of(name))
            return
        self.cards.lines[len(self.cards)] = spot
        self.cards.append(entry)


def _value(key: str, cell: str) -> Any:
    if isinstance(cell, sheets.Uncomputed):
        raise ValueError(f"the formula {quoted(cell)} was saved with no result. Type the value.")
    nested = key in entries.NESTED and fold(cell) not in (entries.NOTHING, "-")
    if nested or (cell.startswith("[") and key not in ("name", "text")):
        # Curly quotes may be the wording's own, so they are only YAML's if there are no others.
        return _flow(cell if {"'", '"'} & set(cell) else entries.straight(cell))
    return cell


def _flow(text: str) -> Any:
    """YAML, with or without its outer brackets."""
    bare = not text.startswith(("[", "{", "- ")) and "\n" not in text
    try:
        data = document.parse(
            f"{{{text}}}" if bare else f"[{text}]" if text[0] == "{" else text, ""
        ).data
    except FileError as error:
        raise ValueError(str(error).partition(": ")[2]) from None
    return data[0] if text[0] == "{" and len(data) == 1 else data
