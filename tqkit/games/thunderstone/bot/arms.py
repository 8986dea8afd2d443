"""Who should wield what."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.store import cached_per_table
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import Standing
from tqkit.games.thunderstone.components.quest_table import BEARER, Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import values, wielding

_THRIFT = 0.01  # a boost that isn't needed is kept for a Weapon drawn later


class Grip(NamedTuple):
    weapon: Copy
    hero: Copy
    boosts: tuple[Copy, ...]  # the Skill boosts that the Hero needs first


class Arming(NamedTuple):
    might: float = 0
    grips: tuple[Grip, ...] = ()


def plan(t: QuestTable, me: Champion, with_gear: bool = False) -> Arming:
    """The best way to hand out the Weapons that nobody wields yet."""
    return _plan(t, me, with_gear and any(token.card.skill for token in t[me.gear]))


@cached_per_table
def _plan(t: QuestTable, me: Champion, with_gear: bool) -> Arming:
    weapons = [weapon for weapon in wielding.weapons(t, me) if not t.bearer(me, weapon)]
    if not weapons or not (heroes := wielding.heroes(t, me)):
        return Arming()
    boosts = [p for p in t[me.hand] if _is_boost(p.card) and not t.bearer(me, p)]
    boosts += [token for token in t[me.gear] if with_gear and token.card.skill]
    weapons.sort(key=lambda weapon: -weapon.card.attack)
    is_plain = not values.may_change(t, me, "requirement", "weapons", "no wielding")
    needs = [[w.card.skill if is_plain else _need(t, me, w, h) for h in heroes] for w in weapons]
    is_unlimited = is_plain or not values.may_change(t, me, "weapons", "no wielding")
    room = {} if is_unlimited else {(w, h): _room_for(t, me, w, h) for w in weapons for h in heroes}
    fits = [[_fit(weapon.card, hero.card) for hero in heroes] for weapon in weapons]
    at_most = [sum(map(max, fits[n:])) for n in range(len(weapons) + 1)]  # from the nth on
    found = Arming()

    def search(n: int, spare: list[int], unused: Sequence[Copy], so_far: Arming) -> None:
        nonlocal found
        if so_far.might > found.might:
            found = so_far
        if so_far.might + at_most[n] <= found.might + 2 * _THRIFT:
            return
        tried = set()
        # The tightest fit comes first, and so wins a tie.
        for h in sorted(range(len(heroes)), key=spare.__getitem__):
            if room:
                held = [weapons[n], *(g.weapon for g in so_far.grips if g.hero == heroes[h])]
                if any(len(held) > room[weapon, heroes[h]] for weapon in held):
                    continue
            left, taken = spare[h] - needs[n][h], 0
            while left < 0 and taken < len(unused):
                left, taken = left + unused[taken].card.skill, taken + 1
            if left >= 0 and (likeness := (heroes[h].title, spare[h])) not in tried:
                tried.add(likeness)
                grip = Grip(weapons[n], heroes[h], tuple(unused[:taken]))
                more = Arming(so_far.might + fits[n][h] - taken * _THRIFT, (*so_far.grips, grip))
                search(n + 1, [*spare[:h], left, *spare[h + 1 :]], unused[taken:], more)
        search(n + 1, spare, unused, so_far)

    search(0, _spare_skills(t, me, heroes), boosts, found)
    return found


def _spare_skills(t: QuestTable, me: Champion, heroes: Sequence[Copy]) -> list[int]:
    """Most Heroes bear nothing and have no bonus, which leaves the Skill that is printed."""
    boosted = any(values.bonuses(t, me, "skill"))
    bearers = [t.mark(piece, BEARER) for piece in t[me.hand]]
    return [
        wielding.spare_skill(t, me, hero) if boosted or hero in bearers else hero.card.skill
        for hero in heroes
    ]


def armed(t: QuestTable, me: Champion) -> QuestTable:
    """The table as it would be with the plan carried out."""
    if not (grips := plan(t, me).grips):
        return t
    twin = t.copy()
    for grip in grips:
        for piece in (grip.weapon, *grip.boosts):
            twin.note(piece, BEARER, grip.hero)
    return twin


def _is_boost(card: QuestCard) -> bool:
    return card.skill > 0 and card.type not in ("hero", "weapon")


def _need(t: QuestTable, me: Champion, weapon: Copy, hero: Copy) -> int:
    return total(wielding.requirement(t, me, weapon, hero))


def _room_for(t: QuestTable, me: Champion, weapon: Copy, hero: Copy) -> float:
    """Returns how many more Weapons the Hero may take, if this is one of them."""
    limit = wielding.limit_on(t, me, weapon, hero)
    return limit.amount - len(wielding.wielded(t, me, hero)) if limit else inf


@lru_cache(maxsize=1024)
def _fit(weapon: QuestCard, hero: QuestCard) -> float:
    """The Weapon's Attack, and a point for each effect that the pair sets off."""
    fit = weapon.attack + 0.5 * weapon.light + 0.1
    for effect in (*weapon.effects, *hero.effects):
        if all(isinstance(a, Standing) and a.value == "requirement" for a in effect.do):
            continue  # `_need` has counted it
        for condition in effect.conditions:
            fit += condition.suits(weapon, hero)
    return fit
