"""Cards that could never work are refused, and tables that no game could reach are warned of."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, SEAS, scenario


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        ("name: Squire 2, type: hero, level: 3", "the name says level 2"),
        ("name: Rod, type: item, group: Army Ants", "The group Army Ants is for"),
        ("name: Rod, type: item, effects: {when: first ability, do: {xp: 1}}", "never comes"),
        ("name: Den, type: lair", "a Lair needs a track"),
        ("name: Rod, type: item, effects: {when: always, do: {draw: 1}}", "needs a moment"),
        (
            "name: Rod, type: item, effects: {when: revealed, cost: {xp: -1}, do: {draw: 1}}",
            "only an ability has a cost",
        ),
        (
            "name: Rod, type: item, effects: {when: always, once: turn, do: {gold: 1}}",
            "a trait has no limit",
        ),
        ("name: Rod, type: item, effects: {when: dungeon, do: {curse: Nope}}", "can't hold 'Nope'"),
        ("name: Rod, type: item, effects: {when: dungeon, do: {curse: Grub}}", "can't hold 'Grub'"),
        ("name: Rod, type: item, effects: {when: dungeon, do: {buy: Wepon}}", "No card has the"),
    ],
)
def test_a_card_that_could_never_work_is_refused(card, complaint):
    with pytest.raises(tq.FileError, match=complaint):
        scenario(QUEST, f"cards: [{{{card}}}]")


def test_a_heros_level_may_follow_its_name_and_no_other_cards():
    cards = scenario(
        QUEST, "cards: [{name: Squire 2, type: hero}, {name: Map 2, type: item}]"
    ).cards
    assert (cards["Squire 2"].level, cards["Map 2"].level) == (2, 0)


@pytest.mark.parametrize(
    ("given", "warning"),
    [
        ("Fairy Village.monster: Spider, Ada.boarders: [Cook]", None),
        ("Gnarled Glade.monster: Giant Rat, Spore Field.monster: Thunderkath", None),
        ("Ada.prestige: Tiny Titan, Ada.rank: 9, Ada.deck: [Adventurer x30]", None),
        ("Gnarled Glade.monster: Spider", "lower level"),
        ("Ada.deck: [Hungry Croc x2]", None),
        ("Ada.deck: [Cutlass x9]", "9 copies of Cutlass"),
        ("voyages.deck: [Old Salt]", "no Home Port"),
        ("Ben.voyages: [Old Salt]", "no Home Port"),
        ("Ben.boarders: [Spider]", "isn't a Boarding Party"),
        ("Ada.prestige: Tiny Titan, Ada.rank: 10", "Rank 10"),
    ],
)
def test_only_an_impossible_table_is_warned_of(given, warning):
    warnings = scenario(QUEST, f"given: {{{given}}}").warnings
    assert len(warnings) == bool(warning), warnings
    assert all(warning in each for each in warnings)


def test_voyages_at_sea_and_many_copies_of_an_own_card_are_no_oddity():
    text = "cards: [{name: Rod, type: item}]\ngiven: {voyages.deck: [Old Salt], Ada.deck: [Rod x9]}"
    assert scenario(SEAS, text).warnings == []


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("epic", [False, True])
def test_a_deal_has_no_warning_until_a_hero_is_added(epic, edition):
    game = tq.new(
        "gettin-under-way", ["Ada", "Ben"], options={"epic": epic}, seed=1, edition=edition
    )
    assert game.warnings == []
    with pytest.warns(tq.ImpossiblePosition, match="copies of Nimiane"):
        game["Ada.discard"] = ["Nimiane" if epic else "Nimiane x9"]


def test_a_level_says_which_hero_is_meant_and_is_a_monsters_to_change():
    cards = scenario(
        QUEST, "cards: [{name: Phelorna, level: 2, cost: 1}, {name: Spider, level: 2}]"
    ).cards
    assert (cards["Phelorna 2"].cost, cards["Spider"].level) == (1, 2)
    with pytest.raises(tq.FileError, match="no Phelorna of level 5"):
        scenario(QUEST, "cards: [{name: Phelorna, level: 5, cost: 1}]")
