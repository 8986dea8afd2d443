"""A Thunderstone Quest player that goes only by what its seat can see, and by no card's name."""

from tqkit.games.thunderstone.bot.bot import choose, decide
from tqkit.games.thunderstone.bot.worth import Taste

__all__ = ["Taste", "choose", "decide"]
