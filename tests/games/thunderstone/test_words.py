"""The words of effects at their edges, where no built-in card takes them."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, scenario


def with_ability(do, given=""):
    """Ada is in the Dungeon with a Wand that does this."""
    wand = f"{{name: Wand, type: item, effects: {{when: dungeon, do: {do}}}}}"
    laid = {"Ada.hand": "[Wand]"} | dict(each.split(": ") for each in given.split("; ") if each)
    facts = ", ".join(f"{fact}: {value}" for fact, value in laid.items())
    return scenario(QUEST, f"cards: [{wand}]\ngiven: {{{facts}}}").after("dungeon")


@pytest.mark.parametrize(
    ("do", "given", "xp"),
    [
        ("{xp: 1, per: wounds}", "Ada.wounds: 2; Ada.hand: [Wand, Festering Wound]", 2 + 1),
        ("{xp: 1, per: room level}", "Ada.room: Gnarled Glade", 2),
        ("{xp: 1, per: Dagger in your discard pile}", "Ada.discard: [Dagger x2, Lantern]", 2),
        ("{xp: 1, per: level 1+ Hero}", "Ada.hand: [Wand, Adventurer, Phelorna, Phelorna 2]", 2),
        ("{xp: 1, per: level 1 Hero}", "Ada.hand: [Wand, Adventurer, Phelorna, Phelorna 2]", 1),
        ("{xp: -2, per: gear, most: 3}", "Ada.xp: 9; Ada.gear: [Potion x4]", 9 - 3),
        ("[{light: -2}, {xp: 1, per: light}]", "Ada.xp: 5", 5),
        ("[{light: -2}, {if: {have: light, at_most: 0}, do: {xp: 1}}]", "", 1),
        ("{if: [{have: xp}, {have: gear}], do: {xp: 5}, otherwise: {xp: 1}}", "Ada.xp: 1", 1 + 1),
    ],
)
def test_what_a_measure_counts(do, given, xp):
    assert with_ability(do, given).after("use Wand")["Ada.xp"] == xp


@pytest.mark.parametrize(
    "do",
    [
        "{spy: 2}",
        "{gain: Treasure}",
        "{voyage: 1}",
        "[{buy: Weapon}, {xp: 0}]",
        "[{level_up: Hero}, {xp: 0}]",
        "[{skill: 1, one: Hero}, {xp: 0}]",
        "[{heal: 1}, {xp: 0}]",
    ],
)
def test_a_word_with_nothing_to_work_on_changes_nothing(do):
    game = with_ability(do, "voyages.deck: [Old Salt]")
    assert game.after("use Wand").facts == game.facts


@pytest.mark.parametrize("do", ["{recover: 1}", "{heal: 1}", "{discard: 1}"])
def test_an_ability_that_could_do_nothing_is_refused(do):
    assert "use Wand" not in with_ability(do).moves


def test_a_placement_may_be_declined_and_a_weapon_drawn_is_not_offered_unasked():
    game = with_ability(
        "[{draw: 1}, {place: 1}]", "Ada.hand: [Wand, Adventurer]; Ada.deck: [Dagger]"
    )
    game.play("use Wand")
    assert game.moves[:3] == ["choose Nest", "choose Fairy Village", "done"]
    assert game.after("done")["Ada.room"] == "Wilderness"


def test_a_card_levels_only_the_heroes_that_can_be_paid_for():
    heroes = "Ada.hand: [Wand, Phelorna 2, Phelorna]; heroes.1: [Phelorna 2, Phelorna 3]"
    game = with_ability("{level_up: Hero}", f"{heroes}; Ada.xp: 3").after("use Wand")
    assert game.moves == ["level up Phelorna"]
    free = with_ability("{level_up: Hero, discount: 9}", heroes)
    assert free.after("use Wand", "level up Phelorna")["Ada.xp"] == 0


def test_the_village_is_no_room_and_has_no_level():
    nowhere = "if: {have: room level, at_least: 0, at_most: 0}"
    ability = f"{{when: village or dungeon, {nowhere}, do: {{xp: 1}}}}"
    wand = f"{{name: Wand, type: item, effects: {ability}}}"
    game = scenario(QUEST, f"cards: [{wand}]\ngiven: {{Ada.hand: [Wand]}}")
    assert game.after("village bazaar", "use Wand")["Ada.xp"] == 1


def test_a_measure_says_where_it_counts():
    game = with_ability("{xp: 1, per: Dagger in your discard pile}")
    assert game.cards["Wand"].text[0].endswith(" in your discard pile.")


@pytest.mark.parametrize(
    ("do", "reason"),
    [
        ("{discard: 1, card: Weapon on sale}", "only a Champion's own cards"),
        ("{discard: 1, card: Monster}", "only a Champion's own cards"),
        ("{skill: 1, each: Weapon}", "changes only a Hero"),
    ],
)
def test_a_word_is_refused_for_cards_that_it_cannot_reach(do, reason):
    with pytest.raises(tq.FileError, match=reason):
        with_ability(do)
