"""The live table. It hosts a `TableSession` in Jupyter."""

from typing import Any

import traitlets

from tqkit.app.table_session import TableSession
from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.engine.play.factbook import ALL_SEATS
from tqkit.game import Game
from tqkit.render import picture
from tqkit.render.model.messages import Answer, Asking, Showing, Switching
from tqkit.widgets import stills
from tqkit.widgets.base import STATIC, TableWidget

_CAPTION = (
    "<p><strong>This is a picture of the table</strong> as its cell left it. "
    f"To play, or to go on where you were, {stills.HOW_TO_WAKE}.</p>"
)


class Table(TableWidget):
    """A game's table. Clicks and code drive the same game, and every table of it follows.

    `position` (moves along the current line, up to `length`) and `seat` (a player's name, or
    "all") are traitlets. So is `editing`, the Edit switch, which shows all seats while it is on.
    A seat's table is sent nothing that the seat can't see.
    """

    _esm = (STATIC / "table.js").read_text("utf-8")
    _css = (STATIC / "table.css").read_text("utf-8")

    position = traitlets.Int(0).tag(sync=True)
    length = traitlets.Int(0, read_only=True)
    seat = traitlets.Unicode(ALL_SEATS).tag(sync=True)
    editing = traitlets.Bool(False).tag(sync=True)

    def __init__(self, game: Game, seat: str | None = None, *, position: int | None = None) -> None:
        if not isinstance(game, Game):
            raise BadValue(f"A table shows a game from tq.new or tq.load, not {quoted(game)}.")
        self._session = session = TableSession(game, self._deliver, seat, self._new_storage())
        if position is not None:
            game.goto(position)
        super().__init__(seat=session.seat)
        self.observe(self._on_switch, ["seat", "editing"])
        self.observe(self._on_position, "position")
        self.on_msg(self._on_message)
        session.open()

    @property
    def game(self) -> Game:
        return self._session.game

    @traitlets.validate("seat")
    def _known_seat(self, proposal: Any) -> str:
        return self._session.seat_named(proposal.value)

    @traitlets.validate("position")
    def _reachable_position(self, proposal: Any) -> int:
        return self.game._record.history.checked(proposal.value)

    def _on_switch(self, change: Any) -> None:
        self._session.close_ruling()
        self._session.receive({"switch": change.name, "to": change.new})

    def _on_position(self, _change: object) -> None:
        with self.game._lock:
            if self.position != self.game._record.history.index:
                self.game.goto(self.position)

    def _on_message(self, _widget: object, message: Asking | Switching, _buffers: object) -> None:
        self._session.receive(message)

    def _deliver(self, message: Showing | Answer) -> None:
        if "ticket" in message:
            self.send(message)
            return
        if message["view"]["ruling"]:  # The traitlets stay those of the table's own game.
            self._show_table(message)
            return
        with self.hold_sync():
            self.seat, self.editing = message["seat"], message["editing"]
            self._show_table(message)
            self.set_trait("length", message["view"]["length"])
            self.position = message["view"]["position"]

    def __repr__(self) -> str:
        return f"<Table: {self.game.title}, move {self.position}, seat {self.seat}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        live, _ = super()._repr_mimebundle_(**options) or ({}, {})
        with self.game._lock:
            record = self.game._record
            still = picture.bundle(record.snapshot(), self._session.seating.viewer_of_still(record))
        return stills.with_still(live, _CAPTION + still["text/html"], repr(self))


def shown(game: Game) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns the game's output. It reuses one widget, or each move would redraw every copy."""
    if game._widget is None or game._widget.comm is None:
        game._widget = Table(game)
    if game._widget.game is not game:
        game._widget._session.show_own()
    data, metadata = game._widget._repr_mimebundle_()
    return data | {"text/plain": repr(game)}, metadata
