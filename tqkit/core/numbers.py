"""Base-game numbers that no source confirms. They are data, so that an owner's can replace them."""

from typing import Generic, NamedTuple, TypeVar

from tqkit.core.sources import Source

V = TypeVar("V")


class Sourced(NamedTuple, Generic[V]):
    value: V
    source: Source
