"""The facts that hold cards, and the one edit that takes a card from one of them to another."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.engine.rulebook.rules import EDIT
from tqkit.engine.state.facts import MOST_CARDS, Fact, Marked, OneCard, PileFact, Value
from tqkit.engine.state.slots import Lay, Pile
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Piece
from tqkit.history.game_record import GameRecord


class Held(NamedTuple):
    title: str
    piece: Piece[Any] | None = None


class CardPlace(NamedTuple):
    fact: Fact
    pile: Pile[Any]
    takes: Sequence[str]

    @property
    def single(self) -> bool:
        return isinstance(self.fact, OneCard)

    @property
    def stacked(self) -> bool:
        return self.pile.lay in (Lay.DECK, Lay.STACK)

    def cards(self, t: Table) -> list[Held]:
        value, pieces = self.fact.read(t), t[self.pile]
        titles = value if isinstance(value, list) else [str(value)] if value else []
        # A revealed Guardian is no longer in its fact's own pile.
        return [Held(title, pieces[n] if pieces else None) for n, title in enumerate(titles)]

    def value(self, cards: Sequence[Held]) -> Value:
        titles = [card.title for card in cards]
        return next(iter(titles), None) if self.single else titles


def facts_of(record: GameRecord, t: Table) -> list[Fact]:
    return [record.facts.find(name, t) for name in record.facts.read_all(t)]


def among(facts: Sequence[Fact]) -> dict[str, CardPlace]:
    """Returns one place for each pile, by fact name. A fact that points into a pile is skipped."""
    whole = {fact.pile for fact in facts if isinstance(fact, PileFact)}
    found: dict[Pile[Any], CardPlace] = {}
    for fact in facts:
        if isinstance(fact, PileFact):
            found[fact.pile] = CardPlace(fact, fact.pile, fact.takes)
        elif isinstance(fact, OneCard) and fact.cards.pile not in whole:
            found[fact.cards.pile] = CardPlace(fact, fact.cards.pile, fact.cards.takes)
    return {place.fact.name: place for place in found.values()}


def put(
    record: GameRecord,
    title: str,
    origin: str,
    index: int,
    target: str,
    before: int | None,
    copies: int,
) -> None:
    """Moves a card from one place to another, as an edit. An empty name means the game's box.

    Two places that hold one card each swap their cards, if the types allow it.
    """
    t, cards = record.position.table, record.setup.cards
    places = among(facts_of(record, t))
    for name in filter(None, (origin, target)):
        if name not in places:
            raise BadValue(f"{quoted(name)} isn't a place for cards.")
    if not 0 < copies <= MOST_CARDS:
        raise BadValue(f"Put from 1 to {MOST_CARDS:,} copies, not {quoted(copies)}.")
    were = {name: places[name].cards(t) for name in (origin, target) if name}
    laid = {name: list(held) for name, held in were.items()}
    moving = [Held(cards[title].title)] * copies
    if origin:
        if not 0 <= index < len(laid[origin]) or laid[origin][index].title != title:
            raise BadValue(f"{quoted(title)} is no longer at that spot of {origin}.")
        moving = [laid[origin].pop(index)]
    if target and places[target].single:
        if origin and places[origin].single and origin != target:
            laid[origin] = [c for c in laid[target] if cards[c.title].type in places[origin].takes]
        laid[target] = moving[:1]
    elif target:
        usual = 0 if places[target].stacked else len(laid[target])
        spot = usual if before is None else max(0, before - (origin == target and index < before))
        laid[target][spot:spot] = moving
    if laid != were:
        values = {name: places[name].value(held) for name, held in laid.items()}
        by_pile = {places[name].pile: held for name, held in laid.items()}
        record.edit(values | _carry_marks(record, values, by_pile))


def _carry_marks(
    record: GameRecord, values: dict[str, Value], laid: dict[Pile[Any], list[Held]]
) -> dict[str, Value]:
    """Returns the edits that keep marks such as damage on their cards, which titles can't do."""
    if record.position.effect:
        return {}
    then, now = record.position.table, record.facts.edit(record.position, values, EDIT)[0].table
    was = {
        piece: held.piece
        for pile, cards in laid.items()
        for piece, held in zip(now[pile], cards, strict=False)
    }
    marks: dict[str, Value] = {}
    for fact in facts_of(record, now):
        if isinstance(fact, Marked) and fact.piece in was:
            earlier = was[fact.piece]
            wanted = then.mark(earlier, fact.mark) if earlier else fact.mark.start
            if wanted != fact.read(now):
                marks[fact.name] = wanted
    return marks
