"""Heroes wield Weapons, as far as their Skill allows."""

from collections.abc import Sequence

from tqkit.engine.names import counted
from tqkit.engine.rulebook.rules import Rule, rule
from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state.decisions import Place, Refusal, Verb, choose
from tqkit.engine.state.store import cached_per_table
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.effect import Bonus
from tqkit.games.thunderstone.components.quest_table import BEARER, Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import abilities, triggers, values

WIELDING = rule(
    "wield.skill",
    books.PLAYER_AID,
    "A Hero wields any Weapons whose requirements add up to no more than its Skill.",
)
DROPPING = rule(
    "wield.drop", books.PLAYER_AID, "When a Hero's Skill falls short, Weapons come off at once."
)
BOOST = rule("wield.boost", books.PLAYER_AID, "A value with a plus is a boost, and needs a Hero.")


def heroes(t: QuestTable, champion: Champion) -> list[Copy]:
    return [piece for piece in t[champion.hand] if piece.card.type == "hero"]


def weapons(t: QuestTable, champion: Champion) -> list[Copy]:
    return [piece for piece in t[champion.hand] if piece.card.type == "weapon"]


def wielded(t: QuestTable, champion: Champion, hero: Copy) -> list[Copy]:
    return [piece for piece in t.borne_by(champion, hero) if piece.card.type == "weapon"]


def _as_wielded(t: QuestTable, champion: Champion, weapon: Copy, hero: Copy) -> QuestTable:
    """Returns the table as it would be if the Hero had the Weapon, so that their text applies."""
    if t.bearer(champion, weapon) != hero:
        t = t.copy()
        t.note(weapon, BEARER, hero)
    return t


def requirement(t: QuestTable, champion: Champion, weapon: Copy, hero: Copy) -> list[Term]:
    terms = [weapon.card.term("skill", WIELDING)]
    if values.may_change_card(t, champion, "requirement", weapon):
        found = values.bonuses(_as_wielded(t, champion, weapon, hero), champion, "requirement")
        terms += values.terms_of(bonus for bonus in found if bonus.hero == weapon)
    return values.at_least_zero(terms, WIELDING)


def limit_on(t: QuestTable, champion: Champion, weapon: Copy, hero: Copy) -> Bonus | None:
    """Returns the lowest limit on the Hero's number of Weapons with this one. A ban is one of 0."""
    if not values.may_change(t, champion, "weapons", "no wielding"):
        return None
    t = _as_wielded(t, champion, weapon, hero)
    bans = [ban for ban in values.bonuses(t, champion, "no wielding") if ban.covers(weapon)]
    limits = [limit for limit in values.bonuses(t, champion, "weapons") if limit.hero == hero]
    return min((*bans, *limits), key=lambda bonus: bonus.amount, default=None)


@cached_per_table
def spare_skill(t: QuestTable, champion: Champion, hero: Copy) -> int:
    in_use = sum(total(requirement(t, champion, w, hero)) for w in wielded(t, champion, hero))
    return max(0, total(values.skill(t, champion, hero))) - in_use


def cannot_wield(t: QuestTable, champion: Champion, weapon: Copy, hero: Copy) -> Refusal | None:
    if wielder := t.bearer(champion, weapon):
        return Refusal(WIELDING, f"{wielder} already wields {weapon}.")
    needed, spare = total(requirement(t, champion, weapon, hero)), spare_skill(t, champion, hero)
    if needed > spare:
        return Refusal(WIELDING, f"{weapon} needs {needed} Skill, and {hero} has {spare} to spare.")
    limit = limit_on(t, champion, weapon, hero)
    if limit and len(wielded(t, champion, hero)) >= limit.amount:
        most = f"{hero} wields at most {counted(limit.amount, 'Weapon')}"
        text = most if limit.is_limit else f"{champion} can't {limit.detail}"
        return Refusal(limit.justification.rule, f"{limit.origin}: {text}.")
    return None


def _name(t: QuestTable, champion: Champion, hero: Copy) -> str:
    return t.name_of(hero, t[champion.hand])


async def wield(t: QuestTable, champion: Champion, weapon: Copy, hero: Copy) -> None:
    justification = WIELDING.on(weapon.card.sources["skill"], hero.card.sources["skill"])
    t.tag(weapon, BEARER, hero, justification, f"{_name(t, champion, hero)} wields {weapon}")
    await triggers.announce(t, champion, "you wield", weapon)


async def offer(t: QuestTable, champion: Champion, weapon: Copy, by: Rule) -> None:
    """Offers to wield a Weapon that has just come into the hand, outside the usual step."""
    if weapon in weapons(t, champion) and t[champion.room]:
        able = [hero for hero in heroes(t, champion) if not cannot_wield(t, champion, weapon, hero)]
        prompt = f"choose a Hero to wield {weapon}"
        each_is = f"a Hero in {champion}'s hand with the Skill to spare for {weapon}"
        if hero := await choose(champion, able, by, prompt, optional=True, each_is=each_is):
            t.tag(weapon, BEARER, hero, by, f"{_name(t, champion, hero)} wields {weapon}")
            await triggers.announce(t, champion, "you wield", weapon)


def _overloaded(t: QuestTable, champion: Champion, hero: Copy, held: Sequence[Copy]) -> bool:
    limits = (bonus for bonus in values.bonuses(t, champion, "weapons") if bonus.hero == hero)
    return spare_skill(t, champion, hero) < 0 or any(len(held) > each.amount for each in limits)


async def drop_excess(t: QuestTable, champion: Champion) -> None:
    """Takes Weapons off Heroes who lack the Skill. Call it whenever Skill may have fallen."""
    for hero in heroes(t, champion) if weapons(t, champion) else ():
        while (held := wielded(t, champion, hero)) and _overloaded(t, champion, hero, held):
            weapon = held[0]
            if len(held) > 1:
                weapon = await choose(champion, held, DROPPING, f"take a Weapon off {hero}")
            t.tag(weapon, BEARER, None, DROPPING, f"{hero} can no longer wield {weapon}")


def _boosts(t: QuestTable, champion: Champion) -> Sequence[Copy]:
    pieces = (*t[champion.hand], *t[champion.gear])
    return [piece for piece in pieces if piece.card.skill and piece.card.type not in _SKILLED]


def _cannot_boost(t: QuestTable, champion: Champion, boost: Copy, _hero: Copy) -> Refusal | None:
    hero = t.bearer(champion, boost)
    if hero:
        return Refusal(BOOST, f"{boost} already boosts {hero}.")
    return values.banned(t, champion, "using", boost) if boost.card.type == "gear" else None


async def _boost(t: QuestTable, champion: Champion, boost: Copy, hero: Copy) -> None:
    justification = BOOST.on(boost.card.sources["skill"])
    text = f"{boost} gives {_name(t, champion, hero)} +{boost.card.skill} Skill"
    if boost.card.type == "gear":
        t.move([boost], champion.gear, None, abilities.GEAR, f"{champion} spends {boost}")
        bonus = Bonus("skill", boost.card.skill, boost, justification, hero)
        values.grant(t, champion, bonus, text)
        await triggers.announce(t, champion, "you use", boost)
    else:
        t.tag(boost, BEARER, hero, justification, text)


_SKILLED = ("hero", "weapon")
_HEROES = Place(heroes, "a Hero in {actor}'s hand")
_TOO_LATE = "That is done at the start of the Dungeon Phase, before Light is produced."

WIELD = Verb(
    "wield {} on {}",
    "Wield {} with {}",
    WIELDING,
    wield,
    (Place(weapons, "a Weapon in {actor}'s hand"), _HEROES),
    cannot_wield,
    wrong_phase=Refusal(WIELDING, _TOO_LATE),
    invitation="wield",
)
USE_ON = Verb(
    "use {} on {}",
    "Use {} on {}",
    BOOST,
    _boost,
    (Place(_boosts, "a Skill boost that {actor} holds"), _HEROES),
    _cannot_boost,
    wrong_phase=Refusal(BOOST, _TOO_LATE),
    hint=lambda _t, _champion, boost, hero: f"{hero} gains +{boost.card.skill} Skill",
    invitation="use a card",
)
