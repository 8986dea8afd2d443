"""Card text that the vocabulary can't say. It is shown at its moment, and a person applies it."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import StringConstraints

from tqkit.engine.cards.vocabulary import clauses
from tqkit.engine.names import listed
from tqkit.engine.rulebook.rules import BY_HAND
from tqkit.engine.state.table import Table
from tqkit.history.move_tree import Node, Played

FreeText = Annotated[str, StringConstraints(min_length=1, max_length=600, strip_whitespace=True)]


def lasting_texts(effect: Any) -> list[str]:
    """A trait's free text. Its conditions may come to hold later, so the person is told them."""
    condition = f"If {clauses(effect.conditions, ' and ')}: " if effect.conditions else ""
    return [condition + action.by_hand for action in effect.do if action.free_text]


def due(node: Node) -> list[str]:
    """What the last move has brought up, through its questions and any edits since."""
    found: list[str] = []
    while True:
        found[:0] = [event.text for event in node.position.events if event.rule == BY_HAND.id]
        if node.parent is None or (isinstance(node.action, Played) and _whole_move(node)):
            return found
        node = node.parent


def _whole_move(node: Node) -> bool:
    """It answers no effect, and follows no `done` that it only implied."""
    before = node.parent
    assert before
    return not before.position.effect and getattr(before.action, "text", "") != "done"


def skipped(t: Table, who: str) -> Sequence[str]:
    """A sentence, if any card on the table has such text."""
    titles = sorted({piece.title for piece in t.pieces() if piece.card.has_free_text})
    return [f"{who} skip the free text of {listed(titles)}."] if titles else []
