"""One Party sized up against Monster after Monster, without working out again what stays."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from tqkit.core.cards import parts_of
from tqkit.core.sums import total
from tqkit.thunderstone import values
from tqkit.thunderstone.card import QuestCard
from tqkit.thunderstone.kinds import is_a
from tqkit.thunderstone.table import KEYS_FOUND, Champion, Copy, QuestTable, Room
from tqkit.thunderstone.words.conditions import Against
from tqkit.thunderstone.words.measures import MEASURES, MeasureText, measure

_OF_THE_MONSTER = frozenset({"health", "armor", "resistance", "wounds", "no rewards"})


class Odds(NamedTuple):
    """The numbers of `battle.size_up`, and whether a win would bring its rewards."""

    attack: int
    blocked: int
    health: int
    wounds: int
    rewarded: bool


class _Traits(NamedTuple):
    changed: frozenset[str]  # the values that a card's traits add to
    against: tuple[str, ...]  # the kinds of Monster that they ask about
    by_room: bool  # whether they ask for the room's level


@lru_cache(maxsize=1024)
def _traits(card: QuestCard) -> _Traits:
    parts = list(parts_of(tuple(e for e in card.effects if e.when in ("always", "aboard"))))
    return _Traits(
        frozenset(value for when, value in card.traits if when in ("always", "aboard")),
        tuple(part.against for part in parts if isinstance(part, Against)),
        any(isinstance(p, MeasureText) and measure(p) is MEASURES["room level"] for p in parts),
    )


class Sizing:
    """Asks the rules only for a number that some card in play could change.

    Between two battles, nothing on the table may differ but the room that the Party is in.
    """

    def __init__(self, t: QuestTable, me: Champion) -> None:
        self.t, self.me = t, me
        self._changed: set[str] = set()
        self._against: list[str] = []
        self._by_room = False
        self._attacks: dict[Hashable, tuple[int, int]] = {}
        self._harmless = t.setup.options["lost_battle"] == "harmless"
        for member in t[me.party]:
            self._changed.update([bonus.value for bonus in t[member.bonuses]])
            for piece in _around(t, member):
                if piece.card.traits:
                    changed, against, by_room = _traits(piece.card)
                    self._changed |= changed
                    self._against += against
                    self._by_room |= by_room

    def odds(self, foe: Copy, room: Room) -> Odds:
        """The Party has to be in the room."""
        t, me = self.t, self.me
        theirs = {value for card in (foe.card, room.card) for _, value in card.traits}
        changed = self._changed | theirs

        def of_monster(field: str) -> int:
            if field in changed or "swap" in changed:
                return total(values.monster_value(t, me, foe, field))
            printed: int = getattr(foe.card, field)
            return printed

        physical, magic = self._attack(foe, room, meddling=not theirs <= _OF_THE_MONSTER)
        landed = blocked = 0
        for attack, field in ((physical, "armor"), (magic, "resistance")):
            if attack > 0:
                stopped = min(attack, of_monster(field))
                landed, blocked = landed + attack - stopped, blocked + stopped
        health = of_monster("health")
        wounds = 0 if self._harmless and landed < health else of_monster("wounds")
        rewarded = not ("no rewards" in changed and values.forbidding(t, me, "rewards"))
        return Odds(landed, blocked, health, wounds, rewarded)

    def _attack(self, foe: Copy, room: Room, meddling: bool) -> tuple[int, int]:
        """Physical and Magic. They are the same wherever no card can tell the battles apart."""
        t, me = self.t, self.me
        likeness: Hashable = foe.id, room
        if not meddling and not t[me.foe]:
            likeness = self._by_room and room.level, *[is_a(foe.card, k) for k in self._against]
        if likeness not in self._attacks:
            physical, magic = (total(values.joint_attack(t, me, m, foe)) for m in (False, True))
            self._attacks[likeness] = physical, magic
        return self._attacks[likeness]


def _around(t: QuestTable, champion: Champion) -> list[Copy]:
    """The cards whose traits may hold in any room."""
    pieces = [*t[champion.hand], *t.boards(champion), *t[KEYS_FOUND], *t[champion.boarders]]
    foe, battlefield = t[champion.foe], t[champion.battlefield]
    return [*pieces, foe, battlefield.piece] if foe and battlefield else pieces
