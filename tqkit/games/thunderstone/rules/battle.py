"""A battle, from Before Battle to the refilled room."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from tqkit.engine.names import counted, listed
from tqkit.engine.rulebook.rules import Rule, rule
from tqkit.engine.rulebook.sources import ASSUMED, STAND_IN, Source
from tqkit.engine.rulebook.sums import sources_of, total
from tqkit.engine.state.adjustments import adjusted
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.effect import CARD_TEXT
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, Phase, QuestTable
from tqkit.games.thunderstone.rules import (
    abilities,
    boarding,
    dungeon,
    final_stage,
    keys,
    monster_values,
    party_voyages,
    running,
    triggers,
    values,
    voyages,
    wounds,
)

ONCE = rule(
    "battle.once",
    ASSUMED,
    "After moving, a Champion may battle the Monster in the same room, once in the turn.",
)
RESULT = rule(
    "battle.result",
    ASSUMED,
    "Armor comes off Physical Attack, and Magic Resistance off Magic Attack. "
    "The battle is won if what is left reaches the Monster's Health.",
)
WOUNDS = rule(
    "battle.wounds",
    books.raging_seas("Boarding Parties"),
    "A won battle brings After Battle abilities, Wounds, rewards and Spoils.",
)
ORDER = rule(
    "battle.order",
    ASSUMED,
    "Before Battle abilities come first. After the result, After Battle abilities, Wounds, "
    "rewards and Spoils come in that order.",
)
LOST = rule(
    "battle.lost",
    ASSUMED,
    "A lost battle still brings its After Battle abilities and Wounds. "
    "By the second reading it doesn't.",
)
REWARDS = rule(
    "battle.rewards",
    ASSUMED,
    "A Monster's and a room's rewards are XP, Gear tokens and Treasures. Spoils are no reward.",
)
DESTROY = rule(
    "battle.destroy", books.raging_seas("Boarding Parties"), "A defeated Monster is destroyed."
)
NEVER_REMOVED = rule(
    "wilderness.never-removed",
    books.rotten_roots("New Guardian Keys"),
    "Nothing ever removes the Monster in the Wilderness.",
)
GRUB = rule(
    "wilderness.grub",
    books.rotten_roots("Grub"),
    "Grub's Spoils level up one Hero at a cost, and may heal a Wound.",
)


EACH_SUFFERS = rule(
    "party.suffer",
    ASSUMED,
    "Each member of a Party suffers the Monster's and the room's text, and the Wounds in full.",
)
SHARED_REWARDS = rule(
    "party.rewards",
    STAND_IN,
    "A Party divides a Monster's XP, rounding up. Each member has the other rewards and Spoils.",
)

_DEFENCES = ("armor", "resistance")  # against Physical Attack, and against Magic Attack


class Matchup(NamedTuple):
    """How a battle stands, before any Before Battle ability."""

    attack: int  # after Armor and Magic Resistance
    blocked: int
    health: int
    wounds: int
    sources: tuple[Source, ...] = ()

    @property
    def margin(self) -> int:
        return self.attack - self.health

    @property
    def won(self) -> bool:
        return self.margin >= 0

    def __str__(self) -> str:
        less = (
            f" ({self.attack + self.blocked} less {self.blocked} blocked)" if self.blocked else ""
        )
        return f"Attack {self.attack}{less} against Health {self.health}"


def match_up(
    t: QuestTable, attacks: Sequence[int], monster: Callable[[str], int], unblocked: int = 0
) -> Matchup:
    """Sets a Physical and a Magic Attack against a Monster, whose values `monster` looks up."""
    landed = blocked = 0
    for attack, defence in zip(attacks, _DEFENCES, strict=True):
        if attack > 0:
            stopped = min(attack, monster(defence))
            landed, blocked = landed + attack - stopped, blocked + stopped
    landed, health = max(0, landed + unblocked), monster("health")
    spared = landed < health and t.setup.options["lost_battle"] == "harmless"
    return Matchup(landed, blocked, health, 0 if spared else monster("wounds"))


def size_up(t: QuestTable, champion: Champion, monster: Copy) -> Matchup:
    """Returns how a battle would go as things stand, with the sources of its numbers."""
    fields = ("health", *_DEFENCES, "wounds")
    its = {field: monster_values.monster_value(t, champion, monster, field) for field in fields}
    attacks = [values.joint_attack(t, champion, magic, monster) for magic in (False, True)]
    terms = list(its["health"])
    for attack, defence in zip(attacks, _DEFENCES, strict=True):
        terms += [*attack, *its[defence]] if attack else []
    unblocked = adjusted(t, [], "landed", card=monster)
    odds = match_up(t, [*map(total, attacks)], lambda field: total(its[field]), total(unblocked))
    return odds._replace(sources=sources_of(terms + unblocked))


def xp_share(givers: Sequence[Copy], members: int) -> int:
    """Returns each member's XP for these cards. A Party rounds up only once, on the total."""
    return ceil(sum(piece.card.xp for piece in givers) / members)


def wounds_to_come(t: QuestTable, champion: Champion, monster: Copy) -> int:
    """Returns the Monster's Wounds, plus those that other cards are sure to add."""
    odds = size_up(t, champion, monster)
    follows = odds.won or t.setup.options["lost_battle"] == "harmful"
    comes = {"before battle": True, "after battle": follows, "victory": odds.won}
    more = 0
    cancels = values.bonuses(t, champion, "cancel", monster)
    for piece in _involved(t, champion, monster):
        cancelled = {cancel.detail for cancel in cancels if cancel.covers(piece)}
        for effect in piece.card.effects:
            if not cancelled.isdisjoint((effect.when, "text")):
                continue
            ctx = running.context(t, champion, piece, effect)
            ctx.foe = monster
            if comes.get(effect.when) and effect.applies(ctx):
                # What follows a roll can't be told beforehand.
                sure = takewhile(lambda action: not action.preparatory, effect.do)
                more += sum(action.wounds_in_store(ctx) for action in sure)
    return odds.wounds + more


def _involved(t: QuestTable, champion: Champion, monster: Copy) -> list[Copy]:
    room = t[champion.battlefield] or t.lair_of(monster)
    return [monster, room.piece, *running.in_play(t, champion)]


def acting(t: QuestTable, champion: Champion, monster: Copy, when: str) -> list[str]:
    """Returns the titles of the cards with an effect at that moment of this battle."""
    around = _involved(t, champion, monster)
    rank = t[champion.rank]
    found = (p for p in around if any(e.when == when and e.unlocked(rank) for e in p.card.effects))
    return list(dict.fromkeys(piece.title for piece in found))


def monsters(t: QuestTable) -> list[Copy]:
    """Returns the Monsters in the rooms, then those aboard, then any at large."""
    piles = [
        *(room.monster for room in t.rooms),
        *(seat.boarders for seat in t.seats),
        slots.AT_LARGE,
    ]
    return [piece for pile in piles for piece in t[pile]]


def _on_the_table(t: QuestTable, _champion: Champion) -> list[Copy]:
    return [*monsters(t), *t[slots.GUARDIAN]]


def _at_hand(t: QuestTable, champion: Champion) -> Sequence[Copy]:
    """Returns the Monsters, less those in other rooms unless something may reach them."""
    party, here = t[champion.party], dungeon.room_of(t, champion)
    if t[slots.STAGE] == "final" or any(values.extra(t, member, "range") for member in party):
        return monsters(t)
    if here is not t.wilderness:
        return t[here.monster]
    aboard = [piece for seat in t.seats for piece in t[seat.boarders]]
    return [*t[here.monster], *aboard, *t[slots.AT_LARGE]]


def cannot_battle(t: QuestTable, champion: Champion, monster: Copy) -> Refusal | None:
    bans = (values.banned(t, member, "battling", monster) for member in t[champion.party])
    return _out_of_reach(t, champion, monster) or next(filter(None, bans), None)


def _is_in_range(t: QuestTable, champion: Champion, monster: Copy) -> bool:
    """Returns whether a card lets the Champion battle this Monster from another room."""
    steps = max(values.extra(t, member, "range") for member in t[champion.party])
    if steps <= 0 or boarding.confined(t, champion):
        return False
    near = {dungeon.room_of(t, champion)}
    for _ in range(min(steps, len(t.rooms))):
        near |= {room for room in t.rooms if any(map(room.touches, near))}
    return any(monster in t[room.monster] for room in near)


def _out_of_reach(t: QuestTable, champion: Champion, monster: Copy) -> Refusal | None:
    here = dungeon.room_of(t, champion)
    if monster in t[here.monster] or _is_in_range(t, champion, monster):
        return None
    if final_stage.open_to_all(t, monster):
        text = f"{champion} has moved to {here}, and so is taking an ordinary turn."
        return Refusal(final_stage.FROM_ANYWHERE, text) if t[champion.moves] else None
    if monster in t[slots.GUARDIAN]:
        return Refusal(
            final_stage.REVEAL, f"{monster} is on the hidden side of the Wilderness card."
        )
    for room in t.rooms:
        if monster in t[room.monster]:
            return Refusal(ONCE, f"{monster} is at {room}, and {champion} is at {here}.")
    if monster in t[slots.AT_LARGE]:
        away = Refusal(ONCE, f"{monster} is at {t.wilderness}, and {champion} is at {here}.")
        return None if here is t.wilderness else away
    if not boarding.host(t, champion, monster):
        return Refusal(boarding.BATTLE_AT_PORT, f"{monster} is aboard another Champion's ship.")
    if here is not t.wilderness:
        by = boarding.as_played(t, boarding.BATTLE_AT_PORT)
        return Refusal(by, f"{champion} isn't at {t.wilderness}.")
    return None


def as_fought(t: QuestTable, champion: Champion, monster: Copy) -> QuestTable:
    """Returns the table to work a battle out on. The Guardian's is fought in the Wilderness."""
    if _comes_from_afar(t, champion, monster):
        t = t.copy()
        t.set(champion.room, t.wilderness, final_stage.FROM_ANYWHERE, "")
    return t


def _comes_from_afar(t: QuestTable, champion: Champion, monster: Copy) -> bool:
    return final_stage.open_to_all(t, monster) and dungeon.room_of(t, champion) is not t.wilderness


async def battle(t: QuestTable, champion: Champion, monster: Copy) -> None:
    if _comes_from_afar(t, champion, monster):
        text = f"{champion} goes straight to {t.wilderness} to face {monster}"
        t.set(champion.room, t.wilderness, final_stage.FROM_ANYWHERE, text)
    await conclude(t, champion, await fight(t, champion, monster))


async def fight(t: QuestTable, champion: Champion, monster: Copy) -> bool:
    """Plays a battle up to its rewards, and returns whether it was won."""
    room, party, who = dungeon.room_of(t, champion), t[champion.party], values.side(t, champion)
    room = t.lair_of(monster) if _is_in_range(t, champion, monster) else room
    for member in party:
        t[member.foe], t[member.battlefield] = monster, room
    at_port = t.at_sea and room is t.wilderness
    t.log(boarding.BATTLE_AT_PORT if at_port else ONCE, f"{who} battles {monster} at {room}")
    if len(party) > 1:
        if host := boarding.host(t, champion, monster):
            t.log(boarding.PARTY_BATTLE, f"All of the Party take on what is aboard {host}'s ship")
        t.log(EACH_SUFFERS, f"{listed(party)} each face all that it does")
    for member in party:
        running.remind(t, member, [monster], "always")
    await _everyone(t, champion, monster, "before battle")

    odds = size_up(t, champion, monster)
    if len(party) > 1:
        terms = values.party_attack(t, champion, monster)
        shares = (f"{term.value} from {term.label}" for term in terms)
        t.log(values.PARTY_ATTACK, f"The Party's Attack is {listed(shares)}")
        _log_own_voyages(t, party)
    t.log(RESULT.on(*odds.sources), f"{odds}: {who} {'wins' if odds.won else 'loses'}")
    for member in party:
        t.tally(member, "battles fought")
        t.sum_up(member, "defeated" if odds.won else "lost to", monster.title)
    if not odds.won and t.setup.options["lost_battle"] == "harmless":
        t.log(LOST, "By the second reading, nothing follows a lost battle")
        return False

    if odds.won and monster.card.type == "guardian":
        t.set(slots.VICTORS, (*t[slots.VICTORS], *(member.name for member in party)), RESULT, "")
    if odds.won and "after battle" in monster.card.moments_used:
        t.log(ORDER, f"{monster}'s After Battle comes before any Wounds and rewards")
    await _everyone(t, champion, monster, "after battle")
    for member in party:
        await _deal_wounds(t, member, monster, WOUNDS if odds.won else LOST)
    return odds.won


async def _deal_wounds(t: QuestTable, champion: Champion, monster: Copy, by: Rule) -> None:
    tokens = monster_values.monster_value(t, champion, monster, "wounds")
    cards = monster_values.festering(t, champion, monster)
    for inflict, harm in ((wounds.suffer, tokens), (wounds.fester, cards)):
        if total(harm):
            await inflict(t, champion, total(harm), by.on(*sources_of(harm)), monster)


def _log_own_voyages(t: QuestTable, party: Sequence[Champion]) -> None:
    for member in party:
        values_changed = ("health", *_DEFENCES, "swap")
        found = (b for value in values_changed for b in party_voyages.own(t, member, value))
        for voyage in dict.fromkeys(bonus.origin for bonus in found):
            t.log(party_voyages.OWN_ATTACK, f"{voyage} bears only on {member}'s part of the battle")


async def conclude(t: QuestTable, champion: Champion, won: bool) -> None:
    monster = t[champion.foe]
    if not (won and monster):
        if monster:
            await _everyone(t, champion, monster, "lost battle")
        await leave(t, champion)
        return
    for member in t[champion.party]:
        await _gain_rewards(t, member, monster)
        await triggers.own_moment(t, member, "victory")
    t[PHASE] = Phase.SPOILS
    if not _has_spoils(t, champion):
        await pass_spoils(t, champion)


def _has_spoils(t: QuestTable, champion: Champion) -> bool:
    return bool(t[champion.lines_met]) or abilities.any_usable(t, champion)


async def pass_spoils(t: QuestTable, champion: Champion) -> None:
    """Passes the turn to the next member of the Party who has Spoils, or ends the battle."""
    while t.pass_within_party(champion, SHARED_REWARDS):
        champion = t.champion
        if _has_spoils(t, champion):
            t.log(SHARED_REWARDS, f"It is {champion}'s turn for Spoils")
            return
    await _clear_away(t, t.champion)


async def _everyone(t: QuestTable, champion: Champion, monster: Copy, when: str) -> None:
    for member in t[champion.party]:
        await triggers.trigger(t, member, [monster, dungeon.room_of(t, member).piece], when)
        await triggers.own_moment(t, member, when)


def _gain_xp(t: QuestTable, champion: Champion, pieces: list[Copy]) -> None:
    members = len(t[champion.party])
    by = SHARED_REWARDS if members > 1 else REWARDS
    gained = 0
    for count, piece in enumerate(pieces, 1):
        if xp := xp_share(pieces[:count], members) - gained:
            justification = by.on(piece.card.sources["xp"])
            t.add(champion.xp, xp, justification, f"{champion} gains {xp} XP for {piece}")
            gained += xp


async def _gain_rewards(t: QuestTable, champion: Champion, monster: Copy) -> None:
    if ban := values.forbidding(t, champion, "rewards"):
        t.log(ban.justification, f"{ban.origin}: {champion} gains no rewards")
        return
    givers = [monster, dungeon.room_of(t, champion).piece]
    _gain_xp(t, champion, givers)
    await triggers.trigger(t, champion, givers, "reward")


async def _clear_away(t: QuestTable, champion: Champion) -> None:
    """After the Spoils, the defeated Monster goes wherever its kind goes."""
    monster, room = t[champion.foe], dungeon.room_of(t, champion)
    if monster and (host := boarding.host(t, champion, monster)):
        boarding.repel(t, host, monster)
    elif monster and monster in t[room.monster]:
        if room is t.wilderness and monster.card.type == "guardian":
            t.log(
                final_stage.as_played(t, final_stage.GUARDIAN_STAYS),
                f"{monster} stays for the next challenger",
            )
        elif room is t.wilderness:
            t.log(NEVER_REMOVED, f"{monster} stays at {room}")
        elif monster.card.has(boarding.KEYWORD):
            await boarding.comes_aboard(t, champion, monster, room)
        else:
            t.move([monster], room.monster, slots.DESTROYED, DESTROY, f"{monster} is destroyed")
        if t.refills_at_once and not t[room.monster]:
            await keys.refill(t, room)
    await leave(t, champion)


async def leave(t: QuestTable, champion: Champion) -> None:
    """Ends the Dungeon Phase, unless a card allows one more battle."""
    goes_on = False
    if monster := t[champion.foe]:
        await _everyone(t, champion, monster, "end of battle")
        allowed = max(values.extra(t, member, "battles") for member in t[champion.party])
        if goes_on := allowed > t[champion.battles]:
            t[champion.battles] += 1
            t.log(CARD_TEXT, f"{values.side(t, champion)} may move on, and battle again")
    for member in t[champion.party]:
        t.forget(member.foe, member.battlefield)
        if t.at_sea and not goes_on:
            voyages.return_to_port(t, member)
    t[PHASE] = Phase.MOVE if goes_on else Phase.END


def _stakes(t: QuestTable, champion: Champion, monster: Copy) -> list[str]:
    t = as_fought(t, champion, monster)
    effects = (effect for piece in _involved(t, champion, monster) for effect in piece.card.effects)
    chancy = any(e.chancy for e in effects if e.when in ("before battle", "after battle"))
    return [f"{champion}.xp", f"{champion}.wounds", "result"] if chancy else []


def _hint(t: QuestTable, champion: Champion, monster: Copy) -> str:
    t = as_fought(t, champion, monster)
    odds = size_up(t, champion, monster)
    harm = wounds_to_come(t, champion, monster)
    unsure = bool(acting(t, champion, monster, "before battle"))
    verdict = f"{'a win' if odds.won else 'a loss'}, and {counted(harm, 'Wound')}"
    is_spared = not odds.won and t.setup.options["lost_battle"] == "harmless"
    if not is_spared and (cards := total(monster_values.festering(t, champion, monster))):
        verdict += f" and {counted(cards, slots.FESTERING_WOUND)}"
    return f"{odds}: {verdict}{', unless Before Battle changes that' if unsure else ''}"


BATTLE = Verb(
    "battle {}",
    "Battle {}",
    ONCE,
    battle,
    (Place(_on_the_table, "a Monster on the table", shortlist=_at_hand),),
    cannot_battle,
    wrong_phase=Refusal(ONCE, "A turn has one battle at most, in its Dungeon Phase."),
    hint=_hint,
    stakes=_stakes,
    invitation="battle",
)
