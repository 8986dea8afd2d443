"""Where two rules meet, and no single rule's scenario looks."""

import tqkit as tq
from tests.helpers import SEAS, rules_cited, scenario


def test_a_static_card_does_not_stop_the_hand_drawn_for_adaltrude():
    game = scenario(
        SEAS,
        """
        cards:
          - {name: Parrot, type: ally, keywords: [Static]}
          - {name: Beggar, type: ally, effects: {when: village, do: {borrow: gold card}}}
        given: {stage: final, Ada.hand: [Parrot], Ada.deck: [Lantern x8], Ben.hand: [Beggar]}
        """,
    )
    game.play("village bazaar", "end turn", "village bazaar", "use Beggar")
    assert game["Ada.hand.count"] == 1 + 6


def test_a_weapon_discarded_from_the_deck_can_be_drawn_back():
    game = scenario(
        SEAS,
        """
        cards:
          - {name: Shovel, type: item, effects: {when: dungeon, do: {dig: 1}}}
          - {name: Eel, type: ally, effects: {when: you discard, once: turn, do: {regain: Weapon}}}
        given: {Ada.hand: [Eel, Shovel], Ada.deck: [Dagger]}
        """,
    )
    game.play("dungeon", "use Shovel", "choose Dagger")
    assert (game["Ada.hand"][-1], game["Ada.discard"]) == ("Dagger", [])


def test_the_cook_raises_the_price_of_a_treasure_too():
    game = scenario(
        SEAS,
        """
        cards: [{name: Purse, type: item, gold: 11}]
        given: {Ada.hand: [Purse], Ada.boarders: [Cook], treasures: [Albatross]}
        """,
    )
    assert "boarding.cook" in rules_cited(game.play("village shop", "buy Treasure"))
    assert game["Ada.gold"] == 0


def test_a_borrowed_hero_that_was_levelled_goes_back_in_level_order():
    game = scenario(
        SEAS,
        """
        cards:
          - {name: Raft, type: item, effects: {when: village, do: {borrow: random Hero}}}
        given: {Ada.hand: [Raft], Ada.xp: 3, heroes.1: [Gurgelion x2, Gurgelion 2]}
        """,
    )
    game.luck(1)
    game.play("village bazaar", "use Raft", "level up Gurgelion", "end turn")
    assert game["heroes.1"] == ["Gurgelion", "Gurgelion 2"]


def test_a_monster_is_shown_with_its_own_room_and_not_the_champions():
    game = scenario(
        SEAS,
        """
        cards:
          - {name: Crab, type: monster, health: 3}
          - {name: Klubba Island, effects: {when: always, do: {health: 1}}}
          - {name: Pirate's Cove, effects: {when: always, do: {health: 4}}}
        given: {Ada.room: Klubba Island, Pirate's Cove.monster: Crab}
        """,
    )
    assert (game["Crab.health"], game["Giant Rat.health"]) == (3 + 4, 4)


def test_the_wounds_to_come_are_those_that_come():
    game = scenario(
        SEAS,
        """
        cards:
          - {name: Crab, type: monster, wounds: 1}
          - {name: Leech, type: ally, effects: {when: after battle, do: {wound: 2}}}
        given: {wilderness.monster: Crab, Ada.hand: [Leech]}
        """,
    ).after("dungeon")
    (hint,) = [move["hint"] for move in tq.Table(game)._view["moves"] if "battle" in move["text"]]
    assert "3 Wounds" in hint
    assert game.after("battle Crab")["Ada.wounds"] == 1 + 2


def test_a_refused_purchase_names_what_raised_its_price():
    game = scenario(SEAS, "given: {Ada.boarders: [Cook], Ada.hand: [Sextant]}")
    game.play("village bazaar")
    said = "Potion costs 4 gold (3 printed, +1 for Cook), and Ada has 2."
    assert game.why_not("buy Potion").text == said
