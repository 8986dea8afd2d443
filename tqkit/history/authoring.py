"""Turning a game into a scenario: pinning what holds, and setting a goal."""

from collections.abc import Sequence
from dataclasses import replace

from tqkit.engine.errors import BadValue
from tqkit.engine.names import fold, quoted
from tqkit.engine.play.goals import Goal
from tqkit.history import lines
from tqkit.history.game_record import GameRecord
from tqkit.history.notes import Annotation, Bookmark, Expect, Refuse
from tqkit.history.puzzles import Puzzle
from tqkit.history.script import Script

_MOST_TURNS, _MOST_HINTS = 99, 20
_LONGEST_HINT, _LONGEST_TEXT = 5000, 100_000


def pin(record: GameRecord, names: Sequence[str]) -> None:
    """Adds a note here that expects these facts to have their present values."""
    if not names:
        raise BadValue("Name at least one fact to pin.")
    history, t = record.history, record.position.table
    values = {fact.name: fact.read(t) for fact in (record.facts.find(name, t) for name in names)}
    notes = list(history.notes(history.node))
    if notes and isinstance(last := notes[-1], Expect) and not last.failures:
        notes[-1] = replace(last, values={**last.values, **values})
    else:
        notes.append(Expect(values, (), ()))
    history.set_notes(history.node, notes)


def pin_refusal(record: GameRecord, move: str) -> None:
    """Adds a note here that expects the move to be refused, by the rule that refuses it now."""
    outcome = record.attempt(move)
    if outcome is None:
        raise BadValue(f"{quoted(move)} is legal here, so there is no refusal to pin.")
    if outcome.misspelt:
        raise outcome.error(move)
    note = Refuse(move, outcome.refusal.rule.id, ())
    if note not in record.history.notes(record.history.node):
        record.history.annotate(note)


def unpin(record: GameRecord, name: str) -> None:
    """Removes the pin of a fact or of a refused move from the current position."""
    history = record.history
    notes: list[Annotation] = []
    for note in history.notes(history.node):
        if isinstance(note, Expect) and name in note.values:
            values = {key: value for key, value in note.values.items() if key != name}
            failures = tuple(f for f in note.failures if not f.text.startswith(f"{name}:"))
            notes += [Expect(values, note.cites, failures)] if values or note.cites else []
        elif not (isinstance(note, Refuse) and note.move == name):
            notes.append(note)
    history.set_notes(history.node, notes)


def mark(record: GameRecord, name: object) -> None:
    history = record.history
    if not isinstance(name, str) or not fold(name) or name.startswith("(") or name.isdecimal():
        raise BadValue(f"A mark's name is a word or a few, not {quoted(name)}.")
    note = Bookmark(" ".join(name.split()))
    if note not in history.notes(history.node):
        if name in lines.moments(history):
            raise BadValue(f"Another moment or line is already called {quoted(name)}.")
        history.annotate(note)


def set_goal(record: GameRecord, facts: object, turns: object, hints: object) -> None:
    """Sets the puzzle's goal, or removes it if `facts` is empty.

    Whoever sets a goal becomes the author, so the edits so far become part of the puzzle.
    """
    if not facts and isinstance(facts, dict | None):
        record.header = replace(record.header, puzzle=None)
        return
    if isinstance(turns, bool) or not isinstance(turns, int) or not 1 <= turns <= _MOST_TURNS:
        raise BadValue(f"turns is a whole number from 1 to {_MOST_TURNS}, not {quoted(turns)}.")
    texts = [hints] if isinstance(hints, str) else hints
    if (
        not (isinstance(texts, Sequence) and all(isinstance(text, str) for text in texts))
        or len(texts) > _MOST_HINTS
    ):
        raise BadValue(f"The hints are a list of up to {_MOST_HINTS} texts, not {quoted(hints)}.")
    goal = Goal.read(facts, (), record.facts, record.position)
    for text in texts:
        _check_length("A hint", text, _LONGEST_HINT)
    record.header = replace(record.header, puzzle=Puzzle(goal, turns, tuple(texts)))
    if record.script and any(map(record.script.is_foreign, record.history.node.since(None))):
        lines.promote(record, lines.current(record.history))
        record.script = Script(record.history.node)


def describe(record: GameRecord, **texts: object) -> None:
    """Sets the `title`, the `about`, or both."""
    for name, text in texts.items():
        if not isinstance(text, str):
            raise BadValue(f"The {name} is text, not {quoted(text)}.")
        _check_length(f"The {name}", text, _LONGEST_TEXT)
    title, about = (str(texts.get(key, getattr(record.header, key))) for key in ("title", "about"))
    record.header = replace(record.header, title=" ".join(title.split()), about=about.strip())


def _check_length(what: str, text: str, longest: int) -> None:
    """Refuses a long text, which could make the game too large to save."""
    if len(text) > longest:
        raise BadValue(f"{what} is text of up to {longest:,} letters, and this has {len(text):,}.")
