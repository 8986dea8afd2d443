"""What a user's bot is given: one seat's knowledge of a game, and a guess at the rest."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tqkit.engine.play.position import Position
from tqkit.engine.rulebook.rules import COUNT
from tqkit.engine.state import generator
from tqkit.engine.state.events import Event
from tqkit.engine.state.facts import Computed, Fact
from tqkit.engine.state.slots import Pile
from tqkit.engine.state.store import cached_per_table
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

    def closed_hands(self, t: Table) -> Sequence[Pile[Any]]:
        return _closed_hands(t, self.seat)

    def is_a_rivals(self, t: Table, fact: Fact) -> bool:
        """Returns whether the fact is about a seat whose hand is closed."""
        return any(fact.name.startswith(f"{pile.held_by}.") for pile in self.closed_hands(t))

    def to_sum(self, t: Table, fact: Fact) -> Table:
        """Returns the table to read a fact from. A Monster's Health rests on no guessed hand."""
        is_a_sum = isinstance(fact, Computed) and not self.is_a_rivals(t, fact)
        return _without_closed_hands(t, self.seat) if is_a_sum else t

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


@cached_per_table
def _closed_hands(t: Table, seat: Seat) -> Sequence[Pile[Any]]:
    hands = (pile for pile in t.piles() if pile.held_by not in (None, seat))
    return [pile for pile in hands if pile not in t.open_hands()]


@cached_per_table
def _without_closed_hands(t: Table, seat: Seat) -> Table:
    twin = t.copy()
    for pile in _closed_hands(t, seat):
        twin.move(t[pile], pile, None, COUNT, "")
    return twin
