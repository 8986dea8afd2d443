"""Looking for a moment: in the bots' games, or along every line from a position."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from tqkit.analysis import budget, lookahead
from tqkit.analysis.lookahead import Reached
from tqkit.analysis.playout import BotFailed, Playout
from tqkit.api.batch import OwnBots, start_of, users_bots
from tqkit.engine.errors import BadValue
from tqkit.engine.names import counted
from tqkit.engine.play.goals import Goal
from tqkit.engine.play.position import Position
from tqkit.engine.state.events import Event
from tqkit.game import Game, record_of
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import History, Played
from tqkit.history.notes import Bookmark, Say
from tqkit.history.script import Script

Wanted = Mapping[str, object] | Callable[[Game], object] | None


@dataclass(frozen=True)
class Finding:
    """A search's result. If it is true, `game` is a scenario whose next `moves` reach the find."""

    text: str
    game: Game | None = None
    moves: tuple[str, ...] = ()
    exhaustive: bool = False  # nothing was found, and every line within the turns was tried

    def __bool__(self) -> bool:
        return self.game is not None

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.game._repr_mimebundle_(**options) if self.game else ({}, {})
        return data | {"text/plain": repr(self)}, metadata


class _Target:
    def __init__(self, record: GameRecord, wanted: Wanted, cites: str | Sequence[str]) -> None:
        self._record = record
        self._function = wanted if callable(wanted) else None
        facts = {} if wanted is None or self._function else wanted
        self._goal = Goal.read(facts, cites, record.facts, record.position)
        if not (self._function or self._goal.tests or self._goal.cites):
            raise BadValue('Say what to look for: facts such as {"Ada.xp": ">= 5"}, or cites=...')

    @property
    def reads_log(self) -> bool:
        return bool(self._goal.cites or self._function)

    def met(self, position: Position, events: Sequence[Event]) -> bool:
        if not self._goal.met(position, events):
            return False
        if self._function is None:
            return True
        moment = self._record.fork()
        moment.history, moment.script = History(position), None
        return bool(self._function(Game(moment)))

    def __str__(self) -> str:
        said = [str(self._goal)] if self._goal.tests or self._goal.cites else []
        return " and ".join([*said, "your function is true"] if self._function else said)


def _scenario(record: GameRecord, start: int, before: str, after: str) -> Game:
    """Returns the record's current line as a scenario, opened at move `start`."""
    history = record.history
    end = history.node
    history.annotate(Say(after))
    history.annotate(Bookmark("found"))
    history.goto(start)
    if history.node is not end:
        history.annotate(Say(before))
    record.script, record.past_opening = Script(end), True
    return Game(record)


def find(
    game: Game,
    facts: Wanted = None,
    *,
    cites: str | Sequence[str] = (),
    games: int = 200,
    bot: OwnBots = None,
    seed: int = 0,
    seconds: float = 60,
) -> Finding:
    """Search the games that `simulate` would play for the first move that meets a condition.

    `facts` must hold after the move, and its events must cite every rule in `cites`.
    """
    start = start_of(game)
    games, seed = budget.count(games, "games"), budget.seed(seed)
    target, users = _Target(start, facts, cites), users_bots(game, bot)
    clock = budget.Clock(seconds)
    failures: list[str] = []

    def nothing_in(searched: str) -> Finding:
        failed = f" {len(failures)} failed, the first with {failures[0]}" if failures else ""
        return Finding(f"No moment where {target} came up in {searched}.{failed}")

    for played, each in enumerate(range(seed, seed + games)):
        try:
            playout = Playout(start, each, users, keep="events" if target.reads_log else "nothing")
            for number, position in enumerate(playout):
                if target.met(position, position.events):
                    again = Playout(start, each, users, keep="history")
                    return _found(again, number, target, each)
                if clock.past():
                    break
        except BotFailed as error:
            failures.append(f"the seed {each}: {error}")
        if clock.past():
            return nothing_in(f"{counted(played, 'whole game')}, all that {clock} allowed")
    return nothing_in(counted(games, "game"))


def _found(playout: Playout, number: int, target: _Target, seed: int) -> Finding:
    with suppress(BotFailed):
        next(position for n, position in enumerate(playout) if n == number)
    record = playout.recorded()
    record.header = replace(record.header, title=f"{record.title}: a moment found")
    action, index = record.history.node.action, record.history.index
    moves = (action.text,) if isinstance(action, Played) else ()
    text = f"Move {index} of the game with the seed {seed}: {target}."
    before = f"The bots have played up to here, with the seed {seed}. Step on to what was found."
    return Finding(text, _scenario(record, index - 1, before, f"Here {target}."), moves)


def solve(
    game: Game,
    facts: Wanted = None,
    *,
    cites: str | Sequence[str] = (),
    turns: int = 1,
    limit: int = 20_000,
    seconds: float = 10,
) -> Finding:
    """Search for a shortest line that meets a condition, within so many ends of turn.

    It plays with the game's own luck, so it sees what lies on top of a deck.
    """
    record = record_of(game)
    turns, limit = budget.count(turns, "turns"), budget.count(limit, "limit")
    target, clock = _Target(record, facts, cites), budget.Clock(seconds)
    start = Reached(record.position if target.reads_log else record.position.without_log())
    if target.met(record.position, ()):
        return _solved(record, start, target)
    ahead = lookahead.breadth_first(record, start, turns, is_last=lambda _reached: False)
    for reached, positions in ahead:
        if target.met(reached.position, reached.events):
            return _solved(record, reached, target)
        if positions >= limit or clock.past():
            spent = f"its limit of {limit:,} positions" if positions >= limit else clock
            return Finding(f"The search stopped at {spent}, with no line yet where {target}.")
    text = f"Within {counted(turns, 'turn')}, there is no line where {target}."
    return Finding(text, exhaustive=True)


def _solved(record: GameRecord, reached: Reached, target: _Target) -> Finding:
    twin, moves = record.trunk(), reached.texts
    twin.bots, start = record.bots, twin.history.index
    twin.play(moves)  # The search may have kept no log.
    lucky = any(position.outcomes for move in reached.moves for _, position in move)
    luck = " It relies on this game's luck." if lucky else ""
    text = f"After {', '.join(moves)}: {target}.{luck}" if moves else f"Already {target}."
    before = f"From here a line of {counted(len(moves), 'move')} reaches the goal: {target}.{luck}"
    return Finding(text, _scenario(twin, start, before, f"Now {target}."), moves)
