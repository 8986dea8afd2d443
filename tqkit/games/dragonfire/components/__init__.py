"""Dragonfire's components: its cards, the shape of their effects, the table and base numbers."""
