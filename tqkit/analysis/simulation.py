"""Many bots' games from one position, here or on any executor."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from functools import lru_cache, partial
from itertools import islice

from tqkit.analysis import budget
from tqkit.analysis.batch import Batch, Summary, numbers
from tqkit.analysis.playout import BotFailed, Players, Playout, by_seat, start_of
from tqkit.core.bots import UsersBot
from tqkit.core.errors import BadValue
from tqkit.core.names import quoted
from tqkit.core.study import Study
from tqkit.core.table import RESULT, ROUND
from tqkit.files import reader, writer
from tqkit.game import Game

_CHUNK = 4  # games to a task: few enough for a smooth bar and a quick stop
_SPREAD = 32  # the fewest tasks that the games left are shared among
_IN_FLIGHT = 256  # tasks


def simulate(
    game: Game,
    games: int = 100,
    *,
    bot: Players = None,
    executor: Executor | None = None,
    seed: int = 0,
    progress: bool = True,
) -> Batch:
    """Let bots play on from this position, each time with the unseen cards dealt afresh.

    `bot` is a function from a game to its next move, or a mapping from players to such functions.
    The games have the seeds from `seed` up, and are the same on any `concurrent.futures` executor.
    An interrupt keeps the games that are finished.
    """
    from tqdm.auto import tqdm

    start = start_of(game)
    games, seed = budget.count(games, "games"), budget.seed(seed)
    users, seeds = by_seat(game, bot), range(seed, seed + games)
    done: list[Summary] = []
    stopped = ""
    results = _here(start, users, seeds) if executor is None else _on(executor, start, users, seeds)
    bar = tqdm(total=games, unit="game", delay=0.5, leave=False, disable=not progress)
    try:
        with bar, closing(results):
            for summaries in results:
                done += summaries
                bar.update(len(summaries))
    except KeyboardInterrupt:
        stopped = "interrupted"
    except _ExecutorFailed as failure:
        if not done:
            raise BadValue(f"The executor finished no game: {failure}") from failure.__cause__
        stopped = f"the executor failed: {failure}"
    return Batch(start, users, sorted(done, key=lambda each: each.seed), games, stopped)


def _summary(start: Study, users: Mapping[str, UsersBot], seed: int) -> Summary:
    row = partial(numbers, start.facts.numbers(start.position.table))
    playout, failure = Playout(start, seed, users), ""
    t = start.position.table
    rows, number = [row(t)], t[ROUND]
    try:
        for position in playout:
            if (t := position.table)[ROUND] != number and position.decision:
                rows.append(row(t))
                number = t[ROUND]
    except BotFailed as error:
        failure = str(error)
    winners = start.facts.find("winners", t).read(t) if t[RESULT] == "finished" else None
    names = tuple(winners) if isinstance(winners, list) else ()
    return Summary(seed, "failed" if failure else t[RESULT], names, (*rows, row(t)), failure)


def _here(
    start: Study, users: Mapping[str, UsersBot], seeds: Sequence[int]
) -> Generator[list[Summary], None, None]:
    return ([_summary(start, users, seed)] for seed in seeds)


class _ExecutorFailed(Exception):
    pass


def _on(
    executor: Executor, start: Study, users: Mapping[str, UsersBot], seeds: Sequence[int]
) -> Generator[list[Summary], None, None]:
    """A position holds closures, so it travels as its saved game."""
    import cloudpickle  # unlike pickle, it can send a function that a notebook defined

    executor = executor.get_executor() if hasattr(executor, "get_executor") else executor  # Dask
    if not isinstance(executor, Executor):
        raise BadValue(f"executor is a concurrent.futures.Executor, not {quoted(executor)}.")
    try:
        packed = cloudpickle.dumps(dict(users))
    except Exception as error:
        raise BadValue(f"The bot can't be sent to an executor: {error}") from error
    text = writer.to_yaml(start)
    chunks = _chunks(seeds)
    running: set[Future[list[Summary]]] = set()
    try:
        while True:
            more = islice(chunks, _IN_FLIGHT - len(running))
            running |= {executor.submit(_task, text, packed, chunk) for chunk in more}
            if not running:
                return
            finished, running = wait(running, timeout=0.2, return_when=FIRST_COMPLETED)
            for future in sorted(finished, key=lambda each: each.exception() is not None):
                yield future.result()
    except BadValue:  # the game's own error, which it would raise here too
        raise
    except Exception as error:
        raise _ExecutorFailed(f"{type(error).__name__}: {error}") from error
    finally:
        for future in running:
            future.cancel()


def _chunks(seeds: Sequence[int]) -> Iterator[Sequence[int]]:
    """They shrink towards the end, so that no worker is left to finish alone."""
    while seeds:
        size = max(1, min(_CHUNK, len(seeds) // _SPREAD))
        yield seeds[:size]
        seeds = seeds[size:]


@lru_cache(maxsize=2)
def _opened(text: str) -> Study:
    return reader.study_in(text, "the game").trunk()


def _task(text: str, packed: bytes, seeds: Sequence[int]) -> list[Summary]:
    import cloudpickle

    users = cloudpickle.loads(packed)
    return [_summary(_opened(text), users, seed) for seed in seeds]
