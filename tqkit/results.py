"""What a game's methods hand back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tqkit.core.display import Shown
from tqkit.core.events import Event, Log
from tqkit.core.rules import Rule
from tqkit.core.study import Snapshot


class Moment:
    """What just happened. It shows as a still picture of the table, and never changes."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot

    @property
    def events(self) -> Log:
        since = self._snapshot.since
        return Log(self._snapshot.node.events_since(since) if since else ())

    @property
    def say(self) -> str:
        """The scenario's narration for this moment, if it has any."""
        narration = self._snapshot.narration
        return "\n\n".join(narration.say) if narration and narration.fresh else ""

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def __repr__(self) -> str:
        problems = (f"Doesn't hold, {failure!r}" for failure in self._snapshot.failures)
        return (
            "\n".join(filter(None, [*map(repr, self.events), self.say, *problems]))
            or "(nothing new)"
        )

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from tqkit.views import picture

        return picture.bundle(self._snapshot, self._snapshot.lone_person)


@dataclass(frozen=True)
class Verdict(Shown):
    """Whether a move is legal. If it isn't, `text` says why, and `rule` is the rule's id."""

    move: str
    text: str
    cited: Rule | None = None

    @property
    def legal(self) -> bool:
        return self.cited is None

    @property
    def rule(self) -> str | None:
        return self.cited.id if self.cited else None

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]" if self.cited else self.text
