"""The words that card effects are written in. Importing this package registers them."""

from tqkit.games.thunderstone.words import boosts, cards, conditions, gains, journeys, specials

__all__ = ["boosts", "cards", "conditions", "gains", "journeys", "specials"]
