"""Batches of games: on each executor, with users' bots, and from a shell."""

import csv
import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from statistics import fmean

import pytest

import tqkit as tq
from tests.analysis.tables import at_sea, in_mid_effect, new, redealt
from tests.helpers import reloaded
from tests.internals import position_of, record_of
from tqkit import cli

simulate = partial(tq.simulate, progress=False)


@pytest.fixture(scope="module")
def game():
    return tq.load("keel-damage")


@pytest.fixture(scope="module")
def batch(game):
    return simulate(game, 12)


def rows(batch):
    return batch._rows(by_round=True), batch._rows(by_round=False), batch.failures


def same_on(executor, game):
    bot = {"Ada": lambda game, luck: luck.choice(game.moves)}
    here = simulate(game, 9, bot=bot, seed=5)
    assert len({repr(row[2:]) for row in here._rows(by_round=False)}) > 3
    assert rows(simulate(game, 9, bot=bot, seed=5, executor=executor)) == rows(here)


def test_on_threads(game):
    with ThreadPoolExecutor(3) as pool:
        same_on(pool, game)


def test_on_spawned_processes(game):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        same_on(pool, game)
        waiting = in_mid_effect(new("gettin-under-way"))
        assert rows(simulate(waiting, 1, executor=pool)) == rows(simulate(waiting, 1))


def test_on_a_dask_cluster(game):
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    loopback["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback) as cluster,
        distributed.Client(cluster) as client,
    ):
        same_on(client, game)


def test_a_broken_executor_is_reported(game):
    pool = ThreadPoolExecutor(1)
    pool.shutdown()
    with pytest.raises(tq.BadValue, match="finished no game"):
        simulate(game, 2, executor=pool)


@pytest.mark.parametrize("kind", ["gettin-under-way", "sea-of-swords", "barricades"])
def test_the_hidden_order_is_never_read(kind):
    game = new(kind)
    assert rows(simulate(game, 1)) == rows(simulate(redealt(game, 99), 1))


def test_the_hidden_order_is_never_read_from_mid_effect():
    game = in_mid_effect(new("sea-of-swords"))
    node = record_of(game).history.node
    record_of(game).history.visit(node.parent)  # `undo` would also take back an implied `done`
    one, other = (redealt(game, seed).after(node.text) for seed in (1, 2))
    assert position_of(one).effect
    assert one["market.deck"] != other["market.deck"]
    assert rows(simulate(one, 2)) == rows(simulate(other, 2))


@pytest.mark.parametrize("start", ["the deal", "mid-effect", "a user's bot"])
@pytest.mark.parametrize("kind", ["gettin-under-way", "sea-of-swords", "barricades"])
def test_a_game_of_the_batch_opens_and_saves(kind, start):
    game = in_mid_effect(new(kind)) if start == "mid-effect" else new(kind)
    bot = {"Ben": lambda game: game.moves[-1] if game["round"] < 3 else None}
    batch = simulate(game, 1, seed=3, bot=bot if start == "a user's bot" else None)
    assert batch.failures == []
    opened, (heads, row) = batch[0], batch._rows(by_round=False)
    assert opened.over
    assert [opened[name] for name in ("result", *heads[4:])] == [row[2], *row[4:]]
    assert opened.log[: len(game.log)] == game.log
    again = reloaded(opened)
    assert (again.facts, repr(again.log)) == (opened.facts, repr(opened.log))


def test_the_figures_are_those_of_the_games(batch):
    games = list(batch)
    assert batch.wins["everyone"].hits == sum(each["result"] == "won" for each in games)
    assert batch.final("ship.keel") == [each["ship.keel"] for each in games]
    assert batch.by_round("ship.keel")[7] == [5] * 12
    reached = {n: sum(each["round"] >= n for each in games) for n in batch.by_round("round")}
    assert {n: len(values) for n, values in batch.by_round("ship.crew").items()} == reached


def test_each_champion_has_a_win_rate():
    batch = simulate(new("rotten-roots"), 2)
    winners = [name for each in batch for name in each["winners"]]
    assert {n: r.hits for n, r in batch.wins.items()} == {
        n: winners.count(n) for n in ("Ada", "Ben")
    }


def test_frames(batch):
    ends, rounds = batch.frame(), batch.frame(by_round=True)
    assert list(ends["seed"]) == list(range(12))
    assert list(ends["ship.keel"]) == batch.final("ship.keel")
    assert list(rounds.xs(8, level="round")["ship.crew"]) == batch.by_round("ship.crew")[8]


def test_charts_draw_the_figures(batch):
    (line,) = batch.plot("ship.crew").figure.axes[0].lines
    means = {n: fmean(values) for n, values in batch.by_round("ship.crew").items()}
    assert dict(zip(*line.get_data(), strict=True)) == means
    (bar,) = batch.plot().figure.axes[0].patches
    assert bar.get_width() == batch.wins["everyone"].value
    odds = at_sea("Ada.hand: [Gamble]").odds("Ada.attack", "use Gamble")
    assert [bar.get_width() for bar in odds.plot().figure.axes[0].patches] == [1 / 6] * 6
    assert odds._repr_mimebundle_()[0]["image/png"].startswith("iVBOR")


def test_charts_are_tables_without_matplotlib(monkeypatch, batch):
    from tqkit import analysis

    monkeypatch.delitem(sys.modules, "tqkit.analysis.charts", raising=False)
    monkeypatch.delattr(analysis, "charts", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)
    odds = at_sea("Ada.hand: [Gamble]").odds("Ada.attack", "use Gamble")
    assert "16.7% (1/6)" in odds._repr_mimebundle_()[0]["text/html"]
    crew = fmean(batch.by_round("ship.crew")[8])
    assert f"  8 | {crew:.1f}\n" in repr(batch.plot("ship.crew"))
    assert repr(batch.wins["everyone"]) in batch.plot()._repr_mimebundle_()[0]["text/html"]
    with pytest.raises(tq.Error, match="needs Matplotlib"):
        _ = odds.plot().figure


def test_an_interrupt_keeps_the_finished_games(game):
    lucks = set()  # each game has its own

    def impatient(_game, luck):
        lucks.add(luck)
        if len(lucks) > 3:
            raise KeyboardInterrupt

    stopped = simulate(game, 50, bot=impatient)
    assert "3 games of 50 (interrupted)" in repr(stopped)
    assert rows(stopped) == rows(simulate(game, 3))


@pytest.mark.parametrize(
    ("misdeed", "words"),
    [
        (lambda: 1 / 0, "raised ZeroDivisionError"),
        (lambda: "move pirate ship", "is illegal"),
        (lambda: 7, "a move is text"),
    ],
)
def test_a_failing_bot_is_reported_with_its_seed(game, misdeed, words):
    def bot(game, luck):
        return misdeed() if luck.random() < 0.01 else None

    batch = simulate(game, 6, bot=bot, seed=10)
    assert 0 < len(batch.failures) < 6
    assert batch.wins["everyone"].trials == 6 - len(batch.failures)
    failure = batch.failures[-1]
    assert words in failure.text
    assert not batch[failure.game].over
    assert simulate(game, 1, bot=bot, seed=failure.seed).failures[0].text == failure.text


def test_a_bot_that_goes_round_in_circles_is_a_failure():
    def pacing(game):
        return "move port" if game["Ada.section"] == "starboard" else "move starboard"

    batch = simulate(new("sea-of-swords", players=["Ada", "Ben"]), 1, bot=pacing)
    assert "no end in 1,000 moves" in batch.failures[0].text


def test_luck_that_cant_come_up_is_a_failure():
    game = new("barricades")
    game.luck(20)
    assert "can't show 20" in simulate(game, 1).failures[0].text


def test_a_bot_with_a_memory_cant_pass_off_another_game(game):
    memory = []
    batch = simulate(game, 1, bot=lambda _game: "end turn" if memory else None)
    memory.append(True)
    with pytest.raises(tq.BadValue, match="went another way"):
        batch[0]


@pytest.mark.parametrize(
    "arguments",
    [
        {"games": 0},
        {"games": "9"},
        {"seed": -1},
        {"seed": 10**40},
        {"bot": "greedy"},
        {"bot": {"Zed": print}},
        {"executor": 4},
    ],
)
def test_bad_arguments(game, arguments):
    with pytest.raises((tq.BadValue, tq.UnknownName)):
        simulate(game, **arguments)


def test_bad_questions(batch):
    for ask in (
        lambda: batch[12],
        lambda: batch["0"],
        lambda: batch.final("Ada.hand"),
        lambda: simulate(batch[0]),
        lambda: simulate("keel-damage"),
    ):
        with pytest.raises(tq.BadValue):
            ask()


def test_from_a_shell(batch, tmp_path, capsys):
    file = tmp_path / "games.csv"
    command = ["simulate", "keel-damage", "--games=12", "--fact=ship.keel", f"--csv={file}"]
    assert cli.main([*command, "--jobs=2"]) == 0
    printed = capsys.readouterr().out
    assert repr(batch) in printed
    assert f"ship.keel ends at {fmean(batch.final('ship.keel')):.2f}" in printed
    games = csv.DictReader(file.read_text("utf-8-sig").splitlines())
    assert [int(each["ship.keel"]) for each in games] == batch.final("ship.keel")


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 64)])
def test_jobs_are_capped_only_on_windows(platform, workers, monkeypatch):
    sizes = []

    def pool(size, **_):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(cli.simulating, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(sys, "platform", platform)
    assert cli.main(["simulate", "keel-damage", "--games=1", "--jobs=64"]) == 0
    assert sizes == [workers]


@pytest.mark.parametrize(
    "arguments",
    [
        "nowhere",
        "keel-damage --jobs=0",
        "keel-damage --fact=Ada.hand",
        "keel-damage --at=never",
        "keel-damage --players Ada",
        "skirmish --option=colour=red",
        "keel-damage --games=100000000 --csv=no/such/folder.csv",
    ],
)
def test_slips_in_a_shell(arguments, capsys):
    assert cli.main(["simulate", *arguments.split()]) == 2
    assert capsys.readouterr().err.startswith("tqkit: ")


# Says when the first games are in, so that the test needn't guess.
TELLTALE = """
import sys, tqdm.auto
from tqkit import cli
tqdm.auto.tqdm.update = lambda *_: print("playing", flush=True)
sys.exit(cli.main(sys.argv[1:]))
"""


@pytest.mark.skipif(os.name != "posix", reason="It signals a process group.")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_in_a_shell(jobs, tmp_path):
    command = ["simulate", "keel-damage", "--games=1000000", f"--jobs={jobs}", "--csv=games.csv"]
    with subprocess.Popen(
        [sys.executable, "-c", TELLTALE, *command],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            os.killpg(process.pid, signal.SIGINT)
            printed, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, "")
    assert "of 1,000,000 (interrupted)" in printed
    assert len((tmp_path / "games.csv").read_text("utf-8").splitlines()) > 1
