"""How release 0.1.0 read a card's entry, so that what it saved opens as it was played."""

from collections.abc import Mapping, Sequence
from typing import Any

from tqkit.engine.names import fold

KEY = "format"  # with the value 1, the entry is read as that release read it
_ROOM_NUMBERS = ("health", "armor", "resistance", "wounds", "xp")
_TRAITS = ("always", "aboard", "game end", "continuous")


def by_hand(line: str, moments: Sequence[str]) -> dict[str, Any]:
    """Only a moment's own name was a heading, and never a trait's."""
    heading, _, rest = line.partition(":")
    when = fold(heading.replace("/", " or "))
    headed = when in moments and when not in _TRAITS and rest.strip()
    return {"when": when if headed else moments[0], "do": {"by_hand": rest if headed else line}}


def as_played(fields: Mapping[str, Any], card_type: object) -> Mapping[str, Any]:
    """The entry without a room's battle numbers, if it is from when those were ignored."""
    if KEY not in fields or card_type != "room":
        return fields
    return {key: value for key, value in fields.items() if key not in _ROOM_NUMBERS}
