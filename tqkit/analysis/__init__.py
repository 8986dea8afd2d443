"""Questions about a game: what a bot would play, how likely, how often, and is there a way."""
