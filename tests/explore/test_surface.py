"""Whatever is public on an answer stays public, so the manual has to name it."""

import re
from collections.abc import Mapping
from pathlib import Path

import tqkit as tq
from tqkit.analysis.batch import Failure

MANUAL = Path(__file__).parents[2] / "docs" / "exploring.md"


def test_the_manual_names_every_public_attribute_of_an_answer():
    game = tq.load("keel-damage").at("start")
    voyage = tq.new("gettin-under-way", seed=1)
    odds = voyage.odds("Ada.xp", ["dungeon", "voyage 1", "resolve Old Salt"])
    comparison = tq.compare(game, game.after("end turn"))
    batch = tq.simulate(game, 1, progress=False)
    answers = [
        *(odds, *odds.illegal, odds.plot()),
        *(comparison, *comparison.differences.values()),
        *(batch, *batch.wins.values(), Failure(0, 0, "")),
        tq.solve(game, {"round": 1}),
    ]
    named = {*re.findall(r"`\.(\w+)", MANUAL.read_text("utf-8")), *dir(Mapping), *dir(tuple)}
    public = {(type(each).__name__, name) for each in answers for name in dir(each)}
    assert {pair for pair in public if pair[1][0] != "_" and pair[1] not in named} == set()
