"""What a user's bot is given: one seat's knowledge of a game, and a guess at the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tqkit.engine.play.position import Position
from tqkit.engine.state import generator
from tqkit.engine.state.events import Event
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Seat
from tqkit.history.move_tree import Node

Past = Callable[[], Sequence[Node]]  # It gives the stops so far, if a bot ever asks about them.


class Viewpoint(NamedTuple):
    seat: Seat
    past: Past

    def events(self) -> list[Event]:
        return [event.seen_by(self.seat) for event in self.past()[-1].events_since(None)]

    def moves(self) -> list[str]:
        return [stop.text_for(self.seat) for stop in self.past()[1:]]

    def guess_at(self, position: Position) -> Position:
        """Returns the position with new luck, and with all that the seat can't see dealt afresh.

        The seat is the one that is asked, so its moves in a shared step need no `by`.
        """
        seed = next(generator.numbers(position.table.seed, "a seat's guess", self.seat.index))

        def redeal(t: Table) -> None:
            t.redeal(seed, self.seat)

        position = replace(position, luck=(), keeps_log=True)
        if position.effect:
            position = position.interjecting(redeal)
        else:
            position = replace(position, table=position.table.copy())
            redeal(position.table)
        return replace(position, asked=self.seat, events=(), outcomes=(), met=())
