"""The Sword Mistress, her attackers and the pirate ship, described for the still picture."""

from typing import cast

from tqkit.games.dragonfire.adventures.sea_of_swords.model import SectionView, ShipBoard
from tqkit.games.dragonfire.view.still_layout import around, encounter, engaged, lanes
from tqkit.render import layout
from tqkit.render.art import art
from tqkit.render.layout import WIDTH, At, Card, Layout, Part, Scenery, Text, Zone, meter
from tqkit.render.model.view import View

# The middles of the encounters beside each section. Any more go in lanes under the sea.
_BERTHS = {
    "Stern": ((67, 101), (67, 162)),
    "Port": ((267, 32), (391, 32)),
    "Starboard": ((321, 228), (445, 228)),
    "Bow": ((573, 174),),
}


def describe(view: View) -> Layout:
    board = cast(ShipBoard, view["board"])
    sections, sunk = board["sections"], board["pirate"]["value"] <= 0
    berthed = [
        (foe, berth, art()["spots"][section["name"]])
        for section in sections
        for foe, berth in zip(section["encounters"], _BERTHS[section["name"]], strict=False)
    ]
    sea = [
        Scenery("open sea"),
        Scenery("wreck" if sunk else "pirate ship"),
        Scenery("ship", {section["name"].lower(): section["color"] for section in sections}),
        *(layout.Rope(berth, _towards(berth, deck)) for _, berth, deck in berthed),
        *(At(*art()["spots"][section["name"]], _deck(section, view)) for section in sections),
        At(8, 39, _panel(meter(board["crew"], 174), meter(board["keel"], 174)), "left"),
        At(WIDTH - 8, 39, _panel(meter(board["pirate"], 156), _broadside(board)), "right"),
        At(566, 104, layout.plate("Sunk")) if sunk else None,
        *(At(*berth, encounter(foe, 118)) for foe, berth, _ in berthed),
        At(130, 234, Card(board["dragonfire"], "tile", 244)) if board["dragonfire"] else None,
    ]
    crowded_out = [
        lane
        for section in sections
        if (rest := section["encounters"][len(_BERTHS[section["name"]]) :])
        for lane in lanes(view, section["name"], rest)
    ]
    gauges = (board["crew"], board["keel"], board["pirate"])
    summary = ", ".join(f"{gauge['label']} {gauge['value']}" for gauge in gauges) + "."
    return around(view, [Zone(sea, width=WIDTH, height=264), engaged(view, *crowded_out)], summary)


def _towards(berth: tuple[int, int], deck: tuple[int, int]) -> tuple[int, int]:
    """Returns where a rope ends: at the rail, three quarters of the way to the section's middle."""
    return (berth[0] + 3 * deck[0]) // 4, (berth[1] + 3 * deck[1]) // 4


def _deck(section: SectionView, view: View) -> Zone:
    name, here = section["name"], section["seats"]
    amidships = name in ("Port", "Starboard")
    step = min(96, (150 if amidships else 72) / max(1, len(here)))
    beside = step >= 60
    figures = []
    for seat in here:
        text = Text(view["seats"][seat]["name"], "small", room=step - (30 if beside else 4))
        tag = Zone([text], pad=(3, 1), ground="bar", radius=4) if step >= 22 else None
        figures.append(Zone([layout.Pawn(seat, 0.9), tag], down=not beside, gap=-2, align="middle"))
    crew = Zone(figures, gap=min(12 if amidships else 2, step - 20))
    label = Text(name, "caption", "#fff")
    return layout.stack(*((crew, label) if name == "Starboard" else (label, crew)), align="middle")


def _panel(*parts: Part) -> Zone:
    return Zone(parts, down=True, height=62, pad=(8, 0), ground="panel")


def _broadside(board: ShipBoard) -> layout.Table:
    columns = board["broadside"]
    keels = [Text(text, "small") for text in ("at Keel", *(each["keel"] for each in columns))]
    damage = [Text("deals", "small"), *(Text(str(each["damage"]), "strong") for each in columns)]
    current = {n: "harm" for n, each in enumerate(columns, 1) if each["current"]}
    widths = [30, *[126 / len(columns)] * len(columns)]
    return layout.Table([keels, damage], widths, 12.5, ruled=False, marked=current)
