"""Base-game numbers that no source confirms. They are data, so that an owner's can replace them."""

from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from tqkit.engine.rulebook.sources import Source

V = TypeVar("V")


class Sourced(NamedTuple, Generic[V]):
    value: V
    source: Source


class Setting(Generic[V]):
    """One of a game's `Numbers`. `kind` is the type that a file's value has to fit."""

    def __init__(self, ours: V, source: Source, kind: Any, about: str) -> None:
        self.ours, self.kind, self.about = Sourced(ours, source), kind, about

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name

    def __get__(self, numbers: "Numbers", _owner: type) -> Sourced[V]:
        return numbers.own.get(self.name, self.ours)


class Numbers:
    def __init__(self, own: Mapping[str, Sourced[Any]]) -> None:
        self.own = own

    @classmethod
    def settings(cls) -> dict[str, Setting[Any]]:
        return {name: each for name, each in vars(cls).items() if isinstance(each, Setting)}
