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
    enlarged: str | None  # after its face's `title`, a fact for the enlarged card or its coin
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
    title: str  # as facts name it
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
    fact: str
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
    gamble: bool  # an `odds` request says how it may turn out


class Barred(TypedDict):
    """A move that would have a button, if a rule didn't forbid it now."""

    button: str
    refusal: "RefusalReply"


class EventView(TypedDict):
    text: str
    rule: str  # a key of `View.rules`
    source: SourceKind  # the least certain of the rule and the card values involved
    causes: list[str]  # the move that set it off, then each card's effect on the way


class Entry(TypedDict):
    """A move and what came of it."""

    position: int
    node: int  # names this moment in requests
    seat: int | None
    move: str
    chanced: bool  # it met a roll or a draw
    new: bool  # the last move, or against bots a person's last move and all that followed it
    events: list[EventView]


class Story(TypedDict):
    """A scenario's narration. `about` and `say` are untrusted Markdown."""

    about: str
    say: list[str]  # the latest narration at or before this position
    fresh: bool  # whether `say` belongs to this very position
    state: Literal["ahead", "ended", "variation"]  # ahead: a `step` request plays on
    problems: list[str]  # expectations that fail here; a script that can't go on


class Condition(TypedDict):
    text: str  # "Ada's XP: at least 5"
    holds: bool | None  # None if the viewer can't see
    now: str  # may be empty


class SolutionStep(TypedDict):
    node: int
    move: str
    played: bool


class PuzzleView(TypedDict):
    standing: Literal["open", "solved", "missed", "altered"]
    conditions: list[Condition]
    turns_left: int
    hints: int  # how many are written; later ones give moves
    closing: list[str]  # once it is solved, in untrusted Markdown
    veiled: bool  # a `reveal` request shows the solution
    solution: list[SolutionStep]  # empty until then


class HintReply(TypedDict):
    kind: Literal["hint"]
    text: str  # untrusted Markdown


class HintRequest(TypedDict):
    kind: Literal["hint"]
    number: int  # from 1


class PuzzleRequest(TypedDict):
    """Go back to the start, with the solution hidden or shown."""

    kind: Literal["restart", "reveal"]


class FreeText(TypedDict):
    """A card's words that no rule carries out."""

    text: str
    skipped: bool  # it came up in a bot's move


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
    barred: list[Barred]
    note: str  # on this position, in untrusted Markdown
    by_hand: list[FreeText]  # what has just come up
    log: list[Entry]  # the latest moves, oldest first
    rules: dict[str, RuleView]
    story: Story | None
    puzzle: PuzzleView | None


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


class Lying(TypedDict):
    key: str  # as on the table; may be empty
    title: str


class PlaceView(TypedDict):
    """Somewhere that the editor can put cards."""

    fact: str
    group: str
    label: str
    keys: list[str]  # what stands for it on the table
    takes: list[str]  # types of card
    lay: Literal["single", "stacked", "spread"]  # stacked: top first
    cards: list[Lying]


class SettingView(TypedDict):
    """A fact that the editor can set, and that isn't a place."""

    fact: str
    group: str
    label: str
    value: int | str | list[str]
    choices: list[str]  # empty for a number
    least: int
    most: int


class StockCard(TypedDict):
    title: str
    type: str
    frame: Frame
    words: str  # what else a search finds it by
    own: bool  # some of its values are an owner's or the scenario's


class FactView(TypedDict):
    fact: str
    value: str
    names: list[str] | None  # if it is a list
    shape: Literal["number", "name", "list"]
    changed: bool  # by the moves since the last edit


class PinView(TypedDict):
    name: str  # a fact, or a refused move
    claim: str
    refusal: bool


class GoalTest(TypedDict):
    fact: str
    relation: str  # as a file writes it: empty, ">=", "has"
    value: str | list[str]


class GoalView(TypedDict):
    tests: list[GoalTest]
    turns: int
    hints: list[str]


class Hindrance(TypedDict):
    text: str
    back_to: int | None  # a position that can be edited


class EditorReply(TypedDict):
    """All that the edit mode shows. Only the table of all seats is told it."""

    kind: Literal["editor"]
    hindrance: Hindrance | None
    warnings: list[str]  # what no real game could have, the newest first
    problems: list[str]  # pins that fail; moves that no longer fit the cards
    groups: list[str]
    places: list[PlaceView]
    settings: list[SettingView]
    cards: list[StockCard]
    types: list[str]  # of the cards that can be made up
    facts: list[FactView]
    pinnable: list[str]  # those of the table's numbers that are facts
    pins: list[PinView]
    mark: str
    title: str
    about: str
    goal: GoalView
    file: str  # a name to save under
    has_pack: bool
    most_bytes: int  # of an upload


class CardField(TypedDict):
    name: str
    label: str
    shape: Literal["number", "words", "lines"]
    value: str
    choices: list[str]  # if it is one of a few
    source: SourceKind | None
    ours: str | None  # set if the value has been laid over one of ours


class CardReply(TypedDict):
    kind: Literal["card"]
    title: str  # empty for a card that is yet to be made up
    fields: list[CardField]
    moments: list[str]  # what a line of its text may start with


class FileReply(TypedDict):
    kind: Literal["file"]
    name: str
    data: str  # in base 64


class DoneReply(TypedDict):
    """`text` is the path saved to, a file's name that is taken, or a cell."""

    kind: Literal["saved", "taken", "python"]
    text: str


class MadeReply(TypedDict):
    kind: Literal["made"]
    card: StockCard


EditReply = EditorReply | CardReply | DoneReply | MadeReply


class EditorRequest(TypedDict):
    kind: Literal["editor", "python"]


class PutRequest(TypedDict):
    """Add, move or remove a card. An empty place is the box."""

    kind: Literal["put"]
    card: str
    origin: str
    index: int  # in the origin
    target: str
    before: int | None  # an index in the target; None for its top, or the end of a spread
    copies: int  # from the box


class SetRequest(TypedDict):
    kind: Literal["set"]
    fact: str
    value: str | list[str]


class RecordRequest(TypedDict):
    """`text` is a fact, a move, or the words to keep. Empty text removes a mark."""

    kind: Literal["pin", "pin_refusal", "unpin", "say", "mark", "title", "about"]
    text: str


class GoalRequest(TypedDict):
    kind: Literal["goal"]
    goal: GoalView


class SaveRequest(TypedDict):
    kind: Literal["save"]
    name: str  # if empty, one from the title
    replace: bool


class DownloadRequest(TypedDict):
    """The scenario, the owner's pack, or a template in one of its formats."""

    kind: Literal["download"]
    what: Literal["scenario", "pack", "csv", "xlsx", "yaml"]
    name: str  # of a scenario


class UploadRequest(TypedDict):
    kind: Literal["upload"]
    name: str
    data: str  # in base 64


class CardRequest(TypedDict):
    """The form of a card, or with no title that of a new card of the type."""

    kind: Literal["card"]
    title: str
    type: str


class CardEditRequest(TypedDict):
    """Change a card's values, or with a type make one up. None goes back to our value."""

    kind: Literal["edit_card"]
    title: str
    type: str
    fields: dict[str, str | None]


EditRequest = (
    EditorRequest
    | PutRequest
    | SetRequest
    | RecordRequest
    | GoalRequest
    | SaveRequest
    | DownloadRequest
    | UploadRequest
    | CardRequest
    | CardEditRequest
)


class StopView(TypedDict):
    """A move in the tree of lines."""

    node: int
    position: int
    seat: int | None
    move: str
    note: str  # its beginning, in untrusted Markdown
    mark: str  # a scenario's name for this moment; may be empty
    skipped: int  # how many moves are left out just before it
    state: Literal["played", "here", "other"]  # played: on the way to here


class LineView(TypedDict):
    end: int  # its last node, which names it in requests
    name: str
    named: bool
    beside: int | None  # the node that its first move is an alternative to; None for the main line
    current: bool
    length: int
    stops: list[StopView]


class ReadingView(TypedDict):
    name: str
    about: str


class LinesReply(TypedDict):
    kind: Literal["lines"]
    lines: list[LineView]  # the main line first
    readings: list[ReadingView]


class PreviewReply(TypedDict):
    """Another moment, with nothing to play."""

    kind: Literal["preview"]
    label: str
    view: View
    icons: dict[str, str]


class DifferenceView(TypedDict):
    fact: str
    left: str
    right: str


class EventRuns(TypedDict):
    """Events that only one side has, opposite those that the other has in their place."""

    left: list[str]
    right: list[str]


class ComparisonReply(TypedDict):
    kind: Literal["comparison"]
    sides: list[PreviewReply]  # two; `changed` marks what differs from the other
    facts: list[DifferenceView]
    events: list[EventRuns]
    more: int  # events left out
    problems: list[str]


class Bar(TypedDict):
    label: str
    chance: float
    low: float  # of the 95% interval; the chance itself if that is exact
    high: float
    detail: str  # a fraction, or the interval
    now: bool  # whether things stand so already


class Spread(TypedDict):
    fact: str
    bars: list[Bar]


class OddsReply(TypedDict):
    kind: Literal["odds"]
    spreads: list[Spread]  # only of the facts that can vary
    certain: list[str]  # the others: "pirate.keel will be 5"
    exact: bool
    notes: list[str]


class DrawView(TypedDict):
    """A roll, or a card turned up."""

    index: int
    what: str
    outcome: str
    bars: list[Bar]  # what could have come up


class LuckReply(TypedDict):
    kind: Literal["luck"]
    node: int
    move: str
    draws: list[DrawView]


class ShareReply(TypedDict):
    kind: Literal["share"]
    link: str  # empty if there can be none
    no_link: str  # and then why
    code: str
    post: str


class ConfirmReply(TypedDict):
    """Nothing was done, since something would be lost. Ask again, and be `sure`."""

    kind: Literal["confirm"]
    text: str


class ErrorReply(TypedDict):
    kind: Literal["error"]
    text: str


class QuietReply(TypedDict):
    """Done, and the view tells the rest. Also: what was pointed at takes part in no move."""

    kind: Literal["quiet"]


Reply = (
    ExplanationReply
    | RefusalReply
    | PileReply
    | HintReply
    | EditReply
    | LinesReply
    | PreviewReply
    | ComparisonReply
    | OddsReply
    | LuckReply
    | ShareReply
    | FileReply
    | ConfirmReply
    | ErrorReply
    | QuietReply
)


class PlayRequest(TypedDict):
    """Make a move, or ask how it may turn out."""

    kind: Literal["play", "odds"]
    move: str


class GotoRequest(TypedDict):
    """Go to a position of the current line, or only preview it."""

    kind: Literal["goto", "scrub"]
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


class LinesRequest(TypedDict):
    """The tree, in which long stretches far from the cursor are left out."""

    kind: Literal["lines"]
    opened: list[int]  # nodes before which more moves are wanted


class NodeRequest(TypedDict):
    """About a moment of any line. `promote` and `delete` take a line's end."""

    kind: Literal["visit", "preview", "compare", "luck", "promote", "delete"]
    node: int


class TextRequest(TypedDict):
    """Name the line that ends at the node, or write a note there. Empty text removes either."""

    kind: Literal["name", "note"]
    node: int
    text: str


class ShareRequest(TypedDict):
    kind: Literal["share"]


class ExportRequest(TypedDict):
    kind: Literal["export"]
    what: Literal["game", "page", "picture"]


class OpenRequest(TypedDict):
    """Put another game on this table."""

    kind: Literal["open"]
    file: str | None  # an uploaded file's name, only for errors to quote
    text: str  # that file in base 64, or else a code or a link
    sure: bool


class ReadingRequest(TypedDict):
    """Compare the current line under the two choices of a reading."""

    kind: Literal["reading"]
    name: str


class RerollRequest(TypedDict):
    """Open a variation in which one of a move's draws comes out otherwise."""

    kind: Literal["reroll"]
    node: int
    index: int
    outcome: str


Request = (
    PlayRequest
    | GotoRequest
    | UndoRequest
    | ScriptRequest
    | HintRequest
    | PuzzleRequest
    | WhyRequest
    | PileRequest
    | EditRequest
    | WhyNotRequest
    | LinesRequest
    | NodeRequest
    | TextRequest
    | ShareRequest
    | ExportRequest
    | OpenRequest
    | ReadingRequest
    | RerollRequest
)


class RecordedMoment(TypedDict):
    """A position of an exported page. Other positions are named by their nodes."""

    node: int
    parent: int | None
    onward: int | None  # the next move, taking no variation
    label: str
    view: View  # with only the moves that some line plays
    leads_to: list[int]  # one for each of those moves
    step: int  # where a `step` request goes
    rejoin: int
    explanations: dict[str, ExplanationReply]  # a long game has them only at its landmarks
    piles: dict[str, PileReply]


class Recording(TypedDict):
    """All that an exported page knows, but for its icons."""

    moments: list[RecordedMoment]
    start: int
    tree: LinesReply
    printed: dict[str, ExplanationReply]  # the numbers on cards, which no move changes
    code: str


class Asking(TypedDict):
    """A message from the front end. Each gets exactly one `Answer`, after any new view."""

    ticket: str
    at: int  # `View.id`
    request: Request


class Answer(TypedDict):
    ticket: str
    reply: Reply
