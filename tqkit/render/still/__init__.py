"""A view as one self-contained SVG, for readers with no kernel."""

from tqkit.render.still.page import summary, svg

__all__ = ["summary", "svg"]
