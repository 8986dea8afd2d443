"""Characters, each beside the encounters that face it."""

from collections.abc import Sequence
from typing import NamedTuple

from tqkit.games.dragonfire.view.model import Badge, CharacterView, Foe
from tqkit.render.model.parts import Face, SeatView
from tqkit.render.still import faces, marks
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

LINE = 68
_HEAD, _TOKEN, _GAP = 58, 28, 6
_TAG = Font(8, bold=True)
_TONES = {"Falls": p.GILT, "Held": p.SHOAL}


class Lane(NamedTuple):
    head: int | str  # a seat, or a word for those that face nobody
    foes: Sequence[Foe]


class Lanes:
    """Lanes set like words in lines. One that is too long goes on in the next line."""

    def __init__(self, lanes: Sequence[Lane], room: float) -> None:
        self._placed: list[tuple[Lane, float, float]] = []
        x, y = 0.0, 0.0
        for lane in (part for whole in lanes for part in _split(whole, room)):
            if x and x + _width(lane.foes) > room:
                x, y = 0, y + LINE
            self._placed.append((lane, x, y))
            x += _width(lane.foes) + _GAP
        self.height = y + LINE if self._placed else 0

    def draw(self, c: Canvas, seats: Sequence[SeatView], party: Sequence[CharacterView]) -> None:
        for (head, foes), x, y in self._placed:
            with c.group(x, y):
                c.rect(0, 0, _width(foes), LINE - 4, "#14171c", rx=7, opacity=0.3)
                if isinstance(head, int):
                    _figure(c, seats[head], party[head], head)
                else:
                    c.text(head, _HEAD / 2, 34, Font(10, "serif", bold=True), "#fff", "middle")
                at = _HEAD
                for foe in foes:
                    encounter(c, foe, at, 4, _span(foe))
                    at += _span(foe) + _GAP


def _span(foe: Foe) -> int:
    return faces.TILE_WIDTH + _escort(foe)


def _escort(foe: Foe) -> int:
    return _TOKEN * -(-len(foe["tokens"]) // 3)


def _width(foes: Sequence[Foe]) -> int:
    return _HEAD + sum(_span(foe) + _GAP for foe in foes)


def _split(lane: Lane, room: float) -> list[Lane]:
    parts: list[list[Foe]] = [[]]
    for foe in lane.foes:
        if parts[-1] and _width([*parts[-1], foe]) > room:
            parts.append([])
        parts[-1].append(foe)
    return [Lane(lane.head, part) for part in parts]


def _figure(c: Canvas, seat: SeatView, character: CharacterView, index: int) -> None:
    middle, font = _HEAD / 2, Font(10, "serif", bold=True)
    with c.group(opacity=0.5 if character["down"] else None):
        marks.pawn(c, seat, index, middle, 19, 1.2)
    c.text(font.clip(seat["name"], _HEAD - 6), middle, 44, font, "#fff", "middle")
    if threat := character["hp"]["threat"]:
        marks.badge(c, marks.signed(-threat), middle + 6, 9, p.HARM, "#fff")
    if character["conditions"]:
        label = character["conditions"][0]["label"]
        _tag(c, label, middle - _tag_width(label) / 2, 49)


def encounter(c: Canvas, foe: Foe, x: float, y: float, width: float) -> None:
    """Its Tokens take their room out of `width`."""
    own = max(80, width - _escort(foe))
    for n, token in enumerate(foe["tokens"]):
        _token(c, token, x + own + n // 3 * _TOKEN, y + n % 3 * 16)
    faces.tile(c, foe["face"], x, y, own)
    tags(c, foe["badges"], x + own, y + faces.TILE_HEIGHT)


def _token(c: Canvas, face: Face, x: float, y: float) -> None:
    c.rect(x - 3, y, _TOKEN + 3, 15, p.CARD_PAPER, rx=5, stroke="#21130a")
    c.icon(face["emblem"], x + 1, y + 2, 11, p.TONES[face["frame"]])
    left = (level for level in face["track"] if level["state"] != "cleared")
    if level := next(left, None):
        marks.pip(c, level, x + 20, y + 7.5)


def tags(c: Canvas, badges: Sequence[Badge], right: float, y: float) -> None:
    for badge in reversed(badges):
        right -= _tag_width(badge["label"]) + 2
        _tag(c, badge["label"], right, y)


def _tag_width(label: str) -> int:
    return round(_TAG.width(label)) + 6


def _tag(c: Canvas, label: str, x: float, y: float) -> None:
    c.rect(x, y, _tag_width(label), 11, _TONES.get(label, "#ffb3a3"), rx=3, stroke="#21130a")
    c.text(label, x + 3, y + 8.4, _TAG, p.INK)
