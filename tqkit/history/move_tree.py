"""The tree of moves. As in chess, a different move from an old position opens a variation."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import pairwise
from numbers import Integral

from tqkit.engine.errors import BadValue
from tqkit.engine.names import listed, quoted
from tqkit.engine.play.factbook import Factbook
from tqkit.engine.play.legal_moves import Step
from tqkit.engine.play.position import Position
from tqkit.engine.speed import light_dataclass
from tqkit.engine.state.chance import Outcome
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.events import Event
from tqkit.engine.state.facts import Value
from tqkit.engine.state.things import Seat
from tqkit.history.notes import Annotation, Say


@dataclass(slots=True)  # not frozen, as that would slow every move
class Played:
    text: str = field(compare=False)
    meaning: str  # compared instead of the text, so rewording a move opens no variation
    actor: Seat
    outcomes: tuple[Outcome, ...]
    offer: Offer = field(compare=False, repr=False)

    def is_secret_from(self, viewer: Seat | None) -> bool:
        return self.offer.verb.secret and viewer not in (None, self.actor)


@dataclass(frozen=True, slots=True)
class Edited:
    values: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class Adjusted:
    amounts: Mapping[str, int]
    # These seats' hidden cards are among those named.
    secret_of: Collection[Seat] = field(default=(), compare=False)

    def is_secret_from(self, viewer: Seat | None) -> bool:
        return viewer is not None and any(seat is not viewer for seat in self.secret_of)


@dataclass(frozen=True, slots=True)
class Forced:
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True)
class Redealt:
    seed: int


HistoryStep = Played | Edited | Adjusted | Forced | Redealt
Move = list[tuple[HistoryStep, Position]]  # with the `done`s that it implies


def as_move(steps: Sequence[Step]) -> Move:
    return [
        (Played(offer.text, offer.meaning, offer.actor, after.outcomes, offer), after)
        for offer, after in steps
    ]


@light_dataclass
class Node:
    position: Position
    parent: "Node | None" = None
    action: HistoryStep | None = None
    serial: int = 0  # unique within its history

    @property
    def text(self) -> str:
        """The step that led here, as Python and files write it."""
        match self.action:
            case Played():
                return self.action.text
            case Edited():
                return f"set {listed(self.action.values)}"
            case Adjusted(amounts):
                return f"adjust {listed(f'{name} {n:+}' for name, n in amounts.items())}"
            case Forced():
                return f"luck: {listed(self.action.outcomes)}"
            case Redealt():
                return "redeal"
        return "set-up"

    def text_for(self, viewer: Seat | None) -> str:
        """Returns the step that led here, as that seat saw it."""
        match self.action:
            case Played() if self.action.is_secret_from(viewer):
                return "choose, in secret"
            case Adjusted() if self.action.is_secret_from(viewer):
                return "adjust"
            case Forced() if viewer:
                return "luck"
        return self.text

    def label_for(self, viewer: Seat | None, facts: Factbook) -> str:
        """Returns the step that led here in a player's words, as that seat saw it."""
        match self.action:
            case Played() if self.action.is_secret_from(viewer):
                return "Choose in secret"
            case Played() if self.parent:
                return self.action.offer.label(self.parent.position.table)
            case Edited():
                edited = (facts.label(name, self.position.table) for name in self.action.values)
                return f"Edit {listed(edited)}"
            case Adjusted() if self.action.is_secret_from(viewer):
                return "Adjust a hidden card"
            case Adjusted(amounts):
                t = self.position.table
                added = (f"{facts.label(name, t)} by {n:+}" for name, n in amounts.items())
                return f"Adjust {listed(added)}"
            case Forced():
                return "Force luck" if viewer else f"Force luck: {listed(self.action.outcomes)}"
            case Redealt():
                return "Deal the unseen cards again"
        return "Set-up"

    def is_played_by(self, players: Collection[str]) -> bool:
        return isinstance(self.action, Played) and self.action.actor.name in players

    def since(self, ancestor: "Node | None") -> list["Node"]:
        """Returns the nodes after `ancestor` up to this one, or from the root if it is None."""
        path: list[Node] = []
        node: Node | None = self
        while node is not ancestor and node is not None:
            path.append(node)
            node = node.parent
        return path[::-1]

    def events_since(self, ancestor: "Node | None") -> list[Event]:
        return [event for node in self.since(ancestor) for event in node.position.events]


class History:
    """A tree of nodes, and a cursor on one line through it.

    Each `done` has a node. One that a later move only implied is *passing*, and the cursor never
    rests on it, so that undo takes back what was played in one go. The other nodes are *stops*.
    """

    def __init__(self, opening: Position) -> None:
        self.root = Node(opening)
        self.line = [self.root]  # the stops up to the cursor, then those that redo leads to
        self.index = 0
        self._children: dict[Node, tuple[Node, ...]] = {}
        self._passing: dict[Node, bool] = {}
        self._notes: dict[Node, tuple[Annotation, ...]] = {}
        self._shared = False
        self._made = 0

    @property
    def node(self) -> Node:
        return self.line[self.index]

    def fork(self) -> "History":
        """Returns an independent history, which shares the tree until either one changes it."""
        self._shared = True
        return copy(self)

    def trunk(self) -> "History":
        """Returns an independent history of only the moves that lead to the cursor."""
        twin, path = copy(self), self.node.since(None)
        twin.line = self.line[: self.index + 1]
        twin._children = {node: (child,) for node, child in pairwise(path)}
        twin._passing = {node: self._passing[node] for node in path[1:]}
        twin._notes, twin._shared = {}, False
        return twin

    def among(self, nodes: Sequence[Node]) -> "History":
        """Returns an independent history of only these nodes. Earlier ones form the main line."""
        twin, order = self.fork(), {node: n for n, node in enumerate(nodes)}
        twin._unshare()
        twin.line = [node for node in self.line if node in order]
        twin._children = {
            node: tuple(sorted(filter(order.__contains__, children), key=order.__getitem__))
            for node, children in self._children.items()
            if node in order
        }
        twin._notes = {node: notes for node, notes in self._notes.items() if node in order}
        return twin

    def notes(self, node: Node) -> tuple[Annotation, ...]:
        return self._notes.get(node, ())

    def remarks(self, node: Node) -> tuple[str, ...]:
        return tuple(note.text for note in self.notes(node) if isinstance(note, Say))

    @property
    def has_notes(self) -> bool:
        return bool(self._notes)

    def annotated(self) -> Iterator[tuple[Node, Annotation]]:
        return ((node, note) for node, notes in self._notes.items() for note in notes)

    def onward(self, node: Node) -> list[Node]:
        """Returns the stops that are one move on, the main line's first."""
        return [
            stop
            for child in self._children.get(node, ())
            for stop in (self.onward(child) if self._passing[child] else [child])
        ]

    def first_line(self, node: Node) -> list[Node]:
        """Returns the stops from this node on, never taking a variation."""
        line = [node]
        while onward := self.onward(line[-1]):
            line.append(onward[0])
        return line

    def is_stop(self, node: Node) -> bool:
        return not self._passing.get(node)

    def played(self, nodes: Iterable[Node]) -> Iterator[Node]:
        """Yields the nodes that are whole moves: not edits, luck or implied `done`s."""
        return (node for node in nodes if isinstance(node.action, Played) and self.is_stop(node))

    def stops_to(self, node: Node) -> list[Node]:
        return [each for each in node.since(None) if each is node or self.is_stop(each)]

    def annotate(self, note: Annotation) -> None:
        self.set_notes(self.node, (*self.notes(self.node), note))

    def set_notes(self, node: Node, notes: Sequence[Annotation]) -> None:
        self._unshare()
        self._notes[node] = tuple(notes)
        if not notes:
            del self._notes[node]

    def promote(self, node: Node) -> None:
        """Makes the path to this node the first choice at every branch."""
        self._unshare()
        for parent, child in pairwise(node.since(None)):
            self._children[parent] = (child, *(c for c in self._children[parent] if c is not child))

    def prune(self, end: Node) -> None:
        """Removes the end of a line, back to the last node that another line shares."""
        self._cut(end, lambda _node: True)

    def remove(self, end: Node) -> None:
        """Removes only the last move of a line."""
        self._cut(end, lambda node: node is end or self._passing[node])

    def _cut(self, end: Node, goes: Callable[[Node], bool]) -> None:
        self._unshare()
        cursor, node = self.node, end
        while node.parent and not self._children.get(node) and goes(node):
            siblings = self._children[node.parent]
            self._children[node.parent] = tuple(each for each in siblings if each is not node)
            for table in (self._children, self._passing, self._notes):
                table.pop(node, None)
            node = node.parent
        if end in self.line:
            left = [n for n in self.line if n is self.root or self._passing.get(n) is False]
            self.follow(left[-1], cursor if cursor in left else left[-1])

    def advance(self, *moves: Move) -> None:
        """Makes moves from the cursor, along existing branches where they are the same moves.

        An interrupt leaves all of them made, or none.
        """
        if len(moves) > 1 or (moves and not self._append(moves[0])):
            twin = self.fork()
            twin._unshare()
            for move in moves:
                twin._follow(move)
            vars(self).update(vars(twin))

    def _append(self, steps: Move) -> bool:
        """Adds a move in place if the cursor ends an unshared line. Returns whether it did."""
        node, made = self.line[self.index], self._made
        if self._shared or self._children.get(node):
            return False
        children, passing = {}, {}
        for action, position in steps:
            made += 1
            node.position.table.drop_answers()
            child = Node(position, node, action, made)
            children[node], passing[child], node = (child,), True, child
        passing[node] = False
        # Python takes an interrupt only at a call or a loop, and there is neither below.
        self._passing |= passing
        self._children |= children
        self.line += (node,)
        self.index, self._made = self.index + 1, made
        return True

    def _follow(self, steps: Move) -> None:
        node, stops, reshaped = self.node, [], False
        for number, (action, position) in enumerate(steps, 1):
            siblings = self._children.get(node, ())
            child = next((each for each in siblings if each.action == action), None)
            if child is None:
                self._made += 1
                node.position.table.drop_answers()
                child = Node(position, node, action, self._made)
                self._children[node] = (*siblings, child)
            passing = number < len(steps) and not self._must_stay_a_stop(child)
            reshaped |= self._passing.get(child, passing) != passing
            self._passing[child] = passing
            if not passing:
                stops.append(child)
            node = child
        ahead = self.line[self.index + 1 : self.index + 1 + len(stops)]
        if reshaped or ahead != stops:
            self.line[self.index + 1 :] = [*stops[:-1], *self.first_line(node)]
        self.index += len(stops)

    def _must_stay_a_stop(self, node: Node) -> bool:
        """Returns whether the node has a note or an edit, which a file can't store mid-move."""
        edited = any(not isinstance(each.action, Played) for each in self._children.get(node, ()))
        return node in self._notes or (edited and isinstance(node.action, Played))

    def goto(self, index: int) -> None:
        self.index = self.checked(index)

    def checked(self, index: int) -> int:
        last = len(self.line) - 1
        if isinstance(index, bool) or not isinstance(index, Integral) or not 0 <= index <= last:
            raise BadValue(f"This line runs from move 0 to move {last}, not to {quoted(index)}.")
        return int(index)

    def visit(self, node: Node) -> None:
        """Puts the cursor on any node of the tree."""
        if not self.is_stop(node):
            self._unshare()
            self._passing[node] = False
        before = self.stops_to(node)[:-1]
        self.line, self.index = [*before, *self.first_line(node)], len(before)

    def follow(self, end: Node, cursor: Node) -> None:
        """Puts the cursor on a node, and lets redo lead to `end` if that lies ahead of it."""
        self.visit(end)
        if cursor in self.line:
            self.index = self.line.index(cursor)
        else:
            self.visit(cursor)

    def _unshare(self) -> None:
        if self._shared:
            self.line = self.line.copy()
            self._children = self._children.copy()
            self._passing = self._passing.copy()
            self._notes = self._notes.copy()
            self._shared = False
