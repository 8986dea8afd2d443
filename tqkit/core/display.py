"""Lets the engine's objects show themselves in a notebook without knowing how they look."""

from functools import singledispatch


@singledispatch
def to_html(_thing: object) -> str | None:
    """`tqkit.views.html` registers the markup for each kind of thing."""
    return None


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return to_html(self)
