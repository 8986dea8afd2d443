"""A character enters or leaves a Location as a turn starts, and plays cards only where it is."""

from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Named
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components.context import Context, remind, trigger
from tqkit.games.dragonfire.components.dragonfire_table import (
    ACTIVE_DRAGONFIRE,
    ESCORTS,
    LOCATIONS,
    LURKING,
    WAITS_AT,
    Character,
    Copy,
    DragonfireTable,
    Phase,
)
from tqkit.games.dragonfire.rules import encounters, hand

MOVING = rule(
    "location.move",
    ASSUMED,
    "A turn may start by entering or leaving a Location. Whoever enters faces the encounters "
    "that wait there, and those already faced come along.",
)
REACH = rule(
    "location.reach", ASSUMED, "A card reaches only the encounters at its player's Location."
)
TRAP = rule(
    "dragonfire.trap",
    books.sea_of_swords("Rules Overview"),
    "It takes a successful Skill Check to leave a Trap Location.",
)

OUTSIDE = Named("outside")


def of_character(t: DragonfireTable, character: Character) -> Copy | None:
    location = t[character.location]
    return location if location in t[LOCATIONS] else None


def of_encounter(t: DragonfireTable, encounter: Copy) -> Copy | None:
    for character in t.seats:
        if encounter in t[character.encounters]:
            return of_character(t, character)
    if encounter not in t[LURKING]:
        return None
    location = t.mark(t.mark(encounter, ESCORTS) or encounter, WAITS_AT)
    return location if location in t[LOCATIONS] else t.top(LOCATIONS)


def waiting_at(t: DragonfireTable, location: Copy | None) -> list[Copy]:
    return [piece for piece in t[LURKING] if of_encounter(t, piece) == location]


def out_of_reach(t: DragonfireTable, character: Character, encounter: Copy) -> Refusal | None:
    if not t[LOCATIONS]:
        return None
    here, there = of_character(t, character), of_encounter(t, encounter)
    if here == there:
        return None
    return Refusal(REACH, f"{encounter} is {_at(there)}, and {character} is {_at(here)}.")


def _at(location: Copy | None) -> str:
    return f"at {location}" if location else "outside"


def cannot_move(t: DragonfireTable, character: Character, to: Copy | Named) -> Refusal | None:
    here = of_character(t, character)
    if to == (here or OUTSIDE):
        return Refusal(MOVING, f"{character} is already {_at(here)}.")
    return None


async def move(t: DragonfireTable, character: Character, to: Copy | Named) -> None:
    t[PHASE] = Phase.PLAY
    here, there = of_character(t, character), None if isinstance(to, Named) else to
    if here and here.card.has("Trap"):
        t.log(TRAP, f"{here} is a Trap, so {character} has to pass a Skill Check")
        if not await hand.skill_check(t, character):
            t.log(TRAP, f"{character} stays trapped")
            t.log(MOVING, "The attempt was this turn's move")
            await stay(t, character)
            return
    t.set(character.location, there, MOVING, f"{character} is now {_at(there)}")
    for encounter in encounters.leaders(t, waiting_at(t, there)):
        if t[character.hp]:
            await encounters.face(t, character, encounter, MOVING)
    await _start_of_turn(t, character)


async def stay(t: DragonfireTable, character: Character) -> None:
    t[PHASE] = Phase.PLAY
    await _start_of_turn(t, character)


async def _start_of_turn(t: DragonfireTable, character: Character) -> None:
    location = of_character(t, character)
    for piece in t[ACTIVE_DRAGONFIRE] + t[character.features] + ((location,) if location else ()):
        remind(Context(t, character, piece))
    if location:
        await trigger(Context(t, character, location), "start")


MOVE = Verb(
    "move {}",
    MOVING,
    move,
    (Place(lambda t, _character: (*t[LOCATIONS], OUTSIDE), "a Location in play"),),
    cannot_move,
    wrong_phase=Refusal(MOVING, "The moment to move was the start of the turn."),
    hint=lambda _t, _character, to: "Leave the Location" if to is OUTSIDE else f"Enter {to}",
    invitation="move",
)
