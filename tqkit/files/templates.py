"""A pack to fill in, with our values beside the blanks; and how much of a game is still ours."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from tqkit.core.adventure import Adventure
from tqkit.core.cards import Card
from tqkit.core.errors import BadValue
from tqkit.core.names import counted, quoted
from tqkit.core.sources import OWNER
from tqkit.core.vocabulary import as_written
from tqkit.files import packs, schema, setups, sheets, writer
from tqkit.files.pack_tables import OURS, VALUE

FORMATS = ("csv", "xlsx", "yaml")

_HOW = (
    "Type your own cards' values into the blanks. A blank keeps our value.",
    "text takes a card's wording, which the table shows for you to apply by hand.",
)
_LONG = ("effects", "barricades_side", "needs", "text", "deck", "limits", VALUE)


def _cards(adventure: Adventure) -> list[Card]:
    types = list(adventure.system.card.PRINTED)
    cards = adventure.components(setups.catalog(adventure, {}))
    return sorted(cards, key=lambda card: (types.index(card.type), card.group or ""))


def _ours(value: object) -> str | int:
    written = as_written(value)
    if isinstance(written, list) and not any(isinstance(each, dict) for each in written):
        return ", ".join(map(str, written))
    if isinstance(written, bool):
        return "yes" if written else "no"
    return written if isinstance(written, str | int) else writer.in_flow(written)


def _rows(adventure: Adventure) -> list[list[str | int | None]]:
    """The headings come first. `None` is a blank to fill, and empty text one that doesn't apply."""
    cards, printed = _cards(adventure), adventure.system.card.PRINTED
    fields = sorted(
        dict.fromkeys(f for c in cards for f in printed[c.type]), key=_LONG.__contains__
    )
    fields = [field for field in fields if field != "level"]
    pairs = [head for field in [*fields, "text", VALUE] for head in (field, f"{OURS} {field}")]
    heads = ["name", "level", f"{OURS} type", *pairs, f"{OURS} source", "type"]
    rows: list[dict[str, Any]] = []
    for card in cards:
        row = {**card.identity, f"{OURS} type": card.type, f"{OURS} source": card.source.kind}
        for field in printed[card.type]:
            row |= {field: None, f"{OURS} {field}": _ours(getattr(card, field))}
        if card.moments(card.type):
            row |= {"text": None, f"{OURS} text": " ".join(card.text)}
        rows.append(row)
    for name, setting in adventure.system.numbers.settings().items():
        value, source = setting.ours
        about = {f"{OURS} type": "base number", f"{OURS} text": setting.about}
        rows.append(
            {
                "name": name,
                VALUE: None,
                f"{OURS} {VALUE}": _ours(value),
                f"{OURS} source": source.kind,
            }
            | about
        )
    if any(f"{OURS} level" in row for row in rows):
        heads.insert(2, f"{OURS} level")
    return [list(heads), *([row.get(head, "") for head in heads] for row in rows)]


def _workbook(adventure: Adventure) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Border, Font, PatternFill, Side

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, rows = "Cards", _rows(adventure)
    blank, line = PatternFill("solid", fgColor="FFF8DC"), Side("thin", color="D9CFAE")
    for number, row in enumerate(rows, 1):
        for column, (head, value) in enumerate(zip(rows[0], row, strict=True), 1):
            cell = sheet.cell(number, column, None if value == "" else value)
            if isinstance(value, str) and value:
                cell.data_type = "s"  # never a formula
            cell.font = Font(
                bold=number == 1, color="767676" if str(head).startswith(OURS) else "000000"
            )
            if value is None:
                cell.fill, cell.border = blank, Border(line, line, line, line)
                cell.number_format = "@"  # or a track such as 2-3 would become a date
            long = head == "name" or str(head).removeprefix(f"{OURS} ") in (*_LONG, "keywords")
            sheet.column_dimensions[cell.column_letter].width = 32 if long else len(str(head)) + 4
    sheet.freeze_panes = "C2"
    about = book.create_sheet("How to fill it in")
    for text in (f"The cards of {adventure.title}", *_HOW, "The grey columns are never read."):
        about.append([text])
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _yaml(adventure: Adventure) -> Iterator[str]:
    yield from (f"# {text}" for text in (f"The cards of {adventure.title}.", *_HOW))
    yield from (f"tqkit: {schema.VERSION}", "cards:")
    for card in _cards(adventure):
        for index, (key, value) in enumerate(card.identity.items()):
            yield f"  {' ' if index else '-'} {key}: {writer.in_flow(value)}"
        for field in card.PRINTED[card.type]:
            yield f"    {field + ':':17}# ours: {writer.in_flow(as_written(getattr(card, field)))}"
        yield from ["    text:"] * bool(card.moments(card.type))
    yield "numbers:"
    for name, setting in adventure.system.numbers.settings().items():
        ours = writer.in_flow(as_written(setting.ours.value))
        yield f"  {name + ':':19}# {setting.about}. Ours: {ours}"


def template(adventure: Adventure, kind: str) -> bytes:
    if kind == "xlsx":
        return _workbook(adventure)
    if kind == "csv":  # with the mark by which Excel knows UTF-8
        return sheets.as_csv(_rows(adventure)).encode("utf-8-sig")
    if kind in ("yaml", "yml"):
        return "".join(f"{line}\n" for line in _yaml(adventure)).encode()
    raise BadValue(f"A template is a .csv, .xlsx or .yaml file, not {quoted(kind)}.")


def coverage(adventure: Adventure, laid: Sequence[packs.Pack]) -> tuple[int, str]:
    """How many of its values are the owner's, and a sentence on where all of them come from."""
    stock = packs.Stock(adventure)
    for pack in laid:
        stock.lay(pack, OWNER)
    cards = adventure.components(stock.catalog)
    by_card = [[card.sources[field].kind for field in card.PRINTED[card.type]] for card in cards]
    settings = adventure.system.numbers.settings().items()
    kinds = Counter(kind for each in by_card for kind in each)
    kinds.update(stock.numbers.get(name, setting.ours).source.kind for name, setting in settings)
    unsure = sum("stand-in" in each for each in by_card)
    return kinds["owner"], (
        f"{adventure.title}: {kinds['stand-in']:,} of {kinds.total():,} values are still stand-ins "
        f"({kinds['stand-in'] / kinds.total():.0%}), on {unsure} of {counted(len(cards), 'card')}. "
        f"Yours: {kinds['owner']:,}."
    )
