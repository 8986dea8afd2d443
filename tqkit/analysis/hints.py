"""A puzzle's hints build up: first its author's, and then the moves themselves."""

from collections.abc import Iterable

from tqkit.analysis import budget
from tqkit.core.errors import BadValue
from tqkit.core.history import History, Node, Played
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
    turns = puzzle.turns - puzzle.turns_ended(study.history)
    moves = _by_the_script(study) or _in_another_order(study) or _by_search(study, turns)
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


def _in_another_order(study: Study) -> list[str]:
    """The author's moves that are yet to be played, or else the last so many, if they solve it.

    A search can't finish a long puzzle in time, and would turn back a reader who is doing well.
    """
    history = study.history
    written = _moves(history, study.script.nodes if study.script else ())
    unplayed = written.copy()
    for played in _moves(history, history.line[: history.index + 1]):
        if played in unplayed:
            unplayed.remove(played)
    endings = (written[-count:] for count in range(1, len(written) + 1))
    return next(filter(None, (_solving(study, moves) for moves in (unplayed, *endings))), [])


def _solving(study: Study, moves: list[str]) -> list[str]:
    """As many of these moves as it takes to solve it, or none if they don't."""
    twin = study.fork()
    for count, move in enumerate(moves, 1):
        if twin.attempt(move):
            break
        twin.play([move])
        if twin.standing == "solved":
            return moves[:count]
    return []


def _moves(history: History, nodes: Iterable[Node]) -> list[str]:
    actions = (node.action for node in nodes if history.is_stop(node))
    return [action.text for action in actions if isinstance(action, Played)]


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
