"""Whole games of bots in `tq.simulate`, on one core and on two."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from time import perf_counter

import tqkit as tq
from benchmarks.games import KINDS, Kind, Row

GAMES = 100


def games_a_second(kind: Kind, executor: Executor | None) -> float:
    game, start = kind.deal(0), perf_counter()
    tq.simulate(game, GAMES, executor=executor, progress=False)
    return GAMES / (perf_counter() - start)


def rows() -> Iterator[Row]:
    one, gain = {}, {}
    for kind in KINDS:
        one[kind.name] = games_a_second(kind, None)
        with ProcessPoolExecutor(2) as pool:  # its start is timed too
            gain[kind.name] = games_a_second(kind, pool) / one[kind.name]
    yield Row("simulated games a second, one core", one, "{:.1f}", least=10)
    yield Row("… times as many on two", gain, "{:.2f}", least=1.7)
