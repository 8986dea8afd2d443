"""What Barricades Mode adds to the still picture: Threat, dice, damage, Parties and the ending."""

from collections.abc import Sequence

from tqkit.engine.names import listed
from tqkit.games.thunderstone.view.barricades_model import Company, Ending, SiegeView, Target, Ward
from tqkit.render import layout
from tqkit.render.icons import icon
from tqkit.render.layout import WIDTH, At, Icon, Text, Zone, bar
from tqkit.render.model.parts import SeatView

_TIERS = ("#8a6a1c", "#a8501a", "#a3231f")  # for a space of one, two, and more dice


def strips(siege: SiegeView) -> list[Zone]:
    width = WIDTH / (len(siege["wards"]) + len(siege["abilities"]))
    targets = [
        *(_ward(ward, width - 1) for ward in siege["wards"]),
        *(_ability(ability, width - 1) for ability in siege["abilities"]),
    ]
    return [
        _threat(siege),
        Zone(targets, width=WIDTH, gap=1, ground="#0c0a09"),
        *(_party(party) for party in siege["parties"] if len(party["members"]) > 1),
        *([_ending(siege["ending"])] if siege["ending"] else []),
    ]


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


def _threat(siege: SiegeView) -> Zone:
    here, width = int(siege["token"]["value"]), min(20, 260 / len(siege["track"])) - 2
    spaces = [
        Zone(
            [Text(str(dice), "strong", "ink" if space == here else "cream")],
            width=width,
            height=14,
            align="middle",
            ground="cream" if space == here else _TIERS[min(dice, len(_TIERS)) - 1],
            radius=7 if space == here else 2,
            faded=space < here,
        )
        for space, dice in enumerate(siege["track"], 1)
    ]
    note = "dice each" if siege["lair"] else "dice each; the Lair has flipped"
    return bar(
        Text("Threat", "caption", "gilt"),
        Zone(spaces, gap=2),
        layout.Source(siege["track_source"]),
        Text(note, color="cream-soft"),
        At(WIDTH - 8, 11, Text("A reconstruction", "caption", "gilt"), "right"),
        ground="#1d1420",
    )


def _ward(ward: Ward, width: float) -> Zone:
    target, damage, barricade = ward["target"], ward["damage"], ward["barricade"]
    value, full = damage["value"], damage["full"]
    closed, coming = value >= full, min(damage["threat"], full - value)
    name = Text(target["name"].partition(" ")[0], "name", room=width - (44 if closed else 32))
    counts = {"#ff6a3d": value, "lit": coming, "#55504a": full - value - coming}
    parts = [
        At(5, 9, name, "left"),
        At(width - 5, 9, Text("Closed" if closed else f"{value}/{full}", "strong"), "right"),
        _dice(target, 25 if barricade else 5, width),
        At(width - 3, 21, Zone([], changed=bool(damage["delta"]))),
        At(5, 39, layout.Notches(counts, width - 10, 3), "left"),
    ]
    if barricade:
        sign = Icon(barricade["emblem"], 13, "cream")
        parts.append(At(5, 26, Zone([sign], pad=(2, 2), ground="barricade", radius=3), "left"))
    ground = "#4a1a15" if closed else "#2b2926"
    return Zone(parts, width=width, height=44, ground=ground)


def _ability(target: Target, width: float) -> Zone:
    name = At(5, 9, Text(target["name"], "name", room=width - 8), "left")
    return Zone([name, _dice(target, 5, width)], width=width, height=44, ground="#3c1735")


def _dice(target: Target, left: float, width: float) -> At:
    """The dice overlap when there are too many to lie side by side."""
    step = min(19, (width - left - 23) / max(1, len(target["dice"]) - 1))
    return At(left, 26, Zone([layout.Die(seat) for seat in target["dice"]], gap=step - 18), "left")


def _party(party: Company) -> Zone:
    pawns = Zone([layout.Pawn(member["seat"], 0.7) for member in party["members"]], gap=0)
    name = Text(f"{party['name']}, at {party['room']}", "name", "gilt", 300)
    return bar(Icon(icon("crown"), 12), pawns, name, layout.numbers(party["stats"]))


def _ending(ending: Ending) -> Zone:
    words = "Victory: the Village is saved" if ending["won"] else "Defeat: the Village has fallen"
    stats = At(WIDTH - 10, 17, layout.numbers(ending["stats"], 12), "right")
    ground = "#6a5117" if ending["won"] else "#6a1820"
    return bar(Text(words, "title", room=250), stats, ground=ground, height=34)
