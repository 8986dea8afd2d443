"""The `tqkit` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from tqkit.core.errors import Error, FileError
from tqkit.files.report import check
from tqkit.lab import open_lab

HOLDS, FAILS, UNREADABLE = 0, 1, 2
_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tqkit", description="A table for Thunderstone Quest and Dragonfire."
    )
    parser.add_argument("--version", action="version", version=f"tqkit {version('tqkit')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    lab = commands.add_parser(
        "lab",
        help="open the start notebook in JupyterLab",
        description="Copy the notebooks to a folder, keeping any that you have edited, and open "
        "the first in JupyterLab. Further options go to JupyterLab.",
    )
    lab.add_argument("folder", nargs="?", type=Path, default=Path("tqkit-notebooks"))

    checker = commands.add_parser(
        "check",
        help="check that scenario files hold",
        description="Play each scenario's steps. Exits 0 if all hold, 1 if an expectation fails, "
        "and 2 if a file can't be read.",
    )
    checker.add_argument("files", nargs="+", metavar="FILE", help="a path, or a shipped scenario")
    return parser


def _check(source: str) -> int:
    try:
        report = check(source)
    except FileError as error:
        print(error, file=sys.stderr)
        return UNREADABLE
    print(report, flush=True)
    return HOLDS if report else FAILS


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may have no letters for a card's name
    parser = _parser()
    arguments, rest = parser.parse_known_args(argv)
    try:
        if arguments.command == "lab":
            return open_lab(arguments.folder, rest)
        if rest:
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        return max(_check(source) for source in arguments.files)
    except Error as error:
        print(f"tqkit: {error}", file=sys.stderr)
        return UNREADABLE
    except (KeyboardInterrupt, BrokenPipeError):
        return _INTERRUPTED
