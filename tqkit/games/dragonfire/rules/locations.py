"""A character enters or leaves a Location as a turn starts, and plays cards only where it is."""

from collections.abc import Sequence

from tqkit.engine.editions import old_reading
from tqkit.engine.rulebook.rules import Justification, rule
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
from tqkit.games.dragonfire.rules import encounters, features, hand, health, standing, triggers

MOVING = rule(
    "location.move", books.DEVELOPER_ARTICLE, "A turn may start by entering or leaving a Location."
)
COMPANY = rule(
    "location.company",
    ASSUMED,
    "Whoever enters a Location faces the encounters that wait there. Those already faced go in "
    "and out with their character.",
)
ONE_TRY = rule("location.one-try", ASSUMED, "A failed attempt to leave a Trap is that turn's move.")
REACH = rule(
    "location.reach",
    books.PUBLISHER_ON_LOCATIONS,
    "A Location cuts those inside it off from the cards of the rest of the party.",
)
FROM_INSIDE = rule(
    "location.track",
    ASSUMED,
    "A Location has a track and gold like any encounter, and only those inside can damage it. "
    "When it is defeated they are outside again, and whatever waited there faces the victor.",
)
MUST_FALL = rule(
    "location.defeat", books.REVIEW, "A Location has to be defeated, like any other encounter."
)
ONLY_A_PLACE = old_reading(
    "location-only-a-place",
    encounters.REVEALED_LOCATION,
    "A Location is no encounter, and can't be attacked. The next encounter waits inside it.",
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
    if encounter.card.type == "location":
        return encounter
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
    if encounter.card.type == "location" and not encounter.card.track:
        lack = f"{encounter} has no track. Give its card one, such as track: [2, blue]."
        return Refusal(FROM_INSIDE, lack)
    if here == there or standing.modifiers(t, "allow reach", character):
        return None
    if encounter is there:
        return Refusal(FROM_INSIDE, f"{character} has to be inside {encounter} to damage it.")
    return Refusal(REACH, f"{encounter} is {_at(there)}, and {character} is {_at(here)}.")


def targets(t: DragonfireTable) -> Sequence[Copy]:
    """Returns the encounters, and any Location with no track, so that a refusal can name that."""
    if not t[LOCATIONS] or t.plays_by(ONLY_A_PLACE):
        return t.encounters()
    return [*t.encounters(), *(each for each in t[LOCATIONS] if not each.card.track)]


async def defeat(t: DragonfireTable, location: Copy, name: str, victor: Character) -> None:
    waiting = encounters.leaders(t, waiting_at(t, location))
    await encounters.defeat(t, location, name, victor)
    await empty(t, location, name, waiting)


async def empty(t: DragonfireTable, location: Copy, name: str, waiting: list[Copy]) -> None:
    """Turns out the characters and the waiting encounters of a Location that has left play."""
    for character in t.seats:
        if t[character.location] == location:
            t.set(character.location, None, FROM_INSIDE, f"{character} is outside again")
    for encounter in (each for each in waiting if each in t[LURKING]):
        faced = health.conscious(t, t.character.index)[0]
        await encounters.face(t, faced, encounter, FROM_INSIDE, f"now that {name} has fallen")


def _at(location: Copy | None) -> str:
    return f"at {location}" if location else "outside"


def cannot_move(t: DragonfireTable, character: Character, to: Copy | Named) -> Refusal | None:
    here = of_character(t, character)
    if to == (here or OUTSIDE):
        return Refusal(MOVING, f"{character} is already {_at(here)}.")
    return standing.forbidden(t, character, "moving")


async def move(t: DragonfireTable, character: Character, to: Copy | Named) -> None:
    t[PHASE] = Phase.PLAY
    here, there = of_character(t, character), None if isinstance(to, Named) else to
    if here and here.card.has("Trap"):
        t.log(TRAP, f"{here} is a Trap, so {character} has to pass a Skill Check")
        if not await hand.skill_check(t, character):
            t.log(TRAP, f"{character} stays trapped")
            t.log(ONE_TRY, "The attempt was this turn's move")
            t.log(MOVING, f"{character} starts the turn at {here}")
            await stay(t, character)
            return
    await arrive(t, character, there, MOVING)
    await start_of_turn(t, character)


async def arrive(
    t: DragonfireTable, character: Character, there: Copy | None, by: Justification
) -> None:
    t.set(character.location, there, by, f"{character} is now {_at(there)}")
    if faced := t[character.encounters]:
        t.log(COMPANY, f"{character} still faces {t.names_of(faced)}")
    for encounter in encounters.leaders(t, waiting_at(t, there)):
        if t[character.hp] and encounter in t[LURKING]:
            await encounters.face(
                t, character, encounter, COMPANY, f"who is now {_at(there)} with it"
            )


async def stay(t: DragonfireTable, character: Character) -> None:
    t[PHASE] = Phase.PLAY
    await start_of_turn(t, character)


async def start_of_turn(t: DragonfireTable, character: Character) -> None:
    location, faced = of_character(t, character), t[character.encounters]
    for piece in t[ACTIVE_DRAGONFIRE] + features.lasting_cards(t, character) + faced:
        remind(Context(t, character, piece))
    if location:
        await trigger(Context(t, character, location), "start")
    await triggers.announce(t, "turn start", character)


MOVE = Verb(
    "move {}",
    lambda _t, _character, to: "Go outside" if to is OUTSIDE else "Enter {}",
    MOVING,
    move,
    (Place(lambda t, _character: (*t[LOCATIONS], OUTSIDE), "a Location in play"),),
    cannot_move,
    wrong_phase=Refusal(MOVING, "The moment to move was the start of the turn."),
    invitation="move",
)
