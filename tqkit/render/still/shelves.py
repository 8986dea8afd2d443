"""Labelled groups of cards, laid out on wood in as few rows as will stay readable."""

from collections.abc import Iterator, Sequence
from typing import Literal

from tqkit.render.layout import WIDTH, Card, Text, Zone, wrapped
from tqkit.render.model.parts import Row
from tqkit.render.still.marks import CAPTION

Form = Literal["upright", "for sale"]

_MARGIN, _GAP, _BETWEEN = 10, 5, 15
_ROOM = WIDTH - 2 * _MARGIN
_LONGEST_LABEL = 130
_WIDTHS = range(78, 55, -1)


def describe(groups: Sequence[Row], form: Form = "upright") -> Zone:
    """Returns a zone with one part for each row."""
    # The first of the shortest: Voyages with their text if that can be had, then wide cards.
    layouts = (
        wrapped(_labelled(groups, form, width, worded), _ROOM, _BETWEEN)
        for worded in (True, False)
        for width in _WIDTHS
    )
    rows = [Zone(row, top=True, gap=_BETWEEN, pad=(0, 2)) for row in min(layouts, key=len)]
    return Zone(rows, width=WIDTH, down=True, gap=2, pad=(_MARGIN, 0))


def _labelled(groups: Sequence[Row], form: Form, width: int, worded: bool) -> Iterator[Zone]:
    """Yields each group under its label, in several pieces if it is wider than a row."""
    for group in (each for each in groups if each["cards"]):
        # A Voyage says nothing unless its text is shown.
        cards = [
            Card(face, "worded", 2 * width)
            if worded and face["frame"] == "voyage" and face["text"]
            else Card(face, form, width)
            for face in group["cards"]
        ]
        # In "Ada: Voyages", a long name is cut short so that the rest still shows.
        owner, colon, rest = group["label"].rpartition(": ")
        title = CAPTION.clip(owner, 50) + colon + rest
        least = min(round(CAPTION.width(title.upper())) + 1, _LONGEST_LABEL)
        for piece in wrapped(cards, _ROOM, _GAP):
            span = max(sum(card.width + _GAP for card in piece) - _GAP, least)
            label = Text(title, "caption", "cream-soft", span + _BETWEEN - _GAP)
            yield Zone([label, Zone(piece, top=True, gap=_GAP)], width=span, down=True, gap=3)
