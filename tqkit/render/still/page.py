"""The whole picture: title, prompt and narration, then the table and its journal, then a legend."""

from tqkit.render import layout
from tqkit.render.icons import icon
from tqkit.render.layout import Layout, signed
from tqkit.render.model.parts import SourceKind
from tqkit.render.model.view import View
from tqkit.render.still import board, goal, journal, marks, prose, tray
from tqkit.render.still.canvas import FAMILIES, Canvas, element, escape
from tqkit.render.still.lettering import Font, Run, flow, plain
from tqkit.render.table.base_view import layout_of

WIDTH = layout.WIDTH + journal.WIDTH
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
    c, described = Canvas(), layout_of(view)
    _header(c, view, described.emblem)
    y = _problems(c, view, _narration(c, view, _prompt(c, view, _HEADER)))
    y = _free_text(c, view, y)
    with c.group(0, y):
        height = _table(c, view, described)
        with c.group(layout.WIDTH):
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
    parts = [f"{view['title']}, move {view['position']}.", view["prompt"], layout_of(view).summary]
    for seat in view["seats"]:
        numbers = ", ".join(f"{stat['label']} {stat['value']}" for stat in seat["stats"])
        parts.append(f"{seat['name']}: {numbers}.")
    parts += _by_hand(view)
    parts += ["".join(run.text for run in paragraph) for paragraph in _said(view)]
    return plain(" ".join([*parts, *(view["story"]["problems"] if view["story"] else [])]))


def _said(view: View) -> list[list[Run]]:
    story, puzzle = view["story"], view["puzzle"]
    said = story["say"] if story and story["fresh"] else []
    if puzzle:
        asked = goal.said(puzzle, story["about"] if story else "")
        said = [*asked, *(text for text in said if text not in asked)]
    return [paragraph for text in said for paragraph in prose.paragraphs(text, _PROSE)]


def _by_hand(view: View) -> list[str]:
    return [f"{'Bots skip this. ' * each['skipped']}{each['text']}" for each in view["by_hand"]]


def _table(c: Canvas, view: View, described: Layout) -> float:
    box = board.drawn(c, layout.stack(*described.strips), view["seats"])
    c.place(box, 0, 0)
    top = int(box.height)
    with c.group(0, top):
        return top + tray.draw(c, view, described)


def _header(c: Canvas, view: View, emblem: str) -> None:
    c.rect(0, 0, WIDTH, _HEADER, c.fade("#323844", "bar"))
    c.icon(emblem, 11, 9, 24, "gilt")
    moment = f"Move {view['position']}"
    if view["seat"] != "all":
        moment += f", as {c.FONT.clip(view['seat'], 90)} sees it"
    left = WIDTH - 14 - c.text(moment, WIDTH - 14, 25.5, c.FONT, "cream-soft", "end")
    for stat in reversed(view["stats"]):
        font = Font(13, bold=True)
        left -= 16 + (marks.badge_width(signed(stat["delta"])) if stat["delta"] else -4)
        marks.delta(c, stat["delta"], left, 21)
        left -= c.text(stat["value"], left - 4, 25.5, font, "cream", "end") + 8
        left -= c.text(stat["label"], left, 25.5, c.FONT, "cream-soft", "end") + 17
        c.icon(stat["icon"], left, 15, 13, "gilt")
    title = Font(16, "serif", bold=True).shrunk(view["title"], left - 56, 13)
    c.text(title.clip(view["title"], left - 56), 44, 20, title, "cream")
    small = Font(8.5, spacing=1)
    c.text(small.clip(view["subtitle"].upper(), left - 56), 44, 34, small, "gilt")


def _prompt(c: Canvas, view: View, y: float) -> float:
    font = Font(14, "serif", bold=True)
    lines = font.wrap(view["prompt"], WIDTH - 60, 3)
    height = _PROMPT + 18 * max(0, len(lines) - 1)
    c.rect(0, y, WIDTH, height, "paper-raised")
    if (asked := view["asked"]) is None:
        c.icon(icon("laurels"), 13, y + 5, 20, "brass")
    else:
        marks.pawn(c, view["seats"][asked], asked, 23, y + 15, 0.92)
    c.lines(lines, 44, y + 20, 18, font, "ink")
    return y + height


def _narration(c: Canvas, view: View, y: float) -> float:
    lines = [line for said in _said(view) for line in flow(said, WIDTH - 60)]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [[Run("\N{HORIZONTAL ELLIPSIS}", _PROSE)]]
    if puzzle := view["puzzle"]:
        return _band(c, lines, y, _PROSE, *goal.TONES[puzzle["standing"]], icon("jigsaw-piece"))
    return _band(c, lines, y, _PROSE, "#f5f0f6", "script", icon("open-book"))


def _problems(c: Canvas, view: View, y: float) -> float:
    problems = view["story"]["problems"] if view["story"] else []
    font = Font(12)
    texts = [f"Doesn't hold: {problem}" for problem in problems[:_MOST_PROBLEMS]]
    if more := len(problems) - len(texts):
        texts.append(f"And {more} more.")
    lines = [[Run(line, font)] for text in texts for line in font.wrap(text, WIDTH - 60, 3)]
    return _band(c, lines, y, font, "#fbe3dc", "harm", icon("ringing-bell"))


def _free_text(c: Canvas, view: View, y: float) -> float:
    font = Font(13, "serif", bold=True)
    lines = [
        [Run(line, font)] for text in _by_hand(view) for line in font.wrap(text, WIDTH - 60, 5)
    ]
    return _band(c, lines[:_MOST_LINES], y, font, "#fbeec4", "brass", icon("quill-ink"))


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
        c.runs(line, 44, y + 18.5 + n * 18, font, "ink")
    return y + height


def _legend(c: Canvas, y: float, marked: str) -> None:
    font = Font(9)
    c.rect(0, y, WIDTH, _LEGEND, "bar")
    x: float = 12
    if c.shows_change:
        marks.change(c, x + 4, y + 9)
        x += c.text(marked, x + 13, y + 12, font, "cream-soft") + 25
    for kind, meaning in _MEANINGS.items():
        if kind in c.sources:
            marks.source(c, kind, x + 3, y + 9, "cream-soft")
            x += c.text(meaning, x + 11, y + 12, font, "cream-soft") + 23
    c.text("Icons: game-icons.net, CC BY 3.0", WIDTH - 12, y + 12, Font(8), "#9a958a", "end")
