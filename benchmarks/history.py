"""Going back and forth in a whole game, as it was played and as it is opened from a file."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import tqkit as tq
from benchmarks.games import KINDS, Row, length

TRIES = 1000
ACTIONS: dict[str, Callable[[tq.Game, int], object]] = {
    "undo": lambda game, _move: game.undo(),
    "goto": lambda game, move: game.goto(move),
    "fork": lambda game, _move: game.fork(),
}


def by_quarter(game: tq.Game, action: Callable[[tq.Game, int], object]) -> list[float]:
    """The median milliseconds in each quarter of the game."""
    game, moves, luck = game.fork(), length(game), random.Random(0)
    times: list[list[float]] = [[], [], [], []]
    for _ in range(TRIES):
        move = luck.randrange(1, moves)
        game.goto(move)
        start = perf_counter()
        action(game, luck.randrange(max(1, move - 20), move + 1))
        times[4 * move // moves].append(1000 * (perf_counter() - start))
    return [median(each) for each in times]


def rows() -> Iterator[Row]:
    yield Row("moves in the whole game used below", {k.name: length(k.whole()) for k in KINDS})
    with TemporaryDirectory() as folder:
        paths = {kind: Path(folder, f"{kind.name}.yaml") for kind in KINDS}
        for kind, path in paths.items():
            kind.whole().save(path)
        games = {kind.name: (kind.whole(), tq.load(path)) for kind, path in paths.items()}
    growth: dict[str, float] = dict.fromkeys(games, 0)
    for what, action in ACTIONS.items():
        slowest = {}
        for name, both in games.items():
            medians = [by_quarter(game, action) for game in both]
            slowest[name] = max(map(max, medians))
            growth[name] = max(growth[name], *(each[-1] / each[0] for each in medians))
        yield Row(f"{what}, median ms in the slowest quarter", slowest, "{:.3f}", most=0.2)
    yield Row("… last quarter over first, at worst", growth, "{:.2f}")
