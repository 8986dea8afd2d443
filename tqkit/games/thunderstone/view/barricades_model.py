"""Barricades Mode's siege of the Village, and its Parties."""

from typing import Literal, TypedDict

from tqkit.render.model.parts import Face, Gauge, SourceKind, Stat


class Target(TypedDict):
    """A face of the Guardian Die: a location of the Village, or an ability of the Lair."""

    key: str  # of its waiting dice
    name: str
    emblem: str
    text: str
    dice: list[int]  # the seat that rolled each
    spills_to: str  # the location that its dice strike instead; empty if none
    changed: bool


class Ward(TypedDict):
    """How a location of the Village stands up to the siege."""

    target: Target
    damage: Gauge  # closed when full; its `threat` is what the waiting dice would add
    barricade: Face | None


class Member(TypedDict):
    key: str
    seat: int
    stats: list[Stat]  # Attack and Light, once the hand is open


class Company(TypedDict):
    """A Party, or a Champion who goes alone."""

    name: str
    room: str
    members: list[Member]  # its leader first
    stats: list[Stat]  # what they pool
    acting: bool


class Ending(TypedDict):
    won: bool
    stats: list[Stat]


class SiegeView(TypedDict):
    """What Barricades Mode adds to a `QuestBoard`."""

    phase: Literal["set-up", "threat", "village", "dungeon", "over"]  # of the round
    lair: Face | None  # until it flips
    at_large: Face | None  # the Guardian, once it has
    track: list[int]  # the dice that each Champion rolls, space by space
    track_source: SourceKind
    token: Stat  # its space, from 1
    wards: list[Ward]  # one for each of `QuestBoard.locations`
    abilities: list[Target]
    parties: list[Company]  # empty outside the Dungeon Phases
    forming: bool  # the step in which Champions join and lend
    ending: Ending | None
