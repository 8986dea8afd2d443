"""The words that card effects are written in. Importing this package registers them."""

from tqkit.games.dragonfire.words import characters, conditions, foes

__all__ = ["characters", "conditions", "foes"]
