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
Hidden = tuple[Piece[Any], ShuffleHistory]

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
    hidden: Iterable[Hidden],
    viewer: Seat | None,
) -> dict[str, Fraction]:
    """Returns the chance of each title that a hidden card may have, as far as the viewer knows.

    `hidden` holds every card that has a shuffle history.
    """
    past = shuffles_unseen(shuffle_history, viewer)
    if not past:
        return {title: Fraction(1)}
    histories = [(other, shuffles_unseen(its, viewer)) for other, its in hidden]

    def out_of(shuffle: int) -> dict[str, Fraction]:
        # Each card that went in was either known, or itself an unseen card from an earlier shuffle.
        origins: Counter[str | int] = Counter(
            [
                its[its.index(shuffle) - 1] if its[0] != shuffle else other.title
                for other, its in histories
                if shuffle in its
            ]
        )
        whole = origins.total()
        result = {name: _share(n, whole) for name, n in origins.items() if isinstance(name, str)}
        for earlier in (origin for origin in origins if isinstance(origin, int)):
            for name, chance in out_of(earlier).items():
                result[name] = result.get(name, 0) + chance * _share(origins[earlier], whole)
        return dict(sorted(result.items()))

    return out_of(past[-1])


_share = lru_cache(maxsize=1024)(Fraction)  # Making a fraction is slow, and the same ones recur.


@lru_cache(maxsize=4096)
def _split(history: ShuffleHistory, shuffle: int) -> tuple[ShuffleHistory, ShuffleHistory]:
    """Returns the part of a history before that shuffle, and the rest."""
    place = [each.shuffle for each in history].index(shuffle)
    return history[:place], history[place:]


class Unknowns:
    """Rearranges the cards that a shuffle has hidden from the viewer, or with None from everyone.

    A shuffle pairs each card that went in with the place where it came out. Any other pairing was
    just as likely, so two places may trade their cards, along with those cards' earlier histories.
    """

    def __init__(self, cards: Iterable[Hidden], viewer: Seat | None = None) -> None:
        self.cards = list(cards)
        self._viewer = viewer
        self._unseen = [shuffles_unseen(history, viewer) for _, history in self.cards]

    def bring(self, place: int, title: str) -> None:
        """Reorders unseen shuffles to put a card of this title there. It must be possible."""
        shuffle = self._unseen[place][-1]
        while self._title(place) != title:
            others = self._through(shuffle)
            found = next((n for n in others if self._title(n) == title), None)
            if found is None:  # An earlier shuffle sent the card elsewhere, so redo that too.
                found = next(n for n in others if title in self._entering(n, shuffle))
            self._pair(shuffle, {place: found, found: place})
            shuffle = (0, *shuffles_unseen(self._before(place, shuffle), self._viewer))[-1]

    def remix(self, luck: Iterator[int]) -> None:
        """Redoes every unseen shuffle. The result doesn't depend on how the cards lay."""
        for shuffle in sorted(set().union(*self._unseen), reverse=True):
            places = self._through(shuffle)

            def known_of(place: int, shuffle: int = shuffle) -> tuple[int, str]:
                """Returns the card's unseen shuffle before this one, or else its title."""
                unseen = self._unseen[place]
                earlier = unseen.index(shuffle)
                return (unseen[earlier - 1], "") if earlier else (0, self._title(place))

            mixed = shuffled(sorted(places, key=known_of), luck)
            self._pair(shuffle, dict(zip(places, mixed, strict=True)))

    def _title(self, place: int) -> str:
        return self.cards[place][0].title

    def _through(self, shuffle: int) -> list[int]:
        return [place for place, unseen in enumerate(self._unseen) if shuffle in unseen]

    def _before(self, place: int, shuffle: int) -> ShuffleHistory:
        return _split(self.cards[place][1], shuffle)[0]

    def _entering(self, place: int, shuffle: int) -> dict[str, Fraction]:
        """Returns the chance of each title that the card may have had going into the shuffle."""
        return chances(self._title(place), self._before(place, shuffle), self.cards, self._viewer)

    def _pair(self, shuffle: int, origins: dict[int, int]) -> None:
        """Gives each place in `origins` the card that the shuffle had sent to the other place."""
        old = self.cards.copy()
        for place, origin in origins.items():
            piece, history = old[origin]
            if history != old[place][1]:
                history = _split(history, shuffle)[0] + _split(old[place][1], shuffle)[1]
                self._unseen[place] = shuffles_unseen(history, self._viewer)
            self.cards[place] = piece, history
