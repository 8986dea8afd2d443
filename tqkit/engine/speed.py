"""Two decorators for the code that every move runs through."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast, dataclass_transform

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def light_dataclass(cls: type[T]) -> type[T]:
    """Makes a dataclass that only mypy treats as frozen, and that equals only itself.

    A really frozen one is slower to make. Users are never handed one of these.
    """
    return dataclass(slots=True, eq=False)(cls)


def cached_per_table(read: F) -> F:
    """Caches a function of a table, once the table is settled and so can no longer change.

    Its callers share the answer, so none may change it.
    """
    recent = lru_cache(maxsize=64)(read)

    @wraps(read)
    def cached(t: Any, *arguments: Any) -> Any:
        return recent(t, *arguments) if t.settled else read(t, *arguments)

    return cast(F, cached)
