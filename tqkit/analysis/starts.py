"""Where each game of a simulation starts: at one position, or at a deal of its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from tqkit.analysis.playout import Playout
from tqkit.history.bots import Player
from tqkit.history.game_record import GameRecord


class Starts(NamedTuple):
    record: GameRecord  # the position, or else any deal of the Adventure
    deals: bool = False  # whether each seed deals its own game
    rotates: bool = False  # whether the seed also moves the players round the table

    def playout(
        self,
        seed: int,
        players: Mapping[str, Player],
        keep: Literal["nothing", "events", "history"] = "nothing",
    ) -> Playout:
        start = self._dealt(seed) if self.deals else self.record
        return Playout(start, seed, players, is_dealt=self.deals, keep=keep)

    def _dealt(self, seed: int) -> GameRecord:
        seats = list(self.record.setup.players.items())
        first = seed % len(seats) if self.rotates else 0
        setup = replace(self.record.setup, seed=seed, players=dict(seats[first:] + seats[:first]))
        return GameRecord(setup, self.record.header)
