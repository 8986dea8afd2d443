"""What each of a seat's turns lost, in the built-in bot's opinion, and how the game went."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tqkit.analysis.suggestions import Opinion, Ranking, Steps, Suggestion, coach_of, worded
from tqkit.engine.errors import BadValue
from tqkit.engine.names import capitalised
from tqkit.engine.play.legal_moves import LegalMoves
from tqkit.engine.state.table import ROUND
from tqkit.engine.state.things import Seat
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Node, Played

_MOST_TURNS = 3
_COSTLY = 1.0  # the least loss for which a turn is picked out
AS_GOOD = 0.3  # the most that a move may lose and still count as being as good as the bot's


class Choice(NamedTuple):
    """One whole move of a seat's, with any `done`s that it implied."""

    before: Node
    nodes: Sequence[Node]


class Mistake(NamedTuple):
    """A costly turn, shown by its worst move."""

    round: int
    loss: float  # of the whole turn
    before: Node
    played: Suggestion
    better: Suggestion


def choices(stops: Sequence[Node], seat: Seat) -> list[Choice]:
    """Returns the seat's moves along a line."""
    found = []
    for before, stop in pairwise(stops):
        nodes = [node for node in stop.since(before) if node.is_played_by([seat.name])]
        if nodes and nodes[0].parent:
            found.append(Choice(nodes[0].parent, nodes))
    return found


def _steps(choice: Choice, seat: Seat) -> Steps:
    return [
        (Opinion(node.parent.position, seat), node.action.offer)
        for node in choice.nodes
        if node.parent and isinstance(node.action, Played)
    ]


def _loss(choice: Choice, seat: Seat) -> float:
    """Returns what the move lost. A step with no price counts for nothing."""
    return sum(opinion.loss(move) or 0 for opinion, move in _steps(choice, seat))


def judged(choice: Choice, seat: Seat) -> Suggestion:
    """Returns the bot's opinion of a move that was made."""
    return worded(_steps(choice, seat))


def better(before: Node, seat: Seat) -> Suggestion:
    return Ranking(LegalMoves(before.position), seat).best()


class Reviewer:
    """Goes through one seat's turns along the current line. A seat has one turn in a round."""

    def __init__(self, record: GameRecord, name: str | None) -> None:
        record.check_has_past("be reviewed")
        self.record = record = record.shown()
        self.line = record.history.line
        self._is_over = self.line[-1].position.decision is None
        self.seat = self._seat_named(name)
        self.turns: dict[int, list[Choice]] = {}
        for choice in choices(self.line, self.seat):
            self.turns.setdefault(choice.before.position.table[ROUND], []).append(choice)
        if not self.turns:
            raise BadValue(f"{self.seat} hasn't made a move yet, so there is nothing to review.")
        t = self.line[-1].position.table
        # A rival's score may hold a secret until the game is over.
        shown = t.seats if self._is_over else [self.seat]
        self.unit, self._facts = coach_of(record.position).measures(t, shown)

    def _seat_named(self, name: str | None) -> Seat:
        record = self.record
        seat = record.viewer(name)
        if seat is None:
            players = ", ".join(record.setup.players)
            raise BadValue(f"A review is of one seat's moves. Name one of {players}.")
        if record.bots and record.person and seat.name in record.bots.seats and not self._is_over:
            raise BadValue(f"{seat} is a bot, whose cards stay hidden until the game is over.")
        return seat

    def loss_in(self, number: int) -> float:
        """Returns what the turn of that round lost."""
        return round(float(sum(_loss(choice, self.seat) for choice in self.turns[number])), 1)

    def worst(self, losses: Sequence[float]) -> list[Mistake]:
        """Returns the costliest turns, the worst first, given the loss in each of `turns`."""
        ranked = sorted(zip(self.turns, losses, strict=True), key=lambda turn: -turn[1])
        return [self._mistake(n, loss) for n, loss in ranked[:_MOST_TURNS] if loss >= _COSTLY]

    def _mistake(self, number: int, loss: float) -> Mistake:
        seat = self.seat
        worst = max(self.turns[number], key=lambda each: _loss(each, seat))
        best = better(worst.before, seat)
        # The bot's first move may be a small one, where the loss lies in a later step.
        opinion, _ = max(_steps(worst, seat), key=lambda step: step[0].loss(step[1]) or 0)
        if opinion.own_label not in ("", best.label):
            best = replace(
                best, reason=f"{best.reason}, with \u201c{opinion.own_label}\u201d to come"
            )
        return Mistake(number, loss, worst.before, judged(worst, seat), best)

    def course(self) -> dict[str, dict[int, int]]:
        """Returns the numbers that show how the game went, by their labels, as each round ended."""
        facts, ends = self.record.facts, {}
        for node in self.line[-1].since(None):
            ends[node.position.table[ROUND]] = node.position.table
        last = self.line[-1].position.table
        return {
            capitalised(facts.label(name, last)): {
                number: value
                for number, t in ends.items()
                if isinstance(value := facts.find(name, t).read(t), int)
            }
            for name in self._facts
        }
