"""A user's function can take a seat."""

import pickle

import pytest

import tqkit as tq


def devout(game):
    return next((move for move in ("village temple", "end turn") if move in game.moves), None)


TURN = ["village bazaar", "end turn"]
WAYS_TO_SEAT = {
    "new": lambda bots: tq.new("rotten-roots", seed=1, bots=bots),
    "scenario": lambda bots: tq.scenario("rotten-roots", seed=1, bots=bots),
}


@pytest.mark.parametrize("way", WAYS_TO_SEAT)
def test_the_function_plays_its_seat(way):
    game = WAYS_TO_SEAT[way]({"Ben": devout})
    game.play(*TURN)
    assert (game.bots, game.lines["main"]) == (["Ben"], [*TURN, "village temple", "end turn"])


def test_it_keeps_its_seat_in_copies_and_with_other_cards():
    game = tq.new("rotten-roots", seed=1)
    game.bots = {"Ben": devout}
    game.edit_card("Dagger", gold=2)
    for each in (game.fork(), pickle.loads(pickle.dumps(game))):
        assert each.after(*TURN).lines["main"][2:] == ["village temple", "end turn"]


def test_it_is_given_the_history_and_none_leaves_the_move_to_ours():
    seen = []
    game = tq.new(
        "rotten-roots", seed=1, bots={"Ben": lambda game: seen.append(game.lines["main"])}
    )
    game.play(*TURN)
    assert seen[0] == TURN
    assert game.facts == tq.new("rotten-roots", seed=1, bots=["Ben"]).after(*TURN).facts


def test_it_plays_on_in_autoplay_and_in_a_simulation():
    game = tq.new("rotten-roots", seed=1, bots={"Ben": devout})
    simulated = tq.simulate(game, 1, progress=False)[0]
    game.autoplay()
    assert game.bots == ["Ben"]
    for each in (game, simulated):  # the built-in bot would buy and battle
        assert each.over
        assert not [event for event in each.log if event.text.startswith("Ben buys")]
        assert [event for event in each.log if event.text.startswith("Ada buys")]


def test_it_sits_beside_built_in_bots_in_a_party():
    asked = set()
    bots = {"Ben": lambda game, luck: asked.add(game.asked), "Cy": None, "Di": None}
    game = tq.new("sea-of-swords", seed=1, bots=bots)
    game.autoplay()
    assert (game.over, asked) == (True, {"Ben"})


@pytest.mark.parametrize(
    ("bot", "error", "words"),
    [
        (lambda game: "battle Nobody", tq.IllegalMove, "Ben's bot can't play"),
        (lambda game: 7, tq.BadValue, "a move is text"),
        (lambda game: 1 / 0, ZeroDivisionError, "division"),
    ],
)
def test_a_fault_of_the_function_leaves_the_game_as_it_was(bot, error, words):
    game = tq.new("rotten-roots", seed=1, bots={"Ben": bot})
    with pytest.raises(error, match=words):
        game.play(*TURN)
    assert game.lines["main"] == []


def test_a_mapping_to_anything_else_is_refused():
    with pytest.raises(tq.BadValue, match="A bot is a function"):
        tq.new("rotten-roots", bots={"Ben": "hard"})


def test_naming_a_seat_again_keeps_its_function():
    game = tq.new("gettin-under-way", seed=3, bots={"Ben": devout})
    game.bots = game.bots
    assert "your function for Ben" in game.to_python()
    game.bots = {"Ben": None}
    assert "your function" not in game.to_python()
