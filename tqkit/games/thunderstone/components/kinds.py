"""Kinds of card, as card text names them: `Fey Hero`, `level 2+ Cleric`, `Bow or Spell`."""

import re
from collections.abc import Collection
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


class PrizeText(str):
    """Marks a field's text as the name of a card that a Champion will own."""

    __slots__ = ()


Phrase = Annotated[str, StringConstraints(min_length=1, max_length=80, strip_whitespace=True)]
Kind = Annotated[Phrase, AfterValidator(KindText)]
Prize = Annotated[Phrase, AfterValidator(PrizeText)]
_NOUNS = (
    *("card", "hero", "weapon", "spell", "item", "ally", "monster", "wound", "curse", "treasure"),
    *("fighter", "rogue", "cleric", "wizard"),
)
_LEVEL = re.compile(r"level (\d)(\+?)")


class Alternative(NamedTuple):
    words: frozenset[str]
    lowest: int = 0
    highest: int = 99


@lru_cache(maxsize=1024)
def alternatives(kind: str) -> tuple[Alternative, ...]:
    found = []
    for part in fold(kind).split(" or "):
        words = frozenset(_LEVEL.sub("", part).split()) - {"card"}
        if level := _LEVEL.search(part):
            found.append(Alternative(words, int(level[1]), 99 if level[2] else int(level[1])))
        else:
            found.append(Alternative(words))
    return tuple(found)


def is_a(card: Described, kind: str) -> bool:
    """Returns whether the card has that name, or has each word as its type or a keyword."""
    return _fits(card.words, card.name_words, card.level, kind)


@lru_cache(maxsize=8192)
def _fits(words: frozenset[str], name: frozenset[str], level: int, kind: str) -> bool:
    return any(
        (each.words <= words or each.words == name) and each.lowest <= level <= each.highest
        for each in alternatives(kind)
    )


def strange_words(kind: str, cards: Collection[Described]) -> list[str]:
    """Returns the words of a kind that no card has, which are most likely misspelt."""
    words = {*_NOUNS, *(word for card in cards for word in card.words)}
    names = [card.name_words for card in cards]
    asked = (each.words for each in alternatives(kind) if each.words not in names)
    return sorted(word for each in asked for word in each - words)


def some(number: int, kind: str) -> str:
    """Returns a count of that kind in words: `1 Fey Hero`, `2 Fey Heroes`, `2 Elemental cards`."""
    noun = noun_for(kind)
    if number == 1:
        return a(noun) if noun.startswith("level") else f"1 {noun}"
    return f"{number} {plural(noun)}"


def many(kind: str) -> str:
    return plural(noun_for(kind))


def noun_for(kind: str) -> str:
    parts = kind.split(" or ")
    return listed(parts, "or") + ("" if _is_noun(parts[-1]) else " card")


def _is_noun(words: str) -> bool:
    return words.strip(" ,").rpartition(" ")[2].lower() in _NOUNS


def plural(noun: str) -> str:
    first, joint, last = noun.partition(" or ")
    if joint:
        others = (plural(part) if _is_noun(part) else part for part in first.split(", "))
        return listed([*others, plural(last)], "or")
    if noun.endswith("Ally"):
        return f"{noun[:-1]}ies"
    return noun + ("es" if noun.endswith("Hero") else "s")


def a(kind: str) -> str:
    return f"{'an' if kind[0].lower() in 'aeiou' else 'a'} {listed(kind.split(' or '), 'or')}"
