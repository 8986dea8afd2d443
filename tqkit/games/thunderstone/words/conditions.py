"""What an effect can ask."""

from collections.abc import Iterator

from tqkit.engine.cards.card import Name, Number
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.games.thunderstone.components import kinds
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.card import DECK_TYPES
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Condition
from tqkit.games.thunderstone.components.kinds import Kind, is_a
from tqkit.games.thunderstone.components.quest_table import KEYS_FOUND
from tqkit.games.thunderstone.rules import keys, wielding
from tqkit.games.thunderstone.words.measures import Measured, measure

_BORNE = tuple(each for each in DECK_TYPES if each != "hero")
_NO_WIELDER = "only a Weapon, or a card that gives a Hero Skill, has a wielder"


class Have(Condition, word="have"):
    """At least 1 of a measure, unless other bounds are given."""

    scopes = (
        nowhere(
            "with `at_least` above `at_most`",
            lambda site: site.word.at_most is not None and site.word.least > site.word.at_most,
            "at_least is above at_most, so it never holds",
        ),
    )

    have: Measured
    at_least: Number | None = None
    at_most: Number | None = None

    @property
    def least(self) -> int:
        return int(self.at_most is None) if self.at_least is None else self.at_least

    def all_scopes(self) -> Iterator[tuple[str, Scope]]:
        yield from super().all_scopes()
        yield from ((self.have, scope) for scope in measure(self.have).scopes)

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

    scopes = (
        Scope(_NO_WIELDER, types=("weapon",)).only(
            "on a card that gives no Skill", lambda site: not limits.borne(site)
        ),
        Scope(_NO_WIELDER, types=_BORNE),
        limits.WHILE_BORNE,
    )

    wielder: Kind

    def holds(self, ctx: Context) -> bool:
        return ctx.wielder is not None and is_a(ctx.wielder.card, self.wielder)

    def text(self) -> str:
        return f"its wielder is {kinds.a(self.wielder)}"


class Wielding(Condition, word="wielding"):
    """For a Hero: it wields a Weapon of this kind."""

    scopes = (
        Scope("only a Hero wields Weapons", types=("hero",)),
        limits.WHILE_ARMED,
        Scope("a Hero arrives with no Weapon", never=("revealed",)),
    )

    wielding: Kind

    def holds(self, ctx: Context) -> bool:
        held = wielding.wielded(ctx.t, ctx.champion, ctx.piece)
        return any(is_a(weapon.card, self.wielding) for weapon in held)

    def text(self) -> str:
        return f"this Hero wields {kinds.a(self.wielding)}"


class Against(Condition, word="against"):
    """The Monster being battled is of this kind."""

    scopes = (
        Scope(
            "no Monster is being battled then. Use 'always' or 'before battle'",
            never=(*limits.BEFORE_SETTING_OUT, "voyage", "alert", *limits.TURN_OVER, "game end"),
        ),
    )

    against: Kind

    def holds(self, ctx: Context) -> bool:
        return ctx.foe is not None and is_a(ctx.foe.card, self.against)

    def text(self) -> str:
        return f"the Monster is {kinds.a(self.against)}"


class KeyFound(Condition, word="key"):
    """A Key with this icon has been found. A Key's icon is its keyword."""

    rule = keys.ICON
    key: Name

    def keyword(self) -> str:
        return self.key

    def holds(self, ctx: Context) -> bool:
        return any(key.card.has(self.key) for key in ctx.t[KEYS_FOUND])

    def text(self) -> str:
        return f"the {self.key} Key has been found"
