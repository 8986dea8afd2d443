"""Odds against closed forms. Each expected value is worked out here, from the cards."""

from fractions import Fraction as F  # noqa: N817
from itertools import product
from math import comb, sqrt

import pytest

import tqkit as tq
from tests.analysis.tables import at_sea, gunner, in_mid_effect, new, redealt
from tests.helpers import saved
from tests.internals import position_of
from tqkit.analysis.chance_sampling import each_outcome
from tqkit.analysis.rates import Rate
from tqkit.engine.play.position import RunningEffect
from tqkit.engine.rulebook.rules import EDIT
from tqkit.engine.state.chance import turn_up
from tqkit.games.dragonfire.components.dragonfire_table import DRAGONFIRE_DECK as DECK


def hypergeometric(good, bad, drawn):
    ways = {k: comb(good, k) * comb(bad, drawn - k) for k in range(drawn + 1)}
    return {k: F(n, comb(good + bad, drawn)) for k, n in ways.items() if n}


def agree(sampled, exact):
    """Sampled odds agree with exact ones if every value is within four standard errors."""
    assert not sampled.exact
    assert set(sampled) <= set(exact)
    for value, p in exact.items():
        assert abs(sampled[value] - p) <= 4 * sqrt(p * (1 - p) / sampled.samples), value


def test_seven_fresh_cards_hit_twice_2_times_in_7():
    odds = gunner().odds("pirate.keel", after="fire ballista")
    assert odds.exact
    assert odds[8] == F(2, 7)
    assert dict(odds) == {10 - hits: p for hits, p in hypergeometric(4, 3, 2).items()}
    assert odds.mean == 10 - 2 * F(4, 7)
    assert (odds.at_most(9), odds.at_least(9), odds[3]) == (F(6, 7), F(5, 7), 0)


def test_a_given_order_is_followed_and_named():
    odds = tq.load("keel-damage").odds("pirate.keel", "fire ballista")
    assert dict(odds) == {5: 1}
    assert "order that the scenario gave Ada's deck" in repr(odds)


@pytest.mark.parametrize("drawn", [1, 2, 3, 4])
def test_voyages_after_the_shuffle_card(drawn):
    game = at_sea("voyages.deck: [Shuffle, Calm x3], voyages.discard: [Squall x3, Calm x2]")
    odds = game.odds("Ada.voyages.incomplete.count", [f"voyage {drawn}", ...])
    assert dict(odds) == hypergeometric(3, 5, drawn)


def test_two_of_the_24_voyages():
    odds = new("gettin-under-way").odds("Ada.voyages", ["dungeon", "voyage 2"], seconds=600)
    assert list(odds.values()) == [F(1, comb(24, 2))] * comb(24, 2)
    assert odds[["Old Salt", "Blessed Hull"]] == odds[["Blessed Hull", "Old Salt"]] > 0


def with_discards():
    """Shuffle lies anywhere among three Calms, and two Squalls are in the discards."""
    game = at_sea("voyages.deck: [Shuffle], voyages.discard: [Calm x3, Squall x2]")
    game.luck("Shuffle", "Squall", "Squall")
    game.play("voyage 2", "resolve Squall x2", "end turn", "dungeon")
    assert game["voyages.discard"] == ["Squall"] * 2
    return game


def test_discards_come_back_only_behind_the_shuffle_card():
    first, second, later = F(1, 4), F(1, 4), F(2, 4)
    expected = {
        squalls: first * hypergeometric(2, 3, 2)[squalls]
        + second * hypergeometric(2, 2, 1).get(squalls, 0)
        + later * (squalls == 0)
        for squalls in range(3)
    }
    question = "Ben.voyages.incomplete.count", ["voyage 2", ...]
    assert dict(with_discards().odds(*question)) == expected
    agree(with_discards().odds(*question, limit=1, samples=400), expected)


def test_two_dice():
    game = at_sea("Ada.hand: [Gamble x2]")
    expected = {total: F(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert dict(game.odds("Ada.attack", "use Gamble x2")) == expected
    agree(game.odds("Ada.attack", "use Gamble x2", limit=1, samples=500), expected)


def test_forced_luck_counts():
    game = at_sea("Ada.hand: [Gamble x2]")
    game.luck(6)
    odds = game.odds("Ada.attack", "use Gamble x2")
    assert dict(odds) == dict.fromkeys(range(7, 13), F(1, 6))
    assert "forced: 6" in repr(odds)


def test_from_mid_effect_with_a_move_that_the_luck_may_forbid():
    game = at_sea("Ada.hand: [Nimiane, Double]")
    game.luck(3)
    game.play("use Double")
    # The first die is nudged to 4. The second can become a 6 only from a 5 or a 6.
    question = "Ada.attack", ["choose 4", "choose 6"]
    odds = game.odds(*question)
    assert dict(odds) == {10: F(2, 6)}
    assert dict(odds.illegal) == {("choose 6", "faq.nimiane-die"): F(4, 6)}
    agree(game.odds(*question, limit=1, samples=300), odds)


def test_an_illegal_move_keeps_its_probability():
    odds = new("gettin-under-way").odds("Ada.wounds", ["dungeon", "voyage 1", "resolve Old Salt"])
    assert list(odds.illegal.values()) == [F(23, 24)]
    assert sum(odds.values()) == F(1, 24)
    assert "'resolve Old Salt' is illegal [voyage.resolve-all]: 95.8% (23/24)" in repr(odds)


def test_even_the_first_move_may_depend_on_luck():
    # It stands for the `done` that ends the set-up and reveals the encounters.
    game = new("sea-of-swords")
    move = next(move for move in game.after("done").moves if move.startswith("play"))
    implied, spelt = (
        game.odds("Ada.played", moves, limit=1, samples=80) for moves in ([move], ["done", move])
    )
    assert 0 < sum(implied.illegal.values()) < 1
    assert (implied, implied.illegal) == (spelt, spelt.illegal)


def test_five_cards_into_the_top_twelve_over_two_draws():
    dealt = new("sea-of-swords", players=["Ada", "Ben"])
    deck = dealt["dragonfire.deck"]
    fresh = {title for title in deck if tq.cards[title].group == "Sea of Swords Dragonfire"}
    old = [title for title in deck if title not in fresh]
    assert (len(fresh), len(old)) == (5, 24)

    async def draw_two(t):
        for _ in range(2):
            t.move([await turn_up(t, DECK.cards)], DECK.cards, DECK.discard, EDIT, "")

    start = position_of(dealt)
    ways = each_outcome(lambda luck: start._run(RunningEffect(start.table, draw_two), luck).met)
    found = {met: fork.chance for met, fork in ways}

    def chance(first, second):
        if first in fresh and second in fresh:
            return F(first != second, 17 * 16)
        if first in fresh or second in fresh:
            return F(1, 17) * F(12, 16) * F(old.count(first) + old.count(second), 24)
        pairs = old.count(first) * (old.count(second) - (first == second))
        return F(12, 17) * F(11, 16) * F(pairs, 24 * 23)

    assert found == {pair: chance(*pair) for pair in product(set(deck), repeat=2) if chance(*pair)}


def at_a_refill(seed):
    game = tq.new("gettin-under-way", seed=seed)
    game["Ada.hand"] = ["Adventurer x12"]
    game["Klubba Island.monster"] = "Giant Rat"
    game["Ada.room"] = "Klubba Island"
    game["Ada.deck"] = ["Adventurer x6"]
    return game.after("dungeon")


def test_a_key_turns_up_whichever_deck_truly_holds_it():
    # Deck 1 has 8 Monsters and 2 of the 6 Keys. A Key is found if it comes before every Monster.
    expected = F(2, 6) * F(1, 8 + 1)
    games = [at_a_refill(seed) for seed in (1, 2)]
    assert {"Tide Key" in game["monsters.1"] for game in games} == {True, False}
    for game in games:
        odds = game.odds("keys.found", ["battle Giant Rat", "end turn"], seconds=600)
        assert odds.exact
        assert sum(p for keys, p in odds.items() if "Tide Key" in keys) == expected


def test_the_ballista_sampled():
    sampled = gunner().odds("pirate.keel", "fire ballista", limit=1, samples=600)
    agree(sampled, {10 - hits: p for hits, p in hypergeometric(4, 3, 2).items()})
    low, high = sampled.interval(8)
    assert low < sampled[8] < high
    assert "600 samples" in repr(sampled)


def test_wilsons_interval():
    # The bounds are the p at which 3 in 10 lies 1.96 standard errors from p.
    rate = Rate(3, 10)
    for p in (rate.low, rate.high):
        assert abs(0.3 - p) / sqrt(p * (1 - p) / 10) == pytest.approx(1.96, abs=1e-3)
    assert rate.low < 0.3 < rate.high
    assert (Rate(0, 10).low, Rate(10, 10).high) == (0, 1)


@pytest.mark.parametrize("limit", [1, 3000])
def test_the_seed_is_never_read(limit):
    asked = [
        gunner(seed).odds("pirate.keel", "fire ballista", limit=limit, samples=40)
        for seed in range(3)
    ]
    assert asked[0] == asked[1] == asked[2]


@pytest.mark.parametrize(
    ("kind", "fact", "after"),
    [
        ("gettin-under-way", "Ada.voyages", ["dungeon", "voyage 3"]),
        ("gettin-under-way", "monsters.1", []),
        ("sea-of-swords", "dragonfire.deck", ["done"]),
    ],
)
def test_the_hidden_order_is_never_read(kind, fact, after):
    game = new(kind)
    twin = redealt(game, 99)
    assert game.facts != twin.facts
    one, other = (each.odds(fact, after, limit=20, samples=20) for each in (game, twin))
    assert one == other
    assert len(one) > 1


def test_a_seed_of_ones_own_gives_other_samples():
    game = new("gettin-under-way")
    one, other = (game.odds("voyages.deck", samples=5, seed=seed) for seed in (0, 1))
    assert not set(one) & set(other)


def test_a_question_too_large_says_so():
    game = new("gettin-under-way")
    odds = game.odds("Ada.wounds", ["dungeon", "voyage 4", ...], limit=10, samples=10)
    assert (odds.exact, odds.samples) == (False, 10)
    assert "more ways than the limit of 10" in repr(odds)


def test_time_runs_out_in_the_sampling():
    odds = gunner().odds("pirate.keel", "fire ballista", limit=1, samples=10**9, seconds=0.1)
    assert "all that 0.1 seconds allowed" in repr(odds)
    assert sum(odds.values()) == pytest.approx(1)


def test_time_runs_out_in_the_moves():
    with pytest.raises(tq.BadValue, match=r"within 0\.1 seconds"):
        new("rotten-roots").odds("round", ["dungeon", "end turn"] * 40_000, seconds=0.1)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"fact": "pirate.kiel"}, tq.UnknownName),
        ({"fact": 3}, tq.UnknownName),
        ({"after": "fire balista"}, tq.IllegalMove),
        ({"after": ["fire ballista", "ned turn"]}, tq.IllegalMove),
        ({"after": "move pirate ship"}, tq.IllegalMove),
        ({"after": 3}, tq.BadValue),
        ({"after": [None]}, tq.BadValue),
        ({"limit": 0}, tq.BadValue),
        ({"samples": 1.5}, tq.BadValue),
        ({"seconds": float("nan")}, tq.BadValue),
        ({"seconds": "10"}, tq.BadValue),
        ({"seed": -1}, tq.BadValue),
        ({"seed": 10**40}, tq.BadValue),
    ],
)
def test_bad_arguments(arguments, error):
    with pytest.raises(error):
        gunner().odds(**{"fact": "pirate.keel", **arguments})


def test_only_numbers_have_a_mean():
    with pytest.raises(tq.BadValue, match="isn't a number"):
        gunner().odds("Ada.discard").at_least(1)
    with pytest.raises(tq.BadValue, match="whole number"):
        gunner().odds("Ada.hp").at_least("many")


@pytest.mark.parametrize("mid_effect", [False, True])
def test_asking_changes_nothing(mid_effect):
    game = in_mid_effect(new("gettin-under-way")) if mid_effect else tq.load("keel-damage")

    def everything():
        return saved(game), game.facts, game.moves, repr(game.lines), repr(game.log)

    before, future = everything(), game.after(game.moves[0]).facts
    game.odds("round", game.moves[0], limit=1, samples=3)
    tq.simulate(game, 1, progress=False)[0].goto(0)
    tq.find(game, {"round": f"> {game['round']}"}).game.step()
    tq.solve(game, {"round": 99}, limit=10)
    tq.compare(game, 0)._repr_html_()
    assert everything() == before
    assert game.after(game.moves[0]).facts == future
