"""Stepping through a scenario, leaving its script, and coming back."""

import pytest

import tqkit as tq
from tests.helpers import SWORDS, scenario
from tests.hosts import view_of

LESSON = """
given:
  port.encounters: [Storm Petrel]
  Ada.section: starboard
  Ada.deck: [Grace, Stealth, Glory, Glory]
steps:
  - say: Fire!
  - luck: [Glory, Glory]
  - fire ballista
  - say: Two hits.
  - mark: fired
  - end turn
  - set: {pirate.keel: 1}
  - end turn
  - mark: round two
  - end turn
"""


@pytest.fixture
def game():
    return scenario(SWORDS, LESSON)


def state(game):
    return view_of(game)["story"]["state"]


def test_step_stops_at_each_say_or_mark_and_then_at_the_end(game):
    assert (game.step().say, game["pirate.keel"]) == ("Fire!", 10)
    assert (game.step().say, game["pirate.keel"]) == ("Two hits.", 8)
    assert (game.step().say, game["round"], game["ship.keel"]) == ("", 2, 14)
    game.step()
    assert (game["turn"], state(game)) == ("Ben", "ended")
    assert repr(game.step()) == "(nothing new)"


def test_at_is_an_independent_game(game):
    assert game.marks == ["fired", "round two"]
    assert game.at("Round Two")["round"] == 2
    assert game["round"] == 1
    with pytest.raises(tq.UnknownName, match="'fired'"):
        game.at("fierd")


def test_the_scripted_move_follows_the_script_with_its_luck_and_edits(game):
    game.play("done", "fire ballista", "end turn", "end turn")
    assert (game["pirate.keel"], game["ship.keel"]) == (1, 14)


def test_the_scripted_move_stays_on_the_script(game):
    game.play("fire ballista", "done", "end turn", "end turn")
    assert (game["pirate.keel"], state(game)) == (1, "ahead")


def test_another_move_opens_a_variation_that_shares_the_luck(game):
    game.play("move port", "fire ballista")
    assert (game["pirate.keel"], state(game)) == (8, "variation")
    assert game.step().say == "Two hits."
    assert game["Ada.section"] == "starboard"


def test_a_variation_does_not_get_the_scripts_edits(game):
    game.play("fire ballista", "end turn", "move bow")
    assert game["pirate.keel"] == 8


def test_start_opens_at_a_mark():
    assert scenario(SWORDS, LESSON + "start: fired")["pirate.keel"] == 8


def test_saving_keeps_the_script_the_variation_and_the_place(game, tmp_path):
    game.play("move port")
    game.save(tmp_path / "saved.yaml")
    opened = tq.load(tmp_path / "saved.yaml")
    assert (opened["Ada.section"], state(opened), opened.marks) == ("port", "variation", game.marks)
    assert opened.step().say == "Two hits."


@pytest.mark.parametrize("name", tq.scenarios)
def test_every_shipped_scenario_holds_and_holds_again_once_saved(name, tmp_path):
    report = tq.check(name)
    assert report.ok, report
    assert report.checks
    tq.load(name).save(tmp_path / "saved.yaml")
    again = tq.check(tmp_path / "saved.yaml")
    assert (again.ok, again.checks) == (True, report.checks)
