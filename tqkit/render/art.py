"""What the still picture shares with the live table. The front end's build writes `art.json`."""

import json
from functools import cache
from importlib.resources import files
from typing import TypedDict


class Art(TypedDict):
    colors: dict[str, str]  # the light theme's, with those of card frames and seats
    spots: dict[str, tuple[int, int]]  # where things stand on the scenery
    scenery: dict[str, str]  # SVG markup
    icon_grid: int
    icons: dict[str, str]  # SVG paths, each in a box of `icon_grid`


@cache
def art() -> Art:
    found: Art = json.loads(files("tqkit.render").joinpath("art.json").read_bytes())
    return found
