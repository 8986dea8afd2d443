"""The icons in use, from game-icons.net. The front end's build collects them into `icons.json`."""

import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files


def icon(name: str) -> str:
    """Returns the name unchanged. The build collects the icons that are named this way."""
    return name


@cache
def paths() -> dict[str, str]:
    """Each icon's SVG path, in a box of 512."""
    found: dict[str, str] = json.loads(files("tqkit.render").joinpath("icons.json").read_bytes())
    return found


def named_in(data: object) -> dict[str, str]:
    return {name: paths()[name] for name in values_of(data, ("icon", "emblem")) if name in paths()}


def values_of(data: object, keys: tuple[str, ...]) -> Iterator[str]:
    """The texts under those keys, anywhere in some view data."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key in keys and isinstance(value, str):
                yield value
            elif isinstance(value, dict | list):
                yield from values_of(value, keys)
    elif isinstance(data, list):
        for value in data:
            yield from values_of(value, keys)
