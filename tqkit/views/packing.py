"""A view for the wire, with everything that recurs in it written once.

Most of a view is repetition: field names, sources, and the same card in several piles.
`assets/src/unpack.ts` undoes this.
"""

from collections.abc import Hashable
from types import GeneratorType


def pack(data: object) -> list[object]:
    """Each distinct value after its parts, so that the whole comes last.

    A list becomes -1 and then the indices of its items. A mapping becomes the index of the list of
    its keys, and then those of its values. A generator is a list that needn't be in memory at once.
    """
    values: list[object] = []
    indices: dict[Hashable, int] = {}
    cards: dict[str, int] = {}

    def index(value: object) -> int:
        # Most of a whole game's data is cards seen before, and this knows one without walking it.
        if isinstance(value, dict) and "key" in value:
            known = repr(value)
            if known not in cards:
                cards[known] = walked(value)
            return cards[known]
        return walked(value)

    def walked(value: object) -> int:
        if isinstance(value, dict):
            value = (index(list(value)), *map(index, value.values()))
        elif isinstance(value, (list, GeneratorType)):
            value = (-1, *map(index, value))
        # To a dict, True and 1 are the same key.
        found = indices.setdefault((isinstance(value, bool), value), len(values))
        if found == len(values):
            values.append(list(value) if isinstance(value, tuple) else value)
        return found

    index(data)
    return values
