"""What a turn at the ballista is worth."""

from tqkit.games.dragonfire.adventures.sea_of_swords import pirates, ship
from tqkit.games.dragonfire.bot import fights, worth
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.rules import health

HIT = 0.5  # the pirate ship has to be sunk, however safe the Keel
ALARM = 10.0  # more for a hit, if the pirates are on course to take the whole Keel
_PACE = 0.6  # hits a round for each character, with about half of them firing


def _broadside(keel: int) -> int:
    return next(damage for least, damage in pirates.BROADSIDE if keel >= least)


def danger(s: Sight) -> float:
    """The share of the ship's Keel that the pirates will take before they sink."""
    hits_a_round = _PACE * len(health.conscious(s.t))
    toll = sum(map(_broadside, range(1, s.t[pirates.KEEL] + 1))) / hits_a_round
    return max(toll, _broadside(s.t[pirates.KEEL])) / s.t[ship.KEEL]


def value(s: Sight) -> float:
    """Comparable with a plan's: the hand is kept, and a small one is replenished."""
    odds = s.odds(s.me.card.color)
    hits = 2 * odds if s.t[pirates.KEEL] > 1 else 1 - (1 - odds) ** 2
    boarders = worth.SUMMONED * (1 - odds) ** 2 if s.t.setup.options["more_boarders"] else 0
    return hits * (HIT + ALARM * danger(s)) - boarders + fights.idle(s)


def beats(s: Sight, plan: fights.Plan) -> bool:
    return not s.foes or value(s) > plan.value
