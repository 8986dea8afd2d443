"""An edit leaves a table that the rules can go on from, or is refused."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, SEAS, scenario

BARRICADES = QUEST + "options: {mode: barricades}\n"
FILLEATH, SUSAN = "Filleath, the Toxic", "Captain Susan Ferring"


@pytest.mark.parametrize(
    ("stages", "in_the_wilderness"),
    [(["normal"], "Grub"), (["final", "final"], FILLEATH), (["final", "normal"], "Grub")],
)
def test_the_stage_decides_which_side_lies_up(stages, in_the_wilderness):
    game = scenario(QUEST)
    for stage in stages:
        game["stage"] = stage
    assert (game["wilderness.monster"], game["guardian"]) == (in_the_wilderness, FILLEATH)


def test_with_no_guardian_nothing_flips():
    game = scenario(QUEST, "given: {guardian: none, stage: final}")
    assert game["wilderness.monster"] == "Grub"


def test_a_revealed_guardian_is_replaced_where_it_stands():
    game = scenario(QUEST, "given: {stage: final}")
    game["guardian"] = SUSAN
    assert (game["wilderness.monster"], game["guardian"]) == (SUSAN, SUSAN)


def test_setting_the_final_stage_gives_everyone_a_last_turn_afresh():
    game = scenario(QUEST, "given: {stage: final}")
    game.play("village bazaar", "end turn")
    game["stage"] = "final"
    game.play("village bazaar", "end turn")
    assert not game.over
    assert game.after("village bazaar", "end turn").over


def test_at_sea_the_wilderness_is_also_home_port():
    assert scenario(SEAS, "given: {Home Port.monster: Grub}")["wilderness.monster"] == "Grub"


@pytest.mark.parametrize(
    "states", [["standing"], ["flipped", "flipped"], ["flipped", "standing", "standing"]]
)
def test_the_lair_may_be_set_to_what_it_is(states):
    game = scenario(
        BARRICADES,
        f"""
        cards: [{{name: "{FILLEATH}'s Lair", effects: {{when: first ability, do: {{xp: 1}}}}}}]
        given: {{round.phase: dungeon, Ada.dice: [first ability], Ada.xp: 0}}
        """,
    )
    for state in states:
        game["lair"] = state
    assert (game["lair"], game["guardian"]) == (states[-1], f"{FILLEATH} 7")
    game.play("done", "done", "end turn", "end turn")
    assert (game["round"], game["Ada.xp"]) == (2, int(states[-1] == "standing"))


@pytest.mark.parametrize("lair", ["standing", "flipped"])
def test_the_guardian_is_replaced_on_either_side_of_the_lair(lair):
    game = scenario(BARRICADES, f"given: {{lair: {lair}}}")
    game["guardian"] = SUSAN
    assert game["guardian"] == f"{SUSAN} 7"
    game["guardian"] = None
    assert game["guardian.health"] == 0


@pytest.mark.parametrize(
    ("fact", "allowed", "refused"),
    [("threat", 1, 0), ("bazaar.barricade", 1, 2)],
)
def test_the_track_starts_at_one_and_a_location_has_one_barricade(fact, allowed, refused):
    game = scenario(BARRICADES)
    game[fact] = allowed
    with pytest.raises(tq.BadValue):
        game[fact] = refused
    assert game[fact] == allowed


def test_a_closed_location_is_one_less_open():
    assert scenario(BARRICADES, "given: {bazaar.damage: 3}")["village.open"] == 4 - 1


def test_a_member_set_in_another_party_leaves_the_first():
    game = scenario(
        BARRICADES.replace("Ben", "Ben, Cy"), "given: {round.phase: dungeon, Ada.party: [Ada, Ben]}"
    )
    game["Cy.party"] = ["Cy", "Ben"]
    assert (game["Ada.party"], game["Ben.party"]) == (["Ada"], ["Cy", "Ben"])


def test_a_dungeon_phase_set_afresh_has_open_hands_and_unused_abilities():
    game = scenario(
        BARRICADES,
        """
        cards:
          - {name: Wand, type: item, effects: {when: dungeon, do: {draw: 1}}}
          - {name: Bell, type: item, effects: {when: revealed, do: {xp: 1}}}
        given: {round.phase: dungeon, Ada.hand: [Wand], Ada.deck: [Bell x2], Ada.xp: 0}
        """,
    )
    game.play("use Wand")
    game["round.phase"] = "dungeon"
    assert game.after("use Wand")["Ada.xp"] == 2


def test_an_edit_to_one_level_of_a_hero_is_saved_for_that_level(tmp_path):
    game = scenario(QUEST)
    game.edit_card("Phelorna 2", cost=1)
    game.save(tmp_path / "edited.yaml")
    cards = tq.load(tmp_path / "edited.yaml").cards
    assert (cards["Phelorna 2"].cost, cards["Phelorna"].cost) == (1, tq.cards["Phelorna"].cost)


@pytest.mark.parametrize(("seats", "closing"), list(enumerate([3, 3, 3, 4, 7, 10], 1)))
def test_a_location_closes_at_the_damage_for_that_many_champions(seats, closing):
    game = scenario(BARRICADES.replace("Ada, Ben", ", ".join("ABCDEF"[:seats])))
    game["bazaar.damage"] = closing - 1
    assert game["village.closed"] == []
    game["bazaar.damage"] = closing
    assert game["village.closed"] == ["bazaar"]


def test_there_is_no_ninth_marketplace_stack():
    with pytest.raises(tq.UnknownName):
        scenario(QUEST)["market.9"] = ["Dagger"]


def test_a_rank_is_set_no_higher_than_any_board_may_go():
    game = scenario(QUEST)
    game["Ada.rank"] = 12
    with pytest.raises(tq.BadValue):
        game["Ada.rank"] = 13
    assert game["Ada.rank"] == 12
