"""Seating the built-in bots."""

from collections.abc import Iterable

from tqkit.core.adventure import Setup
from tqkit.core.errors import BadValue
from tqkit.core.names import Names, quoted
from tqkit.core.study import Bots
from tqkit.thunderstone.adventures import THUNDERSTONE_QUEST


def seated(setup: Setup, names: Iterable[str]) -> Bots | None:
    """The Adventure's bot, playing for those players."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise BadValue(f"The bots are a list of players' names, not {quoted(names)}.")
    players = Names("player", ((name, name) for name in setup.players))
    wanted = [players[name] for name in names]
    if not wanted:
        return None
    if setup.adventure.system is not THUNDERSTONE_QUEST:
        raise BadValue(f"{setup.adventure.system.title} has no bot.")
    from tqkit.analysis import quest_bot

    return Bots(tuple(name for name in setup.players if name in wanted), quest_bot.choose)
