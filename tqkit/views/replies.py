"""What the table is told when someone clicks a number, or something unlit."""

from collections.abc import Iterator

from tqkit.core.menu import Refused
from tqkit.core.rules import ASKED
from tqkit.core.study import Study
from tqkit.core.sums import Explanation, Term
from tqkit.core.things import Seat
from tqkit.dragonfire import playing
from tqkit.dragonfire.card import DragonfireCard
from tqkit.views.looking import rule_view
from tqkit.views.model.messages import Reply
from tqkit.views.model.why import ExplanationReply

_PIPS = ("damage", "track")


def facts_in(data: object) -> Iterator[str]:
    """Every number that some view data offers to explain."""
    if isinstance(data, dict):
        if data.get("fact"):
            yield data["fact"]
        for stat in data.get("stats", ()):
            if stat["enlarged"]:
                yield f"{data['title']}.{stat['enlarged']}"
        yield from (
            f"{data['title']}.printed.{f}" for f in _PIPS if "title" in data and data.get(f)
        )
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from facts_in(part)


def explanation(found: Explanation) -> ExplanationReply:
    return {
        "kind": "explanation",
        "fact": found.fact,
        "value": found.value,
        "terms": [
            {
                "value": term.value,
                "label": term.label,
                "rule": rule_view(term.cited.rule),
                "source": term.source.kind,
            }
            for term in found.terms
        ],
        "caveat": found.caveat,
    }


def printed(study: Study, fact: str) -> ExplanationReply | None:
    """A number on a card, or the amounts that a Dragonfire card has as pips."""
    title, _, field = fact.rpartition(".printed.")
    card = study.setup.cards.exact(title) if field in (*_PIPS, "assist") else None
    if not isinstance(card, DragonfireCard):
        found = study.explain_printed(fact)
        return explanation(found) if found else None
    rule = {"damage": playing.PLAYING, "track": playing.TRACK, "assist": playing.ASSIST}[field]
    step = "Level {}: " if field == "track" else ""
    terms = (
        Term(amount.number, f"{step.format(n)}{amount}", rule.on(card.sources[field]))
        for n, amount in enumerate(getattr(card, field), 1)
    )
    return explanation(Explanation(f"{card.title}.{field}", tuple(terms)))


def refusal(study: Study, path: list[str], viewer: Seat | None) -> Reply:
    # A move that any seat may make can begin by pointing at the seat that makes it.
    seats = study.position.table.seats if len(path) > 1 else ()
    mover = next((seat for seat in seats if seat.key == path[0]), None)
    attempt = study.menu.attempt(path[1:] if mover else path, mover or viewer)
    if attempt is None:
        return {"kind": "quiet"}
    move, actor = attempt
    if viewer not in (None, actor):
        text = f"This is {viewer}'s table, and that is {actor}'s to decide."
        return {"kind": "refusal", "move": move, "text": text, "rule": rule_view(ASKED)}
    outcome = study.menu.play(move)
    if isinstance(outcome, Refused):
        rule, text = outcome.refusal
    elif len(outcome) == 1:  # nothing forbids it
        return {"kind": "quiet"}
    else:  # legal, but only after a step that turns something up
        closing = (study.menu.closing or study.menu.routes["done"]).offer.verb
        rule, text = closing.rule, f"That comes later in the turn. First: {closing.button}."
    return {"kind": "refusal", "move": move, "text": text, "rule": rule_view(rule)}
