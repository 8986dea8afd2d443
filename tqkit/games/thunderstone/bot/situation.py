"""Reads one card's effects as they would work out now, with the hand as it is."""

from tqkit.engine.rulebook.sums import total
from tqkit.games.thunderstone.bot.gains import Appraiser, Gain
from tqkit.games.thunderstone.bot.worth import Worth
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Action, Condition
from tqkit.games.thunderstone.components.kinds import is_a
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import abilities, levelling, market, values
from tqkit.games.thunderstone.words import cards, conditions, gains
from tqkit.games.thunderstone.words.measures import Scaled, measure


def _undecided(measure_text: str) -> bool:
    return measure_text.lower().endswith(("roll", "this way"))


class Situation(Appraiser):
    def __init__(self, t: QuestTable, me: Champion, worth: Worth, piece: Copy) -> None:
        self.t, self.me, self.worth, self.piece = t, me, worth, piece
        self._ctx: Context | None = None

    @property
    def ctx(self) -> Context:
        """Made only for a word that looks at the table, as most don't."""
        self._ctx = self._ctx or abilities.context(self.t, self.me, self.piece)
        return self._ctx

    def on(self, *moments: str) -> Gain:
        return self.appraise(e for e in self.piece.card.effects if e.when in moments)

    def count(self, measure_text: str) -> float:
        if _undecided(measure_text):
            return self.worth.count(measure_text)
        return max(0, measure(measure_text).count(self.ctx))

    def scaled(self, number: int, action: Scaled) -> float:
        if not action.per or _undecided(action.per):
            return super().scaled(number, action)
        return action.scaled(number, self.ctx)

    def chance(self, condition: Condition) -> float:
        if isinstance(condition, conditions.Have) and _undecided(condition.have):
            return self.worth.chance(condition)
        return condition.holds(self.ctx)

    def fetch(self, gain: Gain, action: Action, times: float) -> None:
        if not isinstance(action, cards.Recover):
            self.worth.fetch(gain, action, times)
            return
        found = [p.card for p in self.t[self.me.discard] if is_a(p.card, action.card)]
        for card in sorted(found, key=self.worth.power, reverse=True)[: action.recover]:
            gain.might += times * (card.attack * 0.8 + 0.1)
            gain.gold += times * card.gold
            gain.light += times * card.light

    def forfeit(self, gain: Gain, action: cards.FromHand, times: float) -> None:
        verb, number = action.order
        hand = [p for p in self.t[self.me.hand] if (p == self.piece) == (number == "this")]
        pieces = [p for p in hand if is_a(p.card, action.card)]
        if isinstance(number, int):
            pieces.sort(key=self._attack_of if verb == "discard" else self._keeping)
            pieces = pieces[-number:] if verb == "keep" and number else pieces[:number]
        for piece in pieces:
            gain.might -= times * self._attack_of(piece)
            gain.gold -= times * piece.card.gold
            gain.light -= times * piece.card.light
            if verb == "destroy":
                gain.vp -= times * self.worth.owning(piece.card)
            elif verb == "keep":
                gain.vp += times * keeping(self.worth, piece)

    def lasting(self, action: Action) -> float:
        t, me, worth = self.t, self.me, self.worth
        match action:
            case gains.LevelUp():
                heroes = {p.title: p for p in t[me.hand] if p.card.type == "hero"}.values()
                able = [hero for hero in heroes if is_a(hero.card, action.level_up)]
                return max([0, *(promotion(t, me, worth, h, _fee(action, h)) for h in able)])
            case gains.Buy():
                gold = total(values.gold(t, me))
                on_sale = t.gear_on_sale if action.gear else market.on_sale(t, me)
                wares = [p.card for p in on_sale if p.card.cost <= gold]
                wares = [c for c in wares if (c.type == "gear") == action.gear and c.level < 4]
                return max([0, *(worth.acquiring(c) for c in wares if is_a(c, action.buy))])
            case gains.Lose() if not t[me.gear]:
                return 0
        return worth.lasting(action)

    def _attack_of(self, piece: Copy) -> float:
        idle = piece.card.type == "weapon" and not self.t.bearer(self.me, piece)
        return 0 if idle else piece.card.attack

    def _keeping(self, piece: Copy) -> float:
        return self.worth.owning(piece.card)


def _fee(action: gains.LevelUp, hero: Copy) -> int:
    usual = max(0, levelling.usual_cost(hero) - action.discount)
    return usual if action.pay is None else action.pay


def promotion(t: QuestTable, me: Champion, worth: Worth, hero: Copy, fee: int) -> float:
    """What levelling a Hero gains, net of its XP."""
    successors = levelling.successors(t, hero) if fee <= t[me.xp] else []
    if not successors:
        return -1
    if hero.card.level:
        return worth.owning(successors[0].card) - worth.owning(hero.card) - fee
    return max(worth.acquiring(p.card) for p in successors) - worth.owning(hero.card) - fee


def keeping(worth: Worth, piece: Copy) -> float:
    """What it gains to have this card in the next hand, in place of a blind one."""
    return (worth.power(piece.card) - worth.average) * 0.5 * bool(worth.turns_left)
