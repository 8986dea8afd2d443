"""The pieces of a Thunderstone Quest table: Champions, rooms, stacks and decks."""

from collections.abc import Hashable, Iterator, Sequence
from enum import StrEnum
from itertools import chain
from typing import Any, NamedTuple

from tqkit.engine.adventure import Setup
from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.slots import Counter, Lay, Mark, Note, Pile, Slot
from tqkit.engine.state.store import cached_until_changed
from tqkit.engine.state.table import RESULT, TURN, Table
from tqkit.engine.state.things import Named, Piece, Seat
from tqkit.games.thunderstone.components.books import raging_seas
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import Bonus
from tqkit.games.thunderstone.components.numbers import QuestNumbers
from tqkit.games.thunderstone.components.selection import Selection

Copy = Piece[QuestCard]
Cards = Pile[QuestCard]

VOYAGE_APART = rule(
    "voyage.not-in-hand",
    raging_seas("Voyage Clarifications"),
    "Drawn Voyages lie in the play area, and never count as part of the hand.",
)
BOARDER_APART = rule(
    "boarding.not-in-hand", raging_seas("Boarding Parties"), "A boarder is never part of the hand."
)


class Phase(StrEnum):
    THREAT = "threat"
    START = "start"
    VILLAGE = "village"
    BUY = "buy"
    LEVEL_UP = "level up"
    PREPARE = "prepare"
    PARTIES = "parties"
    VOYAGE = "voyage"
    RESOLVE = "resolve"
    MOVE = "move"
    BATTLE = "battle"
    SPOILS = "spoils"
    END = "end"


VILLAGE_STEPS = (Phase.VILLAGE, Phase.BUY, Phase.LEVEL_UP)

STAGE = Slot("stage", "normal")
LAST_TURNS = Note("turns taken in the final stage", 0)
WINNERS: Slot[tuple[str, ...]] = Slot("winners", ())

GUARDIAN: Cards = Pile("guardian", Lay.STACK)  # This is the Wilderness Monster's back.
AT_LARGE: Cards = Pile("at large", Lay.SPREAD)  # It stands beside the Wilderness Monster.
VICTORS: Slot[tuple[str, ...]] = Slot("guardian.victors", ())
KEYS_FOUND: Cards = Pile("keys.found", Lay.SPREAD)
MONSTER_DECKS: dict[int, Cards] = {n: Pile(f"monsters.{n}", Lay.DECK) for n in (1, 2, 3)}
HERO_STACKS: list[Cards] = [Pile(f"heroes.{n}", Lay.STACK) for n in range(1, 5)]
MARKET_STACKS: list[Cards] = [Pile(f"market.{n}", Lay.STACK) for n in range(1, 9)]
TREASURES: Cards = Pile("treasures", Lay.DECK)
BOX: Cards = Pile("box", Lay.STACK)  # Epic Mode's Heroes level up into these.
SIDE_QUESTS: Cards = Pile("side quests", Lay.DECK)
DESTROYED: Cards = Pile("destroyed", Lay.STACK)
REVEALED: Cards = Pile("revealed", Lay.SPREAD)  # It is empty again once an effect is done.
VOYAGE_DECK: Cards = Pile("voyages.deck", Lay.DECK)
VOYAGE_DISCARD: Cards = Pile("voyages.discard", Lay.STACK)

# This mark names the Hero who wields a Weapon, or who has an Item's Skill.
BEARER: Mark[Copy | None] = Mark("bearer", None)
OUTCOME = Mark("a Voyage's outcome", "")
COUNTERS = Mark("counters", 0)
HOME: Mark[Cards | None] = Mark("the deck that it was revealed from", None)
UNDER: Mark[Copy | None] = Mark("the card that it lies under", None)

GEAR = ("Lantern Token", "Iron Rations", "Potion")
FESTERING_WOUND = "Festering Wound"


class Room(Named):
    def __init__(self, piece: Copy, level: int, column: int) -> None:
        others = piece.card.titles[1:]
        super().__init__(piece.title, aliases=others if level else ("wilderness", *others))
        self.piece = piece
        self.card = piece.card
        self.level = level
        self.column = column
        self.monster: Cards = Pile(f"{piece.title if level else 'wilderness'}.monster", Lay.STACK)

    def touches(self, other: "Room") -> bool:
        if not (self.level and other.level):
            return self.level + other.level == 1
        return abs(self.level - other.level) + abs(self.column - other.column) == 1


class Loan(NamedTuple):
    piece: Copy
    origin: Cards


class Delayed(NamedTuple):
    """What a card has put off until a later moment."""

    when: str
    piece: Copy
    effect: int  # the effect's place among the card's effects
    word: int  # the place of its `later` among the effect's parts
    subject: Copy | None
    roll: int
    healed: int
    moved: tuple[tuple[str, Copy], ...]


class Location(Named):
    """A place in the Village."""


class Champion(Seat):
    def __init__(self, name: str, index: int) -> None:
        super().__init__(name, index)
        self.hand: Cards = Pile("hand", Lay.HAND, self)
        self.deck: Cards = Pile("deck", Lay.DECK, self)
        self.discard: Cards = Pile("discard", Lay.STACK, self)
        self.aside: Cards = Pile("aside", Lay.SPREAD, self)
        self.pool: Cards = Pile("pool", Lay.SPREAD, self)
        self.own_piles = (self.hand, self.deck, self.discard, self.aside, self.pool)
        self.prestige: Cards = Pile("prestige", Lay.SPREAD, self)
        self.guild: Cards = Pile("guild", Lay.SPREAD, self)
        self.quest: Cards = Pile("quest", Lay.HAND, self)
        self.finished: Cards = Pile("finished", Lay.SPREAD, self)  # It holds Side Quests.
        self.tucked: Cards = Pile("tucked", Lay.SPREAD, self)  # They lie under other cards.
        self.gear: Cards = Pile("gear", Lay.SPREAD, self)
        self.voyages: Cards = Pile("voyages", Lay.SPREAD, self)
        self.boarders: Cards = Pile("boarders", Lay.SPREAD, self)
        self.xp = Counter(f"{name}.xp")
        self.wounds = Counter(f"{name}.wounds")
        self.rank = Counter(f"{name}.rank")
        self.keys = Counter(f"{name}.keys")
        self.room: Slot[Room | None] = Slot(f"{name}.room", None)  # It is None in the Village.
        self.spent: Note[tuple[str, ...]] = Note("cards used once per game", ())
        self.stayed: Note[tuple[Copy, ...]] = Note("Static cards kept from the last turn", ())
        self.next_turn: Note[tuple[Delayed, ...]] = Note("effects put off to the next turn", ())

        self.delayed: Note[tuple[Delayed, ...]] = Note("effects put off", ())
        self.replacing: Note[tuple[Copy, ...]] = Note("cards whose replacements are running", ())
        self.deeds: Note[tuple[str, ...]] = Note("what has happened this turn, sorted", ())
        self.battles = Note("further battles begun", 0)
        self.party: Note[tuple[Champion, ...]] = Note("Party, its leader first", (self,))
        self.revealed = Note("whether the hand is open", False)
        self.location: Note[Location | None] = Note("location", None)
        self.bonuses: Note[tuple[Bonus, ...]] = Note("bonuses", ())
        self.used: Note[tuple[tuple[Copy, int], ...]] = Note("abilities used", ())
        self.purchases = Note("cards bought", 0)
        self.heals = Note("Wounds healed in the Village", 0)
        self.level_ups = Note("Heroes levelled in the Village", 0)
        self.sailed = Note("Voyages drawn for movement", 0)
        self.moves = Note("rooms entered", 0)
        self.light_used = Note("Light that moving has used", 0)
        self.lines_met: Note[tuple[int, ...]] = Note("lines of training met, by their Ranks", ())
        self.ranks_gained = Note("Ranks gained", 0)
        self.loans: Note[tuple[Loan, ...]] = Note("cards borrowed", ())
        self.battlefield: Note[Room | None] = Note("the room of the battle", None)
        self.foe: Note[Copy | None] = Note("foe", None)
        self.this_turn: tuple[Note[Any], ...] = (
            *(self.revealed, self.location, self.bonuses, self.used, self.purchases),
            *(self.heals, self.level_ups, self.sailed, self.moves, self.light_used),
            *(self.foe, self.battlefield, self.lines_met, self.ranks_gained, self.loans),
            *(self.party, self.delayed, self.battles, self.deeds),
        )


class QuestTable(Table):
    """A Thunderstone Quest table. Each Champion is a Party of one unless a mode joins them."""

    seats: Sequence[Champion]
    refills_at_once = True  # If false, rooms stay empty until the round ends.

    def __init__(self, setup: Setup, selection: Selection) -> None:
        super().__init__([Champion(name, n) for n, name in enumerate(setup.players)], setup.seed)
        self.setup = setup
        cards: Catalog[QuestCard] = setup.cards
        self.cards = cards
        self.selection = selection
        self.numbers = QuestNumbers(setup.numbers)
        self.hero_stacks = HERO_STACKS[: len(selection.heroes)]
        self.market_stacks = MARKET_STACKS[: len(selection.market)]
        self.at_sea = bool(setup.options["home_port"])
        rooms = ("Home Port" if self.at_sea else "Wilderness", *selection.rooms)
        self.rooms = [
            Room(self.make(cards[title])[0], (index + 1) // 2, (index + 1) % 2 if index else 0)
            for index, title in enumerate(rooms)
        ]
        self.wilderness = self.rooms[0]
        self.doors = {room: list(filter(room.touches, self.rooms)) for room in self.rooms}
        # Gear tokens never run out, so these are only for show.
        self.gear_on_sale = [self.make(cards[title])[0] for title in GEAR]

    def unordered_lists(self) -> dict[Slot[Any], int]:
        return {note: 0 for champion in self.seats for note in (champion.used, champion.bonuses)}

    @property
    def champion(self) -> Champion:
        """The Champion whose turn it is."""
        return self.seats[self[TURN]]

    def pieces(self) -> Iterator[Piece[Any]]:
        return chain(super().pieces(), (room.piece for room in self.rooms), self.gear_on_sale)

    def open_hands(self) -> list[Cards]:
        if self[RESULT] != RESULT.start:  # Every hand is shown for the scoring.
            return [pile for each in self.seats for pile in (each.hand, each.quest)]
        return [each.hand for each in self.seats if self[each.revealed]]

    def leader(self, champion: Champion) -> Champion:
        return self[champion.party][0]

    def pass_within_party(self, champion: Champion, justification: Justification) -> bool:
        """Passes the turn to the Party's next member. Returns false if that is the leader again."""
        party = self[champion.party]
        following = party[(party.index(champion) + 1) % len(party)]
        self.set(TURN, following.index, justification, "")
        return following is not party[0]

    def holder(self, piece: Copy) -> Champion:
        """Returns the Champion who has the card in hand, or else the one whose turn it is."""
        active = self.champion
        if piece in self[active.hand]:
            return active
        return next((each for each in self.seats if piece in self[each.hand]), active)

    def scene_of(self, champion: Champion) -> Room | None:
        """Returns the room whose text applies. A battle keeps its room if the Champion leaves."""
        return self[champion.battlefield] or self[champion.room]

    def lair_of(self, monster: Copy) -> Room:
        """Returns the room where the Monster is battled. For a boarder, that is Home Port."""
        for room in self.rooms:
            if monster in self[room.monster]:
                return room
        return self.wilderness

    def surroundings(self, champion: Champion) -> list[Slot[Any]]:
        """Returns the slots that say which cards are in play for a Champion."""
        c = champion
        own = (c.hand, c.prestige, c.guild, c.quest, c.finished, c.gear, c.boarders)
        return [*own, c.room, c.battlefield, c.foe, KEYS_FOUND, *(r.monster for r in self.rooms)]

    @cached_until_changed(lambda t: [room.monster for room in t.rooms])
    def auras(self) -> Sequence[Copy]:
        """Returns the rooms, and the Monsters in them, whose traits hold for the whole Dungeon."""
        pieces = (piece for room in self.rooms for piece in (room.piece, *self[room.monster]))
        return [piece for piece in pieces if "in the dungeon" in piece.card.moments_used]

    def boards(self, champion: Champion) -> tuple[Copy, ...]:
        return self[champion.prestige] + self[champion.guild]

    def most_copies(self, card: Card) -> int:
        """Epic Mode deals a level 1 Hero to its stack, besides all the copies in the box."""
        is_recruit = isinstance(card, QuestCard) and card.type == "hero" and card.level == 1
        return card.copies + 1 if is_recruit and self.setup.options["epic"] else card.copies

    def elsewhere(self, actor: Seat, title: str) -> Refusal | None:
        champion = self.seats[actor.index]
        for pile, by in ((champion.voyages, VOYAGE_APART), (champion.boarders, BOARDER_APART)):
            if any(piece.title == title for piece in self[pile]):
                return Refusal(by, f"{title} lies in {champion}'s play area, and not in the hand.")
        return None

    def bearer(self, champion: Champion, piece: Copy) -> Copy | None:
        hero = self.mark(piece, BEARER)
        return hero if hero and hero in self[champion.hand] else None

    def borne_by(self, champion: Champion, hero: Copy) -> list[Copy]:
        return self.marked(self[champion.hand], BEARER, hero)

    def tally(self, champion: Champion, deed: str, times: int = 1) -> None:
        """Counts something that cards can ask about this turn, such as "cards drawn"."""
        self[champion.deeds] = tuple(sorted((*self[champion.deeds], *[deed] * times)))

    def under(self, champion: Champion, piece: Copy) -> list[Copy]:
        """Returns the cards under this one. A card that an edit tucked away is under any."""
        return [each for each in self[champion.tucked] if self.mark(each, UNDER) in (piece, None)]

    def already_revealed(self, champion: Champion) -> tuple[Copy, ...]:
        """Returns the cards that won't be revealed with the Champion's next hand."""
        return self[champion.stayed] if self.setup.options["static_cards"] == "stay" else ()

    def likeness(self, piece: Piece[Any]) -> Hashable:
        if piece.card.type in ("monster", "guardian"):
            return piece.id
        champion = self.holder(piece)
        loans, used, bonuses = self[champion.loans], self[champion.used], self[champion.bonuses]
        delayed = self[champion.delayed]
        details = (
            bool(loans) and any(loan.piece == piece for loan in loans),
            tuple([ability for each, ability in used if each == piece]) if used else (),
            tuple(self.borne_by(champion, piece)),
            bool(self[champion.stayed]) and piece in self.already_revealed(champion),
            tuple([(b.value, b.amount, b.detail) for b in bonuses if b.hero == piece]),
            tuple([e.when for e in delayed if piece in (e.piece, e.subject)]) if delayed else (),
        )
        return super().likeness(piece), details
