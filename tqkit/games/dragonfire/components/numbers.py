"""The Adventure's values that its book doesn't give."""

from typing import Literal

from tqkit.engine.rulebook.base_numbers import Numbers, Setting
from tqkit.engine.rulebook.sources import STAND_IN

SectionColor = Literal["black", "green", "blue", "red"]


def _section(name: str, ours: SectionColor) -> Setting[SectionColor]:
    return Setting(ours, STAND_IN, SectionColor, f"The colour of the ship's {name}")


class DragonfireNumbers(Numbers):
    port_color = _section("Port", "blue")
    starboard_color = _section("Starboard", "red")
    bow_color = _section("Bow", "black")
    stern_color = _section("Stern", "green")
