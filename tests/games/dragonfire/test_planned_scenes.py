"""What the Scenes of an Adventure that is written as data reveal, and how they end."""

import pytest

import tqkit as tq

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve"]
FOES = [
    {"name": name, "type": "encounter", "color": "black", "track": [9], "gold": 4}
    for name in ("Gull", "Crab", "Eel")
]
CALM = {"name": "Calm", "type": "dragonfire"}


def deal(scenes, seats=2, given=None, **keys):
    plan = {"name": "cove", "primary": "Gull x20", "dragonfire": "Calm x20", "scenes": scenes}
    own = {"cards": [*FOES, CALM], "adventures": [plan | keys]}
    return tq.scenario("cove", NAMES[:seats], seed=1, given=given or {}, **own)


def in_play(game):
    return sorted(title for name in game.players for title in game[f"{name}.encounters"])


def pass_rounds(game, rounds):
    game.play(*["end turn"] * (rounds * len(game.players)))


@pytest.mark.parametrize(
    ("reveal", "seats", "count"),
    [(3, 5, 3), ("party", 3, 3), ("Party+2", 2, 4), ("party - 1", 4, 3), ({2: 1, 5: 7}, 5, 7)],
)
def test_the_reveal_chart(reveal, seats, count):
    party = list(reveal) if isinstance(reveal, dict) else [seats]
    assert in_play(deal([{"reveal": reveal}], seats, party=party)) == ["Gull"] * count


def test_a_scene_reveals_at_most_20():
    assert in_play(deal([{"reveal": 20}])) == ["Gull"] * 20
    with pytest.raises(tq.Error, match="a number up to 20"):
        deal([{"reveal": 21}])


@pytest.mark.parametrize(
    ("keys", "second", "expected"),
    [
        ({}, {"deck": None}, ["Gull"] * 3),
        ({"secondary": "Crab x9"}, {}, ["Crab", "Crab", "Gull"]),
        ({"secondary": "Crab x9"}, {"deck": "primary"}, ["Gull"] * 3),
        ({"secondary": "Crab x9"}, {"deck": "secondary"}, ["Crab"] * 3),
        ({"secondary": "Crab x9"}, {"primary": "Eel x5"}, ["Crab", "Crab", "Eel"]),
    ],
)
def test_which_deck_a_scene_reveals_from_at_dragonfire_level_2(keys, second, expected):
    scenes = [{"reveal": 1, "survive": 1}, {"reveal": 3, **second}]
    game = deal(scenes, 4, {"dragonfire.level": 2}, **keys)
    pass_rounds(game, 1)
    game.play("done")
    assert in_play(game) == expected


def test_survivors_are_discarded_and_placed_cards_go_back_to_the_box():
    game = deal([{"place": "Eel", "reveal": 2, "survive": 2}, {"reveal": 1}])
    pass_rounds(game, 1)
    assert (game["rounds_left"], in_play(game)) == (1, ["Eel", "Gull", "Gull"])
    pass_rounds(game, 1)
    assert (in_play(game), game["primary.discard"]) == ([], ["Gull", "Gull"])


def test_running_out_of_rounds_loses_but_keeps_the_earlier_scenes_xp():
    scenes = [{"reveal": 1, "survive": 1, "xp": 2}, {"reveal": 1, "within": 2, "xp": 5}]
    game = deal(scenes, xp=9)
    pass_rounds(game, 1)
    game.play("done", *["end turn"] * 3)
    assert not game.over
    game.play("end turn")
    assert (game["result"], game["Ada.xp"]) == ("lost", 2)


def test_a_win_goes_into_a_record_that_opens_without_the_adventure(tmp_path):
    feather = "Quaal's Feather Token: Tree"
    game = deal([{"reveal": 1, "survive": 1, "xp": 1}], xp=3, loot=feather)
    pass_rounds(game, 1)
    game.records()["Ada"].save(tmp_path / "ada.yaml")
    ada = tq.Record.load(tmp_path / "ada.yaml")
    assert (game["Ada.xp"], ada.completed, ada.items[-1]) == (4, ["cove"], feather)


def test_a_slip_for_one_of_ours_is_not_taken_for_a_packs_adventure():
    with pytest.raises(tq.Error, match="Did you mean 'sea-of-swords'"):
        tq.Record("Human Rogue", completed=["sea-of-swrods"])
    with pytest.raises(tq.Error, match="a slip for skirmish"):
        tq.adventures_with({"adventures": [{"name": "skirmsh", "scenes": [{"reveal": 1}]}]})


def test_the_party_has_to_fit():
    with pytest.raises(tq.BadValue, match="seats 3 or 5, not 4"):
        deal([{"reveal": 1}], 4, party=[3, 5])
    with pytest.raises(tq.BadValue, match="needs Party Level 5, and this party is level 3"):
        deal([{"reveal": 1}], party_level=5)
