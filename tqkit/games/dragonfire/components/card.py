"""A Dragonfire card, or a character's screen."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from tqkit.engine.cards import kinds
from tqkit.engine.cards.card import Card, Frozen, Name, Number, parts_of
from tqkit.engine.cards.kinds import Kind, KindText, strange_words
from tqkit.engine.cards.scopes import BadWord
from tqkit.engine.cards.vocabulary import OneOrMore
from tqkit.engine.names import fold, listed, quoted, suggestion
from tqkit.games.dragonfire.components.effect import Effect, Standing, TokenName
from tqkit.games.dragonfire.components.moments import ABILITIES, HEADINGS, SHARED
from tqkit.games.dragonfire.components.tracks import Color, Damage, Track, described

DeckType = Literal["basic", "market", "magic item"]
FoeType = Literal["encounter", "token"]
DECK_TYPES: tuple[str, ...] = get_args(DeckType)
FOE_TYPES: tuple[str, ...] = get_args(FoeType)
TRACK_TYPES = (*FOE_TYPES, "location")
_HELD = ("play", "assist", "bought", "discarded", "checked")
_IN_PLAY = ("continuous", *ABILITIES, *SHARED)
_IN_A_SCENE = tuple(when for when in _IN_PLAY if when not in ("scene start", "short rest"))
_MOMENTS = {
    "basic": _HELD,
    **dict.fromkeys(("market", "magic item"), (*_HELD, *_IN_PLAY)),
    "dragonfire": (
        "immediate",
        "deadfall",
        *(when for when in _IN_A_SCENE if "dragonfire" not in when),
    ),
    "encounter": ("reveal", "surprise", "faced", "attack", "defeat", *_IN_A_SCENE),
    "location": ("start", *_IN_A_SCENE),
    "feature": ("defeat", *_IN_PLAY),
}

CLASS_TYPES = {"black": "martial", "green": "devotion", "blue": "arcane", "red": "deception"}
# A selector may use these words of a card as it stands. `words.language` says what each means.
STATES = (
    *("own", "chosen", "matching", "damaged", "held", "escorted", "escorting", "summoning"),
    *("active", "stunned", "unconscious", "exhausted"),
)
_ALWAYS_KNOWN = (*STATES, *CLASS_TYPES.values(), *get_args(Color), "assist", "location", "token")

Counts = Annotated[
    Mapping[Name, Annotated[int, Field(ge=0, le=99)]],
    Field(max_length=8, validate_default=True),
    AfterValidator(lambda counts: Frozen("name", counts.items())),
]


Changes = Annotated[
    Mapping[Name, Annotated[int, Field(ge=-99, le=99)]],
    Field(max_length=8, validate_default=True),
    AfterValidator(lambda counts: Frozen("name", counts.items())),
]

_PLAYED = ("color", "damage", "assist", "sweep", "effects")
_PRINTED = {
    "basic": _PLAYED,
    "market": ("cost", *_PLAYED, "copies"),
    "magic item": ("level", "slot", "remains_in_play", *_PLAYED),
    "encounter": ("color", "track", "attack", "gold", "keywords", "copies", "effects"),
    "token": ("color", "track", "attack"),
    "location": ("color", "track", "attack", "gold", "keywords", "effects"),
    "dragonfire": ("copies", "effects"),
    "character": ("color", "hp", "hand", "gold", "deck", "limits"),
    "feature": ("cost", "hp", "hand", "gold", "effects"),
}
_DEALT = (*DECK_TYPES, "encounter", "location", "dragonfire")
_READ_ON = {
    "group": _DEALT,
    "keywords": (*DECK_TYPES, *TRACK_TYPES, "character", "feature"),
    "requires": (*DECK_TYPES, "feature"),
    **dict.fromkeys(("copies", "only_in"), _DEALT[1:]),
    "color": (*DECK_TYPES, *TRACK_TYPES, "character", "feature"),
    # A scenario may put a Basic card on sale, and packs written for 0.1.0 give it a price.
    "cost": ("basic", "market", "feature"),
    **dict.fromkeys(("damage", "assist", "sweep"), DECK_TYPES),
    **dict.fromkeys(("level", "slot"), ("magic item",)),
    "remains_in_play": ("market", "magic item"),
    **dict.fromkeys(("track", "attack"), TRACK_TYPES),
    "gold": ("encounter", "location", "character", "feature"),
    **dict.fromkeys(("hp", "hand", "deck", "limits"), ("character", "feature")),
    "features": ("character",),
    "effects": tuple(_MOMENTS),
}
_SHEETS = {
    "Market and Basic cards": ("market", "basic"),
    "Magic Items": ("magic item",),
    "Encounters": ("encounter", "token", "location"),
    "Dragonfire cards": ("dragonfire",),
    "Characters": ("character", "feature"),
}
_NOUNS = {
    "basic": "a Basic card",
    "market": "a Market card",
    "dragonfire": "a Dragonfire card",
    "encounter": "an encounter",
    "character": "a character",
}
ItemSlot = Literal["weapon", "armor", "shield", "other"]


class DragonfireCard(Card):
    HELD = DECK_TYPES
    UNCOUNTED = ("basic", "token", "feature", "magic item")
    PRINTED = _PRINTED
    READ_ON = _READ_ON
    HEADINGS = HEADINGS
    SHEETS = _SHEETS

    type: Literal[DeckType, FoeType, "location", "dragonfire", "character", "feature"]
    """What kind of card it is."""
    only_in: Name | None = None
    """The only Adventure that uses the card, as its restriction icon shows."""
    color: Color = "colorless"
    """The colour of the card or the character, or the one that a Feature chooses for good."""
    requires: Kind | None = None
    """The kind of character that can play the card, or learn the Feature."""
    cost: Number = 0
    """The card's price in gold, or a Feature's price in XP."""
    damage: Damage = ()
    """The damage that it deals, such as `[2 red, 1, 1 level]`."""
    assist: Damage = ()
    """The damage that it deals when played on another player's turn."""
    sweep: bool = False
    """Whether it damages each encounter that faces the same player, or section, as its target."""
    level: Number = 0
    """The lowest character level at which a Magic Item can be attuned."""
    slot: ItemSlot = "other"
    """The slot that a Magic Item takes up."""
    remains_in_play: bool = False
    """Whether the card stays once it is played. Its other effects then hold."""
    track: Track = ()
    """An encounter's, a Location's or a Token's damage track, such as `[black, 3, 2 blue]`."""
    attack: Number = 0
    """An encounter's, a Location's or a Token's Attack Strength."""
    gold: Number = 0
    """An encounter's or a Location's reward, a character's first gold, or what a Feature adds."""
    hp: Number = 0
    """A character's starting HP, or what a Feature adds to it."""
    hand: Number = 0
    """The size of a character's first hand, or what a Feature adds to it."""
    deck: Changes = {}
    """A character's starting deck, as the number of copies of each card, or what a Feature adds."""
    limits: Counts = {}
    """How many Magic Items a character may attune in each slot, or what a Feature adds."""
    features: Annotated[tuple[Name, ...], Field(max_length=8)] = ()
    """A character's Features, when it is ready-made."""
    effects: Annotated[tuple[Effect, ...], OneOrMore, Field(max_length=12)] = ()
    """The card's abilities and other effects."""

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.type in FOE_TYPES and not self.track:
            raise ValueError("an encounter needs a track, such as track: [2, blue]")
        if self.type == "character" and not self.hp:
            raise ValueError("a character needs some hp")
        if self.type == "character" and min(self.deck.values(), default=0) < 0:
            raise ValueError("a character's deck can't hold fewer than 0 copies of a card")
        for effect in self.effects:
            if effect.when not in _MOMENTS.get(self.type, ()):
                raise ValueError(f"{effect.when!r} never comes for the type {self.type}")
        lasting = [each.when for each in self.effects if each.when not in _HELD]
        if self.type in ("market", "magic item") and lasting and not self.remains_in_play:
            raise ValueError(
                f"{self.noun(self.type)} with a {lasting[0]!r} effect needs remains_in_play: yes"
            )
        return self

    @classmethod
    def moments(cls, card_type: str) -> tuple[str, ...]:
        moments = _MOMENTS.get(card_type, ())
        return tuple(sorted(moments, key=lambda when: (when != "faced", when == "continuous")))

    @classmethod
    def noun(cls, card_type: str) -> str:
        return _NOUNS.get(card_type) or super().noun(card_type)

    def reads(self, field: str) -> bool:
        # Any card that the Market deals has copies and a cost, as a Market card does.
        sold = self.group == "Market" and "market" in self.READ_ON.get(field, ())
        return sold or super().reads(field)

    def check_parts(self, field: str) -> None:
        for effect in self.effects if field == "effects" else ():
            effect.check(self)
        for slot in self.limits if field == "limits" else ():
            if fold(slot) not in get_args(ItemSlot):
                raise ValueError(
                    f"There is no slot {quoted(slot)}: it is {listed(get_args(ItemSlot), 'or')}."
                )

    @property
    def is_counted(self) -> bool:
        """Whether `copies` limits the card. It doesn't limit Veterans: each player adds one."""
        return super().is_counted and self.name != "Veteran of the Sea"

    def check_among(self, cards: Mapping[str, Self]) -> None:
        super().check_among(cards)
        for text in parts_of(self):
            if isinstance(text, TokenName) and (text not in cards or cards[text].type != "token"):
                tokens = (card.title for card in cards.values() if card.type == "token")
                raise ValueError(f"There is no Token {text!r}. {suggestion(text, tokens)}")
            if isinstance(text, KindText) and (
                odd := strange_words(text.kind, cards.values(), _ALWAYS_KNOWN)
            ):
                if advice := text.advice(odd):
                    raise BadWord(text, f"{quoted(str(text))} can't be read. {advice}")
                keywords = (keyword for card in cards.values() for keyword in card.keywords)
                near = suggestion(odd[0], [*_ALWAYS_KNOWN, *sorted(keywords)])
                raise BadWord(text, f"No card has the type or keyword {quoted(odd[0])}. {near}")
        for title in self.deck:
            if title not in cards or cards[title].type not in DECK_TYPES:
                held = (card.title for card in cards.values() if card.type in DECK_TYPES)
                raise ValueError(f"A deck can't hold {title!r}. {suggestion(title, held)}")

    @cached_property
    def assists(self) -> bool:
        return bool(self.assist) or self.reacts_to("assist")

    @property
    def reworded(self) -> Mapping[str, str]:
        """A pack of 0.1.0 may hold that release's words for a Summon of any encounter."""
        return {fold(line.replace("any encounter", "any")): line for line in self.text}

    @cached_property
    def asks_what_was_played(self) -> bool:
        texts = (part for part in parts_of(self.effects) if isinstance(part, KindText))
        return any("played" in fold(text) for text in texts)

    @cached_property
    def has_abilities(self) -> bool:
        return not self.moments_used.isdisjoint(ABILITIES)

    def reacts_to(self, when: str) -> bool:
        return when in self.moments_used

    @cached_property
    def standing(self) -> dict[str, list[tuple[Effect, Standing]]]:
        """The card's continuous effects, by the key that the rules look each one up under."""
        found: dict[str, list[tuple[Effect, Standing]]] = {}
        for effect in self.effects:
            for action in effect.do:
                if effect.when == "continuous" and isinstance(action, Standing):
                    found.setdefault(action.key, []).append((effect, action))
        return found

    @cached_property
    def words(self) -> frozenset[str]:
        """The words that a kind can name it by: its type, colour and keywords."""
        found = [self.type, self.color, CLASS_TYPES.get(self.color, ""), *self.keywords]
        found += ["encounter"] if self.type in TRACK_TYPES else []
        found += [self.slot] if self.type == "magic item" and self.slot != "other" else []
        found += ["assist"] if self.assists else []
        return frozenset(fold(" ".join(found)).split())

    @cached_property
    def name_words(self) -> frozenset[str]:
        return frozenset(fold(self.name).split())

    @property
    def is_background(self) -> bool:
        return self.type == "feature" and self.has("Background")

    def is_a(self, kind: str) -> bool:
        return self.has(kind) or kinds.is_a(self, kind)

    @classmethod
    def interchangeable(cls, one: str, other: str) -> bool:
        return super().interchangeable(one, other) or {one, other} == {"encounter", "location"}

    @property
    def _chooses_a_color(self) -> bool:
        return self.type == "feature" and self.color != "colorless"

    @property
    def requirement(self) -> str:
        """What it `requires`, in words: `Druid, without Land`."""
        return (self.requires or "").replace(" non-", ", without ").replace("non-", "without ")

    def _deck_changes(self) -> list[str]:
        changes = [f"{number:+} {title}" for title, number in self.deck.items()]
        return [f"Starting deck: {listed(changes)}."] if self.type == "feature" and changes else []

    @property
    def text(self) -> tuple[str, ...]:
        levels = [amount for amount in self.damage if amount.kind == "level"]
        return (
            *([f"Clears {described(levels)} of any kind."] if levels else []),
            *(["Damages each encounter that faces one player."] if self.sweep else []),
            *([f"Requires: {self.requirement}."] if self.requires else []),
            *self._deck_changes(),
            *([f"The chosen colour is {self.color}."] if self._chooses_a_color else []),
            *(["Remains in Play."] if self.remains_in_play else []),
            *(effect.text(self.type) for effect in self.effects),
            *([f"Assist: {described(self.assist)}."] if self.assist else []),
        )
