"""Many bots' games, here or on any executor."""

from array import array
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tqkit.analysis.playout import BotFailed
from tqkit.analysis.starts import Starts
from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.engine.state.table import RESULT, ROUND, Table
from tqkit.formats.scenario import reader, writer
from tqkit.history.bots import Player
from tqkit.history.game_record import GameRecord

_CHUNK = 4  # games to a task: few enough for a smooth bar and a quick stop
_SPREAD = 32  # the fewest tasks that the games left are shared among
_IN_FLIGHT = 256  # tasks


class Summary(NamedTuple):
    """All that is kept of one game. The rest can be played again from its seed."""

    seed: int
    result: str
    winners: tuple[str, ...]
    rounds: "tuple[array[int], ...]"  # the numeric facts as each round began, then at the end
    failure: str = ""


def columns(start: GameRecord) -> list[str]:
    """Returns the names of a summary's numbers."""
    return [fact.name for fact in start.facts.numbers(start.position.table)]


def reader_of(record: GameRecord, names: Sequence[str]) -> Callable[[Table], "array[int]"]:
    """Returns a function that reads those numbers off a table of this game."""
    facts = [record.facts.find(name, record.position.table) for name in names]
    return lambda t: array("i", [n for fact in facts if isinstance(n := fact.read(t), int)])


def _summaries(
    starts: Starts, users: Mapping[str, Player], seeds: Sequence[int]
) -> Iterator[Summary]:
    names = columns(starts.record)
    for seed in seeds:
        playout, failure = starts.playout(seed, users), ""
        row, t = reader_of(playout.record, names), playout.position.table
        rows, number = [row(t)], t[ROUND]
        try:
            for position in playout:
                if (t := position.table)[ROUND] != number and position.decision:
                    rows.append(row(t))
                    number = t[ROUND]
        except BotFailed as error:
            failure = str(error)
        won = playout.record.facts.find("winners", t).read(t) if t[RESULT] == "finished" else None
        winners = tuple(won) if isinstance(won, list) else ()
        yield Summary(seed, "failed" if failure else t[RESULT], winners, (*rows, row(t)), failure)


class ExecutorFailed(Exception):
    pass


def play_on(
    executor: Executor | None,
    starts: Starts,
    users: Mapping[str, Player],
    seeds: Sequence[int],
) -> Generator[list[Summary], None, None]:
    """Yields the games' summaries as they finish. With no executor, the games are played here."""
    if executor is None:
        yield from ([summary] for summary in _summaries(starts, users, seeds))
        return
    import cloudpickle  # unlike pickle, it can send a function that a notebook defined

    executor = executor.get_executor() if hasattr(executor, "get_executor") else executor  # Dask
    if not isinstance(executor, Executor):
        raise BadValue(f"executor is a concurrent.futures.Executor, not {quoted(executor)}.")
    try:
        packed = cloudpickle.dumps((dict(users), starts.deals, starts.rotates))
    except Exception as error:
        raise BadValue(f"The bot can't be sent to an executor: {error}") from error
    text = writer.to_yaml(starts.record)  # A position holds closures, so it is sent as YAML.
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
        raise ExecutorFailed(f"{type(error).__name__}: {error}") from error
    finally:
        for future in running:
            future.cancel()


def _chunks(seeds: Sequence[int]) -> Iterator[Sequence[int]]:
    """Yields batches of seeds that shrink towards the end, so that workers finish together."""
    while seeds:
        size = max(1, min(_CHUNK, len(seeds) // _SPREAD))
        yield seeds[:size]
        seeds = seeds[size:]


@lru_cache(maxsize=2)
def _opened(text: str) -> GameRecord:
    return reader.record_in(text, "the game").trunk()


def _task(text: str, packed: bytes, seeds: Sequence[int]) -> list[Summary]:
    import cloudpickle

    users, deals, rotates = cloudpickle.loads(packed)
    return list(_summaries(Starts(_opened(text), deals, rotates), users, seeds))
