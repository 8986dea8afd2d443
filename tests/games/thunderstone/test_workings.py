"""The sums that the table shows before a move agree with the rules, worked out by hand."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, SEAS, scenario

BATTLE = """
cards:
  - {name: Bruiser, type: hero, attack: 5}
  - {name: Spark, type: spell, attack: 2, magic: true}
  - {name: Leech, type: ally, effects: {when: after battle, do: {wound: 2}}}
  - {name: Trophy, type: ally, effects: {when: victory, do: {wound: 4}}}
  - name: Crab
    type: monster
    health: HEALTH
    armor: 1
    resistance: 3
    wounds: 1
    effects:
      - {when: before battle, if: {against: Monster}, do: {wound: 8}}
      - {when: before battle, if: {have: gold}, do: {wound: 16}}
      - {when: before battle, do: {wound: 3, festering: true}}
      - {when: before battle, do: {xp: 1}}
given: {wilderness.monster: Crab, Ada.hand: [Bruiser, Spark, Leech, Trophy]}
"""


@pytest.mark.parametrize(
    ("health", "reading", "wounds"),
    [
        (4, "harmful", 8 + 1 + 2 + 4),
        (4, "harmless", 8 + 1 + 2 + 4),
        (5, "harmful", 8 + 1 + 2),
        (5, "harmless", 8),
    ],
)
def test_a_battle_is_foretold_as_it_turns_out(health, reading, wounds):
    head = QUEST + f"options: {{lost_battle: {reading}}}\n"
    game = scenario(head, BATTLE.replace("HEALTH", str(health))).after("dungeon")
    assert (game["Crab.battle.physical"], game["Crab.battle.magic"]) == (5, 2)
    assert game["Crab.battle.attack"] == (5 - 1) + 0
    assert game["Crab.battle.wounds"] == game.after("battle Crab")["Ada.wounds"] == wounds


def test_each_member_of_a_party_has_a_share_of_the_battle():
    game = scenario(
        QUEST,
        """
        options: {mode: barricades}
        cards:
          - {name: Bruiser, type: hero, attack: 5, effects: {when: always, do: {wounds: -1}}}
          - {name: Crab, type: monster, wounds: 3}
        given:
          round.phase: dungeon
          wilderness.monster: Crab
          Ada.party: [Ada, Ben]
          Ada.hand: [Adventurer]
          Ben.hand: [Bruiser]
        """,
    )
    shares = [game[f"Crab.battle.{who}.{x}"] for who in game.players for x in ("attack", "wounds")]
    assert shares == [1, 3, 5, 3 - 1]


def test_light_left_is_what_the_rooms_have_not_taken():
    game = scenario(
        QUEST, "cards: [{name: Nest, light: 2, effects: []}]\ngiven: {Ada.hand: [Lantern x3]}"
    )
    assert game.after("dungeon", "move Nest")["Ada.light.left"] == 3 - 2


def test_moves_left_are_the_voyages_less_the_rooms_entered():
    game = scenario(
        SEAS,
        """
        cards: [{name: Calm, type: voyage}, {name: Klubba Island, effects: []}]
        given: {voyages.deck: [Calm x3]}
        """,
    )
    game.play("dungeon", "voyage 3", "resolve Calm x3", "move Klubba Island")
    assert game["Ada.moves.left"] == 3 - 1


def test_prices_and_skills_are_known_before_they_are_needed():
    game = scenario(
        SEAS,
        """
        cards: [{name: Rope, type: item, cost: 4}]
        given: {market.1: [Rope], Ada.boarders: [Cook], Ben.hand: [Adventurer]}
        """,
    )
    prices = [game[f"{ware}.price"] for ware in ("Rope", "Lantern Token", "treasure")]
    assert prices == [4 + 1, 3 + 1, 10 + 1]
    assert game["Ben.Adventurer.skill"] == 2


def test_waiting_dice_are_counted_by_what_they_threaten():
    game = scenario(
        QUEST,
        """
        options: {mode: barricades}
        given: {round.phase: village, Ada.dice: [bazaar, first ability], Ben.dice: [temple]}
        """,
    )
    assert (game["village.dice"], game["lair.dice"]) == (2, 1)


@pytest.mark.parametrize("lair", ["standing", "flipped"])
def test_the_guardians_health_is_told_without_anyones_hand(lair):
    game = scenario(
        QUEST,
        f"""
        options: {{mode: barricades}}
        cards:
          - name: Filleath, the Toxic 7
            health: 2
            effects: {{when: always, do: [{{health: 4, per: champions}}, {{health: 1, per: gold}}]}}
        given: {{lair: {lair}, Ada.hand: [Lantern]}}
        """,
    )
    assert game["guardian.health"] == 2 + 4 * 2


def test_a_lone_champions_battle_has_no_members_shares():
    game = scenario(QUEST, BATTLE.replace("HEALTH", "4")).after("dungeon")
    with pytest.raises(tq.UnknownName):
        game["Crab.battle.Ada.attack"]
