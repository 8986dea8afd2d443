"""Cards as data, and the grammar that their effects are written in."""
