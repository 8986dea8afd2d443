"""Whole games of bots in `tq.simulate`: beside release 0.1.0's, and on one core and on two."""

import io
import subprocess
import sys
import tarfile
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import tqkit as tq
from benchmarks.games import KINDS, PLAYERS, Kind, Row

FIRST_RELEASE = "a189748"
ROUNDS, GAMES = 16, 2
SHARED_GAMES = 60

# It runs under the first release. For each line that it is sent, it prints some games' seconds.
_OLD_PLAYER = """
import ast, sys, time, tqkit as tq
for line in sys.stdin:
    adventure, players, options, seed, games = ast.literal_eval(line)
    game, start = tq.new(adventure, players, options=options, seed=seed), time.perf_counter()
    tq.simulate(game, games, seed=seed, progress=False)
    print(time.perf_counter() - start, flush=True)
"""


@contextmanager
def first_release() -> Iterator[Callable[[Kind, int], float]]:
    """Yields a function that times release 0.1.0, which it takes from the repository's history."""
    archive = ["git", "archive", FIRST_RELEASE, "tqkit"]
    files = subprocess.check_output(archive, cwd=Path(__file__).parents[1])
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(files)) as tar:
        tar.extractall(folder, filter="data")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([sys.executable, "-c", _OLD_PLAYER], cwd=folder, **pipes) as old:

            def timed(kind: Kind, seed: int) -> float:
                order = kind.adventure, PLAYERS, kind.options, seed, GAMES
                print(order, file=old.stdin, flush=True)
                return float(old.stdout.readline())

            yield timed


def seconds(
    kind: Kind, seed: int, bot: str, games: int = GAMES, executor: Executor | None = None
) -> float:
    game, start = kind.deal(seed), perf_counter()
    tq.simulate(game, games, bot=bot, seed=seed, executor=executor, progress=False)
    return perf_counter() - start


def rows() -> Iterator[Row]:
    spent: dict[str, Counter[str]] = {bot: Counter() for bot in ("old", "normal", "easy")}
    with first_release() as old:
        # They take turns, so that a change in the machine's pace falls on all alike.
        for seed in range(0, ROUNDS * GAMES, GAMES):
            for kind in KINDS:
                spent["old"][kind.name] += old(kind, seed)
                for bot in ("normal", "easy"):
                    spent[bot][kind.name] += seconds(kind, seed, bot)
    for bot, least in (("normal", 1), ("easy", 3)):
        rates = {name: ROUNDS * GAMES / each for name, each in spent[bot].items()}
        yield Row(f"games of the {bot} bot a second", rates, "{:.1f}")
        ratios = {name: spent["old"][name] / each for name, each in spent[bot].items()}
        yield Row("… over those of 0.1.0's bot", ratios, "{:.2f}", least)


def two_core_rows() -> Iterator[Row]:
    gain = {}
    for kind in KINDS:
        alone = seconds(kind, 0, "normal", SHARED_GAMES)
        with ProcessPoolExecutor(2) as pool:  # The pool's start is timed too.
            gain[kind.name] = alone / seconds(kind, 0, "normal", SHARED_GAMES, pool)
    yield Row("games on two cores, over those on one", gain, "{:.2f}")
