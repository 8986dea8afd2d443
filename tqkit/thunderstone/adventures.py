"""The Adventures, and the rules that they are played by."""

from functools import partial

from tqkit.core.adventure import Option, Players, System
from tqkit.core.cards import Catalog
from tqkit.core.errors import BadValue
from tqkit.core.sources import STAND_IN
from tqkit.thunderstone import books, facts, setup, turn, words
from tqkit.thunderstone.card import QuestCard
from tqkit.thunderstone.setup import Quest

__all__ = ["ADVENTURES", "THUNDERSTONE_QUEST", "words"]


def _seat_players(players: Players, _cards: Catalog[QuestCard]) -> Players:
    if not 2 <= len(players) <= 4:
        raise BadValue(f"Thunderstone Quest seats 2 to 4 Champions, not {len(players)}.")
    if any(players.values()):
        raise BadValue("Champions have no characters: give the players as a list of names.")
    return players


THUNDERSTONE_QUEST = System(
    title="Thunderstone Quest",
    package="tqkit.thunderstone",
    card=QuestCard,
    seat_players=_seat_players,
    default_players=("Ada", "Ben"),
    table=setup.empty_table,
    set_up=setup.set_up,
    start_turn=turn.start,
    steps=turn.STEPS,
    question_verbs=dict.fromkeys(("choose", "discard", "destroy")),
    facts=facts.table_facts,
    seat_facts=facts.seat_facts,
    card_facts=facts.card_facts,
    card_details=facts.CARD_DETAILS,
)


def _options(*key_sets: str) -> tuple[Option, ...]:
    return (
        Option("keys", key_sets, "Which set of Guardian Keys is hidden in the Monster decks."),
        Option("mode", ("competitive",), "Each Champion plays for the most VP."),
    )


_raging_seas = partial(
    Quest,
    system=THUNDERSTONE_QUEST,
    options=_options("standard", "seeds"),
    source=books.raging_seas("Questbook"),
    rooms=(
        "Home Port",
        *("Klubba Island", "Pirate's Cove"),
        *("Shipwreck Island", "Castaway Island"),
        *("The Great Reef", "Ghost Ship"),
    ),
    guardian="Captain Susan Ferring",
    wilderness_monster="Giant Rat",
    lamp="Sextant",
)

ADVENTURES = (
    _raging_seas(
        name="gettin-under-way",
        title="Gettin' Under Way",
        about="The first Adventure of Raging Seas.",
        heroes=(
            *("Adaltrude Stickyfingers", "Gurgelion"),
            *("Steele Gargkson", 'Taegen "The Fox" Glynfir'),
        ),
        market=(
            *("Ship in a Bottle", "Spyglass", "Stowaway"),
            *("Cutlass", "Shortbow"),
            *("Fireball", "The Black Spot", "Whirlpool"),
        ),
        monsters=("House of Klubba", "Murderous Mermaids", "Ghost Ship"),
    ),
    _raging_seas(
        name="barnacle-crushers",
        title="Barnacle Crushers",
        about="The second Adventure of Raging Seas.",
        heroes=("Gurgelion", "Josephine Morgan", "Nimiane", 'Taegen "The Fox" Glynfir'),
        market=(
            *("Bottle of Rum", "Hidden Stash"),
            *("Cutlass", "Mast Mangler", "Trident"),
            *("Fireball", "The Black Spot", "Whirlpool"),
        ),
        monsters=("House of Klubba", "Queen's Crew", "Sea Creatures"),
    ),
    _raging_seas(
        name="the-winds-are-shiftin",
        title="The Winds Are Shiftin'",
        about="The third Adventure of Raging Seas.",
        heroes=("Adaltrude Stickyfingers", "Josephine Morgan", "Nimiane", "Steele Gargkson"),
        market=(
            *("Bottle of Rum", "Spyglass", "Stowaway"),
            *("\u00c9p\u00e9e", "Trident"),
            *("Magic Missile", "Swab the Deck", "Whirlpool"),
        ),
        monsters=("Brigands", "Queen's Crew", "Ghost Ship"),
    ),
    Quest(
        name="rotten-roots",
        title="Rotten Roots",
        about="Rotten Roots prints no selection of cards, so this one is ours.",
        system=THUNDERSTONE_QUEST,
        options=_options("seeds", "standard"),
        source=STAND_IN,
        heroes=("Amber Leafspark", "Bernhard the Prepared", "Phelorna", "The Highwind Three"),
        market=(
            *("Barkskin Armor", "Magic Flute", "Petal Pal"),
            *("Leaf Blade", "Needle Bow", "Treant Root"),
            *("Shape Change", "Spike Growth"),
        ),
        monsters=("Army Ants", "Tree Spirits", "Mushroom Herd"),
        rooms=(
            "Wilderness",
            *("Nest", "Fairy Village"),
            *("Gnarled Glade", "Druid Hovel"),
            *("Spore Field", "Root Pools"),
        ),
        guardian="Filleath, the Toxic",
        wilderness_monster="Grub",
        lamp="Lantern",
    ),
)
