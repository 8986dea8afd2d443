"""Chance as bars: how a move may turn out, and what a past move's luck could have been."""

from fractions import Fraction

from tqkit.analysis import odds
from tqkit.analysis.odds import Odds
from tqkit.analysis.question import Moves
from tqkit.engine.errors import BadValue
from tqkit.engine.names import capitalised
from tqkit.engine.play.legal_moves import Route
from tqkit.engine.state.facts import Value, spelled
from tqkit.engine.state.things import Seat
from tqkit.history import rerolling
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Node
from tqkit.render.model.exploring import Bar, DrawView, LuckReply, OddsReply, Spread
from tqkit.render.table.moves import stakes

_SECONDS, _SECONDS_IF_EXACT = 2, 20


def ahead(record: GameRecord, route: Route, viewer: Seat | None) -> OddsReply:
    # The trunk is a copy with no bots, whose turns would otherwise affect the odds.
    after: Moves = [route.offer.text, ...]
    found = odds.of_facts(
        record.trunk(),
        stakes(route),
        after,
        seconds=_SECONDS_IF_EXACT,
        viewer=viewer,
        hurry=_SECONDS,
    )
    notes = list(found[0].notes)
    if viewer and found[0]._hand_set:
        raise BadValue(
            "These odds would give away luck that was set by hand. The view of all seats has them."
        )
    t = record.position.table
    spreads: list[Spread] = []
    certain: list[str] = []
    for each in found:
        fact = record.facts.find(each.fact, t)
        if len(each._rows()) > 1:
            bars = _bars(each, fact.read(t))
            spreads.append({"fact": each.fact, "label": capitalised(fact.label), "bars": bars})
        elif each.exact:
            certain.append(f"{fact.label} will be {each._rows()[0][1]}")
    return {
        "kind": "odds",
        "spreads": spreads,
        "certain": certain,
        "exact": found[0].exact,
        "notes": notes,
    }


def _exact_bar(label: str, chance: Fraction | float, now: bool) -> Bar:
    p = float(chance)
    return {"label": label, "chance": p, "low": p, "high": p, "detail": str(chance), "now": now}


def _bars(found: Odds, now: Value) -> list[Bar]:
    bars: list[Bar] = []
    for value, label, chance, _ in found._rows():
        low, high = found.interval(value)
        detail = str(chance) if found.exact else f"{low * 100:.0f}\u2013{high:.0%}"
        bar = _exact_bar(label, chance, label == spelled(now))
        bars.append({**bar, "low": low, "high": high, "detail": detail})
    return bars


def behind(record: GameRecord, stop: Node, viewer: Seat | None) -> LuckReply:
    """Returns a past move's draws that the viewer saw and that could have gone another way."""
    stops = record.history.stops_to(stop)
    told = [event.text_for(viewer) for event in stop.events_since([None, *stops][-2])]
    draws: list[DrawView] = []
    for index, draw in enumerate(rerolling.met_by(record, stop, viewer)):
        public = isinstance(draw.outcome, int) or any(draw.outcome in text for text in told)
        seen = viewer in (None, draw.owner) or (draw.owner is None and public)
        if seen and len(draw.weights) > 1:
            bars = [_exact_bar(str(way), p, way == draw.outcome) for way, p in draw.weights.items()]
            what = record.facts.label(draw.what, stop.position.table)
            draws.append({"index": index, "what": what, "outcome": str(draw.outcome), "bars": bars})
    label = stop.label_for(viewer, record.facts)
    return {"kind": "luck", "node": stop.serial, "label": label, "draws": draws}
