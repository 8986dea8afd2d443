"""The Skirmish's shore: Locations on the headland, and the party's camp on the sand."""

from collections.abc import Sequence

from tqkit.games.dragonfire.adventures.skirmish.model import ShoreBoard, SiteView
from tqkit.render.icons import icon
from tqkit.render.model.parts import SeatView
from tqkit.render.still import faces, lanes, marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lanes import Lane, Lanes
from tqkit.render.still.lettering import Font

_MARGIN, _SIGN, _SURF = 8, 204, 60
_ROOM = scenery.WIDTH - 2 * _MARGIN
_WAVES = "q40 9 80 0t80 0" * 4


def draw(c: Canvas, board: ShoreBoard, seats: Sequence[SeatView]) -> float:
    party = board["party"]["characters"]
    inside = [_lanes(board, site, _ROOM - _SIGN - 4) for site in board["locations"]]
    outside = _lanes(board, board["outside"], _ROOM)
    heights = [max(each.height, lanes.LINE) + 4 for each in inside]
    cliff = max(24, sum(heights) + 6 * len(heights) + 12)
    water = cliff + 16 + max(outside.height, 24)
    _ground(c, cliff, water)
    y: float = _MARGIN
    for site, own, height in zip(board["locations"], inside, heights, strict=True):
        with c.group(_MARGIN, y):
            _location(c, site, height)
            with c.group(_SIGN, 4):
                own.draw(c, seats, party)
        y += height + 6
    with c.group(_MARGIN, cliff + 16):
        outside.draw(c, seats, party)
    if board["locations"]:
        marks.plate(c, board["outside"]["face"]["name"], scenery.WIDTH / 2, water + 14, 90)
    if board["dragonfire"]:
        faces.tile(c, board["dragonfire"], _MARGIN, water + 6, 244)
    return water + _SURF


def _lanes(board: ShoreBoard, site: SiteView, room: float) -> Lanes:
    here = [Lane(index, board["party"]["characters"][index]["foes"]) for index in site["seats"]]
    return Lanes([*here, *([Lane("Waiting", site["waiting"])] if site["waiting"] else [])], room)


def _ground(c: Canvas, cliff: float, water: float) -> None:
    c.rect(0, 0, scenery.WIDTH, water + _SURF, c.fade("#cdb277", p.SAND))
    for drop, paint in ((7, p.CLIFF), (0, p.VERGE)):
        c.path(f"M0 0V{cliff + drop}{_WAVES}V0z", paint)
    for drop, paint in ((22, p.FOAM), (25, p.SHOAL), (38, p.SEA)):
        c.path(f"M0 {water + _SURF}V{water + drop}{_WAVES}V{water + _SURF}z", paint)
    c.icon(icon("campfire"), 378, water - 2, 24, p.TILE)
    c.icon(icon("sailboat"), 560, water + 14, 38, p.WOOD_DARK)


def _location(c: Canvas, site: SiteView, height: float) -> None:
    face, words = site["face"], Font(9)
    c.rect(0, 0, _ROOM, height, c.fade("#5c5a55", "#35332f"), rx=9, stroke="#21130a")
    c.icon(face["emblem"], 7, 8, 40, p.CREAM)
    title = Font(12, "serif", bold=True).shrunk(face["name"], _SIGN - 60, 9)
    c.text(title.clip(face["name"], _SIGN - 60), 54, 16, title, p.GILT)
    c.lines(words.wrap(" ".join(face["text"]), _SIGN - 58, 4), 54, 28, 10.5, words, p.CREAM)
    marks.source(c, face["source"], 9, 58.5, p.CREAM)
    lanes.tags(c, site["badges"], 46, 53)
    if face["changed"]:
        marks.change(c, _ROOM - 2, 1)
