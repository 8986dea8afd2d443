"""Draws the parts with which a game describes its board."""

from collections.abc import Sequence
from dataclasses import replace

from tqkit.render import layout
from tqkit.render.layout import WIDTH, At, Part, Scenery, Shelf, Table, Text, Zone
from tqkit.render.model.parts import SeatView
from tqkit.render.still import faces, marks
from tqkit.render.still.canvas import Box, Canvas
from tqkit.render.still.lettering import Font
from tqkit.render.still.shelves import Shelves

Size = tuple[float, float]

_FONTS: dict[layout.Style, Font] = {
    "plain": Canvas.FONT,
    "small": Font(8.5),
    "strong": Font(9.5, bold=True),
    "caption": marks.CAPTION,
    "code": Font(9, "mono"),
    "name": Font(10.5, "serif", bold=True),
    "heading": Font(13, "serif", bold=True),
    "title": Font(19, "serif", bold=True),
}
_SHARES = {"left": 0, "middle": 0.5, "right": 1}  # of the spare room, that goes to the left
_FORMS = {"upright": faces.card, "tile": faces.tile, "chip": faces.chip, "token": faces.token}
_HEIGHTS = {"upright": faces.CARD_HEIGHT, "tile": faces.TILE_HEIGHT, "chip": 18, "token": 15}


def drawn(c: Canvas, part: Part, seats: Sequence[SeatView]) -> Box:
    """Draws a part aside, so that its size is known before it is placed."""
    with c.aside() as shapes:
        size = _draw(c, part, seats)
    return Box("".join(shapes), *size)


def _draw(c: Canvas, part: Part, seats: Sequence[SeatView]) -> Size:
    """Draws a part with its top left corner on the origin, and returns the room that it takes."""
    match part:
        case Zone():
            return _zone(c, part, seats)
        case Table():
            return _table(c, part, seats)
        case layout.Card(face, form, width):
            _FORMS[form](c, face, 0, 0, width)
            return width, _HEIGHTS[form]
        case Shelf(rows):
            shelves = Shelves(rows)
            c.scenery("table", WIDTH, shelves.height + 6)
            shelves.draw(c, 2, price=True)
            return WIDTH, shelves.height + 6
        case At(x, y, inner, align):
            box = drawn(c, inner, seats)
            c.place(box, x - box.width * _SHARES[align], y - box.height / 2)
        case layout.Rope((x, y), (to_x, to_y)):
            c.line(f"M{x} {y}L{to_x} {to_y}", "wood-dark", 3.4)
            c.line(f"M{x} {y}L{to_x} {to_y}", "sand", 2, stroke_dasharray="3 1")
        case Scenery():
            pass  # Its zone paints it, once the zone's size is known.
        case _:
            return _sign(c, part, seats)
    return 0, 0


def _sign(c: Canvas, part: layout.Sign, seats: Sequence[SeatView]) -> Size:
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
            marks.pawn(c, seats[seat], seat, 11 * scale, 12 * scale, scale)
            return 22 * scale, 24 * scale
        case layout.Die(seat):
            marks.die(c, seats[seat], seat, 9, 9)
            return 18, 18
        case layout.Numbers(stats, size, labelled):
            marks.numbers(c, stats, 0, size / 2, size, labelled=labelled)
            return max(0, marks.numbers_width(stats, size, labelled=labelled) - size / 2), size
        case layout.Notches(counts, width, height):
            marks.notches(c, counts, width, height)
            return width, height


def _text(c: Canvas, part: Text) -> Size:
    font = _FONTS[part.style]
    text = part.text.upper() if part.style == "caption" else part.text
    step = round(font.size * 1.2)
    if part.lines == 1:
        font = font.shrunk(text, part.room, font.size * 0.8)
    lines = font.wrap(text, part.room, part.lines)
    c.lines(lines, 0, round(step / 2 + font.size * 0.35, 1), step, font, part.color)
    return max(map(font.width, lines), default=0), step * len(lines)


def _zone(c: Canvas, zone: Zone, seats: Sequence[SeatView]) -> Size:
    boxes = [drawn(c, part, seats) for part in zone.parts if part]
    lines = _lines(zone, [box for box in boxes if box.height])
    widths = [sum(box.width + zone.gap for box in line) - zone.gap for line in lines]
    heights = [max(box.height for box in line) for line in lines]
    filled = sum(heights) + zone.gap * max(0, len(lines) - 1)
    side, above = zone.pad
    width = zone.width or max(widths, default=0) + 2 * side
    height = round(max(zone.height, filled + 2 * above))
    y = (height - filled) / 2
    with c.group(opacity=0.45 if zone.faded else None):
        _ground(c, zone, width, height)
        for line, own_width, own_height in zip(lines, widths, heights, strict=True):
            x = side + (width - 2 * side - own_width) * _SHARES[zone.align]
            for box in line:
                c.place(box, x, y + (own_height - box.height) / 2)
                x += box.width + zone.gap
            y += own_height + zone.gap
        for pinned in (box for box in boxes if not box.height):
            c.place(pinned, 0, 0)
    if zone.changed:
        marks.change(c, width - 5, 3)
    return width, height


def _lines(zone: Zone, boxes: list[Box]) -> list[list[Box]]:
    lines: list[list[Box]] = []
    left = 0.0
    for box in boxes:
        if not lines or zone.down or (zone.width and box.width > left):
            lines.append([])
            left = zone.width - 2 * zone.pad[0]
        lines[-1].append(box)
        left -= box.width + zone.gap
    return lines


def _ground(c: Canvas, zone: Zone, width: float, height: float) -> None:
    if zone.ground == "panel":
        c.rect(
            0,
            0,
            width,
            height,
            "#14171c",
            rx=5,
            fill_opacity=0.84,
            stroke="gilt",
            stroke_opacity=0.4,
        )
    elif zone.ground == "shade":
        c.rect(0, 0, width, height, "#14171c", rx=7, opacity=0.3)
    elif zone.ground:
        c.rect(0, 0, width, height, zone.ground, rx=zone.radius or None)
    for part in zone.parts:
        if isinstance(part, Scenery):
            c.scenery(part.name, width, height, **part.colors)


def _table(c: Canvas, table: Table, seats: Sequence[SeatView]) -> Size:
    width, height = sum(table.widths), table.row_height * len(table.rows)
    for column, color in table.marked.items():
        c.rect(sum(table.widths[:column]), 0, table.widths[column], height, color, rx=3)
    label = Zone([], height=table.row_height, pad=(12 if table.ruled else 0, 0))
    for n, row in enumerate(table.rows):
        y = n * table.row_height
        if n and table.ruled:
            c.line(
                f"M8 {y}H{width - 8}", "ink" if table.footed and row is table.rows[-1] else "rule"
            )
        for column, part in enumerate(row):
            cell = replace(label, parts=[part], width=table.widths[column])
            cell = replace(cell, align=table.align, pad=(0, 0)) if column else cell
            c.place(drawn(c, cell, seats), sum(table.widths[:column]), y)
    return width, height
