"""The whole picture: title, prompt and narration, then the table and its journal, then a legend."""

from typing import Any

from tqkit.render.icons import icon
from tqkit.render.model.parts import SourceKind
from tqkit.render.model.view import View
from tqkit.render.still import (
    battle,
    dungeon,
    goal,
    journal,
    marks,
    party,
    scenery,
    score,
    siege,
    tray,
    village,
)
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import FAMILIES, Canvas, element, escape
from tqkit.render.still.lettering import Font, Run, emphasis, flow, paragraphs, plain

WIDTH = scenery.WIDTH + journal.WIDTH
_HEADER, _PROMPT, _LEGEND = 42, 30, 18
_PROSE = Font(13, "serif")
_MOST_LINES, _MOST_PROBLEMS = 12, 4
_MEANINGS: dict[SourceKind, str] = {
    "printed": "printed in a rulebook",
    "reported": "reported",
    "assumed": "assumed",
    "stand-in": "stand-in: invented so that games play",
    "owner": "from your copy",
    "scenario": "made up by the scenario",
}


def svg(view: View, news: int = 1, compared: bool = False) -> str:
    """The picture of a view. `news` is how many of the log's last entries are new."""
    c = Canvas()
    _header(c, view)
    y = _problems(c, view, _narration(c, view, _prompt(c, view, _HEADER)))
    y = _free_text(c, view, y)
    with c.group(0, y):
        height = _table(c, view)
        with c.group(scenery.WIDTH):
            journal.draw(c, view, news, height)
    _legend(c, y + height, "differs" if compared else "just changed")
    height += y + _LEGEND
    edge = element("rect", width=WIDTH, height=height, rx=8)
    return element(
        "svg",
        element("title", escape(plain(view["title"])))
        + element("desc", escape(summary(view)))
        + element("clipPath", edge, id="page")
        + element("g", c.markup(), clip_path="url(#page)")
        + element(
            "rect",
            x=0.5,
            y=0.5,
            width=WIDTH - 1,
            height=height - 1,
            rx=8,
            fill="none",
            stroke="#857a66",
            opacity=0.5,
        ),
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=height,
        viewBox=f"0 0 {WIDTH} {height:g}",
        role="img",
        font_family=FAMILIES["sans"],
        font_size=Canvas.FONT.size,
        stroke_linejoin="round",
        # Unhinted, so that text keeps its estimated width at any zoom.
        text_rendering="geometricPrecision",
    )


def summary(view: View) -> str:
    """The picture in words, for those who can't see it."""
    board: Any = view["board"]
    parts = [f"{view['title']}, move {view['position']}.", view["prompt"]]
    if board["kind"] == "ship":
        gauges = (board["crew"], board["keel"], board["pirate"])
        parts.append(", ".join(f"{gauge['label']} {gauge['value']}" for gauge in gauges) + ".")
    elif board["kind"] == "quest" and board["siege"]:
        parts.append(siege.summary(board["siege"], view["seats"]))
    for seat in view["seats"]:
        numbers = ", ".join(f"{stat['label']} {stat['value']}" for stat in seat["stats"])
        parts.append(f"{seat['name']}: {numbers}.")
    parts += _by_hand(view)
    for paragraph in _said(view):
        parts.append("".join(run.text for run in emphasis(paragraph, _PROSE)))
    return plain(" ".join([*parts, *(view["story"]["problems"] if view["story"] else [])]))


def _said(view: View) -> list[str]:
    story, puzzle = view["story"], view["puzzle"]
    said = story["say"] if story and story["fresh"] else []
    if puzzle:
        asked = goal.said(puzzle, story["about"] if story else "")
        said = [*asked, *(text for text in said if text not in asked)]
    return paragraphs("\n\n".join(filter(None, said)))


def _by_hand(view: View) -> list[str]:
    return [f"{'Bots skip this. ' * each['skipped']}{each['text']}" for each in view["by_hand"]]


def _table(c: Canvas, view: View) -> float:
    board: Any = view["board"]
    seats = view["seats"]
    if board["kind"] != "quest":
        height, also = party.draw(c, board, view), party.assists(board, seats)
    elif board["score"]:
        height, also = score.draw(c, board["score"], seats), []
    else:
        place = village if board["focus"] == "village" else dungeon
        height = siege.draw(c, board["siege"], seats) if board["siege"] else 0
        with c.group(0, height):
            height += place.draw(c, board, seats)
        height += battle.draw(c, board["battles"], seats, height)
        also = [{"label": "Choose from", "cards": board["choices"]}]
    with c.group(0, height):
        return height + tray.draw(c, view, also)


def _header(c: Canvas, view: View) -> None:
    c.rect(0, 0, WIDTH, _HEADER, c.fade("#323844", p.BAR))
    emblem = icon("spiked-dragon-head") if "party" in view["board"] else icon("crystal-growth")
    c.icon(emblem, 11, 9, 24, p.GILT)
    moment = f"Move {view['position']}"
    if view["seat"] != "all":
        moment += f", as {c.FONT.clip(view['seat'], 90)} sees it"
    left = WIDTH - 14 - c.text(moment, WIDTH - 14, 25.5, c.FONT, p.CREAM_SOFT, "end")
    for stat in reversed(view["stats"]):
        font = Font(13, bold=True)
        left -= 16 + (marks.badge_width(marks.signed(stat["delta"])) if stat["delta"] else -4)
        marks.delta(c, stat["delta"], left, 21)
        left -= c.text(stat["value"], left - 4, 25.5, font, p.CREAM, "end") + 8
        left -= c.text(stat["label"], left, 25.5, c.FONT, p.CREAM_SOFT, "end") + 17
        c.icon(stat["icon"], left, 15, 13, p.GILT)
    title = Font(16, "serif", bold=True).shrunk(view["title"], left - 56, 13)
    c.text(title.clip(view["title"], left - 56), 44, 20, title, p.CREAM)
    small = Font(8.5, spacing=1)
    c.text(small.clip(view["subtitle"].upper(), left - 56), 44, 34, small, p.GILT)


def _prompt(c: Canvas, view: View, y: float) -> float:
    font = Font(14, "serif", bold=True)
    lines = font.wrap(view["prompt"], WIDTH - 60, 3)
    height = _PROMPT + 18 * max(0, len(lines) - 1)
    c.rect(0, y, WIDTH, height, p.PAPER_RAISED)
    if (asked := view["asked"]) is None:
        c.icon(icon("laurels"), 13, y + 5, 20, p.BRASS)
    else:
        marks.pawn(c, view["seats"][asked], asked, 23, y + 15, 0.92)
    c.lines(lines, 44, y + 20, 18, font, p.INK)
    return y + height


def _narration(c: Canvas, view: View, y: float) -> float:
    lines = [line for said in _said(view) for line in flow(emphasis(said, _PROSE), WIDTH - 60)]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [[Run("\N{HORIZONTAL ELLIPSIS}", _PROSE)]]
    if puzzle := view["puzzle"]:
        return _band(c, lines, y, _PROSE, *goal.TONES[puzzle["standing"]], icon("jigsaw-piece"))
    return _band(c, lines, y, _PROSE, "#f5f0f6", p.SCRIPT, icon("open-book"))


def _problems(c: Canvas, view: View, y: float) -> float:
    problems = view["story"]["problems"] if view["story"] else []
    font = Font(12)
    texts = [f"Doesn't hold: {problem}" for problem in problems[:_MOST_PROBLEMS]]
    if more := len(problems) - len(texts):
        texts.append(f"And {more} more.")
    lines = [[Run(line, font)] for text in texts for line in font.wrap(text, WIDTH - 60, 3)]
    return _band(c, lines, y, font, "#fbe3dc", p.HARM, icon("ringing-bell"))


def _free_text(c: Canvas, view: View, y: float) -> float:
    font = Font(13, "serif", bold=True)
    lines = [
        [Run(line, font)] for text in _by_hand(view) for line in font.wrap(text, WIDTH - 60, 5)
    ]
    return _band(c, lines[:_MOST_LINES], y, font, "#fbeec4", p.BRASS, icon("quill-ink"))


def _band(
    c: Canvas, lines: list[list[Run]], y: float, font: Font, paper: str, tone: str, sign: str
) -> float:
    if not lines:
        return y
    height = 18 * len(lines) + 10
    c.rect(0, y, WIDTH, height, paper)
    c.line(f"M0 {y + 0.5}H{WIDTH}", tone, opacity=0.25)
    c.icon(sign, 14, y + 5, 18, tone)
    for n, line in enumerate(lines):
        c.runs(line, 44, y + 18.5 + n * 18, font, p.INK)
    return y + height


def _legend(c: Canvas, y: float, marked: str) -> None:
    font = Font(9)
    c.rect(0, y, WIDTH, _LEGEND, p.BAR)
    x: float = 12
    if c.shows_change:
        marks.change(c, x + 4, y + 9)
        x += c.text(marked, x + 13, y + 12, font, p.CREAM_SOFT) + 25
    for kind, meaning in _MEANINGS.items():
        if kind in c.sources:
            marks.source(c, kind, x + 3, y + 9, p.CREAM_SOFT)
            x += c.text(meaning, x + 11, y + 12, font, p.CREAM_SOFT) + 23
    c.text("Icons: game-icons.net, CC BY 3.0", WIDTH - 12, y + 12, Font(8), "#9a958a", "end")
