"""Every position of a game record, with the answers that a page with no Python will need."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tqkit.engine.errors import BadValue
from tqkit.engine.rulebook.sums import Explanation
from tqkit.engine.state.things import Seat
from tqkit.formats.share import share_codes
from tqkit.history import lines
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Forced, History, Node, Played
from tqkit.history.notes import Refuse
from tqkit.history.script import Script
from tqkit.history.snapshot import Snapshot
from tqkit.render.export import packing
from tqkit.render.model.sharing import RecordedEdit, RecordedMoment
from tqkit.render.model.teaching import PredictionReply
from tqkit.render.model.view import PileReply, View
from tqkit.render.model.why import ExplanationReply
from tqkit.render.panels import line_tree, prediction_replies, previews
from tqkit.render.table import build, replies

MOST_EXPLAINED = 120  # positions. Explaining all of a long game would double the wait and the size


def packed(record: GameRecord, viewer: Seat | None) -> list[object]:
    """Returns a `Recording`, packed as it is made because a game's views wouldn't fit in memory."""
    code, riddle, record = share_codes.encode(record), _riddle(record), _as_told(record)
    record.deleted = ()
    history, every = record.history, lines.list_lines(record.history).values()
    nodes = [node for line in every for node in line.own]
    landmarks = [
        history.node,
        *(line.end for line in every),
        *(node for node in nodes if history.notes(node) or len(history.onward(node)) > 1),
    ]
    explained = set(nodes if len(nodes) <= MOST_EXPLAINED else landmarks[:MOST_EXPLAINED])
    recorder = _Recorder(viewer)
    return packing.pack(
        {
            "moments": (
                recorder.moment(at, at.history.node in explained) for at in _at_each(record, every)
            ),
            "start": history.node.serial,
            "riddle": riddle,
            "tree": line_tree.lines_reply(record, viewer, {node.serial for node in nodes}),
            "printed": recorder.printed,  # which fills up while the moments are packed
            "code": code,
        }
    )


def _at_each(record: GameRecord, every: Iterable[lines.Line]) -> Iterator[GameRecord]:
    """Yields the record at each node. `at` walks a whole line, so it is called once for each."""
    for line in every:
        at_end = record.at(line.end)
        for index, node in enumerate(line.own, at_end.history.index + 1 - len(line.own)):
            twin = (record if node is record.history.node else at_end).fork()
            if node is not record.history.node:
                twin.history.goto(index)
            yield twin


def _riddle(record: GameRecord) -> str:
    """Returns a puzzle's task, or "" if there is none or its solution is found or shown."""
    header = record.header
    revealed = record.spoilers and record.spoilers.revealed
    if not header.puzzle or record.standing == "solved" or revealed:
        return ""
    return f"{header.about}\n\n**Goal:** {header.puzzle.label(record.position.table)}".strip()


def _as_told(record: GameRecord) -> GameRecord:
    """Returns a copy with any puzzle turned into a story, since a page can't judge or hint."""
    twin, header = record.fork(), record.header
    if record.spoilers and record.script and _riddle(record):
        twin.history.visit(record.script.nodes[-1])
        twin.history.visit(record.spoilers.start)
    task = header.puzzle.label(record.position.table) if header.puzzle else ""
    goal = f"**Goal:** {task}" if task and not header.shipped else ""
    twin.header = replace(header, about=f"{header.about}\n\n{goal}".strip(), puzzle=None)
    if twin.header.about and not twin.script:  # only a scripted game shows its introduction
        twin.script = Script(twin.history.line[-1])
    return twin


class _Recorder:
    """Records positions, and caches the piles and printed numbers that seldom change."""

    def __init__(self, viewer: Seat | None) -> None:
        self._viewer = viewer
        self.printed: dict[str, ExplanationReply] = {}
        self._piles: dict[Hashable, PileReply] = {}

    def moment(self, record: GameRecord, explained: bool) -> RecordedMoment:
        history, snapshot = record.history, record.snapshot()
        view = build.view(snapshot, self._viewer, record.legal_moves)
        played = dict(reversed([*_played(record, view)]))  # reversed, so that the main line wins
        view["moves"] = [{**m, "gamble": False} for m in view["moves"] if m["text"] in played]
        answers = self._predictions(record, snapshot)
        view["questions"] = [each for each in view["questions"] if str(each["index"]) in answers]
        piles = dict(self._open_piles(snapshot, view))
        stepped, rejoined, start = record.fork(), record.fork(), history.node
        if record.script:  # without a script the page has no button for either
            start = stepped.step()
            rejoined.rejoin()
        onward = history.onward(history.node)
        return {
            "node": history.node.serial,
            "parent": history.line[history.index - 1].serial if history.index else None,
            "onward": onward[0].serial if onward else None,
            "label": previews.where(record, self._viewer.name if self._viewer else None),
            "view": view,
            "leads_to": [played[move["text"]].serial for move in view["moves"]],
            "edits": [self._edit(node) for node in _next_steps(history) if _is_edit(node, history)],
            "step": _next_to_show(history, start, stepped.history.node).serial,
            "rejoin": rejoined.history.node.serial,
            "explanations": self._explanations(record, [view, piles]) if explained else {},
            "predictions": answers,
            "piles": piles,
        }

    def _predictions(self, record: GameRecord, snapshot: Snapshot) -> dict[str, PredictionReply]:
        answers = {}
        for index, (note, _) in enumerate(snapshot.questions):
            with suppress(BadValue):  # this seat mayn't be told, so its page doesn't ask
                answers[str(index)] = prediction_replies.explained(record, self._viewer, note)
        return answers

    def _edit(self, node: Node) -> RecordedEdit:
        changes = (event.seen_by(self._viewer).text for event in node.position.events)
        return {"node": node.serial, "text": "; ".join(changes) or node.text_for(self._viewer)}

    def _explanations(self, record: GameRecord, data: object) -> dict[str, ExplanationReply]:
        t, events = record.position.table, record.history.node.events_since(None)
        names = dict.fromkeys(replies.facts_in(data))
        facts = record.facts.among((name for name in names if ".printed." not in name), t)
        for name in names:
            known = name in facts or name in self.printed
            if not known and (own := replies.printed(record, name)):
                self.printed[name] = own
        return {
            name: replies.explanation(
                Explanation(fact.name, tuple(fact.terms(t, events)), fact.label)
            )
            for name, fact in facts.items()
        }

    def _open_piles(self, snapshot: Snapshot, view: View) -> Iterator[tuple[str, PileReply]]:
        t = snapshot.node.position.table
        piles: dict[str, Any] = {pile.name: pile for pile in t.piles()}
        holders = [view["board"]["piles"], *(seat["piles"] for seat in view["seats"])]
        for shown in (each for held in holders for each in held if each["face_up"]):
            if not shown["count"]:
                continue
            pile = piles[shown["name"]]
            key = (pile.name, *(piece.key for piece in t[pile]))
            if key not in self._piles:
                self._piles[key] = reply = build.shown_pile(snapshot, shown["label"], pile)
                reply["cards"] = [{**face, "changed": False} for face in reply["cards"]]
            yield pile.name, self._piles[key]


def _has_refusal(node: Node, history: History) -> bool:
    return any(isinstance(note, Refuse) for note in history.notes(node))


def _is_edit(node: Node, history: History) -> bool:
    """Returns whether a step is no move, and must be seen before the move that follows it."""
    if isinstance(node.action, Forced):  # luck changes nothing until a move meets it
        return _has_refusal(node, history)
    return not isinstance(node.action, Played)


def _next_steps(history: History) -> Iterator[Node]:
    """Yields each line's next move or edit, passing over the forced luck before it."""
    waiting = history.onward(history.node)
    while waiting:
        stop = waiting.pop(0)
        if isinstance(stop.action, Played) or _is_edit(stop, history):
            yield stop
        else:
            waiting[:0] = history.onward(stop)


def _next_to_show(history: History, start: Node, pause: Node) -> Node:
    """Returns the first pinned refusal or edit on the way to the script's pause, or that pause."""
    on_the_way = pause.since(start)
    return next((n for n in on_the_way if _has_refusal(n, history) or _is_edit(n, history)), pause)


def _played(record: GameRecord, view: View) -> Iterator[tuple[str, Node]]:
    """Yields each line's next move from here, as the view words it, and the node it leads to."""
    history, offered = record.history, [move["text"] for move in view["moves"]]
    closing = next((text for text in offered if text.startswith("done x")), "done")
    for stop in history.played(_next_steps(history)):
        texts = [n.text for n in stop.since(history.node) if isinstance(n.action, Played)]
        dones = f"done x{len(texts)}"
        if set(texts) == {"done"} and dones in offered:
            yield dones, stop
        elif stop.text in offered:
            yield stop.text, stop
        elif len(texts) > 1:  # it was on offer only after a `done` that turned something up
            yield closing, stop
