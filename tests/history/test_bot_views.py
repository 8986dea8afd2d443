"""A user's bot is given only what its seat knows."""

import pytest

import tqkit as tq

TURN = ["village bazaar", "end turn"]


def first_view(game, seat, *moves):
    """Returns the game that the seat's bot is first given, and the real one at that moment."""
    views = []
    real = game.after(*moves) if moves else game.fork()
    game.bots = {seat: views.append}
    if moves:
        game.play(*moves)
    return views[0], real


@pytest.fixture(scope="module")
def pair():
    return first_view(tq.new("rotten-roots", seed=1, options={"side_quests": False}), "Ben", *TURN)


@pytest.mark.parametrize("fact", ["Ada.hand", "Ada.deck", "Ada.attack", "monsters.1", "treasures"])
def test_a_hidden_fact_is_refused(pair, fact):
    view, real = pair
    assert fact in real.facts
    assert fact not in view.facts
    for read in (view.__getitem__, view.why):
        with pytest.raises(tq.BadValue, match="hidden from Ben"):
            read(fact)


def test_what_the_seat_sees_is_as_it_really_is(pair):
    view, real = pair
    for fact in ("Ben.hand", "Ben.gold", "Ada.hand.count", "Ada.discard", "Ada.xp", "market.1"):
        assert view[fact] == real[fact], fact
    assert view["Ben.deck"] == sorted(real["Ben.deck"])
    assert (view.asked, view.moves) == ("Ben", real.moves)


def test_the_log_has_the_number_of_cards_that_another_drew(pair):
    view, real = pair
    assert len(view.log) == len(real.log)
    draws = [event.text for event in view.log if event.text.startswith("Ada draws")]
    assert draws == ["Ada draws 6 cards"] * 2


@pytest.mark.parametrize(
    "peek",
    [
        lambda game: game.undo(),
        lambda game: game.review(),
        lambda game: game.edit_card("Dagger", gold=1),
        lambda game: game.share_code(),
        lambda game: game.to_python(),
        lambda game: game.to_markdown(),
        lambda game: game.by_edition(1),
        lambda game: game.play("village bazaar", seat="all"),
        lambda game: game.odds("Ada.hand", seat="Ada"),
    ],
)
def test_no_other_way_leads_to_the_hidden_cards(pair, peek):
    with pytest.raises(tq.BadValue):
        peek(pair[0].fork())


def test_looking_ahead_draws_other_cards_than_the_game_will():
    same = 0
    for seed in range(20):
        view, real = first_view(tq.new("rotten-roots", seed=seed), "Ada")
        hands = [each.after(*TURN)["Ada.hand"] for each in (view, real)]
        same += hands[0] == hands[1]
    assert same < 5  # The same six cards come, in any of dozens of orders.


def test_looking_ahead_from_the_middle_of_an_effect_is_a_guess_too():
    card = {
        "name": "Lens",
        "type": "item",
        "effects": {"when": "village", "do": [{"discard": 1}, {"draw": 1}]},
    }
    same = 0
    for seed in range(20):
        game = tq.scenario("rotten-roots", seed=seed, cards=[card])
        game["Ada.hand"] = ["Lens", "Dagger", "Lantern"]
        view, real = first_view(game.after("village bazaar", "use Lens"), "Ada")
        drawn = [each.after("discard Dagger")["Ada.hand"] for each in (view, real)]
        assert len(drawn[0]) == 3
        same += drawn[0] == drawn[1]
    assert same < 17


def test_in_a_shared_step_each_function_moves_for_its_own_seat():
    def to_starboard(game):
        if game["phase"] != "set-up":
            return None
        assert not [move for move in game.moves if " by " in move]
        return "move starboard" if "move starboard" in game.moves else "done"

    game = tq.new("sea-of-swords", seed=1, bots={"Cy": to_starboard, "Di": to_starboard})
    assert (game["phase"], game.lines["main"]) == ("set-up", ["move starboard by Cy"])


def test_a_function_that_leaves_every_move_plays_as_the_built_in_bot_does():
    for adventure in ("sea-of-swords", "rotten-roots"):
        ours, left = (
            tq.simulate(adventure, 1, bot=bot, progress=False)[0]
            for bot in ("normal", lambda game: None)
        )
        assert left.facts == ours.facts


def test_a_bot_cannot_move_for_another_seat():
    with pytest.raises(tq.BadValue, match="may move only for Ben"):
        tq.new("sea-of-swords", seed=1, bots={"Ben": lambda game: "move starboard by Ada"})


def test_its_moves_leave_out_the_joins_that_it_could_ask_of_others():
    seen = set()

    def watcher(game):
        seen.update(game.moves if game["phase"] == "parties" else ())

    options = {"mode": "barricades"}
    game = tq.new("barnacle-crushers", ["Ada", "Ben", "Cy"], options=options, seed=1)
    tq.find(game, {"round": 2}, bot={"Ben": watcher}, games=1)
    assert {move for move in seen if move.startswith("join")} == {"join Ada", "join Cy"}


def test_its_odds_in_a_shared_step_are_for_its_own_move():
    view, _ = first_view(tq.new("sea-of-swords", seed=1), "Ben")
    assert dict(view.odds("Ben.section", "move port")) == {"port": 1}


def test_it_has_odds_in_the_middle_of_an_effect():
    view, _ = first_view(tq.new("rotten-roots", seed=3, options={"prestige": True}), "Ada")
    assert dict(view.odds("Ada.xp", view.moves[0])) == {0: 1}


def test_a_monsters_value_rests_on_no_guessed_hand():
    card = {"name": "Grub", "health": 2, "effects": {"when": "always", "do": {"health": "Hero"}}}
    game = tq.scenario("rotten-roots", seed=3, options={"prestige": True}, cards=[card])
    view, real = first_view(game, "Ben", game.moves[0])
    assert real["Grub.health"] > 2
    assert view["Grub.health"] == view.why("Grub.health").value == 2


def test_a_failure_says_where_the_bot_raised():
    def careless(game):
        return game.moves[99]

    (failure,) = tq.simulate("skirmish", 1, bot=careless, progress=False).failures
    line = careless.__code__.co_firstlineno + 1
    assert f"IndexError in careless, on line {line}: list index" in failure.text
