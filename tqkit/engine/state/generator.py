"""Random numbers that are defined here, so that a seed gives the same game on every Python.

Each use of a stream (one pile's shuffles, or the dice) has its own sequence, so a variation that
shuffles one pile once more doesn't disturb the luck of any other.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import TypeVar

V = TypeVar("V")
_MASK = 2**64 - 1


def splitmix64(state: int) -> Iterator[int]:
    """Yields the numbers of Steele, Lea and Flood's generator."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & _MASK
        yield z ^ z >> 31


def numbers(seed: int, stream: str, use: int) -> Iterator[int]:
    digest = sha256(f"{seed}/{stream}/{use}".encode()).digest()
    return splitmix64(int.from_bytes(digest[:8], "big"))


def shuffled(items: Sequence[V], luck: Iterator[int]) -> list[V]:
    """Returns the items in Fisher and Yates's shuffle, working from the last place down."""
    order = list(items)
    for i in range(len(order) - 1, 0, -1):
        j = next(luck) % (i + 1)
        order[i], order[j] = order[j], order[i]
    return order
