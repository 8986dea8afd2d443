"""Barricades Mode: bad input, and where it meets the competitive game's rules."""

import pytest

import tqkit as tq
from tests.helpers import QUEST, SEAS, rules_cited, scenario

MODE = {"mode": "barricades"}
NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus"]
ROOTS = QUEST + "options: {mode: barricades}\n"
AT_SEA = SEAS + "options: {mode: barricades}\n"


def seating(head, seats):
    return head.replace("Ada, Ben", ", ".join(NAMES[:seats]))


def new(seats=2, adventure="rotten-roots", **options):
    return tq.new(adventure, NAMES[:seats], options=MODE | options, seed=1)


# Setting up


def test_side_quests_are_refused_by_rule_however_they_are_asked_for():
    with pytest.raises(tq.IllegalMove, match="no Side Quests") as refusal:
        new(side_quests=True)
    assert refusal.value.rule == "barricades.cooperative"
    for text in (
        "options: {mode: barricades, side_quests: true}",
        "given: {Ada.quest: [Bad Influence]}\noptions: {mode: barricades}",
    ):
        with pytest.raises(tq.FileError, match=r"(?s)line 5.*\[barricades.cooperative\]"):
            scenario(QUEST, text)
    game = scenario(ROOTS)
    with pytest.raises(tq.IllegalMove) as refusal:
        game["Ada.quest"] = ["Bad Influence"]
    assert (refusal.value.rule, game["Ada.quest"]) == ("barricades.cooperative", [])


@pytest.mark.parametrize("seats", [0, 7])
def test_it_seats_one_to_six(seats):
    with pytest.raises(tq.BadValue, match=f"1 to 6, not {seats}"):
        new(seats)


@pytest.mark.parametrize("seats", range(1, 7))
def test_each_starts_with_two_heroes_and_an_xp_for_each_player(seats):
    game = new(seats)
    while game["phase"] == "set-up":
        game.play(game.moves[0])
    for name in game.players:
        cards = [game.cards[title] for title in game[f"{name}.hand"] + game[f"{name}.deck"]]
        assert sorted(card.level for card in cards if card.type == "hero") == [0, 0, 0, 0, 1, 1]
        assert (len(cards), game[f"{name}.xp"], game[f"{name}.gear"]) == (12, seats, [])


def test_level_seven_belongs_to_this_mode_alone():
    with pytest.raises(tq.BadValue, match="guardian_level is 7, not 5"):
        new(guardian_level=5)
    with pytest.raises(tq.BadValue, match="4, 5 or 6, not 7"):
        tq.new("rotten-roots", options={"guardian_level": 7})


def test_a_guardian_needs_a_lair():
    text = """
        options: {mode: barricades, guardian: [Ogre]}
        cards:
          - {name: Ogre, type: guardian, level: 7, health: 9}
        """
    with pytest.raises(tq.FileError, match=r"line 5.*called Ogre's Lair"):
        scenario(QUEST, text)
    game = scenario(QUEST, text + "  - {name: Ogre's Lair, type: lair, track: [2]}")
    assert (game["guardian"], game["threat.level"]) == ("Ogre 7", 2)


@pytest.mark.parametrize(
    ("own", "complaint"),
    [
        ({"heroes": ["Phelorna", "Nimiane", "Walnut", "Killian"]}, "2 different Heroes"),
        ({"market": ["Cutlass", "Fireball"]}, "Name 4 different"),
        ({"market": ["Cutlass", "Trident", "Fireball", "Whirlpool"]}, "type item"),
    ],
)
def test_a_lone_champions_lists_are_of_2_and_4(own, complaint):
    with pytest.raises(tq.BadValue, match=complaint):
        new(1, **own)


def test_the_short_lists_are_for_a_lone_champion_only():
    market = ["Cutlass", "Fireball", "Spyglass", "Stowaway"]
    own = {"heroes": ["Phelorna", "Nimiane"], "market": market}
    game = new(1, **own)
    assert {game[f"heroes.{n}"][0] for n in (1, 2)} == {"Phelorna", "Nimiane"}
    assert {game[f"market.{n}"][0] for n in (1, 2, 3, 4)} == set(market)
    with pytest.raises(tq.BadValue, match="4 different Heroes"):
        new(2, **own)


@pytest.mark.parametrize("adventure", ["rotten-roots", "random"])
def test_a_guardians_short_name_means_the_guardian_and_not_the_lair(adventure):
    assert tq.new(adventure, seed=1).cards["Filleath"].title == "Filleath, the Toxic"
    cards = new(adventure=adventure).cards
    assert cards["Filleath"].title == cards["Filleath, the Toxic"].title == "Filleath, the Toxic 7"


# Edits


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "facts",
    [
        ["Ada.room: Nest", "Ben.room: Nest", "Ada.party: [Ben, Ada]"],
        ["lair: flipped", "guardian: Captain Susan Ferring 7", "threat: 2"],
        ["turn: Ben", "Ada.party: [Ada, Ben]", "Ben.dice: [temple]"],
    ],
)
def test_given_facts_hold_in_either_order(facts, order):
    game = scenario(ROOTS, f"given: {{round.phase: dungeon, {', '.join(facts[::order])}}}")
    for fact in facts:
        name, _, value = fact.partition(": ")
        assert str(game[name]).replace("'", "") == value


def test_an_edit_never_splits_a_party_between_rooms():
    game = scenario(ROOTS, "given: {round.phase: dungeon, Ben.room: Nest}")
    with pytest.raises(tq.IllegalMove) as refusal:
        game["Ada.party"] = ["Ada", "Ben"]
    assert refusal.value.rule == "party.form"
    game["Ada.room"] = "Nest"
    game["Ada.party"] = ["Ada", "Ben"]
    game["Ben.room"] = "Root Pools"
    assert game["Ada.room"] == "Root Pools"


def test_a_party_is_set_only_while_one_could_form():
    with pytest.raises(tq.FileError, match=r"first set round\.phase"):
        scenario(ROOTS, "given: {Ada.party: [Ada, Ben]}")
    game = scenario(ROOTS, "given: {round.phase: dungeon}").after("move Nest")
    with pytest.raises(tq.IllegalMove, match="has set out"):
        game["Ada.party"] = ["Ben", "Ada"]


# The Village


@pytest.mark.parametrize("given", ["round.phase: village", "round.phase: threat"])
def test_a_lantern_adds_no_dungeon_phase_and_holds_nobody_back(given):
    game = scenario(ROOTS, f"given: {{{given}, Ada.hand: [Lantern]}}")
    game = game.after(*["roll"] * (game["phase"] == "threat"), "village bazaar")
    assert "already bound" in game.why_not("use Lantern").text
    game.play("end turn", "village bazaar", "end turn", "move Nest")
    assert (game["Ada.room"], game["Ben.room"]) == ("Nest", "Wilderness")


def test_a_card_left_at_the_temple_brings_no_gold_to_the_dungeon():
    game = scenario(ROOTS, "given: {round.phase: village, Ada.hand: [Lantern, Dagger]}")
    game.play("village temple", "keep Lantern", "end turn", "village temple", "end turn")
    assert game["Ada.gold"] == 1


# Lending

LENDABLE = """
cards:
  - {name: Parrot, type: ally, attack: 2, keywords: [Static]}
  - {name: Bruiser, type: hero, level: 1, attack: 1, skill: 6}
  - {name: Maul, type: weapon, attack: 4, skill: 6, gold: 1}
  - {name: Rope, type: item}
  - name: Adaltrude Stickyfingers
    gold: 0
    effects: {when: village or dungeon, do: {borrow: gold card}}
given:
  Ada.deck: [Rope x6]
  Ben.deck: [Rope x6]
"""


def lenders(seats=2, phase="dungeon", **hands):
    given = "".join(f"  {name}.hand: [{hand}]\n" for name, hand in hands.items())
    return scenario(seating(ROOTS, seats), f"{LENDABLE}{given}  round.phase: {phase}")


def test_a_card_that_is_lent_on_goes_back_to_its_owner():
    game = lenders(3, Ada="Bruiser").after("join Ada by Ben", "join Ada by Cy")
    game.play("lend Bruiser to Ben", "lend Bruiser to Cy by Ben")
    assert (game["Ben.borrowed"], game["Cy.borrowed"]) == ([], ["Bruiser"])
    game.play("end turn")
    assert (game["Ada.discard"], game["Ben.discard"], game["Cy.hand"]) == (["Bruiser"], [], [])


def test_a_lent_static_card_stays_in_play_with_its_owner():
    game = lenders(Ada="Parrot").after("join Ada by Ben", "lend Parrot to Ben", "end turn")
    assert (game["Ada.hand"], game["Ben.hand"]) == (["Parrot", *["Rope"] * 6], ["Rope"] * 6)


@pytest.mark.parametrize("lent", ["Bruiser", "Maul"])
def test_lending_parts_a_hero_from_its_weapon(lent):
    game = lenders(Ada="Bruiser, Maul").after("wield Maul on Bruiser", "join Ada by Ben")
    assert game["Ada.party.attack"] == 1 + 4
    game.play(f"lend {lent} to Ben")
    assert game["Ada.party.attack"] == 1


def test_what_adaltrude_borrows_in_the_village_is_gone_for_the_round():
    game = lenders(phase="village", Ada="Adaltrude", Ben="Maul")
    game.play("village bazaar", "use Adaltrude", "choose Ben", "lend Maul")
    game.play("end turn", "village bazaar")
    assert (game["Ada.gold"], game["Ben.gold"]) == (1, 0)
    game.play("end turn")
    assert "already used" in game.why_not("use Adaltrude").text
    game.play("end turn x2")
    assert game["Ben.discard"] == ["Maul"]


def test_a_lone_adaltrude_has_nobody_to_ask():
    game = scenario(
        seating(ROOTS, 1), "given: {round.phase: dungeon, Ada.hand: [Adaltrude Stickyfingers]}"
    )
    assert game.why_not("use Adaltrude").rule == "keyword.lend"


# Parties


def test_a_card_places_a_whole_party_but_a_voyage_does_not():
    game = scenario(
        AT_SEA,
        """
        cards:
          - {name: Portal, type: spell, effects: {when: dungeon, do: {place: 2}}}
          - {name: Current, type: voyage, effects: {when: complete, do: {place: 1}}}
        given:
          round.phase: dungeon
          Ada.party: [Ada, Ben]
          Ada.hand: [Portal]
          voyages.deck: [Current]
        """,
    )
    assert game.after("use Portal", "choose Castaway Island")["Ben.room"] == "Castaway Island"
    boarded = game.fork()
    boarded["Ben.boarders"] = ["Cook"]
    assert boarded.why_not("use Portal").rule == "faq.boarded-placement"
    game.play("voyage 1")
    assert "voyage.party-individual" in rules_cited(game.play("resolve Current"))
    assert (game["turn"], game["Ada.room"], game["Ben.room"]) == ("Ben", "Home Port", "Home Port")


def test_one_members_penalty_takes_nothing_off_the_others_attack():
    game = scenario(
        AT_SEA,
        """
        cards: [{name: Squall, type: voyage, effects: {when: complete, do: {attack: -2}}}]
        given:
          round.phase: dungeon
          Ada.party: [Ada, Ben]
          Ada.hand: [Adventurer]
          Ben.hand: [Adventurer x4]
          voyages.deck: [Squall]
        """,
    )
    assert game.after("voyage 1", "resolve Squall")["Ada.party.attack"] == 0 + 4


def test_the_mushroom_herd_spares_the_party_and_wounds_a_bystander_once():
    game = scenario(
        seating(ROOTS, 3),
        """
        cards:
          - name: Puffball
            type: monster
            effects: {when: after battle, do: {infect: 1, where: room}}
        given:
          round.phase: dungeon
          Nest.monster: Puffball
          Ada.room: Nest
          Ben.room: Nest
          Cy.room: Nest
          Ada.party: [Ada, Ben]
        """,
    ).after("battle Puffball")
    assert [game[f"{name}.discard"] for name in game.players] == [[], [], ["Festering Wound"]]


def test_six_seats_can_draw_the_whole_voyage_deck_and_a_forced_draw_finds_it_empty():
    game = scenario(
        seating(AT_SEA, 6),
        """
        cards:
          - {name: Calm, type: voyage}
          - {name: Siren, type: monster, health: 9, effects: {when: before battle, do: {voyage: 1}}}
        given:
          round.phase: dungeon
          Ada.party: [Ada, Ben, Cy, Di, Eve, Flo]
          voyages.deck: [Calm x10, Shuffle, Calm x14]
          wilderness.monster: Siren
        """,
    )
    game.play(*["voyage 4", "resolve Calm x4"] * 6)
    assert (game["voyages.deck"], game["Flo.party.voyages"]) == (["Shuffle"], 4)
    game.play("battle Siren", "end turn")
    assert (game["round"], game["voyages.discard.count"]) == (2, 24)


def test_every_member_has_spoils_before_the_monster_goes():
    game = scenario(
        ROOTS,
        """
        cards:
          - {name: Nest, effects: []}
          - {name: Mole, type: monster, effects: {when: spoils, do: {gain: Potion}}}
        given: {round.phase: dungeon, Ada.party: [Ben, Ada], Ada.room: Nest, Nest.monster: Mole}
        """,
    ).after("battle Mole", "use Mole", "done")
    assert (game["turn"], game["Nest.monster"]) == ("Ada", "Mole")
    game.play("use Mole", "done")
    assert (game["Ada.gear"], game["Ben.gear"]) == (["Potion"], ["Potion"])
    assert (game["turn"], game["destroyed"]) == ("Ben", ["Mole"])


def test_the_listed_moves_stop_at_a_done_that_hands_over():
    game = lenders(Ada="Rope", Ben="Bruiser, Maul")
    assert game.moves == ["done"]
    assert "wield Maul on Bruiser" in game.after("done").moves


def test_a_party_survives_undo_and_saving_at_every_move(tmp_path):
    game = lenders(Ada="Bruiser", Ben="Maul")
    moves = ("done", "done", "join Ada by Ben", "lend Maul to Ada by Ben", "choose Bruiser")
    for move in (*moves, "done", "move Nest", "done", "done", "end turn"):
        before = game.facts
        game.play(move)
        game.save(tmp_path / "saved.yaml")
        opened = tq.load(tmp_path / "saved.yaml")
        assert (opened.facts, opened.moves) == (game.facts, game.moves)
        opened.undo()
        assert opened.facts == before
    assert (game["round"], game["Ben.discard"]) == (2, ["Maul"])


def test_a_champion_may_lend_again_in_the_next_round():
    game = scenario(
        ROOTS,
        """
        cards: [{name: "Filleath, the Toxic's Lair", track: [0, 0]}]
        given: {round.phase: dungeon, Ben.hand: [Lantern]}
        """,
    )
    lending = ("join Ada by Ben", "lend Lantern to Ada by Ben")
    game.play(*lending, "end turn", "roll", *["village bazaar", "end turn"] * 2, *lending)
    assert (game["round"], game["Ada.borrowed"]) == (2, ["Lantern"])


def test_a_partys_voyages_are_discarded_before_the_next_party_draws():
    game = scenario(
        AT_SEA,
        """
        cards: [{name: Calm, type: voyage}]
        given: {round.phase: dungeon, voyages.deck: [Calm]}
        """,
    )
    game.play("voyage 1", "resolve Calm", "end turn")
    assert (game["turn"], game["Ada.voyages"], game["voyages.discard"]) == ("Ben", [], ["Calm"])


def test_a_lair_can_be_stood_up_again():
    game = scenario(ROOTS, "given: {round.phase: dungeon, lair: flipped}")
    game["lair"] = "standing"
    assert game["lair"] == "standing"
    assert game.why_not("battle Filleath").rule == "lair.threat"


def test_a_village_closed_by_edits_plays_out_its_round_and_then_falls():
    game = scenario(ROOTS, "given: {round.phase: village}")
    for location in ("guilds' quarter", "bazaar", "shop of arcane wonders", "temple"):
        game[f"{location}.damage"] = 3
    game.play(*["village bazaar", "end turn"] * 2, "end turn x2")
    assert game["result"] == "lost"


def test_a_guild_is_chosen_after_the_heroes():
    game = new(1, guilds=True, prestige=False)
    game.play(game.moves[0])
    game.play(game.moves[0])
    offered = [move.removeprefix("choose ") for move in game.moves]
    assert [game.cards[title].type for title in offered] == ["guild"] * 4


def test_lending_a_boost_costs_the_lender_a_weapon_and_offers_no_wielding():
    game = scenario(
        ROOTS,
        """
        numbers: {cards_lent: 2}
        cards: [{name: Pike, type: weapon, attack: 3, skill: 4}]
        given:
          round.phase: dungeon
          Ada.hand: [Adventurer, Pike, Thunderstone Shard, Lantern]
          Ben.hand: [Adventurer]
        """,
    )
    game.play("use Thunderstone Shard on Adventurer", "wield Pike on Adventurer", "join Ada by Ben")
    game.play("lend Thunderstone Shard to Ben")
    assert game["Ada.attack"] == 1
    assert not [move for move in game.moves if move.startswith("choose")]
    assert game.after("lend Lantern to Ben")["Ben.borrowed.count"] == 2


def test_champions_who_are_all_apart_are_not_asked_to_form_parties():
    game = scenario(ROOTS, "given: {round.phase: dungeon, Ben.room: Nest}")
    assert game.after("done x2")["phase"] == "move"


@pytest.mark.parametrize("track", ["[1, 1, 1, 1, 1, 2]", "[1, 2]"])
def test_six_champions_take_the_last_closing_damage(track):
    given = f"numbers: {{closing_damage: {track}}}\ngiven: {{bazaar.damage: 1, temple.damage: 2}}"
    assert scenario(seating(ROOTS, 6), given)["village.closed"] == ["temple"]


def test_a_party_that_draws_five_voyages_may_enter_four_rooms():
    game = scenario(
        AT_SEA,
        """
        cards: [{name: Calm, type: voyage}]
        given: {round.phase: dungeon, Ada.party: [Ada, Ben], voyages.deck: [Calm x5]}
        """,
    )
    assert game["Ada.party.voyages"] == 0
    game.play("voyage 3", "resolve Calm x3", "voyage 2", "resolve Calm x2")
    assert game["Ada.party.voyages"] == 4


def test_a_card_that_is_lent_back_stays_with_its_owner():
    game = scenario(ROOTS, "given: {round.phase: dungeon, Ben.hand: [Lantern]}")
    game.play("join Ada by Ben", "lend Lantern to Ada by Ben", "lend Lantern to Ben")
    assert (game["Ben.hand"], game["Ben.borrowed"], game["Ada.borrowed"]) == (["Lantern"], [], [])


# Own cards and lone Champions


def test_a_guardian_with_no_level_seven_keeps_its_lower_levels():
    game = scenario(ROOTS, "cards: [{name: Ogre, type: guardian, level: 4}]")
    assert game.cards["Ogre"].level == 4


def test_epic_mode_gives_a_lone_champion_the_whole_village():
    game = new(1, epic=True)
    assert f"choose {game['heroes.4'][0]}" in game.moves
    assert game["market.8"]


def test_a_lone_champions_village_is_drawn_from_the_adventures_own():
    usual = new()
    heroes = {usual[f"heroes.{n}"][0] for n in range(1, 5)}
    wares = {usual[f"market.{n}"][0] for n in range(1, 9)}
    lone = new(1)
    assert {lone[f"heroes.{n}"][0] for n in (1, 2)} < heroes
    assert {lone[f"market.{n}"][0] for n in range(1, 5)} < wares


def test_with_no_hero_and_no_class_to_take_the_set_up_goes_on():
    game = scenario(
        seating(ROOTS, 1).replace("bare", "dealt").replace("}", ", heroes: [Nimiane, Phelorna]}"),
        """
        cards:
          - {name: Nimiane, copies: 0}
          - {name: Phelorna, copies: 0}
          - {name: Tiny Titan, copies: 0}
          - {name: Corsair, copies: 0}
        """,
    )
    assert (game["phase"], game["Ada.prestige"]) == ("threat", None)
    assert (game["Ada.hand"] + game["Ada.deck"]).count("Adventurer") == 6


def test_once_the_lair_has_flipped_nobody_asks_whose_die_is_cancelled():
    game = scenario(
        ROOTS,
        """
        cards: [{name: Mole, type: monster, level: 1}, {name: Nest, effects: []}]
        given:
          round.phase: dungeon
          lair: flipped
          Ada.room: Nest
          Nest.monster: Mole
          Ada.dice: [first ability]
          Ben.dice: [first ability]
        """,
    )
    game.play("done", "done", "battle Mole", "cancel first ability")
    assert game["dice.count"] == 1


def test_beating_a_monster_of_level_zero_cancels_no_die():
    game = scenario(
        seating(ROOTS, 1),
        """
        cards: [{name: Mole, type: monster}, {name: Bruiser, type: hero, attack: 9}]
        given:
          round.phase: dungeon
          wilderness.monster: Mole
          Ada.hand: [Bruiser]
          Ada.dice: [temple]
        """,
    )
    assert game.after("battle Mole", "end turn")["temple.damage"] == 1
