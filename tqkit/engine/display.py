"""Lets the engine's objects show themselves in a notebook without knowing how they look."""

from collections.abc import Callable
from functools import singledispatch
from typing import TypeVar

T = TypeVar("T")

Output = tuple[dict[str, str], dict[str, object]]  # by MIME type: the data, and the metadata


@singledispatch
def to_html(_thing: object) -> str | None:
    """Returns a thing's HTML, if `render.html` has registered markup for its type."""
    return None


def public(*names: str) -> Callable[[type[T]], type[T]]:
    """Limits a class's `dir` and tab completion to these names, to hide the engine's own."""

    def limit_dir(cls: type[T]) -> type[T]:
        cls.__dir__ = lambda _self: names  # type: ignore[method-assign, assignment]
        return cls

    return limit_dir


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return to_html(self)


@singledispatch
def to_output(_thing: object) -> Output:
    """Returns a whole notebook output. `tqkit/__init__.py` registers the live table for a game."""
    return {}, {}
