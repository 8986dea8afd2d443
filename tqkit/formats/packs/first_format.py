"""How release 0.1.0 read a card's entry, so that what it saved opens as it was played."""

from collections.abc import Mapping, Sequence
from typing import Any

from tqkit.engine.names import fold

KEY = "format"  # with the value 1, the entry is read as that release read it
_ROOM_NUMBERS = ("health", "armor", "resistance", "wounds", "xp")
_TRAITS = ("always", "aboard", "game end", "continuous")


def by_hand(line: str, moments: Sequence[str]) -> dict[str, Any]:
    """Returns a line's effect. Format 1's only headings were moments' names, but not traits'."""
    heading, _, rest = line.partition(":")
    when = fold(heading.replace("/", " or "))
    headed = when in moments and when not in _TRAITS and rest.strip()
    return {"when": when if headed else moments[0], "do": {"by_hand": rest if headed else line}}


def as_played(fields: Mapping[str, Any], card_type: object) -> Mapping[str, Any]:
    """Returns the entry. For format 1 it drops a room's battle numbers, which were ignored."""
    if KEY not in fields or card_type != "room":
        return fields
    return {key: value for key, value in fields.items() if key not in _ROOM_NUMBERS}
