"""The line that a scenario's author wrote, and where a game stands in relation to it."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal, NamedTuple

from tqkit.history.move_tree import Edited, History, Node, Played
from tqkit.history.notes import Bookmark, Failure, Say, failures_of


class Narration(NamedTuple):
    say: tuple[str, ...]  # the latest remarks, at or before this position
    fresh: bool  # whether it belongs to this very position
    state: Literal["ahead", "ended", "variation"]


class Script:
    def __init__(self, end: Node, foreign: Iterable[Node] = ()) -> None:
        """`foreign` are the edits and forced luck in it that aren't its author's."""
        self.nodes = end.since(None)
        self._places = {node: place for place, node in enumerate(self.nodes)}
        self._foreign = frozenset(foreign)

    def is_foreign(self, node: Node) -> bool:
        """Returns whether the node is an edit, forced luck or a redeal that isn't the author's."""
        by_hand = node.action is not None and not isinstance(node.action, Played)
        return by_hand and (node not in self._places or node in self._foreign)

    def moved_to(self, end: Node) -> "Script":
        """Returns the script along another line, whose edits don't become the author's."""
        return Script(end, filter(self.is_foreign, end.since(None)))

    @property
    def has_moves(self) -> bool:
        return any(isinstance(node.action, Played) for node in self.nodes)

    @property
    def laid_out(self) -> Node:
        """The start, after any edits that come before the first move."""
        opening = takewhile(lambda node: not isinstance(node.action, Played), self.nodes)
        return [self.nodes[0], *(node for node in opening if isinstance(node.action, Edited))][-1]

    def last_shared(self, node: Node) -> Node:
        """Returns where the line to this node leaves the script, or the node if it is on it."""
        while node not in self._places and node.parent:
            node = node.parent
        return node

    def ahead(self, node: Node) -> list[Node]:
        return self.nodes[self._places[node] + 1 :] if node in self._places else []

    def next_pause(self, history: History) -> Node:
        """Returns the script's next node with a `say` or a `mark`, or else its end."""
        for node in self.ahead(self.last_shared(history.node)):
            if any(isinstance(note, Say | Bookmark) for note in history.notes(node)):
                return node
        return self.nodes[-1]

    def next_move(self, history: History) -> str | None:
        return next((node.text for node in history.played(self.ahead(history.node))), None)

    def narration(self, history: History) -> Narration:
        here = history.node
        shared = self.last_shared(here)
        for node in reversed(here.since(None)):
            if say := history.remarks(node):
                break
        if shared is self.nodes[-1]:
            return Narration(say, node is here, "ended")
        return Narration(say, node is here, "ahead" if shared is here else "variation")


def failures(history: History, nodes: list[Node]) -> tuple[Failure, ...]:
    return tuple(f for node in nodes for note in history.notes(node) for f in failures_of(note))
