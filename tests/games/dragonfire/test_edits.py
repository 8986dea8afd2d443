"""An edit leaves a table that the rules can go on from, or is refused."""

import pytest

import tqkit as tq
from tests.helpers import SWORDS, scenario

SKIRMISH = SWORDS.replace("sea-of-swords", "skirmish")
GULL = "{name: Gull, type: encounter, track: [1, 1, 9]}"


@pytest.mark.parametrize(
    ("head", "fact", "allowed", "refused"),
    [
        (SWORDS, "scene", 1, 0),
        (SKIRMISH, "scene", 1, 2),
        (SWORDS, "dragonfire.level", -2, -3),
        (SWORDS, "ship.crew", 1, 0),
        (SWORDS, "ship.keel", 1, 0),
        (SWORDS, "pirate.keel", 0, -1),
        (SWORDS, "Gull.damage", 2, 3),
    ],
    ids=lambda value: " ".join(str(value).split())[:16],
)
def test_a_counter_is_set_only_to_what_a_game_under_way_can_have(head, fact, allowed, refused):
    game = scenario(head, f"cards: [{GULL}]\ngiven: {{Ada.encounters: [Gull]}}")
    assert game["scene"] == 1
    game[fact] = allowed
    with pytest.raises(tq.BadValue):
        game[fact] = refused
    assert game[fact] == allowed


def test_handing_the_turn_on_discards_what_was_played():
    game = scenario(
        SKIRMISH, f"cards: [{GULL}]\ngiven: {{Ada.encounters: [Gull], Ada.hand: [Glory]}}"
    )
    game.play("play Glory at Gull")
    game["turn"] = "Ben"
    assert (game["Ada.played"], game["Ada.discard"]) == ([], ["Glory"])


def test_a_character_is_only_ever_in_a_location_that_is_in_play():
    game = scenario(
        SKIRMISH,
        f"""
        cards:
          - {GULL}
          - {{name: Wreck, type: location}}
          - {{name: Grotto, type: location, effects: {{when: continuous, do: {{attack: 2}}}}}}
        given: {{locations: [Grotto], Ada.location: Grotto, Ada.encounters: [Gull]}}
        """,
    )
    with pytest.raises(tq.BadValue, match="Wreck isn't in play"):
        game["Ben.location"] = "Wreck"
    game["Ben.location"] = None
    assert game["Gull.attack"] == 2
    game["locations"] = ["Wreck"]
    assert game["Ada.location"] is None
    assert "already outside" in game.why_not("move outside").text
    assert game["Gull.attack"] == 0


@pytest.mark.parametrize("holder", ["Ada", "Ben"])
def test_no_feature_bears_on_an_encounter_that_faces_the_ship(holder):
    game = scenario(
        SWORDS,
        f"""
        cards:
          - {{name: Gull, type: encounter, track: [1], attack: 2}}
          - {{name: Loud, type: feature, effects: {{when: continuous, do: {{attack: 1}}}}}}
        given: {{bow.encounters: [Gull], {holder}.features: [Loud]}}
        """,
    )
    assert game["ship.threat"] == 2


@pytest.mark.parametrize(
    "fact", ["dragonfire.level", "Ada.hp", "ship.crew", "ship.keel", "pirate.keel"]
)
def test_a_counter_can_be_set_up_to_99(fact):
    game = scenario(SWORDS, "given: {}")
    game[fact] = 99
    with pytest.raises(tq.BadValue):
        game[fact] = 100
