"""Dragonfire's base rules, and the Sea of Swords Adventure as a layer over them."""
