"""Measures and draws the parts of `layout`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf

from tqkit.render import layout
from tqkit.render.layout import At, Box, Part, Scenery, Shelf, Table, Text, Zone
from tqkit.render.model.parts import Face
from tqkit.render.still import faces, marks, shelves
from tqkit.render.still.canvas import Attribute, Canvas
from tqkit.render.still.lettering import Font

Size = tuple[float, float]

_FONTS: dict[layout.Style, Font] = {
    "plain": Canvas.FONT,
    "small": Font(8.5),
    "strong": Font(9.5, bold=True),
    "caption": marks.CAPTION,
    "note": Font(10.5, italic=True),
    "code": Font(9, "mono"),
    "name": Font(10.5, "serif", bold=True),
    "heading": Font(13, "serif", bold=True),
    "title": Font(19, "serif", bold=True),
}
_SHARES = {"left": 0, "middle": 0.5, "right": 1}  # of the spare room, that goes to the left
_FORMS: dict[str, Callable[[Canvas, Face, float], float]] = {
    "upright": faces.card,
    "for sale": partial(faces.card, price=True),
    "worded": faces.worded,
    "tile": faces.tile,
    "chip": faces.chip,
    "token": faces.token,
}


def drawn(c: Canvas, part: Part) -> Box:
    """Draws a part aside, so that its size is known before it is placed."""
    with c.aside() as shapes:
        size = _draw(c, part)
    return Box(shapes, *size)


def measured(part: Part) -> Box:
    """Draws a part on a spare canvas, so that trying it out adds nothing to the legend."""
    return drawn(Canvas(), part)


def _draw(c: Canvas, part: Part) -> Size:
    """Draws a part with its top left corner on the origin, and returns the room that it takes."""
    match part:
        case Zone():
            return _zone(c, part)
        case Table():
            return _table(c, part)
        case layout.Card(face, form, width):
            return width, _FORMS[form](c, face, width)
        case Shelf(rows):
            cards = shelves.describe(rows, "for sale")
            return _zone(c, Zone([Scenery("table"), cards], pad=(0, 3)))
        case Box():
            c.place(part, 0, 0)
            return part.width, part.height
        case At(x, y, inner, align):
            box = drawn(c, inner)
            c.place(box, x - box.width * _SHARES[align], y - box.height / 2)
        case layout.Rope((x, y), (to_x, to_y)):
            c.line(f"M{x} {y}L{to_x} {to_y}", "wood-dark", 3.4)
            c.line(f"M{x} {y}L{to_x} {to_y}", "sand", 2, stroke_dasharray="3 1")
        case Scenery():
            pass  # Its zone paints it, once the zone's size is known.
        case _:
            return _sign(c, part)
    return 0, 0


def _sign(c: Canvas, part: layout.Sign) -> Size:
    match part:
        case Text():
            return _text(c, part)
        case layout.Icon(name, size, color):
            c.icon(name, 0, 0, size, color)
            return size, size
        case layout.Badge(text, color, ink):
            return marks.badge(c, text, 0, 6.5, color, ink), 13
        case layout.Source(kind, color):
            marks.source(c, kind, 3, 3, color)
            return 6, 6
        case layout.Pawn(seat, scale):
            marks.pawn(c, seat, scale)
            return 22 * scale, 24 * scale
        case layout.Die(seat):
            marks.die(c, seat)
            return 18, 18
        case layout.Notches(counts, width, height):
            marks.notches(c, counts, width, height)
            return width, height


def _text(c: Canvas, part: Text) -> Size:
    font = replace(_FONTS[part.style], size=part.size or _FONTS[part.style].size)
    text = part.text.upper() if part.style == "caption" else part.text
    step = round(font.size * 1.2)
    if part.lines == 1:
        font = font.shrunk(text, part.room, font.size * 0.8)
    lines = font.wrap(text, part.room, part.lines)
    c.lines(lines, 0, round(step / 2 + font.size * 0.35, 1), step, font, part.color)
    return max(map(font.width, lines), default=0), step * len(lines)


def _zone(c: Canvas, zone: Zone) -> Size:
    boxes = [drawn(c, part) for part in zone.parts if part]
    side, above = zone.pad
    room = -inf if zone.down else zone.width - 2 * side if zone.width else inf
    lines = layout.wrapped((box for box in boxes if box.height), room, zone.gap)
    widths = [sum(box.width + zone.gap for box in line) - zone.gap for line in lines]
    heights = [max(box.height for box in line) for line in lines]
    filled = sum(heights) + zone.gap * max(0, len(lines) - 1)
    width = zone.width or max(widths, default=0) + 2 * side
    height = round(max(zone.height, filled + 2 * above))
    y = above if zone.top else (height - filled) / 2
    scale = zone.room / width if 0 < zone.room < width else 1
    with c.group(scale=scale, opacity=0.45 if zone.faded else None):
        _ground(c, zone, width, height)
        for line, own_width, own_height in zip(lines, widths, heights, strict=True):
            x = side + (width - 2 * side - own_width) * _SHARES[zone.align]
            for box in line:
                c.place(box, x, y if zone.top else y + (own_height - box.height) / 2)
                x += box.width + zone.gap
            y += own_height + zone.gap
        for pinned in (box for box in boxes if not box.height):
            c.place(pinned, 0, 0)
    if zone.changed:
        marks.change(c, width - 5, 3)
    return width * scale, height * scale


def _ground(c: Canvas, zone: Zone, width: float, height: float) -> None:
    if zone.ground == "panel":
        paint: dict[str, Attribute] = {"fill_opacity": 0.84, "stroke_opacity": 0.4}
        c.rect(0, 0, width, height, "#14171c", rx=5, stroke="gilt", **paint)
    elif zone.ground == "gradient":
        c.rect(0, 0, width, height, c.fade("#323844", "bar"))
    elif zone.ground == "shade":
        c.rect(0, 0, width, height, "#14171c", rx=7, opacity=0.3)
    elif zone.ground:
        c.rect(0, 0, width, height, zone.ground, rx=zone.radius or None)
    for part in zone.parts:
        if isinstance(part, Scenery):
            c.scenery(part.name, width, height, **part.colors)


def _table(c: Canvas, table: Table) -> Size:
    width, height = sum(table.widths), table.row_height * len(table.rows)
    for column, color in table.marked.items():
        c.rect(sum(table.widths[:column]), 0, table.widths[column], height, color, rx=3)
    label = Zone([], height=table.row_height, pad=(12 if table.ruled else 0, 0))
    for n, row in enumerate(table.rows):
        y = n * table.row_height
        if n and table.ruled:
            sets_apart = table.footed and row is table.rows[-1]
            c.line(f"M8 {y}H{width - 8}", "ink" if sets_apart else "rule")
        for column, part in enumerate(row):
            cell = replace(label, parts=[part], width=table.widths[column])
            cell = replace(cell, align=table.align, pad=(0, 0)) if column else cell
            c.place(drawn(c, cell), sum(table.widths[:column]), y)
    return width, height
