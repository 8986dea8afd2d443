"""What a card is worth to one deck, in VP, worked out from its fields and effects."""

from collections import Counter
from functools import cached_property, lru_cache
from math import exp, sqrt
from typing import NamedTuple

from tqkit.games.thunderstone.bot.gains import Appraiser, Gain
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import Action, Condition
from tqkit.games.thunderstone.components.kinds import is_a
from tqkit.games.thunderstone.components.quest_table import Champion
from tqkit.games.thunderstone.words import cards, conditions, gains, journeys, specials
from tqkit.games.thunderstone.words.measures import measure

HAND = 6

# Rates of exchange, in VP, while the game has long to run.
VP_PER_MIGHT = 0.6  # bigger Monsters give about that much more XP for each point of Health
_INVESTMENT = 0.4  # the same for a card in the deck, which is also drawn on Village turns
_WOUND = 1.4
_GEAR = 0.5
_XP_PREMIUM = 0.3  # XP scores at the end, and pays for levels until then

_SAMENESS = 0.15  # the power that each copy already owned takes from another

# What a Champion tends to have, for measures that aren't cards.
_USUAL = {
    "attack": 8.0,
    "skill": 5.0,
    "xp": 4.0,
    "wounds": 1.2,
    "gear": 1.5,
    "keys": 2.0,
    "boarders": 0.2,
    "classes": 2.0,
    "room level": 1.8,
    "roll": 3.5,
    "ranks": 3.0,
}
_USUAL_AT_SEA = {"voyages": 2.0, "completed voyages": 1.1, "incomplete voyages": 0.6}
# How often a moment comes, of the turns that the card is in the hand.
_HOW_OFTEN = {
    "village": 0.4,
    "purchase": 0.3,
    "spoils": 0.6,
    "discarded": 0.1,
    "you discard": 0.3,
    "game end": 0.0,
}


class Taste(NamedTuple):
    """Overrules the bot's own judgement of some cards, by name, to measure what they do."""

    favoured: frozenset[str] = frozenset()
    shunned: frozenset[str] = frozenset()
    copies: int = 3  # of each favoured card, after which it is judged like any other


NEUTRAL = Taste()
_PREJUDICE = 8.0  # in VP: enough to outbid any other card


class Worth(Appraiser):
    """Reads cards as they would do in an average hand of this deck.

    It serves one Champion, and so one game, in which a title stands for one card.
    """

    def __init__(
        self,
        _owner: Champion,
        owned: tuple[QuestCard, ...],
        turns_left: int,
        at_sea: bool,
        treasures: bool,
        taste: Taste,
    ) -> None:
        self.owned, self.turns_left, self.at_sea, self.taste = owned, turns_left, at_sea, taste
        self.size = max(len(owned), HAND)
        self.heroes = [card for card in owned if card.type == "hero"]
        self.future = min(1.0, turns_left / 4)  # how much the turns to come still matter
        self.wound = _WOUND * self.future
        self.xp = 1 + _XP_PREMIUM * self.future
        self.gear = _GEAR * self.future
        # A lasting point of power. A new card misses the hands until the next shuffle.
        self.point = _INVESTMENT * max(0.0, turns_left - 0.5) * HAND / (self.size + 2)
        self.treasure = 1.5 + 1.3 * self.point if treasures else 0.0
        self._gold_rate = 0.08 + 0.012 * turns_left
        self._light_rate = 0.3 if at_sea else 0.55
        self._copies = Counter([card.name for card in owned])
        self._powers: dict[str, float] = {}
        self._owning: dict[str, float] = {}
        self._acquiring: dict[str, float] = {}
        self._kinds: dict[str, list[QuestCard]] = {}

    # Cards

    def power(self, card: QuestCard) -> float:
        """What it does for a hand, as Attack."""
        if (power := self._powers.get(card.title)) is None:
            power = self._powers[card.title] = self._power(card)
        return power

    def owning(self, card: QuestCard) -> float:
        if (worth := self._owning.get(card.title)) is None:
            worth = self._owning[card.title] = self._in_the_deck(card)
        return worth

    def acquiring(self, card: QuestCard) -> float:
        if (worth := self._acquiring.get(card.title)) is None:
            worth = self._acquiring[card.title] = self._one_more(card)
        return worth

    def _in_the_deck(self, card: QuestCard) -> float:
        """A card takes the place of an average one in every hand that it comes to."""
        if card.type == "gear":
            return self.gear * (1.5 if self._heals(card) else 1 + 0.2 * self._lights(card))
        at_the_end = self.appraise(e for e in card.effects if e.when == "game end").vp
        return card.vp + at_the_end + (self.power(card) - self.average) * self.point

    def _one_more(self, card: QuestCard) -> float:
        held = self._copies[card.name]
        # Copies compete for the same wielders, levels and occasions.
        worth = self.owning(card) - _SAMENESS * held * self.point
        if card.has("Static"):  # one stays in play for good, and takes no card's place
            worth += self.point * (-1 if held else 1) * self.power(card)
        if card.name in self.taste.shunned:
            return worth - 10 * _PREJUDICE
        if card.name in self.taste.favoured and self.turns_left > 3:
            return worth + _PREJUDICE * (held < self.taste.copies)
        return worth

    @cached_property
    def average(self) -> float:
        return sum(self.power(card) for card in self.owned) / self.size

    @cached_property
    def typical(self) -> Gain:
        """The printed numbers of a card drawn blind."""
        might = sum(card.attack * self._usable(card) for card in self.owned) / self.size
        gold = sum(card.gold for card in self.owned) / self.size
        light = sum(card.light for card in self.owned) / self.size
        return Gain(might, gold, light)

    def as_might(self, gain: Gain) -> float:
        later = (gain.vp - gain.wounds * self.wound * 0.45) / VP_PER_MIGHT
        return gain.might + gain.gold * self._gold_rate + gain.light * self._light_rate + later

    def _power(self, card: QuestCard) -> float:
        gain = Gain(might=card.attack, light=card.light)
        for effect in card.effects:
            if often := _HOW_OFTEN.get(effect.when, 1.0) * (self.at_sea or effect.when != "voyage"):
                its = self.as_might(self.appraise([effect]))
                gain.might += often * (max(0.0, its) if effect.optional else its)
        if card.type != "weapon":
            gain.might += card.skill * self._skill_rate
        return self.as_might(gain) * self._usable(card) + card.gold * self._gold_rate

    @cached_property
    def _skill_rate(self) -> float:
        arms = sum(card.attack for card in self.owned if card.type == "weapon")
        return min(0.2, 0.06 + 0.012 * arms)

    def _usable(self, card: QuestCard) -> float:
        """The chance that a Weapon finds a wielder."""
        if card.type != "weapon":
            return 1.0
        strong = sum(hero.skill >= card.skill for hero in self.heroes)
        nearly = sum(0 < card.skill - hero.skill <= 2 for hero in self.heroes)
        rivals = sum(c.type == "weapon" and c.skill >= card.skill - 1 for c in self.owned)
        to_come = min(1.5, self.turns_left / 6)
        hands = max(0.3, strong + 0.45 * nearly + to_come - 0.35 * rivals)
        return 1 - exp(-1.2 * hands * HAND / self.size)

    def _heals(self, card: QuestCard) -> bool:
        return any(isinstance(action, gains.Heal) for e in card.effects for action in e.do)

    def _lights(self, card: QuestCard) -> float:
        return self.appraise(card.effects).light * (-1 if self.at_sea else 1)

    # Words

    def of_kind(self, kind: str) -> list[QuestCard]:
        if kind not in self._kinds:
            self._kinds[kind] = [card for card in self.owned if is_a(card, kind)]
        return self._kinds[kind]

    def count(self, measure_text: str) -> float:
        text = measure_text.lower()
        if text in _USUAL:
            return _USUAL[text]
        if text in _USUAL_AT_SEA:
            return _USUAL_AT_SEA[text] * self.at_sea
        if text in ("gold", "light"):
            return HAND * (self.typical.gold if text == "gold" else self.typical.light)
        found = self.of_kind(measure(measure_text).kind)
        number = sum(card.level for card in found) if " levels" in text else len(found)
        if text.endswith("you own"):
            return number
        return number * (2.5 if text.endswith("this way") else HAND - 1) / self.size

    def chance(self, condition: Condition) -> float:
        match condition:
            case conditions.Have() if condition.have.lower() == "roll":
                return max(0, min(6, condition.at_most or 6) - max(1, condition.least) + 1) / 6
            case conditions.Have():
                return _poisson(self.count(condition.have), condition.least, condition.at_most)
            case conditions.Wielder():
                return len(self.of_kind(condition.wielder)) / max(1, len(self.heroes)) * 0.8
            case conditions.Wielding():
                return 0.8 * _poisson(self.count(condition.wielding), 1, None)
        return 0.35

    def fetch(self, gain: Gain, action: Action, times: float) -> None:
        number, picked = 0.0, False
        match action:
            case cards.Draw():
                number = self.scaled(action.draw, action)
            case cards.Recover():
                number, picked = min(action.recover, len(self.of_kind(action.card)) * 0.3), True
            case cards.Dig() if action.take:
                missed = 1 - min(1.0, len(self.of_kind(action.take)) / self.size)
                number, picked = 1 - missed**action.dig, True
            case specials.Spy():
                number, picked = 1, action.spy > 1
            case specials.Borrow() if action.borrow == "random Hero":
                gain.might += 1.5 * times
            case specials.Borrow():
                gain.gold += 1.5 * times
                gain.might += 0.3 * times
        number *= times
        gain.might += number * self.typical.might * (1.6 if picked else 1.15)
        gain.gold += number * self.typical.gold
        gain.light += number * self.typical.light
        gain.doubt += number

    def forfeit(self, gain: Gain, action: cards.FromHand, times: float) -> None:
        verb, number = action.order
        held = self.count(action.card)
        lost = times * (1 if number == "this" else held if number == "all" else min(number, held))
        gain.might -= lost * self.typical.might * 0.4  # the least useful go first
        if verb == "keep":
            gain.vp += lost * 0.7 * self.future
        elif verb == "destroy":
            gain.vp += lost * (-1.0 if number == "this" else 0.4) * self.point

    def lasting(self, action: Action) -> float:
        match action:
            case gains.Gain():
                return self.treasure if action.gain == "Treasure" else self.gear
            case gains.Lose():
                return -self.gear
            case gains.Wound():
                return -self.scaled(action.wound, action) * (0.7 + 0.6 * self.point)
            case gains.LevelUp():
                return 0.5 * self.point
            case gains.Buy():
                return self.gear if action.gear else 0.4 * self.point
            case journeys.Complete():
                return 0.5 * sqrt(action.complete)
            case journeys.PlaceChampion() | journeys.Visit():
                return 0.3
            case specials.Award():
                return 2 * self.treasure
            case specials.Reshuffle() | specials.Infect() | specials.Swap():
                return 0
        return 0.0 if action.preparatory else 0.2  # an unknown word is more likely good than bad


def _poisson(mean: float, least: int, most: int | None) -> float:
    """The chance that a count with this mean lies within the bounds."""
    term, below, within = exp(-mean), 0.0, 0.0
    for count in range(least if most is None else most + 1):
        if count < least:
            below += term
        else:
            within += term
        term *= mean / (count + 1)
    return 1 - below if most is None else within


# A deck stays the same for many decisions on end.
worth_for = lru_cache(maxsize=64)(Worth)
