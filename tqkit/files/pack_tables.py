"""A card pack from a spreadsheet: a row for each card or base number, and a column for a field."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from tqkit.core.cards import Card
from tqkit.core.errors import FileError
from tqkit.core.names import fold, quoted, suggestion
from tqkit.core.notes import Spot
from tqkit.files import document, entries, packs, setups, sheets
from tqkit.files.document import Document, Items, Lines, Problem, file_error
from tqkit.files.sheets import Sheet

VALUE = "value"  # the column of a base number
OURS = "our"  # begins the heading of a column that isn't read

_LISTS = ("keywords", "abilities", "rank_costs", "track", "damage", "assist", "features")
_MAPPINGS = ("effects", "barricades_side", "needs", "deck", "limits")
_SWITCHES = ("magic", "sweep", "new")
_NUMBER = re.compile(r"([+-]?) ?(\d+)(?:[.,]0{1,2})?")
_NUMBERS = re.compile(r"\d+(?: +\d+)+")
_PLAIN = str.maketrans("\u2212\u2013\u2018\u2019\u201c\u201d", "--''\"\"")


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
    return key.startswith((f"{OURS}_", "#")) or key in ("note", "notes", "comment", "comments")


def read(name: str, raw: bytes) -> tuple[Document, list[Problem]]:
    pack = _Pack()
    tables = [s for s in sheets.read(name, raw, _is_head) if any(map(_is_head, s.rows))]
    if not tables:
        text = "No row of headings was found. A pack has a column `name`, and one for each field."
        raise file_error(name, [Problem(None, text)])
    problems = [problem for sheet in tables for problem in pack.add(sheet)]
    whole = Lines(cards=pack.cards, numbers=pack.numbers)
    whole.lines = {"cards": 1, "numbers": 1}
    return Document(name, whole), problems


class _Pack:
    def __init__(self) -> None:
        self.cards, self.numbers = Items(), Lines()
        self.cards.lines, self.numbers.lines = {}, {}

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
            several = setting and key == VALUE and isinstance(setting.ours.value, tuple)
            try:
                entry[key] = _value(key, cell, bool(several) or key in _LISTS)
            except ValueError as error:
                yield f"{key}: {error}"
        if setting or VALUE in entry:
            if others := entry.keys() - {"name", VALUE}:
                yield f"A base number takes {VALUE}, and a card its fields. This has {min(others)}."
            elif entries.key_of(name) in map(entries.key_of, self.numbers):
                yield f"{name} already has a row: merge the two."
            else:
                self.numbers[name], self.numbers.lines[name] = entry.get(VALUE), spot
            return
        # In a table a blank keeps our value, even beside a type that only says what the card is.
        ours = entries.named_by(entries.tidied(entry), setups.all_cards())
        if ours and ours.type == fold(entry.get("type", "")) and not _another_level(entry, ours):
            del entry["type"]
        self.cards.lines[len(self.cards)] = spot
        self.cards.append(entry)


def _another_level(entry: dict[str, Any], ours: Card) -> bool:
    level = entries.tidied(entry).get("level")
    return level is not None and level != str(ours.identity.get("level", level))


def _value(key: str, cell: str, several: bool) -> Any:
    if isinstance(cell, sheets.Uncomputed):
        raise ValueError(f"the formula {quoted(cell)} was saved with no result. Type the value.")
    if key in ("name", "text"):
        return cell
    text = cell.translate(_PLAIN)
    if key in _MAPPINGS or text.startswith("["):
        return _flow(text)
    if key in _SWITCHES and text.lower() == "x":
        return "true"
    if several:
        parts = text.split() if _NUMBERS.fullmatch(text) else re.split(r"[,;\n]", text)
        return [_number(part.strip()) for part in parts if part.strip()]
    return _number(text)


def _number(text: str) -> str:
    match = _NUMBER.fullmatch(text)
    return f"{match[1].replace('+', '')}{match[2]}" if match else text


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
