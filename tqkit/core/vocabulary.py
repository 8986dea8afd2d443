"""The grammar that card effects are written in. Each game supplies the words."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from pydantic import BeforeValidator

from tqkit.core.cards import Data
from tqkit.core.names import quoted, suggestion


class Word(Data):
    """A mapping whose first field names it: `{draw: 2}`, `{attack: 1, per: light}`.

    A direct subclass starts a family, such as a game's conditions. Its subclasses are the words.
    """

    free_text: ClassVar[bool] = False
    family: ClassVar[str]
    _members: ClassVar[dict[str, type[Any]]]

    def __init_subclass__(cls, word: str = "", family: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        if family:
            cls.family, cls._members = family, {}
        if word:
            cls._members[word] = cls

    @classmethod
    def read(cls, value: object) -> Self:
        if isinstance(value, cls):
            return value
        if not isinstance(value, Mapping) or not value:
            raise ValueError(f"{quoted(value)} is no {cls.family}: write it as {{word: value}}")
        for key in value:
            if key in cls._members:
                member: type[Self] = cls._members[key]
                for other in value:
                    if other != key and other in cls._members and other not in member.model_fields:
                        raise ValueError(f"list {key} and {other} apart: [{{{key}: ...}}, {{...}}]")
                return member.model_validate(value)
        first = str(next(iter(value)))
        raise ValueError(
            f"there is no {cls.family} {quoted(first)}. {suggestion(first, cls._members)}"
        )

    def text(self) -> str:
        """A clause for the card's text, in lower case and with no full stop."""
        raise NotImplementedError


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


OneOrMore = BeforeValidator(_as_list)


def as_written(value: object) -> Any:
    """A field's value as a user's file would write it."""
    if isinstance(value, Data):
        fields = type(value).model_fields.items()
        written = {
            field.alias or name: as_written(getattr(value, name))
            for name, field in fields
            if getattr(value, name) != field.default and name not in ("cites", "stated")
        }
        # A word is told by its first key.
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
