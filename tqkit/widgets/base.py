"""What every widget does: it carries the app's messages between Python and the page."""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from tqkit.app import wire
from tqkit.app.home_session import HomeSession
from tqkit.app.storage import Storage
from tqkit.game import Game
from tqkit.render.model.home import HomeView
from tqkit.render.model.messages import Answer, Showing
from tqkit.render.model.view import View

STATIC = Path(__file__).parent / "static"
_MOST_LATE_ICONS = 12
_PAINTING = 0.1  # seconds that a click's answer has to itself, before the game is saved
_SAVER = ThreadPoolExecutor(1, "tqkit-autosave")  # Python waits for its work before it exits.


def _later(work: Callable[[], None]) -> None:
    if sys.platform == "emscripten":  # JupyterLite's Python has no threads.
        asyncio.get_event_loop().call_later(_PAINTING, work)
    else:
        _SAVER.submit(partial(_do_at, time.monotonic() + _PAINTING, work))


def _do_at(moment: float, work: Callable[[], None]) -> None:
    time.sleep(max(0, moment - time.monotonic()))
    work()


class TableWidget(anywidget.AnyWidget):
    """A widget that can show a table."""

    _sent_view = traitlets.Bytes(read_only=True).tag(sync=True)
    _editor_on = traitlets.Bool(False).tag(sync=True)
    _icons: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)
    _late_icons: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)
    _view: View | None = None

    def close(self) -> None:
        if session := self.__dict__.get("_session"):
            session.close()
        super().close()

    def _new_storage(self) -> Storage:
        return Storage(self.send, _later)

    def _show_table(self, showing: Showing) -> None:
        with self.hold_sync():
            self._editor_on = showing["editing"]
            if (view := showing["view"]) is not self._view:
                self._view, text = view, wire.as_text(view)
                self._send_icons(wire.icons_in(text))
                self.set_trait("_sent_view", wire.deflated(text))

    def _send_icons(self, needed: dict[str, str]) -> None:
        """Sends the icons. A changed trait is sent whole, so a few new ones go in a small trait."""
        late = self._late_icons | {name: d for name, d in needed.items() if name not in self._icons}
        if len(late) > _MOST_LATE_ICONS:
            self.set_trait("_icons", self._icons | late)
            late = {}
        self.set_trait("_late_icons", late)


class HomeWidget(TableWidget):
    """A widget that shows a home screen, and the table of whatever is opened from it."""

    _esm = (STATIC / "home.js").read_text("utf-8")
    _css = (STATIC / "home.css").read_text("utf-8")

    game = traitlets.Instance(Game, allow_none=True, read_only=True)
    _sent_home = traitlets.Bytes(read_only=True).tag(sync=True)

    def __init__(self, session: HomeSession) -> None:
        self._session = session
        super().__init__()
        self.on_msg(self._on_message)
        session.tell()

    def _on_message(self, _widget: object, message: Any, _buffers: object) -> None:
        self._session.receive(message)

    def _deliver(self, message: HomeView | Showing | Answer) -> None:
        if "ticket" in message:
            self.send(message)
        elif "view" in message:
            self._show_table(message)
        else:
            self.set_trait("_sent_home", wire.deflated(wire.as_text(message)))
            self.set_trait("game", self._session.game)
