"""One table in the terms of another, so that a view can mark what differs between them.

Two games have seats and slots of their own, and even two lines of one game may hold different
copies of the same card. None of that is a difference to a player.
"""

from collections.abc import Mapping
from typing import Any

from tqkit.engine.state.slots import Slot
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Named, Piece


def translated(other: Table, own: Table) -> Table:
    """Returns the other table's state, using `own`'s seats, slots and copies of cards."""
    twins: dict[Any, Any] = {}
    _pair(other, own, twins)
    ids = _match_copies(other, own, twins)

    def renumbered(number: int) -> int:
        return ids.get(number, -1 - number)

    def translate(value: Any) -> Any:
        if isinstance(value, Slot | Named):
            return twins.get(value, value)
        if isinstance(value, Piece):
            return value._replace(id=renumbered(value.id))
        if isinstance(value, Mapping):
            return {translate(key): translate(each) for key, each in value.items()}
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(translate, value))
        return value

    return own.with_state(translate(other.state()), renumbered)


def _pair(theirs: Any, ours: Any, twins: dict[Any, Any]) -> None:
    """Maps each seat, room and slot to ours, by following the same attributes in both tables."""
    if theirs is ours or type(theirs) is not type(ours):
        return
    if isinstance(theirs, Slot | Named):
        if theirs in twins:
            return
        twins[theirs] = ours
    if isinstance(theirs, Table | Named):
        for name, each in vars(theirs).items():
            if not name.startswith("_"):
                _pair(each, vars(ours).get(name), twins)
    elif isinstance(theirs, dict):
        _pair(list(theirs.values()), list(ours.values()), twins)
    elif isinstance(theirs, list | tuple):
        for their_item, our_item in zip(theirs, ours, strict=False):
            _pair(their_item, our_item, twins)


def _match_copies(other: Table, own: Table, twins: Mapping[Any, Any]) -> dict[int, int]:
    """Maps the id of each of the other's cards to that of a copy in the same pile of `own`."""
    ids: dict[int, int] = {}
    for pile in other.piles():
        theirs = {piece.id: piece.title for piece in other[pile]}
        ours = {piece.id: piece.title for piece in own[twins.get(pile, pile)]}
        for number, title in sorted(theirs.items(), key=lambda item: item not in ours.items()):
            alike = [n for n in (number, *ours) if ours.get(n) == title]
            if alike:
                ids[number] = alike[0]
                del ours[alike[0]]
    return ids
