"""Voyages are walked as sets, which has to give what walking every order does."""

from fractions import Fraction
from math import comb

import pytest

import tqkit as tq
from tests.hosts import TableHost, ask
from tqkit.analysis import budget
from tqkit.games.thunderstone.rules import voyage_odds


def in_port(discards):
    game = tq.new("gettin-under-way", seed=1)
    while len(game["voyages.discard"]) < discards or "voyage 3" not in game.moves:
        game.play(next(iter(game.suggest())).move)
    return game


@pytest.mark.parametrize("discards", [0, 4])
@pytest.mark.parametrize("fact", ["{}.voyages", "{}.attack", "voyages.discard.count"])
def test_sets_give_the_odds_of_every_order(discards, fact, monkeypatch):
    game = in_port(discards)
    question = fact.format(game.asked), ["voyage 2", ...] if "attack" in fact else "voyage 2"
    by_sets = game.odds(*question, seconds=600)
    monkeypatch.setattr(voyage_odds, "ways", lambda t, number: {})
    by_orders = game.odds(*question, seconds=600)
    assert by_sets.exact
    assert dict(by_sets) == dict(by_orders)


def test_with_no_shuffle_card_the_discards_stay_out():
    game = in_port(0)
    first, second, third = sorted(set(game["voyages.deck"]) - {"Shuffle"})[:3]
    game["voyages.deck"], game["voyages.discard"] = [first], [second, third]
    odds = game.odds(f"{game.asked}.voyages", "voyage 2")
    assert [(list(drawn), chance) for drawn, chance in odds.items()] == [([first], 1)]


def test_each_three_of_a_full_deck_are_as_likely():
    game = in_port(0)
    odds = game.odds(f"{game.asked}.voyages", "voyage 3", seconds=600)
    assert set(odds.values()) == {Fraction(1, comb(24, 3))}


def test_the_tables_odds_are_exact_for_three_voyages(monkeypatch):
    monkeypatch.setattr(budget, "monotonic", lambda: 0)  # A busy machine mustn't matter.
    game = tq.new("gettin-under-way", seed=1, bots=["Ben"]).after("dungeon")
    reply = ask(TableHost(game), kind="odds", move="voyage 3")
    assert reply["exact"]
    for spread in reply["spreads"]:
        assert sum(Fraction(bar["detail"]) for bar in spread["bars"]) == 1
