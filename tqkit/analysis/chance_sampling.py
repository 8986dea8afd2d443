"""Enumerating and sampling chance, without using a game's seed or its hidden cards."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeVar

from tqkit.engine.play.position import Position
from tqkit.engine.state import generator
from tqkit.engine.state.chance import Chance, ChanceResolver, Outcome, TurnUp
from tqkit.engine.state.things import Seat

R = TypeVar("R")


class Fork(NamedTuple):
    """One way for the luck to fall."""

    chance: Fraction
    share: float  # of all the ways, as far as can be told. It shows how far a walk has come
    outcomes: tuple[Outcome, ...] = ()


def each_outcome(
    run: Callable[[ChanceResolver], R], in_any_order: bool = False
) -> Iterator[tuple[R, Fork]]:
    """Yields `run`'s result for each way that its luck can fall, the likeliest draws first.

    With `in_any_order`, one order stands for all those of cards that a rule draws together.
    """
    waiting = [Fork(Fraction(1), 1.0)]
    while waiting:
        branch = _Branch(waiting.pop(), waiting, in_any_order)
        yield run(branch), branch.fork


def _weights(chance: Chance, in_any_order: bool) -> Mapping[tuple[Outcome, ...], Fraction]:
    idle = ""
    if isinstance(chance, TurnUp):
        if in_any_order and chance.ways and (ways := chance.ways()):
            return ways
        idle = chance.idle
    # Outcomes that cause a redraw are skipped, or the enumeration would never end.
    weights: dict[tuple[Outcome, ...], Fraction]
    weights = {(each,): weight for each, weight in chance.weights().items()}
    skipped = weights.pop((idle,), 0)
    return {run: weight / (1 - skipped) for run, weight in weights.items()} if skipped else weights


@dataclass
class _Branch:
    """A resolver that repeats its outcomes, then takes the likeliest and queues the others."""

    fork: Fork
    _waiting: list[Fork]
    _in_any_order: bool
    _met: int = 0

    def __call__(self, chance: Chance) -> Outcome:
        so_far, share, outcomes = self.fork
        if self._met == len(outcomes):
            weights = _weights(chance, self._in_any_order)
            for run in sorted(weights, key=lambda run: float(weights[run])):
                self._waiting.append(
                    Fork(so_far * weights[run], share / len(weights), outcomes + run)
                )
            self.fork = self._waiting.pop()
        self._met += 1
        return self.fork.outcomes[self._met - 1]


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
