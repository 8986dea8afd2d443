"""Where play reads a word. Anywhere else it would do nothing, so a file's card is refused."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Site(NamedTuple):
    """A word, and where it stands."""

    word: Any
    card: Any
    effect: Any
    earlier: frozenset[str]  # the effect's words before this one

    def asks(self, condition: str) -> bool:
        """Whether the effect has that condition."""
        return any(each.word == condition for each in self.effect.conditions)


class Case(NamedTuple):
    """One way in which a word may be written or placed."""

    text: str
    holds: Callable[[Site], object]


class Scope(NamedTuple):
    """One limit on where a word is read. With a `case`, it is a limit only in that case."""

    why: str  # the cause that a refusal gives
    types: tuple[str, ...] | None = None  # it is read only on these
    moments: tuple[str, ...] | None = None  # it is read only at these
    never: tuple[str, ...] = ()  # it isn't read at these moments
    case: Case | None = None

    def only(self, text: str, holds: Callable[[Site], object]) -> "Scope":
        """The same limit, for one case."""
        return self._replace(case=Case(text, holds))

    def covers(self, card_type: str, when: str) -> bool:
        return (
            (self.types is None or card_type in self.types)
            and (self.moments is None or when in self.moments)
            and when not in self.never
        )

    def refuses(self, site: Site) -> bool:
        applies = self.case is None or bool(self.case.holds(site))
        return applies and not self.covers(site.card.type, site.effect.when)


def nowhere(case: str, holds: Callable[[Site], object], why: str) -> Scope:
    """A case in which the word is never read."""
    return Scope(why, moments=(), case=Case(case, holds))
