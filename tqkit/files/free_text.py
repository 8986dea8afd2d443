"""An entry's `text`: each line becomes an effect, for a person to apply by hand."""

from collections.abc import Mapping, Sequence
from typing import Any

from tqkit.core.cards import Card
from tqkit.core.names import fold
from tqkit.core.vocabulary import as_written
from tqkit.files.limits import MOST_IN_A_CARD


def _lines(text: object) -> list[str]:
    lines = text.splitlines() if isinstance(text, str) else text
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise ValueError("text is the card's words. Put them in quotes if they hold a colon.")
    if len(lines) > MOST_IN_A_CARD:
        raise ValueError(f"text has more than the limit of {MOST_IN_A_CARD:,} lines.")
    return [line for line in lines if line.strip()]


def _listed(effects: Any) -> list[Any]:
    return list(effects) if isinstance(effects, list) else [effects]


def _by_hand(line: str, moments: Sequence[str], card_type: str) -> dict[str, Any]:
    """An effect, at the moment that the line starts with."""
    if not moments:
        raise ValueError(f"Nothing ever happens on a card of the type {card_type}: leave text out.")
    heading, _, rest = line.partition(":")
    when = fold(heading.replace("/", " or "))
    headed = when in moments and rest.strip()
    return {"when": when if headed else moments[0], "do": {"by_hand": rest if headed else line}}


def with_our_lines(fields: dict[str, Any], ours: Card) -> dict[str, Any]:
    """A line of text that is our own wording stays the effect that it was written from."""
    if "text" not in fields:
        return fields
    lines, wording = _lines(fields["text"]), set(map(fold, ours.text))
    if wording.isdisjoint(map(fold, lines)):
        return fields
    effects = _listed(fields.get("effects", []))
    ours_by_line = {
        fold(line): effect
        for effect in getattr(ours, "effects", ())
        for line in ours.model_copy(update={"effects": (effect,)}).text
        if line not in ours.model_copy(update={"effects": ()}).text
    }
    for line in lines:
        if fold(line) not in wording:
            effects.append(_by_hand(line, ours.moments(ours.type), ours.type))
        elif fold(line) in ours_by_line and "effects" not in fields:
            effects.append(as_written(ours_by_line[fold(line)]))
    return {key: value for key, value in fields.items() if key != "text"} | {"effects": effects}


def with_text(fields: Mapping[str, Any], model: type[Card], card_type: object) -> dict[str, Any]:
    """The card's own fields, in which each line of free text has become an effect."""
    values = {key: value for key, value in fields.items() if key != "text"}
    if "text" not in fields or not isinstance(card_type, str):
        return values
    free = [_by_hand(line, model.moments(card_type), card_type) for line in _lines(fields["text"])]
    return values | {"effects": [*_listed(values.get("effects", [])), *free]}
