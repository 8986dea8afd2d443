"""Lets the engine's objects show themselves in a notebook without knowing how they look."""

from collections.abc import Callable
from functools import singledispatch
from typing import TypeVar

T = TypeVar("T")

Output = tuple[dict[str, str], dict[str, object]]  # by MIME type: the data, and the metadata


@singledispatch
def to_html(_thing: object) -> str | None:
    """`render.html` registers the markup for each kind of thing."""
    return None


def public(*names: str) -> Callable[[type[T]], type[T]]:
    """For a class that both users and the engine hold: `dir` and completion offer only these."""

    def listing(cls: type[T]) -> type[T]:
        cls.__dir__ = lambda _self: names  # type: ignore[method-assign, assignment]
        return cls

    return listing


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return to_html(self)


@singledispatch
def to_output(_thing: object) -> Output:
    """Returns a whole notebook output. `tqkit/__init__.py` registers the live table for a game."""
    return {}, {}
