"""The table marks a move that depends on chance, and gives odds for the facts at stake."""

from fractions import Fraction

import pytest

import tqkit as tq
from tests.helpers import QUEST, SEAS, scenario
from tests.hosts import TableHost, ask

DRAW, SURE = "do: [{xp: 1}, {draw: 1}]", "do: {xp: 1}"


def at_stake(game, move):
    """Returns the labels of the facts whose odds the table gives for the move."""
    table = TableHost(game)
    (offered,) = (each for each in table.view["moves"] if each["text"] == move)
    if not offered["gamble"]:
        return set()
    odds = ask(table, kind="odds", move=move)
    certain = {text.partition(" will be ")[0] for text in odds["certain"]}
    facts = certain | {spread["label"] for spread in odds["spreads"]}
    assert facts
    return facts


@pytest.mark.parametrize(
    ("where", "effects", "among"),
    [
        ("village", [DRAW], "Ada's gold"),
        ("dungeon", [DRAW], "Ada's Attack"),
        ("dungeon", [SURE, DRAW], "Ada's Attack"),
        ("dungeon", [SURE], None),
    ],
)
def test_an_ability_that_draws_stakes_what_counts_where_it_is_used(where, effects, among):
    listed = ", ".join(f"{{when: {where}, {effect}}}" for effect in effects)
    cards = f"cards: [{{name: Wand, type: item, effects: [{listed}]}}]"
    game = scenario(QUEST, cards + "\ngiven: {Ada.hand: [Wand]}")
    game.play("village bazaar" if where == "village" else where)
    facts = at_stake(game, "use Wand")
    assert among in facts if among else not facts


@pytest.mark.parametrize(
    ("effects", "gamble"),
    [
        (f"{{when: before battle, {DRAW}}}", True),
        (f"{{when: before battle, {SURE}}}, {{when: after battle, {DRAW}}}", True),
        (f"{{when: before battle, {SURE}}}", False),
        (f"{{when: spoils, {DRAW}}}", False),
    ],
)
def test_a_battle_is_a_gamble_if_chance_comes_before_its_end(effects, gamble):
    cards = f"cards: [{{name: Crab, type: monster, effects: [{effects}]}}]"
    game = scenario(QUEST, cards + "\ngiven: {wilderness.monster: Crab}").after("dungeon")
    assert ("Ada's Wounds" in at_stake(game, "battle Crab")) == gamble


def test_a_voyage_with_two_copies_is_twice_as_likely():
    game = tq.scenario("gettin-under-way", seed=1, cards=[{"name": "Old Salt", "copies": 2}])
    odds = game.after("dungeon").odds(f"{game.asked}.voyages", "voyage 1")
    found = {drawn[0]: chance for drawn, chance in odds.items()}
    assert found.pop("Old Salt") == Fraction(2, 25)  # The deck has 24 Voyages, and this copy.
    assert set(found.values()) == {Fraction(1, 25)}


def test_any_voyage_but_none_is_a_gamble():
    game = scenario(SEAS, "given: {voyages.deck: [Old Salt]}").after("dungeon")
    assert not at_stake(game, "voyage 0")
    assert "Ada's Voyages completed" in at_stake(game, "voyage 1")
