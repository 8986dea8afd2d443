"""The table speaks as a player would: no move syntax, fact name or rule id is among its words."""

import random
import re

import pytest

import tqkit as tq
from tests.conformance.deals import modes
from tests.helpers import SWORDS, scenario
from tests.hosts import TableHost, ask, view_of
from tests.internals import record_of
from tqkit.engine.state.facts import Length
from tqkit.render import picture

# A dotted name, a repeat, an underscore, or a place that was never filled in.
RAW = re.compile(r"\w\.\w|\bx\d|_|[{}]")
EVERY_GAME = [(name, mode) for name in tq.adventures for mode in modes(name)]


def deal(adventure, mode):
    options = {"mode": mode} if mode else {}
    return tq.new(adventure, ["Ada", "Ben", "Cy"], options=options, seed=3)


def labels(game):
    return {move["text"]: move["label"] for move in view_of(game)["moves"]}


def check_move(text, label):
    assert not RAW.search(label), label
    assert label[0].isupper(), label
    assert label != text


def check_facts(game):
    record = record_of(game)
    facts = record.facts._all(record.position.table).values()
    for fact in facts:
        assert fact.label.strip(), fact.name
        assert fact.label != fact.name
        assert not RAW.search(fact.label), fact.name
    lasting = [f for f in facts if record.facts.is_lasting(f.name) and not isinstance(f, Length)]
    # Home Port's Monster has a second name, and that is all.
    named = [fact.label for fact in lasting if fact.name != "wilderness.monster"]
    assert len(set(named)) == len(named)


@pytest.mark.parametrize(("adventure", "mode"), EVERY_GAME)
def test_every_move_and_fact_of_a_random_game_has_a_players_words(adventure, mode):
    game, luck = deal(adventure, mode), random.Random(1)
    for step in record_of(game).setup.adventure.system.steps.values():
        for verb in (each for each in step.verbs if isinstance(each.label, str)):
            assert verb.label.count("{}") == len(verb.places), verb.pattern
            check_move(verb.pattern, verb.label.replace("{}", "Dagger"))
    table = TableHost(game, "all")
    for number in range(80):
        view = table.view
        for move in view["moves"]:
            check_move(move["text"], move["label"])
        for bar in view["forbidden"]:
            check_move(bar["refusal"]["move"], bar["refusal"]["label"])
        last = view["log"][-1]
        check_move(last["move"], last["label"])
        for event in last["events"]:
            assert not re.search(r"\w\.\w", " ".join([event["text"], *event["causes"]])), event
        if number % 20 == 0:
            check_facts(game)
        if view["over"]:
            break
        game.play(luck.choice(view["moves"])["text"])


def test_every_rule_is_cited_by_its_source():
    for rule in tq.rules.values():
        assert rule.source.label
        assert rule.id not in rule.source.label
    assert tq.rules["sea.move"].source.label == "Sea of Swords, Movement"
    assert tq.rules["sea.entering"].source.label == "Our reading"
    assert tq.rules["key.green-seed"].source.label == "Rotten Roots, New Guardian Keys"
    assert tq.rules["village.buy"].source.label == "As reported"


def test_a_move_has_the_same_words_on_offer_in_the_log_in_the_tree_and_in_the_picture():
    game = tq.new("gettin-under-way", ["Ada", "Ben"], seed=1)
    while "dungeon" not in game.moves:
        game.play(game.moves[0])
    words = "Visit the Guilds' Quarter"
    assert labels(game)["village guilds' quarter"] == words
    game.play("village guilds' quarter")
    table = TableHost(game)
    assert table.view["log"][-1]["label"] == words
    assert ask(table, kind="lines", opened=[])["lines"][0]["stops"][-1]["label"] == words
    assert "Visit the Guilds" in picture.svg(record_of(game).snapshot())
    assert labels(game)["done"] == "Produce gold"


def test_several_dones_are_called_by_the_last_step_that_they_close():
    game = scenario(
        SWORDS.replace("sea-of-swords", "skirmish"), "given: {Ada.encounters: [Deckhand]}"
    )
    assert labels(game)["done x2"] == "Deal and take damage"


def test_a_secret_choice_stays_secret_in_words():
    game = tq.new("rotten-roots", ["Ada", "Ben"], options={"side_quests": True}, seed=1)
    while "Side Quest" not in view_of(game)["prompt"]:
        game.play(game.moves[0])
    chooser = game.players[view_of(game)["asked"]]
    (other,) = set(game.players) - {chooser}
    kept = game.moves[0].removeprefix("choose ")
    game.play(game.moves[0])
    assert view_of(game, chooser)["log"][-1]["label"] == f"Choose {kept}"
    assert view_of(game, other)["log"][-1]["label"] == "Choose in secret"


def test_odds_and_luck_name_an_arranged_deck_in_words():
    game = tq.load("keel-damage")
    game.goto("start")
    table = TableHost(game, "all")
    odds = ask(table, kind="odds", move="fire ballista")
    assert odds["notes"][0] == "They follow the order that the scenario gave Ada's deck."
    game.play("fire ballista")
    luck = ask(table, kind="luck", node=table.view["log"][-1]["node"])
    assert {draw["what"] for draw in luck["draws"]} == {"Ada's deck"}


def test_explanations_refusals_odds_and_edits_name_facts_and_moves_in_words():
    game = tq.load("keel-damage")
    table = TableHost(game)
    why = ask(table, kind="why", fact="pirate.keel")
    assert why["label"] == "The pirate ship's Keel"
    assert [term["label"] for term in why["terms"]] == ["The pirate ship's Keel: set to 7"]
    assert ask(table, kind="why", fact="Glory.printed.damage")["label"] == "Glory's Damage"
    assert ask(table, kind="why_not", path=["section:starboard"])["label"] == "Move to Starboard"
    game["ship.crew"] = 4
    assert table.view["log"][-1]["label"] == "Edit the Crew"
    differences = ask(table, kind="compare", node=0)["facts"]
    assert [(each["fact"], each["label"]) for each in differences] == [("ship.crew", "The Crew")]

    sailing = TableHost(tq.new("gettin-under-way", ["Ada", "Ben"], seed=1).after("dungeon"))
    odds = ask(sailing, kind="odds", move="voyage 1")
    assert "Ada's Voyages completed" in str([odds["spreads"], odds["certain"]])


@pytest.mark.parametrize(
    ("adventure", "fact", "wanted", "words"),
    [
        ("rotten-roots", "destroyed", "has Adventurer x2", "Destroy 2 Adventurers"),
        ("rotten-roots", "Ada.discard", "has Dagger", "Have Dagger in Ada's discard pile"),
        ("rotten-roots", "Ada.hand", "lacks Dagger", "Have no Dagger in Ada's hand"),
        ("rotten-roots", "Ada.xp", ">= 5", "Get Ada's XP to 5 or more"),
        ("skirmish", "Ada.hand", "has Grace x2", "Have 2 Graces in Ada's hand"),
        ("skirmish", "Ada.hand", "has Glory x2", "Have 2 copies of Glory in Ada's hand"),
        ("skirmish", "Ada.encounters", [], "Leave no encounter facing Ada"),
        ("skirmish", "Ada.encounters.count", 0, "Leave no encounter facing Ada"),
        ("skirmish", "round", 5, "Reach round 5"),
        ("skirmish", "result", "won", "Win the game"),
    ],
)
def test_a_goal_reads_as_a_task(adventure, fact, wanted, words):
    game = deal(adventure, None)
    game.set_goal({fact: wanted})
    assert [each["text"] for each in view_of(game)["puzzle"]["conditions"]] == [words]


def test_a_puzzle_that_is_lost_says_how():
    game = scenario(SWORDS + "given: {turn: Ben, ship.crew: 1, bow.encounters: [Reef Raider]}")
    game.set_goal({"round": 5}, turns=9)
    while not game.over:
        game.play("end turn")
    puzzle = view_of(game)["puzzle"]
    assert puzzle["standing"] == "missed"
    assert puzzle["why_missed"] == "No crew is left: the Adventure is lost."


def test_a_puzzle_whose_turns_are_used_up_is_out_of_time():
    game = tq.load("who-holds-what").after("dungeon", "end turn")
    assert view_of(game)["puzzle"]["why_missed"] == "This line is out of time."
