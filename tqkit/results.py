"""What a game's methods hand back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tqkit.engine.display import Shown, public, to_html
from tqkit.engine.errors import BadValue
from tqkit.engine.rulebook.rules import Rule
from tqkit.engine.state.events import Event, Log
from tqkit.engine.state.facts import Value
from tqkit.engine.state.things import Seat
from tqkit.history import by_hand, lines
from tqkit.history.move_tree import History
from tqkit.history.puzzles import Puzzle
from tqkit.history.snapshot import Snapshot
from tqkit.render import picture
from tqkit.render.html import bold, rule_html, table, text

_MOST_MOVES = 6  # of a line, in its digest


class Moment:
    """What just happened. It shows as a still picture of the table, and never changes."""

    def __init__(self, snapshot: Snapshot, viewer: Seat | None, *, by_bots: bool = False) -> None:
        self._snapshot = snapshot
        self._viewer = viewer
        self._by_bots = by_bots

    @property
    def _skipped(self) -> Sequence[str]:
        table = self._snapshot.node.position.table
        return by_hand.skipped(table, "The bots") if self._by_bots else ()

    @property
    def events(self) -> Log:
        since = self._snapshot.since
        events = self._snapshot.node.events_since(since) if since else ()
        return Log(event.seen_by(self._viewer) for event in events)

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
        problems = self._snapshot.problems(self._viewer)
        if problems and not self._viewer:
            problems[0] = f"Doesn't hold, {problems[0]}"
        asked = (f"Predict: {each.prediction.question}" for each in self._snapshot.questions)
        said = [*map(repr, self.events), self.say, *asked, *problems, *self._skipped]
        return "\n".join(filter(None, said)) or "(nothing new)"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        image = picture.bundle(self._snapshot, self._viewer)["text/html"]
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
    """Maps each line's name to all its moves. `current` names the line being followed."""

    def __init__(self, history: History, viewer: Seat | None, earlier: Sequence[str] = ()) -> None:
        """`earlier` has the moves before the history's start, which a bot's game lacks."""
        self._history, self._viewer, self._earlier = history.fork(), viewer, earlier
        self._lines = lines.list_lines(history)
        self.current = lines.current(history).name

    def __getitem__(self, name: str) -> list[str]:
        stops = self._history.stops_to(self._lines[name].end)
        return [*self._earlier, *(node.text for node in stops[1:])]

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __len__(self) -> int:
        return len(self._lines)

    def _rows(self) -> Iterator[tuple[int, str, str]]:
        """Yields each line's depth in the tree, its name, and a digest of its own moves."""
        for line in self._lines.values():
            own = self._history.stops_to(line.end)[line.start + 1 :]
            moves = [
                *(() if line.parent else self._earlier),
                *(n.text_for(self._viewer) for n in own),
            ]
            more = f", and {len(moves) - _MOST_MOVES} more" if len(moves) > _MOST_MOVES else ""
            where = f"after move {line.start}" if line.start else "from the start"
            start = f"{where}, " if line.parent else ""
            name = f"{line.name} (current)" if line.name == self.current else line.name
            yield line.depth, name, f"{start}{', '.join(moves[:_MOST_MOVES]) or 'no moves'}{more}"

    def __repr__(self) -> str:
        return "\n".join(f"{'  ' * depth}{name}: {moves}" for depth, name, moves in self._rows())


class Text(str):
    """Text that shows in a notebook as it is, ready to copy."""

    __slots__ = ()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))


class GoalFacts(dict[str, Value]):
    """A puzzle's goal as the facts that `set_goal` takes. Its `str` says it in words."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__((test.fact, test.as_written()) for test in puzzle.goal.tests)
        self._words = str(puzzle)

    def __str__(self) -> str:
        return self._words


@to_html.register
def _lines(lines: Lines) -> str:
    rows = (("&emsp;" * depth + bold(name), text(moves)) for depth, name, moves in lines._rows())
    return table(("line", "moves"), rows)


@to_html.register
def _verdict(verdict: Verdict) -> str:
    said = f"<p><strong>{text(verdict.text)}</strong></p>"
    return said + (rule_html(verdict.cited) if verdict.cited else "")
