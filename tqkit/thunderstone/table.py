"""The pieces of a Thunderstone Quest table: Champions, rooms, stacks and decks."""

from collections.abc import Hashable, Sequence
from enum import StrEnum
from typing import Any

from tqkit.core.adventure import Setup
from tqkit.core.cards import Catalog
from tqkit.core.slots import Counter, Lay, Mark, Note, Pile, Slot
from tqkit.core.table import TURN, Table
from tqkit.core.things import Named, Piece, Seat
from tqkit.thunderstone.card import QuestCard
from tqkit.thunderstone.effect import Bonus
from tqkit.thunderstone.numbers import Numbers

Copy = Piece[QuestCard]
Cards = Pile[QuestCard]


class Phase(StrEnum):
    START = "start"
    VILLAGE = "village"
    BUY = "buy"
    LEVEL_UP = "level up"
    PREPARE = "prepare"
    VOYAGE = "voyage"
    RESOLVE = "resolve"
    MOVE = "move"
    BATTLE = "battle"
    SPOILS = "spoils"
    END = "end"


STAGE = Slot("stage", "normal")
LAST_TURNS = Note("turns taken in the final stage", 0)
WINNERS: Slot[tuple[str, ...]] = Slot("winners", ())

GUARDIAN: Cards = Pile("guardian", Lay.STACK)  # the hidden side of the Wilderness Monster
KEYS_FOUND: Cards = Pile("keys.found", Lay.SPREAD)
MONSTER_DECKS: dict[int, Cards] = {n: Pile(f"monsters.{n}", Lay.DECK) for n in (1, 2, 3)}
HERO_STACKS: list[Cards] = [Pile(f"heroes.{n}", Lay.STACK) for n in range(1, 5)]
MARKET_STACKS: list[Cards] = [Pile(f"market.{n}", Lay.STACK) for n in range(1, 9)]
TREASURES: Cards = Pile("treasures", Lay.DECK)
DESTROYED: Cards = Pile("destroyed", Lay.STACK)
VOYAGE_DECK: Cards = Pile("voyages.deck", Lay.DECK)
VOYAGE_DISCARD: Cards = Pile("voyages.discard", Lay.STACK)

# The Hero who wields a Weapon, or has an Item's Skill.
BEARER: Mark[Copy | None] = Mark("bearer", None)
OUTCOME = Mark("a Voyage's outcome", "")

GEAR = ("Lantern Token", "Iron Rations", "Potion")
FESTERING_WOUND = "Festering Wound"


class Room(Named):
    def __init__(self, piece: Copy, level: int, column: int) -> None:
        super().__init__(piece.title, aliases=() if level else ("wilderness",))
        self.piece = piece
        self.card = piece.card
        self.level = level
        self.column = column
        self.monster: Cards = Pile(f"{piece.title if level else 'wilderness'}.monster", Lay.STACK)

    def touches(self, other: "Room") -> bool:
        if not (self.level and other.level):
            return self.level + other.level == 1
        return abs(self.level - other.level) + abs(self.column - other.column) == 1


class Location(Named):
    """A place in the Village."""


class Champion(Seat):
    def __init__(self, name: str, index: int) -> None:
        super().__init__(name, index)
        self.hand: Cards = Pile("hand", Lay.HAND, self)
        self.deck: Cards = Pile("deck", Lay.DECK, self)
        self.discard: Cards = Pile("discard", Lay.STACK, self)
        self.aside: Cards = Pile("aside", Lay.SPREAD, self)
        self.gear: Cards = Pile("gear", Lay.SPREAD, self)
        self.voyages: Cards = Pile("voyages", Lay.SPREAD, self)
        self.boarders: Cards = Pile("boarders", Lay.SPREAD, self)
        self.xp = Counter(f"{name}.xp")
        self.wounds = Counter(f"{name}.wounds")
        self.room: Slot[Room | None] = Slot(f"{name}.room", None)  # none in the Village
        self.spent: Note[tuple[str, ...]] = Note("cards used once per game", ())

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
        self.battlefield: Note[Room | None] = Note("the room of the battle", None)
        self.foe: Note[Copy | None] = Note("foe", None)
        self.this_turn: tuple[Note[Any], ...] = (
            *(self.revealed, self.location, self.bonuses, self.used, self.purchases),
            *(self.heals, self.level_ups, self.sailed, self.moves, self.light_used),
            *(self.foe, self.battlefield),
        )


class QuestTable(Table):
    seats: Sequence[Champion]

    def __init__(self, setup: Setup, rooms: Sequence[str]) -> None:
        super().__init__([Champion(name, n) for n, name in enumerate(setup.players)], setup.seed)
        self.setup = setup
        cards: Catalog[QuestCard] = setup.cards
        self.cards = cards
        self.numbers = Numbers()
        self.rooms = [
            Room(self.make(cards[title])[0], (index + 1) // 2, (index + 1) % 2 if index else 0)
            for index, title in enumerate(rooms)
        ]
        self.wilderness = self.rooms[0]
        self.at_sea = self.wilderness.title == "Home Port"
        # Tokens never run out: these are the ones on show.
        self.gear_on_sale = [self.make(cards[title])[0] for title in GEAR]

    @property
    def champion(self) -> Champion:
        """Whose turn it is."""
        return self.seats[self[TURN]]

    def scene_of(self, champion: Champion) -> Room | None:
        """The room whose text applies: a battle keeps its room even if the Champion leaves."""
        return self[champion.battlefield] or self[champion.room]

    def bearer(self, champion: Champion, piece: Copy) -> Copy | None:
        hero = self.mark(piece, BEARER)
        return hero if hero and hero in self[champion.hand] else None

    def borne_by(self, champion: Champion, hero: Copy) -> list[Copy]:
        return [piece for piece in self[champion.hand] if self.mark(piece, BEARER) == hero]

    def likeness(self, piece: Piece[Any]) -> Hashable:
        champion = self.champion
        if piece.card.type in ("monster", "guardian"):
            return piece.id
        return (
            super().likeness(piece),
            tuple(ability for used, ability in self[champion.used] if used.id == piece.id),
            tuple(other.id for other in self.borne_by(champion, piece)),
            tuple(bonus.amount for bonus in self[champion.bonuses] if bonus.hero == piece),
        )
