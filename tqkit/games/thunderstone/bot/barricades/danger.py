"""What the waiting Guardian Dice threaten, and so what it is worth to stop them."""

from tqkit.games.thunderstone.barricades import lair, siege
from tqkit.games.thunderstone.barricades.barricades_table import (
    BARRICADE,
    DAMAGE,
    LAIR,
    Ability,
    BarricadesTable,
    DieFace,
)
from tqkit.games.thunderstone.bot.worth import Situation, Worth
from tqkit.games.thunderstone.components.quest_table import Champion, Location

_DAMAGE = 4.0  # one point, to a Village that is whole
_CLOSING = 1.5  # how much worse the point is that closes a location
_SHIELDED = 0.7  # a die that only uses up a Barricade
_VICTORY = 40.0  # for each Champion


class Danger:
    def __init__(self, t: BarricadesTable, worth: Worth) -> None:
        self.t, self.worth = t, worth
        self._open = siege.open_locations(t)
        self._aimed = [self._target(face) for _, face in lair.waiting(t)]
        taken = sum(t[counter] for counter in DAMAGE.values())
        coming = sum(max(0, self._aimed.count(place) - t[BARRICADE[place]]) for place in self._open)
        # 1 if the Village falls unless a die is cancelled.
        self.ruin = min(1.0, (taken + coming) / (siege.closing_damage(t) * len(DAMAGE)))
        self.damage = _DAMAGE * (1 + 2 * self.ruin**2)
        self._worst_first: list[float] | None = None

    @property
    def victory(self) -> float:
        """The less there is left to lose, the longer the odds that are worth taking."""
        return _VICTORY * len(self.t.seats) * (1 + 8 * self.ruin**4)

    def _target(self, face: DieFace) -> Location | None:
        if isinstance(face, Ability) and self.t[LAIR]:
            return None
        return siege.struck(self._open, face) if self._open else None

    def of_die(self, owner: Champion, face: DieFace) -> float:
        t = self.t
        if place := self._target(face):
            through = self._aimed.count(place) - t[BARRICADE[place]]
            if through <= 0:
                return self.damage * _SHIELDED
            closes = t[DAMAGE[place]] + through >= siege.closing_damage(t)
            return self.damage * (_CLOSING if closes else 1)
        if not (isinstance(face, Ability) and t[LAIR]):
            return 0
        gain = Situation(t, owner, self.worth, t[LAIR][0]).on(face.when)
        return max(0, gain.wounds * self.worth.wound - gain.vp)

    def cancelling(self, number: int) -> float:
        if self._worst_first is None:
            harms = (self.of_die(owner, face) for owner, face in lair.waiting(self.t))
            self._worst_first = sorted(harms, reverse=True)
        return sum(self._worst_first[:number])

    def barricading(self, place: Location) -> float:
        """Returns a Barricade's worth at the place, which is less if no die is aimed there yet."""
        if self.t[BARRICADE[place]]:
            return 0
        return self.damage * (0.8 if place in self._aimed else 0.5)
