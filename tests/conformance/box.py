"""Cards are conserved: one comes from the box, or goes back, only as the log or an edit says."""

import re
from collections import Counter

from tqkit.engine.state.facts import OneCard, PileFact
from tqkit.engine.state.table import PHASE
from tqkit.history.move_tree import Edited

STARTING_DECK = 12
STARTERS = {"Adventurer", "Dagger", "Lantern", "Sextant", "Thunderstone Shard"}

# How the log tells of a card that comes (+1) or goes (-1), and the types that may do so.
TRAFFIC = [
    (+1, r" (?:buys|gains) (?P<card>.+)", {"gear"}),
    (-1, r" (?:spends|loses) (?P<card>.+)", {"gear"}),
    (+1, r" (?P<copies>\d+) (?P<card>Festering Wound)", {"wound"}),
    (+1, r" is cursed with (?P<card>.+)", {"curse"}),
    (-1, r" destroys (?P<card>.+)", {"wound", "curse"}),
    (+1, r" (?:takes|is sponsored by) (?P<card>.+)", {"prestige", "guild"}),
    (+1, r" gains the Legendary (?P<card>.+)", {"hero", "weapon", "spell", "item", "ally"}),
    (-1, r"^The track is at its end: (?P<card>.+) flips", {"lair"}),
    (+1, r"^(?P<card>.+) escorts ", {"token"}),
    (-1, r"^(?P<card>.+) falls", {"token"}),
    (+1, r"^The party finds (?P<card>.+)", {"magic item"}),
    (-1, r"^(?P<card>.+) has no place at sea", {"location"}),
]
_TRAFFIC = [(sign, re.compile(pattern), types) for sign, pattern, types in TRAFFIC]


def _titles(t, piles):
    """By each card's number."""
    pieces = [piece for pile in piles for piece in t[pile]]
    titles = {piece.id: piece.card.title for piece in pieces}
    assert len(titles) == len(pieces), "A card lies in two places."
    return titles


def check(record, node):
    """Between a node of the history and the one before."""
    t, earlier = node.position.table, node.parent.position.table
    touched = [pile for pile in {*t.piles(), *earlier.piles()} if t[pile] is not earlier[pile]]
    now, then = _titles(t, touched), _titles(earlier, touched)
    came = Counter(title for _, title in now.items() - then.items())
    went = Counter(title for _, title in then.items() - now.items())
    if new := now.keys() - then.keys():
        assert new.isdisjoint(_titles(earlier, earlier.piles())), "A card lies in two places."
    if isinstance(node.action, Edited):
        may_come, may_go = _edited(record, node)
    else:
        may_come, may_go = _logged(node.position)
    if earlier[PHASE] == "set-up" and t.setup.options.get("mode") == "barricades":
        _check_starting_decks(t)
        for title in STARTERS:
            del came[title], went[title]
    # A card may come and go within one move, and is then seen at neither end.
    if came or went or may_come or may_go:
        story = f"From the box came {came} for {may_come}, and to it went {went} for {may_go}."
        assert came <= may_come, story
        assert went <= may_go, story
        assert may_come - came == may_go - went, story


def _logged(position):
    traffic = {+1: Counter(), -1: Counter()}
    for event in position.events:
        for sign, pattern, types in _TRAFFIC:
            if found := pattern.search(event.text):
                card = position.setup.cards.exact(found["card"])
                if card and card.type in types:
                    traffic[sign][card.title] += int(found.groupdict().get("copies", 1))
    return traffic[+1], traffic[-1]


def _edited(record, node):
    """An edit trades with the box for the difference between a pile's old cards and its new."""
    ((name, value),) = node.action.values.items()
    t = node.parent.position.table
    fact = record.facts.find(name, t)
    if name == "lair":
        old, new = ([t.lair.title] * (state == "standing") for state in (fact.read(t), value))
    elif isinstance(fact, OneCard) and not name.endswith(".location"):  # that only points at one
        old, new = ([title] if title else [] for title in (fact.read(t), value))
    elif isinstance(fact, PileFact):
        old, new = fact.read(t), value
    else:
        old = new = []
    return Counter(new) - Counter(old), Counter(old) - Counter(new)


def _check_starting_decks(t):
    """Barricades Mode gathers them one by one in its set-up, and swaps Heroes in, one for one."""
    sizes = [len(t[seat.deck]) + len(t[seat.hand]) for seat in t.seats]
    assert set(sizes) <= ({0, STARTING_DECK} if t[PHASE] == "set-up" else {STARTING_DECK}), sizes
