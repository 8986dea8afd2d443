"""Simulating an Adventure by its name, from Python and from a shell."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import tqkit as tq
from tqkit import cli

simulate = partial(tq.simulate, progress=False)
THREE = ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize("adventure", ["random", "skirmish"])
def test_each_game_is_the_one_that_its_seed_deals(adventure):
    batch = simulate(adventure, 2, seed=4, players=THREE, bot="easy")
    for seed, game in enumerate(batch, 4):
        dealt = tq.new(adventure, THREE, seed=seed)
        assert game.at(0).facts == dealt.facts
        dealt.bots = dict.fromkeys(THREE, "easy")
        assert game.facts == dealt.facts


def test_rotation_moves_each_player_with_their_character():
    party = {"Ada": "Sun Elf Wizard", "Ben": "Human Rogue", "Cy": None}
    batch = simulate("skirmish", 4, players=party, rotate=True, bot="easy")
    assert [game.players[0] for game in batch] == ["Ada", "Ben", "Cy", "Ada"]
    assert batch[1].players == ["Ben", "Cy", "Ada"]
    assert {game.records()["Ada"].character for game in batch} == {"Sun Elf Wizard"}
    assert batch.final("Ben.gold") == [game["Ben.gold"] for game in batch]


def test_wins_go_by_player_and_not_by_seat():
    def idle(game):
        return next((move for move in ("village temple", "end turn") if move in game.moves), None)

    wins = simulate("a-mirror-in-the-dark", 2, bot={"Ben": idle}, rotate=True).wins
    assert (wins["Ada"].hits, wins["Ben"].hits) == (2, 0)


def test_an_executor_deals_the_same_games():
    pack = {"cards": [{"name": "Dagger", "attack": 3}]}
    keys = {"bot": "easy", "rotate": True, "packs": [pack], "edition": 1, "seed": 7}
    here = simulate("random", 3, options={"guilds": True}, **keys)
    with ThreadPoolExecutor(1) as pool:
        there = simulate("random", 3, options={"guilds": True}, executor=pool, **keys)
    assert there._rows(by_round=True) == here._rows(by_round=True)
    assert (there[2].edition, there[2].cards["Dagger"].attack) == (1, 3)


@pytest.mark.parametrize(
    "keys", [{"rotate": True}, {"players": THREE}, {"edition": 1}, {"options": {"epic": True}}]
)
def test_a_dealt_game_refuses_what_only_a_deal_takes(keys):
    with pytest.raises(tq.BadValue, match="go with an Adventure's name"):
        simulate(tq.new("rotten-roots"), 1, **keys)


BOTS = """
def gunner(game):
    return "fire ballista" if "fire ballista" in game.moves else None

def cheat(game):
    return game["Ben.hand"]
"""


@pytest.fixture
def _bots_file(tmp_path, monkeypatch):
    (tmp_path / "shell_bots.py").write_text(BOTS, "utf-8")
    (tmp_path / "broken.py").write_text("def (", "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.mark.usefixtures("_bots_file")
@pytest.mark.parametrize(("name", "jobs"), [("shell_bots.py:gunner", 2), ("shell_bots:gunner", 1)])
def test_a_shell_names_a_bot(name, jobs, capsys):
    def gunner(game):
        return "fire ballista" if "fire ballista" in game.moves else None

    bots = dict.fromkeys(("Ben", "Cy", "Di"), "easy") | {"Ada": gunner}
    keels = simulate("sea-of-swords", 2, bot=bots, rotate=True).final("pirate.keel")
    command = f"simulate sea-of-swords --games=2 --rotate --jobs={jobs} --fact=pirate.keel"
    assert cli.main([*command.split(), f"--bot=ada={name}", "--bot=easy"]) == 0
    assert f"pirate.keel ends at {sum(keels) / 2:.2f}" in capsys.readouterr().out


@pytest.mark.usefixtures("_bots_file")
def test_a_bot_that_peeks_fails_its_game(capsys):
    assert cli.main(["simulate", "skirmish", "--games=1", "--bot=Ada=shell_bots.py:cheat"]) == 1
    assert "Ben.hand is hidden from Ada" in capsys.readouterr().out


@pytest.mark.usefixtures("_bots_file")
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("skirmish --bot=hard", "easy, normal, FILE.py:FUNCTION"),
        ("skirmish --bot=missing.py:play", "no file missing.py"),
        ("skirmish --bot=shell_bots.py:guner", "'gunner'"),
        ("skirmish --bot=broken.py:play", "SyntaxError"),
        ("skirmish --bot=no_such_module:play", "ModuleNotFoundError"),
        ("skirmish --bot=Zed=easy", "no player 'Zed'"),
        ("skirmish --bot=easy --bot=normal", "two bots"),
        ("skirmish --at=3", "dealt afresh"),
        ("keel-damage --rotate", "for an Adventure"),
    ],
)
def test_slips_in_a_shell(arguments, words, capsys):
    assert cli.main(["simulate", *arguments.split()]) == 2
    assert words in capsys.readouterr().err
