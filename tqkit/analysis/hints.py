"""A puzzle's hints build up: first its author's, and then the moves themselves."""

from tqkit.analysis import budget
from tqkit.core.errors import BadValue
from tqkit.core.history import Played
from tqkit.core.names import counted, listed
from tqkit.core.study import Study

_SECONDS = 3
_AGAIN = "Take a move back, or start again."


def hint(study: Study, number: int) -> str:
    puzzle, number = study.header.puzzle, budget.count(number, "A hint's number")
    if puzzle is None:
        raise BadValue("This game has no goal, so it has no hints.")
    if study.standing == "solved":
        return "It is solved."
    if number <= len(puzzle.hints):
        return puzzle.hints[number - 1]
    if study.standing != "open":
        return f"This line can't solve it any more. {_AGAIN}"
    moves = _by_the_script(study) or _by_search(
        study, puzzle.turns - puzzle.turns_ended(study.history)
    )
    if isinstance(moves, str):
        return moves
    shown = moves[: number - len(puzzle.hints)]
    more = f" That leaves {counted(len(moves) - len(shown), 'more move')}." * (shown != moves)
    return f"From here, play {listed(map(repr, shown), 'and then')}.{more}"


def _by_the_script(study: Study) -> list[str]:
    """The author's own solution, while the reader is on it."""
    moves = []
    for node in study.script.ahead(study.history.node) if study.script else ():
        if isinstance(node.action, Played) and study.history.is_stop(node):
            moves.append(node.action.text)
            if study.at(node).standing == "solved":
                return moves
    return []


def _by_search(study: Study, turns: int) -> list[str] | str:
    from tqkit.analysis.searches import solve
    from tqkit.game import Game

    assert study.header.puzzle
    goal = {test.fact: test.as_written() for test in study.header.puzzle.goal.tests}
    found = solve(Game(study), goal, turns=turns, seconds=_SECONDS)
    if found:
        return list(found.moves)
    none = "There is no way" if found.exhaustive else "A short search finds no way"
    return f"{none} on from here. {_AGAIN}"
