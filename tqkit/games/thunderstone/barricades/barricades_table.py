"""What Barricades Mode adds to the table: the Lair, the dice, and the Village's damage."""

from enum import StrEnum

from tqkit.engine.adventure import Setup
from tqkit.engine.rulebook.rules import rule
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.slots import Counter, Lay, Note, Pile, Slot
from tqkit.engine.state.things import Named, Seat
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.effect import LAIR_ABILITIES
from tqkit.games.thunderstone.components.quest_table import KEYS_FOUND, Cards, Location, QuestTable
from tqkit.games.thunderstone.components.selection import Selection
from tqkit.games.thunderstone.rules.village import LOCATIONS

KEYS = rule(
    "key.barricades",
    books.rotten_roots("Guardian Keys in Barricades Mode"),
    "In Barricades Mode the standard Keys are advised. A found Key may set off other cards, but "
    "its own text is ignored, and no final stage starts.",
)


class RoundPhase(StrEnum):
    THREAT = "threat"
    VILLAGE = "village"
    DUNGEON = "dungeon"


class Ability(Named):
    """One of the Lair's abilities, as a face of a Guardian Die."""

    def __init__(self, when: str, name: str) -> None:
        super().__init__(name or when, aliases=(when,))
        self.when = when


DieFace = Location | Ability

ROUND_PHASE: Slot[str] = Slot("round.phase", RoundPhase.THREAT)
LAIR: Cards = Pile("lair", Lay.STACK)  # The pile is empty once the Lair has flipped.
THREAT = Counter("threat")  # This is the Threat token's space, counted from 1.
DAMAGE = {location: Counter(f"{location.title}.damage") for location in LOCATIONS}
BARRICADE = {location: Counter(f"{location.title}.barricade") for location in LOCATIONS}


class BarricadesTable(QuestTable):
    refills_at_once = False

    def __init__(self, setup: Setup, selection: Selection, lair: str) -> None:
        super().__init__(setup, selection)
        self.lair = self.cards[lair]
        (self.barricade,) = self.make(self.cards["Barricade"])  # This card gives the price.
        self.abilities = [Ability(when, self.lair.heading(when)) for when in LAIR_ABILITIES]
        self.faces: list[DieFace] = [*LOCATIONS, *self.abilities]
        # These dice are waiting to take effect. A blank is put away at once.
        self.dice: dict[Seat, Slot[tuple[DieFace, ...]]] = {
            champion: Slot(f"{champion.name}.dice", ()) for champion in self.seats
        }
        self.lent: dict[Seat, Note[int]] = {each: Note("cards lent", 0) for each in self.seats}

    def face(self, number: int) -> DieFace | None:
        """Returns what a Guardian Die shows on that side, or None for a blank."""
        name = self.numbers.guardian_die.value[number - 1]
        return next((face for face in self.faces if name in (face.title, *face.aliases)), None)

    def elsewhere(self, actor: Seat, title: str) -> Refusal | None:
        if any(key.title == title for key in self[KEYS_FOUND]):
            return Refusal(KEYS, f"{title} is found, but its text is ignored.")
        return super().elsewhere(actor, title)
