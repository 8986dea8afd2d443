"""What a Barricades Mode table shows: dice, damage, Parties, and how it ends."""

from pathlib import Path

import pytest

import tqkit as tq
from tests.hosts import TableHost, ask, view_of
from tests.render.test_still import AWKWARD, NAMES, check_plain, reworded, written
from tqkit.render import still
from tqkit.render.icons import values_of

SCENARIO = Path(__file__).parents[2] / "browser" / "party.yaml"


@pytest.fixture
def game():
    game = tq.load(SCENARIO)
    game.play("done x3")
    return game


def siege_of(game):
    return view_of(game)["board"]["siege"]


def test_the_damage_shown_as_coming_is_what_comes(game):
    full = siege_of(game)["wards"][0]["damage"]["full"]
    game["shop of arcane wonders.damage"] = full
    game["Ben.dice"] = ["shop of arcane wonders"]
    wards = siege_of(game)["wards"]
    assert [ward["target"]["dice"] for ward in wards] == [[], [2], [1], [0, 2]]
    assert [ward["target"]["spills_to"] for ward in wards] == ["", "", "Guilds' Quarter", ""]
    assert [ward["damage"]["threat"] for ward in wards] == [1, 0, 0, 2]
    game.play("end turn x3")
    assert [game[ward["damage"]["fact"]] for ward in wards] == [1, 0, full, 3]


def test_a_village_can_fall_with_dice_still_waiting(game):
    for ward in siege_of(game)["wards"]:
        game[ward["damage"]["fact"]] = ward["damage"]["full"]
    assert [ward["damage"]["threat"] for ward in siege_of(game)["wards"]] == [0] * 4
    game.play("end turn x3")
    assert "Defeat: the Village has fallen" in written(still.svg(view_of(game)))


def test_forming_parties_takes_one_button_and_each_seat_has_its_own_joins(game):
    everyone, ben = view_of(game), view_of(game, "Ben")
    assert [move["button"] for move in everyone["moves"] if move["button"]] == ["Set out"]
    assert len({tuple(move["path"]) for move in everyone["moves"] if move["path"]}) == 3 * 2
    ada, _, cy = (party["members"][0]["key"] for party in ben["board"]["siege"]["parties"])
    assert [move["path"] for move in ben["moves"]] == [[ada], [cy], []]
    assert (ben["asked"], ben["prompt"]) == (1, "Before setting out, Ben may join a Party.")


def test_a_hand_shows_what_it_borrowed_and_wields_while_another_is_asked(game):
    game.play("join Ada by Ben", "lend Club to Ben", "choose Brute")
    view = view_of(game)
    (brute,) = view["seats"][1]["hand"]
    assert view["asked"] == 0
    assert [(face["name"], face["state"]) for face in brute["tucked"]] == [("Club", "borrowed")]
    game.play("move Nest")
    (battle,) = view_of(game)["board"]["battles"]
    shares = [(each["attack"]["value"], each["wounds"]["value"]) for each in battle["shares"]]
    assert shares == [("3", "1"), ("4", "1")]
    assert (battle["strikes"][0]["attack"]["value"], battle["won"]) == ("7", True)


def test_the_still_picture_has_the_siege(game):
    game.play("join Ada by Ben")
    words = written(still.svg(view_of(game)))
    for part in ("A RECONSTRUCTION", "THREAT", "Poison Proximity", "Ada's Party, at Wilderness"):
        assert part in words
    assert "2 on Temple" in still.page.summary(view_of(game))
    for text in AWKWARD:
        check_plain(still.svg(reworded(view_of(game), text)))


@pytest.mark.parametrize(("adventure", "seats"), [("rotten-roots", 1), ("gettin-under-way", 3)])
def test_a_whole_game_can_be_seen_and_its_numbers_explained(adventure, seats):
    game = tq.new(adventure, NAMES[:seats], options={"mode": "barricades"}, seed=1)
    game.autoplay()
    table = TableHost(game)
    board = table.view["board"]
    assert (board["score"], board["siege"]["ending"]["won"]) == (None, game["result"] == "won")
    for position in [*range(0, table.length, 17), table.length]:
        table.game.goto(position)
        check_plain(still.svg(table.view))
        assert "VP" not in [stat["label"] for seat in table.view["seats"] for stat in seat["stats"]]
        for fact in set(values_of(table.view, ("fact",))):
            assert ask(table, kind="why", fact=fact)["kind"] == "explanation"


def health(face):
    return next(stat for stat in face["stats"] if stat["label"] == "Health")


@pytest.mark.parametrize(
    ("players", "expected"), [(["Ada"], 15 - 4), (["Ada", "Ben", "Cy"], 3 * 15)]
)
def test_the_guardian_shows_its_health_for_these_seats(players, expected):
    game = tq.new("gettin-under-way", players, options={"mode": "barricades"}, seed=1)
    table = TableHost(game, players[-1])
    stat = health(table.view["board"]["guardian"])
    assert stat["value"] == str(expected)
    assert ask(table, kind="why", fact=stat["fact"])["value"] == expected
    while game["phase"] == "set-up":
        game.play(game.moves[0])
    game["lair"] = "flipped"
    assert health(table.view["board"]["siege"]["at_large"])["value"] == str(expected)


def test_the_second_hero_is_asked_for_in_other_words():
    game = tq.new("rotten-roots", ["Ada"], options={"mode": "barricades"}, seed=1)
    assert "choose a Hero" in view_of(game)["prompt"]
    game.play(game.moves[0])
    assert "choose another Hero" in view_of(game)["prompt"]


def test_a_person_calls_a_bot_into_their_party_but_not_another_person():
    game = tq.load(Path(__file__).parents[2] / "browser" / "party.yaml")
    while "join Ada by Ben" not in game.moves:
        game.play("done")
    game.bots = ["Cy"]
    table = TableHost(game, "Ada")
    joins = {m["text"]: m["path"] for m in table.view["moves"] if m["text"].startswith("join Ada")}
    assert joins == {"join Ada by Cy": ["champion:Cy", "champion:Ada"]}
