"""What a simulation found."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from tqkit.analysis.playout import BotFailed, Playout
from tqkit.analysis.rates import Rate
from tqkit.core import by_hand
from tqkit.core.bots import UsersBot
from tqkit.core.display import Shown
from tqkit.core.errors import BadValue
from tqkit.core.extras import needing
from tqkit.core.facts import Fact
from tqkit.core.names import counted, quoted
from tqkit.core.study import Study
from tqkit.core.table import Table
from tqkit.game import Game

if TYPE_CHECKING:
    import pandas as pd

    from tqkit.views.charts import Chart

EVERYONE = "everyone"
_MOST_FAILURES = 3  # shown


class Summary(NamedTuple):
    """All that is kept of one game. The rest can be played again from its seed."""

    seed: int
    result: str
    winners: tuple[str, ...]
    rounds: "tuple[array[int], ...]"  # the numeric facts as each round began, then at the end
    failure: str = ""


def numbers(facts: Sequence[Fact], t: Table) -> "array[int]":
    return array("i", (value for fact in facts if isinstance(value := fact.read(t), int)))


def _names(start: Study) -> list[str]:
    return [fact.name for fact in start.facts.numbers(start.position.table)]


def column(start: Study, fact: str) -> tuple[str, int]:
    """The fact's full name, and its place among a summary's numbers."""
    name, names = start.facts.find(fact, start.position.table).name, _names(start)
    if name not in names:
        counted_too = f" {name}.count is." * (f"{name}.count" in names)
        raise BadValue(f"{name} isn't a number that the whole game has.{counted_too}")
    return name, names.index(name)


class Failure(NamedTuple):
    """A game that a bot couldn't finish. `batch[game]` stands where it stopped."""

    game: int
    seed: int
    text: str

    def __repr__(self) -> str:
        return f"game {self.game}, seed {self.seed}: {self.text}"


@dataclass(frozen=True, eq=False)
class Batch(Shown):
    """The games of a simulation, in the order of their seeds. `batch[3]` opens one."""

    _start: Study
    _users: Mapping[str, UsersBot]
    _summaries: Sequence[Summary]
    _asked: int  # how many games were wanted
    stopped: str = ""  # why there are fewer

    def __len__(self) -> int:
        return len(self._summaries)

    def __getitem__(self, index: int) -> Game:
        """The game, played again from its seed, at its end."""
        if not isinstance(index, Integral) or not -len(self) <= index < len(self):
            has = f"games 0 to {len(self) - 1}" if self else "no games"
            raise BadValue(f"This batch has {has}, so there is no game {quoted(index)}.")
        start, summary = self._start, self._summaries[index]
        playout = Playout(start, summary.seed, self._users, record=True)
        with suppress(BotFailed):
            for _ in playout:
                pass
        facts = start.facts.numbers(start.position.table)
        if numbers(facts, playout.position.table) != summary.rounds[-1]:
            raise BadValue(
                f"Game {index} went another way when it was played again. A bot has to keep no "
                "state, and take its random choices from its second argument."
            )
        return Game(playout.recorded())

    def __iter__(self) -> Iterator[Game]:
        return (self[index] for index in range(len(self)))

    @property
    def _title(self) -> str:
        return Game(self._start).title

    @property
    def failures(self) -> list[Failure]:
        return [Failure(n, s.seed, s.failure) for n, s in enumerate(self._summaries) if s.failure]

    @property
    def _finished(self) -> list[Summary]:
        return [summary for summary in self._summaries if not summary.failure]

    @property
    def wins(self) -> dict[str, Rate]:
        """Among the finished games: by player, or for `everyone` if they play together."""
        games = self._finished
        if not any(game.result == "finished" for game in games):
            return {EVERYONE: Rate(sum(game.result == "won" for game in games), len(games))}
        players = self._start.setup.players
        return {n: Rate(sum(n in game.winners for game in games), len(games)) for n in players}

    def final(self, fact: str) -> list[int]:
        """Its value at the end of each finished game."""
        _, place = column(self._start, fact)
        return [game.rounds[-1][place] for game in self._finished]

    def by_round(self, fact: str) -> dict[int, list[int]]:
        """Its values as each round began, in the games that got that far."""
        (_, place), (_, rounds) = column(self._start, fact), column(self._start, "round")
        found: dict[int, list[int]] = {}
        for game in self._finished:
            for row in game.rounds[:-1]:
                found.setdefault(row[rounds], []).append(row[place])
        return dict(sorted(found.items()))

    def plot(self, *facts: str) -> "Chart":
        """Each fact by round. With none, the win rates."""
        from tqkit.views import charts

        if not self._finished:
            raise BadValue("No game of this batch was finished, so there is nothing to chart.")
        if not facts:
            return charts.win_rates(self._title, self.wins)
        series = {column(self._start, fact)[0]: self.by_round(fact) for fact in facts}
        return charts.by_round(self._title, series)

    def frame(self, by_round: bool = False) -> "pd.DataFrame":
        """A row for each game's end, or for each round's start, with every numeric fact."""
        with needing("pandas", "explore"):
            import pandas as pd

        heads, *rows = self._rows(by_round)
        return pd.DataFrame(rows, columns=heads).set_index(
            ["game", "round"] if by_round else "game"
        )

    def _rows(self, by_round: bool) -> list[list[str | int]]:
        """The heads come first."""
        rows: list[list[str | int]] = [["game", "seed", "result", "winners", *_names(self._start)]]
        for number, game in enumerate(self._summaries):
            about: list[str | int] = [number, game.seed, game.result, ", ".join(game.winners)]
            rows += [[*about, *row] for row in (game.rounds[:-1] if by_round else game.rounds[-1:])]
        return rows

    @property
    def _heading(self) -> str:
        of = f" of {self._asked:,} ({self.stopped})" if self.stopped else ""
        return f"{self._title}: {len(self):,} game{'s' * (len(self) != 1)}{of}"

    @property
    def _troubles(self) -> list[str]:
        failures, skipped = self.failures, by_hand.skipped(self._start.position.table, "The bots")
        if not failures:
            return [*skipped]
        head = f"{counted(len(failures), 'game')} failed. The rates leave those out."
        return [*skipped, head, *map(repr, failures[:_MOST_FAILURES])]

    def __repr__(self) -> str:
        wins = [f"  {name} wins {rate!r}" for name, rate in self.wins.items() if rate.trials]
        return "\n".join([self._heading, *wins, *self._troubles])
