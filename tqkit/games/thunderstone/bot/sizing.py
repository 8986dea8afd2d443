"""One Party sized up against Monster after Monster, without working out again what stays."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from tqkit.engine.cards.card import parts_of
from tqkit.engine.rulebook.sums import total
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import Effect
from tqkit.games.thunderstone.components.kinds import is_a
from tqkit.games.thunderstone.components.quest_table import (
    KEYS_FOUND,
    Champion,
    Copy,
    QuestTable,
    Room,
)
from tqkit.games.thunderstone.rules import values
from tqkit.games.thunderstone.words.boosts import Boost
from tqkit.games.thunderstone.words.conditions import Against
from tqkit.games.thunderstone.words.measures import MEASURES, MeasureText, measure

_IN_PLAY = ("always", "aboard")
_OF_THE_MONSTER = frozenset({"health", "armor", "resistance", "wounds", "no rewards"})


class Chances(NamedTuple):
    """The numbers of `battle.size_up`, and whether a win would bring its rewards."""

    attack: int
    blocked: int
    health: int
    wounds: int
    rewarded: bool


class _Traits(NamedTuple):
    fixed: Counter[str]  # what a card's traits add to a Monster's numbers, whatever the table
    varying: frozenset[str]  # the other values that they bear on
    against: tuple[str, ...]  # the kinds of Monster that they ask about
    by_room: bool  # whether they ask for the room's level


@lru_cache(maxsize=1024)
def _traits(card: QuestCard) -> _Traits:
    effects = tuple(effect for effect in card.effects if effect.when in _IN_PLAY)
    fixed: Counter[str] = Counter()
    varying = set()
    for (when, value), traits in card.traits.items():
        for effect, action in traits:
            if when == "always" and isinstance(action, Boost) and _is_fixed(effect, action):
                fixed[value] += action.number
            elif when in _IN_PLAY:
                varying.add(value)
    parts = list(parts_of(effects))
    against = tuple(part.against for part in parts if isinstance(part, Against))
    measures = [measure(part) for part in parts if isinstance(part, MeasureText)]
    return _Traits(fixed, frozenset(varying), against, MEASURES["room level"] in measures)


def _is_fixed(effect: Effect, boost: Boost) -> bool:
    limits = effect.conditions or effect.rank or effect.until_rank or boost.per
    return boost.value in _OF_THE_MONSTER and not limits and boost.most is None


class Sizing:
    """Asks the rules only for a number that some card in play could change, and then only once.

    Between two battles, nothing on the table may differ but the room that the Party is in.
    """

    def __init__(self, t: QuestTable, me: Champion) -> None:
        self.t, self.me = t, me
        self._ours: set[str] = set()  # the values that the Party's cards bear on
        self._against: list[str] = []
        self._by_room = False
        self._at_work: set[int] = set()  # a Party counts these once in their own battle
        for member in t[me.party]:
            self._ours.update([bonus.value for bonus in t[member.bonuses]])
            self._at_work.update([bonus.origin.id for bonus in t[member.bonuses]])
            self._at_work.update([boarder.id for boarder in t[member.boarders]])
            for piece in _around(t, member):
                if piece.card.traits:
                    fixed, varying, against, by_room = _traits(piece.card)
                    self._ours.update(fixed, varying)
                    self._against += against
                    self._by_room |= by_room
        self._harmless = t.setup.options["lost_battle"] == "harmless"
        # By the likeness of a battle.
        self._attacks: dict[Hashable, list[int]] = {}
        self._changes: dict[tuple[Hashable, str], int] = {}

    def odds(self, foe: Copy, room: Room) -> Chances:
        """The Party has to be in the room."""
        t, me = self.t, self.me
        its, its_rooms = _traits(foe.card), _traits(room.card)
        theirs = its.varying | its_rooms.varying
        likeness = self._likeness(foe, room, theirs)

        def of_monster(field: str) -> int:
            if field in theirs or "swap" in self._ours:
                return total(values.monster_value(t, me, foe, field))
            plain: int = getattr(foe.card, field) + its.fixed.get(field, 0)
            plain += getattr(room.card, field) + its_rooms.fixed.get(field, 0)
            if field in self._ours and (likeness, field) not in self._changes:
                if not (value := total(values.monster_value(t, me, foe, field))):
                    return 0  # which may hide a greater change
                self._changes[likeness, field] = value - plain
            return max(0, plain + self._changes.get((likeness, field), 0))

        if likeness not in self._attacks:
            both = (values.joint_attack(t, me, magic, foe) for magic in (False, True))
            self._attacks[likeness] = [*map(total, both)]
        landed = blocked = 0
        for attack, field in zip(self._attacks[likeness], ("armor", "resistance"), strict=True):
            if attack > 0:
                stopped = min(attack, of_monster(field))
                landed, blocked = landed + attack - stopped, blocked + stopped
        health = of_monster("health")
        wounds = 0 if self._harmless and landed < health else of_monster("wounds")
        may_forbid = "no rewards" in theirs or "no rewards" in self._ours
        rewarded = not (may_forbid and values.forbidding(t, me, "rewards"))
        return Chances(landed, blocked, health, wounds, rewarded)

    def _likeness(self, foe: Copy, room: Room, theirs: frozenset[str]) -> Hashable:
        """Equal for battles that the Party's cards can't tell apart."""
        at_work = foe.id in self._at_work or room.piece.id in self._at_work
        if at_work or self.t[self.me.foe] or not theirs <= _OF_THE_MONSTER:
            return foe.id, room
        return self._by_room and room.level, *[is_a(foe.card, kind) for kind in self._against]


def _around(t: QuestTable, champion: Champion) -> list[Copy]:
    """The cards whose traits may hold in any room."""
    pieces = [*t[champion.hand], *t.boards(champion), *t[KEYS_FOUND], *t[champion.boarders]]
    foe, battlefield = t[champion.foe], t[champion.battlefield]
    return [*pieces, foe, battlefield.piece] if foe and battlefield else pieces
