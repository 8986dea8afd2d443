"""Events, which record what happened, by which rule, and which cards it moved."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tqkit.engine.display import Shown, public
from tqkit.engine.rulebook.rules import Citation, Justification, citation
from tqkit.engine.rulebook.sources import Source, least_certain
from tqkit.engine.state.slots import Counter, Pile
from tqkit.engine.state.things import Piece, Seat

# An event's text, or a function that gives it. Few events are ever read, so use a function for
# a text that is slow to word. It runs later, so it may read neither the table nor a variable that
# changes.
Words = str | Callable[[], str]


def worded(words: Words) -> str:
    return words if isinstance(words, str) else words()


class Secret(NamedTuple):
    """Limits an event's text to one seat. The other seats get the `plain` text."""

    seat: Seat | None  # With None, only the view of all seats shows the text.
    plain: Words


class Change(NamedTuple):
    counter: Counter
    amount: int
    replaces: bool  # If true, the amount is the new value, not a difference.


class Transfer(NamedTuple):
    """Cards that went from one pile to another. `None` in place of a pile means the box."""

    pieces: tuple[Piece[Any], ...]
    origin: Pile[Any] | None
    target: Pile[Any] | None
    unseen: bool = False  # The cards were dealt face down, however the piles lie.

    def is_seen_by(self, viewer: Seat) -> bool:
        """Returns whether either end is a face-up pile or the viewer's own hand."""
        piles = [pile for pile in (self.origin, self.target) if pile]
        return not self.unseen and any(not p.face_down or p.held_by is viewer for p in piles)


class Deed(NamedTuple):
    """A notable result in a few words, which every seat may be told: Ben "defeated" "Gull"."""

    seat: Seat | None  # With None it is nobody's, and `did` is a whole sentence.
    did: str
    what: str


# A cause is a move or a card's effect. Few are ever read, so each is worded only when called.
Cause = Callable[[], str]


@public("caused_by", "rule", "source", "text")
@dataclass(slots=True, eq=False)  # Freezing it would slow every move.
class Event(Shown):
    """One thing that happened. `rule` is the id of the rule that made it happen."""

    _text: Words
    justification: Justification
    secret: Secret | None = None
    change: Change | None = None
    causes: tuple[Cause, ...] = ()
    transfers: tuple[Transfer, ...] = ()
    deeds: tuple[Deed, ...] = ()

    @property
    def text(self) -> str:
        self._text = text = worded(self._text)
        return text

    @property
    def cited(self) -> Citation:
        return citation(self.justification)

    @property
    def caused_by(self) -> tuple[str, ...]:
        """The move that led to the event, then each card's effect on the way."""
        return tuple(cause() for cause in self.causes)

    @property
    def rule(self) -> str:
        return self.cited.rule.id

    @property
    def source(self) -> Source:
        """The least certain of the rule and the card values that it was applied to."""
        return least_certain(self.justification.sources)

    def text_for(self, viewer: Seat | None) -> str:
        if self.secret and viewer is not None and viewer is not self.secret.seat:
            return worded(self.secret.plain)
        return self.text

    def seen_by(self, viewer: Seat | None) -> "Event":
        """Returns the event as that seat witnessed it, without the transfers hidden from it."""
        if viewer is None:
            return self
        transfers = tuple(each for each in self.transfers if each.is_seen_by(viewer))
        if (text := self.text_for(viewer)) != self.text:
            # Only the first cause, the move, is public. A card's effect might give the secret away.
            return Event(text, self.justification, causes=self.causes[:1], transfers=transfers)
        return self if transfers == self.transfers else replace(self, transfers=transfers)

    @property
    def _meaning(self) -> Hashable:
        secret = self.secret and (self.secret.seat, worded(self.secret.plain))
        return self.text, self.justification, secret, self.change

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._meaning == other._meaning

    def __hash__(self) -> int:
        return hash(self._meaning)

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"


class Log(list[Event], Shown):
    """Events, oldest first."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or "(nothing has happened)"
