"""The shape of a card's effect: when, if, do. The words themselves are in `words`."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, PlainValidator, model_validator

from tqkit.core.by_hand import lasting_texts
from tqkit.core.cards import Data
from tqkit.core.display import public
from tqkit.core.rules import BY_HAND, Citation, rule
from tqkit.core.scopes import Scope
from tqkit.core.sources import ASSUMED
from tqkit.core.things import Piece
from tqkit.core.vocabulary import OneOrMore, Word, clauses, sentence
from tqkit.dragonfire.tracks import Color

if TYPE_CHECKING:
    from tqkit.dragonfire.card import DragonfireCard
    from tqkit.dragonfire.table import Character, DragonfireTable

CARD_TEXT = rule(
    "play.text", ASSUMED, "A card does what its text says. A played card does so as it is played."
)

When = Literal[
    "play",
    "assist",
    "immediate",
    "continuous",
    "deadfall",
    "reveal",
    "surprise",
    "faced",
    "attack",
    "defeat",
    "start",
]
HEADINGS = {when: when.title() for when in get_args(When)} | {
    "play": "",
    "reveal": "When revealed",
    "faced": "When first faced",
    "attack": "After it damages you",
    "defeat": "On a defeat",
    "start": "If your turn starts here",
}


class TokenName(str):
    """Marks a field's text as a Token's name, so that it can be checked against the cards."""

    __slots__ = ()


@dataclass(slots=True)
class Context:
    t: "DragonfireTable"
    character: "Character"  # its player, or whom it faces; for a Dragonfire card, the leader
    piece: "Piece[DragonfireCard]"
    target: "Piece[DragonfireCard] | None" = None  # the encounter played at, or that has the effect

    @property
    def foe(self) -> "Piece[DragonfireCard] | None":
        """The target, while it is still in play."""
        return self.target if self.target in self.t.encounters() else None

    @property
    def ground(self) -> Citation:
        return CARD_TEXT.on(self.piece.card.sources["effects"])

    def says(self, text: str) -> str:
        return f"{self.piece}: {text}"

    def show_free_text(self, text: str) -> None:
        self.t.log(BY_HAND.on(*self.ground.values), self.says(f"to apply by hand: {text}"))


class Condition(Word, family="condition"):
    def holds(self, ctx: Context) -> bool:
        raise NotImplementedError


class Action(Word, family="action"):
    needs_a_player: ClassVar[bool] = True  # so it can't happen while an encounter is only revealed

    async def run(self, ctx: Context) -> None:
        raise NotImplementedError


class Standing(Action):
    """Holds for as long as its card is active, and is looked up rather than run."""

    scopes: ClassVar[tuple[Scope, ...]] = (
        Scope("it holds only in a 'continuous' effect", moments=("continuous",)),
    )


Conditions = Annotated[
    tuple[Annotated[Condition, PlainValidator(Condition.read)], ...], OneOrMore, Field(max_length=8)
]
Actions = Annotated[
    tuple[Annotated[Action, PlainValidator(Action.read)], ...], OneOrMore, Field(max_length=8)
]


@public("when")
class Effect(Data):
    when: When
    """Its moment."""
    conditions: Conditions = Field((), alias="if")
    """All of these have to hold."""
    do: Actions
    """What happens, in order."""

    @model_validator(mode="after")
    def _fits_its_moment(self) -> Self:
        for action in self.do:
            too_soon = self.when == "reveal" and action.needs_a_player
            misplaced = isinstance(action, Standing) != (self.when == "continuous")
            if too_soon or (misplaced and not action.free_text):
                raise ValueError(f"{action.text()!r} can't be a {self.when} effect")
        return self

    def applies(self, ctx: Context) -> bool:
        return not self.conditions or all(condition.holds(ctx) for condition in self.conditions)

    def text(self) -> str:
        body = clauses(self.do, ", and " if self.when == "continuous" else ", then ")
        if self.conditions:
            body = f"if {clauses(self.conditions, ' and ')}, {body}"
        heading = HEADINGS[self.when]
        return f"{heading}: {sentence(body)}" if heading else sentence(body)


async def trigger(ctx: Context, when: When) -> None:
    for effect in ctx.piece.card.effects:
        if effect.when == when and effect.applies(ctx):
            with ctx.t.because(partial(_told, ctx.piece, effect)):
                for action in effect.do:
                    await action.run(ctx)


def remind(ctx: Context) -> None:
    """Show the free text in a card's continuous effects, which has no moment of its own."""
    for effect in ctx.piece.card.effects if ctx.piece.card.has_free_text else ():
        if effect.when == "continuous":
            for text in lasting_texts(effect):
                ctx.show_free_text(text)


def _told(piece: object, effect: Effect) -> str:
    return f"{piece}: {effect.text()}"


def keyword_in(kind: str, special: str) -> str | None:
    """Returns the kind of encounter, unless it is a colour or the word's own special value."""
    return None if kind == special or kind.lower() in get_args(Color) else kind


def an_encounter(kind: str) -> str:
    """`a blue encounter`, `a Pirate encounter`."""
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {kind} encounter"
