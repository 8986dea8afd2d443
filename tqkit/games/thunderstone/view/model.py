"""The board of Thunderstone Quest."""

from typing import Literal, TypedDict

from tqkit.games.thunderstone.view.barricades_model import SiegeView
from tqkit.render.model.parts import Board, Face, Stat
from tqkit.render.model.why import TermView


class RoomView(TypedDict):
    key: str
    face: Face  # its name, emblem, Light and text
    level: int  # 0 for the Wilderness or Home Port, then rows 1 to 3
    column: int  # 0 or 1
    doors: list[str]  # the keys of the rooms that it touches
    monster: Face | None
    seats: list[int]  # who stands here, as indices into `View.seats`


class LocationView(TypedDict):
    key: str
    name: str
    emblem: str
    text: str
    seats: list[int]


class Strike(TypedDict):
    """One kind of Attack, and what the Monster sets against it."""

    attack: Stat
    defence: Stat


class Share(TypedDict):
    """What a member of a Party brings to a battle, and suffers in it."""

    seat: int
    attack: Stat
    wounds: Stat


class BattleView(TypedDict):
    """A battle that is on offer, as it would go if fought now."""

    monster: str  # the key of its face
    name: str
    strikes: list[Strike]  # Physical, then Magic
    landed: Stat  # all the Attack that gets through
    health: Stat
    wounds: Stat
    shares: list[Share]  # empty for a Champion who goes alone
    won: bool
    caveat: str  # what may yet change it; empty if nothing


class ScoreCell(TypedDict):
    value: int
    detail: str  # "Tiny Titan, Rank 4"; may be empty
    terms: list[TermView]
    caveat: str  # what they rest on that is assumed or invented; empty if nothing


class ScoreRow(TypedDict):
    label: str
    icon: str
    cells: list[ScoreCell]  # one for each seat


class ScoreSheet(TypedDict):
    rows: list[ScoreRow]
    totals: list[Stat]  # one for each seat
    winners: list[int]


class QuestBoard(Board):
    kind: Literal["quest"]
    focus: Literal["dungeon", "village"]  # where the turn is
    at_sea: bool  # Home Port and islands, rather than a forest
    final_stage: bool
    rooms: list[RoomView]
    travel: Stat | None  # the Light or the Voyage moves left, while they can be spent
    keys: list[Face]  # those found
    key_users: dict[str, list[int]]  # the seats that have used each, by its face's key
    keys_needed: int
    guardian: Face | None  # while it still waits on the back of the Wilderness Monster
    locations: list[LocationView]
    heroes: list[Face]  # the top card of each stack; `count` is the stack's height
    market: list[Face]
    gear: list[Face]
    treasure: Face | None  # the unseen one for sale
    choices: list[Face]  # what the set-up asks the viewer to choose among
    battles: list[BattleView]
    score: ScoreSheet | None  # once a competitive game is over
    siege: SiegeView | None  # in Barricades Mode
