"""A room's own numbers, such as the Health that it adds, in play, forms and templates."""

import yaml

import tqkit as tq
from tests.helpers import saved
from tests.hosts import TableHost, ask
from tqkit.formats.packs import templates
from tqkit.games.thunderstone.view import faces

OGRE = {"name": "Ogre", "type": "monster", "level": 1, "health": 1, "xp": 1}
ROOMS = ("Nest", "Fairy Village")
NUMBERS = ("health", "armor", "resistance", "wounds", "xp")


def table(nest, given=None, **options):
    cards = [OGRE, {"name": "Nest", "effects": [], **nest}, {"name": ROOMS[1], "effects": []}]
    laid = {f"{room}.monster": "Ogre" for room in ROOMS} | {"Ada.hand": ["Adventurer x3"]}
    keys = {"cards": cards, "given": laid | (given or {}), "options": options}
    return tq.scenario("rotten-roots", ["Ada", "Ben"], table="bare", **keys)


def test_why_has_a_term_for_the_room():
    game = table({"health": 2, "xp": 4}).after("dungeon", "move Nest")
    assert [(t.value, t.label) for t in game.why("Ogre.health").terms] == [(1, "Ogre"), (2, "Nest")]
    assert "4 XP for Nest" in repr(game.after("battle Ogre").why("Ada.xp"))


def test_a_party_meets_the_room_once_and_divides_the_sum_of_the_xp():
    together = {"round.phase": "dungeon", "Ada.room": "Nest", "Ben.room": "Nest", "Ada.xp": 0}
    game = table({"health": 2, "xp": 1}, together, mode="barricades")
    game.play("done", "done", "join Ada by Ben", "done", "battle Ogre")
    assert game["Ada.xp"] == (1 + 1) / 2


def test_the_bot_picks_its_room_by_those_numbers():
    def battled_at(nest):
        game = table(
            nest,
        ).after("dungeon")
        game.bots = ["Ada"]
        return game["Ada.room"]

    assert battled_at({"xp": 5}) == "Nest"
    assert battled_at({"xp": 5, "health": 3}) == "Fairy Village"
    assert battled_at({"xp": 5, "armor": 3}) == "Fairy Village"
    assert battled_at({"wounds": 3}) == "Fairy Village"


def test_faces_forms_and_templates_have_them(tmp_path):
    game = table({"health": 2, "wounds": 1})
    stats = faces.printed_face(game.cards["Nest"])["stats"]
    assert [(s["label"], s["value"]) for s in stats] == [("Health", "+2"), ("Wounds", "+1")]
    game.to_svg(tmp_path / "table.svg")
    assert ">+2<" in (tmp_path / "table.svg").read_text("utf-8")
    assert set(NUMBERS) <= {
        f["name"] for f in ask(TableHost(game), kind="card", title="Nest", type="")["fields"]
    }
    text = templates.template(tq.adventures["rotten-roots"], "yaml").decode()
    nest = text.partition("name: Nest\n")[2].partition("- name")[0]
    assert all(f" {field}:" in nest for field in NUMBERS)


def test_an_entry_of_the_first_format_keeps_them_from_the_card():
    game = table({"format": 1, "health": 2, "light": 3})
    assert (game.cards["Nest"].health, game.cards["Nest"].light) == (0, 3)
    assert any(
        "health" in entry for entry in yaml.safe_load(saved(game))["cards"] if "format" in entry
    )
