"""`tqkit simulate`."""

import argparse
import pkgutil
import runpy
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from tqkit.analysis import budget
from tqkit.api.batch import OwnBot, column, simulate
from tqkit.api.starting import load, new
from tqkit.cli.checking import FAILS, HOLDS, INTERRUPTED, at_moment
from tqkit.engine.errors import BadValue
from tqkit.engine.names import Names, quoted, suggestion
from tqkit.formats.packs import choosing, pack_reader, spreadsheets
from tqkit.formats.writing import saving
from tqkit.game import record_of
from tqkit.history.bots import level_named

_MOST_JOBS_ON_WINDOWS = 61  # `ProcessPoolExecutor` refuses more there.


def add_command(command: argparse.ArgumentParser) -> None:
    command.description = (
        "Print the win rates of bots' games. An Adventure is dealt afresh for each. "
        "Ctrl+C prints those finished so far. Exits 1 if a game failed."
    )
    add = command.add_argument
    add("source", help="an Adventure, a shipped scenario, or a file")
    add("--games", type=int, default=100, help="how many (default: 100)")
    add("--seed", type=int, default=0, help="of the first game (default: 0)")
    add("--jobs", type=int, default=1, help="processes to use (default: 1)")
    add(
        "--bot",
        action="append",
        default=[],
        metavar="[PLAYER=]BOT",
        help="easy, normal, FILE.py:FUNCTION or MODULE:FUNCTION, for that player or for all",
    )
    add("--at", metavar="MARK", help="for a scenario: the mark or move number to start from")
    add("--players", nargs="+", metavar="NAME", help="for an Adventure")
    add("--option", action="append", default=[], metavar="NAME=CHOICE", help="for an Adventure")
    add("--rotate", action="store_true", help="for an Adventure: move the players on each game")
    add("--fact", action="append", default=[], help="also print this fact's mean at the end")
    add("--csv", type=Path, metavar="FILE", help="write a row for each game")


def _function_in(place: str, name: str) -> Any:
    if place.endswith(".py"):
        path = Path(place).expanduser()
        if not path.is_file():
            raise BadValue(f"--bot: there is no file {place}.")
        sys.path.insert(0, str(path.resolve().parent))  # as for a script, so that it can import
        load_names = partial(runpy.run_path, str(path))
    else:
        sys.path.insert(0, "")
        load_names = partial(lambda module: vars(pkgutil.resolve_name(module)), place)
    try:
        names = load_names()
    except Exception as error:  # It is the user's own code, which may raise anything.
        raise BadValue(f"--bot: {place} raised {type(error).__name__}: {error}") from error
    functions = [each for each in names if callable(names[each]) and not each.startswith("_")]
    if not callable(names.get(name)):
        near = suggestion(name, functions)
        raise BadValue(f"--bot: {place} has no function {quoted(name)}. {near}".rstrip())
    return names[name]


def _bot(text: str) -> OwnBot:
    if level := level_named(text):
        return level
    place, _, name = text.rpartition(":")
    if not (place and name.isidentifier()):
        forms = "easy, normal, FILE.py:FUNCTION or MODULE:FUNCTION"
        raise BadValue(f"--bot is {forms}, not {quoted(text)}.")
    function: OwnBot = _function_in(place, name)
    return function


def _seated(texts: Sequence[str], players: Sequence[str]) -> dict[str, OwnBot] | None:
    """Returns the bot for each player who is given one. A bot for all yields to a named seat's."""
    names = Names("player", ((name, name) for name in players))
    chosen: dict[str, OwnBot] = {}
    for text in texts:
        player, _, bot = text.partition("=") if "=" in text else ("", "", text)
        if (player := player and names[player]) in chosen:
            raise BadValue(f"--bot names two bots for {player or 'all the players'}.")
        chosen[player] = _bot(bot.strip())
    for_all = dict.fromkeys(players, chosen.pop("")) if "" in chosen else {}
    return (for_all | chosen) or None


def run(args: argparse.Namespace) -> int:
    jobs, cards = budget.count(args.jobs, "--jobs"), {"packs": args.pack, "edition": args.edition}
    if args.source in choosing.offered(pack_reader.opened(args.pack)):
        if args.at:
            raise BadValue("--at is for a scenario. An Adventure is dealt afresh for each game.")
        options = dict(each.partition("=")[::2] for each in args.option)
        deal = {"players": args.players, "options": options, **cards}
        game = new(args.source, seed=args.seed, **deal)
        play = partial(simulate, args.source, rotate=args.rotate, **deal)
    elif args.players or args.option or args.rotate:
        flags = "--players, --option and --rotate"
        raise BadValue(f"{flags} are for an Adventure. A scenario has its own.")
    else:
        game = at_moment(load(args.source, **cards), args.at)
        play = partial(simulate, game)

    # Mistakes are reported before the long wait.
    bots = _seated(args.bot, game.players)
    for fact in args.fact:
        column(record_of(game), fact)
    if args.csv:
        if not args.csv.expanduser().parent.is_dir():
            raise BadValue(f"--csv: there is no folder {args.csv.parent}.")
        saving.check(args.csv, saving.BATCH, args.force)

    # Ctrl+C reaches the whole process group, and only this process should answer it.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
    start_pool = partial(ProcessPoolExecutor, jobs, initializer=signal.signal, initargs=deaf)
    with start_pool() if jobs > 1 else nullcontext() as pool:
        progress = sys.stderr.isatty()
        batch = play(games=args.games, bot=bots, executor=pool, seed=args.seed, progress=progress)
    print(repr(batch))
    for fact in args.fact:
        if values := batch.final(fact):
            span = f"from {min(values)} to {max(values)}"
            print(f"  {fact} ends at {fmean(values):.2f} on average, {span}")
    if args.csv:
        table = spreadsheets.as_csv(batch._rows(by_round=False))
        saving.save(args.csv, saving.BATCH, table, args.force)
    if batch.stopped == "interrupted":
        return INTERRUPTED
    return FAILS if batch.failures or batch.stopped else HOLDS
