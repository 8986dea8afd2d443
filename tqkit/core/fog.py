"""What each seat knows of the cards that it can't see.

A shuffle fixes an order at once, so the table always holds the truth. Beside each hidden card it
holds the card's fog: the shuffles that it went through, oldest first, and who has seen it since
each. That is enough to work out what a seat may expect, even of five cards shuffled into the top
twelve of a shuffled deck. A card with no fog lies where everyone knows it to lie.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from tqkit.core.things import Seat


class Veil(NamedTuple):
    shuffle: int
    seen_by: int = 0  # a bit for each seat


Fog = tuple[Veil, ...]

# A deck in an order that a scenario gave: nobody at the table sees it, but it isn't random.
ARRANGED = Veil(0)


def seen(fog: Fog, seat: Seat) -> Fog:
    """The fog once this seat has looked at the card."""
    if not fog:
        return fog
    return (*fog[:-1], Veil(fog[-1].shuffle, fog[-1].seen_by | 1 << seat.index))


def shuffles_unseen(fog: Fog, viewer: Seat | None) -> tuple[int, ...]:
    """The shuffles since the viewer last saw the card. No viewer means all seats together."""
    mask = -1 if viewer is None else 1 << viewer.index
    since: list[int] = []
    for veil in fog:
        if veil.seen_by & mask:
            since.clear()
        elif veil.shuffle != ARRANGED.shuffle:
            since.append(veil.shuffle)
    return tuple(since)


def chances(
    title: str, fog: Fog, hidden: Iterable[tuple[str, Fog]], viewer: Seat | None
) -> dict[str, Fraction]:
    """What a hidden card may be, for all the viewer knows. `hidden` is every card under fog."""
    histories = [(other, shuffles_unseen(its, viewer)) for other, its in hidden]

    def out_of(shuffle: int) -> dict[str, Fraction]:
        # Each card that went in was either known, or itself a blind pick from an earlier shuffle.
        origins: Counter[str | int] = Counter(
            past[past.index(shuffle) - 1] if past[0] != shuffle else other
            for other, past in histories
            if shuffle in past
        )
        result: dict[str, Fraction] = {}
        for origin, count in origins.items():
            parts = out_of(origin) if isinstance(origin, int) else {origin: Fraction(1)}
            for name, chance in parts.items():
                result[name] = result.get(name, 0) + chance * Fraction(count, origins.total())
        return dict(sorted(result.items()))

    past = shuffles_unseen(fog, viewer)
    return out_of(past[-1]) if past else {title: Fraction(1)}
