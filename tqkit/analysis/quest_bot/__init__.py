"""A Thunderstone Quest player that goes only by what its seat can see, and by no card's name."""

from tqkit.analysis.quest_bot.bot import choose, decide
from tqkit.analysis.quest_bot.worth import Taste

__all__ = ["Taste", "choose", "decide"]
