"""Other Python engines for board games, to hold our speed against. Each gives (moves, seconds)."""

import logging
import random
from time import perf_counter
from typing import Any

import catanatron
from pyminion.bots.examples import BigMoneyUltimate
from pyminion.expansions import base
from pyminion.game import Game as Dominion


def catan(seed: int) -> tuple[int, float]:
    """A game of four random players."""
    players = [catanatron.RandomPlayer(color) for color in catanatron.Color]
    game = catanatron.Game(players, seed=seed + 1)  # it takes 0 for no seed
    start = perf_counter()
    game.play()
    return len(game.state.actions), perf_counter() - start


class _Counting:
    def __init__(self, decider: object) -> None:
        self.decider, self.decisions = decider, 0

    def __getattr__(self, name: str) -> Any:
        self.decisions += name.endswith("_decision")
        return getattr(self.decider, name)


def dominion(seed: int) -> tuple[int, float]:
    """A game of four Big Money bots: pyminion has no random player."""
    logging.disable()
    random.seed(seed)
    bots = [BigMoneyUltimate(player_id=str(n)) for n in range(4)]
    for bot in bots:
        bot.decider = _Counting(bot.decider)
    game = Dominion(bots, [base.base_set], kingdom_cards=[base.smithy], log_stdout=False)
    start = perf_counter()
    game.play()
    return sum(bot.decider.decisions for bot in bots), perf_counter() - start
