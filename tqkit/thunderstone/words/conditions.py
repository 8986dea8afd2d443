"""What an effect can ask."""

from tqkit.core.cards import Name, Number
from tqkit.thunderstone import keys, kinds, wielding
from tqkit.thunderstone.effect import Condition, Context
from tqkit.thunderstone.kinds import Kind, is_a
from tqkit.thunderstone.table import KEYS_FOUND
from tqkit.thunderstone.words.measures import Measured, measure


class Have(Condition, word="have"):
    """At least 1 of a measure, unless other bounds are given."""

    have: Measured
    at_least: Number | None = None
    at_most: Number | None = None

    @property
    def least(self) -> int:
        return int(self.at_most is None) if self.at_least is None else self.at_least

    def holds(self, ctx: Context) -> bool:
        count = max(0, measure(self.have).count(ctx))
        return self.least <= count and (self.at_most is None or count <= self.at_most)

    def finding(self, ctx: Context) -> str:
        unit = measure(self.have)
        return f"{ctx.piece} asks that {self.text()}: {ctx.champion} has {unit.count(ctx)}"

    def text(self) -> str:
        unit = measure(self.have)
        if self.have.lower() == "roll":
            bounds = f"{self.least} or more" if self.at_most is None else f"{self.at_most} or less"
            both = self.least > 1 and self.at_most is not None
            return f"you rolled {f'{self.least} to {self.at_most}' if both else bounds}"
        if self.at_most is None:
            countable = self.least == 1 and unit.one != unit.many
            one = kinds.a(unit.one).replace("an other ", "another ")
            return f"you have {one if countable else unit.of(f'{self.least}+')}"
        if self.at_most == 0:
            return f"you have no {unit.many}"
        return f"you have {f'{self.least} to' if self.least else 'at most'} {unit.of(self.at_most)}"


class Wielder(Condition, word="wielder"):
    """For a Weapon: its Hero is of this kind."""

    wielder: Kind

    def holds(self, ctx: Context) -> bool:
        return ctx.wielder is not None and is_a(ctx.wielder.card, self.wielder)

    def text(self) -> str:
        return f"its wielder is {kinds.a(self.wielder)}"


class Wielding(Condition, word="wielding"):
    """For a Hero: it wields a Weapon of this kind."""

    wielding: Kind

    def holds(self, ctx: Context) -> bool:
        held = wielding.wielded(ctx.t, ctx.champion, ctx.piece)
        return any(is_a(weapon.card, self.wielding) for weapon in held)

    def text(self) -> str:
        return f"this Hero wields {kinds.a(self.wielding)}"


class Against(Condition, word="against"):
    """The Monster being battled is of this kind."""

    against: Kind

    def holds(self, ctx: Context) -> bool:
        return ctx.foe is not None and is_a(ctx.foe.card, self.against)

    def text(self) -> str:
        return f"the Monster is {kinds.a(self.against)}"


class KeyFound(Condition, word="key"):
    """A Key with this icon has been found. A Key's icon is its keyword."""

    rule = keys.ICON
    key: Name

    def holds(self, ctx: Context) -> bool:
        return any(key.card.has(self.key) for key in ctx.t[KEYS_FOUND])

    def text(self) -> str:
        return f"the {self.key} Key has been found"
