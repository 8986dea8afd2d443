"""Bringing a deleted line back. It is played again, since the cards may have changed meanwhile."""

from typing import Any

from tqkit.engine.errors import BadValue
from tqkit.engine.names import fold
from tqkit.formats import schema
from tqkit.formats.scenario import writer
from tqkit.formats.scenario.replay import Replay
from tqkit.formats.yaml import document
from tqkit.history import lines
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Node
from tqkit.history.script import Script


def restore(record: GameRecord) -> None:
    """Restores the line that was deleted last, and leaves the cursor where it is."""
    if not record.deleted:
        raise BadValue("No line has been deleted, so there is none to restore.")
    record.deleted, (_, alone, was_main) = record.deleted[:-1], record.deleted[-1]
    history = record.history
    cursor, followed = history.node, history.line[-1]
    lines.keep_names(history)
    end, foreign = replayed(record, writer.steps_of(alone))
    if was_main:
        history.promote(end)
        record.script = record.script and Script(end, foreign)
    history.follow(followed, cursor)


def replayed(record: GameRecord, steps: list[Any]) -> tuple[Node, list[Node]]:
    """Plays steps from the start. Returns where they end, and those marked as altering a puzzle."""
    doc = document.of_python("The line", {"from": "start", "steps": steps})
    bare = record.fork()
    bare.history, bare.script, bare.bots = record.history, None, None
    replay = Replay(bare, doc, saved=True)
    replay.anchors = {fold(name): node for name, node in lines.marks(record.history)}
    record.history.visit(record.history.root)
    replay.line(schema.Variation.model_validate(doc.data).steps, doc.data["steps"], ("steps",))
    return record.history.node, replay.foreign
