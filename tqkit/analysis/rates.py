"""A share of trials, and how far it can be trusted."""

from dataclasses import dataclass
from math import sqrt

_Z = 1.959964  # for 95%


@dataclass(frozen=True)
class Rate:
    """A share of trials. `low` and `high` bound Wilson's 95% interval."""

    hits: int
    trials: int

    @property
    def value(self) -> float:
        return self.hits / self.trials if self.trials else 0.0

    @property
    def low(self) -> float:
        return self._bound(-1) if self.hits else 0.0

    @property
    def high(self) -> float:
        return self._bound(+1) if self.hits < self.trials else 1.0

    def _bound(self, side: int) -> float:
        n, p = self.trials, self.value
        spread = _Z * sqrt(p * (1 - p) / n + _Z**2 / (4 * n**2))
        return (p + _Z**2 / (2 * n) + side * spread) / (1 + _Z**2 / n)

    def __float__(self) -> float:
        return self.value

    def __repr__(self) -> str:
        return f"{self.value:.0%} ({self.low:.0%} to {self.high:.0%})"
