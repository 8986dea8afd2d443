"""Chance is a decision made by luck: a rule awaits it, and whoever drives the rule answers."""

from collections.abc import Generator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from tqkit.core.cards import Card
from tqkit.core.rules import Ground
from tqkit.core.slots import Pile
from tqkit.core.table import Table
from tqkit.core.things import Piece, Seat

C = TypeVar("C", bound=Card)

Outcome = int | str  # a die's face, or a card's title


@dataclass(frozen=True, slots=True)
class Roll:
    sides: int
    natural: int  # what the seed gives

    def weights(self, _viewer: Seat | None = None) -> dict[int, Fraction]:
        return dict.fromkeys(range(1, self.sides + 1), Fraction(1, self.sides))

    def misfit(self, outcome: Outcome) -> str:
        return "" if outcome in self.weights() else f"A d{self.sides} can't show {outcome}"

    def __await__(self) -> Generator["Roll", int, int]:
        return (yield self)


@dataclass(frozen=True, slots=True)
class TurnUp:
    table: Table
    pile: Pile[Any]
    natural: str

    def weights(self, viewer: Seat | None = None) -> dict[str, Fraction]:
        return self.table.chances(self.pile, viewer)

    def misfit(self, outcome: Outcome) -> str:
        if any(piece.title == outcome for piece in self.table[self.pile]):
            return ""
        return f"The next card comes from {self.pile.name}, which holds no {outcome}"

    def __await__(self) -> Generator["TurnUp", str, str]:
        return (yield self)


Chance = Roll | TurnUp


async def roll(t: Table, sides: int = 6) -> int:
    return await Roll(sides, next(t.luck("dice")) % sides + 1)


async def turn_up(t: Table, deck: Pile[C]) -> Piece[C] | None:
    """Find out which card is on top of a deck. It stays there for the caller to move."""
    top = t.top(deck)
    if top is None:
        return None
    title = await TurnUp(t, deck, top.title)
    if title != top.title:
        top = next(piece for piece in t[deck] if piece.title == title)
        t.lift(deck, top)
    return top


async def next_card(t: Table, deck: Pile[C], discards: Pile[C], ground: Ground) -> Piece[C] | None:
    """Turn up a deck's top card, first rebuilding an empty deck from its discards."""
    if not t[deck] and t[discards]:
        t.move(t[discards], discards, deck, ground, "")
        whose = f"{deck.owner}'s" if deck.owner else "The"
        t.shuffle(deck, ground, f"{whose} discards are shuffled into a new deck")
    return await turn_up(t, deck)
