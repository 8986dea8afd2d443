"""The small signs that every part of the picture uses."""

from collections.abc import Mapping

from tqkit.render.model.parts import Color, Level, SeatView, SourceKind
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font, plain

CAPTION = Font(8.5, bold=True, spacing=0.9)
_BADGE = Font(9.5, bold=True)
_D12 = "M0-9 5.3-7.3 8.6-2.8V2.8L5.3 7.3 0 9-5.3 7.3-8.6 2.8V-2.8L-5.3-7.3z"
_TOP_FACE = "M0-6.4 6.1-2 3.8 5.2H-3.8L-6.1-2z"
_RING = "M-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0"
_SQUARE = "M-3-3h6v6h-6z"
# An outline, and the part of it that is filled.
_SOURCES: dict[SourceKind, tuple[str, str]] = {
    "printed": (_RING, _RING),
    "reported": (_RING, "M0-3a3 3 0 0 0 0 6z"),
    "assumed": (_RING, ""),
    "stand-in": ("M0-3.4 3.4 0 0 3.4-3.4 0z", ""),
    "owner": (_SQUARE, _SQUARE),
    "scenario": (_SQUARE, ""),
}
# Each colour has a shape of its own, so that colour is never the only signal.
_PIPS: dict[Color, str] = {
    "black": "M-5.5-5.5h11v11h-11z",
    "green": "M-3-3a3 3 0 0 1 6 0 3 3 0 0 1 0 6 3 3 0 0 1-6 0 3 3 0 0 1 0-6z",
    "blue": "M0-7 7 0 0 7-7 0z",
    "red": "M-7-5.5H7L0 7z",
    "colorless": "M-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0",
}


def source(c: Canvas, kind: SourceKind, x: float, y: float, ink: str) -> None:
    c.sources.add(kind)
    edge, filled = _SOURCES[kind]
    c.add("use", href=c.define(kind, "path", d=edge, fill="none"), x=round(x), y=y, stroke=ink)
    if filled:
        c.add("use", href=c.define(f"{kind}-fill", "path", d=filled), x=round(x), y=y, fill=ink)


def change(c: Canvas, x: float, y: float) -> None:
    c.shows_change = True
    star = "M0-7Q1.5-1.5 7 0 1.5 1.5 0 7-1.5 1.5-7 0-1.5-1.5 0-7z"
    c.add("use", href=c.define("new", "path", d=star, fill="change", stroke="#0b4456"), x=x, y=y)


def pip(c: Canvas, level: Level, x: float, y: float) -> None:
    color, done = level["color"], level["state"] == "cleared"
    shape = c.define(color, "path", d=_PIPS[color], fill=color)
    with c.stamp(x, y):
        c.add("use", href=shape, opacity=0.25 if done else None)
        if done:
            c.line("M-4 0l3 3.5 5-7", "ink", 1.7)
        else:
            baseline = 1.8 if color == "red" else 3
            c.text(str(level["amount"]), 0, baseline, Font(8.5, bold=True), "#fff", "middle")
        if level["state"] == "clearing":
            c.line("M-6 6 6-6", "#e8a400", 1.8)


def badge(c: Canvas, text: str, x: float, y: float, fill: str, ink: str) -> float:
    """A pill that starts at `x` and is centred on `y`. Returns its width."""
    width = badge_width(text)
    c.rect(x, y - 6.5, width, 13, fill, rx=6.5)
    c.text(text, x + width / 2, y + 3.4, _BADGE, ink, "middle")
    return width


def badge_width(text: str) -> float:
    return round(_BADGE.width(text) + 7)


def seat_color(seat: SeatView, index: int) -> str:
    return seat["color"] or f"seat-{index % 6}"


def pawn(c: Canvas, index: int, scale: float) -> None:
    """A Champion's pawn or a character's class marker, 22 wide and 24 high before scaling."""
    seat = c.seats[index]
    tone = seat_color(seat, index)
    with c.group(11 * scale, 12 * scale, scale):
        if seat["color"]:
            c.circle(0, 0, 11, tone, stroke="cream", stroke_width=1.6)
            c.icon(seat["emblem"], -8, -8, 16, "cream")
        else:
            body = "M-3-4a5 5 0 1 1 6 0l1 3q0 5 4 9l1 4q-9 4-18 0l1-4q4-4 4-9z"
            shape = c.define("pawn", "path", d=body, stroke="#fff", stroke_width=1.3)
            c.add("use", href=shape, fill=tone)
            c.text(plain(seat["name"])[:1], 0, 10.5, Font(9.5, bold=True), "#fff", "middle")


def die(c: Canvas, index: int) -> None:
    seat = c.seats[index]
    with c.stamp(9, 9):
        c.path(_D12, seat_color(seat, index), stroke="#fff")
        c.path(_D12 + _TOP_FACE, "#000", fill_rule="evenodd", opacity=0.35)
        c.line(_TOP_FACE, "#fff", 0.8)
        c.text(plain(seat["name"])[:1], 0, 3, Font(8, bold=True), "#fff", "middle")


def notches(c: Canvas, counts: Mapping[str, int], width: float, height: float) -> None:
    """One dashed line draws all the cells of one colour."""
    x, step = 0.0, (width + 2) / max(1, sum(counts.values()))
    for color, count in counts.items():
        if count > 0:
            cells = f"M{x:.1f} {height / 2:g}h{count * step - 1:.1f}"
            c.line(cells, color, height, stroke_dasharray=f"{step * 0.82:.2f} {step * 0.18:.2f}")
            x += count * step
