"""How odds, simulations, comparisons and lines show themselves in a notebook."""

from collections.abc import Sequence
from dataclasses import replace

from tqkit.analysis import comparison
from tqkit.analysis.batch import Batch
from tqkit.analysis.comparison import Comparison, Side
from tqkit.analysis.odds import Odds
from tqkit.core.display import Output, to_chart, to_html
from tqkit.core.events import Event
from tqkit.core.extras import MissingExtra
from tqkit.core.names import counted
from tqkit.results import Lines
from tqkit.views.html import cite, table, text

_MOST_EVENTS = 40


def _small(notes: Sequence[str]) -> str:
    return f"<p><small>{'<br>'.join(map(text, notes))}</small></p>" if notes else ""


def _bold(value: object) -> str:
    return f"<strong>{text(value)}</strong>"


@to_chart.register
def _odds(found: Odds) -> Output:
    try:
        from tqkit.views import charts
    except MissingExtra:
        rows = ((text(label), words) for _, label, _, words in found._rows())
        notes = [*found.notes, "With Matplotlib installed, this is a chart."]
        return {
            "text/html": table(("value", "odds"), rows, _bold(found._title)) + _small(notes)
        }, {}
    return charts.odds(found)._repr_mimebundle_()


@to_html.register
def _batch(batch: Batch) -> str:
    rows = [
        (text(name), f"{rate.hits:,}", f"{rate.value:.0%}", f"{rate.low:.0%} to {rate.high:.0%}")
        for name, rate in batch.wins.items()
        if rate.trials
    ]
    wins = table(("", "wins", "rate", "95% interval"), rows) if rows else ""
    return f"<p>{_bold(batch._heading)}</p>{wins}{_small(batch._troubles)}"


@to_html.register
def _lines(lines: Lines) -> str:
    rows = (("&emsp;" * depth + _bold(name), text(moves)) for depth, name, moves in lines._rows())
    return table(("line", "moves"), rows)


def _still(side: Side, other: Side) -> str:
    from tqkit.views import picture

    study = side.study
    own = study.position.table
    marks = comparison.baseline(own, other.study.position.table) or own
    snapshot = replace(study.snapshot(study.history.node), baseline=marks, narration=None)
    image = picture.bundle(snapshot, side.viewer)["text/html"]
    return f'<div style="flex: 1 1 380px; min-width: 0"><p>{_bold(side.label)}</p>{image}</div>'


def _events(events: Sequence[Event], room: int) -> str:
    shown = [f"{text(event.text)} {cite(event.cited.rule)}" for event in events[:room]]
    more = [f"<em>and {counted(len(events) - room, 'more event')}</em>"] * (len(events) > room)
    return "<br>".join([*shown, *more])


@to_html.register
def _comparison(found: Comparison) -> str:
    left, right = found._left, found._right
    labels = [text(label) for label in found.labels]
    both = _still(left, right) + _still(right, left)
    stills = f'<div style="display: flex; flex-wrap: wrap; gap: 12px">{both}</div>'
    facts = [(_bold(name), *map(text, pair._only())) for name, pair in found._shown.items()]
    runs: list[tuple[str, ...]] = []
    room = _MOST_EVENTS
    for pair in found.events:
        if room > 0:
            runs.append((_bold("events") * (not runs), *(_events(events, room) for events in pair)))
        room -= max(map(len, pair))
    notes = ["Later events differ too."] * (len(runs) < len(found.events))
    problems = "".join(f"<p>{text(problem)}</p>" for problem in found.problems)
    differences = (
        table(("", *labels), [*facts, *runs]) if facts or runs else "<p>Nothing differs.</p>"
    )
    return stills + problems + differences + _small(notes)
