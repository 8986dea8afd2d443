"""Playing a scenario's next move, however it is worded, stays on the scenario's script."""

import tqkit as tq
from tests.hosts import view_of


def test_drawing_no_voyages_is_the_move_that_a_battle_in_port_implies(tmp_path):
    game = tq.load("lesson-quest-boarding-parties").at("armed")
    lines = list(game.lines)
    game.play("voyage 0", "battle Cook")
    assert list(game.lines) == lines
    assert view_of(game)["story"]["state"] == "ended"
    game.save(tmp_path / "followed.yaml")
    assert tq.load(tmp_path / "followed.yaml")["destroyed"] == ["Cook"]


def test_drawing_one_is_another_move():
    game = tq.load("lesson-quest-boarding-parties").at("armed")
    game.play("voyage 1")
    assert view_of(game)["story"]["state"] == "variation"
