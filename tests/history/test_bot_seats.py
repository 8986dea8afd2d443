"""Bots seated as a person's opponents. Each game's folder tests how well its bot plays."""

import base64
import re

import pytest

import tqkit as tq
from tests.helpers import QUEST, SWORDS, scenario
from tests.hosts import TableHost, ask


@pytest.fixture
def game():
    return tq.new("rotten-roots", ["Ada", "Ben", "Cy"], seed=5, bots=["ben", "Cy"])


def test_bots_answer_each_move_until_a_person_is_asked(game):
    game.play("village bazaar", "end turn", "dungeon")
    assert (game.bots, game["round"], game["turn"]) == (["Ben", "Cy"], 2, "Ada")


def test_a_bot_in_the_first_seat_plays_at_once():
    assert tq.new("rotten-roots", seed=5, bots=["Ada"])["turn"] == "Ben"


def test_undo_and_redo_pass_over_the_bots_moves(game):
    game.play("village bazaar")
    before = game.facts
    game.play("end turn")
    after = game.facts
    game.undo()
    assert game.facts == before
    game.redo()
    assert game.facts == after


def test_a_refused_move_takes_the_bots_answers_back_too(game):
    before = game.facts
    with pytest.raises(tq.IllegalMove):
        game.play("village bazaar", "end turn", "end turn")
    assert game.facts == before


def test_the_seats_are_saved_and_can_be_changed(game, tmp_path):
    game.play("village bazaar", "end turn")
    game.save(tmp_path / "saved.yaml")
    opened = tq.load(tmp_path / "saved.yaml")
    assert (opened.bots, opened.facts) == (game.bots, game.facts)
    opened.bots = []
    assert opened.after("village bazaar", "end turn")["turn"] == "Ben"


def test_the_one_person_at_the_table_sees_only_that_seat(game):
    game._repr_mimebundle_()
    assert game._widget.seat == "Ada"


def test_autoplay_finishes_the_game_and_leaves_the_seats_alone(game):
    game.autoplay()
    assert (game.over, game["result"], game.bots) == (True, "finished", ["Ben", "Cy"])
    assert game["winners"]


def test_a_game_with_no_end_is_left_as_it_was():
    game = scenario(QUEST)
    with pytest.raises(tq.BadValue, match="no end"):
        game.autoplay()
    assert game["round"] == 1


@pytest.mark.parametrize(("bots", "message"), [(["Bem"], "'Ben'"), ("Ben", "a list")])
def test_a_bot_needs_a_seat(bots, message):
    with pytest.raises(tq.Error, match=message):
        tq.new("rotten-roots", bots=bots)


def test_a_moves_picture_keeps_the_bots_draws_from_the_one_person(game):
    html = game.play("village bazaar", "end turn")._repr_mimebundle_()["text/html"]
    svg = base64.b64decode(re.search(r"base64,([^\"]+)", html)[1]).decode()
    assert re.search(r"Cy draws \d+ cards", re.sub(r"<[^>]+>", " ", svg))


def test_a_person_closes_the_steps_that_a_party_shares():
    game = tq.new("sea-of-swords", ["Ada", "Ben"], seed=1, bots=["Ada"])
    table = TableHost(game)
    assert (game["phase"], table.seat) == ("set-up", "Ben")
    assert "Begin Scene 1" in [move["button"] for move in table.view["moves"]]
    game.play("done")
    assert (game["scene"], game["turn"]) == (1, "Ben")


def test_a_bot_assists_on_a_persons_turn():
    game = scenario(
        SWORDS,
        """
        bots: [Ben]
        cards:
          - {name: Gull, type: encounter, track: [2], attack: 2}
          - {name: Shove, type: market, damage: 1, assist: 1}
        given: {Ada.encounters: [Gull], Ada.hand: [Glory], Ben.hand: [Shove]}
        """,
    )
    game.play("play Glory at Gull")
    assert (game["Ben.played"], game["turn"], game["phase"]) == (["Shove"], "Ada", "play")
    game.undo()
    assert game["Ada.hand"] == ["Glory"]


def test_the_table_passes_from_person_to_person():
    game = tq.new("rotten-roots", ["Ada", "Ben", "Cy"], seed=5, bots=["Ben"])
    table, seats = TableHost(game), []
    for _ in range(3):
        seats.append((table.seat, table.view["seat"]))
        game.play("village bazaar", "end turn")
    assert seats == [("Ada", "Ada"), ("Cy", "Cy"), ("Ada", "Ada")]


@pytest.mark.parametrize(("hand", "turn"), [("Shove", "Ada"), ("Grace", "Ben")])
def test_a_bot_waits_only_for_an_assist_that_would_help(hand, turn):
    game = scenario(
        SWORDS,
        f"""
        cards:
          - {{name: Gull, type: encounter, track: [1, 9]}}
          - {{name: Shove, type: market, assist: 1}}
        given: {{Ada.encounters: [Gull], Ben.hand: [{hand}]}}
        """,
    )
    game.bots = ["Ada"]
    assert game["turn"] == turn
    table = TableHost(game)
    if turn == "Ada":
        assert "play Shove at Gull by Ben" in [move["text"] for move in table.view["moves"]]
        assert table.view["prompt"].startswith("Ada waits for Ben")
        ask(table, kind="redo")
    assert game["turn"] == "Ben"
