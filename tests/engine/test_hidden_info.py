"""Dealing the unseen cards afresh, and forcing one of them, keep all that the seats know."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

import tqkit as tq
from tests.analysis.tables import new, redealt, table_of
from tests.helpers import reloaded
from tqkit.engine.rulebook.rules import EDIT
from tqkit.engine.state.slots import Lay, Pile
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Seat
from tqkit.games.dragonfire.components.dragonfire_table import DRAGONFIRE_DECK

DECK, OTHER = Pile("deck", Lay.DECK), Pile("other", Lay.DECK)
A, B, C, X = "Glory", "Grace", "Stealth", "Cantrip"


def nested(seed):
    """Three cards are shuffled, one is set aside unseen, and a fourth joins the other two."""
    t = Table([Seat("Ada", 0)], seed)
    t.move([t.make(tq.cards[title])[0] for title in (A, B, C)], None, DECK, EDIT, "")
    t.shuffle(DECK, EDIT, "")
    t.move(t[DECK][-1:], DECK, OTHER, EDIT, "")
    t.move(t.make(tq.cards[X]), None, DECK, EDIT, "")
    t.shuffle(DECK, EDIT, "")
    return t


def order(t):
    return tuple(piece.title for piece in (*t[DECK], *t[OTHER]))


POSSIBLE = {each for each in permutations((A, B, C, X)) if each[-1] != X}


def test_a_redeal_is_uniform():
    start, deals = nested(0), 1800
    counts = Counter()
    for seed in range(deals):
        t = start.copy()
        t.redeal(seed)
        counts[order(t)] += 1
    assert set(counts) == POSSIBLE
    expected = deals / len(POSSIBLE)
    # With 17 degrees of freedom, chi-squared exceeds 40.79 once in a thousand times.
    assert sum((n - expected) ** 2 / expected for n in counts.values()) < 40.79


def test_a_redeal_owes_nothing_to_how_the_cards_lay():
    tables = [nested(seed) for seed in range(100)]
    assert {order(t) for t in tables} == POSSIBLE
    for t in tables:
        t.redeal(5)
    assert len({order(t) for t in tables}) == 1


@pytest.mark.parametrize("title", [A, B, C, X])
def test_a_forced_top_card_leaves_the_odds_that_brute_force_gives(title):
    fitting = [each for each in POSSIBLE if each[0] == title]
    for seed in range(30):
        t = nested(seed)
        t.force_top_card(DECK, title)
        assert order(t) in fitting
        t.move(t[DECK][:1], DECK, None, EDIT, "")
        for pile, place in ((DECK, 1), (OTHER, 3)):
            counts = Counter(each[place] for each in fitting)
            assert t.chances(pile) == {k: Fraction(n, len(fitting)) for k, n in counts.items()}


def known(t):
    piles = [pile for pile in t.piles() if t[pile]]
    seen = {p.name: [None if t.is_unknown(p, each) else each for each in t[p]] for p in piles}
    expected = {(p.name, seat): t.chances(p, seat) for p in piles for seat in (None, *t.seats)}
    return sorted((each.id, each.title) for p in piles for each in t[p]), seen, expected


@pytest.mark.parametrize("kind", ["gettin-under-way", "sea-of-swords", "barricades", "epic"])
def test_a_redeal_keeps_the_cards_and_what_is_known(kind):
    game = tq.new("rotten-roots", options={"epic": True}, seed=1) if kind == "epic" else new(kind)
    assert reloaded(redealt(game, 7)).facts == redealt(game, 7).facts != game.facts
    game.autoplay()
    line = game._record.history.line
    for node in line[:: len(line) // 5]:
        t = node.position.table.copy()
        t.redeal(7)
        assert known(t) == known(node.position.table)


def test_the_new_dragonfire_cards_stay_in_the_top_seventeen():
    game = new("sea-of-swords")
    depths = {redealt(game, n)["dragonfire.deck"].index("Rogue Wave") for n in range(120)}
    assert depths == set(range(17))


def test_forcing_a_card_from_below_keeps_what_is_known():
    start, deck = table_of(new("sea-of-swords")), DRAGONFIRE_DECK.cards
    for title in {piece.title for piece in start[deck]}:
        t = start.copy()
        t.force_top_card(deck, title)
        assert t.top(deck).title == title
        assert known(t) == known(start)
        assert "Rogue Wave" in [piece.title for piece in t[deck][:17]]
