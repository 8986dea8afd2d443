"""Bringing a deleted line back. It is played again, since the cards may have changed meanwhile."""

from typing import Any

from tqkit.core import lines
from tqkit.core.errors import BadValue
from tqkit.core.history import Node
from tqkit.core.names import fold
from tqkit.core.script import Script
from tqkit.core.study import Study
from tqkit.files import document, schema, writer
from tqkit.files.replay import Replay


def restore(study: Study) -> None:
    """Restores the line that was deleted last, and leaves the cursor where it is."""
    if not study.deleted:
        raise BadValue("No line has been deleted, so there is none to restore.")
    study.deleted, (_, alone, was_main) = study.deleted[:-1], study.deleted[-1]
    history = study.history
    cursor, followed = history.node, history.line[-1]
    lines.keep_names(history)
    end, foreign = replayed(study, writer.steps_of(alone))
    if was_main:
        history.promote(end)
        study.script = study.script and Script(end, foreign)
    history.follow(followed, cursor)


def replayed(study: Study, steps: list[Any]) -> tuple[Node, list[Node]]:
    """Plays steps from the start. Returns where they end, and those marked as altering a puzzle."""
    doc = document.of_python("The line", {"from": "start", "steps": steps})
    bare = study.fork()
    bare.history, bare.script, bare.bots = study.history, None, None
    replay = Replay(bare, doc, saved=True)
    replay.anchors = {fold(name): node for name, node in lines.marks(study.history)}
    study.history.visit(study.history.root)
    replay.line(schema.Variation.model_validate(doc.data).steps, doc.data["steps"], ("steps",))
    return study.history.node, replay.foreign
