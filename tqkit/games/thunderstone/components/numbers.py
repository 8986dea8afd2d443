"""The base game's numbers that are assumed or stand-ins."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from tqkit.engine.rulebook.base_numbers import Numbers, Setting
from tqkit.engine.rulebook.sources import ASSUMED, STAND_IN

_Location = Literal["guilds' quarter", "bazaar", "shop of arcane wonders", "temple"]
_Ability = Literal["first ability", "second ability", "third ability"]
_Face = Literal[_Location, _Ability, "blank"]
_FACES = (*get_args(_Location) * 2, *get_args(_Ability), "blank")
_Small = Annotated[int, Field(ge=0, le=99)]
_Positive = Annotated[int, Field(ge=1, le=99)]


def _row(kind: Any, least: int, most: int) -> Any:
    return Annotated[tuple[kind, ...], Field(min_length=least, max_length=most)]


class QuestNumbers(Numbers):
    hp_track = Setting[tuple[int, ...]](
        (6, 6, 5, 5, 4, 4, 3), STAND_IN, _row(_Positive, 1, 30), "HP with 0, 1, 2 or more Wounds"
    )
    treasure_price = Setting(10, ASSUMED, _Small, "A Treasure's price at the Shop")
    temple_heals = Setting(2, ASSUMED, _Small, "The Wounds that the Temple heals")
    keys_per_deck = Setting(
        2, ASSUMED, Annotated[int, Field(ge=2, le=6)], "The Keys in each Monster deck"
    )

    # Barricades Mode
    guardian_die = Setting[tuple[str, ...]](
        _FACES, STAND_IN, _row(_Face, 12, 12), "What a Guardian Die shows, from 1 to 12"
    )
    closing_damage = Setting[tuple[int, ...]](
        (3, 3, 3, 4, 7, 10),
        STAND_IN,
        _row(_Positive, 1, 6),
        "The damage that closes a location, for 1 to 6 Champions",
    )
    dice_cancelled = Setting[tuple[int, ...]](
        (0, 1, 2, 3), STAND_IN, _row(_Small, 1, 10), "The dice that a win cancels, from level 0 up"
    )
    cards_lent = Setting(1, STAND_IN, _Small, "The cards that a Champion may lend in a turn")
