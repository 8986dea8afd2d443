"""The rules, cards and scenarios, to search and to open."""

from pathlib import Path
from typing import Any, get_args

import anywidget
import ipywidgets as w
import traitlets

from tqkit.core import lines
from tqkit.core.errors import BadValue
from tqkit.core.history import Node
from tqkit.core.names import Names, counted
from tqkit.core.notes import Expect, Refuse
from tqkit.core.rules import RULES
from tqkit.core.study import Study
from tqkit.files.shipped import SCENARIOS
from tqkit.game import Game
from tqkit.starting import load
from tqkit.views import html, shelves
from tqkit.views.looking import rule_view
from tqkit.views.model.shelves import Order, Page, Query, Shelf
from tqkit.widgets import troubles, wire
from tqkit.widgets.table import Table

_STATIC = Path(__file__).parent / "static"
_SHELVES: Names[Shelf] = Names("shelf", ((name, name) for name in get_args(Shelf)))
_MOMENTS = {"ruling": "The ruling", "try it": "Try it", "what if": "What if"}
_MOST_STILL = 6


class _Shelves(anywidget.AnyWidget):
    _esm = (_STATIC / "browser.js").read_text("utf-8")
    _css = (_STATIC / "table.css").read_text("utf-8")
    _css += (_STATIC / "browser.css").read_text("utf-8")

    page: Any = traitlets.Dict().tag(
        sync=True, to_json=lambda page, _widget: wire.deflated(wire.as_text(page))
    )
    opened: Any = traitlets.Any(None).tag(sync=True)


class Browser(w.VBox):  # type: ignore[misc]
    """Search the "rules", "cards" or "scenarios". A scenario that is picked opens in place.

    `game` is a traitlet: the open scenario's game, or None.
    """

    game = traitlets.Instance(Game, allow_none=True, read_only=True)

    def __init__(self, shelf: str = "rules", words: str = "") -> None:
        query: Query = {"shelf": _SHELVES[shelf], "words": str(words), "filters": {}, "pages": 1}
        self._table: Table | None = None
        self._moments: dict[str, Node] = {}
        self._shelves = _Shelves(page=shelves.page(query))
        self._shelves.on_msg(self._on_message)
        super().__init__([self._shelves])

    def close(self) -> None:
        for part in ("_table", "_shelves"):
            if widget := self.__dict__.get(part):
                widget.close()
        super().close()

    def _on_message(self, _widget: object, order: Order, _buffers: object) -> None:
        problems: list[str] = []
        with troubles.told_to(problems.append):
            self._obey(order)
        self._shelves.send({"trouble": "".join(problems)})

    def _obey(self, order: Order) -> None:
        if order["kind"] == "search":
            self._shelves.page = shelves.page(order["query"])
        elif order["kind"] == "open":
            self._open(order["name"], order["rule"])
        elif order["kind"] == "jump":
            if not self.game or order["moment"] not in self._moments:
                raise BadValue("The open scenario has no such moment.")
            serial = self._moments[order["moment"]].serial
            self.game._change(lambda s: s.history.visit(lines.find_node(s.history, serial)))
        else:
            self._show(None)
            self._shelves.opened = None

    def _open(self, name: str, rule: str) -> None:
        scenario, cited = SCENARIOS[name], rule_view(RULES[rule]) if rule else None
        game = load(scenario.name)
        self._moments = _moments(game._study, rule)
        self._show(game)
        self._shelves.opened = {
            "scenario": shelves.described(scenario),
            "rule": cited,
            "moments": list(self._moments),
        }

    def _show(self, game: Game | None) -> None:
        old, self._table = self._table, Table(game) if game else None
        self.children = [self._shelves, *filter(None, [self._table])]
        if old:
            old.close()
        self.set_trait("game", game)

    def __repr__(self) -> str:
        query = self._shelves.page["query"]
        return f"<Browser: {query['shelf']}{', ' * bool(query['words'])}{query['words']}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        still = {"text/plain": repr(self), "text/html": _still(self._shelves.page)}
        return {**super()._repr_mimebundle_(**options), **still}


def _moments(study: Study, rule: str) -> dict[str, Node]:
    """An FAQ's moments, or else the first at which the rule applies. A puzzle keeps its own."""
    if study.header.puzzle:
        return {}
    named = dict(lines.moments(study.history).values())
    found = {label: named[name] for name, label in _MOMENTS.items() if name in named}
    for node, note in study.history.annotated():
        cites = isinstance(note, Expect) and rule in note.cites
        if cites or (isinstance(note, Refuse) and note.rule == rule):
            return found if "ruling" in named else {"Where it applies": node, **found}
    return found


def _still(page: Page) -> str:
    """The first of what was found, for a notebook that hasn't been run."""
    rows = [
        *(
            (entry["rule"]["id"], entry["rule"]["text"], entry["rule"]["source"]["kind"])
            for entry in page["rules"]
        ),
        *(
            (c["title"], " ".join([f"{c['kind']}.", *c["text"]]), c["source"])
            for c in page["cards"]
        ),
        *((each["name"], each["title"], each["kind"]) for each in page["scenarios"]),
    ][:_MOST_STILL]
    shelf, words = page["query"]["shelf"], page["query"]["words"]
    found = counted(page["total"], shelf[:-1]) + f" for \u201c{html.text(words)}\u201d" * bool(
        words
    )
    heads = (shelf[:-1], "says", "kind" if shelf == "scenarios" else "source")
    caption = f"<strong>{found}.</strong> Run this cell to search them all."
    return html.table(heads, ([*map(html.text, row)] for row in rows), caption)
