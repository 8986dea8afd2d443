"""Sea of Swords as a whole: its set-up, its steps and its facts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from tqkit.core.adventure import Adventure, Option, System
from tqkit.core.cards import Catalog
from tqkit.core.decisions import Decision, Refusal, Verb, done
from tqkit.core.facts import Computed, Fact, Listing, OneOf, Tracked, same
from tqkit.core.rules import Ground, rule
from tqkit.core.table import PHASE, ROUND
from tqkit.dragonfire import facts, market, setup, turn, words
from tqkit.dragonfire.books import sea_of_swords
from tqkit.dragonfire.card import DragonfireCard
from tqkit.dragonfire.sea import pirates, scenes, ship
from tqkit.dragonfire.sea.scenes import SeaTable
from tqkit.dragonfire.table import (
    DRAGONFIRE_DECK,
    MARKET_DECK,
    PRIMARY,
    SCENE,
    SECONDARY,
    Character,
    Phase,
)

__all__ = ["SEA_OF_SWORDS", "words"]

ENCOUNTER_DECKS = rule(
    "sea.encounter-decks",
    sea_of_swords("Adventure Set Up"),
    "Coastal 1 is the Primary deck and Coastal 2 the Secondary, without their Locations.",
)
VETERANS = rule(
    "sea.veterans",
    sea_of_swords("Adventure Set Up"),
    "One Veteran of the Sea for each player is shuffled into the Market Deck's top half.",
)
NEW_DRAGONFIRE = rule(
    "sea.dragonfire-deck",
    sea_of_swords("Dragonfire Cards"),
    "The five new Dragonfire cards are shuffled into the top twelve of that deck.",
)


async def set_up(t: SeaTable) -> None:
    setup.set_counters(t)
    by = scenes.TAKING_ON_WATER if t.setup.options["taking_on_water"] else ship.SETUP
    t.set(ship.CREW, t.full_strength, by, f"The Crew starts at {t.full_strength}")
    t.set(ship.KEEL, t.full_strength, by, f"The ship's Keel starts at {t.full_strength}")
    text = f"The pirate ship's Keel starts at {pirates.FULL_KEEL}"
    t.set(pirates.KEEL, pirates.FULL_KEEL, ship.SETUP, text)
    if t.setup.bare:
        t.set(SCENE, 1, turn.ROUNDS, "Scene 1 begins")
        t.set(ROUND, 1, turn.ROUNDS, "Round 1 begins")
        turn.start(t)
    else:
        _build_decks(t)
        await market.refill(t, market.SLOTS)
        await setup.deal_hands(t)
        t[PHASE] = Phase.SET_UP


def _build_decks(t: SeaTable) -> None:
    for deck, group, name in (
        (PRIMARY, "Coastal 1", "Primary"),
        (SECONDARY, "Coastal 2", "Secondary"),
    ):
        setup.stack(t, deck.cards, group, ENCOUNTER_DECKS)
        t.shuffle(deck.cards, ENCOUNTER_DECKS, f"{group} is shuffled as the {name} deck")

    wares, players = MARKET_DECK.cards, len(t.seats)
    setup.stack(t, wares, "Market", VETERANS)
    t.shuffle(wares, VETERANS, "")
    half = len(t[wares]) // 2
    t.move(t.make(t.cards["Veteran of the Sea"], players), None, wares, VETERANS, "")
    text = f"{players} Veterans of the Sea go into the Market Deck's top half"
    t.shuffle(wares, VETERANS, text, depth=half + players)

    fire = DRAGONFIRE_DECK.cards
    setup.stack(t, fire, "Dragonfire", NEW_DRAGONFIRE)
    t.shuffle(fire, NEW_DRAGONFIRE, "")
    old = len(t[fire])
    setup.stack(t, fire, "Sea of Swords Dragonfire", NEW_DRAGONFIRE)
    new = len(t[fire]) - old
    t.shuffle(fire, NEW_DRAGONFIRE, f"{new} new Dragonfire cards go into the top twelve", 12 + new)


def _adding(verb: Verb, phase: Phase, prompt: str) -> Decision:
    step = turn.STEPS[phase]
    return replace(step, prompt=prompt, verbs=(verb, *step.verbs))


STEPS = turn.STEPS | {
    Phase.START: _adding(ship.MOVE, Phase.START, "move to another section"),
    Phase.PLAY: _adding(pirates.FIRE, Phase.PLAY, "play cards or fire the ballista"),
    Phase.SET_UP: Decision(
        ship.SETUP,
        "place each character at Port or Starboard",
        (ship.START_AT, done(ship.SETUP, turn.begin_scene, "Begin Scene 1")),
    ),
}


def _table_facts(_t: SeaTable) -> Iterator[Fact]:
    yield from facts.table_facts(scenes.SCENES)
    yield Tracked(ship.CREW, 1, 99)
    yield Tracked(ship.KEEL, 1, 99)
    yield Tracked(pirates.KEEL, 0, pirates.FULL_KEEL)
    yield Computed("pirate.attack", pirates.broadside, "Set pirate.keel instead.")
    by_section = "Set a section's, such as port.encounters, instead."
    yield Computed("ship.threat", ship.threat_to_crew, by_section)
    yield Listing("ship.encounters", lambda t: [*map(str, ship.facing_ship(t))], instead=by_section)
    for section in ship.SECTIONS:
        yield facts.encounter_pile(section.encounters)


def _seat_facts(_t: SeaTable, character: Character) -> Iterator[Fact]:
    sections = {section.title: section for section in ship.SECTIONS}
    station = ship.station(character)

    def put(t: SeaTable, name: str, ground: Ground, text: str) -> None:
        t.set(station, sections[name], ground, text)

    yield from facts.seat_facts(character)
    yield OneOf(f"{character}.section", lambda t: t[station].title, same(sections), put)
    yield Computed(f"{character}.xp", scenes.xp, "It follows from the Scene and the result.")


@dataclass(frozen=True, repr=False)
class SeaOfSwords(Adventure):
    def titles(self, cards: Catalog[Any]) -> Iterable[str]:
        return (card.title for card in cards.values() if card.type != "character")


SEA_OF_SWORDS = SeaOfSwords(
    name="sea-of-swords",
    title="Sea of Swords",
    about="Three Scenes aboard the Sword Mistress, with a pirate ship alongside.",
    system=System(
        title="Dragonfire",
        package="tqkit.dragonfire",
        card=DragonfireCard,
        seat_players=setup.seat_players,
        default_players=("Ada", "Ben", "Cy", "Di"),
        table=SeaTable,
        set_up=set_up,
        start_turn=turn.start,
        steps=STEPS,
        question_verbs={
            "choose": None,
            "discard": None,
            "face": Refusal(ship.ENTERING, "An encounter is faced only on entering its section."),
        },
        facts=_table_facts,
        seat_facts=_seat_facts,
        card_facts=facts.card_facts,
        card_details=facts.CARD_DETAILS,
    ),
    options=(
        Option("more_boarders", (False, True), "Two missed shots Summon an encounter."),
        Option("taking_on_water", (False, True), "The ship starts with Crew 10 and Keel 10."),
    ),
)
