"""Random legal moves, with the history and without it, beside the peers' in the same run."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from time import perf_counter

import tqkit as tq
from benchmarks import peers
from benchmarks.games import KINDS, Kind, Row
from tqkit.game import record_of

ROUNDS = 12
BATCH = 1500  # moves. It also cuts off a competitive game, which random play seldom ends

Player = Callable[[tq.Game, random.Random, int], int]  # It returns how many moves it made.


def with_history(game: tq.Game, luck: random.Random, most: int) -> int:
    moves = 0
    while moves < most and (legal := game.moves):
        game.play(luck.choice(legal))
        moves += 1
    return moves


def without_history(game: tq.Game, luck: random.Random, most: int) -> int:
    """Each `done` is a move of its own here, as each end of a turn is in catanatron."""
    position, moves = record_of(game).position.without_log(), 0
    while moves < most and (legal := position.moves()):
        position = position.straight_on(luck.choice(legal))
        moves += 1
    return moves


def random_play(player: Player, kind: Kind, seed: int) -> tuple[int, float]:
    moves, seconds, luck = 0, 0.0, random.Random(seed)
    while moves < BATCH:
        game = kind.deal(luck.randrange(10**6))
        start = perf_counter()
        moves += player(game, luck, BATCH - moves)
        seconds += perf_counter() - start
    return moves, seconds


def rows() -> Iterator[Row]:
    runs: dict[object, list[tuple[int, float]]] = defaultdict(list)
    # They take turns, so that a change in the machine's pace falls on all alike.
    for seed in range(ROUNDS):
        for number, kind in enumerate(KINDS):
            for player in (with_history, without_history):
                runs[player, kind].append(random_play(player, kind, seed))
            runs["catanatron"].append(peers.catan(seed * len(KINDS) + number))
            runs["pyminion"].append(peers.dominion(seed * len(KINDS) + number))
    rate = {key: sum(n for n, _ in run) / sum(s for _, s in run) for key, run in runs.items()}
    for player, what, least in ((with_history, "with", 0.5), (without_history, "with no", 1.0)):
        ours = {kind.name: rate[player, kind] for kind in KINDS}
        yield Row(f"random moves a second, {what} history", ours)
        for peer, unit, aim in (("catanatron", "actions", least), ("pyminion", "decisions", None)):
            ratios = {name: each / rate[peer] for name, each in ours.items()}
            yield Row(f"… over {peer}'s {rate[peer]:,.0f} {unit} a second", ratios, "{:.2f}", aim)
