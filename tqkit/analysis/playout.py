"""One game played to its end by bots, from any position, with luck of its own."""

import random
import traceback
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Literal

from tqkit.analysis.chance_sampling import ChanceSample
from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.engine.play import move_text
from tqkit.engine.play.legal_moves import LegalMoves, Refused, Step
from tqkit.engine.play.position import Blocked, Position
from tqkit.engine.play.runaway import Watch
from tqkit.engine.rulebook.rules import ENDLESS
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.table import ROUND
from tqkit.engine.state.things import Seat
from tqkit.history.bots import NotAMove, Player, seated
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Move, Redealt, as_move

_MOST_ROUNDS, _MOST_MOVES = 100, 1000  # moves in one round
_PACKAGE = Path(__file__).parents[1]


class BotFailed(Exception):
    """The game can't go on, and the message says why."""


class Playout:
    """A bots' game. The same start, seed and bots give the same game, whatever is kept of it."""

    def __init__(
        self,
        start: GameRecord,
        seed: int,
        players: Mapping[str, Player],
        *,
        is_dealt: bool = False,
        keep: Literal["nothing", "events", "history"] = "nothing",
    ) -> None:
        """Unless the seed has dealt the start, it first deals the unseen cards afresh."""
        bots = seated(start.setup, {name: players.get(name) for name in start.setup.players})
        assert bots
        self._bots = bots
        # A user's bot may ask what has happened so far.
        self._keeps_history = keep == "history" or bool(bots.functions)
        needs_log = keep == "events" or self._keeps_history
        self.position = start.position if needs_log else start.position.without_log()
        self.record = start.trunk()  # It stays at the start, unless the history is kept.
        self._sample = ChanceSample(seed, dealt=is_dealt)
        self._luck = random.Random(seed)
        self._implied: Move = []
        self._chooser: Seat | None = None  # the seat whose function gave the latest move

    def __iter__(self) -> Iterator[Position]:
        """Yields each later position. Raises `BotFailed`, or `BadValue` if cards run away."""
        watch = Watch(self.position)
        moves: Counter[int] = Counter()  # by round
        while True:
            if (dealt := self._sample.deal(self.position)) is not self.position:
                self.recorded()  # a file has no step for a `done` and a redeal in one
                self._record([(Redealt(self._sample.seed), dealt)])
                self.position = dealt
            if self.position.decision is None:
                return
            moves[number := self.position.table[ROUND]] += 1
            if moves[number] > _MOST_MOVES:
                raise BotFailed(f"Round {number} found no end in {_MOST_MOVES:,} moves.")
            if len(moves) > _MOST_ROUNDS:
                raise BotFailed(f"The game found no end in {_MOST_ROUNDS} rounds.")
            steps = self._asked_move() if self._bots.functions else [self._built_in_move()]
            watch.check(steps[-1].position, counted=not self._chooser)
            if self._keeps_history:
                self._record(as_move(steps))
            self.position = steps[-1].position
            for step in steps:
                yield step.position

    def recorded(self) -> GameRecord:
        if self._implied:
            self.record.history.advance(self._implied)
            self._implied = []
        return self.record

    def _record(self, move: Move) -> None:
        if self._keeps_history:
            action, position = move[-1]
            self._implied += move
            # A `done` that keeps the same seat asked joins the next move, as when a person plays.
            if not (
                getattr(action, "text", "") == "done" and position.asked is self.position.asked
            ):
                self.recorded()

    def _built_in_move(self) -> Step:
        position = self.position
        move = self._bots.built_in.decide(position, self._bots.easy)
        move = move_text.with_text(position, move) if self._keeps_history else move
        try:
            return Step(move, position.straight_on(move, self._sample))
        except Blocked as blocked:
            raise _cannot_go_on(blocked.refusal) from None

    def _asked_move(self) -> list[Step]:
        """Returns the next move at a table where some seats have a user's function."""
        self._chooser = None
        try:
            text = self._bots.choose_or_ask(self.position, self._ask, self.record.assists)
        except NotAMove as error:
            raise BotFailed(str(error)) from None
        assert text, "with no person to wait for, some bot has a move"
        steps = LegalMoves(self.position, self._sample).play(text)
        if isinstance(steps, Refused):
            if self._chooser is None:
                raise _cannot_go_on(steps.refusal)
            rule, why = steps.refusal
            played = f"{self._chooser}'s bot played {quoted(text)}"
            raise BotFailed(f"{played}, which is illegal. {why} [{rule.id}]")
        return steps

    def _ask(self, seat: Seat) -> object:
        history = self.recorded().history
        seen = self.record.seen_from(seat, self.position, partial(history.stops_to, history.node))
        try:
            answer = self._bots.functions[seat.name](seen, self._luck)
        except Exception as error:
            raised = f"{seat}'s bot raised {type(error).__name__}{_place_of(error)}"
            raise BotFailed(f"{raised}: {error}") from error
        self._chooser = None if answer is None else seat
        return answer


def _place_of(error: Exception) -> str:
    """Returns where the user's own code was when it raised."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [each for each in frames if not Path(each.filename).is_relative_to(_PACKAGE)]
    return f" in {own[-1].name}, on line {own[-1].lineno}" if own else ""


def _cannot_go_on(refusal: Refusal) -> Exception:
    # Cards that never stop would spoil the other games too, each after a long wait.
    error = BadValue if refusal.rule is ENDLESS else BotFailed
    return error(f"The built-in bot can't go on. {refusal.text} [{refusal.rule.id}]")
