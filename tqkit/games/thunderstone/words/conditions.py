"""What an effect can ask."""

import re
from math import exp, prod
from typing import ClassVar, Literal

from pydantic import Field

from tqkit.engine.cards import kinds
from tqkit.engine.cards.card import Name
from tqkit.engine.cards.kinds import is_a
from tqkit.engine.cards.scopes import Scope, Site, nowhere
from tqkit.engine.cards.vocabulary import clauses
from tqkit.engine.effects.measures import Measure
from tqkit.engine.effects.selectors import Selector
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.card import STATES, QuestCard
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Condition, Conditions
from tqkit.games.thunderstone.components.quest_table import KEYS_FOUND, Copy
from tqkit.games.thunderstone.rules import keys, village, wielding
from tqkit.games.thunderstone.words import fields
from tqkit.games.thunderstone.words.appraisal import Deck
from tqkit.games.thunderstone.words.fields import Amount, Measured, Selected
from tqkit.games.thunderstone.words.measures import measure, selector
from tqkit.games.thunderstone.words.selectors import usual_area

_DENIALS = {
    "you have no ": "you have some ",
    "you have ": "you don't have ",
    "you are ": "you aren't ",
    "Hero wields ": "Hero doesn't wield ",
    " is ": " isn't ",
}


def _poisson(mean: float, least: int, most: int | None) -> float:
    """Returns the chance that a count with this mean lies within the bounds."""
    term, below, within = exp(-mean), 0.0, 0.0
    for count in range(least if most is None else most + 1):
        if count < least:
            below += term
        else:
            within += term
        term *= mean / (count + 1)
    return 1 - below if most is None else within


def _never_holds(site: Site) -> bool:
    least, most = site.word.least, site.word.at_most
    return isinstance(least, int) and isinstance(most, int) and least > most


class Have(Condition, word="have"):
    """The Champion has at least 1 of a measure, or an amount within the bounds given."""

    scopes = (
        nowhere(
            "with `at_least` above `at_most`",
            _never_holds,
            "at_least is above at_most, so it never holds",
        ),
    )

    have: Measured
    at_least: Amount | None = None
    at_most: Amount | None = None

    @property
    def least(self) -> int | str:
        return int(self.at_most is None) if self.at_least is None else self.at_least

    @property
    def _measures(self) -> list[Measure]:
        texts = (self.have, self.at_least, self.at_most)
        return [measure(text) for text in texts if isinstance(text, str)]

    def holds(self, ctx: Context) -> bool:
        count = fields.count(self.have, ctx)
        if count < fields.count(self.least, ctx):
            return False
        return self.at_most is None or count <= fields.count(self.at_most, ctx)

    def nearness(self, ctx: Context, step: float) -> float:
        count = fields.count(self.have, ctx)
        if self.at_most is not None and count > fields.count(self.at_most, ctx):
            return step / 8
        return step ** max(0, fields.count(self.least, ctx) - count)

    def finding(self, ctx: Context) -> str:
        unit = measure(self.have)
        return f"{ctx.piece} asks that {self.words}: {ctx.champion} has {unit.count(ctx)}"

    def text(self) -> str:
        said = re.sub(r"^you have (.+) that it wields$", r"this Hero wields \1", self._said())
        return re.sub(r"^you have (.+) that you own$", r"you own \1", said)

    def _said(self) -> str:
        unit, least, most = measure(self.have), self.least, self.at_most
        if isinstance(least, str) or isinstance(most, str) or not unit.one:
            if least == most:
                return f"{unit.whole} is {fields.in_words(least)}"
            bounds = [f"at least {fields.in_words(least)}"] if least else []
            bounds += [] if most is None else [f"at most {fields.in_words(most)}"]
            return f"{unit.whole} is {' and '.join(bounds) or 'anything'}"
        if self.have.lower() == "roll":
            bound = f"{least} or more" if most is None else f"{most} or less"
            return f"you rolled {f'{least} to {most}' if least > 1 and most is not None else bound}"
        if most is None:
            countable = least == 1 and unit.one != unit.many
            one = kinds.a(unit.one).replace("an other ", "another ")
            return f"you have {one if countable else unit.describe(f'{least}+')}"
        if most == 0:
            return f"you have no {unit.many}"
        bound = "exactly" if least == most else f"{least} to" if least else "at most"
        return f"you have {bound} {unit.describe(most)}"

    def usual_chance(self, deck: Deck) -> float:
        least = round(fields.on_average(self.least, deck))
        most = None if self.at_most is None else round(fields.on_average(self.at_most, deck))
        if self.have.lower() == "roll":
            return max(0, min(6, most or 6) - max(1, least) + 1) / 6
        return _poisson(max(0, measure(self.have).on_average(deck)), least, most)

    @property
    def chancy(self) -> bool:
        return any(unit.chancy for unit in self._measures)

    @property
    def reads_battle(self) -> bool:
        return any(unit.reads_battle for unit in self._measures)


class IsA(Condition):
    """Asks whether one card, such as the wielder, fits a selector."""

    noun: ClassVar[str]  # the words for that card

    def card(self, ctx: Context) -> Copy | None:
        raise NotImplementedError

    @property
    def chosen(self) -> Selector:
        return selector(getattr(self, self.word))

    def holds(self, ctx: Context) -> bool:
        piece, chosen = self.card(ctx), self.chosen
        if piece is None:
            return False
        if chosen.reference or chosen.where or chosen.order:
            return piece in chosen.pieces(ctx, usual_area(chosen.kind))
        return bool(chosen.among(ctx, [piece]))

    def text(self) -> str:
        chosen = self.chosen
        if chosen.reference or chosen.ordered_by:
            return f"{self.noun} is {chosen.some(1)}"
        if chosen.other:
            return f"{self.noun} is another {chosen.noun().removeprefix('other ')}"
        if chosen.kind.lower().removeprefix("non-") in STATES and not chosen.ending:
            return f"{self.noun} is {chosen.kind.replace('non-', 'not ')}"
        return f"{self.noun} is {kinds.a(kinds.worded(chosen.kind))}{chosen.ending}"

    def usual_chance(self, deck: Deck) -> float:
        return 0.35


class Wielder(IsA, word="wielder"):
    """For a Weapon: its Hero fits this."""

    noun = "its wielder"
    scopes = limits.HAS_A_WIELDER

    wielder: Selected

    def card(self, ctx: Context) -> Copy | None:
        return ctx.wielder

    def usual_chance(self, deck: Deck) -> float:
        return len(deck.of_kind(self.chosen.kind)) / max(1, len(deck.heroes)) * 0.8

    def suits(self, weapon: QuestCard, hero: QuestCard) -> bool:
        return is_a(hero, self.chosen.kind)

    @property
    def reads_battle(self) -> bool:
        return not self.chosen.is_plain


class Wielding(Condition, word="wielding"):
    """For a Hero: it wields a Weapon that fits this."""

    scopes = (
        Scope("only a Hero wields Weapons", types=("hero",)),
        limits.WHILE_ARMED,
        Scope("a Hero arrives with no Weapon", never=("revealed", "gained")),
    )

    wielding: Selected

    def holds(self, ctx: Context) -> bool:
        held = wielding.wielded(ctx.t, ctx.champion, ctx.piece)
        return bool(held and selector(self.wielding).among(ctx, held))

    def text(self) -> str:
        chosen = selector(self.wielding)
        return f"this Hero wields {kinds.a(chosen.kind)}{chosen.ending}"

    def usual_chance(self, deck: Deck) -> float:
        return 0.8 * _poisson(measure(selector(self.wielding).kind).on_average(deck), 1, None)

    def suits(self, weapon: QuestCard, hero: QuestCard) -> bool:
        return is_a(weapon, selector(self.wielding).kind)

    @property
    def reads_battle(self) -> bool:
        return not selector(self.wielding).is_plain


class Against(IsA, word="against"):
    """The Monster being battled fits this."""

    noun = "the Monster"
    scopes = (limits.HAS_A_FOE,)

    against: Selected

    def card(self, ctx: Context) -> Copy | None:
        return ctx.foe


class This(IsA, word="this"):
    """The card that has the effect fits this, as in `armed`."""

    noun = "this card"

    this: Selected

    def card(self, ctx: Context) -> Copy:
        return ctx.piece


class That(IsA, word="that"):
    """The card that was picked, or that the moment is about, fits this."""

    noun = "that card"
    scopes = limits.HAS_A_SUBJECT

    that: Selected

    def card(self, ctx: Context) -> Copy | None:
        return ctx.subject

    @property
    def chancy(self) -> bool:
        return True


class Cause(IsA, word="cause"):
    """The card whose effect or Wounds brought the moment about fits this."""

    noun = "the cause"
    scopes = (Scope("no card causes that moment", moments=limits.WITH_A_CAUSE),)

    cause: Selected

    def card(self, ctx: Context) -> Copy | None:
        return ctx.cause

    @property
    def chancy(self) -> bool:
        return True


def _in_the_dungeon(site: Site) -> bool:
    return site.word.at in ("dungeon", "wilderness")


def _for_the_village(scope: Scope) -> Scope:
    case = scope.case
    assert case
    return scope.only(
        f"for the Village, {case.text}", lambda site: not _in_the_dungeon(site) and case.holds(site)
    )


class At(Condition, word="at"):
    """The Champion is there. The Dungeon includes the Wilderness."""

    scopes = (
        limits.IN_PLAY,
        Scope("that moment comes only in the Village", never=limits.VILLAGE).only(
            "for `dungeon` or `wilderness`", _in_the_dungeon
        ),
        Scope("that moment never comes in the Village", never=limits.IN_THE_DUNGEON).only(
            "for the Village and its locations", lambda site: not _in_the_dungeon(site)
        ),
        *map(_for_the_village, limits.REACHING_THE_VILLAGE),
    )

    at: Literal[
        "village",
        "dungeon",
        "wilderness",
        "guilds' quarter",
        "bazaar",
        "shop of arcane wonders",
        "temple",
    ]

    def holds(self, ctx: Context) -> bool:
        room, location = ctx.t[ctx.champion.room], ctx.t[ctx.champion.location]
        if room is None:
            return self.at == "village" or (location is not None and location.title == self.at)
        return self.at == "dungeon" or (self.at == "wilderness" and not room.level)

    def text(self) -> str:
        labels = {location.title: location.label for location in village.LOCATIONS}
        if self.at in labels:
            return f"you are at the {labels[self.at]}"
        return f"you are in the {self.at.title()}"

    def usual_chance(self, deck: Deck) -> float:
        return {"village": 0.4, "dungeon": 0.6}.get(self.at, 0.15)


class Joined(Condition):
    conditions: Conditions

    @property
    def chancy(self) -> bool:
        return any(each.chancy for each in self.conditions)

    @property
    def reads_battle(self) -> bool:
        return any(each.reads_battle for each in self.conditions)


class Not(Joined, word="not"):
    """These don't all hold."""

    conditions: Conditions = Field(alias="not", min_length=1)

    def holds(self, ctx: Context) -> bool:
        return not all(each.holds(ctx) for each in self.conditions)

    def text(self) -> str:
        said = clauses(self.conditions, " and ")
        if len(self.conditions) == 1:
            for plain, denied in _DENIALS.items():
                if plain in said and not isinstance(self.conditions[0], Joined):
                    return said.replace(plain, denied, 1)
        return f"it isn't so that {said}"

    def usual_chance(self, deck: Deck) -> float:
        return 1 - prod(each.usual_chance(deck) for each in self.conditions)


class AnyOf(Joined, word="any"):
    """At least one of these holds."""

    conditions: Conditions = Field(alias="any", min_length=2)

    def holds(self, ctx: Context) -> bool:
        return any(each.holds(ctx) for each in self.conditions)

    def text(self) -> str:
        return f"either {clauses(self.conditions, ' or ')}"

    def usual_chance(self, deck: Deck) -> float:
        return 1 - prod(1 - each.usual_chance(deck) for each in self.conditions)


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

    def usual_chance(self, deck: Deck) -> float:
        return 0.35
