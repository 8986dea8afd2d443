"""A Thunderstone Quest card."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from tqkit.engine.cards.card import Card, Name, Number, Signed, parts_of
from tqkit.engine.cards.kinds import KindText, PrizeText, strange_words, words_in
from tqkit.engine.cards.scopes import BadWord
from tqkit.engine.cards.vocabulary import OneOrMore, check_words, clauses, sentence
from tqkit.engine.names import fold, quoted, suggestion
from tqkit.engine.rulebook.sources import OWNER, SCENARIO
from tqkit.games.thunderstone.components.effect import (
    ABILITIES,
    HEADINGS,
    LAIR_ABILITIES,
    REACTIONS,
    REPLACEMENTS,
    TRAITS,
    Conditions,
    Effect,
    Standing,
)

DeckType = Literal["hero", "weapon", "spell", "item", "ally", "wound", "curse"]
FoeType = Literal["monster", "guardian"]
BoardType = Literal["prestige", "guild", "side quest"]
CardType = Literal[
    DeckType, "gear", FoeType, "lair", "barricade", "key", "voyage", "room", BoardType
]
DECK_TYPES: tuple[str, ...] = get_args(DeckType)
CLASSES = ("Fighter", "Rogue", "Cleric", "Wizard")
# A kind may ask for these, which say how a card stands. `words.selectors` works them out.
STATES = (
    *("armed", "wielded", "used", "borrowed", "battled", "physical", "magic-attack"),
    *("unarmed", "namesake", "starting", "village"),
)
_ALWAYS_KNOWN = (*get_args(CardType), *map(fold, CLASSES), "treasure", *STATES)
SHUFFLE_CARD = "Shuffle"

STARTERS = ("Adventurer", "Dagger", "Lantern", "Sextant", "Thunderstone Shard")
_IN_BATTLE = ("before battle", "after battle", "lost battle", "end of battle")
_REACTING = (*REACTIONS, *REPLACEMENTS)
_OWN = (
    *("always", *ABILITIES, *_IN_BATTLE, "victory", *_REACTING),
    *("room discard", "end of turn", "game end"),
)
_MOMENTS_IN_HAND = (*_OWN, "revealed", "discarded", "destroyed", "gained")
_OF_A_FOE = ("always", "alert", *_IN_BATTLE, "reward", "spoils", *_REACTING)
_IN_ITS_BATTLE = tuple(when for when in _OF_A_FOE if when != "you move")
_MOMENTS = {
    **dict.fromkeys(("prestige", "guild", "side quest"), _OWN),
    "gear": ABILITIES,
    "lair": LAIR_ABILITIES,
    "key": ("always", *ABILITIES),
    "voyage": ("complete", "incomplete"),
    "room": (*_OF_A_FOE, "dungeon", "in the dungeon", "end of turn"),
    "monster": (*_IN_ITS_BATTLE, "aboard", "in the dungeon", "placed", "end of turn"),
    "guardian": tuple(when for when in _IN_ITS_BATTLE if when != "you leave"),
}

Effects = Annotated[tuple[Effect, ...], OneOrMore, Field(max_length=16)]


_DEFENCES = ("health", "armor", "resistance", "wounds")
BATTLE_NUMBERS = (*_DEFENCES, "xp")  # A Monster has these, and its room adds to them.
_MARKETED = ("hero", "weapon", "spell", "item", "ally")
_HELD_VALUES = ("attack", "magic", "skill", "gold", "light", "vp")
_PRINTED = {
    **dict.fromkeys(_MARKETED, ("cost", *_HELD_VALUES, "keywords", "copies", "effects")),
    **dict.fromkeys(("wound", "curse"), ("vp", "effects")),
    "gear": ("cost", "skill", "effects"),
    "monster": (*BATTLE_NUMBERS, "keywords", "copies", "effects"),
    "guardian": (*_DEFENCES, "keywords", "effects"),
    "lair": ("track", "abilities", "effects"),
    "barricade": ("cost",),
    "key": ("vp", "keywords", "effects"),
    "voyage": ("needs", "effects"),
    "room": ("light", *BATTLE_NUMBERS, "effects"),
    "prestige": ("rank_costs", "effects", "barricades_side"),
    **dict.fromkeys(("guild", "side quest"), ("effects",)),
}
_FOES = get_args(FoeType)
_DEALT = (*DECK_TYPES, "monster", "key", "voyage")
_WITH_EFFECTS = tuple(each for each in get_args(CardType) if each != "barricade")
_READ_ON = {
    "group": _DEALT,
    "keywords": (*DECK_TYPES, "gear", *_FOES, "key"),
    "copies": (*_MARKETED, "monster", "key", "voyage", *get_args(BoardType)),
    "level": ("hero", *_FOES, "room"),
    "cost": (*_MARKETED, "gear", "barricade"),
    **dict.fromkeys(("attack", "magic", "gold"), DECK_TYPES),
    "skill": (*DECK_TYPES, "gear"),
    "light": (*DECK_TYPES, "room"),
    "vp": (*DECK_TYPES, "key"),
    **dict.fromkeys(BATTLE_NUMBERS, (*_FOES, "room")),
    "needs": ("voyage",),
    "rank_costs": ("prestige",),
    **dict.fromkeys(("track", "abilities"), ("lair",)),
    "effects": _WITH_EFFECTS,
    # Barricades Mode has no Side Quests, and ignores the Keys' text.
    "barricades_side": tuple(each for each in _WITH_EFFECTS if each not in ("key", "side quest")),
}
_SHEETS = {
    "Heroes": ("hero",),
    "Village cards": ("weapon", "spell", "item", "ally"),
    "Monsters": ("monster",),
    "Guardians": ("guardian", "lair"),
    "Rooms": ("room",),
    "Voyages": ("voyage",),
    "Keys and Wounds": ("key", "wound", "curse"),
    "Gear": ("gear", "barricade"),
    "Boards and Side Quests": get_args(BoardType),
}
_EFFECT_LISTS = ("effects", "barricades_side")
_HIGHEST_RANK = 12
_USUAL_MOMENT = {
    **dict.fromkeys(DECK_TYPES, "revealed"),
    **dict.fromkeys(("monster", "guardian", "room"), "before battle"),
    **dict.fromkeys(("gear", "key", "prestige", "guild"), "village or dungeon"),
    "side quest": "victory",
}


def _check_words_exist(text: KindText, words: set[str], cards: Collection[Card]) -> None:
    """Raises `BadWord` unless each word is on some card, or is a keyword that an effect gives."""
    printed = {word for card in cards for word in getattr(card, "words", ())}
    parts = parts_of(tuple(card.effects for card in cards))
    given = fold(" ".join(getattr(part, "keyword_given", "") for part in parts)).split()
    if not (odd := sorted(words.difference(given, printed.intersection(STATES)))):
        return
    if advice := text.advice(odd):
        raise BadWord(text, f"{quoted(text)} can't be read. {advice}")
    if odd[0] in STATES:
        raise BadWord(text, f"Only what is printed on a card counts here, and {odd[0]!r} isn't.")
    near = suggestion(odd[0], sorted({*printed, *given, *STATES}))
    raise BadWord(text, f"No card has the type or keyword {odd[0]!r}. {near}")


class QuestCard(Card):
    HELD = DECK_TYPES
    UNCOUNTED = ("wound", "curse", "gear", "prestige")
    PRINTED = _PRINTED
    READ_ON = _READ_ON
    HEADINGS = HEADINGS
    NAMED_MOMENTS = LAIR_ABILITIES
    LIMITED_MOMENTS = tuple(when for when in HEADINGS if when not in TRAITS)
    SHEETS = _SHEETS
    DEALT_BY = ("group", "copies", "level")

    type: CardType
    """What kind of card it is."""
    quest: Name | None = None
    """The Quest that it comes in. A random selection draws from our three Quests."""
    level: Annotated[int, Field(ge=0, le=9)] = 0
    """The level of a Hero, a Monster, a room or a Guardian."""
    cost: Number = 0
    """The card's price in gold."""
    attack: Number = 0
    """The Attack that it gives."""
    magic: bool = False
    """Whether its Attack is Magic Attack."""
    skill: Number = 0
    """The Skill that a Hero has, that a Weapon needs, or that another card gives to a Hero."""
    gold: Number = 0
    """The gold that it produces."""
    light: Number = 0
    """The Light that it gives, or that a room asks for."""
    vp: Signed = 0
    """The victory points that it scores."""
    health: Number = 0
    """A Monster's Health, or what a room adds to it."""
    armor: Number = 0
    """A Monster's Armor, or what a room adds to it."""
    resistance: Number = 0
    """A Monster's Magic Resistance, or what a room adds to it."""
    wounds: Number = 0
    """The Wounds that a Monster deals, or what a room adds to them."""
    xp: Number = 0
    """The XP for defeating a Monster, or what a room adds to it."""
    needs: Conditions = ()
    """The conditions that complete a Voyage."""
    rank_costs: Annotated[tuple[Number, ...], Field(max_length=_HIGHEST_RANK)] = ()
    """The XP that each Rank of a Prestige Class costs."""
    track: Annotated[tuple[Annotated[int, Field(ge=0, le=9)], ...], Field(max_length=30)] = ()
    """How many dice each Champion rolls at each space of a Lair's Threat track."""
    abilities: Annotated[tuple[Name, ...], Field(max_length=len(LAIR_ABILITIES))] = ()
    """The names of a Lair's abilities."""
    effects: Effects = ()
    """The card's abilities and other effects."""
    barricades_side: Effects = ()
    """The effects, if any, that take the place of `effects` in Barricades Mode."""

    @model_validator(mode="before")
    @classmethod
    def _level_follows_name(cls, fields: Any) -> Any:
        name, _, level = str(fields.get("name")).rpartition(" ")
        if fields.get("type") == "hero" and name and level in list("123456789"):
            if str(fields.get("level", level)) != level:
                raise ValueError(f"the name says level {level}, and the level says otherwise")
            return {**fields, "name": name, "level": level}
        return fields

    @model_validator(mode="after")
    def _effects_have_their_moment(self) -> Self:
        moments = _MOMENTS.get(self.type, _MOMENTS_IN_HAND)
        if self.type == "lair" and not self.track:
            raise ValueError("a Lair needs a track, such as [1, 1, 2, 2, 3]")
        for effect in (*self.effects, *self.barricades_side):
            if effect.when not in moments:
                raise ValueError(
                    f"{effect.when!r} never comes for the type {self.type}. "
                    f"It has: {', '.join(moments)}"
                )
        return self

    @classmethod
    def moments(cls, card_type: str) -> tuple[str, ...]:
        moments, usual = _MOMENTS.get(card_type, _MOMENTS_IN_HAND), _USUAL_MOMENT.get(card_type)
        return tuple(sorted(moments, key=lambda moment: (moment != usual, moment in TRAITS)))

    @classmethod
    def noun(cls, card_type: str) -> str:
        special = {"room": "a room", "gear": "a Gear token", "prestige": "a Prestige Class"}
        return special.get(card_type) or super().noun(card_type)

    def check_used(self, given: Iterable[str]) -> None:
        fields = list(given)
        # A change to these fields can leave an earlier pack's effects unusable. A saved game merges
        # the two packs' entries, so those effects are checked again now.
        if "skill" in fields or "rank_costs" in fields:
            fields += [f for f in _EFFECT_LISTS if self.sources[f] in (OWNER, SCENARIO)]
        super().check_used(fields)

    def reads(self, field: str) -> bool:
        # A Wound or a Curse has `copies` only if a group, such as the Treasures, deals it.
        return super().reads(field) or (field == "copies" and self.group is not None)

    def check_parts(self, field: str) -> None:
        is_shuffle = self.type == "voyage" and self.name == SHUFFLE_CARD
        if is_shuffle and field in ("needs", *_EFFECT_LISTS):
            raise ValueError(f"The {SHUFFLE_CARD} card is never resolved, so it has no {field}.")
        if field == "needs":
            asking = Effect.model_construct(when="complete", conditions=self.needs, do=())
            check_words(self, asking, "in a Voyage's needs")
        for effect in getattr(self, field) if field in _EFFECT_LISTS else ():
            self._check_keys(effect)
            if field == "barricades_side":
                self._check_in_barricades(effect)
            check_words(self, effect)

    def _check_keys(self, effect: Effect) -> None:
        highest = len(self.rank_costs) or _HIGHEST_RANK
        if (rank := max(effect.rank, effect.until_rank or 0)) > highest:
            raise ValueError(f"Rank {rank} is never reached: the highest is {highest}.")
        if effect.until_rank is not None and effect.until_rank <= effect.rank:
            raise ValueError(f"until_rank has to be above the effect's rank, {effect.rank}.")
        if self.type == "key" and effect.once == "turn":
            raise ValueError("A Key's ability isn't once per turn: it is used once in the game.")
        if effect.repeatable and self.type in ("key", "gear"):
            raise ValueError(f"Using {self.noun(self.type)} spends it, so it isn't repeatable.")
        if effect.completed and self.type != "side quest":
            raise ValueError("Only a Side Quest is completed.")
        if self.type == "side quest" and effect.when == "always" and not effect.completed:
            raise ValueError("A Side Quest is secret until it is completed: add 'completed: yes'.")

    def _check_in_barricades(self, effect: Effect) -> None:
        # Nobody scores, and the Guardian stands in no room and ends the game as it is beaten.
        never = ("game end", *(("alert", "reward", "spoils") if self.type == "guardian" else ()))
        if effect.when in never:
            raise ValueError(f"{effect.when!r} never comes for this card in Barricades Mode.")
        if any(getattr(part, "word", "") == "visit" for part in parts_of(effect)):
            raise ValueError(
                "'visit' would do nothing in Barricades Mode: the Dungeon comes anyway."
            )

    @property
    def is_counted(self) -> bool:
        """Whether `copies` limits the card. Starting cards and Legendaries never run out."""
        return super().is_counted and self.name not in STARTERS and self.group != "Legendaries"

    @property
    def identity(self) -> dict[str, Any]:
        levelled = self.type in ("hero", "guardian")
        return {"name": self.name, "level": self.level} if levelled else {"name": self.name}

    def check_among(self, cards: Mapping[str, Self]) -> None:
        super().check_among(cards)
        for text in parts_of(self):
            if isinstance(text, PrizeText) and (
                text not in cards or cards[text].type not in DECK_TYPES
            ):
                raise BadWord(text, f"A deck can't hold {text!r}. {suggestion(text, cards)}")
            if isinstance(text, KindText) and (
                odd := strange_words(text.kind, cards.values(), _ALWAYS_KNOWN)
            ):
                _check_words_exist(text, set(odd), cards.values())
            if type(text) is KindText and (states := words_in(text).intersection(STATES)):
                _check_words_exist(text, set(states), cards.values())

    def title_for(self, name: str) -> str:
        lowest = {"hero": 1, "guardian": 4}.get(self.type, self.level)
        return f"{name} {self.level}" if self.level > lowest else name

    @property
    def text(self) -> tuple[str, ...]:
        needs = [f"To complete: {sentence(clauses(self.needs, ' and '))}"] if self.needs else []
        return (*needs, *(effect.text(self.heading(effect.when)) for effect in self.effects))

    @property
    def reworded(self) -> Mapping[str, str]:
        worded = (effect for effect in self.effects if effect.wording)
        return {fold(e.model_copy(update={"wording": ""}).text()): e.text() for e in worded}

    def heading(self, when: str) -> str:
        """Returns the Lair's name for its ability at that moment, or "" if it has none."""
        return dict(zip(LAIR_ABILITIES, self.abilities, strict=False)).get(when, "")

    @cached_property
    def words(self) -> frozenset[str]:
        """The words by which a kind can match the card. `gold` stands for Gold Production."""
        gives = [word for word, n in (("gold", self.gold), ("light", self.light)) if n > 0]
        return frozenset(fold(" ".join([self.type, *self.keywords, *gives])).split())

    @cached_property
    def name_words(self) -> frozenset[str]:
        return frozenset(fold(self.name).split())

    @cached_property
    def traits(self) -> dict[tuple[str, str], list[tuple[Effect, Standing]]]:
        """The card's continuous effects, keyed by their moment and value for a quick look-up."""
        found: dict[tuple[str, str], list[tuple[Effect, Standing]]] = {}
        for effect in self.effects:
            for action in effect.do:
                if isinstance(action, Standing):
                    found.setdefault((effect.when, action.value), []).append((effect, action))
        return found

    @cached_property
    def ability_moments(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(effect.when for effect in self.effects if effect.optional))

    @cached_property
    def adds_dungeon_phase(self) -> bool:
        return any(effect.adds_dungeon_phase for effect in self.effects)

    @cached_property
    def abilities_by_step(self) -> dict[tuple[str, bool], list[tuple[int, Effect]]]:
        """A cache of the abilities that each step allows. `abilities` fills it."""
        return {}
