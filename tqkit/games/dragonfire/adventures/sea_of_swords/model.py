"""The board of Sea of Swords."""

from typing import Literal, TypedDict

from tqkit.games.dragonfire.view.model import DragonfireBoard, Foe
from tqkit.render.model.parts import Color, Gauge


class SectionView(TypedDict):
    key: str
    name: Literal["Bow", "Stern", "Port", "Starboard"]
    color: Color
    encounters: list[Foe]  # those that face the ship here
    seats: list[int]


class BroadsideRow(TypedDict):
    keel: str  # "7-9"
    damage: int
    current: bool


class ShipBoard(DragonfireBoard):
    kind: Literal["ship"]
    name: str
    crew: Gauge
    keel: Gauge
    sections: list[SectionView]
    pirate_key: str
    pirate: Gauge  # sunk at 0
    broadside: list[BroadsideRow]
