"""Every position of a study, with the answers that a page with no Python will need."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any

from tqkit.core import lines
from tqkit.core.history import Node, Played
from tqkit.core.script import Script
from tqkit.core.snapshot import Snapshot
from tqkit.core.study import Study
from tqkit.core.sums import Explanation
from tqkit.core.things import Seat
from tqkit.files import share_codes
from tqkit.views import build, moments, packing, replies, tree
from tqkit.views.model.sharing import RecordedMoment
from tqkit.views.model.table import PileReply, View
from tqkit.views.model.why import ExplanationReply

MOST_EXPLAINED = 120  # positions. Explaining all of a long game would double the wait and the size


def packed(study: Study, viewer: Seat | None) -> list[object]:
    """A `Recording`, packed as it is made: a whole game's views would not fit in memory."""
    code, riddle, study = share_codes.of(study), _riddle(study), _as_told(study)
    study.deleted = ()
    history, every = study.history, lines.of(study.history).values()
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
            "moments": (recorder.moment(study.at(node), node in explained) for node in nodes),
            "start": history.node.serial,
            "riddle": riddle,
            "tree": tree.of(study, viewer, {node.serial for node in nodes}),
            "printed": recorder.printed,  # which fills up while the moments are packed
            "code": code,
        }
    )


def _riddle(study: Study) -> str:
    """Empty unless it is a puzzle whose solution has been neither found nor asked for."""
    header = study.header
    if not header.puzzle or study.standing == "solved" or (study.veil and study.veil.lifted):
        return ""
    return f"{header.about}\n\n**Goal:** {header.puzzle}".strip()


def _as_told(study: Study) -> Study:
    """A page can judge no new line and give no hint, so a puzzle has only its solution to show."""
    twin, header = study.fork(), study.header
    if study.veil and study.script and _riddle(study):
        twin.history.visit(study.script.nodes[-1])
        twin.history.visit(study.veil.start)
    goal = f"**Goal:** {header.puzzle}" if header.puzzle and not header.shipped else ""
    twin.header = replace(header, about=f"{header.about}\n\n{goal}".strip(), puzzle=None)
    if twin.header.about and not twin.script:  # it was made at the table, and only a story shows it
        twin.script = Script(twin.history.line[-1])
    return twin


class _Recorder:
    """Remembers what seldom changes from one position to the next."""

    def __init__(self, viewer: Seat | None) -> None:
        self._viewer = viewer
        self.printed: dict[str, ExplanationReply] = {}
        self._piles: dict[Hashable, PileReply] = {}

    def moment(self, study: Study, explained: bool) -> RecordedMoment:
        history, snapshot = study.history, study.snapshot()
        view = build.view(snapshot, self._viewer, study.menu)
        played = dict(reversed([*_played(study, view)]))  # the main line has the last word
        view["moves"] = [{**m, "gamble": False} for m in view["moves"] if m["text"] in played]
        piles = dict(self._open_piles(snapshot, view))
        stepped, rejoined = study.fork(), study.fork()
        if study.script:  # or else the page has no button for either
            stepped.step()
            rejoined.rejoin()
        onward = history.onward(history.node)
        return {
            "node": history.node.serial,
            "parent": history.line[history.index - 1].serial if history.index else None,
            "onward": onward[0].serial if onward else None,
            "label": moments.where(study, self._viewer.name if self._viewer else None),
            "view": view,
            "leads_to": [played[move["text"]].serial for move in view["moves"]],
            "step": stepped.history.node.serial,
            "rejoin": rejoined.history.node.serial,
            "explanations": self._explanations(study, [view, piles]) if explained else {},
            "piles": piles,
        }

    def _explanations(self, study: Study, data: object) -> dict[str, ExplanationReply]:
        t, events = study.position.table, study.history.node.events_since(None)
        names = dict.fromkeys(replies.facts_in(data))
        facts = study.facts.among((name for name in names if ".printed." not in name), t)
        for name in names:
            if not (name in facts or name in self.printed) and (
                own := replies.printed(study, name)
            ):
                self.printed[name] = own
        return {
            name: replies.explanation(Explanation(fact.name, tuple(fact.terms(t, events))))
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


def _played(study: Study, view: View) -> Iterator[tuple[str, Node]]:
    """For each line from here, its next move as the view words it, and where that leads."""
    history, offered = study.history, [move["text"] for move in view["moves"]]
    closing = next((text for text in offered if text.startswith("done x")), "done")
    waiting = history.onward(history.node)
    while waiting:
        stop = waiting.pop(0)
        if not isinstance(stop.action, Played):  # luck or an edit, which the move comes after
            waiting[:0] = history.onward(stop)
            continue
        texts = [n.text for n in stop.since(history.node) if isinstance(n.action, Played)]
        dones = f"done x{len(texts)}"
        if set(texts) == {"done"} and dones in offered:
            yield dones, stop
        elif stop.text in offered:
            yield stop.text, stop
        elif len(texts) > 1:  # it was on offer only after a `done` that turned something up
            yield closing, stop
