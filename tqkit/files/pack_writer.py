"""Writing an owner's values as a pack: YAML, CSV or a workbook."""

from collections.abc import Iterator
from typing import Any

from tqkit.core.adventure import Adventure
from tqkit.core.errors import BadValue
from tqkit.core.header import Values
from tqkit.core.sources import OWNER
from tqkit.core.study import Study
from tqkit.files import dumping, entries, packs, saving, schema, stamps, templates, writer
from tqkit.files.headings import VALUE
from tqkit.files.templates import Cell


def save(study: Study, path: saving.FilePath, overwrite: bool) -> None:
    """A pack that tqkit wrote keeps what it holds for the other game."""
    ending, values = saving.ending_of(path, saving.PACK), owned(study)
    if not overwrite and stamps.kind_of(old := saving.present(path)) == saving.PACK.name:
        kept = _of_other_games(packs.uploaded(str(path), old), study.setup.adventure)
        values = Values((*kept.cards, *values.cards), {**kept.numbers, **values.numbers})
    saving.save(path, saving.PACK, encoded(values, ending), overwrite)


def owned(study: Study) -> Values:
    """A pack is for games to come, so none of its entries is held to an earlier format."""
    values = _with_made_up(study)
    if not values:
        raise BadValue("This game has none of your own values yet.")
    cards = ({k: v for k, v in entry.items() if k != entries.FORMAT} for entry in values.cards)
    return Values(tuple(cards), values.numbers)


def _with_made_up(study: Study) -> Values:
    """Returns the packs' values under the game's own, unless those are a shipped scenario's."""
    header, stock = study.header, packs.Stock(study.setup.adventure)
    if header.shipped or not header.own:
        return header.pack
    for values in (header.pack, header.own):
        known = stock.catalog
        cards = [e if entries.named_by(e, known) else {**e, "new": True} for e in values.cards]
        stock.lay(packs.opened({"cards": cards, "numbers": values.numbers})[0], OWNER)
    return stock.take()


def encoded(values: Values, ending: str) -> bytes:
    kind = saving.PACK.name
    if ending == ".xlsx":
        return templates.workbook({"Cards": _table(values)}, kind)
    if ending == ".csv":
        return templates.csv_file(_table(values), kind)
    text = dumping.dumped({"tqkit": schema.VERSION, **writer.values_data(values)})
    return stamps.on_yaml(text, kind)


def _of_other_games(pack: packs.Pack, adventure: Adventure) -> Values:
    others = (game for game in packs.games() if game.system.package != adventure.system.package)
    stock = packs.Stock(next(others))
    stock.lay(pack, OWNER)
    return stock.take()


def _table(values: Values) -> list[list[Cell]]:
    rows = [*values.cards, *({"name": name, VALUE: each} for name, each in values.numbers.items())]
    headings = list(dict.fromkeys(["name", *(key for row in rows for key in row)]))

    def cells(row: Any) -> Iterator[Cell]:
        return (_cell(key, row[key]) if key in row else "" for key in headings)

    return [[*headings], *([*cells(row)] for row in rows)]


def _cell(key: str, value: Any) -> Cell:
    if key == "text" and isinstance(value, list):
        return "\n".join(value) or entries.NOTHING
    return templates.cell(writer.unquoted(value))
