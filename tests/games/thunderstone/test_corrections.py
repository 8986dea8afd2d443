"""Each kind of correction that edition 2 made, and edition 1 as it was."""

from itertools import product

import pytest

import tqkit as tq
from tests.hosts import view_of
from tqkit.formats.editions import correction_files
from tqkit.game import record_of
from tqkit.games.thunderstone.bot import bot

CORRECTIONS = [name for name, _ in correction_files("tqkit.games.thunderstone", 1)]


def table(cards, given, adventure="rotten-roots", edition=None, players=("Ada", "Ben"), **options):
    keys = {"cards": cards, "given": given, "options": options, "edition": edition}
    return tq.scenario(adventure, list(players), table="bare", **keys)


def bots_move(game):
    return bot.choose(record_of(game).position)


def hero(name, attack, **more):
    return {"name": name, "type": "hero", "level": 1, "attack": attack, **more}


@pytest.mark.parametrize("name", [name for name in CORRECTIONS if name != "real-guild-names"])
def test_a_corrections_scenario_fails_in_edition_1(name, tmp_path):
    text = tq.scenarios[name]._file.read_text("utf-8")
    (tmp_path / "old.yaml").write_text(f"{text}edition: 1\n", "utf-8")
    assert tq.check(name)
    assert not tq.check(tmp_path / "old.yaml")


# A Voyage in a Party


def voyaged(members, crab=None, edition=None, ability=None):
    """Each member is a Physical Attack, a Magic Attack, and what their one Voyage does.

    Ada uses any `ability` before her Voyage.
    """
    names = ["Ada", "Ben", "Cy"][: len(members)]
    cards = [{"name": "Crab", "type": "monster", "level": 1, "health": 5, **(crab or {})}]
    given = {"round.phase": "dungeon", "Ada.party": names, "Klubba Island.monster": "Crab"}
    for name, (physical, magic, do) in zip(names, members, strict=True):
        effects = {"when": "complete", "do": do} if do else []
        cards.append({"name": f"Trip of {name}", "type": "voyage", "effects": effects})
        cards += [hero(f"Arm of {name}", physical), hero(f"Mind of {name}", magic, magic=True)]
        given[f"{name}.hand"] = [f"Arm of {name}", f"Mind of {name}"]
    given["voyages.deck"] = [f"Trip of {name}" for name in names]
    if ability:
        cards.append({"name": "Mirror", "type": "item", "effects": ability})
        given["Ada.hand"].append("Mirror")
    game = table(cards, given, "barnacle-crushers", edition, names, mode="barricades")
    if ability:
        game.play("use Mirror")
    for name in names:
        while "choose Crab" in game.moves:
            game.play("choose Crab")
        game.play("voyage 1", f"resolve Trip of {name}")
        while "choose Crab" in game.moves:
            game.play("choose Crab")
    return game


def margin(game):
    return game.why("Crab.battle.attack").value - game["Crab.health"]


@pytest.mark.parametrize("word", ["health", "armor", "resistance", "attack"])
def test_a_penalty_never_takes_from_what_the_others_would_do_alone(word):
    amount = -9 if word == "attack" else 9
    for physical, magic, armor, resistance in product((0, 3), (0, 2), (0, 4), (0, 4)):
        crab = {"armor": armor, "resistance": resistance}
        game = voyaged([(5, 1, None), (physical, magic, {word: amount})], crab)
        # The penalty is big enough to wipe out all of Ben's Attack that it applies to.
        his_physical = physical if word == "resistance" else 0
        his_magic = magic if word in ("armor", "attack") else 0
        landed = max(0, 5 + his_physical - armor) + max(0, 1 + his_magic - resistance)
        assert margin(game) == landed - 5, (physical, magic, crab)


@pytest.mark.parametrize(
    ("ben", "crab", "now", "before"),
    [
        ((3, 0, {"armor": 1}), {}, 5 + 3 - 1 - 5, 5 + 3 - 1 - 5),
        ((0, 0, {"armor": 1}), {}, 5 - 5, 5 - 1 - 5),
        ((0, 0, {"health": 2}), {}, 5 - 5, 5 - 7),
        ((0, 0, {"armor": -2}), {"armor": 2}, 5 - 2 - 5, 5 - 5),
        ((1, 0, {"armor": -2}), {"armor": 2}, 5 + 1 - 1 - 5, 5 + 1 - 5),
        ((0, 0, {"health": -2}), {}, 5 - 3, 5 - 3),
        ((2, 0, {"swap": "defences"}), {"armor": 6}, 0 + 2 - 5, 5 + 2 - 5),
    ],
)
def test_a_voyage_changes_the_monster_only_for_its_champion(ben, crab, now, before):
    assert margin(voyaged([(5, 0, None), ben], crab)) == now
    assert margin(voyaged([(5, 0, None), ben], crab, edition=1)) == before


def test_a_voyage_that_swaps_twice_swaps_nothing():
    game = voyaged([(5, 0, None), (2, 0, [{"swap": "defences"}] * 2)], {"armor": 6})
    assert margin(game) == 5 + 2 - 6 - 5


def test_two_swaps_leave_a_voyages_armor_as_armor():
    twice = {"when": "dungeon", "do": [{"swap": "defences"}] * 2}
    game = voyaged([(5, 0, None), (3, 0, {"armor": 1})], ability=twice)
    assert margin(game) == 5 + 3 - 1 - 5


def test_two_penalties_together_take_nothing_from_a_third_member():
    # Ben and Cy land 3 + 3 - 4 between them, though the Party would miss 2 without either.
    burdened = (3, 0, {"health": 9})
    assert margin(voyaged([(0, 5, None), burdened, burdened], {"armor": 4})) == 5 - 5


def test_a_lone_champion_takes_a_voyage_in_full():
    assert voyaged([(0, 0, {"health": 2})])["Crab.health"] == 5 + 2


@pytest.mark.parametrize(
    ("do", "fact", "ada", "ben"),
    [
        ({"wounds": 2}, "wounds", 0, 2),
        ({"wound": 1}, "wounds", 0, 1),
        ({"forbid": "rewards"}, "xp", 2 + 2, 2),
        ({"xp": -1}, "xp", 2 + 2, 2 - 1 + 2),
        ({"hp": -1}, "hp", 6, 5),
    ],
)
def test_the_other_effects_of_a_voyage_are_ones_own(do, fact, ada, ben):
    game = voyaged([(9, 0, None), (0, 0, do)], {"xp": 4})
    game.play("move Klubba Island", "battle Crab")
    assert (game[f"Ada.{fact}"], game[f"Ben.{fact}"]) == (ada, ben)


def test_a_voyage_that_stops_one_member_stopped_all_only_in_edition_1():
    members = [(5, 0, None), (0, 0, {"forbid": "moving"})]
    assert "move Klubba Island" in voyaged(members).moves
    assert voyaged(members, edition=1).why_not("move Klubba Island").rule == "card.text"


# Training


def victorious(xp, lines=(1, 2), edition=None, **options):
    effects = [{"when": "victory", "do": {"train": ranks}} for ranks in lines]
    cards = [
        {"name": "Monk", "type": "prestige", "rank_costs": [1, 2, 3], "effects": effects},
        {"name": "Moth", "type": "monster"},
    ]
    given = {"wilderness.monster": "Moth", "Ada.prestige": "Monk", "Ada.xp": xp}
    return table(cards, given, edition=edition, **options).after("dungeon", "battle Moth")


def trainings(game):
    trained = {move: game.after(move) for move in game.moves if move.startswith("train")}
    return {move: (after["Ada.rank"], after["Ada.xp"]) for move, after in trained.items()}


@pytest.mark.parametrize("lines", [(1, 2), (2, 1)])
def test_any_class_offers_both_lines(lines):
    both = {"train": (2, 0), "train 1 Rank": (1, 2), "train 2 Ranks": (2, 0)}
    assert trainings(victorious(3, lines)) == both
    assert trainings(victorious(2, lines)) == {"train": (1, 1), "train 1 Rank": (1, 1)}
    assert trainings(victorious(0, lines)) == {}
    assert trainings(victorious(3, lines, edition=1)) == {"train": (2, 0)}
    assert trainings(victorious(2, lines, edition=1)) == {}


def test_the_two_rank_line_alone_goes_by_the_reading():
    assert trainings(victorious(2, (2,))) == {}
    assert trainings(victorious(2, (2,), two_ranks="first")) == {"train": (1, 1)}


def test_a_line_may_be_named_by_its_number():
    assert victorious(3).after("train 1")["Ada.rank"] == 1


def test_each_line_has_a_button():
    def buttons(game):
        return {m["button"]: m["hint"] for m in view_of(game)["moves"] if "train" in m["text"]}

    assert buttons(victorious(3)) == {
        "Train: Highest payable": "Gain 2 Ranks for 3 XP",
        "Train: 1 Rank": "Gain 1 Rank for 1 XP",
        "Train: 2 Ranks": "Gain 2 Ranks for 3 XP",
    }
    assert buttons(victorious(3, (1,))) == {"Train": "Gain 1 Rank for 1 XP"}


def test_the_bot_takes_the_line_that_is_worth_its_cost():
    effects = [{"when": "victory", "do": {"train": ranks}} for ranks in (1, 2)]
    effects.append({"rank": 1, "when": "game end", "do": {"vp": 5}})
    cards = [
        {"name": "Monk", "type": "prestige", "rank_costs": [1, 9], "effects": effects},
        {"name": "Moth", "type": "monster"},
    ]
    given = {"wilderness.monster": "Moth", "Ada.prestige": "Monk", "Ada.xp": 10}
    game = table(cards, given).after("dungeon", "battle Moth")
    assert bots_move(game) == "train 1 Rank"


# The Lantern, and cards like it

VISIT = {"visit": "wilderness"}


def in_the_village(card, edition=None):
    cards = [{"name": "Torch", "type": "item", **card}, {"name": "Stick", "type": "weapon"}]
    given = {"Ada.hand": ["Torch", "Adventurer"], "Ada.xp": 2, "market.1": ["Stick"]}
    given["heroes.1"] = ["Phelorna"]
    return table(cards, given, edition=edition).after("village bazaar")


@pytest.mark.parametrize(
    "card",
    [
        {"effects": {"when": "village", "do": VISIT}},
        {"effects": {"when": "village or dungeon", "do": VISIT}},
        {"effects": {"when": "village", "cost": {"destroy": "this"}, "do": VISIT}},
        {"effects": {"when": "village", "do": [VISIT, {"discard": "this"}]}},
        {"type": "weapon", "effects": {"when": "village", "do": VISIT}},
    ],
)
@pytest.mark.parametrize("steps_before", [0, 1, 2])
def test_the_visit_may_be_decided_in_any_step_of_the_village(card, steps_before):
    steps = [["buy Stick"], ["level up Adventurer", "choose Phelorna"]]
    steps.insert(steps_before, ["use Torch"])
    game = in_the_village(card).after(*(move for step in steps for move in step), "done")
    assert game["phase"] == "prepare"
    assert {"Stick", "Phelorna"} <= set(game["Ada.discard"])

    old = in_the_village(card, edition=1)
    assert "use Torch" in old.moves
    assert old.after("buy Stick").why_not("use Torch").rule == "card.ability"


def test_a_cards_other_village_abilities_still_end_with_their_step():
    effects = [{"when": "village", "do": {"xp": 1}}, {"when": "village", "do": VISIT}]
    game = in_the_village({"effects": effects}).after("buy Stick", "use Torch")
    assert game["Ada.xp"] == 2
    assert "use Torch" not in game.moves


@pytest.mark.parametrize(("edition", "phase"), [(1, "prepare"), (2, "end")])
def test_a_lantern_that_has_left_the_hand_leads_nowhere(edition, phase):
    game = table([], {"Ada.hand": ["Lantern"]}, edition=edition)
    assert game.after("village temple", "use Lantern", "keep Lantern", "done x2")["phase"] == phase


# Static cards

IMP = {"name": "Imp", "type": "ally", "keywords": ["Static"]}
IMP["effects"] = {"when": "revealed", "do": {"xp": 1}}


@pytest.mark.parametrize(
    ("keys", "reveals"),
    [
        ({}, 1 + 1),
        ({"static_cards": "revealed"}, 1 + 2),
        ({"edition": 1}, 1 + 2),
        ({"edition": 1, "static_cards": "stay"}, 1 + 1),
    ],
)
def test_only_the_newly_drawn_copy_of_a_static_card_is_revealed(keys, reveals):
    game = table([IMP], {"Ada.hand": ["Imp"], "Ada.deck": ["Imp", "Adventurer x9"]}, **keys)
    game.play("village bazaar", "end turn", "village bazaar", "end turn", "dungeon")
    assert game["Ada.xp"] == reveals


def test_a_static_card_is_revealed_once_in_barricades_mode_too():
    given = {"round.phase": "village", "Ada.hand": ["Imp"], "Ada.xp": 0}
    game = table([IMP], given, players=["Ada"], mode="barricades")
    game.play("village bazaar", "end turn", "end turn", "roll", "village temple")
    assert (game["round"], game["Ada.xp"]) == (2, 1)


# The Guardian


def last_turn(room, **keys):
    cards = [
        hero("Brute", 8, effects={"when": "always", "do": {"attack": 1, "per": "room level"}}),
        {"name": "Dragon", "type": "guardian", "health": 8, "xp": 9, "wounds": 1},
        {"name": room, "health": 3, "effects": {"when": "after battle", "do": {"wound": 2}}},
    ]
    given = {"guardian": "Dragon", "stage": "final", "Ada.room": room, "Ada.hand": ["Brute"]}
    return table(cards, given, **keys).after("dungeon")


@pytest.mark.parametrize("room", ["Nest", "Druid Hovel", "Root Pools"])
def test_the_guardian_is_battled_in_the_wilderness_from_any_room(room):
    game = last_turn(room)
    (hint,) = (move["hint"] for move in view_of(game)["moves"] if move["text"] == "battle Dragon")
    assert hint == "Attack 8 against Health 8: a win, and 1 Wound"
    (battle,) = view_of(game)["board"]["battles"]
    assert (battle["landed"]["value"], battle["wounds"]["value"]) == ("8", "1")
    assert game.why("Dragon.battle.wounds").value == 1
    game.play("battle Dragon")
    assert (game["Ada.xp"], game["Ada.wounds"], game["Ada.room"]) == (9, 1, "Wilderness")


@pytest.mark.parametrize("keys", [{"edition": 1}, {"guardian_reach": "walk"}])
def test_by_the_second_reading_the_champion_walks(keys):
    assert last_turn("Nest", **keys).why_not("battle Dragon").rule == "battle.once"


def test_the_bot_goes_straight_to_the_guardian():
    game = last_turn("Root Pools")
    while game["phase"] != "end":
        game.play(bots_move(game))
    assert game["guardian.victors"] == ["Ada"]
