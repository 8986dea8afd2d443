"""The seats' numbers, one seat's hand, and the cards that lie before each."""

from collections.abc import Sequence
from dataclasses import replace

from tqkit.render import layout
from tqkit.render.layout import WIDTH, At, Badge, Layout, Part, Text, Zone
from tqkit.render.model.parts import Row, SeatView
from tqkit.render.model.view import View
from tqkit.render.still import faces, shelves
from tqkit.render.still.board import measured

_STATUS = {"Winner": ("gilt", "ink"), "Bot": ("stone", "ink")}


def describe(view: View, board: Layout) -> Zone:
    seats, spread = view["seats"], board.many_numbers
    own, width = seats[layout.featured(view)], WIDTH / len(seats)
    cards, in_words = _shelves(seats, own, board)
    tabs = []
    for index, seat in enumerate(seats):
        numbers = layout.numbers(seat["stats"], 10.5, labelled=width > 300 and not spread)
        below: Part = replace(numbers, room=width - 38)
        if seat is own and spread:
            below = Text(in_words or seat["role"], color="cream-soft", room=width - 38)
        parts = [
            At(17, 19, layout.Pawn(index, 0.92)),
            *_name(seat, width),
            At(33, 27, below, "left"),
            At(0, 1, layout.block(width, 2, "gilt"), "left") if seat is own else None,
        ]
        tabs.append(
            Zone(parts, width=width - 1, height=36, ground="" if seat is own else "#2b1d14")
        )
    strips = [Zone(tabs, gap=1), _numbers(own) if spread else None, cards, Zone([], height=3)]
    return layout.stack(layout.Scenery("table"), *strips)


def _shelves(seats: Sequence[SeatView], own: SeatView, board: Layout) -> tuple[Zone, str]:
    """The cards to lay out, and the minor row in words if its cards would need more room."""
    also, minor = board.also, board.minor_row
    hand: Row = {"label": f"Hand of {own['hand_count']}", "cards": own["hand"] or []}
    others: list[Row] = [
        {"label": f"{seat['name']}: {row['label']}", "cards": row["cards"]}
        for seat in seats
        for row in seat["rows"]
        if seat is not own and row["label"] != minor
    ]
    rows: list[Row] = [*own["rows"], {"label": "For the game", "cards": own["kit"]}]
    whole = shelves.describe([hand, *rows, *others, *also])
    lean = shelves.describe([hand, *(row for row in rows if row["label"] != minor), *others, *also])
    if len(whole.parts) <= max(1, len(lean.parts)):
        return whole, ""
    cards = (face for row in own["rows"] if row["label"] == minor for face in row["cards"])
    return lean, f"{minor}: " + ", ".join(map(faces.counted, cards))


def _name(seat: SeatView, width: float) -> list[At]:
    """Returns a seat's name with its status, or with its role if that fits."""
    name = Text(seat["name"], "heading", room=width - 38, size=12)
    beside: Part | None = None
    if status := seat["status"] or "Bot" * seat["bot"]:
        beside = Badge(status, *_STATUS.get(status, ("harm", "#fff")))
        room = name.room - measured(beside).width - 5
        if room < 30:  # in a narrow tab, the status sits on the edge above the name
            return [At(33, 12, name, "left"), At(width - 5, 0, beside, "right")]
        name.room = room
    elif seat["color"]:
        role = Text(seat["role"], color="cream-soft")
        beside = role if measured(Zone([name, role], gap=5)).width < name.room else None
    return [At(33, 12, Zone([name, beside], gap=5), "left")]


def _numbers(seat: SeatView) -> Zone:
    counts = " \N{MIDDLE DOT} ".join(f"{pile['label']} {pile['count']}" for pile in seat["piles"])
    piles = Text(counts, color="cream-soft")
    numbers = replace(layout.numbers(seat["stats"], 13), room=WIDTH - 30 - measured(piles).width)
    return layout.bar(numbers, At(WIDTH - 10, 12, piles, "right"), ground="", height=24)
