"""A decorator for the classes that every move makes."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def light_dataclass(cls: type[T]) -> type[T]:
    """Makes a dataclass that only mypy treats as frozen, and that equals only itself.

    A really frozen one is slower to make. Users are never handed one of these.
    """
    return dataclass(slots=True, eq=False)(cls)
