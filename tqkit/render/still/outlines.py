"""Icons redrawn on a coarse grid. At the sizes shown they look the same, in far less text."""

import re
from collections.abc import Iterator
from functools import cache

from tqkit.render import icons

GRID = 128
_SCALE = GRID / 512
_FLAT = 0.7  # a curve whose handles are this near to its chord is drawn as a line
_ARGUMENTS = {"m": 2, "l": 2, "t": 2, "h": 1, "v": 1, "z": 0, "q": 4, "s": 4, "c": 6, "a": 7}


@cache
def outline(name: str) -> str:
    """An icon's path in a box of `GRID`. Points are rounded in place, so errors don't add up."""
    text, last = "", ""
    for kind, pen, points, arc in _segments(icons.paths().get(name, "")):
        steps = [_rounded(point) - _rounded(pen) for point in points]
        numbers = [int(part) for step in steps for part in (step.real, step.imag)]
        if kind in "mz":
            letter, last = kind, ""
        elif not _is_straight(pen, points, arc):
            # A radius errs small: a half circle's then grows back to fit its ends exactly.
            letter, numbers = kind, [*map(int, arc), *numbers]
        elif steps[-1]:
            x, y = numbers[-2:]
            letter, numbers = ("l", [x, y]) if x and y else ("h", [x]) if x else ("v", [y])
        else:
            continue
        text += (" " if letter == last else letter) + " ".join(map(str, numbers))
        last = letter
    return text.replace(" -", "-")


def _rounded(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def _is_straight(pen: complex, points: list[complex], arc: list[float]) -> bool:
    chord = points[-1] - pen
    if arc:
        return not arc[3] and abs(chord) ** 2 < 4 * _FLAT * min(arc[:2])
    along = chord / abs(chord) if chord else 1
    return all(abs(((handle - pen) / along).imag) < _FLAT for handle in points[:-1])


def _segments(path: str) -> Iterator[tuple[str, complex, list[complex], list[float]]]:
    """Each segment with no shorthand: its kind, its start, its points and an arc's other values."""
    pen = start = mirror = 0j
    for command, values in _commands(path):
        kind, origin = command.lower(), pen if command.islower() else 0j
        arc = [values[0] * _SCALE, values[1] * _SCALE, *values[2:5]] if kind == "a" else []
        numbers = [value * _SCALE for value in values[len(arc) :]]
        if kind == "h":
            kind, points = "l", [complex(origin.real + numbers[0], pen.imag)]
        elif kind == "v":
            kind, points = "l", [complex(pen.real, origin.imag + numbers[0])]
        else:
            points = [
                origin + complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)
            ]
        if kind in "st":
            kind, points = "c" if kind == "s" else "q", [mirror, *points]
        yield kind, pen, points, arc
        pen = points[-1] if points else start
        start = pen if kind == "m" else start
        mirror = 2 * pen - points[-2] if kind in "cq" else pen


def _commands(path: str) -> Iterator[tuple[str, list[float]]]:
    for letter, arguments in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", path):
        numbers = [float(n) for n in re.findall(r"-?(?:\d*\.\d+|\d+)(?:e-?\d+)?", arguments)]
        count = _ARGUMENTS[letter.lower()]
        yield letter, numbers[:count]
        for first in range(count, len(numbers), count or 1):
            yield {"m": "l", "M": "L"}.get(letter, letter), numbers[first : first + count]
