"""A cooperative Dragonfire player that goes only by what a seat can see, and by no card's name."""

from tqkit.games.dragonfire.bot.bot import choose, decide

__all__ = ["choose", "decide"]
