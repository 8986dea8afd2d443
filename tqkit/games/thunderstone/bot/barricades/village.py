"""A Village Phase under siege, with a Dungeon Phase still to come for the same hand."""

from typing import cast

from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.decisions import Offer
from tqkit.games.thunderstone.bot import arms, uses, village
from tqkit.games.thunderstone.bot.barricades.sight import TeamSight
from tqkit.games.thunderstone.bot.sight import best, piece_of
from tqkit.games.thunderstone.bot.situation import promotion
from tqkit.games.thunderstone.components.quest_table import AT_LARGE, Location
from tqkit.games.thunderstone.rules import values

_FAIR_SHARE = 0.75  # of its part of the Guardian's Health, from which a hand is kept together


def visit(s: TeamSight) -> Offer | None:
    stalls, ready = village.Stalls(s), uses.ready(s.t, s.me, s.worth, uses.IN_VILLAGE)
    more_gold = uses.hoped_for(ready, uses.on_revealing(s)).gold

    def with_barricade(visit: tuple[Offer, float]) -> float:
        move, worth = visit
        return worth + max(0, _building(s, stalls, cast(Location, move.things[0]), more_gold))

    return max(village.visits(s, stalls, ready), key=with_barricade)[0]


def _building(s: TeamSight, stalls: village.Stalls, place: Location, more_gold: float = 0) -> float:
    """What a Barricade is worth, less the purchase that its gold would have improved."""
    left = more_gold - s.t.barricade.card.cost
    if stalls.gold + left < 0:
        return 0
    forgone = stalls.best_buy(place, more_gold) - stalls.best_buy(place, left)
    return s.danger.barricading(place) - forgone


def shop(s: TeamSight) -> Offer | None:
    build, place = s.first("build barricade"), s.t[s.me.location]
    if build and place and (s.t[s.me.purchases] or _building(s, village.Stalls(s), place) > 0):
        return build
    move = village.shop(s)
    # A card put back on the deck would miss this round's battle.
    return build if move is None or move.verb.head == "keep" else move


def level_up(s: TeamSight) -> Offer | None:
    """XP have no other use but Ranks. The new Hero misses this round's battle, though."""
    moves = s.moves("level up {}")
    if not moves or _needed_against_the_guardian(s):
        return None
    return best(moves, lambda move: promotion(s.t, s.me, s.worth, piece_of(move), 0))


def _needed_against_the_guardian(s: TeamSight) -> bool:
    if (guardian := s.t.top(AT_LARGE)) is None:
        return False
    t = arms.armed(s.t, s.me)
    hoped = uses.hoped_for(uses.ready(t, s.me, s.worth, uses.IN_DUNGEON))
    share = total(values.monster_value(t, s.me, guardian, "health")) / len(t.seats)
    return total(values.attack(t, s.me)) + hoped.might >= _FAIR_SHARE * share
