"""The live table. It draws what `views` builds, and hands each click to the game."""

from itertools import count
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tqkit.core.errors import BadValue
from tqkit.core.factbook import ALL_SEATS
from tqkit.core.names import Names, quoted
from tqkit.core.things import Seat
from tqkit.game import Game
from tqkit.views import build, picture
from tqkit.views.model.messages import Answer, Asking
from tqkit.views.model.table import View
from tqkit.widgets import requests, sharing, troubles, wire

_STATIC = Path(__file__).parent / "static"
_MOST_LATE_ICONS = 12


class Table(anywidget.AnyWidget):
    """A game's table. Clicks and code drive the same game, and every table of it follows.

    `position` (moves along the current line, up to `length`) and `seat` (a player's name, or
    "all") are traitlets. A seat's table is sent nothing that the seat can't see.
    So is `editing`, the Edit switch, which shows all seats while it is on.
    """

    _esm = (_STATIC / "table.js").read_text("utf-8")
    _css = (_STATIC / "table.css").read_text("utf-8")

    position = traitlets.Int(0).tag(sync=True)
    length = traitlets.Int(0, read_only=True)
    seat = traitlets.Unicode(ALL_SEATS).tag(sync=True)
    editing = traitlets.Bool(False).tag(sync=True)
    _sent_view = traitlets.Bytes(read_only=True).tag(sync=True)
    _icons: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)
    _late_icons: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)

    def __init__(self, game: Game, seat: str | None = None, *, position: int | None = None) -> None:
        if not isinstance(game, Game):
            raise BadValue(f"A table shows a game from tq.new or tq.load, not {quoted(game)}.")
        self._game = game
        self._view: View
        self._own = sharing.OwnValues()
        self._view_ids = count(1)
        self._unseated = seat is None
        usual = self._usual_seat()
        seat = str(self._seats[usual if seat is None else seat])
        if position is not None:
            game.goto(position)
        super().__init__(seat=seat)
        self.observe(self._on_seat, "seat")
        self.observe(self._on_position, "position")
        self._seat_before_editing = seat
        self.observe(self._on_editing, "editing")
        self.on_msg(self._on_message)
        with game._lock:
            game._watchers.append(self._redraw)
            self._redraw()

    @property
    def game(self) -> Game:
        return self._game

    def close(self) -> None:
        game = self.__dict__.get("_game")
        if game and self._redraw in game._watchers:
            game._watchers.remove(self._redraw)
        super().close()

    def _usual_seat(self) -> str:
        """Against bots the table shows a person's seat, and passes from person to person."""
        people = [name for name in self._game.players if name not in self._game.bots]
        self._passes = self._unseated and bool(self._game.bots and people)
        self._last_asked = ""
        return people[0] if self._passes else ALL_SEATS

    @property
    def _seats(self) -> Names[Seat | str]:
        seats = [(each.name, each) for each in self._game._study.position.table.seats]
        return Names("seat", [(ALL_SEATS, ALL_SEATS), *seats])

    @property
    def _viewer(self) -> Seat | None:
        seat = self._seats[self.seat]
        return seat if isinstance(seat, Seat) else None

    @traitlets.validate("seat")
    def _known_seat(self, proposal: Any) -> str:
        return str(self._seats[proposal.value])

    @traitlets.validate("position")
    def _reachable_position(self, proposal: Any) -> int:
        return self._game._study.history.checked(proposal.value)

    def _on_editing(self, _change: object) -> None:
        if self.editing:
            self._seat_before_editing, self.seat = self.seat, ALL_SEATS
        elif self.seat == ALL_SEATS and self._seat_before_editing in self._game.players:
            self._last_asked = ""  # the turn may have passed to another person meanwhile
            self.seat = self._seat_before_editing

    def _on_seat(self, _change: object) -> None:
        self.editing &= self.seat == ALL_SEATS
        with self._game._lock:
            self._redraw()

    def _on_position(self, _change: object) -> None:
        with self._game._lock:
            if self.position != self._game._study.history.index:
                self._game.goto(self.position)

    def _redraw(self) -> None:
        study = self._game._study
        asked = study.position.asked.name
        if self.seat not in (ALL_SEATS, *self._game.players):  # the study was replaced
            self.seat = self._game.players[0]  # which draws it
            return
        if self._passes and asked != self._last_asked and asked not in self._game.bots:
            self._last_asked = asked
            if self.seat not in (asked, ALL_SEATS):
                self.seat = asked  # which draws it
                return
        view = build.view(study.snapshot(), self._viewer, study.menu)
        view["id"] = next(self._view_ids)
        self._view, text = view, wire.as_text(view)
        with self.hold_sync():
            self._send_icons(wire.icons_in(text))
            self.set_trait("_sent_view", wire.deflated(text))
            self.set_trait("length", view["length"])
            self.position = view["position"]

    def _send_icons(self, needed: dict[str, str]) -> None:
        """A changed trait is sent whole, so a few new icons wait in a small one of their own."""
        late = self._late_icons | {name: d for name, d in needed.items() if name not in self._icons}
        if len(late) > _MOST_LATE_ICONS:
            self.set_trait("_icons", self._icons | late)
            late = {}
        self.set_trait("_late_icons", late)

    def _click(self) -> requests.Click:
        seat = None if self.seat == ALL_SEATS else self.seat
        return requests.Click(self._game, seat, self._view, self._own)

    def _on_message(self, _widget: object, asking: Asking, _buffers: object) -> None:
        answer: Answer = {"ticket": asking.get("ticket", ""), "reply": {"kind": "quiet"}}
        with troubles.told_to(
            lambda text: answer.update({"reply": {"kind": "error", "text": text}})
        ):
            reply = answer["reply"] = requests.answer(self._game, self._click, asking)
            if (asking["request"]["kind"], reply["kind"]) == ("open", "quiet"):
                self.editing = False  # the editor would cover its story, or give a puzzle away
                if self._unseated:
                    self.seat = self._usual_seat()
        self.send(answer)

    def __repr__(self) -> str:
        return f"<Table: {self._game.title}, move {self.position}, seat {self.seat}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        with self._game._lock:
            still = picture.bundle(self._game._study.snapshot(), self._viewer)
        return {**data, **still, "text/plain": repr(self)}, metadata
