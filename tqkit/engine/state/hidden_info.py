"""What each seat knows of the cards that it can't see.

A shuffle fixes an order at once, so the table always holds the truth. Each hidden card also has a
shuffle history: the shuffles that it went through, oldest first, and who has seen it since each.
That is enough to work out what a seat may expect, even of five cards shuffled into the top twelve
of a shuffled deck. If a card has no shuffle history, everyone knows where it lies.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from tqkit.engine.state.generator import shuffled
from tqkit.engine.state.things import Piece, Seat


class PastShuffle(NamedTuple):
    shuffle: int
    seen_by: int = 0  # Each seat has one bit.


ShuffleHistory = tuple[PastShuffle, ...]

# This stands for an order that a scenario gave. No seat has seen it, but it isn't random.
ARRANGED = PastShuffle(0)


@lru_cache(maxsize=4096)
def seen(shuffle_history: ShuffleHistory, seat: int) -> ShuffleHistory:
    """Returns the shuffle history once the seat of that index has looked at the card."""
    if not shuffle_history:
        return shuffle_history
    *earlier, last = shuffle_history
    return (*earlier, PastShuffle(last.shuffle, last.seen_by | 1 << seat))


@lru_cache(maxsize=4096)
def shuffles_unseen(shuffle_history: ShuffleHistory, viewer: Seat | None) -> tuple[int, ...]:
    """Returns the shuffles since the viewer last saw the card, or with None since any seat did."""
    mask = -1 if viewer is None else 1 << viewer.index
    since: list[int] = []
    for past_shuffle in shuffle_history:
        if past_shuffle.seen_by & mask:
            since.clear()
        elif past_shuffle.shuffle != ARRANGED.shuffle:
            since.append(past_shuffle.shuffle)
    return tuple(since)


def chances(
    title: str,
    shuffle_history: ShuffleHistory,
    hidden: Iterable[tuple[str, ShuffleHistory]],
    viewer: Seat | None,
) -> dict[str, Fraction]:
    """Returns the chance of each title that a hidden card may have, as far as the viewer knows.

    `hidden` holds the title and history of every card that has a shuffle history.
    """
    histories = [(other, shuffles_unseen(its, viewer)) for other, its in hidden]

    def out_of(shuffle: int) -> dict[str, Fraction]:
        # Each card that went in was either known, or itself an unseen card from an earlier shuffle.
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

    past = shuffles_unseen(shuffle_history, viewer)
    return out_of(past[-1]) if past else {title: Fraction(1)}


class Hidden(NamedTuple):
    piece: Piece[Any]
    shuffle_history: ShuffleHistory


class Unknowns:
    """Rearranges the cards that a shuffle has hidden from the viewer, or with None from everyone.

    A shuffle pairs each card that went in with the place where it came out. Any other pairing was
    just as likely, so two places may trade their cards, along with those cards' earlier histories.
    """

    def __init__(self, cards: Iterable[Hidden], viewer: Seat | None = None) -> None:
        self.cards = list(cards)
        self._viewer = viewer

    def bring(self, place: int, title: str) -> None:
        """Reorders unseen shuffles to put a card of this title there. It must be possible."""
        shuffle = self._unseen(place)[-1]
        while self.cards[place].piece.title != title:
            others = self._through(shuffle)
            found = next((n for n in others if self.cards[n].piece.title == title), None)
            if found is None:  # An earlier shuffle sent the card elsewhere, so redo that too.
                found = next(n for n in others if title in self._entering(n, shuffle))
            self._pair(shuffle, {place: found, found: place})
            shuffle = (0, *shuffles_unseen(self._before(place, shuffle), self._viewer))[-1]

    def remix(self, luck: Iterator[int]) -> None:
        """Redoes every unseen shuffle. The result doesn't depend on how the cards lay."""
        shuffles = {each for place in range(len(self.cards)) for each in self._unseen(place)}
        for shuffle in sorted(shuffles, reverse=True):
            places = self._through(shuffle)

            def known_of(place: int, shuffle: int = shuffle) -> tuple[tuple[int, ...], str]:
                past = shuffles_unseen(self._before(place, shuffle), self._viewer)
                return past[-1:], "" if past else self.cards[place].piece.title

            mixed = shuffled(sorted(places, key=known_of), luck)
            self._pair(shuffle, dict(zip(places, mixed, strict=True)))

    def _unseen(self, place: int) -> tuple[int, ...]:
        return shuffles_unseen(self.cards[place].shuffle_history, self._viewer)

    def _through(self, shuffle: int) -> list[int]:
        return [place for place in range(len(self.cards)) if shuffle in self._unseen(place)]

    def _before(self, place: int, shuffle: int) -> ShuffleHistory:
        history = self.cards[place].shuffle_history
        return history[: [each.shuffle for each in history].index(shuffle)]

    def _entering(self, place: int, shuffle: int) -> dict[str, Fraction]:
        """Returns the chance of each title that the card may have had going into the shuffle."""
        hidden = ((card.piece.title, card.shuffle_history) for card in self.cards)
        title = self.cards[place].piece.title
        return chances(title, self._before(place, shuffle), hidden, self._viewer)

    def _pair(self, shuffle: int, origins: dict[int, int]) -> None:
        """Gives each place in `origins` the card that the shuffle had sent to the other place."""
        before = {place: self._before(place, shuffle) for place in origins}
        moved = {
            place: Hidden(
                self.cards[origin].piece,
                (*before[origin], *self.cards[place].shuffle_history[len(before[place]) :]),
            )
            for place, origin in origins.items()
        }
        for place, card in moved.items():
            self.cards[place] = card
