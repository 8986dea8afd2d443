"""Icons redrawn on a coarse grid. At the sizes shown they look the same, in a third of the text."""

import re
from collections.abc import Iterator
from functools import cache

from tqkit.views import icons

GRID = 256
_SCALE = GRID / 512
_AXES = {"m": "xy", "l": "xy", "t": "xy", "h": "x", "v": "y", "z": ""}
_AXES |= {"q": "xyxy", "s": "xyxy", "c": "xyxyxy", "a": "rr---xy"}


@cache
def outline(name: str) -> str:
    """An icon's path in a box of `GRID`. Points are rounded in place, so errors don't add up."""
    pen = start = {"x": 0.0, "y": 0.0}
    text, last = "", ""
    for command, numbers in _segments(icons.paths().get(name, "")):
        kind, to = command.lower(), dict(pen)
        rounded = []
        for axis, number in zip(_AXES[kind], numbers, strict=True):
            if axis in pen:
                to[axis] = number * _SCALE + (pen[axis] if command.islower() else 0)
                rounded.append(round(to[axis]) - round(pen[axis]))
            else:
                # A radius errs small: a half circle's then grows back to fit its ends exactly.
                rounded.append(int(number * _SCALE) if axis == "r" else round(number))
        pen = start if kind == "z" else to
        start = pen if kind == "m" else start
        if any(rounded) or kind in "mz":
            text += " " if kind == last and kind not in "mz" else kind
            text += " ".join(map(str, rounded))
            last = kind
    return text.replace(" -", "-")


def _segments(path: str) -> Iterator[tuple[str, list[float]]]:
    for letter, arguments in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", path):
        numbers = [float(n) for n in re.findall(r"-?(?:\d*\.\d+|\d+)(?:e-?\d+)?", arguments)]
        count = len(_AXES[letter.lower()])
        yield letter, numbers[:count]
        for first in range(count, len(numbers), count or 1):
            yield {"m": "l", "M": "L"}.get(letter, letter), numbers[first : first + count]
