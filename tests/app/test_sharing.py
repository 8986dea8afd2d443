"""The Share panel's requests: links, codes, downloads, and opening another game."""

from base64 import b64decode, b64encode

import pytest

import tqkit as tq
from tests.helpers import QUEST
from tests.hosts import QUIET, TableHost, ask
from tqkit.formats.share import links


@pytest.fixture
def game():
    game = tq.load("keel-damage")
    game.play("fire ballista")
    return game


def paste(table, text, sure=True):
    return ask(table, kind="open", file=None, text=text, sure=sure)


def upload(table, raw, sure=True):
    return ask(table, kind="open", file="mine.yaml", text=b64encode(raw).decode(), sure=sure)


def test_the_link_the_code_and_the_post_each_open_the_position(game, monkeypatch):
    monkeypatch.setenv("TQKIT_REPO", "OWNER/NAME")
    reply = ask(TableHost(game), kind="share")
    assert "/gh/OWNER/NAME/" in reply["link"]
    assert not reply["no_link"]
    for text in ("link", "code", "post"):
        assert tq.load(reply[text]).facts == game.facts


def test_with_no_link_it_says_why_and_still_gives_the_code(game, monkeypatch):
    monkeypatch.delenv("TQKIT_REPO", raising=False)
    monkeypatch.setattr(links, "_origin", lambda: links.Origin("", ""))
    reply = ask(TableHost(game), kind="share")
    assert (reply["link"], reply["code"]) == ("", game.share_code())
    assert "TQKIT_REPO" in reply["no_link"]

    monkeypatch.setenv("TQKIT_REPO", "OWNER/NAME")
    game.annotate(str(7**5000))
    reply = ask(TableHost(game), kind="share")
    assert (reply["link"], reply["no_link"]) == ("", "This game is too long for a link.")


def text_in(file):
    return b64decode(file["data"]).decode()


def test_a_download_is_named_safely_and_opens_again(game):
    game.title = "../Ada's <b>day</b>"
    table, other = TableHost(game), tq.new("rotten-roots", ["Cy", "Di"], seed=1)
    files = [ask(table, kind="export", what=what) for what in ("game", "page", "picture")]
    assert [each["name"] for each in files] == [
        f"adas-b-day-b.{ending}" for ending in ("yaml", "html", "svg")
    ]
    assert upload(TableHost(other), text_in(files[0]).encode("utf-16")) == QUIET
    assert other.facts == game.facts
    assert ask(table, kind="export", what="../x")["kind"] == "error"


def test_a_seats_picture_hides_the_other_hand():
    game = tq.load("keel-damage")
    ada, ben = (ask(TableHost(game, s), kind="export", what="picture") for s in ("Ada", "Ben"))
    assert "Stealth" in game["Ada.hand"]
    assert "Stealth" in text_in(ada)
    assert "Stealth" not in text_in(ben)


def test_opening_asks_before_history_is_lost_and_every_table_follows(game):
    table, bens, before = TableHost(game), TableHost(game, seat="Ben"), game.share_code()
    code = tq.new("rotten-roots", ["Cy", "Di"], seed=1).share_code()
    reply = paste(table, code, sure=False)
    assert reply["kind"] == "confirm"
    assert "Rotten Roots" in reply["text"]
    assert game.share_code() == before
    assert paste(table, code) == QUIET
    assert game.players == ["Cy", "Di"]
    assert (table.view["title"], bens.view["seat"], bens.position) == ("Rotten Roots", "Cy", 0)
    # A bare deal has nothing to lose.
    assert paste(table, before, sure=False) == QUIET
    assert (game["pirate.keel"], table.position) == (5, 1)


def test_a_game_against_a_bot_opens_at_the_persons_seat(game):
    table, before = TableHost(game), game.share_code()
    paste(table, tq.new("rotten-roots", ["Cy", "Di"], seed=1, bots=["Cy"]).share_code())
    assert (table.view["seat"], table.view["seats"][0]["hand"]) == ("Di", None)
    paste(table, before)
    assert table.view["seat"] == "all"


@pytest.mark.parametrize(
    ("raw", "said"),
    [
        (b"", "mine.yaml"),
        (b"\x89PNG\x00\xff", "mine.yaml"),
        (QUEST.replace("rotten-roots", "roten-roots").encode(), "rotten-roots"),
        (b"tqkit: [", "mine.yaml, line"),
        (b"#" * 5_000_001, "5 MB"),
    ],
    ids=["empty", "picture", "misspelt", "unclosed", "huge"],
)
def test_a_bad_file_is_explained_and_nothing_is_lost(game, raw, said):
    before = game.share_code()
    assert said in upload(TableHost(game), raw)["text"]
    assert game.share_code() == before


def test_pasted_text_is_never_a_path_or_a_name(game, tmp_path):
    table, before = TableHost(game), game.share_code()
    (path := tmp_path / "other.yaml").write_text(QUEST, encoding="utf-8")
    for text in (str(path), path.as_uri(), "guardian-final-stage", ""):
        assert "is missing" in paste(table, text)["text"]
    assert "cut short" in paste(table, before[:-9])["text"]
    assert "paste a code" in paste(table, None)["text"]
    assert "damaged" in ask(table, kind="open", file=str(path), text="?", sure=True)["text"]
    assert ask(table, kind="open", file=str(path), text="", sure=True)["kind"] == "error"
    assert game.share_code() == before


def cutlass_after_opening(table, other):
    assert ask(table, kind="open", file=None, text=other.share_code(), sure=True)["kind"] == "quiet"
    return table.game.cards["Cutlass"].cost if "Cutlass" in table.game.cards else None


def test_your_own_values_stay_when_another_game_is_opened():
    pack = {"tqkit": 1, "cards": [{"name": "Cutlass", "cost": 19}]}
    table = TableHost(tq.new("barnacle-crushers", seed=1, packs=[pack]))
    others = [
        tq.new(name, seed=2) for name in ("gettin-under-way", "skirmish", "barnacle-crushers")
    ]
    first, _, last = (cutlass_after_opening(table, other) for other in others)
    assert (first, last) == (19, 19)


def test_a_senders_values_go_no_further_than_their_game():
    table, theirs = TableHost(tq.load("keel-damage")), tq.new("barnacle-crushers", seed=1)
    theirs[f"{theirs.players[0]}.hand"] = ["Cutlass"]
    theirs.edit_card("Cutlass", cost=19)
    assert cutlass_after_opening(table, theirs) == 19
    assert (
        cutlass_after_opening(table, tq.new("barnacle-crushers", seed=2))
        == tq.cards["Cutlass"].cost
    )
