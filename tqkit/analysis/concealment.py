"""Watching the cards that one seat can't see and another can, while odds are worked out for it.

Those cards are dealt afresh, so no answer depends on where they really lie. One such deal is as
good as any other until a rule reads one of them. Then the answer has to be sampled over many deals.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from tqkit.engine.errors import BadValue
from tqkit.engine.play.position import Position
from tqkit.engine.state.chance import Chance, TurnUp
from tqkit.engine.state.hidden_info import ARRANGED, shuffles_unseen
from tqkit.engine.state.slots import Pile
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Piece, Seat


class Concealment:
    def __init__(self, viewer: Seat) -> None:
        self.viewer = viewer
        self.was_read = False
        self._watching = True
        self._shuffles: set[int] = set()  # of which another seat has seen more than the viewer
        self._spy_for = cache(self._spy_class)

    def position(self, position: Position) -> Position:
        """Returns the position with its hidden cards watched.

        The position has been redealt, unless an effect is running and so holds on to its cards.
        """
        if effect := position.effect:
            checkpoint = self.table(effect.checkpoint, now=position.table)
            return replace(position, effect=replace(effect, checkpoint=checkpoint))
        return replace(position, table=self.table(position.table))

    def table(self, t: Table, now: Table | None = None) -> Table:
        """Returns `t` with its hidden cards watched. It is redealt, or else `now`'s checkpoint."""
        is_dealt, now = now is None, now or t
        spies: dict[int, type[Piece[Any]]] = {}
        for pile in set(now.piles()).difference(now.open_hands()):
            for piece in now[pile]:
                shuffles = now.shuffle_history(pile, piece)
                unseen = shuffles_unseen(shuffles, self.viewer)
                set_by_hand = bool(shuffles) and shuffles[-1].shuffle == ARRANGED.shuffle
                if unseen != shuffles_unseen(shuffles, None):
                    self._shuffles.update(unseen)
                    spies[piece.id] = self._spy_for(pile, is_dealt)
                elif set_by_hand and pile.owner not in (None, self.viewer):
                    spies[piece.id] = self._spy_for(pile, False)
        return t.with_pieces(lambda piece: spies.get(piece.id, Piece)(*piece))

    def note_draw(self, chance: Chance, is_dealt: bool) -> None:
        """Counts a draw as a read if it hints at another seat's cards from the same shuffle."""
        if isinstance(chance, TurnUp):
            t, pile = chance.table, chance.pile
            unseen = shuffles_unseen(t.shuffle_history(pile, t[pile][0]), self.viewer)
            if self._shuffles.intersection(unseen):
                self._note_read(pile, is_dealt)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stops watching, for dealing and weighing draws, which read cards but reveal nothing."""
        self._watching = False
        try:
            yield
        finally:
            self._watching = True

    def _note_read(self, pile: Pile[Any], is_dealt: bool) -> None:
        if self._watching and not is_dealt:
            raise BadValue(
                f"These odds would give away {pile.name}, which {self.viewer} can't see. "
                "The view of all seats has them."
            )
        self.was_read |= self._watching

    def _spy_class(self, pile: Pile[Any], is_dealt: bool) -> type[Piece[Any]]:
        note = self._note_read

        class Spy(Piece[Any]):
            """A piece that equals the original, and reports when its card or title is read."""

            __slots__ = ()

            def __getattribute__(self, name: str) -> Any:
                if name in ("card", "title"):
                    note(pile, is_dealt)
                return super().__getattribute__(name)

        return Spy
