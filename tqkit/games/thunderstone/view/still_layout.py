"""Thunderstone Quest's board, described for the still picture."""

from collections.abc import Sequence
from typing import cast

from tqkit.engine.names import counted, listed
from tqkit.games.thunderstone.view import barricades_layout, model
from tqkit.games.thunderstone.view.model import BattleView, QuestBoard, RoomView
from tqkit.render import layout
from tqkit.render.art import art
from tqkit.render.icons import icon
from tqkit.render.layout import WIDTH, At, Card, Icon, Layout, Part, Pawn, Text, Zone, stack
from tqkit.render.model.parts import Face, Row, SeatView
from tqkit.render.model.view import View

_EMBLEM = icon("crystal-growth")


def describe(view: View) -> Layout:
    board, seats = cast(QuestBoard, view["board"]), view["seats"]
    if board["score"]:
        return Layout(_EMBLEM, [_score(board["score"], seats)], many_numbers=True, minor_row="Gear")
    siege = board["siege"]
    strips = [
        *(barricades_layout.strips(siege) if siege else []),
        _village(board) if board["focus"] == "village" else _dungeon(board),
        *(_battle(battle, seats) for battle in board["battles"]),
    ]
    summary = barricades_layout.summary(siege, seats) if siege else ""
    choices: Row = {"label": "Choose from", "cards": board["choices"]}
    return Layout(_EMBLEM, strips, [choices], summary, many_numbers=True, minor_row="Gear")


def _village(board: QuestBoard) -> Zone:
    street: list[Part] = [layout.Scenery("street")]
    for n, location in enumerate(board["locations"]):
        x, y = art()["spots"][f"location {n}"]
        for k, seat in enumerate(location["seats"]):
            street.append(At(x + (-1) ** k * (44 + k // 2 * 20), y - 16, Pawn(seat)))
        street.append(At(x, y + 7, layout.plate(location["name"])))
    stalls: list[Row] = [
        {"label": "Heroes", "cards": board["heroes"]},
        {"label": "Gear", "cards": board["gear"]},
        {"label": "Shop", "cards": [board["treasure"]] if board["treasure"] else []},
        {"label": "Marketplace", "cards": board["market"]},
    ]
    return stack(Zone(street, width=WIDTH, height=66), layout.Shelf(stalls))


def _dungeon(board: QuestBoard) -> Zone:
    spots, left = art()["spots"], board["travel"]
    travel = left and Zone([layout.numbers([left])], pad=(5, 3), ground="panel")
    parts = [
        layout.Scenery("isles" if board["at_sea"] else "forest"),
        *(At(*spots[f"room {r['level']} {r['column']}"], _room(r)) for r in board["rooms"]),
        None if board["siege"] else At(8, 23, _keys(board), "left"),
        At(8, 17 if board["siege"] else 50, travel, "left") if travel else None,
        At(8, 211, _guardian(board), "left"),
    ]
    return Zone(parts, width=WIDTH, height=246)


def _room(room: RoomView) -> Zone:
    """Returns a room, with its parts pinned around its middle."""
    face, here, monster = room["face"], room["seats"], room["monster"]
    middle = -37 if monster else 0
    landmark = Icon(face["emblem"], 26 if here else 34 if monster else 48, "#34491f")
    pawns = Zone([Pawn(seat, 1.15) for seat in here], width=52, gap=-1, align="middle")
    light = [stat for stat in face["stats"] if stat["label"].startswith("Light")]
    needed = layout.numbers(light, 10, False)
    name = layout.plate(face["name"], needed, layout.Source(face["source"]), room=108)
    # The plate has no room for what a battle here adds, so that goes beside the Monster.
    added = [layout.numbers([stat], 10, False) for stat in face["stats"][len(light) :]]
    beside = Zone(added, down=True, gap=2, pad=(2, 3), ground="panel")
    figures = stack(landmark if len(here) < 3 else None, pawns, gap=4, align="middle")
    card = At(25, -4, Card(monster, "upright", 74)) if monster else None
    extra = At(-64, -36, beside) if added else None
    return Zone([card, At(middle, -2, figures), At(0, 51, name), extra])


def _keys(board: QuestBoard) -> Zone:
    found, needed = board["keys"], board["keys_needed"]
    count = stack(Text("Keys", "caption", "gilt"), Text(f"{len(found)} of {needed}", "small"))
    empty = Zone([Icon(icon("key"), 13, "#555b63")], pad=(4, 4), ground="#0c0e11", radius=11)
    sockets = [_key(key, board["key_users"][key["key"]]) for key in found]
    parts = [count, *sockets, *[empty] * (needed - len(found))]
    return Zone(parts, height=30, gap=3, pad=(7, 0), ground="panel")


def _key(key: Face, users: list[int]) -> Zone:
    pawns = At(10, 21, Zone([Pawn(seat, 0.45) for seat in users], gap=-3))
    parts: list[Part] = [Icon(key["emblem"], 15, "cream"), pawns]
    return Zone(parts, pad=(3, 3), ground="key", radius=11, changed=key["changed"])


def _guardian(board: QuestBoard) -> Zone:
    caption, face = "The Guardian waits", board["guardian"]
    if siege := board["siege"]:
        caption = "The Guardian" if siege["at_large"] else "The Lair"
        face = siege["at_large"] or siege["lair"]
    if face:
        label = Zone([Text(caption, "caption")], pad=(5, 2), ground="panel")
        return stack(label, Card(face, "tile", 140), gap=1)
    if siege or not board["final_stage"]:
        return stack()
    words = [
        Text("The final stage", "heading"),
        Text("The Guardian is revealed", color="cream-soft"),
    ]
    return Zone(words, width=140, height=38, gap=0, align="middle", ground="#6a1820", radius=5)


def _battle(battle: BattleView, seats: Sequence[SeatView]) -> Zone:
    strikes = [
        f"{attack['value']} {attack['label']}"
        + (f" less {defence['value']} {defence['label']}" if defence["value"] != "0" else "")
        for attack, defence in ((each["attack"], each["defence"]) for each in battle["strikes"])
        if attack["value"] != "0"
    ]
    landed, shares = battle["landed"]["value"], battle["shares"]
    how = f" ({', '.join(strikes)})" if strikes not in ([], [f"{landed} Physical"]) else ""
    wounds = counted(int(battle["wounds"]["value"]), "Wound") + (" each" if shares else "")
    if len({share["wounds"]["value"] for share in shares}) > 1:
        own = (f"{each['wounds']['value']} for {seats[each['seat']]['name']}" for each in shares)
        wounds = f"Wounds: {listed(own)}"
    words = (
        f"{battle['name']}: Attack {landed}{how} against Health "
        f"{battle['health']['value']}, and {wounds}. {battle['caveat']}"
    )
    verdict = layout.Badge("Win", "green") if battle["won"] else layout.Badge("Loss", "harm")
    return layout.bar(verdict, Text(words, room=WIDTH - 60), height=20)


def _score(score: model.ScoreSheet, seats: Sequence[SeatView]) -> Zone:
    width = (WIDTH - 144) / len(seats)

    def label(its_icon: str, text: str) -> Zone:
        return Zone([Icon(its_icon, 16, "brass"), Text(text, "heading", "ink")], gap=7)

    def heading(index: int) -> Zone:
        won = Text("Winner", "caption", "brass") if index in score["winners"] else None
        name = Text(seats[index]["name"], "heading", "ink", width - 34)
        return Zone([Pawn(index, 0.92), stack(name, won)])

    def cell(own: model.ScoreCell) -> Zone:
        number = Text(str(own["value"]).replace("-", "\N{MINUS SIGN}"), "heading", "ink")
        return stack(number, Text(own["detail"], "small", "ink-soft", width - 8), align="middle")

    totals = [Text(total["value"], "title", "ink") for total in score["totals"]]
    rows: list[list[Part]] = [
        [Text("Final score", "caption", "brass"), *map(heading, range(len(seats)))]
    ]
    for row in score["rows"]:
        rows.append([label(row["icon"], row["label"]), *map(cell, row["cells"])])
    rows.append([label(score["totals"][0]["icon"], "Total VP"), *totals])
    winners = {index + 1: "#f6df9c" for index in score["winners"]}
    widths = [120, *[width] * len(seats)]
    return layout.sheet(layout.Table(rows, widths, 34, footed=True, marked=winners))
