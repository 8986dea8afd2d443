"""What to buy."""

from tqkit.engine.state.decisions import Offer
from tqkit.games.dragonfire.bot import worth
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.components.card import DragonfireCard
from tqkit.games.dragonfire.components.dragonfire_table import MARKET

LEAST = 1.0  # a weaker card only thins out the better ones
PRICE = 0.2  # of a coin: low, as gold is good for nothing else
AIM = 0.5  # a card of one's own colour is also a hit at the ballista
RARE = 0.7  # for a colour that is nobody's own, as encounters ask for them all


def _appeal(s: Sight, card: DragonfireCard) -> float:
    aim = AIM * (s.pirates_afloat and card.color == s.me.card.color)
    rare = RARE * (card.color not in ("colorless", *(each.card.color for each in s.t.seats)))
    return worth.of_card(card, len(s.t.seats)) + aim + rare - PRICE * card.cost


def buy(s: Sight) -> Offer | None:
    affordable = [piece for piece in s.t[MARKET] if piece.card.cost <= s.t[s.me.gold]]
    best = max(affordable, key=lambda piece: _appeal(s, piece.card), default=None)
    return s.move("buy", best) if best and _appeal(s, best.card) >= LEAST else None
