"""A Dragonfire card, or a character's screen."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from tqkit.core.cards import Card, Frozen, Name, Number
from tqkit.core.names import suggestion
from tqkit.core.vocabulary import OneOrMore
from tqkit.dragonfire.effect import Effect
from tqkit.dragonfire.tracks import Color, Damage, Track, described

DECK_TYPES = ("basic", "market")
_MOMENTS = {
    **dict.fromkeys(DECK_TYPES, ("play", "assist")),
    "dragonfire": ("immediate", "continuous", "deadfall"),
}


class DragonfireCard(Card):
    HELD = DECK_TYPES

    type: Literal["basic", "market", "encounter", "dragonfire", "character"]
    color: Color = "colorless"
    cost: Number = 0
    damage: Damage = ()
    assist: Damage = ()  # what it deals when played on another's turn
    track: Track = ()
    attack: Number = 0
    gold: Number = 0  # an encounter's reward, or what a character starts with
    hp: Number = 0
    hand: Number = 0
    deck: Annotated[
        Mapping[Name, Annotated[int, Field(ge=0, le=99)]],
        Field(max_length=8, validate_default=True),
        AfterValidator(lambda deck: Frozen("card", deck.items())),
    ] = {}
    effects: Annotated[tuple[Effect, ...], OneOrMore, Field(max_length=12)] = ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.type == "encounter" and not self.track:
            raise ValueError("an encounter needs a track, such as track: [2, blue]")
        if self.type == "character" and not self.hp:
            raise ValueError("a character needs some hp")
        for effect in self.effects:
            if effect.when not in _MOMENTS.get(self.type, ()):
                raise ValueError(f"{effect.when!r} never comes for the type {self.type}")
        return self

    def check_among(self, cards: Mapping[str, Self]) -> None:
        super().check_among(cards)
        for title in self.deck:
            if title not in cards or cards[title].type not in DECK_TYPES:
                held = (card.title for card in cards.values() if card.type in DECK_TYPES)
                raise ValueError(f"A deck can't hold {title!r}. {suggestion(title, held)}")

    @property
    def assists(self) -> bool:
        return bool(self.assist) or any(effect.when == "assist" for effect in self.effects)

    @property
    def text(self) -> tuple[str, ...]:
        levels = [amount for amount in self.damage if amount.kind == "level"]
        return (
            *([f"Clears {described(levels)} of any kind."] if levels else []),
            *(effect.text() for effect in self.effects),
            *([f"Assist: {described(self.assist)}."] if self.assist else []),
        )
