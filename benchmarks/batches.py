"""Whole games of bots in `tq.simulate`, on one core and on two."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from time import perf_counter

import tqkit as tq
from benchmarks.games import KINDS, Kind, Row

ROUNDS, GAMES = 3, 36


def seconds(kind: Kind, number: int, executor: Executor | None) -> float:
    game, start = kind.deal(0), perf_counter()
    tq.simulate(game, GAMES, seed=number * GAMES, executor=executor, progress=False)
    return perf_counter() - start


def rows() -> Iterator[Row]:
    one, gain = {}, {}
    for kind in KINDS:
        # Taking turns, as the machine's pace drifts. The pool's start is timed too.
        with ProcessPoolExecutor(2) as pool:
            pairs = [(seconds(kind, n, pool), seconds(kind, n, None)) for n in range(ROUNDS)]
        together, alone = map(sum, zip(*pairs, strict=True))
        one[kind.name], gain[kind.name] = ROUNDS * GAMES / alone, alone / together
    yield Row("simulated games a second, one core", one, "{:.1f}", least=10)
    yield Row("… times as many on two", gain, "{:.2f}", least=1.7)
