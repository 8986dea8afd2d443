"""The words of effects at their edges, where no built-in card takes them."""

import pytest

from tests.helpers import SWORDS, scenario

SKIRMISH = SWORDS.replace("sea-of-swords", "skirmish")


def test_a_loss_takes_only_what_there_is():
    game = scenario(
        SKIRMISH,
        """
        cards:
          - {name: Gull, type: encounter, track: [9]}
          - {name: Fine, type: market, effects: {when: play, do: [{gold: -5}, {discard: 3}]}}
        given: {Ada.encounters: [Gull], Ada.hand: [Fine, Glory]}
        """,
    )
    game.play("play Fine at Gull", "discard Glory")
    assert (game["Ada.gold"], game["Ada.hand"], game["phase"]) == (0, [], "play")


@pytest.mark.parametrize(
    "effect",
    [
        "do: {damage: 1}",
        "do: {hold: encounter}",
        "do: {taunt: encounter}",
        "do: {token: Oar}",
        "do: {unless_saved: {gold: 1}}",
    ],
)
def test_a_defeated_encounter_is_past_its_own_effects(effect):
    game = scenario(
        SKIRMISH,
        f"""
        cards:
          - {{name: Oar, type: token, track: [1]}}
          - {{name: Gull, type: encounter, track: [1], effects: {{when: defeat, {effect}}}}}
        given: {{Ada.encounters: [Gull], Ada.hand: [Glory]}}
        """,
    )
    game.play("play Glory at Gull", "done")
    assert (game["Ada.encounters"], game["primary.discard"], game["Ada.gold"]) == ([], ["Gull"], 2)


def test_keen_senses_pass_a_surprise_to_the_next_player_and_no_further():
    game = scenario(
        SWORDS.replace("Human Fighter", "Sun Elf Fighter").replace("}", ", Cy: Human Rogue}"),
        """
        cards: [{name: Eel, type: encounter, track: [9], effects: {when: surprise, do: {harm: 2}}}]
        given: {bow.encounters: [Eel], Ada.deck: [Glory]}
        """,
    )
    game.play("move bow")
    assert [game[f"{name}.hp"] for name in game.players] == [8, 8 - 2, 8]
