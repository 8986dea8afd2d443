"""Lend and Borrow, where they meet Epic Mode, Barricades Mode and each other."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, scenario

BARRICADES = QUEST + "options: {mode: barricades}\n"
RAFT = "{name: Raft, type: item, effects: {when: village, do: {borrow: random Hero}}}"


def test_a_mixed_stack_takes_its_levelled_hero_back_on_top():
    game = scenario(
        QUEST + "options: {epic: true}\n",
        f"""
        cards: [{RAFT}]
        given: {{Ada.hand: [Raft], Ada.xp: 3, heroes.1: [Phelorna, Nimiane], box: [Phelorna 2]}}
        """,
    )
    game.luck(1)
    game.play("village bazaar", "use Raft", "level up Phelorna", "end turn")
    assert game["heroes.1"] == ["Phelorna 2", "Nimiane"]


def test_the_die_that_picks_a_stack_has_six_sides():
    game = scenario(
        QUEST + "options: {random_stack: die}\n",
        f"cards: [{RAFT}]\ngiven: {{Ada.hand: [Raft], heroes.1: [Phelorna]}}",
    )
    game.luck(7, 1)
    with pytest.raises(tq.IllegalMove, match="A d6 can't show 7"):
        game.play("village bazaar", "use Raft")


def test_a_lone_champion_may_borrow_from_a_stack():
    game = scenario(
        BARRICADES.replace("Ada, Ben", "Ada"),
        f"""
        cards: [{RAFT}]
        given: {{round.phase: village, Ada.hand: [Raft], heroes.1: [Phelorna]}}
        """,
    )
    game.luck(1)
    assert game.after("village bazaar", "use Raft")["Ada.borrowed"] == ["Phelorna"]


def test_a_card_that_is_lent_on_and_back_is_owed_once_and_to_its_owner():
    game = scenario(
        BARRICADES.replace("Ben", "Ben, Cy"),
        """
        cards:
          - {name: Coin, type: item, gold: 1}
          - {name: Beggar, type: ally, effects: {when: village, do: {borrow: gold card}}}
          - {name: Thief, type: ally, effects: {when: dungeon, do: {borrow: gold card}}}
        given:
          round.phase: village
          Ada.hand: [Beggar, Thief]
          Ben.hand: [Beggar]
          Cy.hand: [Coin]
        """,
    )
    game.play("village bazaar", "use Beggar", "choose Cy", "lend Coin", "end turn")
    game.play("village bazaar", "use Beggar", "choose Ada", "lend Coin", "end turn")
    game.play("village bazaar", "end turn", "use Thief", "choose Ben", "lend Coin")
    assert (game["Ada.borrowed"], game["Ben.borrowed"]) == (["Coin"], [])
    while game["round"] == 1:
        game.play("end turn" if game["phase"] == "end" else "done")
    assert (game["Cy.hand"], sorted(game["Ada.hand"])) == (["Coin"], ["Beggar", "Thief"])


def test_nothing_that_the_lair_borrows_or_draws_outlasts_the_round():
    game = scenario(
        BARRICADES.replace("Ada, Ben", "Ada").replace("rotten-roots", "gettin-under-way"),
        """
        cards:
          - {name: Fog, type: voyage}
          - name: Captain Susan Ferring's Lair
            effects: {when: first ability, do: [{borrow: random Hero}, {voyage: 1}]}
        given:
          round.phase: dungeon
          Ada.dice: [first ability]
          heroes.1: [Phelorna]
          voyages.deck: [Fog]
        """,
    )
    game.luck(1)
    game.play("voyage 0", "end turn", "resolve Fog")
    assert (game["round"], game["heroes.1"], game["Ada.hand"]) == (2, ["Phelorna"], [])
    assert (game["Ada.voyages"], game["voyages.discard"]) == ([], ["Fog"])


def test_a_borrowed_copy_is_listed_apart_among_other_loans():
    game = scenario(
        QUEST,
        """
        cards:
          - {name: Coin, type: item, gold: 1}
          - {name: Beggar, type: ally, effects: {when: village, do: {borrow: gold card}}}
          - {name: Sieve, type: item, effects: {when: village, do: {destroy: 1, card: Coin}}}
        given: {turn: Ben, Ben.hand: [Beggar x2, Sieve, Coin], Ada.hand: [Coin, Dagger]}
        """,
    )
    game.play("village bazaar", "use Beggar", "choose Ada", "lend Coin")
    game.play("use Beggar", "choose Ada", "lend Dagger", "use Sieve")
    assert game.moves == ["destroy Coin", "destroy Coin (2nd)"]
