"""Barricades Mode, the cooperative game: a layer over the competitive game's turn and battle.

Its own rulebook wasn't at hand, so this is a reconstruction. docs/barricades.md says which parts.
"""
