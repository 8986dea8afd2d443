"""Telling the user of steps that are kept because they can't be played."""

import warnings
from collections.abc import Sequence

from tqkit.engine.names import counted
from tqkit.history.move_tree import History
from tqkit.history.notes import Stranded, stranded_in


class UnplayedSteps(UserWarning):
    """A line stops early, at a step that its cards or rules refuse. The rest of it is kept."""


def stops(history: History) -> list[str]:
    """Returns a paragraph for each line that stops early."""
    found = []
    for _, note in history.annotated():
        if isinstance(note, Stranded) and (count := stranded_in([note])):
            why = note.failures[0].text.partition("\n")[0]
            kept = f"The rest of the line, {counted(count, 'step')}, is kept"
            found.append(f"{why} {kept}, and comes back once it can be played.")
    return found


def warn(texts: Sequence[str]) -> None:
    """Issues one warning, which points at the user's line that called this function's caller."""
    if texts:
        warnings.warn(" ".join(texts), UnplayedSteps, stacklevel=3)
