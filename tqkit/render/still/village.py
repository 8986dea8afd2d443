"""The Village: a street of four locations, above the stacks for sale."""

from collections.abc import Sequence

from tqkit.games.thunderstone.view.model import QuestBoard
from tqkit.render.model.parts import SeatView
from tqkit.render.still import marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.shelves import Shelves

_STREET = 66
# Shapes and their fills, standing on the origin, in the order of the locations.
_BUILDINGS = (
    (
        ("M-28 0v-24h56V0z", p.PLASTER),
        ("M-33-23l9-15h48l9 15z", p.TILE),
        ("M-12-23 0-41l12 18V0h-24zM-28-12h56", p.PLASTER),
        ("M-4 0v-7a4 4 0 0 1 8 0v7z", p.WOOD),
        ("M-3-25h6v7h-6zM-23-20h6v5h-6zM17-20h6v5h-6z", p.LAMP),
    ),
    (
        ("M-38 0v-14h76V0zM-20 0v-20h40V0z", p.WOOD),
        ("M-42-13l14-14 14 14z", "#2f7f86"),
        ("M14-13l14-14 14 14z", p.LAMP),
        ("M-25-18 0-37l25 19z", p.TILE),
        ("M-15-18 0-37l-5 19zM5-18 0-37l15 19z", p.PLASTER),
        ("M0-37v-7l8 2-8 3", p.HARM),
    ),
    (
        ("M-8 0v-17h34V0z", p.PLASTER),
        ("M-8-16v-11h30l8 11z", p.SLATE),
        ("M-26 0l2-28h16l2 28z", p.STONE),
        ("M-29-27q10-6 13-18 3 12 13 18z", p.SLATE),
        ("M-19-15v-5a3 3 0 0 1 6 0v5zM9-9a4 4 0 1 0 8 0 4 4 0 1 0-8 0", "#8fe6e0"),
    ),
    (
        ("M-14-28a14 14 0 0 1 28 0z", p.GILT),
        ("M-26 0v-22h52V0z", p.STONE),
        ("M-31-21 0-34l31 13zM-31 0v-3h62v3z", p.PLASTER),
        ("M-25-3v-18h5v18zM-14-3v-18h5v18zM9-3v-18h5v18zM20-3v-18h5v18z", p.PLASTER),
        ("M-4-3v-9a4 4 0 0 1 8 0v9z", p.LAMP),
    ),
)


def draw(c: Canvas, board: QuestBoard, seats: Sequence[SeatView]) -> float:
    _street(c, board, seats)
    shelves = Shelves(
        [
            {"label": "Heroes", "cards": board["heroes"]},
            {"label": "Gear", "cards": board["gear"]},
            {"label": "Shop", "cards": [board["treasure"]] if board["treasure"] else []},
            {"label": "Marketplace", "cards": board["market"]},
        ]
    )
    scenery.wood(c, _STREET, shelves.height + 6)
    shelves.draw(c, _STREET + 2, price=True)
    return _STREET + shelves.height + 6


def _street(c: Canvas, board: QuestBoard, seats: Sequence[SeatView]) -> None:
    c.rect(0, 0, scenery.WIDTH, 48, c.fade(p.SKY, p.HORIZON))
    c.path("M0 30q70-14 160 0t160-2 160 2 160-4V50H0z", p.NEAR)
    tops = ("12 22", "26 27", "150 24", "165 19", "318 22", "332 28", "472 20", "486 26", "624 22")
    c.path("".join(f"M{top}l5 10h-2l6 17h-18l6-17h-2z" for top in tops), "#315c45")
    c.rect(0, 46, scenery.WIDTH, _STREET - 46, p.TRAIL)
    step = scenery.WIDTH / max(1, len(board["locations"]))
    for n, location in enumerate(board["locations"]):
        with c.group(step * (n + 0.5), 48):
            with c.group(stroke=p.WOOD_DARK):
                for shape, fill in _BUILDINGS[n % len(_BUILDINGS)]:
                    c.path(shape, fill)
            for k, index in enumerate(location["seats"]):
                marks.pawn(c, seats[index], index, (-1) ** k * (44 + k // 2 * 20), -15)
            marks.plate(c, location["name"], 0, 8, step - 6)
