"""The table's Python side. Its handlers are called directly, as Jupyter would swallow errors."""

import json
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import ipywidgets
import pytest

import tqkit as tq
from tqkit.render.icons import values_of


def ask(table, at=None, **request):
    answers = []
    table.send = answers.append
    at = table._view["id"] if at is None else at
    table._on_message(table, {"ticket": "t", "at": at, "request": request}, [])
    (answer,) = answers
    assert answer["ticket"] == "t"
    return answer["reply"]


def sent_to(table):
    """All that its page is told, as text."""
    state = table.get_state()
    return json.dumps(state | {"_sent_view": json.loads(zlib.decompress(state["_sent_view"]))})


@pytest.fixture
def game():
    return tq.load("keel-damage")


def test_code_and_clicks_drive_one_game_and_every_table_follows(game):
    first, second = tq.Table(game), tq.Table(game, seat="ben")
    assert ask(first, kind="play", move="fire ballista") == {"kind": "quiet"}
    assert game["pirate.keel"] == second._view["board"]["pirate"]["value"] == 5
    assert second._view["board"]["pirate"]["delta"] == -2
    game.undo()
    assert (first.position, first._view["board"]["pirate"]["value"]) == (0, 7)


def test_position_and_seat_are_traitlets(game):
    table, slider, seen = tq.Table(game), ipywidgets.IntSlider(), []
    ipywidgets.link((table, "position"), (slider, "value"))
    ipywidgets.dlink((table, "length"), (slider, "max"))
    table.observe(lambda change: seen.append((change.new, game["pirate.keel"])), "position")
    slider.value = 1
    game.goto(3)
    assert (slider.value, seen) == (3, [(1, 5), (3, 4)])

    legal_moves = ipywidgets.Dropdown(options=["all", *game.players])
    ipywidgets.link((legal_moves, "value"), (table, "seat"))
    legal_moves.value = "Ben"
    assert table._view["seat"] == "Ben"


def test_bad_arguments_are_refused(game):
    table = tq.Table(game)
    with pytest.raises(tq.UnknownName, match="'Ada'"):
        table.seat = "Adda"
    with pytest.raises(tq.BadValue, match="from move 0"):
        table.position = 99
    with pytest.raises(TypeError):
        tq.Table(game, sit="Ada")
    with pytest.raises(tq.BadValue):
        tq.Table("keel-damage")
    assert (table.seat, table.position) == ("all", 0)


def test_a_seat_is_sent_nothing_that_it_cannot_see():
    game = tq.load("guardian-final-stage").at("guardian revealed")
    everyone, ben = (sent_to(tq.Table(game, seat)) for seat in ("all", "Ben"))
    # Ada has drawn this card, and it is in no stack or open pile.
    assert "Amber Leafspark 3" in everyone
    assert "Amber Leafspark 3" not in ben
    assert "Purple (Darkness) Seed" not in everyone


def test_a_seat_cannot_ask_about_or_play_for_another():
    table = tq.Table(tq.load("guardian-final-stage"), "Ben")
    assert ask(table, kind="why", fact="Ada.attack")["kind"] == "error"
    assert ask(table, kind="play", move="dungeon")["kind"] == "error"
    assert ask(table, kind="why_not", path=["room:Nest"])["rule"]["id"] == "table.asked"


def test_a_stale_click_is_dropped(game):
    table = tq.Table(game)
    before = table._view["id"]
    game.play("move bow")
    assert "dropped" in ask(table, at=before, kind="play", move="done")["text"]
    assert table.position == 1


def test_whatever_goes_wrong_is_shown_in_the_table(game):
    table = tq.Table(game)
    assert "from move 0" in ask(table, kind="goto", position=99)["text"]
    assert "KeyError" in ask(table, kind="goto")["text"]


def test_something_unlit_says_which_rule_forbids_it(game):
    game.play("fire ballista")
    table = tq.Table(game)
    glory = table._view["seats"][0]["hand"][0]["key"]
    assert ask(table, kind="why_not", path=[glory])["rule"]["id"] == "sea.ballista"
    assert ask(table, kind="why_not", path=["section:bow"])["rule"]["id"] == "sea.move"
    assert ask(table, kind="why_not", path=["nothing"]) == {"kind": "quiet"}


def test_a_number_explains_itself(game):
    reply = ask(tq.Table(game.at("broadside")), kind="why", fact="ship.keel")
    assert [(t["value"], t["rule"]["id"]) for t in reply["terms"]] == [
        (5, "table.given"),
        (-2, "sea.keel-damage"),
    ]


def test_the_scripted_move_is_marked_and_a_variation_has_a_way_back(game):
    table = tq.Table(game)
    assert [move["text"] for move in table._view["moves"] if move["scripted"]] == ["fire ballista"]
    ask(table, kind="step")
    ask(table, kind="play", move="done")
    ask(table, kind="play", move="end turn")
    ask(table, kind="play", move="move stern")
    assert table._view["story"]["state"] == "variation"
    ask(table, kind="rejoin")
    assert (table._view["story"]["state"], game["turn"], game["Ben.section"]) == (
        "ahead",
        "Ben",
        "port",
    )


def test_a_game_shows_as_one_table_with_a_still_picture(game):
    first, second = game._repr_mimebundle_()[0], game._repr_mimebundle_()[0]
    assert first == second
    assert "application/vnd.jupyter.widget-view+json" in first
    assert "image/svg+xml" in first["text/html"]
    assert first["text/plain"] == "<Game: Keel damage, move 0, Ada to play>"


def test_a_closed_table_stops_following(game):
    table = tq.Table(game)
    table.close()
    game.play("fire ballista")
    assert table.position == 0


@pytest.mark.parametrize("adventure", tq.adventures)
def test_every_icon_that_a_view_names_is_sent(adventure):
    table = tq.Table(tq.new(adventure, seed=0))
    assert set(values_of(table._view, ("icon", "emblem"))) == set(table._icons)


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (tq.Table, {"game", "position", "length", "editing", "seat"}),
        (tq.Launcher, {"game"}),
        (tq.Browser, {"game"}),
    ],
)
def test_a_widget_adds_only_the_public_names_that_the_manual_gives(game, kind, names):
    widget = kind(game) if kind is tq.Table else kind()
    added = set(dir(widget)) - set(dir(kind.__base__()))
    assert {name for name in added if not name.startswith("_")} == names


def test_a_click_sent_twice_is_played_once(game):
    table = tq.Table(game)
    at = table._view["id"]
    replies = [ask(table, at=at, kind="play", move="end turn")["kind"] for _ in range(2)]
    assert (replies, table.length, game["turn"]) == (["quiet", "error"], 1, "Ben")


def test_of_clicks_at_two_tables_at_once_only_one_is_played(game):
    # The first click is held in mid-redraw, when the other table still shows the old position.
    game._watchers.append(lambda: time.sleep(0.05))
    tables = [tq.Table(game), tq.Table(game)]
    clicks = [partial(ask, each, each._view["id"], kind="play", move="end turn") for each in tables]
    with ThreadPoolExecutor() as pool:
        replies = [each.result()["kind"] for each in [*map(pool.submit, clicks)]]
    assert (sorted(replies), game["turn"]) == (["error", "quiet"], "Ben")
    assert [table.position for table in tables] == [1, 1]


def test_clicks_that_race_a_cell_are_played_only_where_they_were_seen(tmp_path):
    game = tq.new("gettin-under-way", ["Ada", "Ben"], seed=7)
    tables, played = [tq.Table(game), tq.Table(game)], []

    def click_on(table):
        for _ in range(30):
            view = table._view
            move = view["moves"][-1]["text"]
            time.sleep(0.001)
            reply = ask(table, view["id"], kind="play", move=move)
            if reply["kind"] == "quiet":
                played.append(view["position"])
            else:
                assert "dropped" in reply["text"]

    def run_a_cell():
        for _ in range(30):
            time.sleep(0.005)
            with game._lock:  # so that its two lines are one step
                played.append(tables[0].position)
                game.play(game.moves[0])

    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(run_a_cell), *(pool.submit(click_on, each) for each in tables)]:
            job.result()
    # Every position was left once, by someone who had it in front of them.
    assert sorted(played) == list(range(tables[0].length))
    assert tables[0]._view | {"id": 0} == tables[1]._view | {"id": 0}
    game.save(tmp_path / "raced.yaml")
    assert tq.load(tmp_path / "raced.yaml").facts == game.facts
