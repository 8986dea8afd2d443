"""Odds, simulation, searches, hints and comparisons."""
