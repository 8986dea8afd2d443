"""Click to paint in a real JupyterLab.

Real clicks go in turn to a bare anywidget that answers with a fresh 20 kB trait, and to the table
of a four-seat game of each kind. The page times each from the click's event to the end of the
frame that paints the answer. The moves are those of a whole game between bots.
"""

import json
import random
import statistics
from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.games import KINDS, Row
from tests.browser.lab import Lab, launch, serve

BARE = "bare anywidget"
CLICKS = 100
_WARM_UP = 5  # clicks on each that aren't counted
_STRIDE = 25  # moves clicked in a row, before going on to another part of the game
_REST_MS = 200  # between pointing and clicking

_SET_UP = """
import json, secrets, anywidget, traitlets, tqkit as tq

class Bare(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.className = "bare";
        button.textContent = "Click";
        button.onclick = () => model.send({});
        model.on("change:text", () => {
            button.textContent = button.dataset.position = model.get("text").slice(0, 8);
        });
    } }'''
    text = traitlets.Unicode().tag(sync=True)

bare, tables = Bare(), []
bare.on_msg(lambda *_: setattr(bare, "text", secrets.token_hex(10_000)))

def whole_game(adventure, **more):
    game = tq.new(adventure, ["Ada", "Ben", "Cy", "Di"], seed=7, **more)
    game.autoplay()
    tables.append(tq.Table(game, "all", position=0))
    return tables[-1]

def next_move(n, along):
    '''The bots' own, so that the positions are those of a real game.'''
    table = tables[n]
    if along is not None:
        table.position = int(along * (table.length - 1))
    if table.position == table.length:
        table.position = 0
    wanted = table.game._record.history.line[table.position + 1].text
    moves = {move["text"]: move for move in table._view["moves"]}
    move = moves.get(wanted) or [*moves.values()][-1]
    firsts = [each["path"][:1] for each in moves.values()]
    one_click = bool(move["path"]) and firsts.count(move["path"]) == 1
    return {"position": table.position, "move": {**move, "one_click": one_click}}

bare
"""

# A message posted from an animation frame's callback arrives once that frame has been painted.
_TIMER = """shown => {
    window.painted = new Promise(resolve => {
        let clicked;
        const once = { capture: true, once: true };
        shown.addEventListener("click", click => { clicked = click.timeStamp }, once);
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => resolve(performance.now() - clicked);
                port2.postMessage(0);
            });
        });
        observer.observe(shown, { attributeFilter: ["data-position"] });
        setTimeout(resolve, 30000, null);
    });
}"""
_UNCOVERED = """hit => {
    hit.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = hit.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 3) === hit;
}"""


def measure(clicks: int) -> dict[str, list[float]]:
    """The milliseconds of that many clicks on the bare widget, and on each game's table."""
    with serve() as server, launch() as browser, Lab(server, browser) as lab:
        return _measure_in(lab, clicks)


def _measure_in(lab: Any, clicks: int) -> dict[str, list[float]]:
    games = {k.name: f"whole_game({k.adventure!r}, options={k.options})" for k in KINDS}
    notebook = lab.open([_SET_UP, *games.values()])
    bare, rng = notebook.page.locator(".bare"), random.Random(0)
    times: dict[str, list[float]] = {name: [] for name in (BARE, *games)}
    for click in range(-_WARM_UP, clicks):
        _show_alone(bare)
        times[BARE].append(timed(bare, bare, rng.random))
        for n, name in enumerate(games):
            along = None if click % _STRIDE else click / clicks
            ahead = json.loads(notebook.run(f"print(json.dumps(next_move({n}, {along})))"))
            table = notebook.tables.nth(n)
            table.and_(notebook.page.locator(f'[data-position="{ahead["position"]}"]')).wait_for(
                state="attached"
            )
            times[name].append(timed(table, last_target(table, ahead["move"]), rng.random))
    return {name: each[_WARM_UP:] for name, each in times.items()}


def _show_alone(shown: Any) -> None:
    """Or the bare widget would pay, in every frame, for the tables beside it."""
    shown.evaluate(
        """shown => {
            for (const area of document.querySelectorAll(".jp-OutputArea"))
                area.style.contentVisibility = area.contains(shown) ? "" : "hidden";
        }"""
    )


def last_target(table: Any, move: dict[str, Any]) -> Any:
    """What to click to make the move: its button, its card or place, or its line in All moves."""
    _show_alone(table)
    button = table.locator(f"[data-move={json.dumps(move['text'], ensure_ascii=False)}]")
    if button.count():
        return button.first
    if move["one_click"]:
        lit = table.locator(f"[data-key={json.dumps(move['path'][0], ensure_ascii=False)}]")
        if lit.count() and lit.first.evaluate(_UNCOVERED):
            return lit.first
    table.get_by_role("button", name="All moves").click()
    return button.first


def timed(shown: Any, target: Any, jitter: Callable[[], float]) -> float:
    page = shown.page
    # A player stays in one cell. Entering another, JupyterLab restyles it all, which mustn't count.
    target.focus()
    box = target.bounding_box()
    # The middle of a card may be one of its numbers, which a click would explain.
    target.hover(position={"x": box["width"] / 2, "y": box["height"] / 3})
    shown.evaluate(_TIMER)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    # The jitter keeps clicks from falling in step with the frames.
    page.wait_for_timeout(_REST_MS + 17 * jitter())
    page.mouse.down()
    page.mouse.up()
    milliseconds = page.evaluate("painted")
    if milliseconds is None:
        raise RuntimeError(f"Nothing came of a click on {target}.")
    return float(milliseconds)


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def rows() -> Iterator[Row]:
    times = measure(CLICKS)
    for what, figure in (("median", statistics.median), ("p95", p95)):
        bare = figure(times[BARE])
        figures = {name: figure(each) for name, each in times.items()}
        yield Row(f"click to paint, {what} ms (a bare anywidget: {bare:.0f})", figures)
    ratios = {name: p95(each) / p95(times[BARE]) for name, each in times.items()}
    yield Row("… p95 over the bare widget's", ratios, "{:.2f}", most=1.75)
