"""The steps of a Dungeon Phase that differ in a Party."""

from typing import cast

from tqkit.engine.state.decisions import Offer
from tqkit.games.thunderstone.barricades import parties
from tqkit.games.thunderstone.barricades.barricades_table import BarricadesTable
from tqkit.games.thunderstone.bot import arms, dungeon, uses
from tqkit.games.thunderstone.bot.barricades.sight import TeamSight
from tqkit.games.thunderstone.bot.fights import best_fight, tailwind
from tqkit.games.thunderstone.bot.gains import Gain
from tqkit.games.thunderstone.components.quest_table import (
    AT_LARGE,
    VOYAGE_DECK,
    VOYAGE_DISCARD,
    Champion,
    QuestTable,
)
from tqkit.games.thunderstone.rules import voyages

_STRAIN = 0.15  # each Voyage leaves a hand less able to complete another


def prepare(s: TeamSight) -> Offer | None:
    """With the Guardian at large, Gear is also spent if it helps the whole table to win."""
    if move := dungeon.prepare(s):
        return move
    if not s.t[AT_LARGE] or len(s.t.seats) == 1:
        return None
    t, hoped = s.t.copy(), Gain()
    for later in s.t.seats[s.me.index + 1 :]:  # their hands have been open since the Village
        t = cast(BarricadesTable, arms.armed(t, later))
        uses.hoped_for(uses.ready(t, later, s.worth_to(later), uses.IN_DUNGEON), hoped)
    parties.form(t, t.seats, parties.FORM, "")
    return dungeon.spend(s, uses.at_hand(s, uses.IN_DUNGEON), lambda: s.scout(t, hoped))


def set_sail(s: TeamSight) -> Offer | None:
    """The Voyages that the route still takes go to the hands most likely to complete them."""
    t, party = s.t, s.t[s.me.party]
    if len(party) == 1:
        return dungeon.set_sail(s)
    fight = best_fight(s.scout(t).fights())
    needed = len(fight.route) - sum(t[member.sailed] for member in party) if fight else 0
    if needed <= 0:
        return None
    to_come = [each for each in party[party.index(s.me) :] if each is s.me or each in s.bots]
    fitness = {member: _seaworthiness(t, member) for member in to_come}
    mine = 0
    for _ in range(needed):
        sailor = max(to_come, key=fitness.__getitem__)
        fitness[sailor] -= _STRAIN
        mine += sailor is s.me
    return s.move("voyage {}", mine) if mine else None


def _seaworthiness(t: QuestTable, champion: Champion) -> float:
    """By the kinds of Voyage that are left, which anyone can count, and not by their order."""
    left = {p.title: p for pile in (VOYAGE_DECK, VOYAGE_DISCARD) for p in t[pile] if p.card.needs}
    met = sum(voyages.meets(t, champion, voyage) for voyage in left.values())
    return met / max(1, len(left)) + tailwind(t, champion)


def take_spoils(s: TeamSight) -> Offer | None:
    """A Rank's power serves every hand, and unspent XP score nothing."""
    return s.first("train") or dungeon.take_spoils(s)
