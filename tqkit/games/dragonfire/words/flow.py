"""Words that hold other actions, and say whether, how often, when and for whom they happen."""

import re
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from tqkit.engine.cards.card import Signed
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.engine.cards.vocabulary import clauses
from tqkit.engine.effects import asking
from tqkit.engine.state.things import Named
from tqkit.games.dragonfire.components import moments
from tqkit.games.dragonfire.components import scopes as limits
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import LASTING, Copy, Lasting
from tqkit.games.dragonfire.components.effect import (
    CARD_TEXT,
    Action,
    Actions,
    Conditions,
    Effect,
    joined,
    offered,
    worded_at,
)
from tqkit.games.dragonfire.components.moments import Period, Shared, When, Whose
from tqkit.games.dragonfire.rules.small_parties import COLORS
from tqkit.games.dragonfire.words import language, picking
from tqkit.games.dragonfire.words.appraisal import Appraiser, total_now, usual_total
from tqkit.games.dragonfire.words.language import Quantity, Scaled, Selection, measure, selector
from tqkit.games.dragonfire.words.picking import Count, steps
from tqkit.history.by_hand import FreeText

_MOST_REPEATS = 99
_PLAIN_VERBS = ("discard", "draw", "gain", "heal", "lose", "take")  # An s makes each another's.


class If(Action, word="if"):
    """Does `do` if these conditions hold now, and `otherwise` if not."""

    needs_a_player = False
    conditions: Conditions = Field(alias="if")
    do: Actions = ()
    otherwise: Actions = ()

    scopes = (
        nowhere(
            "with no actions",
            lambda site: not (site.word.do or site.word.otherwise),
            "it needs a 'do' or an 'otherwise'",
        ),
    )

    def _branch(self, ctx: Context) -> Actions:
        return self.do if all(each.holds(ctx) for each in self.conditions) else self.otherwise

    async def run(self, ctx: Context) -> None:
        await ctx.run(self._branch(ctx))

    def can_pay(self, ctx: Context) -> bool:
        return ctx.can_pay(self._branch(ctx))

    def text(self) -> str:
        asked = clauses(self.conditions, " and ")
        if not self.do:
            return f"unless {asked}, {steps(self.otherwise)}"
        otherwise = f", or else {steps(self.otherwise)}" if self.otherwise else ""
        return f"if {asked}, {steps(self.do)}{otherwise}"

    def worth(self, seats: int) -> float:
        return (usual_total(self.do, seats) + usual_total(self.otherwise, seats)) / 2

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        return total_now(bot, self._branch(ctx), ctx)


class May(Action, word="may"):
    """Offers these actions, if they can be done in full. `then` follows them, or `otherwise`."""

    may: Actions
    then: Actions = ()
    otherwise: Actions = ()

    async def run(self, ctx: Context) -> None:
        taken, offer = (*self.may, *self.then), ctx.words(self.may)
        agreed = ctx.can_pay(self.may) and await ctx.agrees(offer, taken, self.otherwise)
        await ctx.run(taken if agreed else self.otherwise)

    def text(self) -> str:
        text = f"you may {offered(self.may)}"
        text += f"; if you do, {steps(self.then)}" if self.then else ""
        return text + (f"; if you don't, {steps(self.otherwise)}" if self.otherwise else "")

    def worth(self, seats: int) -> float:
        return max(usual_total((*self.may, *self.then), seats), usual_total(self.otherwise, seats))

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        declined = total_now(bot, self.otherwise, ctx)
        if not ctx.can_pay(self.may):
            return declined
        return max(total_now(bot, (*self.may, *self.then), ctx), declined)


class Either(Action, word="either"):
    """Does one of these lists of actions. The player picks among those that can be done in full."""

    either: Annotated[tuple[Actions, ...], Field(min_length=2, max_length=6)]

    def _open(self, ctx: Context) -> dict[int, Actions]:
        options = dict(enumerate(self.either))
        return {n: each for n, each in options.items() if ctx.can_pay(each)} or options

    async def run(self, ctx: Context) -> None:
        options = self._open(ctx)
        index = next(iter(options))
        if len(options) > 1:
            ctx.t.appeal = lambda bot, one: total_now(bot, options[int(one.title) - 1], ctx)
            texts = {n: ctx.words(each) for n, each in options.items()}
            index = await asking.which(ctx.character, CARD_TEXT, f"choose for {ctx.piece}", texts)
            ctx.t.appeal = None
        await ctx.run(options[index])

    def can_pay(self, ctx: Context) -> bool:
        return any(map(ctx.can_pay, self.either))

    def text(self) -> str:
        return f"either {', or '.join(map(steps, self.either))}"

    def worth(self, seats: int) -> float:
        return max(usual_total(each, seats) for each in self.either)

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        return max(total_now(bot, each, ctx) for each in self._open(ctx).values())


class Repeat(Action, word="repeat"):
    """Does `do` that many times. With `up_to`, the player is asked before each."""

    needs_a_player = False
    repeat: Quantity
    up_to: bool = False
    do: Actions

    async def run(self, ctx: Context) -> None:
        offer = ctx.words(self.do)
        for _ in range(min(picking.how_many(ctx, self.repeat), _MOST_REPEATS)):
            if self.up_to and not (ctx.can_pay(self.do) and await ctx.agrees(offer, self.do)):
                return
            await ctx.run(self.do)

    def can_pay(self, ctx: Context) -> bool:
        return ctx.can_pay(self.do)

    def text(self) -> str:
        unit, most = measure(self.repeat), "up to " if self.up_to else ""
        if isinstance(self.repeat, int):
            return f"{most}{self.repeat} times: {steps(self.do)}"
        often = f"once per {unit.one}" if unit.one else f"as many times as {unit.many}"
        return f"{most}{often}: {steps(self.do)}"

    def worth(self, seats: int) -> float:
        worth = usual_total(self.do, seats) * measure(self.repeat).on_average(seats)
        return max(0, worth) if self.up_to else worth


class Selecting(Action):
    """Does `do` about what its selector names. Inside it a character is "that character"."""

    needs_a_player = False

    def _text(self) -> str:
        text: str = getattr(self, self.word)
        return text

    def gives(self) -> frozenset[str]:
        sort = selector(self._text()).sort
        if sort == "characters":
            return frozenset((limits.A_CHARACTER,))
        return frozenset(
            (limits.CARDS,) if sort == "cards" else (limits.CARDS, limits.AN_ENCOUNTER)
        )

    def _inside(self, ctx: Context, pieces: list[Copy]) -> Context:
        who = language.character_of(ctx, pieces[0])
        return ctx.but(other=who) if who else ctx.about(pieces)


class Pick(Selecting, word="pick"):
    """Picks a `count` of things as `them`, and does `do` once. One encounter is "the encounter"."""

    scopes = (
        nowhere(
            "for several characters",
            lambda site: selector(site.word.pick).sort == "characters" and site.word.count != 1,
            "it names one character. Use 'characters' for several",
        ),
    )

    pick: Selection
    count: Count = 1
    up_to: bool = False
    do: Actions
    otherwise: Actions = ()

    def _worth_of(self, bot: Appraiser, ctx: Context, piece: Copy) -> float:
        return total_now(bot, self.do, self._inside(ctx, [piece]))

    async def run(self, ctx: Context) -> None:
        picked = await picking.pick(
            ctx, self.pick, self.count, lambda bot, x: self._worth_of(bot, ctx, x), self.up_to
        )
        await (self._inside(ctx, picked).run(self.do) if picked else ctx.run(self.otherwise))

    def can_pay(self, ctx: Context) -> bool:
        return picking.has_enough(ctx, self.pick, self.count, self.up_to)

    def text(self) -> str:
        text = f"pick {picking.named(self.pick, self.count, self.up_to)}, and {steps(self.do)}"
        return text + (f"; with none, {steps(self.otherwise)}" if self.otherwise else "")

    def worth(self, seats: int) -> float:
        return usual_total(self.do, seats)

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        if not picking.candidates(ctx, self.pick):
            return total_now(bot, self.otherwise, ctx)
        return picking.best_worth(
            ctx, self.pick, self.count, lambda x: self._worth_of(bot, ctx, x), self.up_to
        )


class ForEach(Selecting, word="for_each"):
    """Does `do` once for each thing named, or for a `count` of them, as "that card"."""

    for_each: Selection
    count: Count = "all"
    up_to: bool = False
    do: Actions

    def _worth_of(self, bot: Appraiser, ctx: Context, piece: Copy) -> float:
        return total_now(bot, self.do, self._inside(ctx, [piece]))

    async def run(self, ctx: Context) -> None:
        for piece in await picking.pick(
            ctx, self.for_each, self.count, lambda bot, x: self._worth_of(bot, ctx, x), self.up_to
        ):
            await self._inside(ctx, [piece]).run(self.do)

    def can_pay(self, ctx: Context) -> bool:
        return picking.has_enough(ctx, self.for_each, self.count, self.up_to)

    def text(self) -> str:
        return f"for {picking.named(self.for_each, self.count, self.up_to)}: {steps(self.do)}"

    def worth(self, seats: int) -> float:
        return usual_total(self.do, seats) * picking.usual_count(self.for_each, self.count, seats)

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        return picking.best_worth(
            ctx, self.for_each, self.count, lambda x: self._worth_of(bot, ctx, x), self.up_to
        )


class Characters(Action, word="characters"):
    """Each of these characters does `do` as "you", or a `count` of them that you pick does.

    Inside it, "that character" is whoever was "you" outside.
    """

    needs_a_player = False
    characters: language.Characters
    count: Count = "all"
    up_to: bool = False
    do: Actions

    def gives(self) -> frozenset[str]:
        return frozenset((limits.A_CHARACTER,))

    def _as(self, ctx: Context, screen: Copy) -> Context:
        who = language.character_of(ctx, screen) or ctx.character
        return ctx.but(character=who, other=ctx.character)

    def _worth_to(self, bot: Appraiser, ctx: Context, screen: Copy) -> float:
        if screen != bot.me.screen and language.looks_at_the_hand(self.do):
            return usual_total(self.do, len(bot.t.seats))  # The bot doesn't see another's hand.
        return total_now(bot, self.do, self._as(ctx, screen))

    async def run(self, ctx: Context) -> None:
        def appeal(bot: Appraiser, screen: Copy) -> float:
            return self._worth_to(bot, ctx, screen)

        for screen in await picking.pick(ctx, self.characters, self.count, appeal, self.up_to):
            if language.character_of(ctx, screen):
                await self._as(ctx, screen).run(self.do)

    def can_pay(self, ctx: Context) -> bool:
        able = (self._as(ctx, x).can_pay(self.do) for x in picking.candidates(ctx, self.characters))
        return picking.has_enough(ctx, self.characters, self.count, self.up_to) and all(able)

    def text(self) -> str:
        who = picking.named(self.characters, self.count, self.up_to)
        told = joined(self.do, ", then ")
        verb, _, rest = told.partition(" ")
        is_simple = len(self.do) == 1 and verb in _PLAIN_VERBS and not re.search(r"[,;]|you", told)
        does = f"{verb}s {rest}" if is_simple else f"does this: “{told}”"
        if (self.count == "all" and not self.up_to) or selector(self.characters).reference:
            return steps(self.do) if who == "you" else f"{who} {does}"
        return f"pick {who}, {'who' if self.count == 1 else 'each of whom'} {does}"

    def worth(self, seats: int) -> float:
        return usual_total(self.do, seats) * picking.usual_count(self.characters, self.count, seats)

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        def worth(screen: Copy) -> float:
            return self._worth_to(bot, ctx, screen)

        return picking.best_worth(ctx, self.characters, self.count, worth, self.up_to)


class ChooseColor(Action, word="choose_color"):
    """The player names a colour, which is the `chosen` one inside these actions."""

    choose_color: Actions

    async def run(self, ctx: Context) -> None:
        colors = {Named(color): color for color in COLORS}

        def appeal(bot: Appraiser, option: Named) -> float:
            return total_now(bot, self.choose_color, ctx.but(color=colors[option]))

        if answer := await picking.ask(ctx, list(colors), "choose a colour", appeal):
            await ctx.but(color=colors[answer]).run(self.choose_color)

    def text(self) -> str:
        return f"choose a colour, and {steps(self.choose_color)}"

    def worth(self, seats: int) -> float:
        return usual_total(self.choose_color, seats)

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        return max(total_now(bot, self.choose_color, ctx.but(color=color)) for color in COLORS)


class ChooseX(Action, word="choose_x"):
    """The player picks a number from 0 up to this, which is the measure `x` inside `do`."""

    choose_x: Quantity
    do: Actions

    def _worths(self, bot: Appraiser, ctx: Context, x: int) -> float:
        return total_now(bot, self.do, ctx.but(found={**ctx.found, "x": x}))

    def _options(self, ctx: Context) -> list[int]:
        numbers = range(1, min(picking.how_many(ctx, self.choose_x), _MOST_REPEATS) + 1)
        return [0, *(x for x in numbers if ctx.but(found={**ctx.found, "x": x}).can_pay(self.do))]

    async def run(self, ctx: Context) -> None:
        x = await picking.ask(
            ctx, self._options(ctx), "choose a number", lambda bot, x: self._worths(bot, ctx, x)
        )
        ctx.found["x"] = x or 0
        await ctx.run(self.do)

    def text(self) -> str:
        return f"choose a number up to {measure(self.choose_x).whole}, and {steps(self.do)}"

    def worth(self, seats: int) -> float:
        return max(0, usual_total(self.do, seats))

    def worth_now(self, bot: Appraiser, ctx: Context) -> float:
        return max(self._worths(bot, ctx, x) for x in self._options(ctx))


class Later(Action, word="later"):
    """Does `do` the next time that a moment comes, or with `until` each time up to then.

    With `once` beside `until`, it is the next time alone, if that comes soon enough. With
    `about`, the moment has to be about one of the cards or encounters that this names now.
    """

    needs_a_player = False
    later: Shared
    who: Whose = "anyone"
    about: Selection | None = None
    conditions: Conditions = Field((), alias="if")
    do: Actions
    until: Period | None = None
    once: bool = False

    @property
    def awaits(self) -> When:
        return self.later

    @property
    def repeats(self) -> bool:
        return bool(self.until) and not self.once

    @cached_property
    def effect(self) -> Effect:
        return Effect.model_validate({"when": self.later, "if": self.conditions, "do": self.do})

    async def run(self, ctx: Context) -> None:
        waiting = Lasting(ctx.piece, ctx.character, self, self.until or "game")
        waiting = waiting._replace(target=ctx.target, them=ctx.them, color=ctx.color)
        if self.about:
            waiting = waiting._replace(about=tuple(picking.candidates(ctx, self.about)))
        ctx.t[LASTING] = (*ctx.t[LASTING], waiting)
        ctx.log(self.text())

    def text(self) -> str:
        heading = moments.heading(self.later, self.who).replace("any character's", "a")
        during = f" this {moments.PERIODS[self.until]}" if self.until else ""
        often = f"{'each time' if self.repeats else 'the next time'}{during}"
        asked = f" and {clauses(self.conditions, ' and ')}" if self.conditions else ""
        asked += f" and it is {picking.named(self.about, 1)}" if self.about else ""
        with worded_at(self.later):
            return f"{heading[0].lower()}{heading[1:]}{asked} ({often}), {steps(self.do)}"

    def worth(self, seats: int) -> float:
        return usual_total(self.do, seats) * (1.5 if self.repeats else 0.8)


class Change(Scaled, word="change"):
    """Adds to the number of what would happen: the damage, the HP, the cards or the gold."""

    scopes = (Scope("it needs a 'would' moment with a number", moments=limits.CHANGEABLE),)

    change: Signed

    async def run(self, ctx: Context) -> None:
        if occasion := ctx.occasion:
            was = occasion.amount
            occasion.amount = max(0, was + self.scaled(self.change, ctx))
            ctx.log(f"{was} becomes {occasion.amount}")

    def text(self) -> str:
        way = "more" if self.change > 0 else "less"
        return self.worded(lambda n: f"make it {n} {way}", abs(self.change))

    def worth(self, seats: int) -> float:
        return abs(self.on_average(self.change, seats))  # A player is offered it only as a help.


class Cancel(Action, word="cancel"):
    """What would happen doesn't. A failed check succeeds, and a falling character keeps 1 HP."""

    scopes = (limits.REPLACING,)

    cancel: Literal["it"]

    async def run(self, ctx: Context) -> None:
        if ctx.occasion:
            ctx.occasion.is_cancelled = True
            ctx.log("that doesn't happen")

    def text(self) -> str:
        return "cancel that"

    def worth(self, seats: int) -> float:
        return 2.5


class ByHand(Action, word="by_hand"):
    """Free text, which the table shows for a person to apply with adjustments and edits."""

    free_text = True
    needs_a_player = False

    by_hand: FreeText

    async def run(self, ctx: Context) -> None:
        ctx.show_free_text(self.by_hand)

    def text(self) -> str:
        return f"(by hand) {self.by_hand}"

    def worth(self, seats: int) -> float:
        return 0  # the bot can't read free text, which may as well be bad as good
