"""Damage tracks, and how many of their levels some damage clears."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Annotated, Literal, NamedTuple, cast, get_args

from pydantic import Field, PlainValidator

from tqkit.engine.cards.vocabulary import OneOrMore
from tqkit.engine.names import counted, fold, listed, quoted

Color = Literal["black", "green", "blue", "red", "colorless"]
DamageKind = Literal[Color, "level"]  # Level damage clears a level of any kind.

_AMOUNT = re.compile(r"(?P<before>\d{1,2})? ?(?P<kind>[a-z]+?)?s?(?: x(?P<after>\d{1,2}))?")
_KINDS = {kind.removesuffix("s"): kind for kind in get_args(DamageKind)} | {
    "colourles": "colorless"
}


class Amount(NamedTuple):
    """A level of a track, or a part of a card's damage. Written `3`, `blue` or `2 red`."""

    number: int
    kind: DamageKind

    def __str__(self) -> str:
        if self.kind == "level":
            return counted(self.number, "level")
        return f"{self.number} {self.kind}"


def _read_damage(value: object) -> Amount:
    if isinstance(value, Amount):
        return value
    match = _AMOUNT.fullmatch(fold(str(value)))
    if match and match[0] and (kind := _KINDS.get(match["kind"] or "colorles")):
        number = int(match["before"] or 1) * int(match["after"] or 1)
        if 0 < number < 100:
            return Amount(number, cast(DamageKind, kind))
    raise ValueError(f"{quoted(value)} isn't an amount from 1 to 99, such as 3, blue or 2 red")


def is_an_amount(text: str) -> bool:
    """Returns whether the text has the form of an amount, whatever its number."""
    match = _AMOUNT.fullmatch(fold(text))
    return match is not None and (match["kind"] or "colorles") in _KINDS


def _read_level(value: object) -> Amount:
    level = _read_damage(value)
    if level.kind == "level":
        raise ValueError("a level asks for a number or a colour")
    return level


Damage = Annotated[
    tuple[Annotated[Amount, PlainValidator(_read_damage)], ...], OneOrMore, Field(max_length=6)
]
Track = Annotated[
    tuple[Annotated[Amount, PlainValidator(_read_level)], ...], OneOrMore, Field(max_length=10)
]


def pooled(damage: Iterable[Amount]) -> Counter[DamageKind]:
    pool: Counter[DamageKind] = Counter()
    for number, kind in damage:
        pool[kind] += number
    return pool


def netted(damage: Sequence[Amount]) -> list[Amount]:
    """Returns the damage without its negative amounts, which are taken off the rest."""
    if all(amount.number > 0 for amount in damage):
        return list(damage)
    return [Amount(number, kind) for kind, number in pooled(damage).items() if number > 0]


def taken_off(damage: Iterable[Amount], points: int) -> list[Amount]:
    """Returns the negative amounts that take that many points off, the colourless ones first."""
    taken = []
    for kind, number in sorted(pooled(damage).items(), key=lambda each: each[0] != "colorless"):
        if kind != "level" and (part := min(number, points)) > 0:
            taken.append(Amount(-part, kind))
            points -= part
    return taken


def described(damage: Iterable[Amount]) -> str:
    return _described(tuple(damage))


@lru_cache(maxsize=1024)
def _described(damage: tuple[Amount, ...]) -> str:
    return listed(Amount(number, kind) for kind, number in pooled(damage).items() if number)


def levels_cleared(track: Sequence[Amount], damage: Iterable[Amount]) -> int:
    """Returns how many levels the damage can clear, counting from the track's first."""
    return _levels_cleared(tuple(track), tuple(damage))


def levels_cleared_needing(more: int, track: Sequence[Amount], damage: Sequence[Amount]) -> int:
    """Does the same for a track that needs that much more damage, or less if it is negative.

    More is colourless, and goes on the next level. Less comes off the levels in order.
    """
    if more <= 0 or not track:
        return levels_cleared(lessened(track, -more) if more else track, damage)
    paid = levels_cleared((Amount(more, "colorless"), *track), damage) - 1
    pool = pooled(damage)
    if not pool["level"]:
        return max(0, paid)
    pool["level"] -= 1  # Level damage clears the next level, with all that was added to it.
    return max(paid, 1 + levels_cleared(track[1:], map(Amount, pool.values(), pool)))


def lessened(track: Sequence[Amount], points: int) -> list[Amount]:
    """Returns the track with that many points taken off its first levels, whatever their colour."""
    levels = []
    for number, kind in track:
        taken = min(number, points)
        levels.append(Amount(number - taken, kind))
        points -= taken
    return levels


@lru_cache(maxsize=4096)
def _levels_cleared(track: tuple[Amount, ...], damage: tuple[Amount, ...]) -> int:
    supply = dict(pooled(damage))
    free = supply.pop("level", 0)
    points = sum(supply.values())

    def can_pay(levels: Iterable[Amount]) -> bool:
        left, needed = supply.copy(), 0
        for number, kind in levels:
            needed += number
            left[kind] = left.get(kind, 0) - number
            if needed > points or (left[kind] < 0 and kind != "colorless"):
                return False
        return True

    for depth in range(len(track)):
        if not any(map(can_pay, combinations(track[: depth + 1], max(0, depth + 1 - free)))):
            return depth
    return len(track)
