"""The facts that hold cards, and the one edit that takes a card from one of them to another."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tqkit.core.errors import BadValue
from tqkit.core.facts import MOST_CARDS, Cards, Fact, Marked, OneCard, Value
from tqkit.core.names import quoted
from tqkit.core.rules import EDIT
from tqkit.core.slots import Lay, Pile
from tqkit.core.study import Study
from tqkit.core.table import Table
from tqkit.core.things import Piece


class Held(NamedTuple):
    title: str
    piece: Piece[Any] | None = None


class Place(NamedTuple):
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


def facts_of(study: Study, t: Table) -> list[Fact]:
    return [study.facts.find(name, t) for name in study.facts.read_all(t)]


def among(facts: Sequence[Fact]) -> dict[str, Place]:
    """One for each pile. A fact that only points at one of a pile's cards is no place."""
    whole = {fact.pile for fact in facts if isinstance(fact, Cards)}
    found: dict[Pile[Any], Place] = {}
    for fact in facts:
        if isinstance(fact, Cards):
            found[fact.pile] = Place(fact, fact.pile, fact.takes)
        elif isinstance(fact, OneCard) and fact.cards.pile not in whole:
            found[fact.cards.pile] = Place(fact, fact.cards.pile, fact.cards.takes)
    return {place.fact.name: place for place in found.values()}


def put(
    study: Study, title: str, origin: str, index: int, target: str, before: int | None, copies: int
) -> None:
    """An empty name is the box. Two places for one card each exchange their cards if they can."""
    t, cards = study.position.table, study.setup.cards
    places = among(facts_of(study, t))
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
        study.edit(values | _marks(study, values, {places[n].pile: c for n, c in laid.items()}))


def _marks(
    study: Study, values: dict[str, Value], laid: dict[Pile[Any], list[Held]]
) -> dict[str, Value]:
    """A list of titles can't say which copy is which, so each card's damage is set beside it."""
    if study.position.effect:
        return {}
    then, now = study.position.table, study.facts.edit(study.position, values, EDIT)[0].table
    was = {
        piece: held.piece
        for pile, cards in laid.items()
        for piece, held in zip(now[pile], cards, strict=False)
    }
    marks: dict[str, Value] = {}
    for fact in facts_of(study, now):
        if isinstance(fact, Marked) and fact.piece in was:
            earlier = was[fact.piece]
            wanted = then.mark(earlier, fact.mark) if earlier else fact.mark.start
            if wanted != fact.read(now):
                marks[fact.name] = wanted
    return marks
