"""Words that change a standing value: as a trait, or else until the turn ends."""

import re
from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field

from tqkit.engine.cards import kinds
from tqkit.engine.cards.card import Name, Signed
from tqkit.engine.cards.kinds import Kind
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.engine.editions import old_reading
from tqkit.engine.names import counted, fold
from tqkit.engine.state.decisions import Refusal
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.card import DECK_TYPES
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import TRAITS, Bonus, Standing
from tqkit.games.thunderstone.components.quest_table import FESTERING_WOUND, Copy
from tqkit.games.thunderstone.rules import values, wielding
from tqkit.games.thunderstone.words.aiming import FOES, FOR_ITS_HERO, Aimed, unaimed
from tqkit.games.thunderstone.words.appraisal import Appraiser, Gain
from tqkit.games.thunderstone.words.fields import Scaled
from tqkit.games.thunderstone.words.measures import measure, selector

FOR_THE_BATTLE = (limits.IN_PLAY, limits.UNTIL_THE_RESULT)
_FOR_BUYING = (limits.IN_PLAY, limits.UNTIL_THE_LAST_PURCHASE)


class Boost(Scaled, Standing):
    """Adds a number to one of the values that the rules sum up."""

    wording: ClassVar[str]  # the card's text, with {} for the signed number
    unit_worth: ClassVar[Gain]  # what +1 is worth to the bot

    @property
    def value(self) -> str:
        return self.word

    def bonuses(self, ctx: Context) -> Iterator[Bonus]:
        yield Bonus(self.value, self.scaled(self.number, ctx), ctx.piece, ctx.justification)

    async def run(self, ctx: Context) -> None:
        for bonus in self.bonuses(ctx):
            if bonus.amount:
                values.grant(ctx.t, ctx.champion, bonus, ctx.says(self.phrase(bonus.amount)))

    def phrase(self, number: int) -> str:
        return self.wording.format(f"{number:+}").replace("gain -", "lose ")

    def text(self) -> str:
        return self.says(self.phrase)

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        amount = self.expected_amount(bot, times)
        gain.add(self.unit_worth, amount)
        if self.unit and self.unit.chancy:
            gain.doubt += (amount * self.unit_worth.might / 2) ** 2

    def expected_amount(self, bot: Appraiser, times: float) -> float:
        return times * self.expected(self.number, bot)

    @property
    def constant(self) -> bool:
        return not self.per

    @property
    def reads_battle(self) -> bool:
        return self.unit is not None and self.unit.reads_battle


class AimedBoost(Aimed, Boost):
    """A boost that can be given to chosen cards."""

    label: ClassVar[str]  # the number's name
    unaimed_who: ClassVar[str] = ""  # what has the number with no aim, if the Champion doesn't

    def own_target(self, _ctx: Context) -> Copy | None:
        return None

    def bonus(self, ctx: Context, piece: Copy | None) -> Bonus:
        amount, target = self.scaled(self.number, ctx), piece or self.own_target(ctx)
        return Bonus(self.value, amount, ctx.piece, ctx.justification, target)

    def said_of(self, who: str, number: int) -> str:
        if who:
            return f"{who} has {number:+} {self.label}"
        return f"gain {number:+} {self.label}".replace("gain -", "lose ")

    def told(self, bonus: Bonus, who: str) -> str:
        return self.said_of(who or self.unaimed_who, bonus.amount)

    def phrase(self, number: int) -> str:
        return self.said_of(self.who or self.unaimed_who, number)

    def as_deed(self) -> str:
        text, who = self.text(), self.who or self.unaimed_who
        if text.startswith(f"{who} has "):
            return text.replace(f"{who} has ", f"give {who} ", 1)
        if who:  # As in "have the Monster deal 1 fewer Wound".
            return "have " + re.sub(rf"^({re.escape(who)} \w+)s\b", r"\1", text)
        return text

    def expected_amount(self, bot: Appraiser, times: float) -> float:
        amount = super().expected_amount(bot, times * self.expected_targets(bot))
        # The Champion gives a loss to the card with least to lose.
        return max(amount, -2) if self.one else amount

    @property
    def constant(self) -> bool:
        return not (self.per or self.aim)

    @property
    def reads_battle(self) -> bool:
        return bool(self.aim) or (self.unit is not None and self.unit.reads_battle)


class Spendable(AimedBoost):
    """A boost whose negative can be the cost of an ability."""

    aims_at = DECK_TYPES

    def unaffordable(self, ctx: Context) -> Refusal | None:
        unit = measure(self.word)
        if (price := price_of(self, ctx)) <= unit.count(ctx):
            return None
        return Refusal(ctx.rule, f"{ctx.piece} costs {unit.describe(price)} to use.")

    def as_cost(self) -> str:
        if self.aim:
            return self.as_deed()
        return self.says(lambda number: f"spend {measure(self.word).describe(-number)}")


class Attack(AimedBoost, word="attack"):
    """Adds Attack, or with `magic` Magic Attack. On a chosen card it is of that card's kind."""

    label = "Attack"
    aims_at = DECK_TYPES
    unit_worth = Gain(might=1)
    gives = "attack"
    scopes = FOR_THE_BATTLE
    attack: Signed
    magic: bool = False

    @property
    def value(self) -> str:
        if self.aim:
            return values.CARD_ATTACK
        return "magic attack" if self.magic else "attack"

    def bonus(self, ctx: Context, piece: Copy | None) -> Bonus:
        bonus = super().bonus(ctx, piece)
        return bonus._replace(detail="magic") if piece and self.magic else bonus

    def said_of(self, who: str, number: int) -> str:
        text = super().said_of(who, number)
        return f"{text.removesuffix('Attack')}Magic Attack" if self.magic else text


class Convert(Aimed, word="convert"):
    """The Attack of this card, or of chosen cards, becomes Magic or Physical."""

    aims_at = DECK_TYPES
    scopes = (
        *FOR_THE_BATTLE,
        Scope("the card has no Attack. Say 'each' or 'one'", types=DECK_TYPES).only(
            "with no aim", unaimed
        ),
    )
    convert: Literal["magic", "physical"]

    @property
    def value(self) -> str:
        return values.CARD_ATTACK

    def bonus(self, ctx: Context, piece: Copy | None) -> Bonus:
        detail = f"becomes {self.convert}"
        return Bonus(self.value, 0, ctx.piece, ctx.justification, piece or ctx.piece, detail=detail)

    def told(self, _bonus: Bonus | None, who: str) -> str:
        return f"the Attack of {who or 'this card'} is {self.convert.title()}"

    def text(self) -> str:
        return self.told(None, self.who)

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """Either kind of Attack is as likely to be blocked."""


class Gold(Spendable, word="gold"):
    """Adds gold. As a cost, a negative number pays it."""

    label = "gold"
    unit_worth = Gain(gold=1)
    scopes = _FOR_BUYING
    gold: Signed

    async def run(self, ctx: Context) -> None:
        await super().run(ctx)
        is_cost = ctx.effect and any(cost is self for cost in ctx.effect.cost)
        if is_cost and not ctx.t.setup.edition.plays_by(_UNPRODUCED):
            ctx.payer = ctx.champion


_UNPRODUCED = old_reading(
    "unproduced-gold", values.GOLD, "a cost could leave a Champion with less than no gold."
)


def price_of(cost: Scaled, ctx: Context) -> int:
    """Returns how much the Champion needs in order to pay a negative number in full."""
    is_unscaled = ctx.t.setup.edition.plays_by(_UNPRODUCED)
    return -(cost.number if is_unscaled else cost.scaled(cost.number, ctx))


class Light(Spendable, word="light"):
    """Adds Light. As a cost, a negative number pays it."""

    label = "Light"
    unit_worth = Gain(light=1)
    scopes = (
        limits.IN_PLAY,
        limits.UNTIL_THE_RESULT.only("except as a cost", lambda site: not limits.paid(site)),
    )
    light: Signed


class HitPoints(Boost, word="hp"):
    """Adds to the Champion's HP."""

    wording = "gain {} HP"
    unit_worth = Gain(vp=1)
    scopes = (limits.IN_PLAY, *limits.OUTSIDE_BATTLE)
    hp: Signed


class VictoryPoints(Boost, word="vp"):
    """Adds to the Champion's score."""

    wording = "score {} VP"
    unit_worth = Gain(vp=1)
    scopes = (Scope("VP are counted only at 'game end'", moments=("game end",)),)
    vp: Signed


class MonsterBoost(AimedBoost):
    aims_at = FOES
    unaimed_who = "the Monster"
    scopes: ClassVar[tuple[Scope, ...]] = FOR_THE_BATTLE


class Health(MonsterBoost, word="health"):
    """Adds to the Health of the Monster being battled, or of chosen Monsters."""

    label = "Health"
    unit_worth = Gain(might=-1)
    health: Signed


class Armor(MonsterBoost, word="armor"):
    """Adds to the Armor of the Monster being battled, or of chosen Monsters."""

    label = "Armor"
    unit_worth = Gain(might=-0.25)  # most Monsters have no Armor to lose
    armor: Signed


class Resistance(MonsterBoost, word="resistance"):
    """Adds to the Magic Resistance of the Monster being battled, or of chosen Monsters."""

    label = "Magic Resistance"
    unit_worth = Gain(might=-0.15)
    resistance: Signed


class BattleWounds(MonsterBoost, word="wounds"):
    """Adds to the Wounds that the Monster being battled deals, or that chosen Monsters do.

    With `festering`, they are Festering Wounds, which come with the others.
    """

    unit_worth = Gain(wounds=1)
    scopes = (
        limits.IN_PLAY,
        Scope("the Monster has dealt its Wounds by then", never=limits.PAST_WOUNDS),
    )
    wounds: Signed
    festering: bool = False

    @property
    def value(self) -> str:
        return values.FESTERING if self.festering else self.word

    def said_of(self, who: str, number: int) -> str:
        more = "more" if number > 0 else "fewer"
        if self.festering:
            noun = FESTERING_WOUND if number > 0 else f"fewer {FESTERING_WOUND}"
            return f"{who} deals {counted(abs(number), noun)}"
        return f"{who} deals {counted(abs(number), f'{more} Wound')}"


class Requirement(AimedBoost, word="requirement"):
    """Adds to the Skill that this Weapon needs, or that chosen Weapons do."""

    aims_at = ("weapon",)
    unaimed_who = "it"
    unit_worth = Gain(might=-0.1)
    scopes = (
        Scope("only a Weapon needs Skill", types=("weapon",)).only("with no aim", unaimed),
        Scope(
            "what a Weapon needs is a trait, so its moment is 'always'", moments=("always",)
        ).only("with no aim", unaimed),
        *FOR_THE_BATTLE,
        *limits.OUTSIDE_BATTLE,
        nowhere(
            "with `against`",
            lambda site: site.asks("against") and site.effect.when in TRAITS,
            "Weapons are wielded before there is a Monster to be 'against'",
        ),
    )
    requirement: Signed

    def own_target(self, ctx: Context) -> Copy:
        return ctx.piece

    def said_of(self, who: str, number: int) -> str:
        return f"{who} needs {abs(number)} {'more' if number > 0 else 'less'} Skill"


class Price(Boost, word="price"):
    """Adds to the price of each `card` of a kind."""

    unit_worth = Gain(gold=-0.5)
    scopes = _FOR_BUYING
    price: Signed
    card: Kind = "card"  # plain `card` covers Gear tokens too

    def bonuses(self, ctx: Context) -> Iterator[Bonus]:
        return (bonus._replace(kind=self.card) for bonus in super().bonuses(ctx))

    def phrase(self, number: int) -> str:
        wares = "cards and Gear tokens" if self.card == "card" else kinds.many(self.card)
        return f"{wares} cost {number:+} gold"


class HeroBoost(AimedBoost):
    unaimed_who = "the Hero"

    def own_target(self, ctx: Context) -> Copy:
        return ctx.wielder or ctx.piece


class Skill(HeroBoost, word="skill"):
    """Adds Skill to this Hero or the wielder, or to chosen Heroes."""

    label = "Skill"
    aims_at = ("hero",)
    unit_worth = Gain(might=0.15)  # most Skill goes unused
    scopes = (*FOR_THE_BATTLE, *limits.OUTSIDE_BATTLE, *FOR_ITS_HERO)
    skill: Signed

    def bonuses(self, ctx: Context) -> Iterator[Bonus]:
        is_trait = ctx.effect and ctx.effect.when in TRAITS
        by_card = self.per and "that card" in self.per.lower()
        if self.each and selector(self.each).is_plain and not (is_trait or by_card):
            # The bonus is for the kind, so that a Hero who is drawn later has it too.
            yield self.bonus(ctx, None)._replace(hero=None, kind=self.each)
        else:
            yield from super().bonuses(ctx)

    def pointless(self, ctx: Context) -> Refusal | None:
        if self.aim or wielding.heroes(ctx.t, ctx.champion):
            return super().pointless(ctx)
        return Refusal(ctx.rule, f"{ctx.champion} has no Hero.")

    def prompt(self, _ctx: Context) -> str:
        return f"choose a Hero for {self.skill:+} Skill"

    def expected_targets(self, _bot: Appraiser) -> float:
        return 1  # Only the Hero with a Weapon to lift gains by it.


class Level(HeroBoost, word="level"):
    """Adds to the level that other cards read on this Hero or the wielder, or on chosen Heroes."""

    aims_at = ("hero",)
    unit_worth = Gain(might=0.2)
    scopes = (limits.IN_PLAY, *FOR_ITS_HERO)
    level: Signed

    def said_of(self, who: str, number: int) -> str:
        return f"{who} has {number:+} {'level' if abs(number) == 1 else 'levels'}"


class LevelCost(HeroBoost, word="level_cost"):
    """Adds to the XP that it costs to level up this Hero or the wielder, or chosen Heroes."""

    aims_at = ("hero",)
    unit_worth = Gain(vp=-0.2)
    scopes = (
        limits.IN_PLAY,
        Scope("no Hero levels up after that", never=limits.TURN_OVER),
        *FOR_ITS_HERO,
    )
    level_cost: Signed

    def said_of(self, who: str, number: int) -> str:
        return f"{who} costs {abs(number)} XP {'more' if number > 0 else 'less'} to level up"


class RoomLight(AimedBoost, word="room_light"):
    """Adds to the Light that it takes to enter any room, or chosen rooms."""

    aims_at = ("room",)
    unaimed_who = "each room"
    unit_worth = Gain(light=-1.5)
    scopes = (
        limits.IN_PLAY,
        Scope("the Champion has stopped moving by then", never=limits.PAST_MOVING),
        Scope("no room needs Light at sea", never=("voyage", "complete", "incomplete")),
        Scope("a Champion with a boarder enters no room", never=("aboard",)),
        limits.NOT_AS_A_FOE_REACTS,
        *limits.OUTSIDE_BATTLE,
    )
    room_light: Signed

    def said_of(self, who: str, number: int) -> str:
        return f"{who} needs {abs(number)} {'more' if number > 0 else 'less'} Light"


class Keyword(Aimed, word="keyword"):
    """Gives a keyword to this card, or to chosen cards. One that becomes Static stays in play."""

    scopes = (limits.IN_PLAY,)
    keyword_given: Name = Field(alias="keyword")

    @property
    def value(self) -> str:
        return "keyword"

    def bonus(self, ctx: Context, piece: Copy | None) -> Bonus:
        target = piece or ctx.piece
        return Bonus(self.value, 0, ctx.piece, ctx.justification, target, detail=self.keyword_given)

    def told(self, _bonus: Bonus | None, who: str) -> str:
        return f"{who or 'this card'} has the keyword {self.keyword_given}"

    def as_deed(self) -> str:
        return f"give {self.who or 'this card'} the keyword {self.keyword_given}"

    def text(self) -> str:
        return self.told(None, self.who)

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        stays = fold(self.keyword_given) == "static"
        gain.vp += times * (bot.deck.future if stays else 0.05)


_ALLOWANCES = {
    "purchases": ("buy {} in the Village", "card"),
    "heals": ("heal {} in the Village", "Wound"),
    "level-ups": ("level up {} in the Village", "Hero"),
    "moves": ("sail {}", "room"),
    "range": ("battle a Monster from {} away", "room"),
    "battles": ("move on and fight {}", "battle"),
}


class Extra(Boost, word="extra"):
    """Adds to how many of something a turn allows. `moves` are those at sea.

    With `range`, a Monster can be battled from that many rooms away, with its own room's text.
    """

    unit_worth = Gain(vp=0.4)
    scopes = (
        limits.IN_PLAY,
        Scope("the turn is over by then", never=limits.TURN_OVER),
        Scope("the Village Phase is over by then", moments=(*limits.IN_THE_VILLAGE, *TRAITS)).only(
            "for `purchases`, `heals` or `level-ups`",
            lambda site: site.word.of in ("purchases", "heals", "level-ups"),
        ),
        Scope("the Champion has stopped moving by then", never=limits.PAST_MOVING).only(
            "for `moves`", lambda site: site.word.of == "moves"
        ),
    )
    extra: Signed
    of: Literal["purchases", "heals", "level-ups", "moves", "battles", "range"]

    @property
    def value(self) -> str:
        return f"extra {self.of}"

    def phrase(self, number: int) -> str:
        wording, noun = _ALLOWANCES[self.of]
        more = "more" if number > 0 else "fewer"
        if self.of == "range":
            return f"you may {wording.format(counted(number, noun))}"
        return f"you may {wording.format(counted(abs(number), f'{more} {noun}'))}"
