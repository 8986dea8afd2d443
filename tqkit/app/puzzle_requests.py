"""What the puzzle panel asks for, and what a table may not ask while the solution is hidden."""

from dataclasses import replace

from tqkit.engine.errors import BadValue
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Played
from tqkit.render.model.messages import Request

# These requests follow the author's solution, or would change it while it is hidden.
_AFTER_THE_SOLUTION = ("step", "rejoin", "promote", "delete", "restore")


def check(record: GameRecord, request: Request) -> None:
    if not record.unrevealed:
        return
    if request["kind"] in _AFTER_THE_SOLUTION:
        raise BadValue("In a puzzle, that has to wait until the solution is shown.")
    if request["kind"] == "goto" or request["kind"] == "scrub":
        record.shown().history.checked(request["position"])


def restart(record: GameRecord) -> None:
    """Goes back to the puzzle's start and hides the solution. Earlier tries stay in the history."""
    history = record.history
    if record.header.puzzle is None:
        raise BadValue("This game has no goal, so it is no puzzle to restart.")
    if record.spoilers:
        record.spoilers = replace(record.spoilers, revealed=False)
        if record.spoilers.start in history.line:
            history.goto(history.line.index(record.spoilers.start))
            return
    moves = (n for n, node in enumerate(history.line) if isinstance(node.action, Played))
    # With no script, the puzzle starts after the edits that laid it out.
    history.goto(0 if record.script else next(moves, len(history.line)) - 1)


def reveal(record: GameRecord) -> None:
    if not (record.spoilers and record.script):
        raise BadValue("This game has no hidden solution.")
    record.history.visit(record.script.nodes[-1])
    restart(record)
    record.show_solution()
