"""The effect words compose into the kinds of card that the published game has."""

from pathlib import Path

import pytest
import yaml

import tqkit as tq
from tests.games.dragonfire.bench import LONG, play, table
from tests.hosts import view_of

MECHANICS = yaml.safe_load((Path(__file__).parent / "mechanics.yaml").read_text("utf-8"))
PLACES = {
    "market": {"Ada.hand": ["Probe"]},
    "magic item": {"Ada.hand": ["Probe"]},
    "feature": {"Ada.features": ["Probe"]},
    "encounter": {"Ada.encounters": ["Probe"]},
    "location": {"locations": ["Probe"]},
    "dragonfire": {"dragonfire.card": "Probe"},
}
CASES = [
    pytest.param(card_type, case, id=name)
    for card_type, cases in MECHANICS.items()
    for name, case in cases.items()
]


def lay_out(card_type, case):
    fields = {key: case[key] for key in case.keys() - {"given", "steps", "cards", "luck"}}
    track = {"track": LONG, "attack": 1} if card_type == "encounter" else {}
    probe = {"name": "Probe", "type": card_type, **track, **fields}
    given = {"Ada.encounters": ["Thug"], "Ben.encounters": ["Gull"], "dragonfire.deck": ["Calm x3"]}
    return table(given | PLACES[card_type] | case.get("given", {}), [probe, *case.get("cards", ())])


@pytest.mark.parametrize(("card_type", "case"), CASES)
def test_a_mechanic_plays_as_it_was_worked_out(card_type, case):
    game = lay_out(card_type, case)
    if "luck" in case:
        game.luck(case["luck"])
    play(game, *case["steps"])


def card(effects, card_type="market", **fields):
    return lay_out(card_type, {"effects": yaml.safe_load(effects), **fields})


def test_why_names_each_modifier():
    game = card("{when: play, do: [{attack: -3}, {attack: 4, each: encounter}]}")
    play(game, "play Probe at Thug")
    terms = [(term.value, term.label) for term in game.why("Thug.attack").terms]
    assert terms == [(2, "Thug"), (-3, "Probe"), (4, "Probe")]


def test_why_says_where_the_damage_needed_differs_from_the_plain_sum():
    game = card("[]", damage="1 level", cards=["name: Ox, type: encounter, track: [3, 4]"])
    game["Ada.encounters"] = ["Ox"]
    assert game["Ox.damage.needed"] == 3 + 4
    play(game, "play Probe at Ox", "=Ox.damage.needed: 4")
    assert game.why("Ox.damage.needed").terms[-1].label.startswith("Level damage clears whole")


def test_why_takes_a_played_cards_damage_off_what_is_needed():
    game = play(card("[]", damage=2), "play Probe at Thug")
    assert game.why("Thug.damage.needed").terms[-1].value == -2


@pytest.mark.parametrize(("top", "faced"), [("Imp", "[Imp]"), ("Cave", "[]")])
def test_a_replacement_at_sea_is_never_a_location(top, faced):
    probe = "name: Probe, type: market, effects: {when: play, do: {replace: primary}}"
    given = f"Ada.hand: [Probe], Ada.encounters: [Thug], primary.deck: [{top}]"
    game = table(f"{given}, Ben.encounters: [Gull]", [probe], adventure="sea-of-swords")
    play(game, "play Probe at Thug", f"=Ada.encounters: {faced}")
    assert ("Cave" in game["primary.discard"]) == (top == "Cave")


def test_odds_follow_a_roll_and_a_card_at_random():
    game = card("{when: play, do: [{roll: 4}, {gold: roll}]}")
    assert dict(game.odds("Ada.gold", after="play Probe at Thug")) == dict.fromkeys(
        (6, 7, 8, 9), 0.25
    )
    game = card("{when: play, do: {clear: 1, one: random encounter}}")
    assert dict(game.odds("Gull.damage", after="play Probe at Thug")) == {0: 0.5, 1: 0.5}


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("{when: play, do: {attack: -1}}", "The encounter has -1 Attack Strength this turn."),
        ("{when: play, do: {draw: 1, per: Beast encounter}}", "Draw 1 card per Beast encounter."),
        (
            "{when: play, do: {may: {discard: 1}, then: {heal: 2}}}",
            "You may discard 1 card; if you do, heal 2 HP.",
        ),
        ("{when: play, do: {characters: Cleric, do: {draw: 1}}}", "Each Cleric draws 1 card."),
        (
            "{when: play, do: {armor: 1, until: next attack}}",
            "You take 1 less damage from the next attack.",
        ),
    ],
)
def test_the_wording(effect, text):
    assert card(effect).cards["Probe"].text == (text,)


@pytest.mark.parametrize(
    ("card_type", "effect", "reason"),
    [
        (
            "market",
            "{when: play, do: {restore: exhausted, per: gold}}",
            "'restore' has no key 'per'",
        ),
        (
            "market",
            "{when: play, do: {draw: 1, per: Baest}}",
            "Probe: .*'baest'.*Beast",
        ),
        ("market", "{when: play, do: {gold: 1, per: Beast facng you}}", "Probe: No card has"),
        ("market", "{when: play, do: {heal: that much}}", "Probe: 'that much' would do nothing"),
        ("market", "{when: play, do: {hold: encounter, each: character}}", "names characters"),
        ("market", "{when: play, do: {move: them, to: hand}}", "no card has been picked"),
        ("market", "{when: play, do: {gold: roll}}", "needs a 'roll' before it"),
        ("market", "{when: play, do: {cancel: it}}", "starts with 'would'"),
        ("market", "{when: play, do: {later: round end, do: {prevent: 1}}}", "none has begun"),
        ("market", "{when: play, do: {draw: 1, most: 2}}", "needs a 'per'"),
        ("market", "{when: play, do: {clear: 1, one: encounter with size 2}}", "no number 'size'"),
        ("market", "{when: turn end, do: {gold: 1}}", "needs remains_in_play"),
        ("feature", "{when: turn end, do: {edge: 1}}", "Say 'until'"),
        ("feature", "{when: continuous, do: {edge: 1, until: turn}}", "as long as its card"),
        ("feature", "{when: turn start, do: {damage: 1}}", "Say 'each' or 'one'"),
        ("feature", "{when: ability, times: 2, do: {gold: 1}}", "needs a 'once'"),
    ],
)
def test_an_effect_that_cannot_work_is_refused(card_type, effect, reason):
    with pytest.raises(tq.Error, match=reason):
        card(effect, card_type)


def test_effects_that_set_each_other_off_stop_and_leave_the_game_as_it_was():
    echo = {"name": "Echo", "type": "feature", "effects": {"when": "healed", "do": {"harm": 1}}}
    given = {"Ada.features": ["Probe", "Echo"]}
    game = card("{when: damage taken, do: {heal: 1}}", "feature", cards=[echo], given=given)
    game.play("done")
    before = game.facts
    with pytest.raises(tq.IllegalMove, match=r"never end\. Look at Probe and Echo"):
        game.play("done")
    assert game.facts == before


def test_repeats_within_repeats_stop_too():
    game = card("{when: play, do: {repeat: 99, do: {repeat: 99, do: {repeat: 99, do: {mend: 1}}}}}")
    with pytest.raises(tq.IllegalMove, match=r"never end\. Look at Probe"):
        game.play("play Probe at Thug")


@pytest.mark.parametrize(
    ("effect", "facts"),
    [
        ("{when: ability, do: {either: [[{harm: 1}], [{gold: 3}]]}}", "Ada.gold: 8"),
        ("{when: ability, do: {harm: 3}}", "Ada.hp: 8"),  # It is left unused, and the Thug deals 2.
        (
            "{when: turn start, do: {may: {gold: -1}, otherwise: {harm: 3}}}",
            "Ada.gold: 4, Ada.hp: 8",
        ),
        ("{when: ability, do: {clear: 1, one: encounter}}", "Ben.encounters: []"),
    ],
)
def test_the_bot_takes_what_helps(effect, facts):
    game = card(effect, "feature", given={"Gull.damage": 8})
    game.bots = ["Ada"]
    play(game, f"={facts}, turn: Ben")


def test_a_cards_question_stands_alone_in_the_prompt():
    game = card("{when: play, do: {may: {gold: -1}, then: {heal: 2}}}")
    game.play("play Probe at Thug")
    view = view_of(game)
    assert view["prompt"] == "Ada may lose 1 gold, for Probe."
    assert [move["button"] for move in view["moves"][:2]] == ["Yes", "No"]
