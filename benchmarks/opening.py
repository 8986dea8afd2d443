"""The first waits, each in a new Python: importing and dealing, and opening a saved game."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.games import KINDS, PLAYERS, Row

TRIES = 7


def seconds(before: str, timed: str, folder: str) -> float:
    clock = "from time import perf_counter as now"
    program = f"{clock}; {before}; start = now(); {timed}; print(now() - start)"
    command = [sys.executable, "-c", program]
    # pip compiles what it installs. Here the first run does, and isn't counted.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
    runs = [float(subprocess.check_output(command, env=environment)) for _ in range(TRIES + 1)]
    return median(runs[1:])


def rows() -> Iterator[Row]:
    first, opened = {}, {}
    with TemporaryDirectory() as folder:
        for kind in KINDS:
            deal = f"tqkit.new({kind.adventure!r}, {PLAYERS}, options={kind.options}, seed=1)"
            first[kind.name] = seconds("pass", f"import tqkit; {deal}", folder)
            kind.whole().save(path := Path(folder, "game.yaml"))
            opened[kind.name] = seconds("import tqkit", f"tqkit.load({str(path)!r})", folder)
    yield Row("`import tqkit` and a first `tq.new`, s", first, "{:.2f}", most=0.6)
    yield Row("a first `tq.load` of the whole game, s", opened, "{:.2f}", most=0.5)
