"""The checklist of Guardian levels, and the games that tick it off."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, scenario

FILLEATH, CAPTAIN = "Filleath, the Toxic", "Captain Susan Ferring"
FIGHT, STAY = ("dungeon", "battle Filleath 5", "end turn"), ("village temple", "end turn")


def played_out(name):
    game = tq.load(name)
    while not game.over:
        game.step()
    return game


def last_round(ada, ben, ada_xp=0, ben_xp=0):
    return scenario(
        QUEST,
        f"""
        options: {{guardian_level: 5}}
        cards: [{{name: "Filleath, the Toxic 5", health: 0, effects: []}}]
        given: {{stage: final, Ada.xp: {ada_xp}, Ben.xp: {ben_xp}}}
        """,
    ).after(*ada, *ben)


def test_a_won_barricades_game_clears_level_seven_on_a_new_checklist():
    old, game = tq.Checklist({FILLEATH: [4]}), played_out("saving-the-village")
    assert old.after(game).cleared == {FILLEATH: [4, 7]}
    assert old.after(game).after(game, "Ben") == old.after(game)
    old.cleared[FILLEATH].append(6)
    assert old.cleared == {FILLEATH: [4]}


def test_a_lost_game_changes_nothing():
    assert tq.Checklist().after(played_out("the-village-falls")).cleared == {}


@pytest.mark.parametrize(
    ("ada", "ben", "ben_xp", "player", "ticked"),
    [
        (FIGHT, STAY, 0, None, True),
        (FIGHT, STAY, 0, "ada", True),
        (FIGHT, FIGHT, 0, "Ben", False),  # he beat the Guardian, but lost the game
        (STAY, FIGHT, 0, None, False),
        (STAY, STAY, 0, None, False),
        (FIGHT, STAY, 9, None, False),
    ],
)
def test_a_competitive_game_needs_a_winner_who_beat_the_guardian(ada, ben, ben_xp, player, ticked):
    game = last_round(ada, ben, 5, ben_xp)
    assert tq.Checklist().after(game, player).cleared == ({FILLEATH: [5]} if ticked else {})


@pytest.mark.parametrize(("level", "cleared"), [(5, {"Kraken King": [5]}), (3, {}), (8, {})])
def test_a_packs_guardian_is_ticked_at_a_level_that_the_checklist_has(level, cleared):
    king = {"name": "Kraken King", "type": "guardian", "new": True, "level": level}
    game = tq.scenario(
        "random",
        options={"guardian": "Kraken King"},
        packs=[{"cards": [king]}],
        table="dealt",
        given={"stage": "final", "Ada.xp": 99},
    )
    game.play("dungeon", "battle Kraken King", "end turn", *STAY)
    assert tq.Checklist().after(game).cleared == cleared


def test_only_a_finished_game_of_thunderstone_quest_will_do():
    with pytest.raises(tq.BadValue, match="once the game is over"):
        tq.Checklist().after(tq.load("threat-track"))
    with pytest.raises(tq.BadValue, match="Only Thunderstone Quest"):
        tq.Checklist().after(tq.load("keel-damage"))
    with pytest.raises(tq.BadValue, match="by a game"):
        tq.Checklist().after("threat-track")
    with pytest.raises(tq.UnknownName, match="Ada"):
        tq.Checklist().after(last_round(FIGHT, STAY), "Adda")


@pytest.mark.parametrize("cleared", [{}, {CAPTAIN: [4, 7], "No": [5], "Öl: 'x'": [6]}])
def test_it_opens_as_it_was_saved_and_is_no_scenario(cleared, tmp_path):
    tq.Checklist(cleared).save(tmp_path / "list.yaml")
    assert tq.Checklist.load(tmp_path / "list.yaml").cleared == cleared
    with pytest.raises(tq.FileError, match=r"tq\.Checklist\.load"):
        tq.load(tmp_path / "list.yaml")


def test_names_and_levels_may_be_typed_loosely(tmp_path):
    (tmp_path / "list.yaml").write_text(
        "tqkit: 1\ncleared:\n  filleath: [vi, 4, IV]\n  Captain: 7", encoding="utf-8"
    )
    assert tq.Checklist.load(tmp_path / "list.yaml").cleared == {CAPTAIN: [7], FILLEATH: [4, 6]}


@pytest.mark.parametrize(
    ("text", "line", "complaint"),
    [
        ("cleared:\n  Filleath: [4]\n", 1, "isn't a whole checklist"),
        ("cleared: {}\ntqkit:", 1, "isn't a whole checklist"),
        ("cleared: {}\ntqkit: 3", 2, "upgrade"),
        ("tqkit: 1\ncleared:\n  Captain: [4]\n  Filleath: [8]", 4, "4 to 7"),
        ("tqkit: 1\ncleared: [4, 5]", 2, "mapping"),
        ("tqkit: 1\ncleared:\nFilleath: [4]", 3, "Indent"),
    ],
)
def test_a_bad_file_is_refused_by_line(text, line, complaint, tmp_path):
    (tmp_path / "list.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(tq.FileError, match=complaint) as error:
        tq.Checklist.load(tmp_path / "list.yaml")
    assert error.value.line == line


def test_it_shows_its_ticks_and_keeps_a_name_as_text():
    checklist = tq.Checklist({CAPTAIN: [7, 4], "<b>Ogre</b>": [5]})
    assert f"{CAPTAIN}: IV and VII" in repr(checklist)
    html = checklist._repr_html_()
    assert f"{CAPTAIN}</th><td>✓</td><td></td><td></td><td>✓</td>" in html
    assert f"{FILLEATH}</th>{'<td></td>' * 4}" in html
    assert "<b>" not in html
