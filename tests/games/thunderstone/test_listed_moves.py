"""Copies are listed once, unless the turn so far has made them differ."""

import pytest

from tests.helpers import QUEST, SEAS, scenario

CARDS = """
cards:
  - {name: Sieve, type: item, effects: {when: dungeon, do: {discard: 1}}}
  - {name: Charm, type: spell, effects: {when: dungeon, do: {skill: 1, one: Hero}}}
  - {name: Beggar, type: ally, effects: {when: dungeon, do: {borrow: gold card}}}
  - {name: Coin, type: item, gold: 1, effects: {when: dungeon, do: {xp: 1}}}
given: {Ada.hand: [Sieve, Charm, Beggar, Coin x2, Adventurer x2, Dagger], Ben.hand: [Coin]}
"""


@pytest.mark.parametrize(
    ("before", "coins", "adventurers"),
    [
        ([], 1, 1),
        (["use Coin"], 2, 1),
        (["use Beggar", "choose Ben", "lend Coin"], 2, 1),
        (["use Charm", "choose Adventurer"], 1, 2),
        (["wield Dagger on Adventurer"], 1, 2),
    ],
)
def test_a_copy_that_is_used_borrowed_boosted_or_armed_is_listed_apart(before, coins, adventurers):
    moves = scenario(QUEST, CARDS).after("dungeon", *before, "use Sieve").moves
    assert sum("Coin" in move for move in moves) == coins
    assert sum("Adventurer" in move for move in moves) == adventurers


def test_like_monsters_in_two_rooms_are_listed_apart():
    game = scenario(
        QUEST,
        """
        cards:
          - {name: Mirror, type: item, effects: {when: dungeon, do: {swap: defences}}}
          - {name: Mole, type: monster}
        given: {Ada.hand: [Mirror], Nest.monster: Mole, Fairy Village.monster: Mole}
        """,
    )
    assert game.after("dungeon", "use Mirror").moves == [
        "choose Grub",
        "choose Mole",
        "choose Mole (2nd)",
    ]


def test_a_die_can_be_moved_as_far_as_the_best_card_allows():
    game = scenario(
        SEAS,
        """
        cards:
          - {name: Gamble, type: spell, effects: {when: dungeon, do: [{roll: 6}, {xp: 1}]}}
          - {name: Thumb, type: ally, effects: {when: always, do: {nudge: 1}}}
          - {name: Fist, type: ally, effects: {when: always, do: {nudge: 2}}}
        given: {Ada.hand: [Gamble, Thumb, Fist]}
        """,
    )
    game.luck(2)
    game.play("dungeon", "use Gamble")
    assert game.moves == [f"choose {face}" for face in (1, 2, 3, 4)]


def test_only_the_faces_of_waiting_dice_can_be_cancelled():
    game = scenario(
        QUEST,
        """
        options: {mode: barricades}
        cards: [{name: Ogre, type: monster, level: 5}]
        given: {round.phase: dungeon, wilderness.monster: Ogre, Ben.dice: [bazaar, temple x4]}
        """,
    )
    game.play("battle Ogre")
    assert game.moves == ["cancel bazaar", "cancel temple"]
    game.play("cancel temple x3")  # no level cancels more than level III does
    assert (game["phase"], game["Ben.dice"]) == ("end", ["bazaar", "temple"])


@pytest.mark.parametrize(("number", "lines"), [(0, 1), (1, 2)])
def test_no_voyage_is_the_same_move_as_done(number, lines):
    game = scenario(SEAS, "given: {voyages.deck: [Old Salt]}")
    game.play("dungeon", "done")
    game.play("done")
    game.undo()
    game.play(f"voyage {number}")
    assert len(game.lines) == lines
