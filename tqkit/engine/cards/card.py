"""Cards are data, and each of their fields has a source."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SkipValidation, StringConstraints

from tqkit.engine.display import Shown
from tqkit.engine.errors import BadValue
from tqkit.engine.names import Names, fold, listed, split_ordinal, split_repeat
from tqkit.engine.rulebook.rules import Rule
from tqkit.engine.rulebook.sources import Source, least_certain
from tqkit.engine.rulebook.sums import Term

V_co = TypeVar("V_co", covariant=True)

NOT_PLAYED = ("called", "other_names", "emblem", "sources")  # no rule reads these fields
_INCIDENTAL = (*NOT_PLAYED, "copies", "group", "quest", "features", "barricades_side")
_LEVELLED = re.compile(r"(.+) (\d)")


def _is_printable(letter: str) -> bool:
    """Accepts unassigned characters too, so that every Python version allows the same names."""
    return letter.isprintable() or unicodedata.category(letter) == "Cn"


def checked_name(name: str) -> str:
    """Returns the name with tidy spacing. Refuses one that a move or a list couldn't hold."""
    name = " ".join(name.split())
    if not fold(name) or not all(map(_is_printable, name)):
        raise ValueError("a name needs a letter or a digit, and no control characters")
    if split_repeat(name)[0] != name or split_ordinal(name)[0] != name:
        raise ValueError("a name can't end like a repeat (x2) or a copy's number (2nd)")
    return name


Name = Annotated[str, StringConstraints(max_length=60), AfterValidator(checked_name)]
Number = Annotated[int, Field(ge=0, le=999)]
Signed = Annotated[int, Field(ge=-999, le=999)]


class Data(BaseModel):
    """Immutable, and strict about the names of its fields."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __setattr__(self, name: str, _value: object) -> None:
        raise BadValue(f"{name} can't be changed here. A scenario's `cards` can change a card.")


def parts_of(value: object) -> Iterator[object]:
    """Yields the value, such as a card or an effect, and then every value nested in it."""
    yield value
    if isinstance(value, Data):
        value = tuple(getattr(value, name) for name in type(value).model_fields)
    if isinstance(value, tuple):
        for part in value:
            yield from parts_of(part)


class Frozen(Names[V_co]):
    """A read-only mapping on a card, since many games share the card."""

    def __repr__(self) -> str:
        return repr(dict(self))


class Card(Data, Shown):
    """What is printed on a card. `sources` maps each field to where its value comes from."""

    DEALT_BY: ClassVar[tuple[str, ...]] = ("group", "copies")
    HELD: ClassVar[tuple[str, ...]] = ()  # the types that a player's deck can hold
    UNCOUNTED: ClassVar[tuple[str, ...]] = ()  # the types whose supply never runs out
    PRINTED: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # by type, what an owner can read off it
    READ_ON: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # by field, the types that play reads
    HEADINGS: ClassVar[Mapping[str, str]] = {}  # by moment, how a card's text introduces it
    NAMED_MOMENTS: ClassVar[tuple[str, ...]] = ()  # those that a card heads with its own names
    LIMITED_MOMENTS: ClassVar[tuple[str, ...]] = ()  # those whose effects may have a `once`
    SHEETS: ClassVar[Mapping[str, tuple[str, ...]]] = {}  # the types on each sheet of a template

    name: Name
    """The name that tqkit lists it under. Case, accents and spacing don't matter."""
    called: Name | None = None
    """The name to show instead, such as a stand-in's real one. `name` goes on working."""
    other_names: Annotated[tuple[Name, ...], Field(max_length=12)] = ()
    """More names that moves, facts and files may use for it."""
    type: str
    group: Name | None = None
    """What it is dealt with, such as a Monster group or a deck."""
    keywords: Annotated[tuple[Name, ...], Field(max_length=12)] = ()
    """Its classes, races and other keywords."""
    copies: Number = 1
    """How many the box holds."""
    emblem: Annotated[str, StringConstraints(max_length=60)] = ""
    """The name of one of the bundled icons."""
    sources: SkipValidation[Mapping[str, Source]] = Field(default_factory=dict, exclude=True)
    if TYPE_CHECKING:  # each game declares the field, with its own words
        effects: tuple[Any, ...] = ()

    @classmethod
    def sourced(cls, fields: Mapping[str, Any], sources: Mapping[str, Source]) -> Self:
        return cls.model_validate({**fields, "sources": Frozen("field", sources.items())})

    @classmethod
    def fields(cls) -> list[str]:
        """Returns the fields that a file may set."""
        return [name for name in cls.model_fields if name != "sources"]

    @classmethod
    def interchangeable(cls, one: str, other: str) -> bool:
        """Returns whether a card of one type could lie wherever a card of the other does."""
        return one == other or (one in cls.HELD and other in cls.HELD)

    @classmethod
    def moments(cls, _card_type: str) -> tuple[str, ...]:
        """Returns every `when` that a card of that type may have, the most usual first."""
        return ()

    @classmethod
    def noun(cls, card_type: str) -> str:
        """Returns the type with its article: `a Hero`, `an Ally`."""
        return f"{'an' if card_type[0] in 'aeiou' else 'a'} {card_type.title()}"

    @property
    def is_counted(self) -> bool:
        """Whether its number of copies is a limit. A made-up card has as many as are wanted."""
        return self.type not in self.UNCOUNTED and self.sources["type"].kind != "scenario"

    @cached_property
    def has_free_text(self) -> bool:
        return any(getattr(part, "free_text", False) for part in parts_of(self.effects))

    @cached_property
    def moments_used(self) -> frozenset[str]:
        return frozenset(effect.when for effect in self.effects)

    @property
    def identity(self) -> dict[str, Any]:
        """The fields by which a file's entry names this card."""
        return {"name": self.name}

    def changed(self, fields: Mapping[str, Any], source: Source) -> Self:
        kept = {name: getattr(self, name) for name in self.fields()}
        return self.sourced(kept | dict(fields), {**self.sources, **dict.fromkeys(fields, source)})

    def also_called(self, name: str) -> Self:
        names = [each for each in (*self.other_names, name) if each != self.name]
        return self.changed({"other_names": names}, self.sources["other_names"])

    def check_used(self, given: Iterable[str]) -> None:
        """Raises `ValueError` if play would never read one of these fields, or part of one."""
        for key in given:
            field = "effects" if key == "text" else key
            about = type(self).model_fields.get(field)
            if about is None or getattr(self, field) == about.default:
                continue
            if not self.reads(field):
                owners = listed((f"{self.noun(each)}'s" for each in self.READ_ON[field]), "or")
                noun = self.noun(self.type)
                mend = " Write a card's abilities under effects." if field == "abilities" else ""
                raise ValueError(f"A{noun[1:]} has no {key}: that is {owners}.{mend}")
            self.check_parts(field)

    def reads(self, field: str) -> bool:
        """Returns whether play reads the field on this card. Labels are allowed on any card."""
        return field not in self.READ_ON or self.type in self.READ_ON[field]

    def check_parts(self, field: str) -> None:
        """Raises `ValueError` if play reads this field, but would skip a part of it."""

    def check_among(self, cards: Mapping[str, Self]) -> None:
        """Raises `ValueError` if the card conflicts with the game's other cards."""
        for other in cards.values() if self.group else ():
            if other.group == self.group and not self.interchangeable(self.type, other.type):
                raise ValueError(f"The group {self.group} is for the type {other.type}.")

    @cached_property
    def title(self) -> str:
        """The name that moves and facts show."""
        return self.title_for(self.called or self.name)

    @cached_property
    def listed_title(self) -> str:
        """The title before any renaming. Rules and shuffles go by this one."""
        return self.title_for(self.name)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.called or self.name, self.name, *self.other_names)

    @cached_property
    def titles(self) -> tuple[str, ...]:
        """Every title that means this card."""
        return tuple(dict.fromkeys(map(self.title_for, self.names)))

    def title_for(self, name: str) -> str:
        return name

    @property
    def text(self) -> tuple[str, ...]:
        """A paragraph for each effect, written from the effect itself."""
        return ()

    @property
    def reworded(self) -> Mapping[str, str]:
        """The paragraphs that are worded by hand, by the folded text that they replace."""
        return {}

    def term(self, field: str, by: Rule) -> Term:
        """Returns one of the card's base numbers, as a term of that rule's sum."""
        if (term := self.known_terms.get(key := (field, by.id))) is None:
            term = Term(getattr(self, field), self.title, by.on(self.sources[field]))
            self.known_terms[key] = term
        return term

    @cached_property
    def known_terms(self) -> dict[tuple[str, str], Term]:
        return {}

    def has(self, keyword: str) -> bool:
        return fold(keyword) in self.folded_keywords

    @cached_property
    def folded_keywords(self) -> frozenset[str]:
        return frozenset(map(fold, self.keywords))

    @property
    def source(self) -> Source:
        """The least certain source among the fields that bear on play for a card of its type.

        Those are the ones that an owner can read off it, and any that a scenario has made up.
        """
        readable = self.PRINTED[self.type]
        return least_certain(
            source
            for field, source in self.sources.items()
            if field not in _INCIDENTAL and (field in readable or source.kind == "scenario")
        )

    def __dir__(self) -> list[str]:
        return [*self.fields(), "source", "sources", "text", "title"]

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<{self.title}: {self.type}>"

    def __str__(self) -> str:
        return self.title


C_co = TypeVar("C_co", bound=Card, covariant=True)


class Catalog(Names[C_co], Generic[C_co]):
    """Cards by title, or else by another name. A prefix is tried on the `in_game` titles first."""

    def __init__(
        self, cards: Iterable[C_co], in_game: Iterable[str] = (), what: str = "card"
    ) -> None:
        super().__init__(what, ((card.title, card) for card in cards))
        others = {fold(each): card.title for card in self.values() for each in card.titles[1:]}
        self._names = others | self._names
        self.in_game = tuple(dict.fromkeys(self[title].title for title in in_game))

    def with_cards(self, cards: Iterable[Card]) -> "Catalog[Any]":
        """Returns a catalog in which these cards replace their namesakes, or join the game."""
        new = {card.listed_title: card for card in cards}
        merged = {card.listed_title: card for card in self.values()} | new
        in_game = (*(self[title].listed_title for title in self.in_game), *new)
        return Catalog(merged.values(), (merged[title].title for title in in_game))

    def exact(self, text: str) -> C_co | None:
        found = super().exact(text)
        if found is None and fold(text).endswith(" 1"):
            found = super().exact(fold(text)[:-2])
            return found if getattr(found, "level", None) == 1 else None
        return found

    def _beginning(self, start: str) -> list[str]:
        for titles in (self.in_game, self._items):
            for names in (slice(0, 1), slice(1, None)):  # the name shown, and then the others
                if found := self._match_prefix(titles, start, names):
                    return found
        return []

    def _match_prefix(self, titles: Iterable[str], start: str, names: slice) -> list[str]:
        levelled = _LEVELLED.fullmatch(start)
        stem, level = (levelled[1], int(levelled[2])) if levelled else (start, None)
        found: dict[str, str] = {}
        for title in sorted(titles):
            card = self._items[title]
            at_level = level is not None and getattr(card, "level", None) == level
            if any(fold(n).startswith(stem if at_level else start) for n in card.names[names]):
                found.setdefault(card.name, title)  # the lowest level stands for its stack
        # A prefix that fits both a Guardian and that Guardian's Lair means the Guardian.
        owners = tuple(f"{name}'s " for name in found)
        return [title for name, title in found.items() if not name.startswith(owners)]
