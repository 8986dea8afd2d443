"""What a game's methods hand back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tqkit.core import by_hand, lines
from tqkit.core.display import Shown, public
from tqkit.core.errors import BadValue
from tqkit.core.events import Event, Log
from tqkit.core.history import History
from tqkit.core.rules import Rule
from tqkit.core.snapshot import Snapshot

_MOST_MOVES = 6  # of a line, in its digest


class Moment:
    """What just happened. It shows as a still picture of the table, and never changes."""

    def __init__(self, snapshot: Snapshot, *, by_bots: bool = False) -> None:
        self._snapshot = snapshot
        self._by_bots = by_bots

    @property
    def _skipped(self) -> Sequence[str]:
        table = self._snapshot.node.position.table
        return by_hand.skipped(table, "The bots") if self._by_bots else ()

    @property
    def events(self) -> Log:
        since = self._snapshot.since
        return Log(self._snapshot.node.events_since(since) if since else ())

    @property
    def say(self) -> str:
        """The scenario's narration for this moment, if it has any."""
        narration, progress = self._snapshot.narration, self._snapshot.progress
        if progress and progress.closing:
            return "\n\n".join(progress.closing)
        return "\n\n".join(narration.say) if narration and narration.fresh else ""

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def __repr__(self) -> str:
        problems = (f"Doesn't hold, {failure!r}" for failure in self._snapshot.failures)
        said = [*map(repr, self.events), self.say, *problems, *self._skipped]
        return "\n".join(filter(None, said)) or "(nothing new)"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from tqkit.views import picture
        from tqkit.views.html import text

        image = picture.bundle(self._snapshot, self._snapshot.lone_person)["text/html"]
        return {"text/html": image + "".join(f"<p>{text(note)}</p>" for note in self._skipped)}


@public("legal", "move", "rule", "text")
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

    def __bool__(self) -> bool:
        raise BadValue("True could mean legal, or that there is a reason. Ask for its .legal.")

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]" if self.cited else self.text


class Lines(Mapping[str, list[str]], Shown):
    """From each line's name to all its moves. `current` names the one being followed."""

    def __init__(self, history: History) -> None:
        self._history = history.fork()
        self._lines = lines.of(history)
        self.current = lines.current(history).name

    def __getitem__(self, name: str) -> list[str]:
        return [node.text for node in self._history.stops_to(self._lines[name].end)[1:]]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def _rows(self) -> Iterator[tuple[int, str, str]]:
        """Each line's depth in the tree, its name, and a digest of its own moves."""
        for line in self._lines.values():
            moves = self[line.name][line.start :]
            more = f", and {len(moves) - _MOST_MOVES} more" * (len(moves) > _MOST_MOVES)
            where = f"after move {line.start}" if line.start else "from the start"
            start = f"{where}, " * bool(line.parent)
            name = line.name + " (current)" * (line.name == self.current)
            yield line.depth, name, f"{start}{', '.join(moves[:_MOST_MOVES]) or 'no moves'}{more}"

    def __repr__(self) -> str:
        return "\n".join(f"{'  ' * depth}{name}: {moves}" for depth, name, moves in self._rows())


class Text(str):
    """Text that shows in a notebook as it is, ready to copy."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))
