"""Random legal moves through `game.moves` and `game.play`, beside the peers' in the same run."""

import random
from collections import defaultdict
from collections.abc import Iterator
from time import perf_counter

from benchmarks import peers
from benchmarks.games import KINDS, Kind, Row

ROUNDS = 12
BATCH = 1500  # moves. It also cuts off a competitive game, which random play seldom ends


def random_play(kind: Kind, seed: int) -> tuple[int, float]:
    moves, seconds, luck = 0, 0.0, random.Random(seed)
    while moves < BATCH:
        game = kind.deal(luck.randrange(10**6))
        start = perf_counter()
        while moves < BATCH and (legal := game.moves):
            game.play(luck.choice(legal))
            moves += 1
        seconds += perf_counter() - start
    return moves, seconds


def rows() -> Iterator[Row]:
    runs: dict[str, list[tuple[int, float]]] = defaultdict(list)
    # Taking turns, so that a change in the machine's pace falls on all alike.
    for seed in range(ROUNDS):
        for number, kind in enumerate(KINDS):
            runs[kind.name].append(random_play(kind, seed))
            runs["catanatron"].append(peers.catan(seed * len(KINDS) + number))
            runs["pyminion"].append(peers.dominion(seed * len(KINDS) + number))
    rate = {name: sum(n for n, _ in run) / sum(s for _, s in run) for name, run in runs.items()}
    yield Row("random moves a second", rate)
    for peer, unit, least in (("catanatron", "actions", 0.5), ("pyminion", "decisions", None)):
        ratios = {name: each / rate[peer] for name, each in rate.items()}
        yield Row(f"… over {peer}'s {rate[peer]:,.0f} {unit} a second", ratios, "{:.2f}", least)
