"""Words that hold other words: a branch, a choice, a loop, a delay, and other Champions."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from tqkit.engine.cards.card import Number, parts_of
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.engine.cards.vocabulary import clauses
from tqkit.engine.effects import asking
from tqkit.engine.state.decisions import Refusal, choose
from tqkit.engine.state.table import Endless
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import (
    HEADINGS,
    Action,
    Actions,
    Conditions,
    Reaction,
    Replacement,
)
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, Delayed
from tqkit.games.thunderstone.rules import running
from tqkit.games.thunderstone.words.aiming import Aimed
from tqkit.games.thunderstone.words.appraisal import Appraiser, Gain
from tqkit.games.thunderstone.words.fields import Scaled, Selected, pick
from tqkit.games.thunderstone.words.measures import measure, selector
from tqkit.games.thunderstone.words.selectors import this_room, usual_area

_MOST_ROUNDS = 1000  # of all the loops in one effect
SomeActions = Annotated[Actions, Field(min_length=1)]
_ALL = 99  # the most rounds of `repeat: all`


async def perform(ctx: Context, actions: Iterable[Action]) -> None:
    ctx.rounds += 1
    if ctx.rounds > _MOST_ROUNDS:
        raise Endless
    for action in actions:
        await action.run(ctx)
        running.stay_paid(ctx)


def _all_idle(ctx: Context, actions: Actions) -> Refusal | None:
    idle = [action.pointless(ctx) for action in actions if not action.preparatory]
    return idle[0] if idle and all(idle) else None


def _said(actions: Actions) -> str:
    deeds = [action.as_deed() if isinstance(action, Aimed) else action.text() for action in actions]
    unclear = any("," in deed or ":" in deed for deed in deeds[:-1])
    return ("; then " if unclear else " and ").join(deeds)


def _worth(bot: Appraiser, actions: Actions) -> tuple[float, Gain]:
    """Returns what the actions bring, after a number by which to compare it."""
    bot.add(gain := Gain(), actions, 1)
    return bot.deck.as_might(gain), gain


class If(Action, word="if"):
    """Branches on conditions, as they stand after the actions before it."""

    conditions: Conditions = Field(alias="if")
    do: Actions
    otherwise: Actions = ()

    async def run(self, ctx: Context) -> None:
        holds = all(condition.holds(ctx) for condition in self.conditions)
        await perform(ctx, self.do if holds else self.otherwise)

    def text(self) -> str:
        text = f"if {clauses(self.conditions, ' and ')}, {clauses(self.do, ' and ')}"
        return f"{text}; if not, {clauses(self.otherwise, ' and ')}" if self.otherwise else text

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        chance = bot.chance(self.conditions)
        bot.add(gain, self.do, times * chance)
        bot.add(gain, self.otherwise, times * (1 - chance))


class May(Action, word="may"):
    """The Champion may do this. If so `then` follows, and if not `otherwise` does."""

    may: SomeActions
    then: Actions = ()
    otherwise: Actions = ()

    def _unable(self, ctx: Context) -> Refusal | None:
        if self.then or self.otherwise:  # It is a price, so it has to be paid in full.
            return next(filter(None, (action.unaffordable(ctx) for action in self.may)), None)
        return _all_idle(ctx, self.may)

    def pointless(self, ctx: Context) -> Refusal | None:
        return None if self.otherwise else self._unable(ctx)

    async def run(self, ctx: Context) -> None:
        what = f"{self._offer} for {ctx.piece}"
        if not self._unable(ctx) and await asking.whether(ctx.champion, ctx.rule, what):
            await perform(ctx, (*self.may, *self.then))
            return
        await perform(ctx, self.otherwise)
        if ctx.effect and ctx.effect.do == (self,) and not self.otherwise:
            ctx.declined = True

    @property
    def _offer(self) -> str:
        said = (action.as_cost() if self.then else action.as_deed() for action in self.may)
        return " and ".join(said).removeprefix("you may ")

    def text(self) -> str:
        then = f"; if you do, {_said(self.then)}" if self.then else ""
        otherwise = f"; if you don't, {_said(self.otherwise)}" if self.otherwise else ""
        return f"you may {self._offer}{then}{otherwise}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        ways = (_worth(bot, (*self.may, *self.then)), _worth(bot, self.otherwise))
        gain.add(max(ways, key=lambda way: way[0])[1], times)


class Either(Action, word="either"):
    """The Champion chooses one of these, but none that starts with a price that can't be paid."""

    either: Annotated[tuple[SomeActions, ...], Field(min_length=2, max_length=6)]

    def _open(self, ctx: Context) -> dict[int, Actions]:
        def is_closed(way: Actions) -> bool:
            needed = way[:1] if way[0].is_a_price else way
            return all(action.unaffordable(ctx) for action in needed)

        return {n: way for n, way in enumerate(self.either) if not is_closed(way)}

    def pointless(self, ctx: Context) -> Refusal | None:
        return None if self._open(ctx) else self.either[0][0].unaffordable(ctx)

    async def run(self, ctx: Context) -> None:
        ways = self._open(ctx)
        number = next(iter(ways), None)
        if len(ways) > 1:
            options = {n: _said(way) for n, way in ways.items()}
            number = await asking.which(ctx.champion, ctx.rule, f"choose for {ctx.piece}", options)
        if number is not None:
            await perform(ctx, ways[number])

    def text(self) -> str:
        return f"either {', or '.join(map(_said, self.either))}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        gain.add(max((_worth(bot, way) for way in self.either), key=lambda way: way[0])[1], times)


class Repeat(Scaled, word="repeat"):
    """Does something that many times, or with `all` for as long as it does anything.

    It stops early once `until` holds, or by choice `up_to`.
    """

    repeat: Number | Literal["all"]
    do: SomeActions
    until: Conditions = ()
    up_to: bool = False

    @property
    def number(self) -> int:
        return _ALL if self.repeat == "all" else self.repeat

    def pointless(self, ctx: Context) -> Refusal | None:
        return _all_idle(ctx, self.do)

    async def run(self, ctx: Context) -> None:
        for done in range(self.scaled(self.number, ctx)):
            if self.pointless(ctx) or (self.until and all(c.holds(ctx) for c in self.until)):
                return
            what = f"{_said(self.do)}{' again' if done else ''} for {ctx.piece}"
            if self.up_to and not await asking.whether(ctx.champion, ctx.rule, what):
                return
            await perform(ctx, self.do)

    def _times(self, number: int) -> str:
        times = {1: "once", 2: "twice"}.get(number, f"{number} times")
        return f"{'up to ' if self.up_to or self.until else ''}{times}"

    def text(self) -> str:
        until = f", until {clauses(self.until, ' and ')}" if self.until else ""
        endless = "as often as you like" if self.up_to else "again and again"
        times = endless if self.repeat == "all" else self.says(self._times)
        return f"{_said(self.do)}, {times}{until}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        rounds = 3 if self.repeat == "all" else self.expected(self.repeat, bot)
        if not self.up_to or _worth(bot, self.do)[0] > 0:
            bot.add(gain, self.do, times * (min(rounds, 2) if self.until else rounds))


class Pick(Action, word="pick"):
    """Picks `count` cards, or `all` that fit, and does something with each as "that card"."""

    pick: Selected
    do: SomeActions
    count: Annotated[int, Field(ge=1, le=99)] | Literal["all"] = 1
    up_to: bool = False

    def _options(self, ctx: Context, picked: list[Copy]) -> list[Copy]:
        area = usual_area(self.pick)
        return selector(self.pick).pieces(ctx, area, lambda piece: piece not in picked)

    def pointless(self, ctx: Context) -> Refusal | None:
        if self._options(ctx, []):
            return None
        return Refusal(ctx.rule, f"There is no {selector(self.pick).noun()} to choose.")

    async def run(self, ctx: Context) -> None:
        chosen = selector(self.pick)
        picked = self._options(ctx, []) if self.count == "all" and not self.up_to else []
        left = 0 if picked else 99 if self.count == "all" else self.count
        while len(picked) < left and (options := self._options(ctx, picked)):
            prompt = f"choose {chosen.some(1)} for {ctx.piece}"
            if not (piece := await pick(ctx, chosen, options, prompt, optional=self.up_to)):
                break
            picked.append(piece)
        for piece in picked:
            with ctx.about(piece):
                await perform(ctx, self.do)

    def text(self) -> str:
        chosen = selector(self.pick)
        if self.count == "all":
            every = f"any {chosen.noun(plural=True)}" if self.up_to else f"each {chosen.noun()}"
            return f"for {every}, {_said(self.do)}"
        some = f"{'up to ' if self.up_to else ''}{chosen.some(self.count)}"
        return f"choose {some}, and{' for each' if self.count > 1 else ''} {_said(self.do)}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        chosen, most = selector(self.pick), 99 if self.count == "all" else self.count
        if (ctx := bot.ctx) and not chosen.area().chancy:
            found: float = len(self._options(ctx, []))
        else:
            found = 1 if chosen.order else max(0.5, measure(self.pick).on_average(bot.deck))
        bot.add(gain, self.do, times * min(most, found))


_LATER = {
    "before battle": "before your next battle this turn",
    "after battle": "after your next battle this turn",
    "victory": "if you win a battle this turn",
    "lost battle": "if you lose a battle this turn",
    "end of battle": "once the battle is over",
    "end of turn": "as your turn ends",
    "next turn": "as your next turn begins",
}


class Later(Action, word="later"):
    """Does something the next time that a moment comes in this turn, or as the next turn begins."""

    scopes = (
        limits.IN_PLAY,
        Scope("the turn is over by then", never=limits.TURN_OVER).only(
            "except for `next turn`", lambda site: site.word.later != "next turn"
        ),
        nowhere(
            "for a battle's moment that is past",
            lambda site: (
                site.word.later in ("before battle", "after battle")
                and site.effect.when in (site.word.later, *limits.PAST_RESULT)
            ),
            "that moment is past by then",
        ),
    )

    later: Literal[
        "before battle",
        "after battle",
        "victory",
        "lost battle",
        "end of battle",
        "end of turn",
        "next turn",
        Reaction,
        Replacement,
    ]
    do: SomeActions

    @property
    def delayed(self) -> tuple[str, Actions]:
        return "revealed" if self.later == "next turn" else self.later, self.do

    async def run(self, ctx: Context) -> None:
        effect = next(n for n, each in enumerate(ctx.piece.card.effects) if each is ctx.effect)
        word = next(n for n, part in enumerate(parts_of(ctx.effect)) if part is self)
        note = ctx.champion.next_turn if self.later == "next turn" else ctx.champion.delayed
        so_far = ctx.subject, ctx.roll, ctx.healed, ctx.moved
        waiting = (*ctx.t[note], Delayed(self.later, ctx.piece, effect, word, *so_far))
        ctx.t.set(note, waiting, ctx.justification, ctx.says(self.text()))

    def text(self) -> str:
        when = _LATER.get(self.later)
        if when is None:
            when = f"the next time this turn that {HEADINGS[self.later].partition(' ')[2]}"
        return f"{when}, {_said(self.do)}"

    def as_sequel(self) -> str:
        return f"; {self.text()}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        bot.add(later := Gain(), self.do, times * 0.7)
        if self.later in ("before battle", "after battle"):
            gain.add(later, 1)
        else:  # It comes too late for this turn's battle.
            gain.add(Gain(wounds=later.wounds, vp=later.vp), 1)


CHAMPIONS = {
    "each": "each Champion",
    "each other": "each other Champion",
    "one": "a Champion of your choice",
    "one other": "another Champion of your choice",
    "next": "the next Champion",
    "previous": "the previous Champion",
    "in this room": "each Champion in this room",
    "others in this room": "each other Champion in this room",
    "in your Party": "each Champion in your Party",
}
Who = Literal[
    "each",
    "each other",
    "one",
    "one other",
    "next",
    "previous",
    "in this room",
    "others in this room",
    "in your Party",
]


async def champions_meant(ctx: Context, who: Who) -> list[Champion]:
    """Returns the Champions in turn order, from this one on. It asks if there is a choice."""
    t = ctx.t
    seats = [t.seats[index] for index in t.in_turn_order(ctx.champion.index)]
    if "other" in who or who in ("next", "previous"):
        seats = seats[1:]
    if who.endswith("room"):
        return [seat for seat in seats if t[seat.room] is this_room(ctx)]
    if who.startswith("one") and seats:
        return [await choose(ctx.champion, seats, ctx.rule, f"choose a Champion for {ctx.piece}")]
    special = {"next": seats[:1], "previous": seats[-1:], "in your Party": t[ctx.champion.party]}
    return list(special.get(who, seats))


class Champions(Action, word="champions"):
    """Those Champions each do something, as "you". A boost ends with the present turn."""

    champions: Who
    do: SomeActions

    async def run(self, ctx: Context) -> None:
        owner = ctx.champion
        for champion in await champions_meant(ctx, self.champions):
            ctx.champion, outer, ctx.afterwards = champion, ctx.afterwards, ()
            await perform(ctx, self.do)
            await ctx.finish()
            ctx.afterwards = outer
        ctx.champion = owner

    def text(self) -> str:
        return f"{CHAMPIONS[self.champions]} does this: {_said(self.do)}"

    def as_deed(self) -> str:
        return f"have {CHAMPIONS[self.champions]} do this: {_said(self.do)}"

    def add_worth(self, gain: Gain, bot: Appraiser, times: float) -> None:
        """The bot ignores what happens to other Champions."""
        chosen = self.champions == "one" and _worth(bot, self.do)[0] > 0
        if chosen or self.champions in ("each", "in this room", "in your Party"):
            bot.add(gain, self.do, times)
