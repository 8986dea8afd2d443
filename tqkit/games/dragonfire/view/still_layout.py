"""What every Dragonfire board has, described for the still picture."""

from collections.abc import Sequence
from typing import cast

from tqkit.games.dragonfire.view import model
from tqkit.games.dragonfire.view.model import DragonfireBoard, Earnings, Foe, XpSheet
from tqkit.render import layout
from tqkit.render.icons import icon
from tqkit.render.layout import WIDTH, At, Badge, Card, Icon, Layout, Part, Text, Zone, stack
from tqkit.render.model.parts import Face, Row, SeatView
from tqkit.render.model.view import View

_EMBLEM = icon("spiked-dragon-head")
_TAG_COLORS = {"Falls": "gilt", "Held": "shoal"}
_TILE, _TOKEN, _HEAD, _GAP = 118, 28, 52, 6  # widths in a lane
_SHEET = WIDTH - 24
_TO = " \N{RIGHTWARDS ARROW} "


def around(view: View, place: Sequence[Part | None], summary: str = "") -> Layout:
    """Returns an Adventure's own place above the Market, or the XP sheet once the game is over."""
    board, seats = cast(DragonfireBoard, view["board"]), view["seats"]
    party, market = board["party"], board["market"]
    if party["sheet"]:
        return Layout(_EMBLEM, [_xp_sheet(party["sheet"], seats)], summary=summary)
    width = min(116, (WIDTH - 66) // max(1, len(market))) - 4
    wares = Zone([Card(face, "chip", width) for face in market])
    shown = layout.featured(view)
    character = party["characters"][shown]
    traits = [
        f"{seats[shown]['name']}: level {character['level']} {seats[shown]['role']}",
        *(face["name"] for face in character["traits"]),
        *(f"{color} marker too" for color in character["markers"]),
    ]
    line = Text(" \N{MIDDLE DOT} ".join(traits), color="cream-soft", room=WIDTH - 20)
    strips = [
        *place,
        layout.bar(Text("Market", "caption", "cream-soft"), wares, ground="wood", height=26),
        layout.bar(line, ground="wood-dark", height=17),
    ]
    return Layout(_EMBLEM, strips, _assists(board, seats), summary)


def encounter(foe: Foe, width: float | None = None) -> Zone:
    """Returns an encounter with its Tokens. They take their room out of `width`, if it is given."""
    tokens = [Card(token, "token", _TOKEN) for token in foe["tokens"]]
    columns = [stack(*tokens[n : n + 3], gap=1) for n in range(0, len(tokens), 3)]
    escort = _TOKEN * len(columns)
    own = max(80, width - escort) if width else _TILE
    badges = At(own, 53, tags(foe["badges"]), "right")
    return Zone([Card(foe["face"], "tile", own), *columns, badges], width=own + escort, gap=0)


def tags(badges: Sequence[model.Badge]) -> Zone:
    labels = [badge["label"] for badge in badges]
    return Zone([Badge(each, _TAG_COLORS.get(each, "#ffb3a3"), "ink") for each in labels], gap=2)


def lanes(view: View, head: int | str, foes: Sequence[Foe], room: float = WIDTH - 16) -> list[Zone]:
    """Returns a seat or a word beside its encounters, in as many lanes as `room` needs."""
    groups = layout.wrapped(map(encounter, foes), room - _HEAD - 2 * _GAP, _GAP) or [[]]
    figure = _figure(view, head) if isinstance(head, int) else Text(head, "name", "#fff", _HEAD)
    first = Zone([figure], width=_HEAD, align="middle")
    return [
        Zone([first, *group], height=64, gap=_GAP, pad=(3, 0), ground="shade") for group in groups
    ]


def engaged(view: View, *more: Zone) -> Zone | None:
    """Returns a strip with a lane for each character that faces an encounter."""
    characters = enumerate(cast(DragonfireBoard, view["board"])["party"]["characters"])
    own = [lane for n, each in characters if each["foes"] for lane in lanes(view, n, each["foes"])]
    return Zone([*own, *more], width=WIDTH, pad=(8, 3), ground="sea-deep") if own or more else None


def _figure(view: View, seat: int) -> Zone:
    character = cast(DragonfireBoard, view["board"])["party"]["characters"][seat]
    threat = character["hp"]["threat"]
    marker = [
        Zone([layout.Pawn(seat, 1.2)], faded=character["down"]),
        At(19, 5, Badge(layout.signed(-threat), "harm"), "left") if threat else None,
    ]
    name = Text(view["seats"][seat]["name"], "name", "#fff", _HEAD)
    return stack(Zone(marker), name, tags(character["conditions"][:1]), gap=1, align="middle")


def _assists(board: DragonfireBoard, seats: Sequence[SeatView]) -> list[Row]:
    """Returns the Assists on offer. A single seat's view has them in its hand already."""
    if sum(seat["hand"] is not None for seat in seats) < 2:
        return []
    offered = {assist["card"] for assist in board["party"]["assists"]}
    return [
        {"label": f"{seat['name']}: Assist", "cards": cards}
        for seat in seats
        if (cards := [face for face in seat["hand"] or [] if face["key"] in offered])
    ]


def _xp_sheet(xp: XpSheet, seats: Sequence[SeatView]) -> Zone:
    verdict: list[Part] = [
        Icon(icon("laurels") if xp["won"] else icon("broken-skull"), 24),
        Text("Victory" if xp["won"] else "Defeat", "title", "gilt"),
        At(_SHEET - 10, 19, layout.numbers(xp["stats"], 12), "right"),
    ]
    ground = "bar" if xp["won"] else "#4b1512"
    terms = [
        _term(
            layout.signed(term["value"]),
            Text(f"for {term['label']}", color="ink", room=400),
            layout.Source(term["source"], "ink-soft"),
            Text(term["rule"]["id"], "code", "ink-soft"),
        )
        for term in xp["terms"]
    ]
    total = _term(str(xp["total"]), _written("XP for each character"))
    rows: list[list[Part]] = [
        [Text(label, "caption", "brass") for label in ("", "XP", "Level", "Magic items found")],
        *(_earned(n, seats[n], own) for n, own in enumerate(xp["earnings"])),
    ]
    if xp["loot"]:
        loot = _written("The party's loot, for one to take")
        rows.append([loot, stack(), stack(), _items(xp["loot"])])
    return layout.sheet(
        Zone(verdict, width=_SHEET, height=38, gap=8, pad=(12, 0), ground=ground, radius=5),
        Zone([*terms, layout.block(158, 1, "ink"), total], down=True, gap=1, pad=(12, 5)),
        layout.Table(rows, [190, 100, 120, _SHEET - 410], 29, "left", footed=bool(xp["loot"])),
    )


def _written(text: str, room: float = WIDTH) -> Text:
    return Text(text, "heading", "ink", room)


def _term(amount: str, *words: Part) -> Zone:
    return Zone([Zone([_written(amount)], width=24, align="right"), *words], gap=7)


def _earned(index: int, seat: SeatView, own: Earnings) -> list[Part]:
    before, after = own["level_before"], own["level_after"]
    level: list[Part] = [_written(str(after))]
    if after > before:
        level = [_written(f"{before}{_TO}{after}"), Badge("Level up", "gilt", "ink")]
    elif own["next_level"]:
        level.append(Text(f"next at {own['next_level']} XP", color="ink-soft"))
    name = Zone([layout.Pawn(index, 0.92), _written(seat["name"], 140)], gap=8)
    gained = _written(f"{own['xp_before']}{_TO}{own['xp_after']}")
    return [name, gained, Zone(level, gap=7), _items(own["items"])]


def _items(items: Sequence[Face]) -> Part:
    if not items:
        return Text("None", color="ink-soft")
    room = max(12, (_SHEET - 416) / len(items) - 40)
    return Zone([_item(face, room) for face in items])


def _item(face: Face, room: float) -> Zone:
    emblem, name = Icon(face["emblem"], 15, "cream"), Text(face["name"], "name", room=room)
    source = layout.Source(face["source"], "cream")
    return Zone([emblem, name, source], pad=(4, 2), ground=face["frame"], radius=4)
