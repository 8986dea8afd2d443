"""Cases that involve two rules at once, which neither rule's own scenario covers."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, SEAS, rules_cited, scenario
from tests.hosts import view_of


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
    (hint,) = [move["hint"] for move in view_of(game)["moves"] if "battle" in move["text"]]
    assert "3 Wounds" in hint
    assert game.after("battle Crab")["Ada.wounds"] == 1 + 2


def test_a_refused_purchase_names_what_raised_its_price():
    game = scenario(SEAS, "given: {Ada.boarders: [Cook], Ada.hand: [Sextant]}")
    game.play("village bazaar")
    said = "Potion costs 4 gold (3 base, +1 for Cook), and Ada has 2."
    assert game.why_not("buy Potion").text == said


BORROWERS = """
cards:
  - {name: Beggar, type: ally, effects: {when: village, do: {borrow: gold card}}}
  - {name: Raft, type: item, effects: {when: village, do: {borrow: random Hero}}}
  - {name: Thumb, type: ally, effects: {when: always, do: {nudge: 1}}}
"""


@pytest.mark.parametrize("stage", ["normal", "final"])
def test_nobody_draws_a_hand_for_adaltrude_before_the_last_turn(stage):
    given = f"given: {{stage: {stage}, Ada.hand: [Beggar], Ben.deck: [Sextant x6]}}"
    game = scenario(SEAS, BORROWERS + given)
    assert game.after("village bazaar", "use Beggar")["Ben.hand"] == []


def test_of_two_borrowed_cards_each_goes_back_to_its_own_place():
    given = """given:
      {Ada.hand: [Beggar, Raft], Ada.xp: 3, Ben.hand: [Sextant], heroes.2: [Nimiane, Nimiane 2]}
    """
    game = scenario(SEAS, BORROWERS + given)
    game.luck(2)
    game.play("village bazaar", "use Beggar", "choose Ben", "lend Sextant", "use Raft")
    game.play("level up Nimiane", "end turn")
    assert (game["Ben.hand"], game["heroes.2"]) == (["Sextant"], ["Nimiane 2"])


def test_a_randomizer_is_no_die_to_be_moved_and_may_name_an_empty_stack():
    game = scenario(SEAS, BORROWERS + "given: {Ada.hand: [Raft, Thumb], heroes.1: [Nimiane]}")
    game.luck(2)
    game.play("village bazaar", "use Raft", "end turn")
    assert (game["turn"], game["heroes.1"]) == ("Ben", ["Nimiane"])


def test_the_second_reading_still_gives_both_ranks_that_can_be_paid_for():
    game = tq.load("two-ranks-second-reading")
    game["Ada.xp"] = 1 + 2
    game.play("dungeon", "battle Moth", "train")
    assert (game["Ada.rank"], game["Ada.xp"]) == (3, 0)


def test_the_final_hands_are_made_of_what_there_is():
    game = scenario(
        QUEST,
        """
        options: {keys: standard}
        given:
          keys.found: [Tide Key, Stone Key, Gale Key, Dusk Key]
          Ada.deck: [Adventurer]
        """,
    )
    game.play("village bazaar", "end turn", "discard Adventurer")
    assert (game["stage"], game["turn"], game["Ada.hand"]) == ("final", "Ben", [])
    game["stage"] = "normal"
    assert game["wilderness.monster"] == "Grub"


@pytest.mark.parametrize(("do", "hand"), [("{xp: 1}", 0), ("{discard: 1}", 0), ("{dig: 1}", 1)])
def test_a_room_that_discards_nothing_draws_no_card_for_tiny_titan(do, hand):
    game = scenario(
        QUEST,
        f"""
        cards: [{{name: Nest, light: 0, effects: {{when: alert, do: {do}}}}}]
        given: {{Ada.prestige: Tiny Titan, Ada.rank: 5, Ada.deck: [Adventurer x2]}}
        """,
    )
    assert game.after("dungeon", "move Nest")["Ada.hand.count"] == hand


def test_spoils_offer_no_training_that_was_not_earned():
    game = scenario(
        QUEST,
        """
        cards: [{name: Moth, type: monster, effects: {when: spoils, do: {xp: 1}}}]
        given: {wilderness.monster: Moth, Ada.prestige: Tiny Titan}
        """,
    )
    game.play("dungeon", "battle Moth")
    assert (game["phase"], game.why_not("train").rule) == ("spoils", "prestige.train")


def test_two_traits_that_feed_each_other_count_once_round():
    game = scenario(
        QUEST,
        """
        cards:
          - {name: Prism, type: item, light: 1, effects: {when: always, do: {gold: 1, per: light}}}
          - {name: Mint, type: item, gold: 2, effects: {when: always, do: {light: 1, per: gold}}}
        given: {Ada.hand: [Prism, Mint]}
        """,
    )
    assert (game["Ada.gold"], game["Ada.light"]) == (2 + (1 + 2), 1 + (2 + 1))


def test_a_packs_wound_track_is_read_from_its_first_space():
    game = scenario(QUEST, "numbers: {hp_track: [8, 5, 4]}\ngiven: {Ben.wounds: 1}")
    assert (game["Ada.hp"], game["Ben.hp"]) == (8, 5)


def test_every_second_wound_costs_one_hp_down_to_three():
    game = scenario(QUEST)
    for wounds in range(9):
        game["Ada.wounds"] = wounds
        assert game["Ada.hp"] == max(3, 6 - wounds // 2)


def test_on_the_last_turn_a_champion_who_still_holds_a_hand_draws_none_for_adaltrude():
    given = "given: {stage: final, Ben.hand: [Beggar], Ada.deck: [Sextant x6]}"
    game = scenario(SEAS, BORROWERS + given)
    game.play("village bazaar", "end turn")
    game["Ada.hand"] = ["Adventurer"]
    assert game.after("village bazaar", "use Beggar")["Ada.hand"] == ["Adventurer"]


@pytest.mark.parametrize(
    ("attack", "armor", "told"),
    [
        (5, 2, "Attack 3 (5 less 2 blocked) "),
        (2, 5, "Attack 0 (2 less 2 blocked) "),
        (2, 0, "Attack 2 "),
        (-2, 0, "Attack 0 "),
    ],
)
def test_armor_blocks_no_more_than_there_is_to_block(attack, armor, told):
    game = scenario(
        QUEST,
        f"""
        cards:
          - {{name: Bruiser, type: hero, effects: {{when: always, do: {{attack: {attack}}}}}}}
          - {{name: Crab, type: monster, health: 9, armor: {armor}}}
        given: {{wilderness.monster: Crab, Ada.hand: [Bruiser]}}
        """,
    )
    game.play("dungeon", "battle Crab")
    assert any(f"{told}against Health 9" in event.text for event in game.log)


def test_a_battle_keeps_its_room_when_the_champion_is_placed_elsewhere():
    game = scenario(
        QUEST,
        """
        cards:
          - {name: Nest, effects: {when: always, do: {wounds: 2}}}
          - {name: Gnarled Glade, effects: []}
          - {name: Roc, type: monster, level: 1, effects: {when: before battle, do: {place: 2}}}
        given: {Ada.room: Nest, Nest.monster: Roc}
        """,
    )
    game.play("dungeon", "battle Roc", "choose Gnarled Glade")
    assert (game["Ada.room"], game["Ada.wounds"]) == ("Gnarled Glade", 2)


def test_a_weapon_is_drawn_back_once_and_not_wielded_in_the_village():
    game = scenario(
        QUEST,
        """
        cards:
          - {name: Shovel, type: item, effects: {when: village, do: {dig: 1}}}
          - {name: Eel, type: hero, skill: 9, effects: {when: you discard, do: {regain: Weapon}}}
        given: {Ada.hand: [Eel x2, Shovel], Ada.deck: [Dagger]}
        """,
    )
    game.play("village bazaar", "use Shovel", "choose Dagger")
    assert game["Ada.hand"].count("Dagger") == 1
    assert not [move for move in game.moves if move.startswith("choose")]


def test_each_member_of_a_party_spreads_what_its_own_cards_spread():
    game = scenario(
        QUEST.replace("Ben", "Ben, Cy") + "options: {mode: barricades}\n",
        """
        cards:
          - {name: Mole, type: monster}
          - {name: Rat, type: ally, effects: {when: after battle, do: {infect: 1, where: room}}}
        given:
          round.phase: dungeon
          Ada.party: [Ada, Ben]
          Ben.hand: [Rat]
          wilderness.monster: Mole
        """,
    )
    game.play("done", "done", "done", "battle Mole")
    assert (game["Ada.discard"], game["Cy.discard"]) == ([], ["Festering Wound"])


def test_a_side_quest_is_completed_once():
    game = scenario(
        QUEST,
        """
        cards:
          - name: Errand
            type: side quest
            effects: {when: victory, do: [{award: Hungry Croc}, {award: Meteor Shower}]}
          - {name: Mole, type: monster}
        given: {Ada.quest: [Errand], wilderness.monster: Mole}
        """,
    )
    game.play("dungeon", "battle Mole")
    assert (game["Ada.finished"], game["Ada.discard"]) == (["Errand"], ["Hungry Croc"])


@pytest.mark.parametrize(("rank", "gold"), [(1, 2), (2, 0)])
def test_a_trait_held_from_the_start_ends_at_the_rank_that_replaces_it(rank, gold):
    game = scenario(
        QUEST,
        f"""
        cards: [{{name: Tiny Titan, effects: {{when: always, until_rank: 2, do: {{gold: 2}}}}}}]
        given: {{Ada.prestige: Tiny Titan, Ada.rank: {rank}}}
        """,
    )
    assert game["Ada.gold"] == gold


def test_the_second_reading_of_grub_leaves_an_own_grub_alone():
    game = scenario(
        QUEST + "options: {grub_spoils: discount}\n",
        "pack: {cards: [{name: Grub, health: 0, effects: {when: spoils, do: {xp: 7}}}]}",
    )
    assert game.after("dungeon", "battle Grub", "use Grub")["Ada.xp"] == 7


def test_a_rooms_trait_holds_through_the_spoils_of_its_monster():
    game = scenario(
        QUEST,
        """
        cards:
          - {name: Nest, effects: {when: always, do: {gold: 2}}}
          - {name: Mole, type: monster, effects: {when: spoils, do: {xp: 1, per: gold}}}
        given: {Ada.room: Nest, Nest.monster: Mole}
        """,
    )
    game.play("dungeon", "battle Mole")
    assert game.after("use Mole")["Ada.xp"] == 2
    game["Nest.monster"] = None
    assert game["Ada.gold"] == 2


@pytest.mark.parametrize(("boarders", "in_reach"), [("[]", True), ("[Cook]", False)])
def test_range_does_not_take_a_boarded_champion_past_home_port(boarders, in_reach):
    game = scenario(
        SEAS.replace("gettin-under-way", "barnacle-crushers"),
        f"""
        cards:
          - {{name: Sling, type: item, effects: {{when: always, do: {{extra: 3, of: range}}}}}}
          - {{name: Crab, type: monster, health: 1}}
        given: {{Ada.hand: [Sling], Ada.boarders: {boarders}, Klubba Island.monster: Crab}}
        """,
    )
    assert ("battle Crab" in game.after("dungeon").moves) == in_reach


def test_an_adjustment_to_one_monster_leaves_the_others_alone():
    game = scenario(
        QUEST,
        """
        cards: [{name: Ogre, type: monster, health: 5}, {name: Moth, type: monster, health: 1}]
        given: {wilderness.monster: Ogre, Nest.monster: Moth}
        """,
    )
    before = game["Moth.health"]
    game.adjust("Ogre.health", 2)
    assert (game["Ogre.health"], game["Moth.health"]) == (5 + 2, before)


@pytest.mark.parametrize(("kind", "other"), [("magic", "physical"), ("physical", "magic")])
def test_an_adjustment_to_one_kind_of_attack_leaves_the_other_alone(kind, other):
    cards = "cards: [{name: Crab, type: monster, health: 9}]"
    game = scenario(QUEST, cards + "\ngiven: {wilderness.monster: Crab}").after("dungeon")
    game.adjust(f"Crab.battle.{kind}", 2)
    assert (game[f"Crab.battle.{kind}"], game[f"Crab.battle.{other}"]) == (2, 0)


def test_an_adjustment_to_the_wounds_to_come_is_dealt():
    cards = "cards: [{name: Crab, type: monster, health: 0, wounds: 1}]"
    game = scenario(QUEST, cards + "\ngiven: {wilderness.monster: Crab}").after("dungeon")
    game.adjust("Crab.battle.wounds", 2)
    assert game.after("battle Crab")["Ada.wounds"] == 1 + 2


def test_the_log_counts_the_keys_as_they_are_found():
    game = tq.new("rotten-roots", seed=1)
    game.autoplay()
    told = [event.text.split(": ")[-1] for event in game.log if event.text.endswith("Key is found")]
    assert told[:4] == [f"the {nth} Key is found" for nth in ("1st", "2nd", "3rd", "4th")]


def test_a_traits_free_text_is_shown_with_each_hand_that_has_it():
    game = scenario(
        QUEST,
        """
        cards:
          - name: Parrot
            type: ally
            keywords: [Static]
            effects: {when: always, do: {by_hand: Squawk.}}
        given: {Ada.hand: [Parrot], Ada.deck: [Lantern x8]}
        """,
    )
    for _ in range(2):  # The second time, the Parrot has stayed in play.
        shown = [event for event in game.play("village bazaar") if "Squawk." in event.text]
        assert len(shown) == 1
        game.play("end turn", "village bazaar", "end turn")


@pytest.mark.parametrize(("health", "told"), [(0, "defeated"), (99, "lost to")])
def test_a_battle_is_summed_up_by_its_result(health, told):
    cards = f"cards: [{{name: Crab, type: monster, health: {health}}}]"
    game = scenario(QUEST, cards + "\ngiven: {wilderness.monster: Crab}")
    deeds = [deed for event in game.play("dungeon", "battle Crab") for deed in event.deeds]
    assert (deeds[0].did, deeds[0].what) == (told, "Crab")


def test_the_log_counts_the_ranks_as_they_are_reached():
    game = tq.new("rotten-roots", options={"prestige": True}, seed=1)
    game.autoplay()
    name = max(game.players, key=lambda each: game[f"{each}.rank"])
    told = [event.text.split()[3] for event in game.log if f"{name} reaches Rank" in event.text]
    assert told
    assert told == [str(rank) for rank in range(1, game[f"{name}.rank"] + 1)]
