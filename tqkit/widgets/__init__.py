"""The Jupyter widgets. Nothing else in tqkit imports Jupyter's packages."""

# How the page's kernel learns what `tqkit play` was given. No address could hold a whole game.
PLAY_GAME, PLAY_PACKS = "TQKIT_PLAY_GAME", "TQKIT_PLAY_PACKS"
