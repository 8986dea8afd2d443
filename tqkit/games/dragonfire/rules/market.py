"""The Market: six cards on offer, which are bought into the hand or cycled."""

from collections.abc import Sequence
from dataclasses import replace

from tqkit.engine.editions import old_reading
from tqkit.engine.names import in_numbers
from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.chance import next_card
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.engine.state.store import cached_per_table
from tqkit.engine.state.things import Named
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.context import Context, trigger
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.rules import hand, health, standing, triggers

SLOTS = 6

BUYING = rule(
    "market.buy", ASSUMED, "In the Market step a player buys any number of cards, into the hand."
)
REFILL = rule("market.refill", ASSUMED, "The Market shows six cards, and a gap is filled at once.")
CYCLING = rule(
    "market.cycle",
    ASSUMED,
    "In place of buying, a player may discard one card of the Market for a new one, once a turn. "
    "Whatever stops a player buying stops this too.",
)
NO_CYCLING = old_reading("no-cycling", CYCLING, "The Market can't be cycled.")

CYCLE_MARKET = Named("cycle")  # A player points at this, and then at the card to discard.


async def refill(t: DragonfireTable, gaps: int) -> None:
    if more := standing.added(t, "slots", t.character):
        gaps = SLOTS + more - len(t[slots.MARKET])
    dealt: list[Copy] = []
    deck, discard = slots.MARKET_DECK.cards, slots.MARKET_DECK.discard
    while len(dealt) < gaps and (piece := await next_card(t, deck, discard, hand.REBUILD)):
        t.move([piece], deck, slots.MARKET, REFILL, "")
        dealt.append(piece)
    if dealt:
        t.log(REFILL, lambda: f"The Market gains {in_numbers(piece.title for piece in dealt)}")


def price(t: DragonfireTable, buyer: Character, piece: Copy) -> int:
    return max(0, piece.card.cost + standing.added(t, "price", buyer, piece))


def can_afford(t: DragonfireTable, buyer: Character, piece: Copy) -> bool:
    return price(t, buyer, piece) <= t[buyer.gold]


@cached_per_table
def _shut_out(t: DragonfireTable, buyer: Character) -> Refusal | None:
    if health.status(t, buyer) != "well":
        return Refusal(health.WHILE_STUNNED, f"{buyer} is {health.status(t, buyer).title()}.")
    if t[slots.CYCLED]:
        return Refusal(CYCLING, f"{buyer} has already cycled the Market, in place of buying.")
    return standing.forbidden(t, buyer, "buying")


def cannot_buy(t: DragonfireTable, buyer: Character, piece: Copy) -> Refusal | None:
    refusal = _shut_out(t, buyer) or standing.forbidden(t, buyer, "buying", piece)
    if refusal := refusal or standing.at_limit(t, buyer, "purchases", t[slots.BOUGHT]):
        return refusal
    if not can_afford(t, buyer, piece):
        cost = price(t, buyer, piece)
        short = f"{piece.title} costs {cost} gold, and {buyer.name} has {t[buyer.gold]}."
        return Refusal(BUYING, short)
    return None


async def buy(t: DragonfireTable, buyer: Character, piece: Copy) -> None:
    justification = BUYING.on(piece.card.sources["cost"])
    for ctx, _, change in standing.modifiers(t, "price", buyer, card=piece):
        ctx.log(f"{piece} costs {abs(change)} {'more' if change > 0 else 'less'}")
    cost = price(t, buyer, piece)
    text = f"{buyer} buys {piece} for {cost} gold"
    t.add(buyer.gold, -cost, justification, text)
    t.sum_up(buyer, "bought", piece.title)
    t.move([piece], slots.MARKET, buyer.hand, justification, "")
    t[slots.BOUGHT] += 1
    standing.after_purchase(t, buyer, piece)
    await refill(t, 1)
    await trigger(Context(t, buyer, piece), "bought")
    await triggers.announce(t, "card bought", buyer, card=piece)


def cannot_cycle(t: DragonfireTable, player: Character, piece: Copy) -> Refusal | None:
    if t.plays_by(NO_CYCLING):
        return Refusal(NO_CYCLING, f"Edition {t.setup.edition.number} has no cycling.")
    if t[slots.BOUGHT]:
        return Refusal(CYCLING, f"{player} has bought a card this turn.")
    return _shut_out(t, player) or standing.forbidden(t, player, "cycling", piece)


async def cycle(t: DragonfireTable, player: Character, piece: Copy) -> None:
    t[slots.CYCLED] = True
    text = f"{player} cycles {piece} out of the Market"
    t.move([piece], slots.MARKET, slots.MARKET_DECK.discard, CYCLING, text)
    await triggers.announce(t, "card cycled", player, card=piece)
    await refill(t, 1)


def _within_means(t: DragonfireTable, buyer: Character) -> Sequence[Copy]:
    if "price" in standing.in_force(t):
        return t[slots.MARKET]
    return [piece for piece in t[slots.MARKET] if piece.card.cost <= t[buyer.gold]]


_ON_OFFER = Place(lambda t, _buyer: t[slots.MARKET], "in the Market")
BUY = Verb(
    "buy {}",
    "Buy {}",
    BUYING,
    buy,
    (replace(_ON_OFFER, shortlist=_within_means),),
    cannot_buy,
    invitation="buy",
    hint=lambda t, buyer, piece: f"{buyer} buys it for {price(t, buyer, piece)} gold",
)
CYCLE = Verb(
    "cycle {}",
    "Cycle {} out of the Market",
    CYCLING,
    cycle,
    (_ON_OFFER,),
    cannot_cycle,
    wrong_phase=Refusal(CYCLING, "The Market is cycled only in a turn's Market step."),
    invitation="cycle the Market",
    hint=lambda _t, player, _piece: f"A new card takes its place, and {player} buys nothing",
    points_at=CYCLE_MARKET,
)
