"""Moments other than the game's own: one previewed, or two compared, as one seat may see them."""

from dataclasses import replace

from tqkit.analysis import comparison
from tqkit.analysis.comparison import Comparison, Side
from tqkit.core.facts import Cards, Computed, OneCard
from tqkit.core.slots import Lay
from tqkit.core.study import Study
from tqkit.core.table import Table
from tqkit.core.things import Seat
from tqkit.views import build, icons
from tqkit.views.model.exploring import ComparisonReply, DifferenceView, EventRuns, PreviewReply

_MOST_EVENTS = 40  # on each side


def seat_in(study: Study, name: str | None) -> Seat | None:
    """A study that was replayed has seats of its own."""
    return None if name is None else {s.name: s for s in study.position.table.seats}[name]


def preview(study: Study, seat: str | None, label: str = "") -> PreviewReply:
    return _drawn(study, seat, label or where(study, seat), None)


def where(study: Study, seat: str | None) -> str:
    move = build.move_text(study.history.node, seat_in(study, seat))
    return f"move {study.history.index}: {move}"


def _drawn(study: Study, seat: str | None, label: str, baseline: Table | None) -> PreviewReply:
    view = build.view(replace(study.snapshot(), baseline=baseline), seat_in(study, seat))
    view["moves"], view["barred"], view["log"], view["rules"] = [], [], [], {}
    view["story"] = view["puzzle"] = None
    if baseline:  # only the board is drawn, and a seat's deltas could tell of a hidden hand
        view["seats"] = [{**each, "stats": []} for each in view["seats"]]
    return {"kind": "preview", "label": label, "view": view, "icons": icons.named_in(view)}


def compared(found: Comparison, seat: str | None) -> ComparisonReply:
    sides = (found._left, found._right)
    tables = [side.study.position.table for side in sides]
    differences = found.differences
    if seat is not None:
        hidden = {name for side in sides for name in _hidden(side, seat, list(differences))}
        differences = {name: pair for name, pair in differences.items() if name not in hidden}
    facts: list[DifferenceView] = [
        {"fact": name, "left": pair._only()[0], "right": pair._only()[1]}
        for name, pair in differences.items()
        if not (name.endswith(".count") and name.removesuffix(".count") in differences)
    ]
    events, more = _events(found, seat)
    problems = found.problems
    if problems and seat is not None:  # a refusal may name somebody else's cards
        problems = ["One side stops short. The view of all seats says why."]
    return {
        "kind": "comparison",
        "sides": [
            _drawn(side.study, seat, side.label, comparison.baseline(own, other) or own)
            for side, own, other in zip(sides, tables, tables[::-1], strict=True)
        ],
        "facts": facts,
        "events": events,
        "more": more,
        "problems": problems,
    }


def _hidden(side: Side, seat: str, names: list[str]) -> list[str]:
    study = side.study
    t, viewer = study.position.table, seat_in(study, seat)
    on_table = set(icons.values_of(build.view(study.snapshot(), viewer), ("fact",)))

    def is_seen(name: str) -> bool:
        fact = study.facts.find(name, t)
        if isinstance(fact, OneCard):
            return fact.cards.pile.lay is not Lay.DECK
        if isinstance(fact, Cards):
            pile = fact.pile
            # Under the top of a stack that is nobody's, the cards may be unseen.
            face_up = pile.lay is Lay.SPREAD or (pile.lay is Lay.STACK and pile.owner is not None)
            return face_up or (pile.lay is Lay.HAND and pile.owner is viewer)
        return name in on_table or not isinstance(fact, Computed)

    return [name for name in names if study.facts.has(name, t) and not is_seen(name)]


def _events(found: Comparison, seat: str | None) -> tuple[list[EventRuns], int]:
    viewers = [seat_in(side.study, seat) for side in (found._left, found._right)]
    runs: list[EventRuns] = []
    room, more = _MOST_EVENTS, 0
    for pair in found.events:
        left, right = ([e.text_for(v) for e in run] for run, v in zip(pair, viewers, strict=True))
        if seat is not None and left == right:
            continue
        more += len(left[room:]) + len(right[room:])
        if room:
            runs.append({"left": left[:room], "right": right[:room]})
        room = max(0, room - max(len(left), len(right)))
    return runs, more
