"""The column beside the table: what has just happened, then what may be played."""

from collections.abc import Sequence
from typing import NamedTuple

from tqkit.render.model.view import EventView, View
from tqkit.render.still import marks
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

WIDTH = 240
_LEFT, _ROOM = 22, 208
_MOVE, _EVENT, _RULE = Font(12, "serif", bold=True), Font(10.5), Font(8.5, "mono")
_NOTE = Font(10.5, italic=True)
_LINE, _HEADING, _GAP = 13, 28, 22


class _Item(NamedTuple):
    """A move's heading, or one of its events."""

    lines: list[str]
    event: EventView | None = None
    seat: int | None = None

    @property
    def rule_fits(self) -> bool:
        """Whether the rule's id has room at the end of the last line."""
        rule = self.event["rule"] if self.event else ""
        return _EVENT.width(self.lines[-1]) + _RULE.width(rule) + 17 <= _ROOM

    @property
    def height(self) -> float:
        if not self.event:
            return len(self.lines) * _LINE + 6
        return len(self.lines) * _LINE + (3 if self.rule_fits else 14)


def draw(c: Canvas, view: View, news: int, height: float) -> None:
    c.rect(0, 0, WIDTH, height, "paper")
    y = _happened(c, view, news, height - 6) + 6 if news > 0 and view["log"] else 0
    if view["moves"] and height - y >= _HEADING + 3 * 16:
        if y:
            c.line(f"M12 {y + 2}H{WIDTH - 12}", "rule")
        _moves(c, [move["text"] for move in view["moves"]], y, height - 6)


def _happened(c: Canvas, view: View, news: int, bottom: float) -> float:
    c.text("WHAT HAPPENED", 12, 19, marks.CAPTION, "brass")
    items: list[_Item] = []
    for entry in view["log"][-news:]:
        items.append(_Item(_MOVE.wrap(entry["move"], _ROOM, 2) or [""], seat=entry["seat"]))
        items += (_Item(_EVENT.wrap(e["text"], _ROOM, 4) or [""], e) for e in entry["events"])
    y: float = _HEADING - 4
    if news > len(view["log"]):
        y = _gap(c, "earlier moves", y)
    head, left_out, tail = _abridged(items, bottom - y)
    for item in head:
        y = _item(c, view, item, y)
    if left_out:
        events = sum(item.event is not None for item in left_out)
        counts = ((len(left_out) - events, "move"), (events, "event"))
        y = _gap(c, " and ".join(f"{n} more {what}{'s' * (n > 1)}" for n, what in counts if n), y)
    for item in tail:
        y = _item(c, view, item, y)
    return y


def _abridged(items: list[_Item], room: float) -> tuple[list[_Item], list[_Item], list[_Item]]:
    """How it began, what there is no room for, and how it ended."""
    if sum(item.height for item in items) <= room:
        return items, [], []
    room -= _GAP
    head, tail = 0, len(items)
    used = 0.0
    while used + items[head].height <= room * 0.4:
        used += items[head].height
        head += 1
    while used + items[tail - 1].height <= room:
        used += items[tail - 1].height
        tail -= 1
    return items[:head], items[head:tail], items[tail:]


def _gap(c: Canvas, text: str, y: float) -> float:
    c.line(f"M13 {y + 6}v12", "ink-soft", 2, stroke_dasharray="2 2.5")
    c.text(text, _LEFT, y + 15, _NOTE, "brass")
    return y + _GAP


def _item(c: Canvas, view: View, item: _Item, y: float) -> float:
    if not item.event:
        tone = (
            "stone" if item.seat is None else marks.seat_color(view["seats"][item.seat], item.seat)
        )
        c.circle(13, y + 11, 4, tone)
        c.lines(item.lines, _LEFT, y + 15, _LINE, _MOVE, "ink")
        return y + item.height
    base = y + len(item.lines) * _LINE - 2
    c.lines(item.lines, _LEFT, y + 11, _LINE, _EVENT, "ink")
    x, base = (
        (_LEFT + _EVENT.width(item.lines[-1]) + 7, base) if item.rule_fits else (_LEFT, base + 11)
    )
    marks.source(c, item.event["source"], x + 3, base - 3, "ink-soft")
    c.text(_RULE.clip(item.event["rule"], _ROOM - 10), x + 10, base, _RULE, "ink-soft")
    return y + item.height


def _moves(c: Canvas, moves: Sequence[str], y: float, bottom: float) -> None:
    c.text("LEGAL MOVES", 12, y + 19, marks.CAPTION, "brass")
    room = min(8, int((bottom - y - _HEADING) // 16))
    shown = moves if len(moves) <= room else moves[: room - 1]
    font = Font(9.5, "mono")
    c.lines([font.clip(move, WIDTH - 24) for move in shown], 12, y + 37, 16, font, "ink-soft")
    if more := len(moves) - len(shown):
        c.text(f"and {more} more", 12, y + 37 + len(shown) * 16, _NOTE, "brass")
