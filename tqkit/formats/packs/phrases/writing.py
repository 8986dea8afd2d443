"""Writing an effect as a line of phrases that reads back as the same effect."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tqkit.engine.cards.card import Card
from tqkit.engine.cards.vocabulary import Word, as_list, as_written
from tqkit.formats.packs.phrases import slots
from tqkit.formats.packs.phrases.reading import Reader
from tqkit.formats.packs.phrases.slots import Slot


def effect_line(effect: Any, model: type[Card], card_type: str) -> str:
    """Returns the line. Its texts are put in quotes only if they would be misread without."""
    data = as_written(effect)
    plain = line_of(data, model)
    with suppress(ValueError):
        read = Reader(plain).effect(model, card_type)
        if as_written(type(effect).model_validate(read)) == data:
            return plain
    return line_of(data, model, quotes=True)


def word_line(word: Word, slot: Slot) -> str:
    assert slot.family
    data = as_written(word)
    plain = phrase(data, slot.family)
    with suppress(ValueError):
        if [as_written(slot.family.read(each)) for each in Reader(plain).words(slot)] == [data]:
            return plain
    return phrase(data, slot.family, quotes=True)


def line_of(data: Mapping[str, Any], model: type[Card], quotes: bool = False) -> str:
    """Returns the line for an effect as a pack holds it, which may be an invalid one."""
    parts = [
        _keyed(slot, each, max(0, slot.depth - 1), quotes)
        for slot in sorted(slots.effect_slots(model), key=lambda each: each.depth)
        if slot.key in data
        for each in as_list(data[slot.key])
    ]
    parts += [phrase(each, slots.actions_of(model), quotes) for each in as_list(data["do"])]
    return f"{slots.heading_of(model, data['when'])}: {', '.join(parts)}"


def phrase(data: Mapping[str, Any], family: type[Word], quotes: bool = False) -> str:
    owners = (w for w in slots.words_of(family).values() if w.word in data)
    word = next(each for each in owners if data.keys() <= slots.slots_of(each).keys())
    own, unlabelled = slots.own_slot(word), slots.unlabelled_slot(word)
    parts = [_keyed(own, data[own.key], own.depth, quotes)]
    # A kind of card comes first, then what scales the number, and the inner phrases last.
    for slot in sorted(slots.other_slots(word), key=lambda s: (s != unlabelled, bool(s.family))):
        if slot.key in data:
            write = _value if slot == unlabelled and not quotes else _keyed
            parts.append(write(slot, data[slot.key], slot.depth, quotes))
    return " ".join(parts)


def _keyed(slot: Slot, value: Any, depth: int, quotes: bool) -> str:
    return f"{slot.label} {_value(slot, value, depth, quotes)}".strip()


def _value(slot: Slot, value: Any, depth: int, quotes: bool) -> str:
    if depth:
        items = [_value(slot, each, depth - 1, quotes) for each in as_list(value)]
        return items[0] if len(items) == 1 and not slot.family else f"({', '.join(items)})"
    if slot.family:
        return phrase(value, slot.family, quotes)
    if isinstance(value, bool):
        return "" if value else "no"
    if quotes and isinstance(value, str) and value not in slot.choices:
        return '"' + value.replace('"', '""') + '"'
    return str(value)
