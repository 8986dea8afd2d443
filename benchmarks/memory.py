"""What a history weighs, how that grows, and whether simulating leaves anything behind."""

import gc
import random
import sys
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import tqkit as tq
from benchmarks.games import KINDS, Kind, Row, length

GAMES = 300
_LEAST_SECONDS = 8  # of timing, for each ratio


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


def peak_megabytes(work: Callable[[], object]) -> float:
    gc.collect()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def seconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = perf_counter()
    work()
    return perf_counter() - start


def times_as_long(short: Callable[[], object], long: Callable[[], object]) -> float:
    """Five short runs stand on each side of a long one, because the machine's pace drifts."""
    ten_short = one_long = 0.0
    while ten_short + one_long < _LEAST_SECONDS:
        ten_short += sum(seconds(short) for _ in range(5))
        one_long += seconds(long)
        ten_short += sum(seconds(short) for _ in range(5))
    return 10 * one_long / ten_short


def jobs(kind: Kind, times: int, folder: Path) -> dict[str, Callable[[], object]]:
    game, path = long_history(kind, times), folder / f"{times}.yaml"
    return {
        "play": partial(long_history, kind, times),
        "save": partial(game.save, path, overwrite=True),
        "load": partial(tq.load, path),
        "export": partial(game.to_html, folder / "game.html", overwrite=True),
    }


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


def tenfold_rows() -> Iterator[Row]:
    ratios: dict[str, dict[str, float]] = defaultdict(dict)
    for kind in KINDS:
        with TemporaryDirectory() as folder:
            usual, tenfold = (jobs(kind, times, Path(folder)) for times in (1, 10))
            for job in usual:
                ratios[f"{job}: time"][kind.name] = times_as_long(usual[job], tenfold[job])
                short, long = map(peak_megabytes, (usual[job], tenfold[job]))
                ratios[f"{job}: peak memory"][kind.name] = long / short
    for what, figures in ratios.items():
        yield Row(f"{what} at 10 times the history, times", figures, "{:.1f}", most=11)


def long_rows() -> Iterator[Row]:
    what = f"memory after {GAMES:,} simulated games, over after 100"
    yield Row(what, {kind.name: growth(kind) for kind in KINDS}, "{:.2f}")
