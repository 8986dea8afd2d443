"""Heroes level up for XP."""

from collections.abc import Sequence

from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.decisions import Refusal, choose
from tqkit.engine.state.store import cached_until_changed
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import epic, hand, triggers, values

LEGENDARY_LEVEL = 4
LEAST_COST = 2

COST = rule("level.cost", books.EL_OJO_DE_UK, "Levelling a Hero costs its level + 2 in XP.")
EXCHANGE = rule(
    "level.exchange",
    ASSUMED,
    "The old Hero card is destroyed, and the new one goes to the discard pile.",
)
NEXT_LEVEL = rule(
    "level.next",
    ASSUMED,
    "A level 0 Hero becomes any level 1 Hero. Others take their own stack's next level, "
    "if a copy is left.",
)
LEGENDARY_STACK = rule(
    "legendary.stack",
    books.raging_seas("Heroes"),
    "Legendary Heroes are optional. Each stack gets one, at its very bottom.",
)
LEGENDARY = rule(
    "legendary.level-up",
    books.raging_seas("Heroes"),
    "A Legendary Hero is reached like any other level, which usually costs 5 XP.",
)


def usual_cost(hero: Copy) -> int:
    return hero.card.level + LEAST_COST


def cost(t: QuestTable, champion: Champion, hero: Copy) -> int:
    changes = (bonus for bonus in values.bonuses(t, champion, "level_cost") if bonus.hero == hero)
    return max(0, usual_cost(hero) + total(values.terms_of(changes)))


def is_legendary(hero: Copy) -> bool:
    return hero.card.level >= LEGENDARY_LEVEL


def successors(t: QuestTable, hero: Copy) -> Sequence[Copy]:
    """Returns one copy of each card that the Hero could become."""
    return _on_offer(t, (hero.card.name if hero.card.level else "", hero.card.level + 1))


@cached_until_changed(lambda _t, _wanted: [slots.BOX, *slots.HERO_STACKS])
def _on_offer(t: QuestTable, wanted: tuple[str, int]) -> Sequence[Copy]:
    """Returns the Heroes of a name and a level. An empty name stands for any."""
    name, level = wanted
    found: dict[str, Copy] = {}
    for stack in [slots.BOX] if t.setup.options["epic"] else slots.HERO_STACKS:
        for piece in t[stack]:
            if piece.card.level == level and name in ("", piece.card.name):
                found.setdefault(piece.title, piece)
    return list(found.values())


def cannot_level(t: QuestTable, champion: Champion, hero: Copy, xp: int) -> Refusal | None:
    if not successors(t, hero):
        return Refusal(NEXT_LEVEL, f"The Village has no next level for {hero}.")
    if xp > t[champion.xp]:
        return Refusal(COST, f"{hero} needs {xp} XP, and {champion} has {t[champion.xp]}.")
    return values.banned(t, champion, "levelling", hero)


async def level_up(
    t: QuestTable, champion: Champion, hero: Copy, xp: int, justification: Justification = COST
) -> Copy:
    """Exchanges a Hero for the next level, and returns the new card."""
    options = successors(t, hero)
    new = options[0]
    if hero.card.level == 0:
        new = await choose(champion, options, NEXT_LEVEL, f"choose what {hero} becomes")
    t.add(champion.xp, -xp, justification, f"{champion} pays {xp} XP to level up {hero}")
    t.sum_up(champion, "levelled up to", new.title)
    if is_legendary(new):
        t.log(LEGENDARY, f"{new} is Legendary, and is reached like any other level")
    from_box = f"{new} comes from the box" if new in t[slots.BOX] else ""
    t.move([new], t.pile_of(new), champion.discard, epic.FROM_THE_BOX, from_box)
    loans = t[champion.loans]
    t[champion.loans] = tuple(
        each._replace(piece=new) if each.piece == hero else each for each in loans
    )
    await hand.give_up(t, champion, hero, slots.DESTROYED, EXCHANGE, f"{hero} becomes {new}")
    await triggers.gained(t, champion, new)
    await triggers.announce(t, champion, "you level up", new)
    return new
