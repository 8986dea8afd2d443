"""Lets the engine's objects show themselves in a notebook without knowing how they look."""

from functools import singledispatch

Output = tuple[dict[str, str], dict[str, object]]  # by MIME type: the data, and the metadata


@singledispatch
def to_html(_thing: object) -> str | None:
    """`tqkit.views.html` registers the markup for each kind of thing."""
    return None


class Shown:
    __slots__ = ()

    def _repr_html_(self) -> str | None:
        return to_html(self)


@singledispatch
def to_chart(_thing: object) -> Output:
    """`tqkit.views.answers` registers a whole notebook output for each kind of thing."""
    return {}, {}


class Charted:
    __slots__ = ()

    def _repr_mimebundle_(self, **_options: object) -> Output:
        return to_chart(self)
