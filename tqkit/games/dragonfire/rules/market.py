"""The Market: six cards on offer, bought into the hand."""

from tqkit.engine.names import tallied
from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.chance import next_card
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.rules import hand, health
from tqkit.games.dragonfire.rules.standing import forbidden

SLOTS = 6

BUYING = rule(
    "market.buy", ASSUMED, "In the Market step a player buys any number of cards, into the hand."
)
REFILL = rule("market.refill", ASSUMED, "The Market shows six cards, and a gap is filled at once.")


async def refill(t: DragonfireTable, gaps: int) -> None:
    dealt: list[Copy] = []
    deck, discard = slots.MARKET_DECK.cards, slots.MARKET_DECK.discard
    while len(dealt) < gaps and (piece := await next_card(t, deck, discard, hand.REBUILD)):
        t.move([piece], deck, slots.MARKET, REFILL, "")
        dealt.append(piece)
    if dealt:
        t.log(REFILL, f"The Market gains {tallied(piece.title for piece in dealt)}")


def can_afford(t: DragonfireTable, buyer: Character, piece: Copy) -> bool:
    return piece.card.cost <= t[buyer.gold]


def cannot_buy(t: DragonfireTable, buyer: Character, piece: Copy) -> Refusal | None:
    if health.status(t, buyer) != "well":
        return Refusal(health.WHILE_STUNNED, f"{buyer} is {health.status(t, buyer).title()}.")
    if closed := forbidden(t, buyer, "buying"):
        return closed
    if not can_afford(t, buyer, piece):
        short = f"{piece.title} costs {piece.card.cost} gold, and {buyer.name} has {t[buyer.gold]}."
        return Refusal(BUYING, short)
    return None


async def buy(t: DragonfireTable, buyer: Character, piece: Copy) -> None:
    justification = BUYING.on(piece.card.sources["cost"])
    text = f"{buyer} buys {piece} for {piece.card.cost} gold"
    t.add(buyer.gold, -piece.card.cost, justification, text)
    t.move([piece], slots.MARKET, buyer.hand, justification, "")
    await refill(t, 1)


BUY = Verb(
    "buy {}",
    BUYING,
    buy,
    (Place(lambda t, _buyer: t[slots.MARKET], "in the Market"),),
    cannot_buy,
    invitation="buy",
    hint=lambda _t, buyer, piece: f"{buyer} buys it for {piece.card.cost} gold",
)
