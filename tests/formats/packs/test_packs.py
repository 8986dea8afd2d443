"""What a pack's values do to a game."""

import pytest

import tqkit as tq
from tests.hosts import view_of
from tqkit.cli import main

SEAS = "gettin-under-way"
BARRICADES = {"mode": "barricades"}


def cards(*entries):
    return {"cards": list(entries)}


def everywhere(game):
    """Returns the title of each card on the table, wherever it lies."""
    piles = [value if isinstance(value, list) else [value] for value in game.facts.values()]
    return [title for pile in piles for title in pile]


def test_a_value_is_the_owners_and_a_blank_keeps_ours():
    ours = tq.new(SEAS).cards["Dagger"]
    pack = cards({"name": "Dagger", "type": "weapon", "gold": 7, "attack": None, "skill": ""})
    game = tq.scenario(SEAS, table="bare", given={"Ada.hand": ["Dagger"]}, packs=pack)
    game.play("village bazaar")
    dagger = game.cards["Dagger"]
    assert (dagger.attack, dagger.skill, dagger.keywords) == (
        ours.attack,
        ours.skill,
        ours.keywords,
    )
    assert dagger.sources["attack"] == ours.sources["attack"]
    assert game["Ada.gold"] == 7
    assert "owner" in repr(game.why("Ada.gold"))
    assert tq.new(SEAS).cards["Dagger"] == ours


def test_none_empties_a_list():
    card = tq.new(SEAS, packs=cards({"name": "Spyglass", "effects": "None"})).cards["Spyglass"]
    assert (card.effects, card.sources["effects"].kind) == ((), "owner")


def test_packs_lie_in_order_under_a_files_own_cards():
    first = cards({"name": "Cutlass", "cost": 11, "vp": 11, "gold": 11})
    second = cards({"name": "Cutlass", "vp": 12, "gold": 12})
    game = tq.scenario(SEAS, cards=[{"name": "Cutlass", "gold": 13}], packs=[first, second])
    card = game.cards["Cutlass"]
    assert (card.cost, card.vp, card.gold) == (11, 12, 13)
    assert [card.sources[field].kind for field in ("vp", "gold")] == ["owner", "scenario"]


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"name": "Cutl", "cost": 1}, "no card 'Cutl'"),
        ({"name": "Daggre", "type": "weapon"}, "Did you mean 'Dagger'"),
        ({"name": "Kutlaß sword", "type": "weapon"}, "new: yes"),
        ({"name": "Gurgelion", "level": 5, "type": "hero"}, "new: yes"),
        ({"name": "Gurgelion", "level": 5, "cost": 1}, "of level 5"),
        ({"name": "Boathook", "new": True}, "needs its type"),
        ({"name": "Cutlass", "type": "monster"}, "another name"),
        ({"name": "Eel", "type": "monster", "new": True}, "needs the group"),
        ({"name": "Eel", "type": "monster", "new": True, "group": "Brigand"}, "mean 'Brigands'"),
        ({"name": "Eel", "type": "monster", "new": True, "group": "Eels"}, "needs its level"),
        ({"name": "Eel", "type": "monster", "new": 1, "group": "Brigands", "level": 3}, "level 1"),
        ({"name": "Eel", "type": "encounter", "new": 1, "track": 2, "group": "Deep"}, "no group"),
        ({"name": "Giant Rat", "level": 2}, "its group's"),
        ({"name": "Klubba Island", "type": "room", "level": 3}, "place in the Dungeon"),
    ],
)
def test_a_slip_is_an_error_and_nothing_is_applied(entry, message):
    game = tq.new(SEAS, seed=1)
    before = game.facts, game.cards["Trident"]
    with pytest.raises(tq.Error, match=message):
        game.add_pack(cards({"name": "Trident", "cost": 77}, entry))
    assert (game.facts, game.cards["Trident"]) == before


def test_new_cards_are_dealt(tmp_path):
    (tmp_path / "more.csv").write_text(
        "name,level,new,type,group,cost,copies,keywords,health,track\n"
        "Boathook,,x,weapon,,4,8,,,\n"
        "Coxswain,1,yes,hero,,5,6,Fighter;Rogue;Cleric;Wizard,,\n"
        "Coxswain,2,yes,hero,,8,4,Fighter,,\n"
        "Eel,,yes,monster,house of klubba,,2,,3,\n"
        "Pearl,,yes,item,treasures,,1,,,\n"
        "Grog,,yes,market,,2,3,,,\n"
        "Squid,,yes,encounter,coastal 1,,2,,,2 red; 3\n",
        encoding="utf-8",
    )
    wares = ["Spyglass", "Stowaway", "Ship in a Bottle", "Fireball", "Whirlpool", "The Black Spot"]
    options = {
        "market": ["Boathook", "Cutlass", *wares],
        "heroes": ["Coxswain", "Gurgelion", "Nimiane", "Taegen"],
    }
    game = tq.new(SEAS, seed=1, options=options, packs=tmp_path / "more.csv")
    counts = {"Boathook": 8, "Coxswain": 6, "Coxswain 2": 4, "Eel": 2, "Pearl": 1}
    assert {title: everywhere(game).count(title) for title in counts} == counts
    assert (game.cards["Eel"].level, game.warnings) == (1, [])
    sea = tq.new("sea-of-swords", seed=1, packs=tmp_path / "more.csv")
    assert [everywhere(sea).count(title) for title in ("Grog", "Squid")] == [3, 2]


def test_a_later_pack_changes_an_earlier_ones_new_card():
    first = cards({"name": "Boathook", "type": "weapon", "new": True, "cost": 4, "attack": 3})
    game = tq.new(
        SEAS, packs=[first, first, cards({"name": "boathook", "type": "weapon", "cost": 6})]
    )
    game.edit_card("Boathook", vp=2)
    card = game.cards["Boathook"]
    assert (card.cost, card.attack, card.vp) == (6, 3, 2)


def test_the_hp_track():
    given = {"Ada.wounds": 1, "Ben.wounds": 2}
    game = tq.scenario(SEAS, given=given, packs={"numbers": {"HP track": "9, 4, 2"}})
    assert (game["Ada.hp"], game["Ben.hp"]) == (4, 2)
    assert "owner" in repr(game.why("Ada.hp"))


def test_a_gear_price():
    pack = cards({"name": "Potion", "cost": 9}, {"name": "Dagger", "gold": 10})
    game = tq.scenario(SEAS, table="bare", given={"Ada.hand": ["Dagger"]}, packs=pack)
    game.play("village bazaar", "buy Potion")
    assert game["Ada.gold"] == 1


@pytest.mark.parametrize(("closing", "closed"), [(1, True), (99, False)])
def test_the_guardian_dice_and_the_closing_damage(closing, closed):
    numbers = {"guardian_die": ["Temple"] * 12, "closing_damage": closing}
    game = tq.new(SEAS, ["Ada"], seed=1, options=BARRICADES, packs={"numbers": numbers})
    while game["round"] < 2:
        game.play(
            next(
                (m for m in ("village bazaar", "end turn", "done") if m in game.moves),
                game.moves[0],
            )
        )
    assert game["temple.damage"] > 0
    assert game["bazaar.damage"] == 0
    assert ("temple" in map(str.lower, game["village.closed"])) == closed


def test_section_colours():
    def landing(numbers):
        foes = [{"name": n, "color": "red"} for n, c in ours.items() if c.type == "encounter"]
        game = tq.new("sea-of-swords", seed=1, packs={"cards": foes, "numbers": numbers})
        while not game["ship.encounters"]:
            game.play("done" if "done" in game.moves else game.moves[0])
        return [s for s in ("port", "starboard", "bow", "stern") if game[f"{s}.encounters"]]

    ours = tq.new("sea-of-swords").cards
    assert landing({}) == ["starboard"]
    assert landing({"Stern colour": "Red", "starboard_color": "green"}) == ["stern"]


def test_a_lesson_that_a_pack_breaks_still_opens(tmp_path, capsys):
    lesson = "the-next-hand"
    (tmp_path / "mine.csv").write_text("name,value\nhp_track,1\n", encoding="utf-8")
    game = tq.load(lesson, packs=[tmp_path / "mine.csv"])
    assert game["Ada.hp"] == 1
    assert tq.check(lesson).ok
    assert main(["check", lesson, "--pack", str(tmp_path / "mine.csv")]) == 1
    assert ".hp" in capsys.readouterr().out


def test_a_saved_game_needs_no_pack_file(tmp_path):
    pack = tmp_path / "mine.csv"
    pack.write_text(
        "name,gold,text,value\nAdventurer,3,007,\nDagger,,No,\nhp_track,,,8 7\n", encoding="utf-8"
    )
    game = tq.new(SEAS, seed=2, packs=[pack])
    game.play("village bazaar", "end turn")
    game.save(tmp_path / "game.yaml")
    game.save_pack(tmp_path / "again.yaml")
    pack.unlink()
    again = tq.load(tmp_path / "game.yaml")
    assert (again.facts, dict(again.cards)) == (game.facts, dict(game.cards))
    assert again.cards["Adventurer"].sources["gold"].kind == "owner"
    assert dict(tq.new(SEAS, packs=[tmp_path / "again.yaml"]).cards) == dict(game.cards)


def test_editing_a_card_holds_for_the_whole_history():
    game = tq.scenario(SEAS, table="bare", given={"Ada.hand": ["Dagger x2"]})
    game.play("village bazaar")
    ours = game["Ada.gold"]
    game.edit_card("dagg", gold=6)
    assert game["Ada.gold"] == 12
    with pytest.raises(tq.BadValue, match="Dagger: gold should be a whole number"):
        game.edit_card("Dagger", gold="lots")
    assert game["Ada.gold"] == 12
    game.edit_card("Dagger", gold=None)
    assert game["Ada.gold"] == ours


def test_a_move_that_an_edit_makes_illegal_comes_back_with_our_value():
    given = {"Ada.hand": ["Coin"]}
    coin = {"name": "Coin", "type": "item", "gold": 20}
    game = tq.scenario(SEAS, table="bare", cards=[coin], given=given)
    game.play("village bazaar", "buy Potion")
    game.edit_card("Potion", cost=21)
    assert game["Ada.gear"] == []
    game.edit_card("Potion", cost=None)
    game.goto("main")
    assert game["Ada.gear"] == ["Potion"]


def every(adventure, types, **fields):
    chosen = (card for card in tq.new(adventure).cards.values() if card.type in types)
    return cards(*({**card.identity, **fields} for card in chosen))


WARES = ("weapon", "spell", "item", "ally", "hero")
HOSTILE = {
    "no copies": (SEAS, {}, lambda: every(SEAS, WARES, copies=0)),
    "no Monsters": (SEAS, BARRICADES, lambda: every(SEAS, ("monster",), copies=0)),
    "all free": (SEAS, {}, lambda: every(SEAS, (*WARES, "gear"), cost=0)),
    "no Health": (SEAS, BARRICADES, lambda: every(SEAS, ("guardian",), health=0)),
    "free text": (SEAS, {}, lambda: every(SEAS, (*WARES, "monster", "room"), text="Sing.")),
    "no Market": ("sea-of-swords", {}, lambda: every("skirmish", ("market",), copies=0)),
    "one colour": ("sea-of-swords", {}, lambda: {"numbers": {"port_color": "red"}}),
    "free text at sea": (
        "sea-of-swords",
        {},
        lambda: every("skirmish", ("basic", "market", "encounter", "dragonfire"), text="Sing."),
    ),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_bots_finish_a_game_with_an_awkward_pack(name):
    adventure, options, pack = HOSTILE[name]
    game = tq.new(adventure, seed=1, options=options, packs=pack())
    assert game.warnings == []
    game.autoplay()
    assert (game.over, game.warnings) == (True, [])


def test_six_champions_have_enough_starting_cards():
    game = tq.new(SEAS, list("ABCDEF"), seed=1, options=BARRICADES)
    while game["phase"] == "set-up":
        game.play(game.moves[0])
    assert (everywhere(game).count("Dagger"), game.warnings) == (12, [])


def test_barricades_needs_a_lair():
    pack = cards({"name": "Ogre", "type": "guardian", "new": True, "health": 9})
    with pytest.raises(tq.BadValue, match="Ogre's Lair"):
        tq.new(SEAS, options=BARRICADES | {"guardian": ["Ogre"]}, packs=pack)


def due(game):
    return [each["text"] for each in view_of(game)["by_hand"]]


def test_free_text_shows_at_its_moment_and_stays_through_edits():
    pack = cards({"name": "Dagger", "text": "Village/Dungeon: Gain 2 XP: <b>now</b>."})
    game = tq.scenario(SEAS, table="bare", given={"Ada.hand": ["Dagger"]}, packs=pack)
    game.play("village bazaar")
    assert due(game) == []
    game.play("use Dagger")
    assert game["Ada.xp"] == 0
    game["Ada.xp"] = 2
    (text,) = due(game)
    assert text.startswith("Dagger")
    assert text.endswith("Gain 2 XP: <b>now</b>.")
    assert "They skip the free text of Dagger." in repr(game.odds("Ada.xp", ["end turn"]))
    game.play("end turn")
    assert due(game) == []


def test_free_text_in_dragonfire():
    game = tq.scenario(
        "skirmish",
        table="bare",
        cards=[{"name": "Shark", "type": "encounter", "track": [9]}],
        given={"Ada.hand": ["Glory"], "Ada.encounters": ["Shark"]},
        packs=cards({"name": "Glory", "text": "Each ally sings."}),
    )
    game.play("play Glory at Shark")
    assert due(game) == ["Glory: to apply by hand: Each ally sings."]


def test_a_line_of_our_wording_stays_an_effect():
    ours = tq.new(SEAS).cards["Spyglass"]
    pack = cards({"name": "Spyglass", "text": f"{ours.text[0]}\nSpoils: Sing."})
    first, second = tq.new(SEAS, packs=pack).cards["Spyglass"].effects
    assert (first, second.when, second.do[0].by_hand) == (ours.effects[0], "spoils", "Sing.")


def test_editing_the_text_again_replaces_it():
    game = tq.new(SEAS, seed=1)
    ours = game.cards["Spyglass"].text
    for song in ("Sing.", "Hum."):
        game.edit_card("Spyglass", text=f"{ours[0]}\nSpoils: {song}")
    assert [line.split()[-1] for line in game.cards["Spyglass"].text[1:]] == ["Hum."]
    game.edit_card("Spyglass", text=None)
    assert game.cards["Spyglass"].text == ours


@pytest.mark.parametrize(
    ("adventure", "name", "effect", "meant"),
    [
        (
            "rotten-roots",
            "Dagger",
            {"when": "dungeon", "if": {"key": "Eath"}, "do": {"xp": 1}},
            "Earth",
        ),
        ("skirmish", "Glory", {"when": "play", "do": {"summon": "Undaed"}}, "Undead"),
        (
            "skirmish",
            "Glory",
            {"when": "play", "if": {"against": "Undaed"}, "do": {"draw": 1}},
            "Undead",
        ),
    ],
)
def test_an_effect_that_looks_for_a_misspelt_keyword_is_refused(adventure, name, effect, meant):
    with pytest.raises(tq.FileError, match=f"Did you mean '{meant}'"):
        tq.new(adventure, packs=[{"cards": [{"name": name, "effects": effect}]}])
