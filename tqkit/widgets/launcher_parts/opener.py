"""The launcher's ways to open a game that exists: a paste box, an upload, and the scenarios."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as w

from tqkit.app import errors, wire
from tqkit.formats import opening
from tqkit.formats.packs.layers import PackLayer
from tqkit.formats.scenario import reader
from tqkit.formats.scenario.shipped import SCENARIOS
from tqkit.formats.share import share_codes
from tqkit.game import Game
from tqkit.history.game_record import GameRecord
from tqkit.widgets.launcher_parts.fields import box, labelled

_HEADING = "<header><b>Open a game</b>One that somebody sent you, or one of ours.</header>"
_MOST_LINES = 8  # of a file's problems


@cache
def _scenarios() -> list[tuple[str, str]]:
    return [(each.title, name) for name, each in SCENARIOS.items()]


class _Upload(anywidget.AnyWidget):
    """Refuses a huge file or paste in the browser, before it can cut the kernel's connection."""

    _esm = (Path(__file__).parents[1] / "static" / "upload.js").read_text("utf-8")


class Opener:
    """The form that opens a game. It never treats pasted or uploaded text as a path."""

    def __init__(self, show: Callable[[Game], None], packs: Sequence[PackLayer]) -> None:
        self._show, self._packs = show, packs
        self.text = w.Text(placeholder="tq1x…")
        self.button = w.Button(description="Open").add_class("tq-button")
        self.upload = _Upload()
        self.scenario = w.Dropdown(options=[("Choose…", ""), *_scenarios()])
        self.outcome = w.HTML()
        ways = box(
            "tq-ways",
            labelled("Share code or link", self.text),
            self.button,
            labelled("Scenario", self.scenario),
            self.upload,
        )
        self.widget = box("tq-launcher", w.HTML(_HEADING), ways, self.outcome)
        self.button.on_click(lambda _button: self.open_code(self.text.value))
        self.text.on_msg(self._on_key)
        self.upload.on_msg(self._on_upload)
        self.scenario.observe(self._on_scenario, "value")

    def open_code(self, text: str) -> None:
        self.attempt(partial(share_codes.decode, text))

    def attempt(self, read: Callable[[Sequence[PackLayer]], GameRecord]) -> None:
        """Show the game, or say why not and leave the present one alone."""
        with errors.told_to(self._refuse):
            self._show(Game(opening.for_a_table(read, self._packs)))

    def clear(self) -> None:
        self.text.value = self.outcome.value = ""

    def _refuse(self, reason: str) -> None:
        lines = "<br>".join(map(escape, reason.splitlines()[:_MOST_LINES]))
        self.outcome.value = f"<p role='alert'><b>Not opened.</b> {lines}</p>"

    def _on_key(self, _widget: object, content: dict[str, Any], _buffers: object) -> None:
        if content.get("event") == "submit":
            self.button.click()

    def _on_upload(self, _widget: object, content: dict[str, str], _buffers: object) -> None:
        if "problem" in content:
            self._refuse(content["problem"])
            return
        name, data = content["name"], content["data"]
        self.attempt(lambda packs: opening.uploaded(wire.uploaded(name, data), name, packs))

    def _on_scenario(self, change: Any) -> None:
        if change.new:
            self.attempt(partial(reader.open_record, change.new))
            self.scenario.value = ""
