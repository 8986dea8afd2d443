"""Voyaging: from Home Port a Champion moves by drawing Voyage cards, and Light plays no part."""

from functools import partial

from tqkit.engine.names import counted, listed
from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED, Source
from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state.adjustments import adjusted_to_zero
from tqkit.engine.state.chance import Ways, turn_up
from tqkit.engine.state.decisions import Place, Refusal, Verb, choose
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.components.books import raging_seas
from tqkit.games.thunderstone.components.card import SHUFFLE_CARD
from tqkit.games.thunderstone.components.quest_table import (
    OUTCOME,
    VOYAGE_DECK,
    VOYAGE_DISCARD,
    Champion,
    Copy,
    Phase,
    QuestTable,
)
from tqkit.games.thunderstone.rules import party_voyages, running, triggers, values, voyage_odds

MOST = 4

SETUP = rule(
    "voyage.setup",
    raging_seas("Voyage Setup"),
    "Home Port replaces the Wilderness, and holds a shuffled deck of 24 Voyages and 1 Shuffle.",
)
DRAW = rule(
    "voyage.draw",
    raging_seas("Movement"),
    "After producing Light, name a number from 0 to 4. That many Voyage cards are drawn before "
    "any is seen.",
)
RESOLVE_ALL = rule(
    "voyage.resolve-all",
    raging_seas("Movement"),
    "Every Voyage drawn is resolved before moving, in whichever order its Champion likes.",
)
COMPLETE = rule(
    "voyage.complete",
    raging_seas("Voyaging"),
    "A Champion who has what a Voyage asks for completes it, and gets its bonus and no penalty.",
)
INCOMPLETE = rule(
    "voyage.incomplete",
    raging_seas("Voyaging"),
    "A Champion who lacks what a Voyage asks for takes its penalty.",
)
HAVE = rule(
    "voyage.have",
    ASSUMED,
    "To have something for a Voyage is to have at least that much. Nothing is spent.",
)
MOVE = rule(
    "voyage.move",
    raging_seas("Movement"),
    "Each Voyage drawn lets the Champion enter one room, complete or not, whatever the Light.",
)
RETURN_TO_PORT = rule(
    "voyage.return-to-port",
    raging_seas("End of Dungeon Phase"),
    "A Dungeon Phase ends with the Champion back at Home Port.",
)
DISCARD = rule(
    "voyage.discard",
    raging_seas("End of Turn Phase"),
    "When the turn ends, its Voyages go to a face-up discard pile.",
)
SHUFFLE = rule(
    "voyage.shuffle",
    raging_seas("Shuffle Voyages"),
    "The Shuffle card takes the Voyage discards back into the deck with it. "
    "The deck is shuffled, and the draw goes on.",
)
SHUFFLE_IS_EXTRA = rule(
    "voyage.shuffle-is-extra",
    ASSUMED,
    "The Shuffle card isn't one of the cards asked for, and Voyages already drawn stay out.",
)
LASTS_THE_TURN = rule(
    "voyage.lasts-the-turn",
    raging_seas("Voyage Clarifications"),
    "A Voyage's bonus or penalty ends with the turn.",
)
DRAW_WHILE_BOARDED = rule(
    "voyage.draw-while-boarded",
    raging_seas("Voyage Clarifications"),
    "Up to 4 Voyages may be drawn even by a Champion who can't leave Home Port.",
)
WITHOUT_HOME_PORT = rule(
    "voyage.light-without-home-port",
    raging_seas("Voyaging"),
    "In a set-up without Home Port, the rooms of Raging Seas ask for Light like any others.",
)
FORCED_DRAW = rule(
    "voyage.forced-draw",
    raging_seas("Voyage Clarifications"),
    "Voyages that a Monster or Guardian demands are drawn even beyond the limit of 4.",
)
FORCED_AT_ONCE = rule(
    "voyage.forced-at-once",
    ASSUMED,
    "A Voyage that a card demands is resolved on the spot, and adds no movement.",
)
STAYS_COMPLETE = rule(
    "voyage.stays-complete",
    raging_seas("Voyage Clarifications"),
    "A complete Voyage stays so all turn, even if its requirement is lost.",
)
STAYS_INCOMPLETE = rule(
    "voyage.stays-incomplete",
    raging_seas("Voyage Clarifications"),
    "An incomplete Voyage stays so all turn, even if its requirement is gained.",
)
BURSTING_WITH_SWAG = rule(
    "voyage.bursting-with-swag",
    raging_seas("Voyaging"),
    "Bursting with Swag asks for 4 gold. Without it, Monsters and rooms give no rewards this turn.",
)


PARTY_MOVEMENT = rule(
    "voyage.party-movement",
    raging_seas("Voyaging in Barricades Mode"),
    "A Party moves as far as its members' Voyages add up to, and 4 rooms at most.",
)


def reach(t: QuestTable, champion: Champion) -> list[Term]:
    """Returns the terms of how many rooms the Champion's Party may enter this turn."""
    party = t[champion.party]
    by = PARTY_MOVEMENT if len(party) > 1 else MOVE
    terms = [Term(t[each.sailed], f"drawn by {each}", by) for each in party]
    for each in party:
        if stops := party_voyages.own(t, each, "no moving"):
            label = f"{stops[0].origin} stops {each}"
            terms.append(Term(-t[each.sailed], label, party_voyages.TOGETHER))
    excess = total(terms) - MOST
    terms += [Term(-excess, f"at most {MOST}", by)] if excess > 0 else []
    for each in party:
        terms += values.terms_of(values.bonuses(t, each, "extra moves"))
        terms = adjusted_to_zero(t, terms, "moves", each)
    return terms


def moves_left(t: QuestTable, champion: Champion) -> int:
    return max(0, total(reach(t, champion)) - t[t.leader(champion).moves])


def cannot_voyage(_t: QuestTable, _champion: Champion, number: int) -> Refusal | None:
    if 0 <= number <= MOST:
        return None
    return Refusal(DRAW, f"A Champion draws from 0 to {MOST} Voyage cards, not {number}.")


async def set_sail(t: QuestTable, champion: Champion, number: int = 0) -> None:
    if number and t[champion.boarders]:
        t.log(
            DRAW_WHILE_BOARDED, f"{champion} can't leave {t.wilderness}, and may draw all the same"
        )
    t[champion.sailed] = len(await draw(t, champion, number, DRAW))
    if t[champion.sailed] and len(t[champion.party]) > 1:
        t.log(party_voyages.INDIVIDUAL, f"{champion} voyages without the Party's help")
    t[PHASE] = Phase.RESOLVE
    sail_on_if_resolved(t)


async def draw(
    t: QuestTable, champion: Champion, number: int, justification: Justification
) -> list[Copy]:
    drawn: list[Copy] = []
    idle = ""  # Once the discards are shuffled in, another Shuffle changes no odds.
    ways: Ways | None = partial(voyage_odds.ways, t, number)
    while len(drawn) < number and _any_left(t):
        if not (piece := await turn_up(t, VOYAGE_DECK, idle, ways)):
            break
        ways = None
        if piece.card.name == SHUFFLE_CARD:
            _shuffle(t, champion)
            idle = SHUFFLE_CARD
        else:
            t.move([piece], VOYAGE_DECK, champion.voyages, justification, "")
            drawn.append(piece)
    which = f": {listed(drawn)}" if drawn else ""
    t.log(justification, f"{champion} draws {counted(len(drawn), 'Voyage card')}{which}")
    return drawn


def _any_left(t: QuestTable) -> bool:
    """Returns whether any Voyage card but Shuffle is left. If none is, drawing would never end."""
    return any(p.card.name != SHUFFLE_CARD for p in t[VOYAGE_DECK] + t[VOYAGE_DISCARD])


def _shuffle(t: QuestTable, champion: Champion) -> None:
    discards = t[VOYAGE_DISCARD]
    t.move(discards, VOYAGE_DISCARD, VOYAGE_DECK, SHUFFLE, "")
    taken = counted(len(discards), "discard")
    text = f"{t.cards[SHUFFLE_CARD]} comes up, and takes {taken} back into the deck"
    t.shuffle(VOYAGE_DECK, SHUFFLE, text)
    t.log(SHUFFLE_IS_EXTRA, f"{champion} draws another card in its place")


def unresolved(t: QuestTable, champion: Champion) -> list[Copy]:
    return [piece for piece in t[champion.voyages] if not t.mark(piece, OUTCOME)]


def with_outcome(t: QuestTable, champion: Champion, outcome: str) -> list[Copy]:
    return [piece for piece in t[champion.voyages] if t.mark(piece, OUTCOME) == outcome]


def cannot_resolve(t: QuestTable, _champion: Champion, voyage: Copy) -> Refusal | None:
    outcome = t.mark(voyage, OUTCOME)
    by = STAYS_COMPLETE if outcome == "complete" else STAYS_INCOMPLETE
    return Refusal(by, f"{voyage} is {outcome}, and stays so.") if outcome else None


def meets(t: QuestTable, champion: Champion, voyage: Copy) -> bool:
    ctx = running.context(t, champion, voyage)
    return all(need.holds(ctx) for need in voyage.card.needs)


async def resolve(t: QuestTable, champion: Champion, voyage: Copy) -> None:
    ctx = running.context(t, champion, voyage)
    for need in voyage.card.needs:
        t.log(HAVE.on(voyage.card.sources["needs"]), need.finding(ctx))
    await settle(t, champion, voyage, meets(t, champion, voyage))


async def settle(t: QuestTable, champion: Champion, voyage: Copy, complete: bool) -> None:
    outcome, by = ("complete", COMPLETE) if complete else ("incomplete", INCOMPLETE)
    t.tag(voyage, OUTCOME, outcome, by.on(voyage.card.sources["needs"]), f"{voyage} is {outcome}")
    await triggers.trigger(t, champion, [voyage], outcome)
    sail_on_if_resolved(t)


def sail_on_if_resolved(t: QuestTable) -> None:
    if t[PHASE] == Phase.RESOLVE and not unresolved(t, t.champion):
        more = t.pass_within_party(t.champion, party_voyages.INDIVIDUAL)
        t[PHASE] = Phase.VOYAGE if more else Phase.MOVE


async def forced_draw(t: QuestTable, champion: Champion, number: int) -> None:
    """Draws Voyage cards and resolves them at once. They add nothing to the Champion's movement."""
    waiting = await draw(t, champion, number, FORCED_DRAW)
    if waiting:
        t.log(FORCED_AT_ONCE, f"{champion} resolves {'them' if len(waiting) > 1 else 'it'} at once")
    while waiting := [voyage for voyage in waiting if not t.mark(voyage, OUTCOME)]:
        voyage = await choose(champion, waiting, RESOLVE_ALL, "resolve a Voyage", verb="resolve")
        await resolve(t, champion, voyage)


def cannot_sail_on(t: QuestTable, champion: Champion) -> Refusal | None:
    if moves_left(t, champion):
        return None
    party, moves = t[champion.party], t[champion.moves]
    sailed = counted(sum(t[each.sailed] for each in party), "Voyage card")
    so_far = f", and has entered {counted(moves, 'room')}" if moves else ""
    if stopped := [each for each in party if party_voyages.own(t, each, "no moving")]:
        text = f"{champion}'s Party drew {sailed}{so_far}. Those of {listed(stopped)} don't count."
        return Refusal(party_voyages.TOGETHER, text)
    if len(party) > 1:
        return Refusal(PARTY_MOVEMENT, f"{champion}'s Party drew {sailed}{so_far}.")
    return Refusal(MOVE, f"{champion} drew {sailed}{so_far}.")


def return_to_port(t: QuestTable, champion: Champion) -> None:
    if t[champion.room] is not t.wilderness:
        t.set(champion.room, t.wilderness, RETURN_TO_PORT, f"{champion} returns to {t.wilderness}")


def discard_all(t: QuestTable, champion: Champion, *sources: Source) -> None:
    if drawn := t[champion.voyages]:
        text = f"{listed(drawn)} {'go' if len(drawn) > 1 else 'goes'} to the Voyage discards"
        t.move(drawn, champion.voyages, VOYAGE_DISCARD, DISCARD.on(*sources), text)
        if any(bonus.origin in drawn for bonus in t[champion.bonuses]):
            t.log(LASTS_THE_TURN.on(*sources), "The Voyages' bonuses and penalties end")


_AT_STAKE = ("voyages.complete.count", "attack", "wounds")
VOYAGE = Verb(
    "voyage {}",
    lambda _t, _champion, n: f"Draw {counted(n, 'Voyage')}" if n else "Draw no Voyage",
    DRAW,
    set_sail,
    (Place(lambda _t, _champion: range(MOST + 1), "number", "numbers"),),
    cannot_voyage,
    wrong_phase=Refusal(
        DRAW, "Only a game with Home Port has Voyages: one draw a turn, before moving."
    ),
    stakes=lambda _t, champion, n: [f"{champion}.{fact}" for fact in _AT_STAKE] if n else [],
    declines=lambda n: n == 0,
    button="Voyage {}",
    hint=lambda t, _champion, n: (
        f"Enter up to {counted(n, 'room')}" if n else f"Stay at {t.wilderness}"
    ),
)
RESOLVE = Verb(
    "resolve {}",
    "Resolve {}",
    RESOLVE_ALL,
    resolve,
    (Place(lambda t, champion: t[champion.voyages], "a Voyage that {actor} has drawn"),),
    cannot_resolve,
    wrong_phase=Refusal(RESOLVE_ALL, "No Voyage is waiting to be resolved."),
    hint=lambda t, champion, v: f"It will be {'' if meets(t, champion, v) else 'in'}complete",
)
