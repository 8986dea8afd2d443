"""What happened, and by which rule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from tqkit.engine.display import Shown, public
from tqkit.engine.rulebook.rules import Citation, Justification, citation
from tqkit.engine.rulebook.sources import Source, least_certain
from tqkit.engine.state.slots import Counter
from tqkit.engine.state.things import Seat


class Secret(NamedTuple):
    """An event's text is for one seat, and the others get a plainer one."""

    seat: Seat | None  # none: only for the view of all seats
    plain: str


class Change(NamedTuple):
    counter: Counter
    amount: int
    replaces: bool  # the amount is the new value, not a difference


# A move or a card's effect. Few are ever read, so each is put into words only when asked.
Cause = Callable[[], str]


@public("caused_by", "rule", "source", "text")
@dataclass(slots=True, unsafe_hash=True)  # not frozen, as that would slow every move
class Event(Shown):
    """One thing that happened. `rule` is the id of the rule that made it happen."""

    _text: str
    justification: Justification
    secret: Secret | None = None
    change: Change | None = None
    causes: tuple[Cause, ...] = field(default=(), compare=False)

    @property
    def text(self) -> str:
        return self._text

    @property
    def cited(self) -> Citation:
        return citation(self.justification)

    @property
    def caused_by(self) -> tuple[str, ...]:
        """The move that set it off, then each card's effect on the way."""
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
            return self.secret.plain
        return self.text

    def seen_by(self, viewer: Seat | None) -> "Event":
        """Returns the event as that seat witnessed it."""
        if (text := self.text_for(viewer)) == self.text:
            return self
        # The card behind a secret might tell it. The move that began it all was made in the open.
        return Event(text, self.justification, causes=self.causes[:1])

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"


class Log(list[Event], Shown):
    """Events, oldest first."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or "(nothing has happened)"
