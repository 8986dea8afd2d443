"""Cards in each of their forms. Each is drawn at the origin, and returns its height."""

from collections.abc import Sequence

from tqkit.render.model.parts import Face, Level
from tqkit.render.still import marks
from tqkit.render.still.canvas import Attribute, Canvas, element
from tqkit.render.still.lettering import Font

CARD_HEIGHT = 88
TILE_HEIGHT = 48
TUCK = 13  # the height of what shows of a tucked card

_NAME = Font(10, "serif", bold=True)
_NUMBER = Font(10, bold=True)
_SMALL, _TEXT = Font(8), Font(9)
_STATES = {"complete": "green", "incomplete": "harm", "borrowed": "script", "used": "bar"}
_MOST_TUCKED = 3

Figure = Level | tuple[str, str]  # a pip, or an icon and its number


def counted(face: Face) -> str:
    return face["name"] + f" \N{MULTIPLICATION SIGN}{face['count']}" * (face["count"] > 1)


def card(c: Canvas, face: Face, width: float, *, price: bool = False) -> float:
    """A card's cost matters only while it is for sale, so it is shown only with `price`."""
    tone = face["frame"]
    stats = [(s["icon"], s["value"]) for s in face["stats"] if price or s["label"] != "Cost"]
    lines, scale = _lines([*face["damage"], *face["track"], *stats], width - 6)
    foot = CARD_HEIGHT - 12
    paper = foot - len(lines) * 12 - 2 * bool(lines)
    tucked = face["tucked"]
    groups = [*([each] for each in tucked[: _MOST_TUCKED - 1]), tucked[_MOST_TUCKED - 1 :]]
    for n, group in reversed(list(enumerate(filter(None, groups)))):
        _tucked(c, group, CARD_HEIGHT + TUCK * n, width)
    _frame(c, width, CARD_HEIGHT, tone)
    _name(c, face["name"], width)
    _art(c, face, width - 4, 22, paper - 22)
    c.rect(2, paper, width - 4, CARD_HEIGHT - 2 - paper, "card-paper")
    for n, line in enumerate(lines):
        _figures(c, line, width / 2, paper + 7 + n * 12, scale, tone)
    _source(c, face, 2, foot, width - 4)
    if state := face["state"]:
        c.rect(2, 22, width - 4, paper - 22, "#000", opacity=0.3)
        left = (width - marks.badge_width(state)) / 2
        marks.badge(c, state, left, paper - 8, _STATES[state], "#fff")
    _corner(c, face, width, 30)
    return CARD_HEIGHT + TUCK * min(len(tucked), _MOST_TUCKED)


def worded(c: Canvas, face: Face, width: float) -> float:
    """A card about twice as wide as the others, with its text."""
    font, title = _TEXT, _NAME.shrunk(face["name"], width - 26, 8)
    lines = [line for effect in face["text"] for line in font.wrap(effect, width - 10, 6)]
    if len(lines) > 6:
        lines = font.wrap(" ".join(face["text"]), width - 10, 6)
    _frame(c, width, CARD_HEIGHT, face["frame"])
    c.icon(face["emblem"], 4, 2, 13, "cream")
    c.text(title.clip(face["name"], width - 26), 21, 12.5, title, "cream")
    c.rect(2, 17, width - 4, CARD_HEIGHT - 19, "card-paper")
    c.lines(lines, 5, 26, 9.5, font, "ink")
    state = face["state"]
    taken = marks.badge_width(state) if state else 0
    _source(c, face, 2, CARD_HEIGHT - 12, width - 4 - taken)
    if state:
        marks.badge(c, state, width - taken - 1, CARD_HEIGHT - 7, _STATES[state], "#fff")
    _corner(c, face, width, 9)
    return CARD_HEIGHT


def tile(c: Canvas, face: Face, width: float) -> float:
    """A card lying on its side, where height is scarce."""
    tone = face["frame"]
    stats = [(stat["icon"], stat["value"]) for stat in face["stats"]]
    lines, scale = _lines([*face["track"], *stats], width - 40)
    if face["tucked"]:
        _tucked(c, face["tucked"], TILE_HEIGHT, width)
    _frame(c, width, TILE_HEIGHT, tone)
    font = _NAME.shrunk(face["name"], width - 10, 8)
    c.text(font.clip(face["name"], width - 10), 5, 11, font, "cream")
    _art(c, face, 32, 14, 32)
    c.rect(34, 14, width - 36, 32, "card-paper")
    if len(lines) > 1:
        scale *= 0.85
    for n, line in enumerate(lines):
        middle = 25.5 + (n - (len(lines) - 1) / 2) * 10.5
        _figures(c, line, 16 + width / 2, middle, scale, tone)
    if not lines:
        words = _TEXT.wrap(" ".join(face["text"]), width - 42, 2)
        c.lines(words, 38, 28.5 - (len(words) - 1) * 5, 10, _TEXT, "ink")
    _source(c, face, 34, 36, width - 36)
    _corner(c, face, width, 7)
    return TILE_HEIGHT


def chip(c: Canvas, face: Face, width: float) -> float:
    """A card for sale, by its name and cost alone."""
    name = counted(face)
    cost = next((stat["value"] for stat in face["stats"] if stat["label"] == "Cost"), "")
    font = _NAME.shrunk(name, width - 30, 7.5)
    _frame(c, width, 18, face["frame"])
    marks.source(c, face["source"], 7, 9, "cream")
    c.text(font.clip(name, width - 30), 13, 12.4, font, "cream")
    c.circle(width - 9, 9, 6.5, "gilt")
    c.text(cost, width - 9, 12.5, _NUMBER, "ink", "middle")
    if face["changed"]:
        marks.change(c, width - 1, 0)
    return 18


def token(c: Canvas, face: Face, width: float) -> float:
    """An escorting Token, by its emblem and the next level of its damage track."""
    c.rect(0, 0, width, 15, "card-paper", rx=3, stroke="#21130a")
    c.icon(face["emblem"], 2, 2, 11, face["frame"])
    if level := next((each for each in face["track"] if each["state"] != "cleared"), None):
        marks.pip(c, level, 20, 7.5)
    return 15


def _frame(c: Canvas, width: float, height: float, tone: str) -> None:
    c.rect(0, 0, width, height, tone, rx=4, stroke="#21130a")


def _name(c: Canvas, name: str, width: float) -> None:
    room = width - 5
    font = _NAME.shrunk(max(name.split(), key=_NAME.width, default=""), room, 7)
    if len(font.wrap(name, room, 3)) > 2:
        font = Font(min(font.size, 8), "serif", bold=True)
    lines = font.wrap(name, room, 2)
    c.lines(lines, width / 2, 15 - (len(lines) - 1) * 4.7, 9.4, font, "cream", "middle")


def _art(c: Canvas, face: Face, width: float, top: float, height: float) -> None:
    stops = element("stop", stop_color="#fff", stop_opacity=0.3)
    stops += element("stop", offset=1, stop_opacity=0.35)
    c.rect(2, top, width, height, f"url({c.define('glow', 'radialGradient', stops, r=0.7)})")
    size = min(height - 4, width - 4, 38)
    c.icon(face["emblem"], 2 + (width - size) / 2, top + (height - size) / 2, size, "cream")
    if level := face["level"]:
        font = Font(8.5, "serif", bold=True)
        with c.stamp(2, top):
            c.rect(0, 0, round(font.width(level)) + 7, 11, "ink")
            c.text(level, 3.5 + font.width(level) / 2, 8.5, font, "gilt", "middle")


def _corner(c: Canvas, face: Face, width: float, y: float) -> None:
    if face["count"] > 1:
        count = ("1 of " if face["mixed"] else "\N{MULTIPLICATION SIGN}") + str(face["count"])
        with c.stamp(width + 1 - marks.badge_width(count), y):
            marks.badge(c, count, 0, 0, "paper-raised", "ink")
    if face["changed"]:
        marks.change(c, width - 1, 0)


def _source(c: Canvas, face: Face, x: float, y: float, width: float) -> None:
    kind = face["source"]
    fill = "#e0d7c0"
    if kind in ("stand-in", "scenario"):
        stripes = element("path", d="M0 0h6v6H0z", fill="#f3e6bf")
        stripes += element("path", d="M0 3 3 0h3L0 6zM3 6l3-3v3z", fill="#e6cf8f")
        tiling: dict[str, Attribute] = {"width": 6, "height": 6, "patternUnits": "userSpaceOnUse"}
        fill = f"url({c.define('hatch', 'pattern', stripes, **tiling)})"
    left = (width - _SMALL.width(kind) - 9) / 2
    with c.stamp(x, y):
        c.rect(0, 0, width, 10, fill)
        marks.source(c, kind, left + 3, 5, "#54462f")
        c.text(kind, left + 9, 7.8, _SMALL, "#54462f")


def _tucked(c: Canvas, cards: Sequence[Face], y: float, width: float) -> None:
    """One strip for these cards, sticking out from under another."""
    count = sum(each["count"] for each in cards)
    name = counted(cards[0]) if len(cards) == 1 else f"{count} cards"
    tone = cards[0]["frame"] if len(cards) == 1 else "colorless"
    c.rect(2, y - 4, width - 4, TUCK + 4, tone, rx=3, stroke="#160d06")
    font = Font(8.5, bold=True).shrunk(name, width - 17, 7)
    c.text(font.clip(name, width - 17), 13, y + 9.5, font, "cream")
    invented = (each for each in cards if each["source"] in ("stand-in", "scenario"))
    marks.source(c, next(invented, cards[0])["source"], 8, y + 6.5, "cream")


def _width(figure: Figure) -> float:
    return 14 if isinstance(figure, dict) else 13 + _NUMBER.width(figure[1])


def _lines(figures: list[Figure], room: float) -> tuple[list[list[Figure]], float]:
    """Pips and numbers in even lines, and the scale at which the longest line fits."""
    if not figures:
        return [], 1
    count = 1 if sum(map(_width, figures)) * 0.85 <= room else 2
    each = -(-len(figures) // count)
    lines = [figures[n : n + each] for n in range(0, len(figures), each)]
    return lines, min(1, room / max(sum(map(_width, line)) for line in lines))


def _figures(c: Canvas, line: list[Figure], x: float, y: float, scale: float, tone: str) -> None:
    with c.group(x, y, scale, font_weight=700, fill=tone):
        at = round(-sum(map(_width, line)) / 2 + 1)
        for figure in line:
            if isinstance(figure, dict):
                marks.pip(c, figure, at + 6, 0)
            else:
                with c.stamp(at):
                    c.icon(figure[0], 0, -5, 10)
                c.text(figure[1], at + 10.5, 3.6, Canvas.FONT, "ink")
            at += round(_width(figure))
