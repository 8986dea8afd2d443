"""A table for Thunderstone Quest and Dragonfire that knows the rules, and can say why.

>>> import tqkit as tq
>>> game = tq.load("keel-damage")
>>> game["ship.keel"]
15
"""

from typing import TYPE_CHECKING, Any

from tqkit.analysis.searches import find, solve
from tqkit.analysis.simulation import simulate
from tqkit.core.errors import BadValue, Error, FileError, IllegalMove, UnknownName
from tqkit.core.oddities import ImpossiblePosition
from tqkit.core.rules import RULES
from tqkit.core.stranding import UnplayedSteps
from tqkit.files.checklist import Checklist
from tqkit.files.records import Record
from tqkit.files.report import check
from tqkit.files.setups import ADVENTURES
from tqkit.files.setups import all_cards as _all_cards
from tqkit.files.shipped import SCENARIOS
from tqkit.game import Game, compare
from tqkit.starting import load, new, scenario
from tqkit.views import answers as _answers  # noqa: F401  (teaches objects to show themselves)

if TYPE_CHECKING:
    from tqkit.core.cards import Card, Catalog
    from tqkit.widgets.browser import Browser
    from tqkit.widgets.launcher import Launcher
    from tqkit.widgets.table import Table

    cards: Catalog[Card]

adventures = ADVENTURES
rules = RULES
scenarios = SCENARIOS

__all__ = [
    "BadValue",
    "Browser",
    "Checklist",
    "Error",
    "FileError",
    "Game",
    "IllegalMove",
    "ImpossiblePosition",
    "Launcher",
    "Record",
    "Table",
    "UnknownName",
    "UnplayedSteps",
    "adventures",
    "cards",
    "check",
    "compare",
    "find",
    "load",
    "new",
    "rules",
    "scenario",
    "scenarios",
    "simulate",
    "solve",
]


def __getattr__(name: str) -> Any:
    """Jupyter's packages and the card files load on first use."""
    if name == "Table":
        from tqkit.widgets.table import Table

        return Table
    if name == "Launcher":
        from tqkit.widgets.launcher import Launcher

        return Launcher
    if name == "Browser":
        from tqkit.widgets.browser import Browser

        return Browser
    if name == "__version__":
        from importlib.metadata import version

        return version("tqkit")
    if name == "cards":
        return _all_cards()
    raise AttributeError(f"module 'tqkit' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
