"""The Dungeon as a map: islands at sea, or glades in a forest."""

from collections.abc import Sequence

from tqkit.games.thunderstone.view.model import QuestBoard, RoomView
from tqkit.render.icons import icon
from tqkit.render.model.parts import SeatView, Stat
from tqkit.render.still import faces, marks, scenery, siege
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

HEIGHT = 246
_SHORE = "M-64-4C-68-28-46-42-22-39S14-47 38-39 68-20 64 4 56 40 28 40-4 46-30 40-60 22-64-4z"


def draw(c: Canvas, board: QuestBoard, seats: Sequence[SeatView]) -> float:
    at_sea = board["at_sea"]
    (scenery.sea if at_sea else scenery.forest)(c, HEIGHT)
    centres = {room["key"]: _centre(room) for room in board["rooms"]}
    routes = "".join(
        _route(centres[room["key"]], centres[door])
        for room in board["rooms"]
        for door in room["doors"]
        if door > room["key"]
    )
    c.line(routes, p.SEA_DEEP if at_sea else p.CLIFF, 7 if at_sea else 10)
    if at_sea:
        c.line(routes, p.FOAM, 2, stroke_dasharray="4 4")
    else:
        c.line(routes, p.TRAIL, 7)
    for room in board["rooms"]:
        with c.group(*centres[room["key"]]):
            _ground(c, room, at_sea=at_sea)
            _room(c, room, seats)
    if board["siege"]:
        siege.corner(c, board["siege"])
    else:
        _keys(c, board, seats)
        _guardian(c, board)
    if travel := board["travel"]:
        y = 8 if board["siege"] else 41
        marks.panel(c, 8, y, 92, 17)
        marks.numbers(c, [travel], 13, y + 8.5, 11, labelled=True)
    return HEIGHT


def _centre(room: RoomView) -> tuple[int, int]:
    return 78 + room["level"] * 162, 58 + room["column"] * 120 if room["level"] else 104


def _route(start: tuple[int, int], end: tuple[int, int]) -> str:
    """A way between two rooms, slightly bowed."""
    (x, y), (to_x, to_y) = sorted([start, end])
    across, down = to_x - x, to_y - y
    return f"M{x} {y}q{across // 2 + down // 12} {down // 2 - across // 12} {across} {down}"


def _ground(c: Canvas, room: RoomView, *, at_sea: bool) -> None:
    shore = c.define("shore", "path", d=_SHORE)
    # Turned this way and that, one outline makes seven different places.
    x, y = (-1) ** room["level"], (-1) ** (room["column"] + room["level"] // 2)
    with c.stamp(transform=f"scale({x} {y})"):
        rim, edge = (p.SHOAL, p.SAND) if at_sea else (p.VERGE, p.VERGE)
        c.add("use", href=shore, fill=edge, stroke=rim, stroke_width=13, stroke_opacity=0.4)
        c.add("use", href=shore, transform="scale(-.86 .8)", fill=p.GLADE)


def _room(c: Canvas, room: RoomView, seats: Sequence[SeatView]) -> None:
    face, here = room["face"], room["seats"]
    middle = -37 if room["monster"] else 0
    if room["monster"]:
        faces.card(c, room["monster"], -12, -48, 74)
    size = 26 if here else 34 if room["monster"] else 48
    if len(here) < 3:
        c.icon(face["emblem"], middle - size / 2, -32 if here else -size / 2 - 2, size, "#34491f")
    for n, index in enumerate(here):
        across = (n % 2 - 0.5) * 22 if len(here) - n // 2 * 2 > 1 else 0
        down = 12 if len(here) < 3 else n // 2 * 31 - 15 if len(here) < 5 else n // 2 * 26 - 30
        marks.pawn(c, seats[index], index, middle + across, down, 1.15)
    light = [stat for stat in face["stats"] if stat["label"].startswith("Light")]
    at = marks.plate(c, face["name"], 0, 51, 154, 10 + 22 * len(light))
    for stat in light:
        _number(c, stat, at, 46)
    marks.source(c, face["source"], at + 4 + 22 * len(light), 51, p.CREAM_SOFT)
    # The plate has no room for what a battle here adds, so that goes beside the Monster.
    if added := face["stats"][len(light) :]:
        marks.panel(c, -80, -48, 31, 12 * len(added) + 4)
    for n, stat in enumerate(added):
        _number(c, stat, -78, 12 * n - 45)


def _number(c: Canvas, stat: Stat, x: float, y: float) -> None:
    c.icon(stat["icon"], x, y, 10, p.GILT)
    c.text(stat["value"], x + 12, y + 8.6, Font(10, bold=True), p.CREAM)


def _keys(c: Canvas, board: QuestBoard, seats: Sequence[SeatView]) -> None:
    found, needed = board["keys"], board["keys_needed"]
    slots = max(needed, len(found))
    marks.panel(c, 8, 8, 140, 30)
    c.text("KEYS", 15, 21, marks.CAPTION, p.GILT)
    c.text(f"{len(found)} of {needed}", 15, 32, Font(9), p.CREAM)
    for n in range(slots):
        x = 60 + n * 73 / max(1, slots - 1)
        if n < len(found):
            c.circle(x, 23, 10.5, p.TONES["key"], stroke=p.GILT)
            c.icon(found[n]["emblem"], x - 7.5, 15.5, 15, p.CREAM)
            users = board["key_users"][found[n]["key"]]
            for k, index in enumerate(users):
                marks.pawn(c, seats[index], index, x + (k - (len(users) - 1) / 2) * 7, 33, 0.45)
            if found[n]["changed"]:
                marks.change(c, x + 8, 13)
        else:
            c.circle(x, 23, 10.5, "#0c0e11", stroke="#444a52")
            c.icon(icon("key"), x - 6, 17, 12, "#555b63")


def _guardian(c: Canvas, board: QuestBoard) -> None:
    if board["guardian"]:
        c.text("THE GUARDIAN WAITS", 10, 185, marks.CAPTION, p.CREAM)
        faces.tile(c, board["guardian"], 8, 190, 140)
    elif board["final_stage"]:
        c.rect(8, 200, 140, 38, c.fade("#86201f", "#4b1020"), rx=5, stroke=p.GILT)
        c.text("The final stage", 78, 217, Font(13, "serif", bold=True), p.CREAM, "middle")
        c.text("The Guardian is revealed", 78, 230, Font(9.5), p.CREAM_SOFT, "middle")
