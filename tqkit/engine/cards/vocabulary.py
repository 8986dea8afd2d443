"""The grammar that card effects are written in. Each game supplies the words."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Self

from pydantic import BeforeValidator

from tqkit.engine.cards.card import Card, Data, parts_of
from tqkit.engine.cards.scopes import BadWord, Scope, Site
from tqkit.engine.names import listed, quoted, suggestion

BUILT_IN_KEYS = ("cites", "stated", "wording")  # an effect's keys that no user's file may have


class Word(Data):
    """A mapping whose first field names it: `{draw: 2}`, `{attack: 1, per: light}`.

    A direct subclass starts a family, such as a game's conditions. Its subclasses are the words.
    """

    free_text: ClassVar[bool] = False
    scopes: ClassVar[tuple[Scope, ...]] = ()  # the limits on where the word has an effect
    word: ClassVar[str]
    family: ClassVar[str]
    _members: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls, word: str = "", family: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        if family:
            cls.family, cls._members = family, {}
        if word:
            cls.word, cls._members[word] = word, cls

    @classmethod
    def read(cls, value: object) -> Self:
        if isinstance(value, cls):
            return value
        if not isinstance(value, Mapping) or not value:
            raise ValueError(f"{quoted(value)} is no {cls.family}: write it as {{word: value}}")
        # A word may have another's name as a key, as `repeat` has `if`.
        named = [key for key in value if key in cls._members]
        owners = (k for k in named if all(map(cls._members[k]._has_key, named)))
        if named:
            if (key := next(owners, None)) is None:
                first, other, *_ = named
                raise ValueError(f"list {first} and {other} apart: [{{{first}: ...}}, {{...}}]")
            member: type[Self] = cls._members[key]
            member._check_keys(value)
            return member.model_validate(value)
        first = str(next(iter(value)))
        raise ValueError(
            f"there is no {cls.family} {quoted(first)}. {suggestion(first, cls._members)}"
        )

    @classmethod
    def _has_key(cls, key: object) -> bool:
        return any(key == (field.alias or name) for name, field in cls.model_fields.items())

    @classmethod
    def _check_keys(cls, given: Iterable[object]) -> None:
        for key in (str(each) for each in given if not cls._has_key(each)):
            beside = [
                f.alias or n for n, f in cls.model_fields.items() if (f.alias or n) != cls.word
            ]
            takes = f"It takes {listed(beside)}" if beside else "It stands alone"
            raise ValueError(f"{cls.word!r} has no key {quoted(key)}. {takes}")

    def all_scopes(self) -> Iterator[tuple[str, Scope]]:
        """Yields the limits on the word and its fields, each with the name of what it limits."""
        return ((self.word, scope) for scope in self.scopes)

    @property
    def delayed(self) -> tuple[str, tuple["Word", ...]] | None:
        """For a word that puts other words off: the moment at which they happen, and those."""
        return None

    def keyword(self) -> str | None:
        """Returns the keyword that the word looks for on other cards, if any."""
        return None

    def text(self) -> str:
        """Returns a clause for the card's text, in lower case and with no full stop."""
        raise NotImplementedError


def check_words(card: Card, effect: Any, where: str = "") -> None:
    """Raise `ValueError` for the effect's first word that would do nothing on this card."""
    earlier: list[str] = []
    put_off: dict[int, Any] = {}  # the effect as it is at its later moment, by each word's identity
    holders: dict[int, frozenset[str]] = {}
    for word in (part for part in parts_of(effect) if isinstance(part, Word)):
        within = holders.get(id(word), frozenset({effect.when}))
        site = Site(word, card, put_off.get(id(word), effect), frozenset(earlier), within)
        for name, scope in word.all_scopes():
            if scope.refuses(site):
                place = where or f"on {card.noun(card.type)} at {site.effect.when!r}"
                path = [("effects", n) for n, each in enumerate(card.effects) if each is effect]
                raise BadWord(name, f"{name!r} would do nothing {place}: {scope.why}.", *path[:1])
        earlier.append(word.word)
        holders |= {id(part): within | {word.word} for part in parts_of(word)}
        if word.delayed:
            when, words = word.delayed
            later = effect.model_copy(update={"when": when})
            put_off |= {id(part): later for part in parts_of(words)}


def as_list(value: object) -> list[Any]:
    """Returns a new list of the items, where a lone one may be written without brackets."""
    return list(value) if isinstance(value, list | tuple) else [value]


OneOrMore = BeforeValidator(as_list)


def as_written(value: object) -> Any:
    """Returns a field's value as a user's file would write it."""
    if isinstance(value, Data):
        fields = type(value).model_fields.items()
        written = {
            field.alias or name: as_written(getattr(value, name))
            for name, field in fields
            if getattr(value, name) != field.default and name not in BUILT_IN_KEYS
        }
        # A word's own key goes first, since that is what names it.
        own = next((key for key in written if key in getattr(value, "_members", ())), None)
        return {own: written[own]} | written if own else written
    if isinstance(value, Mapping):
        return {key: as_written(each) for key, each in value.items()}
    if type(value) is tuple:
        parts = [as_written(part) for part in value]
        return parts[0] if len(parts) == 1 and isinstance(parts[0], dict) else parts
    return value if value is None or isinstance(value, int) else str(value)


def clauses(words: Iterable[Word], joint: str) -> str:
    return joint.join(word.text() for word in words)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '!', '?')) else '.'}"
