"""Kinds of card, as card text names them: `Fey Hero`, `level 2+ Cleric`, `non-Basic`."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Annotated, NamedTuple, Protocol

from pydantic import AfterValidator, StringConstraints

from tqkit.engine.names import fold, listed


class Described(Protocol):
    """The attributes of a card that a kind is matched against."""

    @property
    def level(self) -> int: ...
    @property
    def words(self) -> frozenset[str]: ...
    @property
    def name_words(self) -> frozenset[str]: ...


class KindText(str):
    """Marks a field's text as a kind, so that its words can be checked against the cards."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        return self

    def advice(self, _odd: Collection[str]) -> str:
        """Returns how to mend it, if these words that no card has suggest a slip of grammar."""
        return ""


class PrizeText(str):
    """Marks a field's text as the name of a card that a Champion will own."""

    __slots__ = ()


Phrase = Annotated[str, StringConstraints(min_length=1, max_length=200, strip_whitespace=True)]
Kind = Annotated[Phrase, AfterValidator(KindText)]
Prize = Annotated[Phrase, AfterValidator(PrizeText)]
_NOUNS = (
    *("card", "hero", "weapon", "spell", "item", "ally", "monster", "wound", "curse", "treasure"),
    *("fighter", "rogue", "cleric", "wizard"),
    *("encounter", "location", "token", "character", "room", "voyage", "key", "guardian"),
)
_TYPES = ("hero", "weapon", "spell", "item", "ally", "monster", "guardian", "room")
_LEVEL = re.compile(r"level (\d)(\+|-\d?)?")
_NAMED = re.compile(r"\bnamed (.+)")
_NOT = "non-"


class Alternative(NamedTuple):
    words: frozenset[str]
    banned: frozenset[str]
    named: frozenset[str]  # words that the card's name has to have
    levels: range


def _levels(found: re.Match[str] | None) -> range:
    """Reads `level 2`, `level 2+`, `level 2-` for 2 or less, and `level 1-3`."""
    if found is None:
        return range(-999, 1000)
    level, more = int(found[1]), found[2] or ""
    if more in ("+", "-"):
        return range(level, 1000) if more == "+" else range(-999, level + 1)
    return range(level, int(more[1:] or level) + 1)


@lru_cache(maxsize=1024)
def alternatives(kind: str) -> tuple[Alternative, ...]:
    found = []
    for part in fold(kind).split(" or "):
        named = _NAMED.search(part)
        words = frozenset(_LEVEL.sub("", _NAMED.sub("", part)).split()) - {"card"}
        banned = frozenset(word for word in words if word.startswith(_NOT))
        found.append(
            Alternative(
                words - banned,
                frozenset(word.removeprefix(_NOT) for word in banned),
                frozenset(named[1].split() if named else ()),
                _levels(_LEVEL.search(part)),
            )
        )
    return tuple(found)


@lru_cache(maxsize=1024)
def words_in(kind: str) -> frozenset[str]:
    return frozenset(word for each in alternatives(kind) for word in each.words | each.banned)


def could_be(kind: str, types: Iterable[str]) -> bool:
    """Returns whether a card of one of these types might fit, as the kind names no other type."""
    others = set(_TYPES) - set(types)
    return any(each.words.isdisjoint(others) for each in alternatives(kind))


@lru_cache(maxsize=1024)
def asks_for_a_level(kind: str) -> bool:
    return bool(_LEVEL.search(fold(kind)))


def is_a(card: Described, kind: str) -> bool:
    """Returns whether the card has that name, or has each word as its type or a keyword."""
    return _fits(card.words, card.name_words, card.level, kind)


@lru_cache(maxsize=8192)
def _fits(words: frozenset[str], name: frozenset[str], level: int, kind: str) -> bool:
    return any(
        (each.words <= words or each.words == name)
        and each.banned.isdisjoint(words)
        and each.named <= name
        and level in each.levels
        for each in alternatives(kind)
    )


def strange_words(kind: str, cards: Collection[Described], also: Iterable[str] = ()) -> list[str]:
    """Returns the words of a kind that no card has, which are most likely misspelt."""
    words = {*also, *(word for card in cards for word in card.words)}
    names = [card.name_words for card in cards]
    asked = [each for each in alternatives(kind) if each.words not in names]
    unnamed = (each.named for each in asked if not any(each.named <= name for name in names))
    odd = [*((each.words | each.banned) - words for each in asked), *unnamed]
    return sorted(word for each in odd for word in each)


def some(number: int, kind: str) -> str:
    """Returns a count of that kind in words: `1 Fey Hero`, `2 Fey Heroes`, `2 Elemental cards`."""
    noun = noun_for(kind)
    if number == 1:
        return a(noun) if noun.startswith("level") else f"1 {noun}"
    return f"{number} {plural(noun)}"


def many(kind: str) -> str:
    return plural(noun_for(kind))


def noun_for(kind: str) -> str:
    kind, joint, name = worded(kind).partition("named ")
    parts = (kind.strip() or "card").split(" or ")
    noun = listed(parts, "or") + ("" if _is_noun(parts[-1]) else " card")
    return f"{noun} named \u201c{name}\u2026\u201d" if joint else noun


def worded(kind: str) -> str:
    return re.sub(r"(level \d)-(?!\d)", r"\1-or-less", kind)


def _is_noun(words: str) -> bool:
    return words.strip(" ,").rpartition(" ")[2].lower() in _NOUNS


def plural(noun: str) -> str:
    if " named " in noun:
        return f"{plural(noun.partition(' named ')[0])} named {noun.partition(' named ')[2]}"
    first, joint, last = noun.partition(" or ")
    if joint:
        others = (plural(part) if _is_noun(part) else part for part in first.split(", "))
        return listed([*others, plural(last)], "or")
    if noun.endswith("Ally"):
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith("Hero") else "s")


def a(kind: str) -> str:
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {listed(kind.split(' or '), 'or')}"
