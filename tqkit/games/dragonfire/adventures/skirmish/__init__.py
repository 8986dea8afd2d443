"""Skirmish: one Scene of our own on the base rules alone, with Locations."""
