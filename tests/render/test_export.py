"""The exported page's data, and `tqkit export`."""

import gzip
import json
import re
from base64 import b64decode
from html.parser import HTMLParser

import pytest

import tqkit as tq
from tests.helpers import SWORDS, scenario
from tqkit.cli import main
from tqkit.render.export import recorded
from tqkit.render.icons import named_in
from tqkit.render.table.replies import facts_in

SIX = ["Ada", "Ben", "Cy", "Di", "Eve", "Fay"]
HOSTILE = "</script></title><!--<img src=x>"


def exported(game, folder):
    game.to_html(folder / "page.html")
    return (folder / "page.html").read_text("utf-8")


def recording_in(page):
    packed, icons = json.loads(gzip.decompress(b64decode(re.search(r'gzip">([^<]*)', page)[1])))
    values = []
    for entry in packed:
        if not isinstance(entry, list):
            values.append(entry)
            continue
        parts = [values[index] for index in entry[1:]]
        values.append(parts if entry[0] < 0 else dict(zip(values[entry[0]], parts, strict=True)))
    found = values[-1]
    return {**found, "icons": icons, "moments": {m["node"]: m for m in found["moments"]}}


def after(recording, moment, move):
    texts = [each["text"] for each in moment["view"]["moves"]]
    return recording["moments"][moment["leads_to"][texts.index(move)]]


def test_a_page_offers_the_moves_that_its_lines_play_and_no_others(tmp_path):
    game = tq.load("keel-damage")
    game.play("end turn")
    game.goto(0)
    recording = recording_in(exported(game, tmp_path))
    start = recording["moments"][recording["start"]]
    assert len(game.moves) > 2
    assert {move["text"] for move in start["view"]["moves"]} == {"fire ballista", "end turn"}
    assert after(recording, start, "fire ballista")["view"]["board"]["pirate"]["value"] == 7 - 2
    assert after(recording, start, "end turn")["view"]["story"]["state"] == "variation"
    assert tq.load(recording["code"]).lines.keys() == game.lines.keys()


@pytest.mark.parametrize("name", ["keel-damage", "guardian-final-stage"])
def test_a_scenario_has_every_move_explanation_and_icon(name, tmp_path):
    game = tq.load(name)
    recording = recording_in(exported(game, tmp_path))
    moment = recording["moments"][recording["start"]]
    while moment["onward"] is not None:
        assert moment["leads_to"], moment["label"]
        explanations = recording["printed"] | moment["explanations"]
        assert set(facts_in([moment["view"], moment["piles"]])) <= explanations.keys()
        assert named_in(moment).keys() <= recording["icons"].keys()
        for fact in ("Ada.hp", "Ben.hp"):
            assert sum(term["value"] for term in explanations[fact]["terms"]) == game[fact]
        if game["Ada.discard"]:
            cards = moment["piles"]["Ada.discard"]["cards"]
            assert sum(face["count"] for face in cards) == len(game["Ada.discard"])
        moment = recording["moments"][moment["onward"]]
        game.redo()
    assert moment["view"]["position"] == moment["view"]["length"] > 10


def test_a_move_that_forced_luck_comes_before_can_be_followed(tmp_path):
    game = scenario(SWORDS, "given: {Ada.section: port, Ada.discard: [Glory x4, Grace x3]}")
    game.luck("Glory")
    game.play("fire ballista")
    game.goto(0)
    recording = recording_in(exported(game, tmp_path))
    start = recording["moments"][recording["start"]]
    assert after(recording, start, "fire ballista")["view"]["position"] == 2


@pytest.mark.parametrize(
    ("adventure", "options"), [("sea-of-swords", {}), ("rotten-roots", {"mode": "barricades"})]
)
def test_a_whole_game_of_six_stays_under_two_megabytes(adventure, options, tmp_path):
    game = tq.new(adventure, SIX, options=options, seed=1)
    game.autoplay()
    page = exported(game, tmp_path)
    assert len(page.encode()) < 2_000_000
    recording = recording_in(page)
    moments = recording["moments"].values()
    assert len(moments) == len(game.lines["main"]) + 1 > recorded.MOST_EXPLAINED
    assert all(each["leads_to"] == [each["onward"]] for each in moments if not each["view"]["over"])
    assert recording["moments"][recording["start"]]["explanations"]


def test_hostile_text_adds_no_tag(tmp_path):
    def tags(game):
        found, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, _: found.append(tag)
        parser.feed(exported(game, tmp_path))
        return found

    game = tq.load("keel-damage")
    plain = tags(game)
    game.title = game.about = HOSTILE
    game.annotate(HOSTILE)
    assert tags(game) == plain
    assert HOSTILE not in exported(game, tmp_path)


def test_the_command_writes_by_the_ending(tmp_path):
    game = tq.load("keel-damage")
    mark = game.marks[-1]
    for ending in ("HTML", "svg", "md"):
        assert main(["export", "keel-damage", str(tmp_path / f"a.{ending}"), "--at", mark]) == 0
    recording = recording_in((tmp_path / "a.HTML").read_text("utf-8"))
    position = recording["moments"][recording["start"]]["view"]["position"]
    assert position == tq.Table(game.at(mark)).position > 0
    assert (tmp_path / "a.svg").read_text("utf-8").startswith("<svg")
    assert tq.load((tmp_path / "a.md").read_text("utf-8")).facts == game.at(mark).facts


def test_the_command_lays_a_pack_over_the_cards(tmp_path):
    game = tq.load("keel-damage")
    game.edit_card("Boarding Axe", cost=9)
    game.save_pack(pack := tmp_path / "pack.yaml")
    assert main(["export", "keel-damage", str(tmp_path / "a.html"), "--pack", str(pack)]) == 0
    recording = recording_in((tmp_path / "a.html").read_text("utf-8"))
    assert recording["printed"]["Boarding Axe.printed.cost"]["value"] == 9


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["keel-damage", "a.pdf"], "should end in .html, .svg or .md"),
        (["keel-damge", "a.html"], "keel-damage"),
        (["keel-damage", "a.html", "--at", "nowhere"], "no mark or line 'nowhere'"),
        (["keel-damage", "missing/a.html"], "a.html"),
    ],
)
def test_the_command_explains_bad_input(arguments, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["export", *arguments]) == 2
    assert said in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
