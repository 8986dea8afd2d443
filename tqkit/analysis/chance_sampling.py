"""Enumerating and sampling chance, without using a game's seed or its hidden cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from tqkit.engine.play.position import Position
from tqkit.engine.state import generator
from tqkit.engine.state.chance import Chance, ChanceResolver, Outcome, TurnUp
from tqkit.engine.state.things import Seat

R = TypeVar("R")


def each_outcome(run: Callable[[ChanceResolver], R]) -> Iterator[tuple[R, Fraction]]:
    """Yields `run`'s result and probability for each run of outcomes, likeliest draws first."""
    waiting: list[tuple[tuple[Outcome, ...], Fraction]] = [((), Fraction(1))]
    while waiting:
        branch = _Branch(*waiting.pop(), waiting)
        yield run(branch), branch.chance


def _weights_without_redraws(chance: Chance) -> list[tuple[Outcome, Fraction]]:
    """Returns the weights without outcomes that cause a redraw, or enumeration would never end."""
    idle = chance.idle if isinstance(chance, TurnUp) else ""
    weights = [(each, weight) for each, weight in chance.weights().items() if each != idle]
    whole = sum(weight for _, weight in weights)
    return [(each, weight / whole) for each, weight in weights]


@dataclass
class _Branch:
    """A resolver that repeats its outcomes, then takes the likeliest and queues the others."""

    outcomes: tuple[Outcome, ...]
    chance: Fraction
    _waiting: list[tuple[tuple[Outcome, ...], Fraction]]
    _met: int = 0

    def __call__(self, chance: Chance) -> Outcome:
        if self._met == len(self.outcomes):
            weights = sorted(_weights_without_redraws(chance), key=lambda pair: pair[1])
            forks = [((*self.outcomes, each), self.chance * weight) for each, weight in weights]
            self.outcomes, self.chance = forks.pop()
            self._waiting += forks
        self._met += 1
        return self.outcomes[self._met - 1]


class ChanceSample:
    """One sample of the luck. It redeals the unseen cards as soon as no effect is running.

    A running effect holds on to its cards, so until it ends each draw goes by weight.
    """

    def __init__(self, seed: int, viewer: Seat | None = None, dealt: bool = False) -> None:
        self.seed = seed
        self.dealt = dealt
        self._viewer = viewer
        self._luck = generator.numbers(seed, "mid-effect", 0)

    def deal(self, position: Position) -> Position:
        if self.dealt or position.effect or position.decision is None:
            return position
        self.dealt = True
        return position.redealt(self.seed, self._viewer)

    def __call__(self, chance: Chance) -> Outcome | None:
        if self.dealt:
            return None
        left = Fraction(next(self._luck), 2**64)
        weights: list[tuple[Outcome, Fraction]] = list(chance.weights().items())
        for outcome, weight in weights:
            if (left := left - weight) < 0:
                return outcome
        raise AssertionError("the weights add up to 1")
