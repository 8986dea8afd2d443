"""A seat's view and events reveal nothing: they stay the same if the hidden cards are changed."""

import json
import re
from dataclasses import replace

from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.state.slots import Counter, Lay
from tqkit.history.move_tree import Played
from tqkit.render.table import build


def check(record, viewer, luck):
    snapshot = record.snapshot()
    seen = build.view(snapshot, viewer)
    position = record.position
    hidden = _hidden(position, viewer)
    sent = set(re.findall(r"card:\d+", json.dumps(seen)))
    told = [piece.title for pile, n in hidden if (piece := position.table[pile][n]).key in sent]
    assert not told, f"{viewer}'s view holds {told}."
    for other in (_mixed(position, hidden, luck), _dealt_otherwise(snapshot, viewer, luck)):
        if other:
            node = replace(snapshot.node, position=other)
            since = node if snapshot.since is snapshot.node else snapshot.since
            moment = replace(snapshot, stops=[*snapshot.stops[:-1], node], since=since)
            leak = next(_differences(seen, build.view(moment, viewer)), None)
            assert not leak, f"{viewer}'s view depends on hidden cards: {leak}"
            assert _transfers(other, viewer) == _transfers(position, viewer)


def _transfers(position, viewer):
    return [event.seen_by(viewer).transfers for event in position.events]


def _hidden(position, viewer):
    """Returns the places that the viewer can't see, each as a pile and a depth."""
    t, decision = position.table, position.decision
    looking = decision and position.asked is viewer and "a card to borrow" in decision.prompt

    def is_open(hand):
        owner = hand.owner
        shown = hand is owner.hand and hasattr(owner, "revealed") and (t[owner.revealed] or looking)
        return owner is viewer or shown or (hasattr(owner, "revealed") and not decision)

    return [
        (pile, depth)
        for pile in t.piles()
        for depth, piece in enumerate(t[pile])
        if pile.lay is Lay.DECK
        or (pile.lay is Lay.HAND and not is_open(pile))
        or (pile.lay is Lay.STACK and depth and t.is_unknown(pile, piece))  # Epic Mode's
    ]


def _mixed(position, hidden, luck):
    """Returns the same position, with the hidden cards changing places wherever they could."""
    t = position.table.copy()
    groups = {}
    for pile, depth in hidden:
        kind = "quests" if t[pile][depth].card.type == "side quest" else pile.owner or pile
        groups.setdefault(kind, []).append((pile, depth))
    piles = {pile: list(t[pile]) for pile, _ in hidden}
    for places in groups.values():
        pieces = luck.sample([t[pile][depth] for pile, depth in places], len(places))
        for (pile, depth), piece in zip(places, pieces, strict=True):
            piles[pile][depth] = piece
    for pile, pieces in piles.items():
        t[pile] = tuple(pieces)
    return replace(position, table=t)


def _dealt_otherwise(snapshot, viewer, luck):
    """Returns the last move replayed from redealt decks, if the viewer sees the same cards.

    Comparing the two positions shows whether the log reveals a hidden card.
    """
    node = snapshot.node
    if not isinstance(node.action, Played) or not node.position.chanced:
        return None
    before = node.parent.position
    if before.effect:
        return None
    t = before.table.copy()
    t.redeal(luck.randrange(10**9))
    t.seed = before.table.seed  # the dice stay as they were
    steps = LegalMoves(replace(before, table=t)).play(node.action.text)
    if isinstance(steps, Refused):
        return None
    other = steps[-1].position
    return other if _in_sight(other, viewer) == _in_sight(node.position, viewer) else None


def _in_sight(position, viewer):
    t = position.table
    hidden = {
        (pile, n) for pile, n in _hidden(position, viewer) if t.shuffle_history(pile, t[pile][n])
    }
    cards = {
        pile: [None if (pile, n) in hidden else piece for n, piece in enumerate(t[pile])]
        for pile in t.piles()
    }
    counters = {slot: value for slot, value in t.state().items() if isinstance(slot, Counter)}
    return cards, counters, position.asked, position.decision and position.decision.prompt


def _differences(one, other, path="view"):
    if one == other:
        return
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in one:
            yield from _differences(one[key], other[key], f"{path}.{key}")
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for n, pair in enumerate(zip(one, other, strict=True)):
            yield from _differences(*pair, f"{path}[{n}]")
    else:
        yield f"{path} is {one!r:.300} or {other!r:.300}"
