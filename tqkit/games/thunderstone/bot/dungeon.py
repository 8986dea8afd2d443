"""The steps of a Dungeon Phase."""

from collections.abc import Callable

from tqkit.engine.state.decisions import Offer
from tqkit.games.thunderstone.bot import arms, boards, uses
from tqkit.games.thunderstone.bot.fights import (
    VOYAGE_DOUBT,
    VOYAGE_TOLL,
    Fight,
    Scout,
    best_fight,
    best_worth,
)
from tqkit.games.thunderstone.bot.sight import Sight, best, piece_of
from tqkit.games.thunderstone.bot.uses import IN_DUNGEON, Use
from tqkit.games.thunderstone.bot.worth import Situation
from tqkit.games.thunderstone.components.quest_table import Copy
from tqkit.games.thunderstone.rules import voyages

_DENIAL = 1.2  # in VP


def outlook(s: Sight) -> tuple[list[Fight], list[Use]]:
    """Returns the battles in reach once the hand is prepared, and the abilities still to use."""
    t = arms.armed(s.t, s.me)
    ready = uses.ready(t, s.me, s.worth, IN_DUNGEON)
    scout = s.scout(t, uses.hoped_for(ready, uses.on_revealing(s)))
    return scout.fights(spare_light=_light_for_sale(ready)), ready


def promise(s: Sight) -> float:
    """What the Dungeon is likely to be worth this turn."""
    fights, ready = outlook(s)
    return best_worth(fights) + worth_paying(ready, fights)[1]


def with_denial(s: Sight, worth: float) -> float:
    """Adds to a battle's worth that no rival will have the Monster. The Village can wait."""
    return worth + _DENIAL * s.worth.future if worth > 0 else worth


def prepare(s: Sight) -> Offer | None:
    """Wielding can't be undone, so cards are drawn first. What costs something comes last."""
    ready = uses.at_hand(s, IN_DUNGEON)
    helpful = [u for u in ready if u.free and u.gain.might + u.gain.light / 2 + u.gain.vp > 0]
    if draw := uses.first(s, [use for use in helpful if use.gain.doubt]):
        return draw
    grips = arms.plan(s.t, s.me).grips
    if grip := next((grip for grip in grips if _has_ability(grip.weapon)), None):
        return _take_up(s, grip)
    if strongest := uses.first(s, sorted(helpful, key=lambda use: -use.gain.might)):
        return strongest
    return _take_up(s, grips[0]) if grips else spend(s, ready, lambda: s.scout(s.t))


def _has_ability(weapon: Copy) -> bool:
    return any(effect.when in IN_DUNGEON for effect in weapon.card.effects)


def _take_up(s: Sight, grip: arms.Grip) -> Offer | None:
    if grip.boosts:
        return s.move("use {} on {}", grip.boosts[0], grip.hero)
    return s.move("wield {} on {}", grip.weapon, grip.hero)


def spend(s: Sight, ready: list[Use], scout: Callable[[], Scout]) -> Offer | None:
    """Spends Gear or a Key, but only to win a better battle."""
    wanted = [u for u in ready if u.gain.might > 0 or (u.gain.light > 0 and not s.t.at_sea)]
    ready = uses.legal(s, wanted)
    fed = arms.plan(s.t, s.me, with_gear=True)
    if not (ready or fed.grips):
        return None
    fights = scout().fights(spare_light=_light_for_sale(ready))
    tokens = sum(len(grip.boosts) for grip in fed.grips)
    if fed.grips and best_worth(fights, fed.might) - tokens * s.worth.gear > best_worth(fights):
        return _take_up(s, fed.grips[0])
    use, _ = worth_paying(ready, fights)
    return s.move("use {}", use.piece) if use else None


def _light_for_sale(ready: list[Use]) -> int:
    return round(sum(max(0, use.gain.light) for use in ready if not use.free))


def worth_paying(ready: list[Use], fights: list[Fight]) -> tuple[Use | None, float]:
    return uses.worth_paying(ready, lambda g, n: best_worth(fights, n * g.might, n * g.light))


def set_sail(s: Sight) -> Offer | None:
    """Draws as many Voyages as the route takes, and more if they give the hand Attack."""
    scout = s.scout(s.t)
    if not (fight := best_fight(scout.fights())):
        return None
    number = len(fight.route)
    if tailwind := scout.tailwind:
        number = max(range(number, voyages.MOST + 1), key=lambda n: sailing(fight, n, tailwind))
    return s.move("voyage {}", number) if number else None


def sailing(fight: Fight, number: int, tailwind: float) -> float:
    """Returns the battle's worth after so many Voyages, which may be more than its route takes."""
    more = number - len(fight.route)
    rougher = fight._replace(doubt=fight.doubt + VOYAGE_DOUBT * more)
    return rougher.worth(tailwind * more) - VOYAGE_TOLL * more


def resolve(s: Sight) -> Offer | None:
    """Resolves first the Voyages that will be complete, whose bonuses may complete the rest."""
    # Exact odds rely on the order of drawing making no difference.
    waiting = sorted(s.moves("resolve {}"), key=lambda move: piece_of(move).card.name)
    if met := next((move for move in waiting if voyages.meets(s.t, s.me, piece_of(move))), None):
        return met
    if ability := uses.first(s, [use for use in uses.at_hand(s, ("voyage",)) if use.free]):
        return ability
    if len(waiting) == 1:
        return waiting[0]
    return best(waiting, lambda move: -at_stake(s, piece_of(move)), above=-99)


def at_stake(s: Sight, voyage: Copy) -> float:
    """How much better a Voyage is complete than incomplete."""
    moment = Situation(s.t, s.me, s.worth, voyage)
    return s.worth.as_might(moment.on("complete")) - s.worth.as_might(moment.on("incomplete"))


def move(s: Sight) -> Offer | None:
    if not s.first("move {}"):
        return None
    fight = best_fight(s.scout(s.t).fights())
    return s.move("move {}", fight.route[0]) if fight and fight.route else None


def battle(s: Sight) -> Offer | None:
    fight = best_fight(s.scout(s.t).fights(reach=0))
    return s.move("battle {}", fight.monster) if fight else None


def take_spoils(s: Sight) -> Offer | None:
    if train := boards.training(s):
        return train
    spoils = [use for use in uses.at_hand(s, uses.SPOILS) if use.gain.vp > 0]
    return uses.first(s, sorted(spoils, key=lambda use: -use.gain.vp))
