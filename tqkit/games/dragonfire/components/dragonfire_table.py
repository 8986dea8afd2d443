"""A Dragonfire table's piles and characters, and the methods that an Adventure overrides."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tqkit.engine.adventure import Setup
from tqkit.engine.cards.card import Catalog
from tqkit.engine.editions import OldReading
from tqkit.engine.names import listed
from tqkit.engine.rulebook.rules import Rule
from tqkit.engine.rulebook.sums import Term
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.slots import Counter, Lay, Mark, Note, Pile, Slot
from tqkit.engine.state.store import cached_until_changed
from tqkit.engine.state.table import TURN, Table
from tqkit.engine.state.things import Piece, Seat, Thing
from tqkit.games.dragonfire.components.card import DragonfireCard
from tqkit.games.dragonfire.components.character_sheet import CharacterSheet
from tqkit.games.dragonfire.components.effect import Action, Effect
from tqkit.games.dragonfire.components.numbers import DragonfireNumbers
from tqkit.games.dragonfire.components.tracks import Amount, Color

Copy = Piece[DragonfireCard]
Cards = Pile[DragonfireCard]


class Phase(StrEnum):
    SET_UP = "set-up"
    START = "start"
    PLAY = "play"
    MARKET = "market"
    SHORT_REST = "short rest"


class Deck:
    """A shared deck, and the discards that it is rebuilt from."""

    def __init__(self, name: str) -> None:
        self.cards: Cards = Pile(f"{name}.deck", Lay.DECK)
        self.discard: Cards = Pile(f"{name}.discard", Lay.STACK)


class Lasting(NamedTuple):
    """A modifier or a delayed effect, which outlasts the moment that made it."""

    piece: Copy
    character: "Character"
    action: Action
    until: str
    subject: "Copy | Character | None" = None  # With None it applies to all.
    amount: int = 0
    told: str = ""  # what the log said of it
    target: Copy | None = None
    them: tuple[Copy, ...] = ()
    color: Color | None = None
    about: tuple[Copy, ...] | None = None  # A delayed effect waits for a moment about one of these.


class Use(NamedTuple):
    """One use of an effect that has a limit."""

    piece: Copy
    effect: Effect
    period: str


SCENE = Counter("scene")
LEVEL = Counter("dragonfire.level")
PRIMARY, SECONDARY = Deck("primary"), Deck("secondary")
MARKET_DECK, DRAGONFIRE_DECK = Deck("market"), Deck("dragonfire")
MARKET: Cards = Pile("market", Lay.SPREAD)
ACTIVE_DRAGONFIRE: Cards = Pile("dragonfire.card", Lay.STACK)
LOCATIONS: Cards = Pile("locations", Lay.SPREAD)
LURKING: Cards = Pile("locations.encounters", Lay.SPREAD)  # These wait in a Location.
TURNED_UP: Cards = Pile("turned up", Lay.SPREAD)  # A Summon chooses among these.
REVEALED: Cards = Pile("revealed", Lay.SPREAD)  # An effect is looking at these.
BANISHED: Cards = Pile("banished", Lay.SPREAD)
ASIDE: Cards = Pile("aside", Lay.SPREAD)  # An effect has set these aside, to bring them back.
RARITIES: dict[str, Cards] = {n: Pile(f"items.{n.lower()}", Lay.DECK) for n in ("Uncommon", "Rare")}
LOOT: Cards = Pile("loot", Lay.SPREAD)  # The party found these, and one character takes them.

CLEARED = Mark("levels cleared", 0)
ARRIVAL = Mark("place in the order of arrival", 0)
FROM_SECONDARY = Mark("from the Secondary deck", False)
TARGET: Mark[Copy | None] = Mark("target", None)
ESCORTS: Mark[Copy | None] = Mark("the encounter escorted", None)
ALONE = Mark("is a Token that escorts nothing", False)
OWNER: Mark[int | None] = Mark("the seat that it came from, if it is revealed or aside", None)
SET_ASIDE_BY: Mark[Copy | None] = Mark("the card that set it aside", None)
COUNTERS = Mark("counters", 0)
WAITS_AT: Mark[Copy | None] = Mark("Location", None)
FACED = Mark("has faced a player", False)
EXTRA: Mark[tuple[Amount, ...]] = Mark("this turn's damage from effects", ())
CALMED: Mark[Term | None] = Mark("what holds back its attack", None)
WARD: Note[tuple[Term, ...]] = Note("what prevents damage this turn", ())
ARRIVALS = Note("encounters that have arrived", 0)
LASTING: Note[tuple[Lasting, ...]] = Note("effects that last", ())
USES: Note[tuple[Use, ...]] = Note("uses of effects that have a limit", ())
DEALT: Note[tuple[tuple["Character", Copy, Copy], ...]] = Note("this turn's past plays", ())
BOUGHT = Note("cards bought this turn", 0)
CYCLED = Note("the Market was cycled this turn", False)


class Character(Seat):
    def __init__(self, name: str, index: int, sheet: CharacterSheet, card: DragonfireCard) -> None:
        super().__init__(name, index)
        self.sheet = sheet
        self.card = card
        self.screen: Copy = Piece(-1 - index, card, name)  # It stands for them in selectors.
        self.hand: Cards = Pile("hand", Lay.HAND, self)
        self.deck: Cards = Pile("deck", Lay.DECK, self)
        self.discard: Cards = Pile("discard", Lay.STACK, self)
        self.played: Cards = Pile("played", Lay.SPREAD, self)
        self.in_play: Cards = Pile("in_play", Lay.SPREAD, self)  # These items Remain in Play.
        self.encounters: Cards = Pile("encounters", Lay.SPREAD, self)
        self.features: Cards = Pile("features", Lay.SPREAD, self)
        self.found: Cards = Pile("found", Lay.SPREAD, self)
        self.location: Slot[Copy | None] = Slot(f"{name}.location", None)
        self.legacy_used = Note("Infernal Legacy was used this Scene", False)
        self.hp = Counter(f"{name}.hp")
        self.gold = Counter(f"{name}.gold")
        self.counters = Counter(f"{name}.counters")
        self.exhausted = Slot(f"{name}.exhausted", False)
        self.knocked_out = Slot(f"{name}.knocked out", False)
        self.shopped = Note("bought in this Short Rest", False)


class DragonfireTable(Table):
    seats: Sequence[Character]
    # These two are about the move that is being made, so a copy starts them afresh.
    running: tuple[tuple[Copy, Effect], ...] = ()  # the effects under way, the outermost first
    actions_run = 0
    # This tells the bot what each answer to the open question is worth. None stands for `done`.
    appeal: Callable[[Any, Any], float] | None = None

    def __init__(self, setup: Setup) -> None:
        cards: Catalog[DragonfireCard] = setup.cards
        party = enumerate(setup.players.items())
        seats = [Character(name, i, sheet, cards[sheet.character]) for i, (name, sheet) in party]
        super().__init__(seats, setup.seed)
        self.setup = setup
        self.cards = cards
        self.numbers = DragonfireNumbers(setup.numbers)
        # Plays that are remembered keep positions apart, which a search could otherwise merge.
        self.recalls_plays = any(card.asks_what_was_played for card in cards.values())

    def copy(self) -> Self:
        twin = Table.copy(self)
        twin.running, twin.actions_run = (), 0
        return twin

    @property
    def character(self) -> Character:
        """The character whose turn it is."""
        return self.seats[self[TURN]]

    def from_the_active(self) -> Sequence[Character]:
        """Returns the characters in turn order, starting with the one whose turn it is."""
        return [*self.seats[self[TURN] :], *self.seats[: self[TURN]]]

    def plays_by(self, reading: OldReading) -> bool:
        return self.setup.edition.plays_by(reading)

    @cached_until_changed(lambda t: [*t.encounter_piles(), ARRIVAL])
    def encounters(self) -> Sequence[Copy]:
        """Returns the encounters in play, in order of arrival. A Location needs a track."""
        pieces = [p for pile in self.encounter_piles() for p in self[pile] if p.card.track]
        return self.in_order_of(ARRIVAL, pieces)

    def name_of(self, piece: Piece[Any], among: Sequence[Thing] = ()) -> str:
        """Numbers an encounter among all those in play, as the board does."""
        return super().name_of(piece, self.encounters() if piece.card.track else among)

    def names_of(self, encounters: Sequence[Copy]) -> str:
        return listed(map(self.name_of, encounters))

    def unordered_lists(self) -> dict[Slot[Any], int]:
        """Returns the discards and the played cards, whose order no rule reads.

        The first card played is the exception, since an edge in damage goes to its target.
        """
        return {pile: n for c in self.seats for pile, n in ((c.played, 1), (c.discard, 0))}

    # An Adventure's table overrides what follows.

    dragonfire_summons: Rule | None = None  # The Adventure's rule for a Dragonfire card's Summon.
    has_locations = False
    read_after_the_round: tuple[str, ...] = ()  # Adjustments to these sums last until then.

    def encounter_piles(self) -> list[Cards]:
        return [character.encounters for character in self.seats]

    def cannot_play_cards(self) -> Refusal | None:
        return None

    def note_play(self, _player: Character, _piece: Copy, _encounter: Copy) -> None:
        """Logs the Adventure's own rule, if one allowed the card to be played."""

    def xp(self) -> list[Term]:
        """Returns the XP that each character has earned so far."""
        raise NotImplementedError

    def forget_turn(self) -> None:
        """Clears the Adventure's own notes about a turn."""

    async def reveal_scene(self) -> None:
        raise NotImplementedError

    async def before_dragonfire_phase(self) -> None:
        """Runs between rounds, so not before a Scene's first Dragonfire phase."""

    async def close_scene(self) -> bool:
        """Returns whether the Scene is over as a turn ends. It may end the Adventure instead."""
        raise NotImplementedError

    def during_short_rest(self) -> None:
        """Runs whatever the Adventure adds to a Short Rest."""
