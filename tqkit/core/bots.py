"""Seats whose decisions a function makes."""

from collections.abc import Callable
from typing import NamedTuple

from tqkit.core.chance import Fate
from tqkit.core.errors import BadValue
from tqkit.core.history import Move, as_move
from tqkit.core.menu import Menu, Refused
from tqkit.core.position import Position
from tqkit.core.runaway import Watch
from tqkit.core.table import ROUND

_MOST_ROUNDS = 100


class Bots(NamedTuple):
    seats: tuple[str, ...]
    choose: Callable[[Position], str | None]  # none leaves the decision to a person

    def asked_at(self, position: Position) -> bool:
        return position.decision is not None and position.asked.name in self.seats

    def moves_from(self, position: Position, fate: Fate | None = None) -> list[Move]:
        """Up to a person's next decision, or the end."""
        moves: list[Move] = []
        implied: Move = []
        last_round = position.table[ROUND] + _MOST_ROUNDS
        watch = Watch(position)
        while position.decision and (text := self.choose(position)):
            if position.table[ROUND] > last_round:
                raise BadValue(
                    f"The bots find no end to this game in {_MOST_ROUNDS} rounds. "
                    "Can it still be won or lost?"
                )
            steps = Menu(position, fate).play(text)
            if isinstance(steps, Refused):
                raise steps.error(text)
            implied += as_move(steps)
            position = steps[-1].position
            watch.check(position)
            if text != "done" or not self.asked_at(position):
                moves.append(implied)
                implied = []
        return [*moves, implied] if implied else moves
