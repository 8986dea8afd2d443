"""A recording with everything that recurs in it written once.

Most of a game's views is repetition: field names, sources, and the same card move after move.
`assets/src/page/unpack.ts` undoes this.
"""

import marshal
from collections.abc import Hashable
from hashlib import blake2b
from types import GeneratorType

# A mapping with one of these is a card, a number, a seat, a rule, a move in the log, or the like.
_RECURRING = {"key", "fact", "name", "text", "events", "face", "hp"}


def pack(data: object) -> list[object]:
    """Returns each distinct value once, after its parts, so that the whole comes last.

    A list becomes -1 and then the indices of its items. A mapping becomes the index of the list of
    its keys, and then those of its values. A generator is a list that needn't be in memory at once.
    """
    values: list[object] = []
    indices: dict[Hashable, int] = {}
    seen: dict[bytes, int] = {}

    def index(value: object) -> int:
        # Most parts recur, and a digest recognises one faster than walking it would.
        if not isinstance(value, dict) or _RECURRING.isdisjoint(value):
            return walked(value)
        # Later versions of marshal's format write equal parts differently if they are one object.
        known = blake2b(marshal.dumps(value, 2), digest_size=16).digest()
        if known not in seen:
            seen[known] = walked(value)
        return seen[known]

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
