"""Labelled groups of cards, laid out on wood in as few rows as will stay readable."""

from collections.abc import Sequence
from typing import NamedTuple

from tqkit.views.model import Face, Row
from tqkit.views.still import faces, marks, scenery
from tqkit.views.still import palette as p
from tqkit.views.still.canvas import Canvas

_MARGIN, _GAP, _BETWEEN, _LABEL = 10, 5, 10, 15
_WIDTHS = range(78, 55, -1)


class _Place(NamedTuple):
    face: Face
    x: float
    label: str  # on the first card of a group in each row
    span: float  # the room for that label


class Shelves:
    def __init__(self, groups: Sequence[Row]) -> None:
        layouts = {width: _rows(groups, width) for width in _WIDTHS}
        self._width = min(layouts, key=lambda width: len(layouts[width]))
        self._rows = layouts[self._width]
        self.height = sum(map(_height, self._rows))

    def draw(self, c: Canvas, y: float, *, price: bool = False) -> None:
        for row in self._rows:
            for face, x, label, span in row:
                c.text(
                    marks.CAPTION.clip(label.upper(), span), x, y + 10, marks.CAPTION, p.CREAM_SOFT
                )
                faces.card(c, face, x, y + _LABEL, self._width, price=price)
            y += _height(row)


def _height(row: list[_Place]) -> float:
    return _LABEL + max(faces.card_height(place.face) for place in row) + 4


def _rows(groups: Sequence[Row], width: int) -> list[list[_Place]]:
    rows: list[list[_Place]] = []
    right = scenery.WIDTH - _MARGIN
    x: float = right
    for group in groups:
        cards = group["cards"]
        span = len(cards) * (width + _GAP) - _GAP
        # A lone card gives its label a little more room than it takes itself.
        span = max(span, min(round(marks.CAPTION.width(group["label"].upper())) + 1, 120))
        if cards and x + span > right:
            x = right
        end = x + span
        for n, face in enumerate(cards):
            if x + width > right:
                rows.append([])
                x = _MARGIN
                end = x + span if n == 0 else 0
            first = n == 0 or not rows[-1]
            rows[-1].append(_Place(face, x, group["label"] if first else "", min(span, right - x)))
            x += width + _GAP
        if cards:
            x = max(x, end + _GAP) + _BETWEEN
    return rows
