"""Detecting when the same moves, in another order, have reached the same position."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import Any

from tqkit.engine.play.position import Position
from tqkit.engine.state.slots import Slot
from tqkit.engine.state.things import Piece


class Likeness:
    """Returns equal keys for equal positions. It keeps a cache, so each search has its own."""

    def __init__(self) -> None:
        # A position differs from the last in only a few slots, so each slot's key is cached.
        self._last: dict[Slot[Any], tuple[object, Hashable]] = {}

    def __call__(self, position: Position) -> Hashable:
        if position.effect:  # what the effect has seen so far isn't on the table
            return position
        unordered, parts = position.table.unordered_lists(), []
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
