"""One open table. Its host passes messages in and out, and needs to know nothing else."""

from collections.abc import Callable
from itertools import count

from tqkit.app import click, errors, requests, sharing
from tqkit.engine.play.factbook import ALL_SEATS
from tqkit.game import Game
from tqkit.render.model.messages import Answer, Asking, Showing, Switching
from tqkit.render.model.view import View
from tqkit.render.table import build


class TableSession:
    """Follows a game, and sends a `Showing` after each change to it, whoever made that.

    With no `seat`, a table against bots shows a person's seat, and passes from person to person.
    """

    view: View

    def __init__(
        self, game: Game, send: Callable[[Showing | Answer], None], seat: str | None = None
    ) -> None:
        self.game, self.editing = game, False
        self.own_values = sharing.OwnValues()
        self._send, self._view_ids = send, count(1)
        self._has_no_seat = seat is None
        usual = self._usual_seat()
        self.seat = self._seat_before_editing = self.seat_named(usual if seat is None else seat)

    def open(self) -> None:
        with self.game._lock:
            self.game._watchers.append(self._redraw)
            self._redraw()

    def close(self) -> None:
        if self._redraw in self.game._watchers:
            self.game._watchers.remove(self._redraw)

    def seat_named(self, name: str) -> str:
        return str(self.game._record.viewer(name) or ALL_SEATS)

    def receive(self, message: Asking | Switching) -> None:
        if "switch" not in message:
            self._answer(message)
        elif message["switch"] == "seat":
            self._show(self.seat_named(str(message["to"])))
        else:
            self._set_editing(bool(message["to"]))

    def _answer(self, asking: Asking) -> None:
        answer: Answer = {"ticket": asking.get("ticket", ""), "reply": {"kind": "quiet"}}
        with errors.told_to(lambda text: answer.update({"reply": {"kind": "error", "text": text}})):
            reply = answer["reply"] = requests.answer(self.game, self._click, asking)
            if (asking["request"]["kind"], reply["kind"]) == ("open", "quiet"):
                self._set_editing(False)  # the editor would cover the story, or give a puzzle away
                if self._has_no_seat:
                    self._show(self._usual_seat())
        self._send(answer)

    def _click(self) -> click.Click:
        seat = None if self.seat == ALL_SEATS else self.seat
        return click.Click(self.game, seat, self.view, self.own_values)

    def _usual_seat(self) -> str:
        people = [name for name in self.game.players if name not in self.game.bots]
        self._passes = self._has_no_seat and bool(self.game.bots and people)
        self._last_asked = ""
        return people[0] if self._passes else ALL_SEATS

    def _set_editing(self, editing: bool) -> None:
        if editing == self.editing:
            return
        self.editing = editing
        if editing:
            self._seat_before_editing = self.seat
            self._show(ALL_SEATS)
        elif self._seat_before_editing in self.game.players:
            self._last_asked = ""  # the turn may have passed to another person meanwhile
            self._show(self._seat_before_editing)
        self._tell()

    def _show(self, seat: str) -> None:
        if seat != self.seat:
            self.seat, self.editing = seat, self.editing and seat == ALL_SEATS
            with self.game._lock:
                self._redraw()

    def _redraw(self) -> None:
        game, record = self.game, self.game._record
        if self.seat not in (ALL_SEATS, *game.players):  # another game has been opened here
            self.seat = game.players[0]
        asked = record.position.asked.name
        if self._passes and asked != self._last_asked and asked not in game.bots:
            self._last_asked = asked
            self.seat = ALL_SEATS if self.seat == ALL_SEATS else asked
        view = build.view(record.snapshot(), record.viewer(self.seat), record.legal_moves)
        self.view = {**view, "id": next(self._view_ids)}
        self._tell()

    def _tell(self) -> None:
        self._send({"seat": self.seat, "editing": self.editing, "view": self.view})
