"""The `tqkit` command."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from tqkit.api.asking import ask
from tqkit.api.starting import load
from tqkit.cli import new_lesson, simulating
from tqkit.cli.checking import FAILS, HOLDS, INTERRUPTED, UNREADABLE, at_moment, check_source
from tqkit.cli.lab import open_lab
from tqkit.cli.play import open_page
from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.errors import BadValue, Error
from tqkit.engine.rulebook.sources import OWNER
from tqkit.formats.packs import choosing, pack_reader, templates
from tqkit.formats.packs.layers import Stock
from tqkit.formats.writing import saving
from tqkit.site import building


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
    player = commands.add_parser("play", help="open the table in a browser, with no notebook")
    player.add_argument("scenario", nargs="?", help="a name, a file, a share code or a link")
    player.add_argument(
        "--folder", type=Path, default=Path("tqkit-notebooks"), help="for the notebooks"
    )
    player.add_argument("--no-browser", action="store_true", help="only print the address")
    asker = commands.add_parser(
        "ask",
        help="answer a rules question",
        description="Print the rule that answers it. Exits 1 if no rule or card fits.",
    )
    asker.add_argument("question", nargs="*", help="in plain words")
    asker.add_argument("--game", help="a game or an Adventure, whose rules come first")
    builder = commands.add_parser(
        "site",
        help="write a static site that runs the table in the browser",
        description="Any file host can serve it, under any path. It needs Node.js, and the first "
        "time also npm, pip and a network. TQKIT_CACHE names where their downloads are kept.",
    )
    builder.add_argument("folder", type=Path, help="a new or empty folder, or an earlier site")
    builder.add_argument(
        "--add", type=Path, metavar="FOLDER", help="put its scenarios, packs and notebooks on it"
    )
    builder.add_argument(
        "--lite", action="store_true", help="add the notebooks, as JupyterLite (needs tqkit[lite])"
    )

    checker = commands.add_parser(
        "check",
        help="check that scenario files hold",
        description="Play each scenario's steps. Exits 0 if all hold, 1 if an expectation fails, "
        "and 2 if a file can't be read.",
    )
    checker.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder or a name")
    checker.add_argument("--answers", action="store_true", help="print each prediction's answer")
    simulator = commands.add_parser("simulate", help="let bots play many games")
    simulating.add_command(simulator)
    _add_cards(commands.add_parser("cards", help="write or check a card pack"))
    exporter = commands.add_parser(
        "export",
        help="write a scenario as a page, a picture or a forum post",
        description="The page steps through every line, and needs no Python and no network.",
    )
    exporter.add_argument("source", help="a shipped scenario, a file, a share code or a link")
    exporter.add_argument("file", type=Path, help="ending in .html, .svg or .md")
    exporter.add_argument("--at", metavar="MARK", help="the mark, line or move number to show")
    exporter.add_argument(
        "--seat", metavar="NAME", help="whose view to show, or all (default: the person's)"
    )
    new_lesson.add_command(commands.add_parser("new-lesson", help="start a lesson of your own"))
    _add_force(simulator)
    _add_force(exporter)
    for command in (player, checker, simulator, exporter):
        command.add_argument(
            "--pack", action="append", default=[], metavar="FILE", help="a card pack"
        )
    for command in (checker, simulator, exporter):
        command.add_argument(
            "--edition",
            type=int,
            help="play by this edition (default: a file's own, or the newest)",
        )
    return parser


def _add_force(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--force", action="store_true", help="replace the file even if tqkit didn't write it"
    )


def _add_cards(cards: argparse.ArgumentParser) -> None:
    actions = cards.add_subparsers(dest="action", required=True, metavar="ACTION")
    template = actions.add_parser(
        "template",
        help="write an Adventure's cards, with blanks for your own values",
        description="Our values stand beside the blanks, and are ignored when the pack is read.",
    )
    template.add_argument("adventure", help=", ".join([*ADVENTURES, "or a pack's"]))
    template.add_argument(
        "--pack",
        action="append",
        default=[],
        metavar="FILE",
        help="a pack that defines the Adventure",
    )
    template.add_argument(
        "file", nargs="?", type=Path, help="a .csv, .xlsx or .yaml file (default: ADVENTURE.csv)"
    )
    _add_force(template)
    checker = actions.add_parser(
        "check",
        help="validate packs, and say how much is still stand-in",
        description="Later packs lie over earlier ones. Exits 2 if one has a problem.",
    )
    checker.add_argument("files", nargs="+", metavar="FILE")
    checker.add_argument("--adventure", help="by default, each that the packs bear on")


def _cards(args: argparse.Namespace) -> int:
    if args.action == "template":
        laid = pack_reader.opened(args.pack)
        stock = Stock(choosing.to_deal(args.adventure, laid))
        for pack in laid:
            stock.lay(pack, OWNER)
        adventure = stock.checked_adventure()
        file = args.file or Path(f"{adventure.name}.csv")
        raw = templates.template(adventure, saving.ending_of(file, saving.TEMPLATE)[1:])
        saving.save(file, saving.TEMPLATE, raw, args.force)
        print(f"Wrote {file}. Fill in what you like, then: tqkit cards check {file}")
        return HOLDS
    laid = pack_reader.opened(args.files)
    offered = choosing.offered(laid).values()
    wanted = [choosing.to_deal(args.adventure, laid)] if args.adventure else offered
    found = [templates.coverage(adventure, laid) for adventure in wanted]
    print(f"{', '.join(args.files)}: ok")
    for each in choosing.defined(laid).values():
        print(f"  It defines the Adventure {each.name}, for {each.system.title}.")
    for _, text in [each for each in found if each[0]] or found:
        print(f"  {text}")
    return HOLDS


def _new_lesson(args: argparse.Namespace) -> int:
    print(new_lesson.write(args.folder, args.repo, args.ref))
    return HOLDS


def _export(args: argparse.Namespace) -> int:
    file, ending = args.file, args.file.suffix.lower()
    if ending not in (*saving.PAGE.endings, *saving.PICTURE.endings, *saving.POST.endings):
        raise BadValue(f"{file} should end in .html, .svg or .md.")
    game = load(args.source, packs=args.pack, edition=args.edition)
    game = at_moment(game, args.at)
    if ending in saving.PAGE.endings:
        game.to_html(file, seat=args.seat, overwrite=args.force)
    elif ending in saving.PICTURE.endings:
        game.to_svg(file, seat=args.seat, overwrite=args.force)
    else:
        saving.save(file, saving.POST, game.to_markdown(seat=args.seat), args.force)
    print(f"Wrote {file}.")
    return HOLDS


def _site(args: argparse.Namespace) -> int:
    building.build(args.folder.expanduser(), args.add and args.add.expanduser(), args.lite)
    return HOLDS


def _ask(args: argparse.Namespace) -> int:
    answer = ask(" ".join(args.question), args.game)
    print(answer)
    if answer.scenario:
        print(f"To play it: tqkit play {answer.scenario}")
    return HOLDS if answer or answer.cards else FAILS


_COMMANDS = {
    "ask": _ask,
    "simulate": simulating.run,
    "export": _export,
    "cards": _cards,
    "site": _site,
    "new-lesson": _new_lesson,
}


def _warning(message: Warning | str, *_place: object, **_line: object) -> str:
    return f"tqkit: {message}\n"


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may have no letters for a card's name
    warnings.formatwarning = _warning
    parser = _parser()
    args, rest = parser.parse_known_args(argv)
    try:
        if args.command == "lab":
            return open_lab(args.folder, rest)
        if rest:
            parser.error(f"unrecognized arguments: {' '.join(rest)}")
        if args.command == "play":
            return open_page(args.scenario, args.pack, args.folder, browser=not args.no_browser)
        if command := _COMMANDS.get(args.command):
            return command(args)
        return max(check_source(source, args) for source in args.files)
    except Error as error:
        text = str(error)
        if isinstance(error, saving.Occupied):
            text = f"{error.reason} Give another name, or --force to replace it."
        print(f"tqkit: {text}", file=sys.stderr)
        return UNREADABLE
    except (KeyboardInterrupt, BrokenPipeError):
        return INTERRUPTED
