"""Scenes, rounds and turns. `STEPS` lists the decisions in order."""

from dataclasses import replace

from tqkit.engine.rulebook.rules import rule
from tqkit.engine.state import adjustments
from tqkit.engine.state.decisions import Decision, Refusal, Verb, done
from tqkit.engine.state.table import PHASE, ROUND, TURN
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components.dragonfire_table import (
    BOUGHT,
    CALMED,
    CYCLED,
    DEALT,
    EXTRA,
    SCENE,
    WARD,
    Character,
    Copy,
    DragonfireTable,
    Phase,
)
from tqkit.games.dragonfire.rules import (
    abilities,
    attacks,
    dragonfire_phase,
    hand,
    health,
    locations,
    market,
    playing,
    standing,
    triggers,
)

ROUNDS = rule(
    "round.order",
    books.DEVELOPER_ARTICLE,
    "A round is a Dragonfire phase, then a turn for each character, from the leader.",
)
STEP_ORDER = rule(
    "round.turn",
    books.base_rulebook(30),
    "A turn runs: start, play cards, deal damage, take damage, replenish, Market, end.",
)
SMALL_HAND = 3  # the most cards with which a player still replenishes
REPLENISH = rule(
    "round.replenish", books.DEVELOPER_ARTICLE, "A player left with 3 cards or fewer draws 2."
)
SHORT_REST = rule(
    "round.short-rest",
    books.base_rulebook(23),
    "In a Short Rest, Exhausted tokens come off, everyone heals 1, and each may buy one card.",
)


def start(t: DragonfireTable) -> None:
    playing.discard_played(t)
    t.forget_turn()
    t.unmark(t.encounters(), EXTRA)
    t.forget(WARD, DEALT, BOUGHT, CYCLED, *(character.shopped for character in t.seats))
    t[PHASE] = Phase.START


async def begin_scene(t: DragonfireTable, _asked: Character | None = None) -> None:
    adjustments.expire(t)
    t.add(SCENE, 1, ROUNDS, f"Scene {t[SCENE] + 1} begins")
    t.sum_up(None, f"Scene {t[SCENE]} began")
    t.forget(*(character.legacy_used for character in t.seats))
    standing.expire(t, "turn", "round")
    await t.reveal_scene()
    await triggers.announce(t, "scene start", None)
    await _begin_round(t)


async def _begin_round(t: DragonfireTable) -> None:
    t.add(ROUND, 1, ROUNDS, f"Round {t[ROUND] + 1} begins")
    t.unmark(t.encounters(), CALMED)
    await dragonfire_phase.run(t)
    await triggers.announce(t, "round start", None)
    _pass_to(t, health.conscious(t)[0])


def _pass_to(t: DragonfireTable, character: Character) -> None:
    t.set(TURN, character.index, ROUNDS, f"It is {character}'s turn")
    start(t)


async def _fight(t: DragonfireTable, character: Character) -> None:
    before = health.status(t, character)
    await playing.deal_damage(t)
    if t[PHASE] == Phase.PLAY:  # A defeated encounter may have Stunned the character.
        await attacks.attack(t, character)
    if health.status(t, character) == before == "stunned":
        await hand.draw(t, character, 1, health.WHILE_STUNNED)
    elif health.status(t, character) == "well":
        await _replenish(t, character)
    t[PHASE] = Phase.MARKET


def _has_a_small_hand(t: DragonfireTable, character: Character) -> bool:
    return len(t[character.hand]) <= SMALL_HAND + standing.added(t, "small_hand", character)


async def _replenish(t: DragonfireTable, character: Character) -> None:
    is_small = _has_a_small_hand(t, character)
    number = 2 + standing.added(t, "replenish", character)
    if is_small and number > 0 and not hand.is_denied(t, character, "replenishing"):
        await hand.draw(t, character, number, REPLENISH)


def _is_due_to_replenish(t: DragonfireTable, character: Character) -> bool:
    has_more = bool(t[character.deck] or t[character.discard])
    return has_more and health.status(t, character) == "well" and _has_a_small_hand(t, character)


async def end_turn(t: DragonfireTable, character: Character) -> None:
    t.log(STEP_ORDER, f"{character} ends the turn")
    await triggers.announce(t, "turn end", character)
    standing.expire(t, "turn")
    if await t.close_scene():
        adjustments.expire(t)
        await _short_rest(t)
    elif later := [each for each in health.conscious(t) if each.index > character.index]:
        adjustments.expire(t, but=t.read_after_the_round)
        _pass_to(t, later[0])
    else:
        await triggers.announce(t, "round end", None)
        await t.before_dragonfire_phase()
        standing.expire(t, "turn", "round")
        adjustments.expire(t)
        await _begin_round(t)


async def _short_rest(t: DragonfireTable) -> None:
    dragonfire_phase.set_aside(t)
    t.forget(CYCLED)
    standing.expire(t, "round", "scene")
    t.set(TURN, 0, SHORT_REST, "The party takes a Short Rest")
    for character in t.seats:
        if t[character.exhausted]:
            t.set(character.exhausted, False, SHORT_REST, f"{character} is no longer Exhausted")
        await health.heal(t, character, 1, SHORT_REST)
    t.during_short_rest()
    await triggers.announce(t, "short rest", None)
    t[PHASE] = Phase.SHORT_REST


def _cannot_buy_at_rest(t: DragonfireTable, buyer: Character, piece: Copy) -> Refusal | None:
    if t[buyer.shopped]:
        return Refusal(SHORT_REST, f"{buyer} has already bought a card in this Short Rest.")
    return market.cannot_buy(t, buyer, piece)


async def _buy_at_rest(t: DragonfireTable, buyer: Character, piece: Copy) -> None:
    t[buyer.shopped] = True
    await market.buy(t, buyer, piece)


BUY_AT_REST = replace(
    market.BUY,
    perform=_buy_at_rest,
    refusal=_cannot_buy_at_rest,
    final=True,
    actors=lambda t: t.seats,
)
FIGHT = replace(
    done(STEP_ORDER, _fight, "Deal and take damage"), is_due_to_draw=_is_due_to_replenish
)
END_TURN = Verb(
    "end turn", "End the turn", STEP_ORDER, end_turn, button="End turn", invitation="end the turn"
)

STEPS: dict[str, Decision] = {
    Phase.START: Decision(
        STEP_ORDER, "move", (locations.MOVE, done(STEP_ORDER, locations.stay, "Stay here"))
    ),
    Phase.PLAY: Decision(STEP_ORDER, "play cards", (playing.PLAY, abilities.USE, FIGHT)),
    Phase.MARKET: Decision(
        STEP_ORDER, "buy from the Market", (market.BUY, market.CYCLE, abilities.USE, END_TURN)
    ),
    Phase.SHORT_REST: Decision(
        SHORT_REST,
        "buy one card, as each character may",
        (BUY_AT_REST, done(SHORT_REST, begin_scene, "Begin the next Scene", shared=True)),
    ),
}
