"""`to_python()` and a tidy file both lead back to the position that they were taken from."""

import json
import random
import subprocess
import sys
import warnings
from contextlib import suppress
from pathlib import Path

import pytest

import tqkit as tq
from tests.helpers import lively_move

pytestmark = pytest.mark.filterwarnings("ignore::tqkit.ImpossiblePosition")

AWKWARD = ["No", "007", 'Zoë "Z" O\'Neil\\', "null"]
PACK = {
    "cards": [
        {"name": "Épée", "cost": 1},
        {"name": "Dagger", "gold": 3, "text": "Dungeon: say \"boo\"\nVillage: it's 'so'"},
        {"name": "Glory", "damage": ["2 black"]},
    ],
    "numbers": {"hp_track": [7, 5, 3], "port_color": "red"},
}
STARTS = {
    "dealt": lambda seed: tq.new("gettin-under-way", AWKWARD, seed=seed),
    "modules": lambda seed: tq.new(
        "random", seed=seed, options={"prestige": True, "guilds": True, "side_quests": True}
    ),
    "barricades": lambda seed: tq.new("rotten-roots", seed=seed, options={"mode": "barricades"}),
    "bare": lambda seed: tq.scenario(
        "gettin-under-way",
        table="bare",
        seed=seed,
        cards=[{"name": "1.0", "type": "item", "gold": 2}],
        given={"Ada.hand": ["1.0", "Cutlass", "Adventurer x2"], "Ada.deck": ["Dagger x7"]},
    ),
    "bot": lambda seed: tq.new("rotten-roots", seed=seed, bots=["Ben"]),
    "pack": lambda seed: tq.new("the-winds-are-shiftin", seed=seed, packs=PACK),
    "sea": lambda seed: tq.new("sea-of-swords", AWKWARD[:3], seed=seed, packs=PACK),
    "record": lambda seed: tq.new(
        "skirmish", {"No": tq.Record("Human Rogue", xp=60), "007": "Human Cleric"}, seed=seed
    ),
    "shipped": lambda seed: tq.load(random.Random(seed).choice(list(tq.scenarios))),
    "shipped with a pack": lambda seed: tq.load(
        random.Random(-seed - 1000).choice(list(tq.scenarios)), packs=PACK
    ),
}


def meddle(game, luck):
    """One of the things that a person does at the table."""
    player = luck.choice(game.players)
    held = [name for name, card in game.cards.items() if card.type in card.HELD]
    with suppress(tq.Error), warnings.catch_warnings(action="ignore"):
        match luck.randrange(24):
            case 0:
                game[f"{player}.hand"] = [*game[f"{player}.hand"], luck.choice(held)]
            case 1:
                game[f"{player}.{'xp' if f'{player}.xp' in game else 'gold'}"] = luck.randrange(9)
            case 2:
                game.luck(luck.choice([luck.randint(1, 6), *game[f"{player}.deck"][-1:]]))
            case 3:
                game.redeal(luck.randrange(99))
            case 4:
                game.undo()
            case 5:
                game.step()
            case 6:
                game.pin(f"{player}.hand")
            case 7 if luck.random() < 0.3:
                game.edit_card(luck.choice(game[f"{player}.hand"] or held), cost=luck.randint(1, 4))
            case _ if not game.over:
                game.play(lively_move(game, luck))


def played(start, seed, actions=30):
    game, luck = STARTS[start](seed), random.Random(f"{start} {seed}")
    for _ in range(actions):
        meddle(game, luck)
    return game


def run(cell):
    names = {}
    exec(cell, names)
    return names["game"]


def state(game):
    return [game.facts, game.moves]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("start", STARTS)
def test_random_play_comes_back(start, seed, tmp_path):
    game = played(start, seed)
    assert state(run(game.to_python())) == state(game)

    game.save(tmp_path / "whole.yaml")
    assert state(tq.load(tmp_path / "whole.yaml")) == state(game)

    game.mark("here and now")
    game.save(tmp_path / "tidy.yaml", tidy=True)
    assert state(tq.load(tmp_path / "tidy.yaml").at("here and now")) == state(game)


def in_mid_effect():
    game = tq.scenario(
        "rotten-roots",
        table="bare",
        cards=[
            {"name": "Sieve", "type": "item", "effects": {"when": "village", "do": {"discard": 1}}}
        ],
        given={"Ada.hand": ["Sieve", "Dagger", "Lantern"]},
    )
    game.play("village bazaar", "use Sieve")
    assert "discard Dagger" in game.moves
    return game


def test_cells_run_in_a_new_process(tmp_path):
    games = [*(played(start, 7, 12) for start in STARTS), in_mid_effect()]
    show = "import json; print(json.dumps([game.facts, game.moves]))\n"
    script = tmp_path / "cells.py"
    script.write_text("".join(game.to_python() + show for game in games), "utf-8")
    code = f"import runpy; runpy.run_path({str(script)!r})"
    done = subprocess.run(
        [sys.executable, "-W", "ignore", "-c", code],
        cwd=Path(tq.__file__).parents[1],
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert [json.loads(line) for line in done.stdout.splitlines()] == [*map(state, games)]


def test_opening_edits_become_the_given():
    game = tq.scenario("gettin-under-way", table="bare")
    for hand in (["Cutlass"], ["Cutlass", "Adventurer"], ["Cutlass", "Adventurer", "Adventurer"]):
        game["Ada.hand"] = hand
    game["Ada.xp"] = 3
    game.play("dungeon")
    cell = game.to_python()
    assert cell.count("Cutlass") == 1
    assert "game[" not in cell
    assert state(run(cell)) == state(game)


def test_only_the_last_of_a_run_of_edits_is_written():
    game = tq.new("rotten-roots", seed=1)
    game.play("village bazaar")
    for xp in range(1, 6):
        game["Ada.xp"] = xp
    assert [line for line in game.to_python().splitlines() if "xp" in line] == [
        'game["Ada.xp"] = 5'
    ]


def test_luck_that_the_seed_gives_is_not_written():
    game = tq.new("rotten-roots", seed=1)
    game.play("village bazaar", "end turn", "village bazaar", "end turn")
    assert "luck" not in game.to_python()


def test_a_bot_keeps_its_seat():
    game = tq.new("rotten-roots", seed=1, bots=["Ben"])
    game.play("village bazaar", "end turn")
    again = run(game.to_python())
    assert (again.bots, state(again)) == (["Ben"], state(game))
