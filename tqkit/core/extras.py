"""Libraries that only some calls need."""

from collections.abc import Iterator
from contextlib import contextmanager

from tqkit.core.errors import Error


class MissingExtra(Error, ImportError):
    """An optional library isn't installed."""


@contextmanager
def needing(library: str, extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtra(
            f"That needs {library}. Install it, or in a clone of tqkit: pip install '.[{extra}]'"
        ) from error
