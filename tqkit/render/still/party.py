"""A Dragonfire board: the Adventure's own place, then what every Adventure has."""

from collections.abc import Sequence

from tqkit.games.dragonfire.adventures.sea_of_swords.model import ShipBoard
from tqkit.games.dragonfire.adventures.skirmish.model import ShoreBoard
from tqkit.games.dragonfire.view.model import CharacterView
from tqkit.render.model.parts import Face, Row, SeatView
from tqkit.render.model.view import View
from tqkit.render.still import faces, marks, scenery, ship, shore, tray, xp
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lanes import Lane, Lanes

_MARKET, _TRAITS = 26, 17


def draw(c: Canvas, board: ShipBoard | ShoreBoard, view: View) -> float:
    seats, party = view["seats"], board["party"]
    if party["sheet"]:
        return xp.draw(c, party["sheet"], seats)
    if board["kind"] == "shore":
        y = shore.draw(c, board, seats)
    else:
        y = ship.draw(c, board, seats)
        y += _engaged(c, board, seats, y)
    _market(c, board["market"], y)
    shown = tray.featured(view)
    _traits(c, seats[shown], party["characters"][shown], y + _MARKET)
    return y + _MARKET + _TRAITS


def assists(board: ShipBoard | ShoreBoard, seats: Sequence[SeatView]) -> list[Row]:
    """The Assists on offer. A single seat's view has them in its hand already."""
    if sum(seat["hand"] is not None for seat in seats) < 2:
        return []
    offered = {assist["card"] for assist in board["party"]["assists"]}
    return [
        {"label": f"{marks.CAPTION.clip(seat['name'], 50)}: Assist", "cards": cards}
        for seat in seats
        if (cards := [face for face in seat["hand"] or [] if face["key"] in offered])
    ]


def _engaged(c: Canvas, board: ShipBoard, seats: Sequence[SeatView], y: float) -> float:
    characters = board["party"]["characters"]
    facing = [Lane(index, each["foes"]) for index, each in enumerate(characters) if each["foes"]]
    lanes = Lanes([*facing, *ship.crowded_out(board)], scenery.WIDTH - 16)
    if not lanes.height:
        return 0
    c.rect(0, y, scenery.WIDTH, lanes.height + 4, p.SEA_DEEP)
    with c.group(8, y + 2):
        lanes.draw(c, seats, characters)
    return lanes.height + 4


def _market(c: Canvas, market: Sequence[Face], y: float) -> None:
    c.rect(0, y, scenery.WIDTH, _MARKET, p.WOOD)
    c.text("MARKET", 10, y + 16, marks.CAPTION, p.CREAM_SOFT)
    step = min(116, (scenery.WIDTH - 64) // max(1, len(market)))
    for n, face in enumerate(market):
        faces.chip(c, face, 58 + n * step, y + 4, step - 4)


def _traits(c: Canvas, seat: SeatView, character: CharacterView, y: float) -> None:
    words = [
        f"{c.FONT.clip(seat['name'], 90)}: level {character['level']} {seat['role']}",
        *(face["name"] for face in character["traits"]),
        *(f"{color} marker too" for color in character["markers"]),
    ]
    line = c.FONT.clip(" \N{MIDDLE DOT} ".join(words), scenery.WIDTH - 20)
    c.rect(0, y, scenery.WIDTH, _TRAITS, p.WOOD_DARK)
    c.text(line, 10, y + 12, c.FONT, p.CREAM_SOFT)
