"""Grounds for the boards: sea, forest and wood. Each is a small repeating pattern."""

from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas, element

WIDTH = 640  # of every board


def _tiled(c: Canvas, name: str, markup: str, width: float, height: float) -> str:
    size = {"width": width, "height": height}
    return f"url({c.define(name, 'pattern', markup, patternUnits='userSpaceOnUse', **size)})"


def sea(c: Canvas, height: float) -> None:
    crests = "".join(f"M{at}q4 0 6-3 2 3 6 3t6-3" for at in ("6 14", "62 33", "24 58", "88 69"))
    waves = element("path", d=crests, fill="none", stroke=p.FOAM, opacity=0.22)
    c.rect(0, 0, WIDTH, height, c.fade(p.SEA, p.SEA_DEEP))
    c.rect(0, 0, WIDTH, height, _tiled(c, "waves", waves, 113, 76))


def forest(c: Canvas, height: float) -> None:
    tops = ("10 1", "43 9", "66 2", "24 30", "58 36")
    pines = "".join(f"M{top}l6 10h-3l6 11h-18l6-11h-3z" for top in tops)
    oaks = "".join(
        f"M{at}a5 5 0 0 1 1-9 6 6 0 0 1 11 0 5 5 0 0 1 1 9z" for at in ("21 20", "3 52", "35 58")
    )
    trees = element("path", d=pines, fill=p.PINE, opacity=0.8)
    trees += element("path", d=oaks, fill=p.OAK_LIGHT, opacity=0.55)
    c.rect(0, 0, WIDTH, height, c.fade(p.FLOOR, p.FLOOR_DEEP))
    c.rect(0, 0, WIDTH, height, _tiled(c, "trees", trees, 77, 61))


def wood(c: Canvas, y: float, height: float) -> None:
    lines = "M0 5q80 3 160 0t160 0M0 17q80-4 160 0t160 0M40 26h170M0 35q80 2 160 0t160 0M190 11h110"
    grain = element("path", d=lines, fill="none", stroke="#000", opacity=0.09)
    c.rect(0, y, WIDTH, height, c.fade(p.WOOD, "#493222"))
    c.rect(0, y, WIDTH, height, _tiled(c, "grain", grain, 320, 41))
