"""The seats' numbers, one seat's hand, and the cards that lie before each."""

from collections.abc import Sequence

from tqkit.render.layout import WIDTH, Layout, featured
from tqkit.render.model.parts import Row, SeatView
from tqkit.render.model.view import View
from tqkit.render.still import faces, marks
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font
from tqkit.render.still.shelves import Shelves

_TABS, _NUMBERS = 36, 24
_STATUS = {"Winner": ("gilt", "ink"), "Bot": ("stone", "ink")}
_NAME = Font(12, "serif", bold=True)


def draw(c: Canvas, view: View, layout: Layout) -> float:
    seats, shown = view["seats"], featured(view)
    own = seats[shown]
    shelves, in_words = _shelves(seats, own, layout)
    spread = layout.many_numbers
    top = _TABS + (_NUMBERS if spread else 0)
    height = top + shelves.height + 4
    c.scenery("table", WIDTH, height)
    width = WIDTH / len(seats)
    for index, seat in enumerate(seats):
        with c.group(index * width):
            c.rect(0, 0, *((width, 2, "gilt") if seat is own else (width - 1, _TABS, "#2b1d14")))
            _name(c, seat, index, width)
            if seat is own and spread:
                c.text(
                    c.FONT.clip(in_words or seat["role"], width - 38), 33, 29, c.FONT, "cream-soft"
                )
            else:
                _numbers(c, seat, 33, 27, 10.5, width - 38, labelled=width > 300 and not spread)
    if spread:
        piles = " \N{MIDDLE DOT} ".join(f"{pile['label']} {pile['count']}" for pile in own["piles"])
        taken = c.text(piles, WIDTH - 10, _TABS + 17.5, c.FONT, "cream-soft", "end")
        _numbers(c, own, 10, _TABS + 13, 13, WIDTH - 30 - taken, labelled=True)
    shelves.draw(c, top)
    return height


def _shelves(seats: Sequence[SeatView], own: SeatView, layout: Layout) -> tuple[Shelves, str]:
    """The cards to lay out, and the minor row in words if its cards would need more room."""
    also, minor = layout.also, layout.minor_row
    hand: Row = {"label": f"Hand of {own['hand_count']}", "cards": own["hand"] or []}
    others: list[Row] = [
        {"label": f"{seat['name']}: {row['label']}", "cards": row["cards"]}
        for seat in seats
        for row in seat["rows"]
        if seat is not own and row["label"] != minor
    ]
    rows: list[Row] = [*own["rows"], {"label": "For the game", "cards": own["kit"]}]
    whole = Shelves([hand, *rows, *others, *also])
    lean = Shelves([hand, *(row for row in rows if row["label"] != minor), *others, *also])
    if len(whole.rows) <= max(1, len(lean.rows)):
        return whole, ""
    cards = (face for row in own["rows"] if row["label"] == minor for face in row["cards"])
    return lean, f"{minor}: " + ", ".join(map(faces.counted, cards))


def _name(c: Canvas, seat: SeatView, index: int, width: float) -> None:
    marks.pawn(c, seat, index, 17, 19, 0.92)
    room, status = width - 38, seat["status"] or "Bot" * seat["bot"]
    taken = marks.badge_width(status) + 5 if status else 0
    fits = room - taken >= 30
    after = 33 + c.text(_NAME.clip(seat["name"], room - taken * fits), 33, 16, _NAME, "cream") + 5
    if status:
        # In a narrow tab it sits on the edge above the name.
        x, y = (after, 12) if fits else (width - taken, 0)
        fill, ink = _STATUS.get(status, ("harm", "#fff"))
        marks.badge(c, status, x, y, fill, ink)
    elif seat["color"] and after + c.FONT.width(seat["role"]) < width - 4:
        c.text(seat["role"], after + 2, 16, c.FONT, "cream-soft")


def _numbers(
    c: Canvas, seat: SeatView, x: float, y: float, size: float, room: float, *, labelled: bool
) -> None:
    needed = marks.numbers_width(seat["stats"], size, labelled=labelled) - 4
    with c.group(x, y, min(1, room / max(1, needed))):
        marks.numbers(c, seat["stats"], 0, 0, size, labelled=labelled)
