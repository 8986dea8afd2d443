"""A scenario with a goal. Any line that meets it in time solves it."""

from dataclasses import dataclass
from typing import Literal

from tqkit.core.goals import Goal
from tqkit.core.history import History, Played
from tqkit.core.names import counted
from tqkit.core.script import Script

# altered: an edit or forced luck that isn't the scenario's own has changed the puzzle.
Standing = Literal["open", "solved", "missed", "altered"]


@dataclass(frozen=True)
class Puzzle:
    goal: Goal
    turns: int  # how many may end; the goal counts just after the last of them too
    hints: tuple[str, ...]

    def turns_ended(self, history: History) -> int:
        return sum(node.text == "end turn" for node in history.line[: history.index + 1])

    def standing(self, history: History, script: Script | None) -> Standing:
        ended, begun = 0, script is not None  # with no script, the first edits lay the puzzle out
        for node in history.line[: history.index + 1]:
            if isinstance(node.action, Played):
                begun, ended = True, ended + (node.text == "end turn")
            elif node.action and begun and not (script and script.last_shared(node) is node):
                return "altered"
            if (begun or node is history.node) and self.goal.met(node.position, ()):
                return "solved"
            if ended >= self.turns or node.position.decision is None:
                return "missed"
        return "open"

    def __str__(self) -> str:
        within = "This turn" if self.turns == 1 else f"Within {counted(self.turns, 'turn')}"
        return f"{within}, reach a position where {self.goal}."
