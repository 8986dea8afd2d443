"""The seats' numbers, one seat's hand, and the cards that lie before each."""

from collections.abc import Sequence

from tqkit.views.model import Row, SeatView, View
from tqkit.views.still import marks, scenery
from tqkit.views.still import palette as p
from tqkit.views.still.canvas import Canvas
from tqkit.views.still.lettering import Font
from tqkit.views.still.shelves import Shelves

_TABS, _NUMBERS = 36, 24
_NAME = Font(12, "serif", bold=True)


def featured(view: View) -> int:
    """Whose hand to show: of those in sight, the asked seat's, or else the last to act."""
    seats = view["seats"]
    wanted = [
        view["asked"],
        *(entry["seat"] for entry in reversed(view["log"])),
        *range(len(seats)),
    ]
    return next((n for n in wanted if n is not None and seats[n]["hand"] is not None), 0)


def draw(c: Canvas, view: View, also: Sequence[Row]) -> float:
    """`also` are cards that the board had no room for."""
    seats, shown = view["seats"], featured(view)
    own = seats[shown]
    groups: list[Row] = [{"label": f"Hand of {own['hand_count']}", "cards": own["hand"] or []}]
    groups += own["rows"]
    groups += (
        {"label": f"{marks.CAPTION.clip(seat['name'], 50)}: {row['label']}", "cards": row["cards"]}
        for seat in seats
        for row in seat["rows"]
        if seat is not own and row["label"] != "Gear"
    )
    shelves = Shelves([*groups, *also])
    height = _TABS + _NUMBERS + shelves.height + 4
    scenery.wood(c, 0, height)
    width = scenery.WIDTH / len(seats)
    for index, seat in enumerate(seats):
        with c.group(index * width):
            _tab(c, seat, index, width, shown=index == shown)
    marks.numbers(c, own["stats"], 10, _TABS + 13, 13, labelled=True)
    piles = " \N{MIDDLE DOT} ".join(f"{pile['label']} {pile['count']}" for pile in own["piles"])
    if not own["hand_count"]:
        piles = f"Hand 0 \N{MIDDLE DOT} {piles}"
    crowded = marks.numbers_width(own["stats"], 13, labelled=True) + c.FONT.width(piles) > 618
    if not crowded:
        c.text(piles, scenery.WIDTH - 10, _TABS + 17.5, c.FONT, p.CREAM_SOFT, "end")
    shelves.draw(c, _TABS + _NUMBERS)
    return height


def _tab(c: Canvas, seat: SeatView, index: int, width: float, *, shown: bool) -> None:
    if shown:
        c.rect(0, 0, width, 2, p.GILT)
    else:
        c.rect(0, 0, width - 1, _TABS, "#2b1d14")
    marks.pawn(c, seat, index, 17, 19, 0.92)
    room, status = width - 38, seat["status"]
    taken = marks.badge_width(status) + 3 if status else 0
    fits = room - taken >= 30
    name = _NAME.clip(seat["name"], room - taken if fits else room)
    after = 33 + c.text(name, 33, 16, _NAME, p.CREAM) + 5
    if status:
        # In a narrow tab it sits on the edge above the name.
        at = (after, 12) if fits else (width - taken, -1)
        marks.badge(c, status, *at, *((p.GILT, p.INK) if status == "Winner" else (p.HARM, "#fff")))
    if shown:
        c.text(c.FONT.clip(seat["role"], room), 33, 29, c.FONT, p.CREAM_SOFT)
    else:
        needed = marks.numbers_width(seat["stats"], 10.5, labelled=False) - 4
        with c.group(33, 27, min(1, room / max(1, needed))):
            marks.numbers(c, seat["stats"], 0, 0, 10.5, labelled=False)
