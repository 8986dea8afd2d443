"""What each of the front end's requests does. A new kind needs a handler, and a row below."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tqkit.analysis import comparison
from tqkit.analysis.comparison import Comparison, Side
from tqkit.core import lines, luck
from tqkit.core.errors import BadValue
from tqkit.core.history import Node
from tqkit.core.lines import Line
from tqkit.core.names import quoted
from tqkit.core.study import Study
from tqkit.core.things import Seat
from tqkit.files import restoring
from tqkit.game import Game
from tqkit.views import build, gambles, moments, replies, tree
from tqkit.views.model.exploring import NodeRequest, ReadingRequest, RerollRequest, TextRequest
from tqkit.views.model.messages import Asking, Reply
from tqkit.views.model.table import GotoRequest, PlayRequest, UndoRequest, View
from tqkit.views.model.why import WhyRequest
from tqkit.widgets import editing, puzzle_requests, sharing


class Click(NamedTuple):
    """Whose table a request came from, and what it showed."""

    game: Game
    seat: str | None  # none for all seats
    view: View
    own: sharing.OwnValues

    @property
    def study(self) -> Study:
        return self.game._study

    @property
    def viewer(self) -> Seat | None:
        return moments.seat_in(self.study, self.seat)

    def node(self, serial: int) -> Node:
        return lines.find_node(self.study.shown().history, serial)

    def line(self, end: int) -> Line:
        for line in lines.of(self.study.shown().history).values():
            if line.end.serial == end:
                return line
        raise BadValue("No line ends there.")


Handler = Callable[[Click, Any], Reply]
_QUIET: Reply = {"kind": "quiet"}


def answer(game: Game, showing: Callable[[], Click], asking: Asking) -> Reply:
    request = asking["request"]
    with game._lock:
        click = showing()
        if asking["at"] != click.view["id"]:
            raise BadValue("The game had moved on, so that click was dropped.")
        puzzle_requests.check(click.study, request)
        if handler := _AT_ONCE.get(request["kind"]):
            return handler(click, request)
        if request["kind"] not in _ON_A_COPY:
            raise BadValue(f"The table knows no request {quoted(request['kind'])}.")
        click = click._replace(game=game.fork())
    return _ON_A_COPY[request["kind"]](click, request)


def _changing(change: Callable[[Click, Any], object]) -> Handler:
    def handler(click: Click, request: Any) -> Reply:
        click.game._change(lambda _study: change(click, request))
        return _QUIET

    return handler


# Playing


def _play(click: Click, request: PlayRequest) -> None:
    if request["move"] not in (move["text"] for move in click.view["moves"]):
        raise BadValue(f"{quoted(request['move'])} isn't one of this table's moves.")
    click.study.play([request["move"]], together=True)


def _undo(click: Click, _request: UndoRequest) -> Reply:
    click.game._step_back()
    return _QUIET


def _redo(click: Click, _request: UndoRequest) -> Reply:
    if click.view["position"] < click.view["length"]:
        click.game.redo()
        return _QUIET

    # A bot is left to move after an edit, or has waited for a person.
    def go_on(study: Study) -> None:
        study.let_play()
        if study.history.index == click.view["position"] and "done" in study.menu.routes:
            study.play(["done"])

    click.game._change(go_on)
    return _QUIET


# Why?


def _why(click: Click, request: WhyRequest) -> Reply:
    fact = request["fact"]
    if ".printed." not in fact and fact in replies.facts_in(click.view):
        return replies.explanation(click.study.explain(fact))
    # What is printed on a card is no secret, and a pile's cards aren't in the view.
    if printed := replies.printed(click.study, fact):
        return printed
    raise BadValue(f"{quoted(fact)} isn't on this seat's table.")


# What if?


def _name(click: Click, request: TextRequest) -> None:
    lines.rename(click.study.history, click.line(request["node"]), request["text"] or None)


def _reroll(click: Click, request: RerollRequest) -> None:
    study, stop = click.study, click.node(request["node"])
    draws = gambles.behind(study, stop, click.viewer)["draws"]
    if request["index"] not in (draw["index"] for draw in draws):
        raise BadValue("That move met no such roll or card, for all that this seat saw.")
    trial = study.fork()
    luck.replay(trial, stop, request["index"], request["outcome"])
    study.history = trial.history


def _scrub(click: Click, request: GotoRequest) -> Reply:
    click.study.history.goto(request["position"])
    return moments.preview(click.study, click.seat)


def _compare(click: Click, request: NodeRequest) -> Reply:
    here, there = click.study, click.study.at(click.node(request["node"]))
    left, right = (
        Side(f"{lines.current(study.history).name}, {moments.where(study, click.seat)}", study)
        for study in (here.shown(), there.shown())
    )
    return moments.compared(Comparison(left, right), click.seat)


def _reading(click: Click, request: ReadingRequest) -> Reply:
    reading = comparison.readings(click.study)[request["name"]]
    return moments.compared(comparison.under(click.study.shown(), reading), click.seat)


# How likely?


def _odds(click: Click, request: PlayRequest) -> Reply:
    if request["move"] not in (move["text"] for move in click.view["moves"] if move["gamble"]):
        raise BadValue(f"{quoted(request['move'])} isn't one of this table's gambles.")
    return gambles.ahead(click.study, click.study.menu.routes[request["move"]], click.viewer)


_AT_ONCE: dict[str, Handler] = {
    **editing.AT_ONCE,
    "play": _changing(_play),
    "undo": _undo,
    "redo": _redo,
    "goto": _changing(lambda c, r: c.study.history.goto(r["position"])),
    "step": _changing(lambda c, _: c.study.step()),
    "rejoin": _changing(lambda c, _: c.study.rejoin()),
    "restart": _changing(lambda c, _: puzzle_requests.restart(c.study)),
    "reveal": _changing(lambda c, _: puzzle_requests.reveal(c.study)),
    "why": _why,
    "why_not": lambda c, r: replies.refusal(c.study, r["path"], c.viewer),
    "pile": lambda c, r: build.pile(c.study.snapshot(), c.viewer, r["name"]),
    "open": lambda c, r: sharing.open_in(c.game, c.own, r),
    "lines": lambda c, r: tree.of(c.study.shown(), c.viewer, set(r["opened"])),
    "visit": _changing(lambda c, r: c.study.history.visit(c.node(r["node"]))),
    "name": _changing(_name),
    "note": _changing(lambda c, r: lines.remark(c.study.history, c.node(r["node"]), r["text"])),
    "promote": _changing(lambda c, r: lines.promote(c.study, c.line(r["node"]))),
    "delete": _changing(lambda c, r: lines.delete(c.study, c.line(r["node"]))),
    "restore": _changing(lambda c, _: restoring.restore(c.study)),
    "luck": lambda c, r: gambles.behind(c.study, c.node(r["node"]), c.viewer),
    "reroll": _changing(_reroll),
}
# These may take a while, so they leave the game free for cells to use.
_ON_A_COPY: dict[str, Handler] = {
    **editing.ON_A_COPY,
    "preview": lambda c, r: moments.preview(c.study.at(c.node(r["node"])), c.seat),
    "scrub": _scrub,
    "hint": lambda c, r: puzzle_requests.hint(c.study, r["number"]),
    "share": lambda c, _: sharing.texts(c.study, c.viewer),
    "export": lambda c, r: sharing.file(c.study, c.viewer, r["what"]),
    "compare": _compare,
    "reading": _reading,
    "odds": _odds,
}
