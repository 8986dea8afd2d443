"""The Dungeon Phase up to the battle: entering, producing Light, and moving from room to room."""

from tqkit.engine.names import counted
from tqkit.engine.rulebook.rules import Justification, Rule, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import Term, sources_of, total
from tqkit.engine.state.adjustments import adjusted
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.engine.state.store import cached_per_table
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.quest_table import Champion, Phase, QuestTable, Room
from tqkit.games.thunderstone.rules import (
    boarding,
    hand,
    party_voyages,
    running,
    triggers,
    values,
    voyages,
)

ORDER = rule(
    "dungeon.order",
    ASSUMED,
    "A Champion from outside enters the Dungeon at the Wilderness, which costs no Light. In the "
    "Dungeon a Champion wields Weapons and uses abilities, produces Light, moves, and then may "
    "battle.",
)
ENTER = rule(
    "dungeon.enter",
    books.POST_ON_ROOMS,
    "A Champion who ended last turn in a room starts the next Dungeon Phase there.",
)
DOORS = rule(
    "dungeon.doors",
    ASSUMED,
    "The Wilderness touches both level I rooms. A room touches the other one of its level, "
    "and its neighbours in its column.",
)
LIGHT_COST = rule(
    "dungeon.light",
    books.POST_ON_ROOMS,
    "Each room entered costs its Light, so a route adds up.",
)
ALERT = rule(
    "dungeon.alert",
    books.CARD_TRANSCRIPTION,
    "A room's or Monster's Alert strikes whoever moves in, even only to pass through.",
)
PLACEMENT = rule(
    "dungeon.placement",
    ASSUMED,
    "Being placed isn't moving: it costs no Light and wakes no Alert. A Boarding Party aboard "
    "still prevents it.",
)


POOLED_LIGHT = rule(
    "party.light",
    books.raging_seas("Voyaging in Barricades Mode"),
    "A Party adds up its members' Light for moving.",
)


def room_of(t: QuestTable, champion: Champion) -> Room:
    return t.scene_of(champion) or t.wilderness


async def enter(t: QuestTable, champion: Champion) -> None:
    t[PHASE] = Phase.PREPARE
    room = room_of(t, champion)
    justification = ENTER if t[champion.room] else ENTER.on(ORDER.source)
    t.set(champion.room, room, justification, f"{champion} begins a Dungeon Phase at {room}")
    running.remind(t, champion, [room.piece], "always")
    if not t[champion.revealed]:
        await hand.reveal(t, champion)


def produce_light(t: QuestTable, champion: Champion) -> None:
    terms = values.light(t, champion)
    t.log(values.LIGHT.on(*sources_of(terms)), f"{champion} produces {total(terms)} Light")


def set_out(t: QuestTable) -> None:
    t[PHASE] = Phase.VOYAGE if t.at_sea else Phase.MOVE


def held_back(t: QuestTable, champion: Champion) -> Refusal | None:
    for member in t[champion.party]:
        for ban in values.bonuses(t, member, "no moving"):
            if not party_voyages.is_own(t, member, ban):
                text = f"{ban.origin} keeps {member} at {room_of(t, member)} this turn."
                return Refusal(ban.justification.rule, text)
    return None


def _toll(room: Room) -> Rule:
    return voyages.WITHOUT_HOME_PORT if room.card.quest == "Raging Seas" else LIGHT_COST


def light_needed(t: QuestTable, champion: Champion, room: Room) -> list[Term]:
    """Returns the Light that it takes to enter a room. Each member of a Party may change it."""
    found = (b for member in t[champion.party] for b in values.bonuses(t, member, "room_light"))
    # A room's or a Monster's trait is found for every member, and counts once.
    changes = [bonus for bonus in found if bonus.hero in (None, room.piece)]
    if len(t[champion.party]) > 1:
        changes = list({(bonus.origin, bonus.amount): bonus for bonus in changes}.values())
    terms = [room.piece.card.term("light", _toll(room)), *values.terms_of(changes)]
    return values.at_least_zero(terms, _toll(room))


def pooled_light(t: QuestTable, champion: Champion) -> list[Term]:
    terms = _members_light(t, champion)
    for member in t[champion.party]:
        terms = adjusted(t, terms, "party light", member)
    return terms


def _members_light(t: QuestTable, champion: Champion) -> list[Term]:
    party = t[champion.party]
    if len(party) == 1:
        return values.light(t, champion)
    each_own = ((member, values.light(t, member)) for member in party)
    return [Term(total(own), m.name, POOLED_LIGHT.on(*sources_of(own))) for m, own in each_own]


@cached_per_table
def light_left(t: QuestTable, champion: Champion) -> int:
    """Returns the Light left for moving. Cards that count Light still count all of it."""
    return max(0, total(pooled_light(t, champion)) - t[t.leader(champion).light_used])


@cached_per_table
def _stuck(t: QuestTable, champion: Champion) -> Refusal | None:
    return held_back(t, champion) or (voyages.cannot_sail_on(t, champion) if t.at_sea else None)


def _next_door(t: QuestTable, champion: Champion) -> list[Room]:
    return t.doors[room_of(t, champion)]


def cannot_move(t: QuestTable, champion: Champion, room: Room) -> Refusal | None:
    here = room_of(t, champion)
    if room is here:
        return Refusal(DOORS, f"{champion} is already at {room}.")
    if room.level and (aboard := boarding.confined(t, champion)):
        return aboard
    if refusal := _stuck(t, champion):
        return refusal
    if not here.touches(room):
        return Refusal(DOORS, f"{room.label} doesn't touch {here.label}. Move one room at a time.")
    needed = 0 if t.at_sea else total(light_needed(t, champion, room))
    if needed and needed > (light := light_left(t, champion)):
        who = values.side(t, champion)
        return Refusal(_toll(room), f"{room} needs {needed} Light, and {who} has {light} left.")
    bans = (values.banned(t, member, "entering", room.piece) for member in t[champion.party])
    return next(filter(None, bans), None)


async def move(t: QuestTable, champion: Champion, room: Room) -> None:
    party, who = t[champion.party], values.side(t, champion)
    justification: Justification
    needed, here = total(light_needed(t, champion, room)), room_of(t, champion)
    for member in party:
        await triggers.in_the_room(t, member, "you leave", here.piece)
    t[champion.moves] += 1
    if t.at_sea:
        justification = voyages.PARTY_MOVEMENT if len(party) > 1 else voyages.MOVE
        reach = total(voyages.reach(t, champion))
        text = f"{who} sails to {room}, room {t[champion.moves]} of {reach}"
    else:
        if len(party) > 1 and needed:
            t.log(POOLED_LIGHT, f"{who} has {light_left(t, champion)} Light between its members")
        justification = _toll(room).on(room.card.sources["light"])
        t[champion.light_used] += needed
        text = f"{who} moves to {room}, for {needed} Light"
    _put(t, champion, room, justification, text)
    for piece in (room.piece, *t[room.monster]):
        if "alert" in piece.card.moments_used:
            t.log(ALERT.on(piece.card.sources["effects"]), f"{piece} has an Alert")
            for member in party:
                await triggers.trigger(t, member, [piece], "alert")
    for member in party:
        await triggers.announce(t, member, "you move", room.piece)


def _put(t: QuestTable, champion: Champion, room: Room, by: Justification, text: str) -> None:
    for member in t[champion.party]:
        t.set(member.room, room, by, "")
    t.log(by, text)
    running.remind(t, champion, [room.piece], "always")


def place(t: QuestTable, champion: Champion, room: Room, justification: Justification) -> None:
    _put(t, champion, room, justification, f"{values.side(t, champion)} is placed at {room}")
    t.log(PLACEMENT, "That costs no Light, and wakes no Alert")


def _hint(t: QuestTable, champion: Champion, room: Room) -> str:
    if t.at_sea:
        left = voyages.moves_left(t, champion) - 1
        return f"Sail here, with {counted(left, 'move')} left"
    needed = total(light_needed(t, champion, room))
    return f"Move here for {needed} Light, of {light_left(t, champion)} left"


MOVE = Verb(
    "move {}",
    "Move to {}",
    DOORS,
    move,
    (Place(lambda t, _champion: t.rooms, "room", "names", shortlist=_next_door),),
    cannot_move,
    precheck=_stuck,
    wrong_phase=Refusal(ORDER, "A Champion moves in the Dungeon Phase, before the battle."),
    hint=_hint,
    invitation="move",
)
