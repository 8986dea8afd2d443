"""The base game's numbers that are assumed or stand-ins."""

from typing import NamedTuple

from tqkit.core.numbers import Sourced
from tqkit.core.sources import ASSUMED, STAND_IN


class Numbers(NamedTuple):
    hp_track: Sourced[tuple[int, ...]] = Sourced((6, 6, 5, 5, 4, 4, 3), STAND_IN)  # by Wounds
    treasure_price: Sourced[int] = Sourced(10, ASSUMED)
    temple_heals: Sourced[int] = Sourced(2, ASSUMED)
    keys_per_deck: Sourced[int] = Sourced(2, ASSUMED)
