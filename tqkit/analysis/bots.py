"""Seating the built-in bots."""

from collections.abc import Iterable
from functools import partial

from tqkit.core.adventure import Setup
from tqkit.core.bots import Bots
from tqkit.core.errors import BadValue
from tqkit.core.names import Names, quoted
from tqkit.core.position import Position
from tqkit.thunderstone.adventures import THUNDERSTONE_QUEST


def seated(setup: Setup, names: Iterable[str]) -> Bots | None:
    """The Adventure's bot, playing for those players."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise BadValue(f"The bots are a list of players' names, not {quoted(names)}.")
    players = Names("player", ((name, name) for name in setup.players))
    wanted = [players[name] for name in names]
    seats = tuple(name for name in setup.players if name in wanted)
    choose = _for_champions if setup.adventure.system is THUNDERSTONE_QUEST else _for_party
    return Bots(seats, partial(choose, seats)) if seats else None


def _for_champions(seats: tuple[str, ...], position: Position) -> str | None:
    from tqkit.analysis import quest_bot

    return quest_bot.choose(position) if position.asked.name in seats else None


def _for_party(seats: tuple[str, ...], position: Position) -> str | None:
    from tqkit.analysis import party_bot

    move = party_bot.choose(position, seats)
    # A step that the whole party shares is closed by a person, who may still want to use it.
    shared = position.decision and any(verb.shared for verb in position.decision.verbs)
    return None if move == "done" and shared and len(seats) < len(position.table.seats) else move
