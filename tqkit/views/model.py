"""The shape of a view: all that the live table and the still picture are told.

A view is plain JSON made for one seat, and holds nothing that the seat can't see. The front end's
types are generated from this file.

A `key` names something that can be pointed at, and is unique in its view. An `icon` or `emblem` is
the name of a game-icons icon. `changed` is true of whatever the last move touched.
"""

from typing import Literal, TypedDict

SourceKind = Literal["printed", "reported", "assumed", "stand-in", "owner", "scenario"]
Color = Literal["black", "green", "blue", "red", "colorless"]
Frame = Literal[
    "hero",
    "weapon",
    "spell",
    "item",
    "ally",
    "wound",
    "curse",
    "prestige",
    "guild",
    "side quest",
    "monster",
    "guardian",
    "lair",
    "barricade",
    "voyage",
    "key",
    "room",
    "gear",
    "dragonfire",
    "black",
    "green",
    "blue",
    "red",
    "colorless",
]


class SourceView(TypedDict):
    kind: SourceKind
    where: str  # a book and section, or an address; may be empty


class RuleView(TypedDict):
    id: str
    text: str
    source: SourceView


class Stat(TypedDict):
    """A number beside an icon."""

    label: str
    icon: str
    value: str  # as printed: "3", "+2", "X"
    source: SourceKind | None  # of a number on a card
    fact: str | None  # if set, a `why` request explains it
    delta: int  # what the last move added


class Gauge(TypedDict):
    label: str
    icon: str
    value: int
    full: int
    fact: str
    delta: int
    threat: int  # what the coming attack would take, as things stand
    forecast: Stat | None  # the same number, to be explained


class Level(TypedDict):
    """A level of a damage track, or a part of the damage that a card deals."""

    amount: int
    color: Color  # colorless: a plain number
    state: Literal["open", "clearing", "cleared"]  # clearing: the cards played so far will do it


class FieldSource(TypedDict):
    fields: list[str]
    source: SourceView


class RankView(TypedDict):
    cost: int  # in XP
    text: str
    state: Literal["gained", "next", "ahead"]


class Face(TypedDict):
    """A card, or several copies that nothing tells apart."""

    key: str
    name: str
    kind: str  # "Hero", "Weapon", "Encounter"
    level: str  # "2", "III" or empty
    frame: Frame
    emblem: str
    keywords: list[str]
    stats: list[Stat]
    damage: list[Level]
    track: list[Level]
    text: list[str]  # a paragraph for each effect
    ranks: list[RankView]  # a Prestige Class's, whose `text` is then its training
    notes: list[str]  # what holds of this copy now, and isn't printed on it
    source: SourceKind  # the least certain among its fields
    sources: list[FieldSource]
    count: int
    mixed: bool  # the rest of its stack are other cards, unseen
    surcharge: int  # how far the Cost shown is above the printed one; a discount is negative
    tucked: list["Face"]  # Weapons under their wielder; cards played at an encounter
    state: Literal["", "complete", "incomplete", "used", "borrowed"]
    changed: bool


class PileView(TypedDict):
    name: str  # for a `pile` request
    label: str
    count: int
    face_up: bool
    changed: bool


class Row(TypedDict):
    """Cards that lie face up before a seat: Voyages, boarders, encounters faced."""

    label: str
    cards: list[Face]


class SeatView(TypedDict):
    name: str
    role: str  # "Champion", "Human Fighter"
    bot: bool
    emblem: str
    color: Color | None  # a character's class colour; Champions are coloured by seat order
    status: str  # "Stunned", "Winner" or empty
    stats: list[Stat]
    hand: list[Face] | None  # None when hidden from the viewer
    hand_count: int
    rows: list[Row]  # only those that hold cards
    kit: list[Face]  # what lasts the game: a Prestige Class, a Guild, Side Quests
    secret: bool  # whether the seat has a Side Quest that the viewer can't see
    piles: list[PileView]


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
    attack: int
    wounds: int


class BattleView(TypedDict):
    """A battle that is on offer, as it would go if fought now."""

    monster: str  # the key of its face
    name: str
    strikes: list[Strike]  # Physical, then Magic
    landed: int  # all the Attack that gets through
    health: Stat
    wounds: Stat
    shares: list[Share]  # empty for a Champion who goes alone
    won: bool
    caveat: str  # what may yet change it; empty if nothing


class ScoreCell(TypedDict):
    value: int
    detail: str  # "Tiny Titan, Rank 4"; may be empty


class ScoreRow(TypedDict):
    label: str
    icon: str
    cells: list[ScoreCell]  # one for each seat


class ScoreSheet(TypedDict):
    rows: list[ScoreRow]
    totals: list[Stat]  # one for each seat
    winners: list[int]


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


class QuestBoard(TypedDict):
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
    piles: list[PileView]  # Monster decks, Voyage deck and discards, Treasures
    locations: list[LocationView]
    heroes: list[Face]  # the top card of each stack; `count` is the stack's height
    market: list[Face]
    gear: list[Face]
    treasure: Face | None  # the unseen one for sale
    choices: list[Face]  # what the set-up asks the viewer to choose among
    battles: list[BattleView]
    score: ScoreSheet | None  # once a competitive game is over
    siege: SiegeView | None  # in Barricades Mode


class Badge(TypedDict):
    """A word on an encounter or a character: "Surprise", "Held", "Stunned"."""

    label: str
    icon: str
    text: str  # what it means


class Foe(TypedDict):
    """An encounter in play."""

    face: Face
    tokens: list[Face]  # its escort
    badges: list[Badge]


class CharacterView(TypedDict):
    """What Dragonfire adds to a `SeatView`."""

    hp: Gauge
    gold: Stat
    level: int
    markers: list[Color]  # second markers
    conditions: list[Badge]  # the gravest first
    down: bool
    screen: Face
    traits: list[Face]  # the screen's ability, then Features
    foes: list[Foe]
    shopped: bool  # in this Short Rest


class AssistView(TypedDict):
    """A card that could be played out of turn now."""

    seat: int
    card: str  # the key of its face, in that seat's hand
    damage: list[Level]
    text: str  # what else its Assist does; may be empty


class Purchase(TypedDict):
    seat: int
    card: str  # the key of its face, in the Market
    move: str


class Earnings(TypedDict):
    """A character's line of the XP sheet."""

    xp_before: int
    xp_after: int
    level_before: int
    level_after: int
    next_level: int | None  # the XP at which it comes
    fact: str
    items: list[Face]


class XpSheet(TypedDict):
    won: bool
    stats: list[Stat]  # how things stood at the end
    terms: list["TermView"]
    total: int
    earnings: list[Earnings]  # one for each seat
    loot: list[Face]  # for one of the party to take


class PartyView(TypedDict):
    """What every Dragonfire board has."""

    characters: list[CharacterView]  # one for each seat
    assists: list[AssistView]
    resting: bool
    purchases: list[Purchase]  # those open in a Short Rest
    sheet: XpSheet | None  # once the game is over


class SiteView(TypedDict):
    """A Location, or the ground outside them all."""

    face: Face
    badges: list[Badge]
    seats: list[int]
    waiting: list[Foe]


class ShoreBoard(TypedDict):
    kind: Literal["shore"]
    outside: SiteView
    locations: list[SiteView]
    party: PartyView
    dragonfire: Face | None  # the active card
    market: list[Face]
    piles: list[PileView]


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


class ShipBoard(TypedDict):
    kind: Literal["ship"]
    name: str
    crew: Gauge
    keel: Gauge
    sections: list[SectionView]
    pirate_key: str
    pirate: Gauge  # sunk at 0
    broadside: list[BroadsideRow]
    party: PartyView
    dragonfire: Face | None  # the active card
    market: list[Face]
    piles: list[PileView]


class MoveView(TypedDict):
    """A legal move, and the ways to make it: by pointing, by a button, or both."""

    text: str
    path: list[str]  # the keys to point at, in order; may be empty
    button: str  # a label if the move also needs a button, else empty
    hint: str  # what it will do: "Attack 5 against Health 3: a win"; may be empty
    scripted: bool  # the scenario's own next move


class EventView(TypedDict):
    text: str
    rule: str  # a key of `View.rules`
    source: SourceKind  # the least certain of the rule and the card values involved


class Entry(TypedDict):
    """A move and what came of it."""

    position: int
    seat: int | None
    move: str
    new: bool  # the last move, or against bots a person's last move and all that followed it
    events: list[EventView]


class Story(TypedDict):
    """A scenario's narration. `about` and `say` are untrusted Markdown."""

    about: str
    say: list[str]  # the latest narration at or before this position
    fresh: bool  # whether `say` belongs to this very position
    state: Literal["ahead", "ended", "variation"]  # ahead: a `step` request plays on
    problems: list[str]  # expectations that fail here; a script that can't go on


class View(TypedDict):
    id: int  # goes back with each request, so that a stale click is dropped
    title: str
    subtitle: str  # "Thunderstone Quest: Rotten Roots"
    seat: str  # a player's name, or "all"
    position: int  # moves made along the current line
    length: int  # of that line
    over: bool
    lost: bool
    asked: int | None  # who must decide
    prompt: str  # who must do what, or how the game ended
    stats: list[Stat]  # round, Scene, Dragonfire level
    board: QuestBoard | ShipBoard | ShoreBoard
    seats: list[SeatView]
    moves: list[MoveView]
    log: list[Entry]  # the latest moves, oldest first
    rules: dict[str, RuleView]
    story: Story | None


class TermView(TypedDict):
    value: int
    label: str
    rule: RuleView
    source: SourceKind


class ExplanationReply(TypedDict):
    kind: Literal["explanation"]
    fact: str
    value: int
    terms: list[TermView]
    caveat: str  # what it rests on that is assumed or invented; empty if nothing


class RefusalReply(TypedDict):
    kind: Literal["refusal"]
    move: str
    text: str
    rule: RuleView


class PileReply(TypedDict):
    kind: Literal["pile"]
    label: str
    cards: list[Face]  # top first


class ErrorReply(TypedDict):
    kind: Literal["error"]
    text: str


class QuietReply(TypedDict):
    """Done, and the view tells the rest. Also: what was pointed at takes part in no move."""

    kind: Literal["quiet"]


Reply = ExplanationReply | RefusalReply | PileReply | ErrorReply | QuietReply


class PlayRequest(TypedDict):
    kind: Literal["play"]
    move: str


class GotoRequest(TypedDict):
    kind: Literal["goto"]
    position: int


class ScriptRequest(TypedDict):
    """Follow the scenario to its next narration, or go back to where a variation left it."""

    kind: Literal["step", "rejoin"]


class UndoRequest(TypedDict):
    """Step back or forward to the nearest position where a person decides."""

    kind: Literal["undo", "redo"]


class WhyRequest(TypedDict):
    kind: Literal["why"]
    fact: str


class PileRequest(TypedDict):
    """Look through a face-up pile. Few are ever opened, so a view leaves their cards out."""

    kind: Literal["pile"]
    name: str


class WhyNotRequest(TypedDict):
    kind: Literal["why_not"]
    path: list[str]  # what was already picked, then the unlit thing


Request = (
    PlayRequest
    | GotoRequest
    | UndoRequest
    | ScriptRequest
    | WhyRequest
    | PileRequest
    | WhyNotRequest
)


class Asking(TypedDict):
    """A message from the front end. Each gets exactly one `Answer`, after any new view."""

    ticket: str
    at: int  # `View.id`
    request: Request


class Answer(TypedDict):
    ticket: str
    reply: Reply
