"""Limits on counts and time, so that an analysis that is too large still returns."""

from math import isfinite
from numbers import Integral, Real
from time import monotonic

from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted


def count(value: object, what: str, least: int = 1) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise BadValue(f"{what} is a whole number from {least} up, not {quoted(value)}.")
    return int(value)


def seed(value: object) -> int:
    """Checks a seed. Later games count up from it, and their seeds must fit in a file too."""
    if (number := count(value, "seed", 0)) >= 10**18:
        raise BadValue(f"seed has at most 18 digits, not {quoted(value)}.")
    return number


class Clock:
    def __init__(self, seconds: object) -> None:
        number = float(seconds) if isinstance(seconds, Real) else 0
        if not (isfinite(number) and number > 0):
            raise BadValue(f"seconds is a number above 0, not {quoted(seconds)}.")
        self.seconds = number
        self._start = monotonic()

    @property
    def elapsed(self) -> float:
        return monotonic() - self._start

    def past(self, share: float = 1) -> bool:
        """Returns whether that share of the time is gone."""
        return self.elapsed > self.seconds * share

    def __str__(self) -> str:
        return "1 second" if self.seconds == 1 else f"{self.seconds:g} seconds"
