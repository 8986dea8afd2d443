"""Skirmish: one Scene of our own on the base rules alone, with Locations."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tqkit.engine.adventure import Option
from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.errors import BadValue
from tqkit.engine.names import listed
from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED, STAND_IN
from tqkit.engine.rulebook.sums import Term
from tqkit.engine.state.facts import Fact, OneCard, PileFact
from tqkit.engine.state.table import RESULT, ROUND
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.tracks import Color
from tqkit.games.dragonfire.rules import (
    encounters,
    facts,
    health,
    locations,
    market,
    rewards,
    setup,
    turn,
)
from tqkit.games.dragonfire.system import DRAGONFIRE

SCENE = rule(
    "skirmish.scene",
    STAND_IN,
    "A Skirmish is one Scene, with an encounter for each character and one more. "
    "Clearing it wins, and earns 1 XP.",
)
FACING = rule(
    "encounter.facing",
    ASSUMED,
    "A revealed encounter faces a character who holds its colour's marker: whichever faces fewest.",
)
SECOND_MARKERS = rule(
    "character.second-marker",
    ASSUMED,
    "Colours that no character has are handed out as second markers. They draw encounters, "
    "but don't count in Skill Checks.",
)
REVEALED_LOCATION = rule(
    "location.reveal",
    ASSUMED,
    "A revealed Location isn't one of the Scene's encounters. The next of those waits inside it.",
)
OTHER_ADVENTURES = rule(
    "dragonfire.other-adventures",
    books.sea_of_swords("Dragonfire Cards"),
    "In other Adventures, the pack's unrestricted Dragonfire cards may join the full deck.",
)
MILESTONE = rule(
    "dragonfire.milestone",
    books.sea_of_swords("Milestones"),
    "Whoever has completed Sea of Swords brings Corrupted Treasure to every Dragonfire Deck.",
)

_COLORS: tuple[Color, ...] = ("black", "green", "blue", "red")


def second_markers(t: DragonfireTable) -> dict[Color, Character]:
    missing = [color for color in _COLORS if all(each.card.color != color for each in t.seats)]
    return {color: t.seats[n % len(t.seats)] for n, color in enumerate(missing)}


class SkirmishTable(DragonfireTable):
    def encounter_piles(self) -> list[slots.Cards]:
        return [*super().encounter_piles(), slots.LURKING]

    async def reveal_scene(self) -> None:
        self.log(SCENE, f"The Scene has {len(self.seats) + 1} encounters")
        for deck in encounters.decks_for(self, len(self.seats) + 1):
            location = None
            while (piece := await encounters.top_of(self, deck)) and piece.card.type == "location":
                text = f"{piece} is revealed"
                self.move([piece], deck.cards, slots.LOCATIONS, REVEALED_LOCATION, text)
                location = piece
            if piece:
                await self._place(piece, deck, location)

    async def _place(self, piece: Copy, deck: slots.Deck, location: Copy | None) -> None:
        if location:
            text = f"{piece} waits at {location}"
            await encounters.enter(self, piece, deck, slots.LURKING, REVEALED_LOCATION, text)
            self.note(piece, slots.WAITS_AT, location)
            return
        color, able = piece.card.color, health.conscious(self)
        holders = [e for e in able if color == e.card.color or e is second_markers(self).get(color)]
        character = min(holders or able, key=lambda each: len(self[each.encounters]))
        text = f"{piece} faces {character}"
        await encounters.enter(self, piece, deck, character.encounters, FACING, text)
        await encounters.face(self, character, piece, FACING)

    async def close_scene(self) -> bool:
        if not self.encounters():
            await rewards.award_items(self)
            self.finish("won", SCENE, "No encounter is left: a victory")
        return False

    def xp(self) -> list[Term]:
        won = self[RESULT] == "won"
        return [Term(int(won), f"the Skirmish {'won' if won else 'not won'}", SCENE)]


async def set_up(t: SkirmishTable) -> None:
    setup.seat_party(t)
    for color, character in second_markers(t).items():
        t.log(SECOND_MARKERS, f"{character} takes the {color} marker too")
    if t.setup.bare:
        t.set(slots.SCENE, 1, turn.ROUNDS, "Scene 1 begins")
        t.set(ROUND, 1, turn.ROUNDS, "Round 1 begins")
        turn.start(t)
        return
    for deck, name in ((slots.PRIMARY, "Coastal 1"), (slots.SECONDARY, "Coastal 2")):
        setup.stack(t, deck.cards, setup.group(t, name), SCENE)
        t.shuffle(deck.cards, SCENE, "")
    setup.allowed(t, [t.cards["Veteran of the Sea"]])
    setup.stock_market(t, market.REFILL)
    _stock_dragonfire(t)
    setup.stock_magic_items(t)
    await market.refill(t, market.SLOTS)
    await setup.deal_hands(t)
    await turn.begin_scene(t)


def _stock_dragonfire(t: SkirmishTable) -> None:
    extra = []
    if t.setup.options["pack_cards"]:
        extra = setup.group(t, "Sea of Swords Dragonfire")
        t.log(OTHER_ADVENTURES, f"{listed(extra)} join the Dragonfire deck")
    if veteran := next((e for e in t.seats if "sea-of-swords" in e.sheet.completed), None):
        treasure = t.cards["Corrupted Treasure"]
        extra += [] if treasure in extra else [treasure]
        t.log(MILESTONE, f"{veteran} has completed Sea of Swords, and brings {treasure}")
    deck = slots.DRAGONFIRE_DECK.cards
    setup.stack(t, deck, [*setup.group(t, "Dragonfire"), *extra], SCENE)
    t.shuffle(deck, SCENE, "")


class Whereabouts(OneCard):
    """The fact that names a character's Location, which must be one of those in play."""

    def __init__(self, character: Character) -> None:
        super().__init__(slots.LOCATIONS, ("location",), f"{character}.location")
        self.character = character

    def read(self, t: Any) -> str | None:
        location = locations.of_character(t, self.character)
        return location.title if location else None

    def write(self, t: Any, value: str | None, _cards: Catalog[Card], by: Justification) -> None:
        location = next((piece for piece in t[slots.LOCATIONS] if piece.title == value), None)
        if value and not location:
            raise BadValue(f"{value} isn't in play. Set `locations` first.")
        text = f"{self.name} is set to {value or 'none'}"
        t.set(self.character.location, location, by, text)


def _table_facts(_t: SkirmishTable) -> Iterator[Fact]:
    yield from facts.table_facts(scenes=1)
    yield PileFact(slots.LOCATIONS, ("location",))
    yield facts.encounter_pile(slots.LURKING)


def _seat_facts(_t: SkirmishTable, character: Character) -> Iterator[Fact]:
    yield from facts.seat_facts(character)
    yield Whereabouts(character)


SKIRMISH = setup.DragonfireAdventure(
    name="skirmish",
    title="Skirmish",
    about="One Scene of our own, on Dragonfire's base rules alone.",
    system=replace(
        DRAGONFIRE, table=SkirmishTable, set_up=set_up, facts=_table_facts, seat_facts=_seat_facts
    ),
    options=(
        Option("pack_cards", (False, True), "Add Sea of Swords' unrestricted Dragonfire cards."),
        *setup.OPTIONS,
    ),
)
