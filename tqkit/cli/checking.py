"""`tqkit check`, for files and for folders of them."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tqkit.engine.errors import FileError
from tqkit.engine.state.facts import whole_number
from tqkit.formats.opening import open_record
from tqkit.formats.packs.pack_reader import opened
from tqkit.formats.report import check
from tqkit.formats.scenario.shipped import SCENARIOS
from tqkit.formats.yaml import document
from tqkit.game import Game
from tqkit.history import predictions
from tqkit.history.game_record import GameRecord
from tqkit.history.notes import Prediction

HOLDS, FAILS, UNREADABLE, INTERRUPTED = 0, 1, 2, 130
_OUR_KEY = re.compile(r"""^["']?(tqkit|adventure)["']? *:""", re.MULTILINE)


def check_source(source: str, args: argparse.Namespace) -> int:
    """Prints a report on a scenario, or on each in a folder. Returns the exit status."""
    folder = os.path.expanduser(source)  # noqa: PTH111  (Path's raises for an unknown user)
    if source in SCENARIOS or not os.path.isdir(folder):  # noqa: PTH112  (and for a long code)
        return _check_one(source, args)
    statuses = []
    for path in _yaml_files(Path(folder)):
        if _is_a_scenario(path):
            statuses.append(_check_one(str(path), args))
        else:
            print(f"{path}: left out, as it isn't a scenario", flush=True)
    if not statuses:
        print(f"{source}: This folder holds no scenario, in a .yaml or .yml file.", file=sys.stderr)
    return max(statuses, default=UNREADABLE)


def _check_one(source: str, args: argparse.Namespace) -> int:
    try:
        report = check(source, packs=args.pack, edition=args.edition)
    except FileError as error:
        print(error, file=sys.stderr)
        return UNREADABLE
    print(report, flush=True)
    if args.answers:
        _print_answers(open_record(source, opened(args.pack), args.edition))
    return HOLDS if report else FAILS


def _print_answers(record: GameRecord) -> None:
    for node, note in record.history.annotated():
        if isinstance(note, Prediction) and not note.failures:
            answer = predictions.solve(record.at(node), note).answer
            print(
                f"  line {note.line}: {' '.join(note.question.split())}\n    {answer}", flush=True
            )


def _yaml_files(folder: Path) -> Iterator[Path]:
    """Passes over hidden files and folders, and virtual environments, which may hold tqkit."""
    for within, folders, files in os.walk(folder, onerror=_raise_unreadable):
        shown = (name for name in folders if not name.startswith("."))
        folders[:] = sorted(n for n in shown if not os.path.lexists(Path(within, n, "pyvenv.cfg")))
        for name in sorted(files):
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith("."):
                yield Path(within, name)


def _raise_unreadable(error: OSError) -> None:
    raise FileError(f"{error.filename}: It can't be read ({error.strerror}).", str(error.filename))


def _is_a_scenario(path: Path) -> bool:
    """A file that may be a broken scenario counts as one, so that its fault is reported."""
    try:
        text = document.decoded(document.raw_bytes(path))
    except FileError:
        return True
    try:
        data = document.parse(text, str(path)).data
    except FileError:
        return bool(_OUR_KEY.search(text))
    keys = set(data) if isinstance(data, dict) else set()
    return "adventure" in keys or ("tqkit" in keys and bool(keys & {"steps", "given", "goal"}))


def at_moment(game: Game, moment: str | None) -> Game:
    """Returns the game at the mark, line or move number that `--at` gives."""
    if moment and moment.isdecimal() and moment not in (*game.marks, *game.lines):
        return game.at(whole_number(moment, "--at"))
    return game.at(moment) if moment else game
