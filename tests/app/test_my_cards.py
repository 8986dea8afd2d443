"""My cards: entering them, keeping them, and dealing with them."""

import json
import shutil
from base64 import b64decode, b64encode

import pytest

import tqkit as tq
from tests.formats.packs.test_adventures import CLUB
from tests.hosts import QUIET, Copies, HomeHost, TableHost, ask
from tqkit.app.storage import kept_folder

QUEST, SWORDS = "gettin-under-way", "sea-of-swords"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TQKIT_HOME", str(tmp_path))


def at(title, adventure=QUEST, adding=""):
    return {"adventure": adventure, "title": title, "adding": adding}


def form_of(home, title="", adventure=QUEST):
    return home.order(kind="entry", place=at(title, adventure))


def enter(home, title, adventure=QUEST, kind="keep_card", adding="", **typed):
    return home.order(kind=kind, place=at(title, adventure, adding), typed=typed)


def take(home, name, raw):
    return home.order(kind="take_pack", file=name, data=b64encode(raw).decode())


def left(form):
    return [card["title"] for card in form["cards"] if card["state"] == "left"]


def edit(table, title, **fields):
    table.switch("editing", True)
    assert ask(table, kind="edit_card", title=title, type="", fields=fields) == QUIET


def test_the_home_screen_deals_with_them_and_python_only_when_asked():
    enter(HomeHost(), "Cutlass", cost="9", attack=" ")
    home = HomeHost()
    home.deal(seed="1")
    cutlass = home.game.cards["Cutlass"]
    assert (cutlass.cost, str(cutlass.sources["cost"])) == (9, "owner")
    assert cutlass.sources["attack"] == tq.cards["Cutlass"].sources["attack"]
    assert eval(home.home["line"], {"tq": tq}).cards["Cutlass"].cost == 9
    assert tq.new(QUEST).cards["Cutlass"].cost == tq.cards["Cutlass"].cost != 9


def test_the_switch_is_kept():
    enter(home := HomeHost(), "Cutlass", cost="9")
    home.order(kind="use_my_cards", value="off")
    (home := HomeHost()).deal()
    assert (home.game.cards["Cutlass"].cost, "packs" in home.home["line"]) == (
        tq.cards["Cutlass"].cost,
        False,
    )


def test_two_browsers_add_up_and_a_removed_card_stays_removed():
    one, other = HomeHost(), HomeHost()
    enter(one, "Cutlass", cost="9")
    enter(one, "Dagger", attack="7")
    shutil.rmtree(kept_folder())
    enter(other, "Lantern", light="5")
    one.kept()
    other.kept()
    assert len(tq.my_cards()["cards"]) == len(other.copies) == 3
    other.order(kind="remove_card", value=form_of(other, "Dagger")["kept_id"])
    one.kept()
    assert [card["name"] for card in tq.my_cards()["cards"]] == ["Cutlass", "Lantern"]


def test_same_as_ours_settles_a_card_and_goes_on_to_the_next():
    home = HomeHost()
    first, second, *others = left(form_of(home))
    assert left(enter(home, first, cost="3")) == [first, second, *others]
    form = enter(home, first, kind="confirm_card", cost="3")
    assert (form["place"]["title"], left(form)) == (second, [second, *others])
    card = tq.new(QUEST, packs=[tq.my_cards()]).cards[first]
    assert (card.cost, card.text, card.source.kind) == (3, tq.cards[first].text, "owner")


def test_the_previous_level_gives_only_what_was_typed():
    home = HomeHost()
    hero = next(c["title"] for c in form_of(home)["cards"] if c["title"].endswith(" 2"))
    assert form_of(home, hero)["previous"] == {}
    typed = {"attack": "2", "magic": "yes", "effects": "Dungeon: draw 1"}
    enter(home, hero.removesuffix(" 2"), copies="5", **typed)
    assert form_of(home, hero)["previous"] == typed


def test_a_faulty_line_is_told_while_the_rest_shows_and_nothing_is_kept():
    home, lines = HomeHost(), ["Dungeon: draw 2 cards", "Spoils: gain 1 Attack"]
    typed = {"cost": "9", "effects": "\n".join(lines)}
    said = enter(home, "Cutlass", kind="try_card", **typed)
    assert said["face"]["text"] == [said["sentences"][lines[0]]] == ["Dungeon: Draw 2 cards."]
    assert "would do nothing" in said["faults"][lines[1]]
    assert enter(home, "Cutlass", **typed)["kind"] == "error"
    assert "whole number" in enter(home, "Cutlass", cost="x")["text"]
    assert tq.my_cards()["cards"] == []


def test_none_says_that_a_card_has_no_ability():
    home = HomeHost()
    enter(home, "Cutlass", effects="None")
    cutlass = tq.new(QUEST, packs=[tq.my_cards()]).cards["Cutlass"]
    assert (cutlass.text, cutlass.sources["effects"].kind) == ((), "owner")


def test_changes_undo_in_turn():
    home = HomeHost()
    enter(home, "Cutlass", cost="9")
    enter(home, "Cutlass", cost="8", called="Sabre")
    assert tq.new(QUEST, packs=[tq.my_cards()]).cards["Cutlass"].title == "Sabre"
    home.order(kind="undo_cards")
    assert tq.my_cards()["cards"] == [{"name": "Cutlass", "cost": "9"}]
    home.order(kind="undo_cards")
    assert (tq.my_cards()["cards"], home.home["my_cards"]["undo"]) == ([], "")


def test_a_deck_is_replaced_and_put_back():
    home, place = HomeHost(SWORDS), at("Reef Raider", SWORDS)
    deck = home.order(kind="empty_deck", place=place)["deck"]
    assert (deck["invented"], deck["out"] > 5) == (0, True)
    typed = {"name": "Sea Hag", "track": "2, blue", "attack": "1", "copies": "20"}
    assert enter(home, "Reef Raider", SWORDS, adding="encounter", **typed)["typed"] == {}
    assert "already" in enter(home, "Reef Raider", SWORDS, adding="encounter", **typed)["text"]
    assert home.deal(seed="1") == QUIET
    assert "Sea Hag" in repr(home.game.facts)
    assert "Reef Raider" not in repr(home.game.facts)
    assert enter(
        home, "Sea Hag", SWORDS, **form_of(home, "Sea Hag", SWORDS)["typed"] | {"gold": "2"}
    )
    home.order(kind="restore_deck", place=place)
    assert [(card["name"], card["gold"]) for card in tq.my_cards()["cards"]] == [("Sea Hag", "2")]


def test_a_starting_deck_is_typed_as_counts():
    home = HomeHost(SWORDS)
    enter(home, "Human Rogue", SWORDS, deck="5 Stealth, 2 Glory")
    assert tq.my_cards()["cards"][0]["deck"] == {"Stealth": "5", "Glory": "2"}
    assert form_of(home, "Human Rogue", SWORDS)["typed"] == {"deck": "5 Stealth, 2 Glory"}


@pytest.mark.parametrize("ending", ["yaml", "csv", "xlsx"])
def test_a_pack_joins_field_by_field_and_comes_back_as_a_file(ending):
    home = HomeHost()
    enter(home, "Cutlass", cost="9", effects="Dungeon: draw 1 card")
    take(home, "mine.csv", b"name,attack,value\nCutlass,7,\nReef Raider,3,\nhp_track,,9 8\n")
    assert home.home["my_cards"]["counts"] == {"Thunderstone Quest": 2, "Dragonfire": 1}
    file = home.order(kind="download_my_cards", value=ending)
    shutil.rmtree(kept_folder())
    take(HomeHost(), file["name"], b64decode(file["data"]))
    game = tq.new(QUEST, packs=[tq.my_cards()])
    cutlass = game.cards["Cutlass"]
    assert (cutlass.cost, cutlass.attack, cutlass.text) == (9, 7, ("Dungeon: Draw 1 card.",))
    assert (game["Ada.hp"], tq.new(SWORDS, packs=[tq.my_cards()]).cards["Reef Raider"].attack) == (
        9,
        3,
    )


def test_an_upload_names_the_cards_that_only_an_old_edition_has():
    rows = b"name,cost,copies\nCutlass,9,\nDawn Brand,,2\nThick Fog,,2\nPhoenix Quill,,\n"
    assert take(HomeHost(), "mine.csv", rows)["text"] == (
        "mine.csv has changed 1 of My cards. "
        "What needs an older edition isn't kept: Dawn Brand and Thick Fog."
    )
    assert [each["name"] for each in tq.my_cards()["cards"]] == ["Cutlass"]


def test_an_upload_names_an_adventure_that_needs_an_old_edition():
    plan = "name: Old Days, dragonfire: [Thick Fog], scenes: [{place: [Reef Raider]}]"
    reply = take(HomeHost(), "old.yaml", f"adventures: [{{{plan}}}]".encode())
    assert reply["text"].endswith("isn't kept: Adventure Old Days.")


def test_a_pack_with_a_problem_changes_nothing():
    reply = take(HomeHost(), "mine.csv", b"name,attack\nCutlass,7\nReef Raider,many\n")
    assert ("row 3" in reply["text"], tq.my_cards()["cards"]) == (True, [])


@pytest.mark.parametrize(
    "text",
    [
        "{broken",
        json.dumps({"name": "Bygone Blade", "cost": "1"}),
        json.dumps({"name": "Dagger", "cost": "dear", "effects": {"when": "never"}}),
        json.dumps({"name": "Dagger", "effects": [{"when": "village", "do": [7]}]}),
        json.dumps({"name": "hp_track", "value": "x"}),
    ],
)
def test_an_invalid_entry_is_told_and_kept_and_blocks_nothing(text):
    home = HomeHost()
    enter(home, "Cutlass", cost="9")
    home.copies.storage().put("card-odd", "card", "Dagger", "Thunderstone Quest", text)
    home.kept()
    (left_out,) = home.home["my_cards"]["left_out"]
    assert (left_out["id"], bool(left_out["problem"])) == ("card-odd", True)
    assert (home.deal(), home.game.cards["Cutlass"].cost) == (QUIET, 9)
    assert form_of(home, "Dagger")["kind"] == "entry_form"
    with pytest.warns(UserWarning, match="Dagger is left out"):
        assert len(tq.my_cards()["cards"]) == 1
    assert home.copies["card-odd"]["text"] == text


def test_values_typed_at_the_table_are_offered_and_a_senders_are_not():
    home = HomeHost()
    sent = tq.new(QUEST, packs=[{"cards": [{"name": "Cutlass", "cost": 1}]}])
    home.order(kind="upload", file=None, text=sent.share_code())
    edit(home, "Cutlass", attack="7")
    assert ask(home, kind="card_edits")["unkept"] == ["Cutlass"]
    assert tq.my_cards()["cards"] == []
    home.kept()
    assert home.home["my_cards"]["unkept"] == ["Cutlass"]
    home.order(kind="keep_table_cards")
    assert tq.my_cards()["cards"] == [{"name": "Cutlass", "attack": "7"}]
    assert home.home["my_cards"]["unkept"] == []


def test_values_typed_in_ones_own_game_are_in_the_next_deal_until_they_are_undone():
    enter(home := HomeHost(), "Cutlass", cost="9")
    home.deal()
    edit(home, "Cutlass", attack="7")
    (later := HomeHost()).deal()
    assert (later.game.cards["Cutlass"].cost, later.game.cards["Cutlass"].attack) == (9, 7)
    edit(home, "Cutlass", cost=None)
    assert tq.my_cards()["cards"] == [{"name": "Cutlass", "attack": "7"}]
    for _ in range(2):
        assert ask(home, kind="undo_card_edit") == QUIET
    assert tq.my_cards()["cards"] == [{"name": "Cutlass", "cost": "9"}]


def test_values_typed_in_a_lesson_stay_out_of_my_cards():
    edit(TableHost(tq.load("cook-aboard"), copies=Copies()), "Cutlass", attack="7")
    assert tq.my_cards()["cards"] == []


def test_a_packs_adventure_is_kept_dealt_entered_and_downloaded():
    take(HomeHost(), "club.yaml", CLUB.encode())
    home = HomeHost("club-night")
    assert home.deal() == QUIET
    assert (home.game.title, home.game.cards["Boathook"].attack) == ("Club Night", 2)
    assert "Boathook" in [card["title"] for card in form_of(home, adventure="club-night")["cards"]]
    assert tq.new("club-night", packs=[tq.my_cards()]).title == "Club Night"
    assert b"Club Night" in b64decode(home.order(kind="download_my_cards", value="csv")["data"])
    home.order(kind="use_my_cards", value="off")
    assert "club-night" not in [each["name"] for each in home.home["adventures"]]


def test_an_adventure_is_left_out_once_a_card_that_it_needs_is_gone():
    take(home := HomeHost(), "club.yaml", CLUB.encode())
    home.order(kind="remove_card", value=form_of(home, "Boathook", "club-night")["kept_id"])
    assert [each["title"] for each in home.home["my_cards"]["left_out"]] == ["Adventure Club Night"]


def test_the_table_never_offers_what_my_cards_has_changed_since_the_deal():
    enter(home := HomeHost(), "Cutlass", cost="9")
    home.deal()
    enter(home, "Cutlass", cost="8")
    assert home.home["my_cards"]["unkept"] == []
    edit(home, "Cutlass", attack="7")
    assert ask(home, kind="keep_card_edits")["unkept"] == []
    assert tq.my_cards()["cards"] == [{"name": "Cutlass", "cost": "8", "attack": "7"}]


def test_a_card_edit_at_the_table_is_undone_and_later_moves_stay():
    table = TableHost(game := tq.new(QUEST, seed=1), copies=Copies())
    edit(table, "Cutlass", cost="9")
    game.play("dungeon")
    assert ask(table, kind="undo_card_edit") == QUIET
    assert (game.cards["Cutlass"].cost, table.position) == (tq.cards["Cutlass"].cost, 1)
    assert "no card edit" in ask(table, kind="undo_card_edit")["text"]


@pytest.mark.parametrize("is_sent", [False, True])
def test_continue_tells_your_values_from_a_senders(is_sent):
    home = HomeHost()
    packs = [{"cards": [{"name": "Cutlass", "cost": 1}]}] if is_sent else []
    home.order(kind="upload", file=None, text=tq.new(QUEST, packs=packs).share_code())
    edit(home, "Cutlass", attack="7")
    later = HomeHost()
    later.order(kind="continue", id=later.kept()["games"][0]["id"])
    sources = later.game.cards["Cutlass"].sources
    assert (str(sources["attack"]), sources["cost"].sent) == ("owner", is_sent)
    assert later.game.share_code() == home.game.share_code()
    (file,) = kept_folder().glob("game-*")
    assert tq.load(file).facts == home.game.facts


def test_an_opened_game_is_left_as_it_was_stored():
    enter(home := HomeHost(), "Cutlass", cost="9")
    home.order(kind="upload", file=None, text=tq.new(QUEST).share_code())
    assert home.game.cards["Cutlass"].cost == tq.cards["Cutlass"].cost


def test_a_name_that_both_games_have_stays_two_cards():
    enter(home := HomeHost(), "Cutlass", cost="9")
    enter(home, "Reef Raider", SWORDS, adding="encounter", name="Cutlass", track="2")
    cards = [tq.new(name, packs=[tq.my_cards()]).cards["Cutlass"] for name in (QUEST, SWORDS)]
    assert [(card.type, card.cost) for card in cards] == [("weapon", 9), ("encounter", 0)]


def test_a_deal_that_my_cards_spoil_says_so():
    home = HomeHost(packs=[{"cards": [{"name": "Dagger", "called": "Sabre"}]}])
    enter(home, "Cutlass", called="Sabre")
    assert "switch them off" in home.deal()["text"]
