"""Chance events. A rule awaits a roll or a card, and the code that runs the rule supplies it."""

from collections.abc import Callable, Generator, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from tqkit.engine.cards.card import Card
from tqkit.engine.rulebook.rules import Justification
from tqkit.engine.speed import light_dataclass
from tqkit.engine.state.hidden_info import ARRANGED
from tqkit.engine.state.slots import Pile
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Piece, Seat

C = TypeVar("C", bound=Card)

Outcome = int | str  # An outcome is a die's face or a card's title.
# This returns one run of outcomes for each way that some draws can go, with its probability. It
# returns nothing if their odds aren't plain, and each draw then has to be weighed in turn.
Ways = Callable[[], Mapping[tuple[Outcome, ...], Fraction]]


@light_dataclass
class Roll:
    sides: int
    natural: int  # The seed gives this outcome.

    def weights(self, _viewer: Seat | None = None) -> dict[int, Fraction]:
        return dict.fromkeys(range(1, self.sides + 1), Fraction(1, self.sides))

    def misfit(self, outcome: Outcome) -> str:
        return "" if outcome in self.weights() else f"A d{self.sides} can't show {outcome}"

    def __str__(self) -> str:
        return f"a d{self.sides}"

    def __await__(self) -> Generator["Roll", int, int]:
        return (yield self)


@light_dataclass
class TurnUp:
    table: Table
    pile: Pile[Any]
    natural: str
    idle: str = ""  # Turning up this card would only cause the same draw again.
    ways: Ways | None = None  # This draw is the first of several, whose order doesn't matter.

    def weights(self, viewer: Seat | None = None) -> dict[str, Fraction]:
        return self.table.chances(self.pile, viewer)

    def misfit(self, outcome: Outcome) -> str:
        if any(p.title == outcome for p in self.table[self.pile]) or outcome in self.weights():
            return ""
        return f"The next card comes from {self.pile.name}, which holds no {outcome}"

    @property
    def arranged(self) -> bool:
        """Whether a scenario put the top card there, and nobody has seen it since."""
        return self.table.shuffle_history(self.pile, self.table[self.pile][0])[-1:] == (ARRANGED,)

    def __str__(self) -> str:
        return self.pile.name

    def __await__(self) -> Generator["TurnUp", str, str]:
        return (yield self)


Chance = Roll | TurnUp
# A resolver decides the outcomes that nobody has forced. If it returns None, the seed decides.
ChanceResolver = Callable[[Chance], Outcome | None]


class Misfit(Exception):
    """Raised for a forced outcome that can't come up."""


def take(queue: list[Outcome], chance: Chance, patient: bool = False) -> Outcome | None:
    """Removes and returns the first queued outcome of the right kind: a number or a title.

    An impossible outcome raises `Misfit`, or with `patient` stays queued for a later deck.
    """
    for index, outcome in enumerate(queue):
        if isinstance(outcome, type(chance.natural)):
            if problem := chance.misfit(outcome):
                if patient:
                    return None
                raise Misfit(problem)
            return queue.pop(index)
    return None


def as_recorded(outcomes: Iterable[Outcome]) -> ChanceResolver | None:
    queue = list(outcomes)
    return (lambda chance: take(queue, chance)) if queue else None


async def roll(t: Table, sides: int = 6) -> int:
    return await Roll(sides, next(t.luck("dice")) % sides + 1)


async def turn_up(
    t: Table, deck: Pile[C], idle: str = "", ways: Ways | None = None
) -> Piece[C] | None:
    """Returns the deck's top card, which stays there for the caller to move."""
    if not (pieces := t[deck]):
        return None
    title = await TurnUp(t, deck, pieces[0].title, idle, ways)
    if title != pieces[0].title:
        t.force_top_card(deck, title)
    return t[deck][0]


async def next_card(
    t: Table, deck: Pile[C], discards: Pile[C], justification: Justification
) -> Piece[C] | None:
    """Turns up a deck's top card, first rebuilding an empty deck from its discards."""
    if not t[deck] and t[discards]:
        t.move(t[discards], discards, deck, justification, "")
        whose = f"{deck.owner}'s" if deck.owner else "The"
        t.shuffle(deck, justification, f"{whose} discards are shuffled into a new deck")
    return await turn_up(t, deck)
