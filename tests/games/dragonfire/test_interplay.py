"""Where two rules meet, or a word has nothing to work on."""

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
          - name: Gull
            format: 1  # only a file of release 0.1.0 may have such an effect
            type: encounter
            track: [1]
            effects: {{when: defeat, {effect}}}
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


@pytest.mark.parametrize(
    ("foe", "ben"),
    [("effects: []", 8), ("effects: {when: surprise, do: {gold: 1}}", 0)],
    ids=["no Surprise", "nobody to take it"],
)
def test_keen_senses_make_no_check_in_vain(foe, ben):
    game = scenario(
        SWORDS.replace("Human Fighter", "Sun Elf Fighter"),
        f"""
        cards:
          - {{name: Eel, type: encounter, track: [9], {foe}}}
          - {{name: Shark, type: encounter, track: [9], attack: 1}}
        given:
          turn: Ben
          Ben.hp: {ben}
          Ben.encounters: [Shark]
          bow.encounters: [Eel]
          Ada.deck: [Glory, Grace]
        """,
    )
    game.play("end turn", "move bow")
    assert game["Ada.deck"] == ["Glory", "Grace"]


def test_an_encounter_keeps_its_number_as_it_moves():
    game = scenario(
        SWORDS,
        """
        cards: [{name: Gull, type: encounter, track: [1, 9]}]
        given: {bow.encounters: [Gull], stern.encounters: [Gull], Gull.damage: 1}
        """,
    )
    game.play("move bow")
    assert (game["Gull.damage"], game["Gull (2nd).damage"]) == (1, 0)


@pytest.mark.parametrize("keel", [10, 12])
def test_a_short_rest_leaves_a_whole_pirate_ship_as_it_is(keel):
    game = scenario(SWORDS, f"given: {{pirate.keel: {keel}}}")
    game.play("end turn", "done")
    assert (game["scene"], game["pirate.keel"], game["ship.encounters"]) == (2, keel, [])


def test_cards_played_before_a_stun_are_discarded_and_deal_nothing_later():
    game = scenario(
        SKIRMISH,
        """
        cards:
          - {name: Gull, type: encounter, track: [1, 9]}
          - {name: Blast, type: market, effects: {when: play, do: [{damage: 1}, {harm: 1}]}}
        given: {Ben.encounters: [Gull], Ada.hp: 1, Ada.hand: [Blast]}
        """,
    )
    game.play("play Blast at Gull", "end turn", "done x2")
    assert (game["Ada.discard"], game["Gull.damage"]) == (["Blast"], 0)


def test_whoever_is_stunned_on_entering_a_location_faces_no_more_there():
    game = scenario(
        SKIRMISH,
        """
        cards:
          - {name: Cave, type: location}
          - {name: Eel, type: encounter, track: [9], effects: {when: surprise, do: {harm: 1}}}
        given: {locations: [Cave], locations.encounters: [Eel x2], Ada.hp: 1}
        """,
    )
    game.play("move Cave")
    assert (game["Ada.status"], game["locations.encounters"]) == ("stunned", ["Eel"])


def test_an_encounter_that_faces_the_ship_is_judged_by_the_leaders_colour():
    game = scenario(
        SWORDS,
        """
        cards:
          - {name: Gull, type: encounter, color: black, track: [9]}
          - {name: Crab, type: encounter, color: green, track: [9]}
          - name: Squall
            type: dragonfire
            effects: {when: continuous, if: {against: own}, do: {attack: 1}}
        given: {dragonfire.card: Squall, bow.encounters: [Gull, Crab]}
        """,
    )
    assert (game["Gull.attack"], game["Crab.attack"]) == (1, 0)


def test_infernal_legacy_is_not_offered_against_an_escorted_attacker():
    game = scenario(
        SKIRMISH.replace("Human Fighter", "Tiefling Druid"),
        """
        cards:
          - {name: Oar, type: token, track: [1]}
          - {name: Gull, type: encounter, track: [9], attack: 1}
        given: {Ada.encounters: [Gull, Oar], Ada.hand: [Cantrip]}
        """,
    )
    game.play("done", "done")
    assert (game["Ada.hp"], game["phase"]) == (8 - 1, "market")


def test_a_token_placed_later_is_the_second_of_its_name():
    game = scenario(
        SKIRMISH,
        """
        cards:
          - {name: Oar, type: token, track: [1]}
          - {name: Gull, type: encounter, track: [9]}
          - {name: Eel, type: encounter, track: [9]}
          - {name: Bait, type: market, effects: {when: play, do: {token: Oar}}}
        given: {Ada.encounters: [Eel], Ben.encounters: [Gull, Oar], Ada.hand: [Bait, Glory]}
        """,
    )
    game.play("play Bait at Eel", "play Glory at Oar (2nd)", "done")
    assert (game["Ada.encounters"], game["Ben.encounters"]) == (["Eel"], ["Gull", "Oar"])


def test_no_damage_does_not_knock_a_stunned_character_out():
    game = scenario(
        SKIRMISH,
        """
        cards:
          - {name: Gull, type: encounter, track: [9]}
          - {name: Feint, type: market, effects: {when: play, do: {harm: 0, who: each}}}
        given: {Ada.encounters: [Gull], Ada.hand: [Feint], Ben.hp: 0}
        """,
    )
    assert game.after("play Feint at Gull")["Ben.status"] == "stunned"


@pytest.mark.parametrize(
    ("do", "deck", "cards"),
    [
        ("check: own, do: {gold: 1}", "Ada", "Glory, Grace, Cantrip, Stealth"),
        ("unless_saved: {gold: 1}", "primary", "Gull, Eel, Crab"),
    ],
)
def test_a_card_revealed_and_put_under_its_deck_is_known_to_lie_there(do, deck, cards):
    game = scenario(
        SKIRMISH,
        f"""
        cards:
          - {{name: Gull, type: encounter, track: [9]}}
          - {{name: Eel, type: encounter, track: [9]}}
          - {{name: Crab, type: encounter, track: [9]}}
          - {{name: Ruse, type: market, effects: {{when: play, do: {{{do}}}}}}}
        given: {{Ada.encounters: [Gull], Ada.hand: [Ruse], {deck}.discard: [{cards}]}}
        """,
    )
    game.play("play Ruse at Gull")
    orders = set()
    for seed in range(8):
        game.redeal(seed)
        orders.add(tuple(game[f"{deck}.deck"]))
    assert len(orders) > 1
    assert len({order[-1] for order in orders}) == 1


def test_a_sunken_pirate_ship_fires_no_first_broadside():
    game = scenario(
        SWORDS + "options: {first_broadside: fired}\n",
        """
        cards: [{name: Gull, type: encounter, color: red, track: [9]}]
        given: {pirate.keel: 0, primary.deck: [Gull x4]}
        """,
    )
    keel = game["ship.keel"]
    game.play("end turn", "done")
    assert (game["scene"], game["ship.keel"]) == (2, keel)
    assert not [event for event in game.log if "pirate ship fires" in event.text]
