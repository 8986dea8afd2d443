"""My cards: the values of the user's own box.

Each card is kept by itself, so that the cards entered in two browsers add up.
"""

import hashlib
import json
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from tqkit.app.storage import Storage
from tqkit.engine.adventure import ADVENTURES, Adventure
from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.errors import Error, FileError
from tqkit.engine.names import fold
from tqkit.engine.rulebook.sources import OWNER
from tqkit.formats import setups
from tqkit.formats.packs import entries, layers
from tqkit.formats.packs.headings import VALUE
from tqkit.formats.packs.layers import PackLayer, Stock
from tqkit.formats.yaml import document
from tqkit.history.header import Values

NAME = "My cards"
CARD = "card-"  # the start of their ids
PLAN = "plan"
_SWITCH = "setting-my-cards"

# A card's entry in a pack, a base number's `name` and `value`, or an Adventure's `name` and `plan`.
Entry = dict[str, Any]


class Row(NamedTuple):
    """One kept entry. A removed one stays with no text, or another browser would bring it back."""

    id: str
    game: str
    title: str
    text: str

    @property
    def entry(self) -> Entry:
        """The entry, which is empty if the text isn't one."""
        with suppress(ValueError, RecursionError):
            data = json.loads(self.text)
            return data if isinstance(data, dict) and isinstance(data.get("name"), str) else {}
        return {}


class Box(NamedTuple):
    """What My cards holds of one game."""

    catalog: Catalog[Card]  # ours, with the valid entries laid over them
    valid: list[Row]
    problems: dict[Row, str]  # of the entries that are left out
    by_title: dict[str, Row]  # valid or not, by the listed title or the base number's name

    def row_for(self, adventure: Adventure, title: str, entry: Entry) -> Row:
        """Returns a row that replaces the card's present one. An empty entry removes that."""
        game, text = adventure.system.title, json.dumps(entry) if entry else ""
        if old := self.by_title.get(title):
            return old._replace(text=text)
        digest = hashlib.sha256(fold(f"{game}/{title}").encode(errors="replace")).hexdigest()
        return Row(f"{CARD}{digest[:16]}", game, title, text)


class Changes(NamedTuple):
    rows: list[Row]
    set_aside: list[str]  # what fits only an older edition, which My cards doesn't hold


def is_a_card(entry: Mapping[str, Any]) -> bool:
    return VALUE not in entry and PLAN not in entry


def values_of(given: Iterable[Entry]) -> Values:
    given = [*filter(None, given)]
    numbers = {each["name"]: each[VALUE] for each in given if VALUE in each}
    cards = tuple(each for each in given if is_a_card(each))
    return Values(cards, numbers, tuple(each[PLAN] for each in given if PLAN in each))


def entries_of(values: Values) -> list[Entry]:
    """Returns the values as entries, in the form that they have once they are kept."""
    cards = ({k: v for k, v in each.items() if k != entries.FORMAT} for each in values.cards)
    numbers = ({"name": name, VALUE: value} for name, value in values.numbers.items())
    plans = ({"name": f"Adventure {each['name']}", PLAN: each} for each in values.adventures)
    found: list[Entry] = json.loads(json.dumps([*cards, *numbers, *plans]))
    return found


def layer(given: Iterable[Entry]) -> PackLayer:
    return PackLayer(document.of_python(NAME, vars(values_of(given))))


def title_of(entry: Mapping[str, Any], cards: Catalog[Card]) -> str:
    card = entries.named_by(entry, cards) if is_a_card(entry) else None
    return card.listed_title if card else str(entry["name"])


def rows(storage: Storage) -> list[Row]:
    kept = storage.newest_first(CARD)
    found = (Row(each["id"], each["detail"], each["title"], each["text"]) for each in kept)
    return sorted(found, key=lambda row: (row.title, row.id))


def put(storage: Storage, row: Row) -> None:
    storage.put(row.id, "card", row.title, row.game, row.text)


def is_on(storage: Storage) -> bool:
    switch = storage.find(_SWITCH)
    return switch is None or switch["text"] != "off"


def switch(storage: Storage, to: str) -> None:
    storage.put(_SWITCH, "setting", NAME, "", to)


def box(storage: Storage, adventure: Adventure) -> Box:
    return boxes(storage)[adventure.system.title]


def boxes(storage: Storage) -> dict[str, Box]:
    """Returns each game's box, by the game's title."""
    kept = [row for row in rows(storage) if row.text]
    games = {game.system.title: game.name for game in layers.games()}
    return {
        title: _sorted_out(game, tuple(row for row in kept if row.game == title))
        for title, game in games.items()
    }


@lru_cache(maxsize=4)
def _sorted_out(adventure: str, kept: tuple[Row, ...]) -> Box:
    """Lays the entries, leaving out the invalid ones and then any that depended on those."""
    problems = {row: "It can't be read." for row in kept if not _is_readable(row)}
    while True:
        valid, stock = [row for row in kept if row not in problems], Stock(ADVENTURES[adventure])
        if not (found := _problems_laying(valid, stock) if valid else {}):
            break
        problems |= found
    cards = stock.catalog
    by_title = {
        title_of(row.entry or {"name": row.title}, cards): row for row in (*problems, *valid)
    }
    return Box(cards, valid, problems, by_title)


def _is_readable(row: Row) -> bool:
    with suppress(Error):
        is_whole = row.entry and isinstance(row.entry.get(PLAN, {}), dict)
        return bool(is_whole and layer([row.entry]))
    return False


def _problems_laying(kept: list[Row], stock: Stock) -> dict[Row, str]:
    in_order = sorted(kept, key=lambda row: (PLAN in row.entry, VALUE in row.entry))
    given, starts = [row.entry for row in in_order], []
    try:
        pack = layer(given)
        values = values_of(given)
        paths: list[tuple[str, str | int]] = [("cards", n) for n in range(len(values.cards))]
        paths += [("numbers", name) for name in values.numbers]
        paths += [("adventures", n) for n in range(len(values.adventures))]
        starts = [pack.doc.line(path) for path in paths]
        stock.lay(pack, OWNER)
    except FileError as error:
        # A problem with no line is one of size, which leaving out the last entry lessens.
        found = reversed(error._problems)
        return {in_order[bisect_right(starts, n) - 1 if n else -1]: text for n, text in found}
    return {}


def changes_from(storage: Storage, adventure: Adventure, pack: PackLayer) -> Changes:
    """Returns the rows that laying the pack over one game's box would change, field by field."""
    own, stock = box(storage, adventure), Stock(adventure)
    stock.lay(layer(row.entry for row in own.valid), OWNER)
    before = entries_of(stock.laid)
    stock.lay(pack, OWNER)
    cards, changed = stock.catalog, [e for e in entries_of(stock.laid) if e not in before]
    new_rows = [own.row_for(adventure, title_of(entry, cards), entry) for entry in changed]
    return Changes(new_rows, stock.set_aside)


def whole(storage: Storage, with_invalid: bool) -> Values:
    """Returns both games' entries. One whose name both games have says which, by its type."""
    found, all_boxes = [], boxes(storage)
    for own in all_boxes.values():
        others = [each.catalog for each in all_boxes.values() if each is not own]
        for row in (*own.valid, *(own.problems if with_invalid else ())):
            card = entries.named_by(entry := row.entry, own.catalog)
            is_shared = any(entries.named_by(entry, cards) for cards in others)
            found.append(entry | {"type": card.type} if card and is_shared else entry)
    return values_of(found)


def our_card(adventure: Adventure, title: str) -> Card | None:
    return setups.catalog(adventure).exact(title)


def my_cards() -> dict[str, Any]:
    """Returns the cards that you have entered on the home screen, as a pack for `packs=[...]`.

    It warns of each entry that it leaves out because it is invalid.
    """
    storage = Storage(lambda _message: None, lambda work: work())
    for own in boxes(storage).values():
        for row, problem in own.problems.items():
            warnings.warn(f"{NAME}: {row.title} is left out. {problem}", stacklevel=2)
    values = whole(storage, with_invalid=False)
    pack = {"cards": list(values.cards), "numbers": dict(values.numbers)}
    return pack | ({"adventures": list(values.adventures)} if values.adventures else {})
