"""The code-free page, which Voila renders from play.ipynb for a link or for `tqkit play`."""

import json
import os
from html import escape
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import parse_qs, unquote

import ipywidgets as w

from tqkit.engine.errors import Error
from tqkit.formats.scenario import reader
from tqkit.formats.writing import disk
from tqkit.game import Game
from tqkit.widgets import PLAY_GAME, PLAY_PACKS
from tqkit.widgets.launcher import Launcher
from tqkit.widgets.launcher_parts.fields import box

_STYLE = (Path(__file__).parent / "page.css").read_text("utf-8")
_MASTHEAD = (
    f"<style>{_STYLE}</style><h1>tqkit</h1>"
    "<p>A table for Thunderstone Quest and Dragonfire that knows the rules, and can say why.</p>"
)
_SMALL_PRINT = (
    "<footer>An unofficial fan tool. Most card values are stand-ins, and each shows its source. "
    "Reloading this page starts again.</footer>"
)
_KEPT = "games"  # under the server's folder


class Page(Launcher):
    """A launcher that gives its place to the table once there is a game."""

    def __init__(self) -> None:
        super().__init__(packs=json.loads(os.environ.get(PLAY_PACKS, "[]")))
        # Voila puts the request's path in SCRIPT_NAME. In a notebook it is unset.
        self._base, _, self._path = os.environ.get("SCRIPT_NAME", "").partition("/voila/render/")
        self._another, self._onward = w.Button(), w.Button(description="Continue in JupyterLab")
        self._notice, self._foot = w.HTML().add_class("tq-notice"), w.HTML(_SMALL_PRINT)
        self._masthead = box("tq-masthead", w.HTML(_MASTHEAD), self._another, self._onward)
        self._another.on_click(lambda _button: self._lay_out(choosing=not self._choosing))
        self._onward.on_click(lambda _button: self._keep())
        self.add_class("tq-page")
        self._lay_out(choosing=True)
        # Only `s` is read from the query, since the rest holds the server's token.
        query = parse_qs(os.environ.get("QUERY_STRING", ""), keep_blank_values=True)
        if "s" in query:
            self._opener.open_code(query["s"][0])
        elif saved := os.environ.get(PLAY_GAME):
            self._opener.attempt(lambda _packs: reader.open_record(Path(saved)))

    def _lay_out(self, choosing: bool = False) -> None:
        self._choosing, self._notice.value = choosing, ""
        self._another.description = "Back to the game" if choosing else "Another game"
        self._another.layout.display = None if self._table else "none"
        self._onward.layout.display = None if self._table and self._path else "none"
        forms = [self._opener.widget, self._form] if choosing else []
        table = [self._table] if self._table else []
        self.children = [self._masthead, self._notice, *forms, *table, self._foot]

    def _keep(self) -> None:
        """Save the game beside a notebook that opens it. The browser's cookie lets the link in."""
        if self.game is None:
            return
        root = Path.cwd()
        for _ in PurePosixPath(unquote(self._path)).parent.parts:
            root = root.parent
        try:
            name = _kept(self.game, root / _KEPT)
        except (Error, OSError) as error:
            self._notice.value = f"<p role='alert'><b>Not saved.</b> {escape(str(error))}</p>"
            return
        address = escape(f"{self._base}/lab/tree/{_KEPT}/{name}.ipynb")
        self._notice.value = (
            f"<p role='status'>The game is saved as {_KEPT}/{name}.yaml. "
            f"<a href='{address}' target='_blank'>Open it in JupyterLab</a></p>"
        )

    def __repr__(self) -> str:
        return f"<Page: {self.game.title if self.game else 'no game'}>"


def _kept(game: Game, folder: Path) -> str:
    """Saves the game and a notebook, and returns their name. No stranger's text enters the cell."""
    folder.mkdir(exist_ok=True)
    name = next(f"game-{n}" for n in count(1) if not any(folder.glob(f"game-{n}.*")))
    game.save(folder / f"{name}.yaml")
    source = (
        "# When the status bar says Idle, run this cell with Shift+Enter, and play on.\n"
        f'import tqkit as tq\n\ngame = tq.load("{name}.yaml")\ngame'
    )
    # JupyterLab selects the first cell, so any cell above this one would take the Shift+Enter.
    cell = {"cell_type": "code", "id": "game", "source": source, "execution_count": None}
    notebook = {
        "cells": [{**cell, "outputs": [], "metadata": {}}],
        "metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    disk.write(folder / f"{name}.ipynb", json.dumps(notebook, indent=1))
    return name
