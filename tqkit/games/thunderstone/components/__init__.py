"""Thunderstone Quest's components: cards, the shape of their effects, table and base numbers."""
