"""The three Scenes: what each reveals, what happens between rounds, and how the Adventure ends."""

from tqkit.core.decisions import Refusal
from tqkit.core.names import counted
from tqkit.core.rules import rule
from tqkit.core.sources import ASSUMED
from tqkit.core.sums import Term
from tqkit.core.table import RESULT
from tqkit.dragonfire import encounters
from tqkit.dragonfire.books import sea_of_swords
from tqkit.dragonfire.sea import pirates, ship
from tqkit.dragonfire.table import LEVEL, PRIMARY, SCENE, SECONDARY, Cards, DragonfireTable

SCENES = 3

REVEAL_COUNT = rule(
    "sea.reveal-count",
    sea_of_swords("Encounters"),
    "A Scene reveals one encounter per character, and as many more as its own number.",
)
REVEAL_ORDER = rule(
    "sea.reveal-order",
    sea_of_swords("Encounters"),
    "The first encounters, as many as the Dragonfire level, come from the Secondary deck. "
    "The rest come from the Primary.",
)
FIRST_PHASE_SPARED = rule(
    "sea.first-phase-spared",
    sea_of_swords("Encounters and Pirate Ship Attack"),
    "Nothing attacks the Crew before a Scene's first Dragonfire phase.",
)
PIRATES_WAIT = rule(
    "sea.pirates-wait",
    ASSUMED,
    "The pirate ship follows the encounters' attack, so it holds its fire then too.",
)
SCENE_END = rule(
    "sea.scene-end",
    sea_of_swords("Sea of Swords Adventure"),
    "A Scene is over once no encounter faces a character.",
)
SHIP_COUNTS = rule(
    "sea.ship-counts", ASSUMED, "Encounters that face the ship keep a Scene going too."
)
LAST_SCENE = rule(
    "sea.last-scene",
    ASSUMED,
    "Scene 3 goes on, with no Short Rest, for as long as both ships are afloat.",
)
VICTORY = rule(
    "sea.victory",
    sea_of_swords("Completing the Adventure"),
    "The party wins by sinking the pirate ship and finishing Scene 3.",
)
XP = rule(
    "sea.xp",
    sea_of_swords("Awarding XP & Magic Items"),
    "Each player earns 1 XP for each Scene started, and 2 more for completing the Adventure.",
)
TAKING_ON_WATER = rule(
    "sea.taking-on-water",
    sea_of_swords("Optional Scenarios"),
    "In We're Taking on Water!, the ship starts with Crew 10 and Keel 10. "
    "Completing the Adventure gives 2 more XP.",
)


class SeaTable(DragonfireTable):
    @property
    def full_strength(self) -> int:
        """Of both the Crew and the Keel."""
        return 10 if self.setup.options["taking_on_water"] else 15

    def encounter_piles(self) -> list[Cards]:
        return [*(section.encounters for section in ship.SECTIONS), *super().encounter_piles()]

    def cannot_play_cards(self) -> Refusal | None:
        return pirates.cannot_play_cards(self)

    def forget_turn(self) -> None:
        self.forget(pirates.FIRED, ship.MOVED)

    async def reveal_scene(self) -> None:
        number = len(self.seats) + self[SCENE]
        secondary = min(number, max(0, self[LEVEL]))
        self.log(REVEAL_COUNT, f"The Scene has {counted(number, 'encounter')}")
        split = f"{secondary} from the Secondary deck, and {number - secondary} from the Primary"
        self.log(REVEAL_ORDER, f"At Dragonfire level {self[LEVEL]}, that is {split}")
        for deck in [SECONDARY] * secondary + [PRIMARY] * (number - secondary):
            if piece := await encounters.top_of(self, deck):
                section = ship.section_for(piece)
                ground = ship.FACE_SHIP.on(piece.card.sources["color"], ship.COLORS_SOURCE)
                text = f"{piece} faces the ship at {section}"
                encounters.enter(self, piece, deck, section.encounters, ground, text)
        self.log(FIRST_PHASE_SPARED, "The Crew is spared before this first Dragonfire phase")
        if self[pirates.KEEL]:
            self.log(PIRATES_WAIT, "The pirate ship holds its fire too")

    async def before_dragonfire_phase(self) -> None:
        ship.attack_crew(self)
        pirates.attack_keel(self)

    def close_scene(self) -> bool:
        if any(self[character.encounters] for character in self.seats):
            return False
        if ship.facing_ship(self):
            self.log(SHIP_COUNTS, "The Scene goes on, for encounters still face the ship")
            return False
        if self[SCENE] < SCENES:
            self.log(SCENE_END, f"No encounter is left: Scene {self[SCENE]} ends")
            return True
        if not self[pirates.KEEL]:
            self.finish("won", VICTORY, "The pirates are sunk and the decks are clear: a victory")
        self.log(LAST_SCENE, "No encounter is left, but the pirate ship is still afloat")
        return False

    def during_short_rest(self) -> None:
        pirates.repair(self)


def xp(t: SeaTable) -> list[Term]:
    terms = [Term(t[SCENE], f"{counted(t[SCENE], 'Scene')} started", XP)]
    if t[RESULT] == "won":
        terms.append(Term(2, "the Adventure completed", XP))
        if t.setup.options["more_boarders"]:
            terms.append(Term(1, "More Boarders", pirates.MORE_BOARDERS))
        if t.setup.options["taking_on_water"]:
            terms.append(Term(2, "We're Taking on Water!", TAKING_ON_WATER))
    return terms
