"""A Thunderstone Quest card."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from tqkit.core.cards import Card, Name, Number, Signed
from tqkit.core.names import fold
from tqkit.core.vocabulary import OneOrMore, clauses, sentence
from tqkit.thunderstone.effect import Conditions, Effect, Standing

CardType = Literal[
    "hero",
    "weapon",
    "spell",
    "item",
    "ally",
    "wound",
    "gear",
    "monster",
    "guardian",
    "key",
    "voyage",
    "room",
]
DECK_TYPES = ("hero", "weapon", "spell", "item", "ally", "wound")


class QuestCard(Card):
    HELD = DECK_TYPES

    type: CardType
    quest: Name | None = None
    level: Annotated[int, Field(ge=0, le=9)] = 0
    cost: Number = 0
    attack: Number = 0
    magic: bool = False  # whether its Attack is Magic Attack
    skill: Number = 0  # a Hero has it, a Weapon needs it, and any other card gives it to a Hero
    gold: Number = 0
    light: Number = 0  # a room asks for it
    vp: Signed = 0
    health: Number = 0
    armor: Number = 0
    resistance: Number = 0
    wounds: Number = 0
    xp: Number = 0
    needs: Conditions = ()  # what completes a Voyage
    effects: Annotated[tuple[Effect, ...], OneOrMore, Field(max_length=12)] = ()

    @cached_property
    def title(self) -> str:
        return f"{self.name} {self.level}" if self.type == "hero" and self.level > 1 else self.name

    @property
    def text(self) -> tuple[str, ...]:
        needs = [f"To complete: {sentence(clauses(self.needs, ' and '))}"] if self.needs else []
        return (*needs, *(effect.text() for effect in self.effects))

    @cached_property
    def words(self) -> frozenset[str]:
        """What a kind may ask of it. `gold` stands for Gold Production."""
        gives = ["gold"] * (self.gold > 0) + ["light"] * (self.light > 0)
        return frozenset(fold(" ".join([self.type, *self.keywords, *gives])).split())

    @cached_property
    def name_words(self) -> frozenset[str]:
        return frozenset(fold(self.name).split())

    @cached_property
    def traits(self) -> dict[tuple[str, str], list[tuple[Effect, Standing]]]:
        """By when they hold and the value that they bear on: most cards have none to look at."""
        found: dict[tuple[str, str], list[tuple[Effect, Standing]]] = {}
        for effect in self.effects:
            for action in effect.do:
                if isinstance(action, Standing):
                    found.setdefault((effect.when, action.value), []).append((effect, action))
        return found

    def has(self, keyword: str) -> bool:
        return fold(keyword) in map(fold, self.keywords)
