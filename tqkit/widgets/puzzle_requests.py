"""What the puzzle panel asks for, and what a table may not ask while the solution is hidden."""

from dataclasses import replace

from tqkit.analysis import hints
from tqkit.core.errors import BadValue
from tqkit.core.history import Played
from tqkit.core.study import Study
from tqkit.views.model.messages import Request
from tqkit.views.model.puzzle import HintReply

# Each of these follows the author's line, or would reshape it unseen.
_AFTER_THE_SOLUTION = ("step", "rejoin", "promote", "delete", "restore")


def check(study: Study, request: Request) -> None:
    if not study.veiled:
        return
    if request["kind"] in _AFTER_THE_SOLUTION:
        raise BadValue("In a puzzle, that has to wait until the solution is shown.")
    if request["kind"] == "goto" or request["kind"] == "scrub":
        study.shown().history.checked(request["position"])


def hint(study: Study, number: int) -> HintReply:
    return {"kind": "hint", "text": hints.hint(study, number)}


def restart(study: Study) -> None:
    """The tries so far stay in the history, and the solution is hidden again."""
    history = study.history
    if study.header.puzzle is None:
        raise BadValue("This game has no goal, so it is no puzzle to restart.")
    if study.veil:
        study.veil = replace(study.veil, lifted=False)
        if study.veil.start in history.line:
            history.goto(history.line.index(study.veil.start))
            return
    moves = (n for n, node in enumerate(history.line) if isinstance(node.action, Played))
    # With no script, the first edits lay the puzzle out.
    history.goto(0 if study.script else next(moves, len(history.line)) - 1)


def reveal(study: Study) -> None:
    if not (study.veil and study.script):
        raise BadValue("This game has no hidden solution.")
    study.history.visit(study.script.nodes[-1])
    restart(study)
    study.lift_veil()
