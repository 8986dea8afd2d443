"""How a puzzle stands, in the players' words."""

from collections.abc import Collection, Iterable

from tqkit.engine.names import listed
from tqkit.engine.play.factbook import NotInPlay
from tqkit.engine.play.goals import Goal, Test
from tqkit.engine.play.position import Position
from tqkit.engine.state.facts import Computed, Fact, OneCard, PileFact, spelled, with_repeats
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.things import Seat
from tqkit.history.snapshot import Snapshot
from tqkit.render.model.puzzle import Condition, PuzzleView

_RELATIONS = {">=": "at least", "<=": "at most", ">": "above", "<": "below", "not": "not"}
_RELATIONS |= {"has": "including", "lacks": "without"}
_TERMS = {"xp": "XP", "vp": "VP", "hp": "HP", "count": "", "discard": "discards"}
_TERMS |= {"destroyed": "destroyed cards"}
_SAYINGS = {"result is playing": "The game isn't over", "result is won": "The game is won"}


def puzzle_view(snapshot: Snapshot, viewer: Seat | None, shown: Iterable[str]) -> PuzzleView | None:
    """Returns how the puzzle stands, if any. `shown` names the facts in the rest of the view."""
    puzzle, progress = snapshot.header.puzzle, snapshot.progress
    if not (puzzle and progress and snapshot.standing) or snapshot.baseline:
        return None
    position, on_table = snapshot.node.position, set(shown)
    return {
        "standing": snapshot.standing,
        "conditions": [
            _condition(puzzle.goal, test, position, viewer, on_table) for test in puzzle.goal.tests
        ],
        "turns_left": progress.turns_left,
        "hints": len(puzzle.hints),
        "closing": list(progress.closing),
        "unrevealed": progress.unrevealed,
        "solution": [
            {"node": node.serial, "move": node.text, "played": node in snapshot.node.since(None)}
            for node in progress.solution
        ],
    }


def _condition(
    goal: Goal, test: Test, position: Position, viewer: Seat | None, on_table: Collection[str]
) -> Condition:
    text = _SAYINGS.get(str(test)) or f"{_label(test.fact)}: {_wanted(test)}"
    try:
        fact = goal.book.find(test.fact, position.table)
    except NotInPlay:
        return {"text": text, "holds": False, "now": ""}
    if _is_hidden(fact, viewer, position, on_table):
        return {"text": text, "holds": None, "now": ""}
    value = fact.read(position.table)
    if isinstance(value, list):
        now = str(len(value)) if test.value == [] else ""
    else:
        now = "" if fact.name == "result" else spelled(value)
    return {"text": text, "holds": test.passes(fact, value), "now": now}


def _is_hidden(
    fact: Fact, viewer: Seat | None, position: Position, on_table: Collection[str]
) -> bool:
    if isinstance(fact, OneCard):
        return fact.cards.pile.lay is Lay.DECK
    if isinstance(fact, PileFact):
        theirs = viewer is not None and fact.pile.owner is not viewer
        return fact.pile.lay is Lay.DECK or (fact.pile.lay is Lay.HAND and theirs)
    others = [seat.name for seat in position.table.seats if viewer and seat is not viewer]
    theirs = fact.name.partition(".")[0] in others
    return theirs and isinstance(fact, Computed) and fact.name not in on_table


def _label(fact: str) -> str:
    subject, *rest = (_TERMS.get(part, part) for part in fact.split("."))
    words = f"{subject}'s {' '.join(rest)}".strip() if any(rest) else subject
    return words[:1].upper() + words[1:]


def _wanted(test: Test) -> str:
    if isinstance(test.value, list):
        value = listed(with_repeats(test.value)) if test.value else "none"
    else:
        value = spelled(test.value)
    return f"{_RELATIONS.get(test.relation, '')} {value}".strip()
