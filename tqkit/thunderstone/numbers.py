"""The base game's numbers that are assumed or stand-ins."""

from typing import NamedTuple

from tqkit.core.numbers import Sourced
from tqkit.core.sources import ASSUMED, STAND_IN

_FACES = (
    *("guilds' quarter", "bazaar", "shop of arcane wonders", "temple") * 2,
    *("first ability", "second ability", "third ability", "blank"),
)


class Numbers(NamedTuple):
    hp_track: Sourced[tuple[int, ...]] = Sourced((6, 6, 5, 5, 4, 4, 3), STAND_IN)  # by Wounds
    treasure_price: Sourced[int] = Sourced(10, ASSUMED)
    temple_heals: Sourced[int] = Sourced(2, ASSUMED)
    keys_per_deck: Sourced[int] = Sourced(2, ASSUMED)

    # Barricades Mode
    guardian_die: Sourced[tuple[str, ...]] = Sourced(_FACES, STAND_IN)  # from 1 to 12
    # The damage that closes a location, for 1 to 6 Champions.
    closing_damage: Sourced[tuple[int, ...]] = Sourced((3, 3, 3, 4, 7, 10), STAND_IN)
    dice_cancelled: Sourced[tuple[int, ...]] = Sourced((0, 1, 2, 3), STAND_IN)  # by Monster level
    cards_lent: Sourced[int] = Sourced(1, STAND_IN)  # by a Champion, in one turn
