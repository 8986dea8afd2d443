"""Telling when the same moves, in another order, have reached the same position."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

from tqkit.core.position import Position
from tqkit.core.slots import Slot
from tqkit.core.table import Table
from tqkit.core.things import Piece
from tqkit.dragonfire.table import DragonfireTable
from tqkit.thunderstone.table import QuestTable


class Likeness:
    """Gives equal keys for such positions. Each search has its own."""

    def __init__(self) -> None:
        # One position differs from the last in only a few slots.
        self._last: dict[Slot[Any], tuple[object, Hashable]] = {}

    def __call__(self, position: Position) -> Hashable:
        if position.effect:  # what the effect has seen so far isn't on the table
            return position
        unordered, parts = _unordered(position.table), []
        for slot, value in position.table.state().items():
            last = self._last.get(slot)
            if last is None or last[0] is not value:
                leading = unordered.get(slot)
                frozen = _frozen(value) if leading is None else _in_any_order(value, leading)
                last = self._last[slot] = value, (slot, frozen)
            parts.append(last[1])
        return frozenset(parts), position.luck


def _in_any_order(items: tuple[Any, ...], leading: int) -> Hashable:
    return _frozen(items[:leading]), frozenset(Counter(map(_frozen, items[leading:])).items())


def _frozen(value: Any) -> Hashable:
    if isinstance(value, Piece):
        return value.id, value.title
    if isinstance(value, tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, Mapping):
        return frozenset((key, _frozen(each)) for key, each in value.items() if each != {})
    plain: Hashable = value
    return plain


def _unordered(t: Table) -> dict[Slot[Any], int]:
    """The lists that record the order of moves, and how many of their items the rules tell apart.

    Of the cards played only the first is special, since an edge in damage goes to its target.
    """
    if isinstance(t, DragonfireTable):
        return {pile: n for c in t.seats for pile, n in ((c.played, 1), (c.discard, 0))}
    assert isinstance(t, QuestTable)
    return {note: 0 for champion in t.seats for note in (champion.used, champion.bonuses)}
