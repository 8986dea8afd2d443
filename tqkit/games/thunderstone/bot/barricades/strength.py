"""What a card is worth when VP count for nothing."""

from functools import lru_cache

from tqkit.games.thunderstone.barricades.barricades_table import THREAT, BarricadesTable
from tqkit.games.thunderstone.bot.worth import Taste, Worth
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import Action
from tqkit.games.thunderstone.components.quest_table import TREASURES, Champion
from tqkit.games.thunderstone.rules import score
from tqkit.games.thunderstone.words import boosts, gains

# These don't fade as the game goes on, since it is decided by the last hands.
_POINT = 3.0
_WOUND = 2.0
_SIEGE = 4  # the rounds that it expects to go on after the Lair flips


class Strength(Worth):
    def __init__(
        self,
        owner: Champion,
        owned: tuple[QuestCard, ...],
        turns_left: int,
        at_sea: bool,
        treasures: bool,
        taste: Taste,
    ) -> None:
        super().__init__(owner, owned, turns_left, at_sea, treasures, taste)
        self.point, self.wound, self.xp = _POINT, _WOUND, 1.0
        self.treasure = 1.3 * _POINT * treasures

    def _in_the_deck(self, card: QuestCard) -> float:
        if card.type == "gear":
            return super()._in_the_deck(card)
        return (self.power(card) - self.average) * self.point

    def lasting(self, action: Action) -> float:
        if isinstance(action, gains.Curse):
            return -2 * self.point
        if isinstance(action, boosts.Forbid):
            return -self.point
        if isinstance(action, gains.LevelUp | gains.Buy):
            # At the full rate, a chance of Spoils would seem to do more for a hand than Attack.
            return super().lasting(action) / 2
        return super().lasting(action)


_strength_for = lru_cache(maxsize=64)(Strength)


def turns_left(t: BarricadesTable) -> int:
    return len(t.lair.track) - t[THREAT] + _SIEGE


def measure(t: BarricadesTable, champion: Champion, taste: Taste) -> Strength:
    owned = tuple(piece.card for piece in score.owned(t, champion))
    return _strength_for(champion, owned, turns_left(t), t.at_sea, bool(t[TREASURES]), taste)
