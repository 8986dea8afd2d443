"""What a history weighs, how that grows, and whether simulating leaves anything behind."""

import gc
import random
import sys
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter

import tqkit as tq
from benchmarks.games import KINDS, Kind, Row, length

GAMES = 1000


def megabytes(make: Callable[[], object]) -> float:
    """That stay allocated for as long as the result is kept."""
    gc.collect()
    tracemalloc.start()
    kept = make()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del kept
    return size / 1e6


def replayed(kind: Kind) -> tq.Game:
    return tq.load(kind.whole().share_code())


def long_history(kind: Kind, times: int) -> tq.Game:
    """That many whole games' worth of random moves. At an end, it goes back and plays on."""
    game, luck = kind.deal(0), random.Random(0)
    depth = 0
    for _ in range(times * length(kind.whole())):
        if game.over:
            game.goto(depth := luck.randrange(depth))
        game.play(luck.choice(game.moves))
        depth += 1
    return game


def seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return min(times)


def growth(kind: Kind) -> float:
    """Python's allocated blocks after the last hundred simulated games, over after the first."""
    game, blocks = kind.deal(0), []
    for seed in range(0, GAMES, 100):
        tq.simulate(game, 100, seed=seed, progress=False)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    return blocks[-1] / blocks[0]


def rows() -> Iterator[Row]:
    for kind in KINDS:
        replayed(kind)  # so that loading the cards isn't counted
    sizes = {kind.name: megabytes(partial(replayed, kind)) for kind in KINDS}
    yield Row("the whole game's history, MB", sizes, "{:.1f}", most=30)
    for what, measure in (("memory", megabytes), ("time", seconds)):
        ratios = {}
        for kind in KINDS:
            usual, tenfold = (measure(partial(long_history, kind, times)) for times in (1, 10))
            ratios[kind.name] = tenfold / usual
        yield Row(f"{what} of a history 10 times as long, times", ratios, "{:.1f}")


def long_rows() -> Iterator[Row]:
    what = f"memory after {GAMES:,} simulated games, over after 100"
    yield Row(what, {kind.name: growth(kind) for kind in KINDS}, "{:.2f}")
