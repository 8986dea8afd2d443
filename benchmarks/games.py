"""The games that every speed is measured on, and the shape of a result."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import tqkit as tq

PLAYERS = ("Ada", "Ben", "Cy", "Di")


class Kind(NamedTuple):
    name: str
    adventure: str
    mode: str = ""

    @property
    def options(self) -> dict[str, str]:
        return {"mode": self.mode} if self.mode else {}

    def deal(self, seed: int) -> tq.Game:
        return tq.new(self.adventure, PLAYERS, options=self.options, seed=seed)

    @cache  # noqa: B019  (there are four, and they last)
    def whole(self) -> tq.Game:
        """Of five games that the bots played to the end, the one of middling length."""
        games = [self.deal(seed) for seed in range(5)]
        for game in games:
            game.autoplay()
        return sorted(games, key=length)[2]


KINDS = (
    Kind("Raging Seas", "gettin-under-way"),
    Kind("Rotten Roots", "rotten-roots"),
    Kind("Barricades", "gettin-under-way", "barricades"),
    Kind("Sea of Swords", "sea-of-swords"),
)


def length(game: tq.Game) -> int:
    return len(game.lines[game.lines.current])


class Row(NamedTuple):
    what: str
    figures: Mapping[str, float]  # by the name of a kind
    form: str = "{:,.0f}"
    least: float | None = None
    most: float | None = None

    def markdown(self) -> str:
        aim = ""
        if self.least is not None:
            aim = f"≥ {self.least:g}"
        elif self.most is not None:
            aim = f"≤ {self.most:g}"
        cells = (self._cell(self.figures.get(kind.name)) for kind in KINDS)
        return f"| {self.what} | {aim} | {' | '.join(cells)} |"

    def _cell(self, figure: float | None) -> str:
        if figure is None:
            return ""
        short = (self.least is not None and figure < self.least) or (
            self.most is not None and figure > self.most
        )
        return f"**{self.form.format(figure)}**" if short else self.form.format(figure)
