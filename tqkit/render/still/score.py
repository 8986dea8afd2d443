"""The score sheet, which takes the board's place when the game is over."""

from collections.abc import Sequence

from tqkit.games.thunderstone.view.model import ScoreSheet
from tqkit.render.model.parts import SeatView
from tqkit.render.still import marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

_MARGIN, _LABELS, _HEAD, _ROW, _FOOT = 12, 120, 44, 32, 38
_NAME, _NUMBER = Font(13, "serif", bold=True), Font(14, "serif", bold=True)
_DETAIL = Font(9)


def draw(c: Canvas, sheet: ScoreSheet, seats: Sequence[SeatView]) -> float:
    width, foot = scenery.WIDTH - 2 * _MARGIN, _HEAD + _ROW * len(sheet["rows"])
    height = foot + _FOOT
    scenery.wood(c, 0, height + 2 * _MARGIN)
    step = (width - _LABELS) / len(seats)
    with c.group(_MARGIN, _MARGIN):
        c.rect(0, 0, width, height, p.CARD_PAPER, rx=5)
        c.text("FINAL SCORE", 12, 27, marks.CAPTION, p.BRASS)
        for index in range(len(seats)):
            with c.group(_LABELS + index * step):
                _column(c, sheet, seats[index], index, step)
        for n, row in enumerate(sheet["rows"]):
            y = _HEAD + n * _ROW
            c.line(f"M8 {y}H{width - 8}", p.RULE)
            c.icon(row["icon"], 12, y + 8, 16, p.BRASS)
            c.text(row["label"], 35, y + 21, _NAME, p.INK)
        c.line(f"M8 {foot}H{width - 8}", p.INK, 1.5)
        c.icon(sheet["totals"][0]["icon"], 12, foot + 11, 16, p.BRASS)
        c.text("Total VP", 35, foot + 24, _NAME, p.INK)
    return height + 2 * _MARGIN


def _column(c: Canvas, sheet: ScoreSheet, seat: SeatView, index: int, width: float) -> None:
    foot, middle = _HEAD + _ROW * len(sheet["rows"]), width / 2
    name, won = _NAME.clip(seat["name"], width - 34), index in sheet["winners"]
    if won:
        c.rect(2, 0, width - 4, foot + _FOOT, "#f6df9c")
        c.text("WINNER", middle + 11, 37, marks.CAPTION, p.BRASS, "middle")
    marks.pawn(c, seat, index, middle - max(_NAME.width(name), 44 * won) / 2 - 3, 22, 0.92)
    c.text(name, middle + 11, 23 if won else 27, _NAME, p.INK, "middle")
    for n, row in enumerate(sheet["rows"]):
        y, cell = _HEAD + n * _ROW, row["cells"][index]
        value = str(cell["value"]).replace("-", "\N{MINUS SIGN}")
        c.text(value, middle, y + (16 if cell["detail"] else 21), _NUMBER, p.INK, "middle")
        c.text(
            _DETAIL.clip(cell["detail"], width - 8), middle, y + 27, _DETAIL, p.INK_SOFT, "middle"
        )
    total = sheet["totals"][index]["value"]
    c.text(total, middle, foot + 27, Font(21, "serif", bold=True), p.INK, "middle")
