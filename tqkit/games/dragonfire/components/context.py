"""What a card's effect can see and use while it runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Any

from tqkit.engine.effects import asking
from tqkit.engine.rulebook.rules import BY_HAND, Citation
from tqkit.engine.state.table import Endless
from tqkit.games.dragonfire.components.dragonfire_table import (
    USES,
    Character,
    Copy,
    DragonfireTable,
    Use,
)
from tqkit.games.dragonfire.components.effect import (
    CARD_TEXT,
    Action,
    Effect,
    joined,
    offered,
    worded_at,
)
from tqkit.games.dragonfire.components.moments import ABILITIES, When
from tqkit.games.dragonfire.components.tracks import Color
from tqkit.history.by_hand import lasting_texts

_DEEPEST = 24  # effects within effects
_MOST_ACTIONS = 5000  # in one move


@dataclass(slots=True)
class Occasion:
    """What an effect answers, and what its words have found out so far."""

    amount: int = 0  # "that much", which a replacement may change
    is_cancelled: bool = False


@dataclass(slots=True)
class Context:
    t: DragonfireTable
    character: Character  # who played or faces the card; for a Dragonfire card, the leader
    piece: Copy
    target: Copy | None = None  # the encounter that is aimed at, or is the card
    them: tuple[Copy, ...] = ()  # the cards that were picked, or that the moment is about
    other: Character | None = None  # "that character"
    color: Color | None = None  # the colour that was named
    occasion: Occasion | None = None
    found: dict[str, int] = field(default_factory=dict)  # by measure, such as "roll"
    is_modifying: bool = False  # A modifier reads printed numbers, or it could depend on itself.

    def but(self, **changes: Any) -> "Context":
        """Returns the context for the actions inside a word. They share what is `found`."""
        twin = Context(*_FIELDS(self))
        for name, value in changes.items():
            setattr(twin, name, value)
        return twin

    def about(self, pieces: Iterable[Copy]) -> "Context":
        """Returns the context in which these are "them", and a lone encounter is the target."""
        them = tuple(pieces)
        is_foe = len(them) == 1 and them[0].card.track
        return self.but(them=them, target=them[0] if is_foe else self.target)

    @property
    def foe(self) -> Copy | None:
        """The target, while it is still in play."""
        return self.target if self.target in self.t.encounters() else None

    @property
    def chosen_color(self) -> Color | None:
        """The colour that the effect named, or else the one that a Feature chose for good."""
        colors = (piece.card.color for piece in self.t[self.character.features])
        return self.color or next((color for color in colors if color != "colorless"), None)

    @property
    def justification(self) -> Citation:
        return CARD_TEXT.on(self.piece.card.sources["effects"])

    def says(self, text: str) -> str:
        return f"{self.t.name_of(self.piece)}: {text}"

    def words(self, actions: Sequence[Action]) -> str:
        """Returns the words for actions of the effect that is running."""
        with worded_at(self.t.running[-1][1].when):
            return joined(actions, " and ")

    def log(self, text: str) -> None:
        self.t.log(self.justification, self.says(text))

    def show_free_text(self, text: str) -> None:
        self.t.log(BY_HAND.on(*self.justification.values), self.says(f"to apply by hand: {text}"))

    def can_pay(self, actions: Iterable[Action]) -> bool:
        return all(action.can_pay(self) for action in actions)

    async def run(self, actions: Iterable[Action]) -> None:
        t = self.t
        for action in actions:
            t.actions_run += 1
            if t.actions_run > _MOST_ACTIONS or len(t.running) > _DEEPEST:
                raise Endless
            await action.run(self)

    async def agrees(
        self, offer: str, taken: Sequence[Action], declined: Sequence[Action] = ()
    ) -> bool:
        """Asks if the character wants what is offered. The bot goes by the actions' worth."""
        self.t.appeal = lambda bot, yes: sum(
            action.worth_now(bot, self) for action in (taken if yes else declined)
        )
        answer = await asking.whether(self.character, CARD_TEXT, f"{offer}, for {self.piece}")
        self.t.appeal = None
        return answer


_FIELDS = attrgetter(*Context.__slots__)


def uses_of(t: DragonfireTable, piece: Copy, effect: Effect) -> int:
    """Returns how often the effect has happened within its period, or with none in this turn."""
    return t[USES].count(Use(piece, effect, effect.period or "turn"))


async def perform(ctx: Context, effect: Effect) -> None:
    """Pays an effect's cost and does it. The caller has checked that it can happen."""
    t = ctx.t
    if effect.period or effect.when in ABILITIES:
        t[USES] = (*t[USES], Use(ctx.piece, effect, effect.period or "turn"))
    outer, t.running = t.running, (*t.running, (ctx.piece, effect))
    causes, t.causes = t.causes, (*t.causes, partial(_told, ctx.piece, effect))
    try:
        await ctx.run((*effect.cost, *effect.do))
    except Endless:
        raise Endless(*dict.fromkeys(piece.title for piece, _ in t.running)) from None
    t.running, t.causes = outer, causes


async def attempt(ctx: Context, effect: Effect) -> None:
    """Does an effect whose moment has come, if its conditions, its limit and its cost allow."""
    used_up = effect.period and uses_of(ctx.t, ctx.piece, effect) >= effect.times
    if used_up or not effect.applies(ctx) or not ctx.can_pay(effect.cost):
        return
    if effect.cost or effect.optional:
        with worded_at(effect.when):
            paying = f"{offered(effect.cost)} and then " if effect.cost else ""
            offer = paying + joined(effect.do, " and ")
        if not await ctx.agrees(offer, (*effect.cost, *effect.do)):
            return
    await perform(ctx, effect)


async def trigger(ctx: Context, when: When) -> None:
    """Does a card's own effects for that moment."""
    for effect in ctx.piece.card.effects:
        if effect.when == when:
            await attempt(ctx, effect)


def remind(ctx: Context) -> None:
    """Show the free text in a card's continuous effects, which has no moment of its own."""
    for effect in ctx.piece.card.effects if ctx.piece.card.has_free_text else ():
        if effect.when == "continuous":
            for text in lasting_texts(effect):
                ctx.show_free_text(text)


def _told(piece: Copy, effect: Effect) -> str:
    return f"{piece}: {effect.text(piece.card.type)}"
