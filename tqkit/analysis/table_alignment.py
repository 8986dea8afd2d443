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
    twins: dict[Any, Any] = {}
    _pair(other, own, twins)
    ids = _copies(other, own, twins)

    def renumbered(number: int) -> int:
        return ids.get(number, -1 - number)

    def mine(value: Any) -> Any:
        if isinstance(value, Slot | Named):
            return twins.get(value, value)
        if isinstance(value, Piece):
            return value._replace(id=renumbered(value.id))
        if isinstance(value, Mapping):
            return {mine(key): mine(each) for key, each in value.items()}
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(mine, value))
        return value

    return own.with_state(mine(other.state()), renumbered)


def _pair(theirs: Any, ours: Any, twins: dict[Any, Any]) -> None:
    """Tables of one kind are built alike, so the same path leads to each seat, room or slot."""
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
        for pair in zip(theirs, ours, strict=False):
            _pair(pair[0], pair[1], twins)


def _copies(other: Table, own: Table, twins: Mapping[Any, Any]) -> dict[int, int]:
    """From each of the other's cards to a copy of it that lies in the same pile here."""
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
