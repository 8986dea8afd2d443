"""Labelled groups of cards, laid out on wood in as few rows as will stay readable."""

from collections.abc import Sequence
from typing import NamedTuple

from tqkit.render.layout import WIDTH
from tqkit.render.model.parts import Face, Row
from tqkit.render.still import faces, marks
from tqkit.render.still.canvas import Canvas

_MARGIN, _GAP, _BETWEEN, _LABEL = 10, 5, 10, 15
_LONGEST_LABEL = 130
_WIDTHS = range(78, 55, -1)


class _Place(NamedTuple):
    face: Face
    x: float
    width: float
    label: str  # on the first card of a group in each row


class Shelves:
    def __init__(self, groups: Sequence[Row]) -> None:
        # The first of the shortest: Voyages with their text if that can be had, then wide cards.
        layouts = (
            _rows(groups, width, worded=worded) for worded in (True, False) for width in _WIDTHS
        )
        self.rows = min(layouts, key=len)
        self.height = sum(map(_height, self.rows))

    def draw(self, c: Canvas, y: float, *, price: bool = False) -> None:
        for row in self.rows:
            for face, x, width, label in row:
                end = next((each.x for each in row if each.label and each.x > x), WIDTH)
                c.text(
                    marks.CAPTION.clip(label.upper(), end - x - _GAP),
                    x,
                    y + 10,
                    marks.CAPTION,
                    "cream-soft",
                )
                if width > max(_WIDTHS):
                    faces.worded(c, face, x, y + _LABEL, width)
                else:
                    faces.card(c, face, x, y + _LABEL, width, price=price)
            y += _height(row)


def _height(row: list[_Place]) -> float:
    return _LABEL + max(faces.card_height(place.face) for place in row) + 4


def _rows(groups: Sequence[Row], width: int, *, worded: bool) -> list[list[_Place]]:
    rows: list[list[_Place]] = []
    right = WIDTH - _MARGIN
    x = right
    for group in (each for each in groups if each["cards"]):
        widths = [
            2 * width if worded and faces.is_all_words(face) else width for face in group["cards"]
        ]
        # In "Ada: Voyages", a long name is cut short so that the rest still shows.
        owner, colon, rest = group["label"].rpartition(": ")
        title = marks.CAPTION.clip(owner, 50) + colon + rest
        label = min(round(marks.CAPTION.width(title.upper())) + 1, _LONGEST_LABEL)
        span = max(sum(widths) + _GAP * (len(widths) - 1), label)
        if x + span > right:
            rows.append([])
            x = _MARGIN
        label_end = x + label
        for n, (face, own) in enumerate(zip(group["cards"], widths, strict=True)):
            if x + own > right:
                rows.append([])
                x = _MARGIN
            rows[-1].append(_Place(face, x, own, "" if n and rows[-1] else title))
            x += own + _GAP
        x = max(x, label_end) + _BETWEEN
    return rows
