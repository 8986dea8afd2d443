"""The XP sheet, which takes a Dragonfire board's place when the game is over."""

from collections.abc import Sequence

from tqkit.games.dragonfire.view.model import Earnings, XpSheet
from tqkit.render.icons import icon
from tqkit.render.model.parts import Face, SeatView
from tqkit.render.still import marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

_MARGIN, _HEAD, _TERM, _ROW = 12, 38, 17, 29
_WIDTH = scenery.WIDTH - 2 * _MARGIN
_XP, _LEVEL, _ITEMS = 190, 290, 410  # where the columns start
_NAME, _WORDS = Font(13, "serif", bold=True), Font(11)
_TO = " \N{RIGHTWARDS ARROW} "


def draw(c: Canvas, sheet: XpSheet, seats: Sequence[SeatView]) -> float:
    top = _HEAD + _TERM * (len(sheet["terms"]) + 1) + 32
    foot = top + _ROW * len(seats)
    height = foot + _ROW * bool(sheet["loot"]) + 2
    scenery.wood(c, 0, height + 2 * _MARGIN)
    with c.group(_MARGIN, _MARGIN):
        c.rect(0, 0, _WIDTH, height, p.CARD_PAPER, rx=5)
        _verdict(c, sheet)
        for label, x in (("XP", _XP), ("LEVEL", _LEVEL), ("MAGIC ITEMS FOUND", _ITEMS)):
            c.text(label, x, top - 6, marks.CAPTION, p.BRASS)
        for index, (seat, earnings) in enumerate(zip(seats, sheet["earnings"], strict=True)):
            with c.group(0, top + index * _ROW):
                _line(c, seat, index, earnings)
        if sheet["loot"]:
            with c.group(0, foot):
                c.line(f"M8 0H{_WIDTH - 8}", p.INK)
                c.text("The party's loot, for one to take", 12, 19, _NAME, p.INK)
                _items(c, sheet["loot"])
    return height + 2 * _MARGIN


def _verdict(c: Canvas, sheet: XpSheet) -> None:
    won = sheet["won"]
    c.rect(0, 0, _WIDTH, _HEAD, p.BAR if won else "#4b1512", rx=5)
    c.icon(icon("laurels") if won else icon("broken-skull"), 12, 7, 24, p.GILT)
    c.text("Victory" if won else "Defeat", 44, 26, Font(20, "serif", bold=True), p.GILT)
    left = _WIDTH - 6 - marks.numbers_width(sheet["stats"], 12, labelled=True)
    marks.numbers(c, sheet["stats"], left, _HEAD / 2, 12, labelled=True)
    y = _HEAD + _TERM + 2
    for term in sheet["terms"]:
        c.text(marks.signed(term["value"]), 36, y, _NAME, p.INK, "end")
        after = 44 + c.text(_WORDS.clip(f"for {term['label']}", 400), 44, y, _WORDS, p.INK)
        marks.source(c, term["source"], after + 10, y - 3.5, p.INK_SOFT)
        c.text(term["rule"]["id"], after + 18, y, Font(9, "mono"), p.INK_SOFT)
        y += _TERM
    c.line(f"M12 {y - 12}H170", p.INK)
    c.text(str(sheet["total"]), 36, y + 2, _NAME, p.INK, "end")
    c.text("XP for each character", 44, y + 2, _NAME, p.INK)


def _line(c: Canvas, seat: SeatView, index: int, own: Earnings) -> None:
    c.line(f"M8 0H{_WIDTH - 8}", p.RULE)
    marks.pawn(c, seat, index, 23, _ROW / 2, 0.92)
    c.text(_NAME.clip(seat["name"], _XP - 50), 42, 19, _NAME, p.INK)
    c.text(f"{own['xp_before']}{_TO}{own['xp_after']}", _XP, 19, _NAME, p.INK)
    if own["level_after"] > own["level_before"]:
        taken = c.text(f"{own['level_before']}{_TO}{own['level_after']}", _LEVEL, 19, _NAME, p.INK)
        marks.badge(c, "Level up", _LEVEL + taken + 8, _ROW / 2, p.GILT, p.INK)
    else:
        c.text(str(own["level_after"]), _LEVEL, 19, _NAME, p.INK)
        if own["next_level"]:
            c.text(f"next at {own['next_level']} XP", _LEVEL + 14, 19, c.FONT, p.INK_SOFT)
    _items(c, own["items"])


def _items(c: Canvas, items: Sequence[Face]) -> None:
    if not items:
        c.text("None", _ITEMS, 19, c.FONT, p.INK_SOFT)
        return
    width, font = (_WIDTH - _ITEMS - 6) / len(items), Font(10.5, "serif", bold=True)
    for n, face in enumerate(items):
        with c.group(_ITEMS + n * width, 5):
            c.rect(0, 0, max(1, width - 4), 19, p.TONES[face["frame"]], rx=4)
            c.icon(face["emblem"], 3, 2, 15, p.CREAM)
            c.text(font.clip(face["name"], width - 40), 22, 13, font, p.CREAM)
            marks.source(c, face["source"], width - 12, 9.5, p.CREAM)
