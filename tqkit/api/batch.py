"""`tq.simulate`, and the batch of games that it returns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from dataclasses import dataclass
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from tqkit.analysis import budget, chart_table
from tqkit.analysis.chart_table import ChartTable
from tqkit.analysis.playout import BotFailed
from tqkit.analysis.rates import Rate
from tqkit.analysis.simulation import ExecutorFailed, Summary, columns, play_on, reader_of
from tqkit.analysis.starts import Starts
from tqkit.api.starting import Seating, new
from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.display import Shown, to_html
from tqkit.engine.errors import BadValue, MissingExtra, needing
from tqkit.engine.names import counted, quoted
from tqkit.formats.packs.pack_reader import Packs
from tqkit.formats.scenario.shipped import SCENARIOS
from tqkit.game import Game, as_player, record_of
from tqkit.history import bots, by_hand
from tqkit.history.bots import Player
from tqkit.history.game_record import GameRecord
from tqkit.render.html import bold, small, table, text

if TYPE_CHECKING:
    import pandas as pd

    from tqkit.analysis.charts import Chart

OwnBot = Callable[..., str | None] | str
OwnBots = OwnBot | Mapping[str, OwnBot] | None

EVERYONE = "everyone"
_MOST_FAILURES = 3  # listed in a batch's summary


def column(start: GameRecord, fact: str) -> tuple[str, int]:
    """Returns the fact's full name, and its index among a summary's numbers."""
    name, names = start.facts.find(fact, start.position.table).name, columns(start)
    if name not in names:
        counted_too = f" {name}.count is." if f"{name}.count" in names else ""
        raise BadValue(f"{name} isn't a number that the whole game has.{counted_too}")
    return name, names.index(name)


class Failure(NamedTuple):
    """A game that a bot couldn't finish. `batch[game]` opens it where it stopped."""

    game: int
    seed: int
    text: str

    def __repr__(self) -> str:
        return f"game {self.game}, seed {self.seed}: {self.text}"


@dataclass(frozen=True, eq=False)
class Batch(Shown):
    """The games of a simulation, in the order of their seeds. `batch[3]` opens one."""

    _starts: Starts
    _users: Mapping[str, Player]
    _summaries: Sequence[Summary]
    _asked: int  # how many games were wanted
    stopped: str = ""  # why fewer games were played, or empty

    @property
    def _start(self) -> GameRecord:
        return self._starts.record

    def __len__(self) -> int:
        return len(self._summaries)

    def __getitem__(self, index: int) -> Game:
        """Returns that game at its end, by playing it again from its seed."""
        if not isinstance(index, Integral) or not -len(self) <= index < len(self):
            has = f"games 0 to {len(self) - 1}" if self else "no games"
            raise BadValue(f"This batch has {has}, so there is no game {quoted(index)}.")
        summary = self._summaries[index]
        playout = self._starts.playout(summary.seed, self._users, keep="history")
        with suppress(BotFailed):
            for _ in playout:
                pass
        row = reader_of(playout.record, columns(self._start))
        if row(playout.position.table) != summary.rounds[-1]:
            raise BadValue(
                f"Game {index} went another way when it was played again. A bot has to keep no "
                "state, and take its random choices from its second argument."
            )
        return Game(playout.recorded())

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    @property
    def failures(self) -> list[Failure]:
        return [Failure(n, s.seed, s.failure) for n, s in enumerate(self._summaries) if s.failure]

    @property
    def _finished(self) -> list[Summary]:
        return [summary for summary in self._summaries if not summary.failure]

    @property
    def wins(self) -> dict[str, Rate]:
        """The win rates in the finished games: by player, or for `everyone` if they cooperate."""
        games = self._finished
        if not any(game.result == "finished" for game in games):
            return {EVERYONE: Rate(sum(game.result == "won" for game in games), len(games))}
        players = self._start.setup.players
        return {n: Rate(sum(n in game.winners for game in games), len(games)) for n in players}

    def final(self, fact: str) -> list[int]:
        """Returns the fact's value at the end of each finished game."""
        _, place = column(self._start, fact)
        return [game.rounds[-1][place] for game in self._finished]

    def by_round(self, fact: str) -> dict[int, list[int]]:
        """Returns the fact's values as each round began, in the games that got that far."""
        (_, place), (_, rounds) = column(self._start, fact), column(self._start, "round")
        found: dict[int, list[int]] = {}
        for game in self._finished:
            for row in game.rounds[:-1]:
                found.setdefault(row[rounds], []).append(row[place])
        return dict(sorted(found.items()))

    def plot(self, *facts: str) -> "Chart | ChartTable":
        """Returns a chart of each fact by round, or of the win rates if no fact is given.

        Without Matplotlib, it returns a table of the same figures.
        """
        if not self._finished:
            raise BadValue("No game of this batch was finished, so there is nothing to chart.")
        title = self._start.title
        series = {column(self._start, fact)[0]: self.by_round(fact) for fact in facts}
        try:
            from tqkit.analysis import charts
        except MissingExtra as error:
            if series:
                return chart_table.by_round(title, series, error)
            return chart_table.win_rates(title, self.wins, error)
        return charts.by_round(title, series) if series else charts.win_rates(title, self.wins)

    def frame(self, by_round: bool = False) -> "pd.DataFrame":
        """Returns a row for each game's end, or each round's start, with every numeric fact."""
        with needing("pandas", "explore"):
            import pandas as pd

        heads, *rows = self._rows(by_round)
        index = ["game", "round"] if by_round else "game"
        return pd.DataFrame(rows, columns=heads).set_index(index)

    def _rows(self, by_round: bool) -> list[list[str | int]]:
        """Returns the batch as a table whose first row holds the column names."""
        rows: list[list[str | int]] = [["game", "seed", "result", "winners", *columns(self._start)]]
        for number, game in enumerate(self._summaries):
            about: list[str | int] = [number, game.seed, game.result, ", ".join(game.winners)]
            rows += [[*about, *row] for row in (game.rounds[:-1] if by_round else game.rounds[-1:])]
        return rows

    @property
    def _heading(self) -> str:
        of = f" of {self._asked:,} ({self.stopped})" if self.stopped else ""
        return f"{self._start.title}: {len(self):,} {'game' if len(self) == 1 else 'games'}{of}"

    @property
    def _notes(self) -> list[str]:
        failures, skipped = self.failures, by_hand.skipped(self._start.position.table, "The bots")
        if not failures:
            return [*skipped]
        head = f"{counted(len(failures), 'game')} failed. The rates leave those out."
        return [*skipped, head, *map(repr, failures[:_MOST_FAILURES])]

    def __repr__(self) -> str:
        wins = [f"  {name} wins {rate!r}" for name, rate in self.wins.items() if rate.trials]
        return "\n".join([self._heading, *wins, *self._notes])


def simulate(
    game: Game | str,
    games: int = 100,
    *,
    bot: OwnBots = None,
    executor: Executor | None = None,
    seed: int = 0,
    progress: bool = True,
    players: Seating = None,
    options: Mapping[str, object] | None = None,
    edition: int | None = None,
    packs: Packs = (),
    rotate: bool = False,
) -> Batch:
    """Let bots play many games: on from a position, or each from its own deal of an Adventure.

    From a `Game`, each deals the unseen cards afresh. Given an Adventure's name, each is dealt as
    by `tq.new`, with `players`, `options`, `edition` and `packs`. `rotate` then moves the players
    one seat on from each game to the next.

    `bot` is "easy", "normal" or a function from a game to its next move, or a mapping from players
    to those. The games have the seeds from `seed` up, and are the same on any `concurrent.futures`
    executor. An interrupt keeps the games that are finished.
    """
    from tqdm.auto import tqdm

    games, seed = budget.count(games, "games"), budget.seed(seed)
    if not isinstance(rotate, bool):
        raise BadValue(f"rotate is True or False, not {quoted(rotate)}.")
    deals = isinstance(game, str)
    if isinstance(game, str):
        if game in SCENARIOS and game not in ADVENTURES:
            raise BadValue(f"That is a scenario's name. Give tq.load({quoted(game)}).")
        game = new(game, players, options=options, seed=seed, edition=edition, packs=packs)
    elif players or options or packs or rotate or edition is not None:
        raise BadValue(
            "players, options, edition, packs and rotate go with an Adventure's name. "
            "A game that is dealt already has its own."
        )
    starts = Starts(start_of(game), deals, rotate)
    users, seeds = users_bots(game, bot), range(seed, seed + games)
    done: list[Summary] = []
    stopped = ""
    results = play_on(executor, starts, users, seeds)
    bar = tqdm(total=games, unit="game", delay=0.5, leave=False, disable=not progress)
    try:
        with bar, closing(results):
            for summaries in results:
                done += summaries
                bar.update(len(summaries))
    except KeyboardInterrupt:
        stopped = "interrupted"
    except ExecutorFailed as failure:
        if not done:
            raise BadValue(f"The executor finished no game: {failure}") from failure.__cause__
        stopped = f"the executor failed: {failure}"
    return Batch(starts, users, sorted(done, key=lambda each: each.seed), games, stopped)


def start_of(game: object) -> GameRecord:
    start = record_of(game).trunk()
    if start.position.decision is None:
        raise BadValue("The game is over, so the bots have nothing to play. Go back first.")
    return start


def users_bots(game: Game, bot: object) -> dict[str, Player]:
    """Returns what plays each seat. With no `bot`, it is what the game has seated."""
    record = record_of(game)
    if bot is None:
        return record.bots.players if record.bots else {}
    given = bot if isinstance(bot, Mapping) else dict.fromkeys(record.setup.players, bot)
    chosen = bots.by_player(record.setup, {name: as_player(each) for name, each in given.items()})
    return {**(record.bots.levels if record.bots else {}), **chosen}


@to_html.register
def _batch(batch: Batch) -> str:
    rows = [
        (text(name), f"{rate.hits:,}", f"{rate.value:.0%}", f"{rate.low:.0%} to {rate.high:.0%}")
        for name, rate in batch.wins.items()
        if rate.trials
    ]
    wins = table(("", "wins", "rate", "95% interval"), rows) if rows else ""
    return f"<p>{bold(batch._heading)}</p>{wins}{small(batch._notes)}"
