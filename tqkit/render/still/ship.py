"""The Sword Mistress from above, with her attackers and the pirate ship."""

from collections.abc import Sequence
from typing import NamedTuple

from tqkit.games.dragonfire.adventures.sea_of_swords.model import SectionView, ShipBoard
from tqkit.render.icons import icon
from tqkit.render.model.parts import Gauge, SeatView
from tqkit.render.still import faces, lanes, marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

_SEA = 250
_STRAKE, _RAIL, _DECK, _SAIL = "#35200f", "#7c4d27", "#dcb77e", "#fffaea"
_HULL = "M4-34Q50-50 120-50H210Q296-48 340 0 296 48 210 50H120Q50 50 4 34-4 0 4-34z"
_AMIDSHIPS = (142, 126)  # where the hull's stern lies on the sea


class _Section(NamedTuple):
    deck: str
    label: tuple[int, int]
    crew: tuple[int, int]  # the middle of those who stand here
    room: int  # the width that they may take
    berths: tuple[tuple[int, int], ...]  # for its encounters, on the sea


_SECTIONS = {
    "Stern": _Section(
        "M10-29Q44-41 84-43V43Q44 41 10 29 4 0 10-29z",
        (44, -20),
        (44, 2),
        72,
        ((8, 75), (8, 136)),
    ),
    "Port": _Section(
        "M84-43Q100-44 120-44H210Q232-44 252-39V0H84z",
        (168, -34),
        (168, -17),
        140,
        ((208, 8), (332, 8)),
    ),
    "Starboard": _Section(
        "M84 43Q100 44 120 44H210Q232 44 252 39V0H84z",
        (168, 40),
        (168, 17),
        140,
        ((262, 188), (386, 188)),
    ),
    "Bow": _Section("M252-39Q302-28 331 0 302 28 252 39z", (287, -15), (290, 3), 60, ((510, 140),)),
}


def draw(c: Canvas, board: ShipBoard, seats: Sequence[SeatView]) -> float:
    scenery.sea(c, _SEA)
    _pirate_ship(c, sunk=board["pirate"]["value"] <= 0)
    berthed = [
        (foe, berth, place)
        for section in board["sections"]
        for place in [_SECTIONS[section["name"]]]
        for foe, berth in zip(section["encounters"], place.berths, strict=False)
    ]
    for _, (x, y), place in berthed:
        _grapple(c, x + faces.TILE_WIDTH // 2, y + faces.TILE_HEIGHT // 2, place)
    with c.group(*_AMIDSHIPS):
        _hull(c, board["sections"])
        for section in board["sections"]:
            _hands(c, section, seats)
    marks.panel(c, 8, 8, 190, 62)
    _gauge(c, board["crew"], 16, 14, 174)
    _gauge(c, board["keel"], 16, 42, 174)
    marks.panel(c, 460, 8, 172, 62)
    _gauge(c, board["pirate"], 468, 14, 156)
    _broadside(c, board, 468, 42, 156)
    for foe, berth, _ in berthed:
        lanes.encounter(c, foe, *berth, faces.TILE_WIDTH)
    if board["dragonfire"]:
        faces.tile(c, board["dragonfire"], 8, 198, 244)
    return _SEA


def crowded_out(board: ShipBoard) -> list[lanes.Lane]:
    """The encounters for which the sea beside their section has no room."""
    return [
        lanes.Lane(section["name"], rest)
        for section in board["sections"]
        if (rest := section["encounters"][len(_SECTIONS[section["name"]].berths) :])
    ]


def _grapple(c: Canvas, x: int, y: int, place: _Section) -> None:
    """A rope from an encounter to the section that it attacks."""
    rope = f"M{x} {y}L{_AMIDSHIPS[0] + place.crew[0]} {_AMIDSHIPS[1] + place.crew[1]}"
    c.line(rope, _STRAKE, 3.4)
    c.line(rope, p.SAND, 2, stroke_dasharray="3 1")


def _hull(c: Canvas, sections: Sequence[SectionView]) -> None:
    hull = c.define("hull", "path", d=_HULL)
    c.add("use", href=hull, y=8, fill="none", stroke=p.SHOAL, stroke_width=14, opacity=0.3)
    c.add(
        "use",
        href=hull,
        y=8,
        fill="none",
        stroke=p.FOAM,
        stroke_width=5,
        stroke_dasharray="40 8 16 7",
        opacity=0.8,
    )
    for drop, paint in ((8, _STRAKE), (5, "#1f3d55"), (2, p.GILT), (0, _RAIL)):
        c.add("use", href=hull, y=drop, fill=paint, stroke=_STRAKE, stroke_width=0.7)
    c.path("M332-3l36 2v2l-36 2z", _RAIL, stroke=_STRAKE)
    decks = "".join(section.deck for section in _SECTIONS.values())
    c.path(decks, _DECK)
    for section in sections:
        c.path(_SECTIONS[section["name"]].deck, p.TONES[section["color"]], opacity=0.78)
    seams = (f"M9 {y * 0.66:.0f}Q50 {y} 120 {y}H210Q286 {y} 330 0" for y in range(-36, 37, 8))
    c.line("".join(seams), _STRAKE, 0.7, opacity=0.3)
    c.line(decks, _STRAKE, 1.3)
    for x in (112, 222):
        for side in (-1, 1):
            bow = f"M{x} {side * 38}v{side * 18}m-9 {side * -10}q9 {side * 9} 18 0"
            c.line(bow, _STRAKE, 4)
            c.line(bow, _DECK, 1.6)
    for x, reach in ((84, 58), (252, 52)):
        c.path(
            f"M{x} {-reach}q30 {reach} 0 {2 * reach}q8 {-reach} 0 {-2 * reach}",
            _SAIL,
            stroke="#a89a7c",
        )
        c.line(f"M{x} {-reach - 2}V{reach + 2}", _STRAKE, 2.6)
        c.circle(x, 0, 5, _RAIL, stroke=_STRAKE)


def _hands(c: Canvas, section: SectionView, seats: Sequence[SeatView]) -> None:
    place, here = _SECTIONS[section["name"]], section["seats"]
    c.text(section["name"].upper(), *place.label, marks.CAPTION, "#fff", "middle")
    step = min(96, place.room / max(1, len(here)))
    font, beside = Font(8.5, bold=True), step >= 60
    for n, index in enumerate(here):
        x, y = place.crew[0] + (n - (len(here) - 1) / 2) * step, place.crew[1]
        name = font.clip(seats[index]["name"], step - (30 if beside else 4))
        width = round(font.width(name))
        if beside:
            x -= (width + 6) / 2
            c.rect(x, y - 6.5, width + 18, 13, p.BAR, rx=6.5)
            c.text(name, x + 13, y + 3, font, p.CREAM)
        marks.pawn(c, seats[index], index, x, y if beside else y - 3, 0.9)
        if not beside and step >= 22:
            c.rect(x - width / 2 - 3, y + 4, width + 6, 11, p.BAR, rx=3)
            c.text(name, x, y + 12.5, font, p.CREAM, "middle")


def _pirate_ship(c: Canvas, *, sunk: bool) -> None:
    with c.group(566, 122, stroke="#140c0b", opacity=0.35 if sunk else None):
        c.line("M-52 10q12 4 24 0t26 0 26 0 26 0", p.FOAM, 2, opacity=0.7)
        c.line("M-14 0v-49M20 0v-43M-40-6l-18-9", "#140c0b", 2)
        c.path("M-44-9l14 4h54l3-7h19l-7 21h-68q-11-6-15-18z", "#4a2e26")
        c.line("M-37 0h78", p.HARM, 2)
        c.path(
            "M-29-43h29q-5 17 2 33h-35q-5-17 4-33zM9-37h22q-4 12 1 24H6q-3-12 3-24z"
            "M-34-34l-20 19 16 2z",
            "#26242c",
            stroke="#6f6b7a",
        )
        c.path("M-14-50l14 2-14 3z", p.HARM)
    if sunk:
        marks.plate(c, "Sunk", 566, 104, 80)
    else:
        c.icon(icon("pirate-skull"), 540, 86, 20, p.CREAM)


def _gauge(c: Canvas, gauge: Gauge, x: float, y: float, width: float) -> None:
    value, full = gauge["value"], max(1, gauge["full"])
    threat = min(gauge["threat"], value)
    c.icon(gauge["icon"], x, y - 1, 13, p.GILT)
    at = x + 17
    at += c.text(gauge["label"], at, y + 10, Font(11, "serif", bold=True), p.CREAM) + 5
    at += c.text(str(value), at, y + 10, Font(13, bold=True), "#fff") + 4
    marks.delta(c, gauge["delta"], at, y + 5.5)
    if threat:
        c.text(f"{threat} at risk", x + width, y + 10, Font(9.5), "#ff9d8c", "end")
    step = (width + 2) / full
    # One dashed line for each stretch draws all of its cells.
    for start, end, fill in (
        (0, value - threat, p.GILT),
        (value - threat, value, p.HARM),
        (value, full, "#454b55"),
    ):
        if end > start:
            cells = f"M{x + start * step:.1f} {y + 18}h{(end - start) * step - 1:.1f}"
            c.line(cells, fill, 7, stroke_dasharray=f"{step * 0.82:.2f} {step * 0.18:.2f}")


def _broadside(c: Canvas, board: ShipBoard, x: float, y: float, width: float) -> None:
    small = Font(8)
    c.text("at Keel", x, y + 8, small, p.CREAM_SOFT)
    c.text("deals", x, y + 20, small, p.CREAM_SOFT)
    step = (width - 30) / max(1, len(board["broadside"]))
    for n, row in enumerate(board["broadside"]):
        middle = x + 30 + (n + 0.5) * step
        if row["current"]:
            c.rect(middle - step / 2, y - 1, step, 25, p.HARM, rx=3)
        ink = "#fff" if row["current"] else p.CREAM_SOFT
        c.text(row["keel"], middle, y + 8, small, ink, "middle")
        c.text(str(row["damage"]), middle, y + 20.5, Font(11, bold=True), ink, "middle")
