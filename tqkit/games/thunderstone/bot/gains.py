"""Reads the words of an effect, and adds up what they can be expected to bring."""

from collections.abc import Iterable
from dataclasses import dataclass

from tqkit.games.thunderstone.components.effect import Action, Condition, Effect
from tqkit.games.thunderstone.words import boosts, cards, gains, journeys, specials
from tqkit.games.thunderstone.words.measures import Scaled


@dataclass(slots=True)
class Gain:
    might: float = 0  # Attack, or whatever does as well in this turn's battle
    gold: float = 0
    light: float = 0
    wounds: float = 0
    vp: float = 0  # all that outlasts the turn
    doubt: float = 0  # the variance of `might`


class Appraiser:
    """Knows the words. A subclass knows the situation that they are read in."""

    def count(self, measure_text: str) -> float:
        raise NotImplementedError

    def chance(self, condition: Condition) -> float:
        raise NotImplementedError

    def fetch(self, gain: Gain, action: Action, times: float) -> None:
        """Add cards that come into the hand."""
        raise NotImplementedError

    def forfeit(self, gain: Gain, action: cards.FromHand, times: float) -> None:
        """Add cards that leave the hand."""
        raise NotImplementedError

    def lasting(self, action: Action) -> float:
        """The VP that a word is worth, if it changes none of this turn's sums."""
        raise NotImplementedError

    def appraise(self, effects: Iterable[Effect], onto: Gain | None = None) -> Gain:
        gain = onto or Gain()
        for effect in effects:
            if chance := self._chance_of_all(effect.conditions) if effect.conditions else 1.0:
                self.add(gain, effect.cost + effect.do, chance)
        return gain

    def add(self, gain: Gain, actions: Iterable[Action], times: float) -> None:
        for action in actions:
            match action:
                case boosts.Boost():
                    self._boost(gain, action, times * self.scaled(action.number, action))
                case journeys.If():
                    chance = self._chance_of_all(action.conditions)
                    self.add(gain, action.do, times * chance)
                    self.add(gain, action.otherwise, times * (1 - chance))
                case (
                    cards.Draw()
                    | cards.Recover()
                    | cards.Dig()
                    | specials.Spy()
                    | specials.Borrow()
                ):
                    self.fetch(gain, action, times)
                case cards.FromHand():
                    self.forfeit(gain, action, times)
                case gains.Heal():
                    gain.wounds -= times * min(
                        self.scaled(action.heal, action), self.count("wounds")
                    )
                case gains.Wound() if not action.festering:
                    gain.wounds += times * self.scaled(action.wound, action)
                case gains.Experience():
                    gain.vp += times * self.scaled(action.xp, action)
                case journeys.ForcedVoyage():
                    gain.doubt += times * action.voyage
                case _:
                    gain.vp += times * self.lasting(action)

    def scaled(self, number: int, action: Scaled) -> float:
        amount = number * self.count(action.per) / action.every if action.per else number
        return amount if action.most is None else max(-action.most, min(action.most, amount))

    def _chance_of_all(self, conditions: Iterable[Condition]) -> float:
        chance = 1.0
        for condition in conditions:
            chance *= self.chance(condition)
        return chance

    def _boost(self, gain: Gain, action: boosts.Boost, amount: float) -> None:
        if action.field in _MIGHT:
            might = amount * _MIGHT[action.field]
            if isinstance(action, boosts.Skill) and action.one:
                might = max(might, -0.3)  # a loss goes to the Hero with least to lose
            gain.might += might
            if action.per and action.per.endswith(("roll", "this way")):
                gain.doubt += (might / 2) ** 2
        elif action.field == "gold":
            gain.gold += amount
        elif action.field == "price":
            gain.gold -= amount / 2
        elif action.field == "light":
            gain.light += amount
        elif action.field == "wounds":
            gain.wounds += amount
        elif action.field in ("vp", "hp"):
            gain.vp += amount


# As Attack. Most Monsters have no Armor or Magic Resistance, and most Skill goes unused.
_MIGHT = {
    "attack": 1.0,
    "health": -1.0,
    "armor": -0.25,
    "resistance": -0.15,
    "skill": 0.15,
    "requirement": -0.1,
    "nudge": 0.15,
}
