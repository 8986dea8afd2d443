"""Barricades Mode, above the board: Threat, the waiting dice, damage, Parties and the ending."""

from collections.abc import Sequence

from tqkit.engine.names import listed
from tqkit.games.thunderstone.view.barricades_model import SiegeView, Target, Ward
from tqkit.render.icons import icon
from tqkit.render.model.parts import SeatView
from tqkit.render.still import faces, marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font, plain

_LINE, _TARGETS, _ENDING = 22, 44, 34
_NAME = Font(10.5, "serif", bold=True)
_D12 = "M0-9 5.3-7.3 8.6-2.8V2.8L5.3 7.3 0 9-5.3 7.3-8.6 2.8V-2.8L-5.3-7.3z"
_TOP_FACE = "M0-6.4 6.1-2 3.8 5.2H-3.8L-6.1-2z"
_TIERS = ("#8a6a1c", "#a8501a", "#a3231f")
_BURNT, _COMING, _WHOLE = "#ff6a3d", "#ffc24a", "#55504a"


def draw(c: Canvas, siege: SiegeView, seats: Sequence[SeatView]) -> float:
    _threat(c, siege)
    width = scenery.WIDTH / (len(siege["wards"]) + len(siege["abilities"]))
    for n, ward in enumerate(siege["wards"]):
        with c.group(n * width, _LINE):
            _ward(c, ward, seats, width)
    for n, target in enumerate(siege["abilities"], len(siege["wards"])):
        with c.group(n * width, _LINE):
            c.rect(0, 0, width, _TARGETS, "#3c1735", stroke="#0c0a09")
            font = _NAME.shrunk(target["name"], width - 8, 8)
            c.text(font.clip(target["name"], width - 8), 5, 12, font, p.CREAM)
            _dice(c, target, seats, 5, width - 5)
    top = _LINE + _TARGETS
    with c.group(0, top):
        return top + _parties(c, siege, seats) + _ending(c, siege)


def corner(c: Canvas, siege: SiegeView) -> None:
    """On the map: the Lair, or the Guardian that it became."""
    if face := siege["at_large"] or siege["lair"]:
        c.text("THE GUARDIAN" if siege["at_large"] else "THE LAIR", 10, 185, marks.CAPTION, p.CREAM)
        faces.tile(c, face, 8, 190, 140)


def summary(siege: SiegeView, seats: Sequence[SeatView]) -> str:
    parts = [f"A reconstruction. Threat space {siege['token']['value']} of {len(siege['track'])}."]
    gauges = (ward["damage"] for ward in siege["wards"])
    parts += [f"{each['label']} {each['value']} of {each['full']}." for each in gauges]
    targets = [*(ward["target"] for ward in siege["wards"]), *siege["abilities"]]
    if dice := [f"{len(each['dice'])} on {each['name']}" for each in targets if each["dice"]]:
        parts.append(f"Guardian Dice: {listed(dice)}.")
    for party in siege["parties"]:
        if len(names := [seats[member["seat"]]["name"] for member in party["members"]]) > 1:
            parts.append(f"{party['name']}: {listed(names)}.")
    return " ".join(parts)


def _threat(c: Canvas, siege: SiegeView) -> None:
    c.rect(0, 0, scenery.WIDTH, _LINE, "#1d1420")
    x = 16 + c.text("THREAT", 8, 14.5, marks.CAPTION, p.GILT)
    here, step = int(siege["token"]["value"]), min(20, 260 / len(siege["track"]))
    for space, dice in enumerate(siege["track"], 1):
        fill = p.CREAM if space == here else _TIERS[min(dice, len(_TIERS)) - 1]
        with c.group(x, 4, opacity=0.4 if space < here else None):
            c.rect(0, 0, step - 2, 14, fill, rx=7 if space == here else 2)
            ink = p.INK if space == here else p.CREAM
            c.text(str(dice), step / 2 - 1, 10.5, Font(9.5, bold=True), ink, "middle")
        x += step
    marks.source(c, siege["track_source"], x + 6, 11, p.CREAM_SOFT)
    note = "dice each" if siege["lair"] else "dice each; the Lair has flipped"
    c.text(note, x + 15, 14.5, c.FONT, p.CREAM_SOFT)
    c.text("A RECONSTRUCTION", scenery.WIDTH - 8, 14.5, marks.CAPTION, p.GILT, "end")


def _ward(c: Canvas, ward: Ward, seats: Sequence[SeatView], width: float) -> None:
    target, damage = ward["target"], ward["damage"]
    value, full = damage["value"], damage["full"]
    c.rect(0, 0, width, _TARGETS, "#4a1a15" if value >= full else "#2b2926", stroke="#0c0a09")
    state = "Closed" if value >= full else f"{value}/{full}"
    room = width - 12 - c.text(state, width - 5, 12, Font(9.5, bold=True), p.CREAM, "end")
    c.text(_NAME.clip(target["name"].partition(" ")[0], room), 5, 12, _NAME, p.CREAM)
    if barricade := ward["barricade"]:
        c.rect(5, 17, 17, 17, p.TONES["barricade"], rx=3, stroke=p.GILT)
        c.icon(barricade["emblem"], 7, 19, 13, p.CREAM)
    _dice(c, target, seats, 25 if barricade else 5, width - 5)
    step = (width - 9) / full
    for n in range(full):
        fill = _BURNT if n < value else _COMING if n < value + damage["threat"] else _WHOLE
        c.rect(5 + n * step, 37.5, step - 1.5, 4 if n < value else 2, fill)
    if damage["delta"]:
        marks.change(c, width - 8, 24)


def _dice(c: Canvas, target: Target, seats: Sequence[SeatView], left: float, right: float) -> None:
    step = min(19, (right - left - 18) / max(1, len(target["dice"]) - 1))
    for n, index in enumerate(target["dice"]):
        with c.stamp(left + 9 + n * step, 25.5):
            c.path(_D12, p.seat_tone(seats[index], index), stroke="#fff")
            c.path(_D12 + _TOP_FACE, "#000", fill_rule="evenodd", opacity=0.35)
            c.line(_TOP_FACE, "#fff", 0.8)
            c.text(plain(seats[index]["name"])[:1], 0, 3, Font(8, bold=True), "#fff", "middle")


def _parties(c: Canvas, siege: SiegeView, seats: Sequence[SeatView]) -> float:
    parties = [party for party in siege["parties"] if len(party["members"]) > 1]
    for n, party in enumerate(parties):
        y = n * _LINE
        c.rect(0, y, scenery.WIDTH, _LINE, p.BAR)
        c.icon(icon("crown"), 7, y + 5, 12, p.GILT)
        for k, member in enumerate(party["members"]):
            marks.pawn(c, seats[member["seat"]], member["seat"], 30 + k * 16, y + 10, 0.7)
        x = 30 + 16.0 * len(party["members"])
        x += c.text(
            _NAME.clip(f"{party['name']}, at {party['room']}", 300), x, y + 15, _NAME, p.GILT
        )
        marks.numbers(c, party["stats"], x + 12, y + 11, 11, labelled=True)
    return len(parties) * _LINE


def _ending(c: Canvas, siege: SiegeView) -> float:
    if not (ending := siege["ending"]):
        return 0
    ground = c.fade("#8a6a1c", "#4a3812") if ending["won"] else c.fade("#86201f", "#4b1020")
    c.rect(0, 0, scenery.WIDTH, _ENDING, ground)
    words = "Victory: the Village is saved" if ending["won"] else "Defeat: the Village has fallen"
    c.text(words, 12, 23, Font(17, "serif", bold=True), p.CREAM)
    left = scenery.WIDTH - 6 - marks.numbers_width(ending["stats"], 12, labelled=True)
    marks.numbers(c, ending["stats"], left, 17, 12, labelled=True)
    return _ENDING
