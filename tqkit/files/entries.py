"""One entry of a pack or a scenario: the card that it defines or changes."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tqkit.core.cards import Card, Catalog
from tqkit.core.names import fold, quoted, suggestion
from tqkit.core.sources import OWNER, Source

EXTRA_KEYS = ("text", "new")
_SAME_KEYS = {
    **dict.fromkeys(("card", "card_name"), "name"),
    "colour": "color",
    "armour": "armor",
    "magic_resistance": "resistance",
    "victory_points": "vp",
    "keyword": "keywords",
    "effect": "effects",
}
_NUMERALS = {
    numeral: str(n) for n, numeral in enumerate(["i", "ii", "iii", "iv", "v", "vi", "vii"], 1)
}
_NEAR = 0.85


def key_of(text: str) -> str:
    key = "_".join(fold(text).replace("-", " ").replace("_", " ").split())
    return _SAME_KEYS.get(key, key.replace("colour", "color"))


def tidied(entry: Mapping[str, Any]) -> dict[str, Any]:
    """With its keys as the models spell them, and without its blanks."""
    fields: dict[str, Any] = {}
    for key, value in entry.items():
        if value is not None and key_of(key) in fields:
            raise ValueError(f"The key {key_of(key)!r} is given twice.")
        if value is not None:
            fields[key_of(key)] = value
    for key in ("type", "color", "slot"):
        if isinstance(fields.get(key), str):
            fields[key] = fold(fields[key]).replace("colourless", "colorless")
    if isinstance(level := fields.get("level"), str):
        fields["level"] = _NUMERALS.get(fold(level), level.strip().lstrip("+").removesuffix(".0"))
    return fields


def named_by(fields: Mapping[str, Any], known: Catalog[Card]) -> Card | None:
    name = fields.get("name")
    if not isinstance(name, str):
        return None
    return known.exact(f"{name} {fields.get('level')}") or known.exact(name)


def card_of(
    entry: Mapping[str, Any], known: Catalog[Card], model: type[Card], source: Source
) -> tuple[Card, dict[str, Any]]:
    """The card, and the entry as it is kept. Raises `ValueError`, which pydantic's errors are."""
    fields = tidied(entry)
    if _claims_a_source(fields):
        raise ValueError("A file can't say where its cards' values come from.")
    if not isinstance(fields.get("name"), str):
        raise ValueError("A card's entry needs a name.")
    values = {key: value for key, value in fields.items() if key not in EXTRA_KEYS}
    if "type" in fields:
        card = _defined(_with_text(values, fields, model, fields["type"]), known, model, source)
        if source is OWNER and card.title not in known and not _is_new(fields):
            _refuse_a_slip(card.name, known)
        return card, fields
    if _is_new(fields):
        raise ValueError("A new card needs its type.")
    ours = named_by(fields, known)
    if ours is None:
        raise ValueError(
            f"There is no card {quoted(fields['name'])} to change. "
            f"{suggestion(fields['name'], known)} To define a new card, give its type."
        )
    del values["name"]
    card = _changed(_with_text(values, fields, model, ours.type), ours, source)
    return card, ours.identity | {k: v for k, v in fields.items() if k not in ours.identity}


def _is_new(fields: Mapping[str, Any]) -> bool:
    try:
        return TypeAdapter(bool).validate_python(fields["new"]) if "new" in fields else False
    except ValidationError:
        raise ValueError(f"new is yes or no, not {quoted(fields['new'])}.") from None


def _refuse_a_slip(name: str, known: Catalog[Card]) -> None:
    names = {fold(card.name): card.name for card in known.values()}
    near = get_close_matches(fold(name), names, 1, _NEAR)
    if near and near[0] != fold(name):
        raise ValueError(
            f"There is no card {quoted(name)}. Did you mean {names[near[0]]!r}? "
            "If it really is another card, say new: yes."
        )


def _claims_a_source(fields: Mapping[str, Any]) -> bool:
    lists = (fields.get(key) for key in ("effects", "barricades_side"))
    parts = [fields, *(e for each in lists for e in (each if isinstance(each, list) else [each]))]
    keys = [key for part in parts if isinstance(part, Mapping) for key in part]
    return any(key in keys for key in ("sources", "cites", "stated"))


def _with_text(
    values: dict[str, Any], fields: Mapping[str, Any], model: type[Card], card_type: object
) -> dict[str, Any]:
    """Each line of free text becomes an effect, at the moment that it starts with."""
    text = fields.get("text")
    if text is None or not isinstance(card_type, str):
        return values
    lines = text.splitlines() if isinstance(text, str) else text
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise ValueError("text is the card's words. Put them in quotes if they hold a colon.")
    if not (moments := model.moments(card_type)):
        raise ValueError(f"Nothing ever happens on a card of the type {card_type}: leave text out.")
    given = values.get("effects", [])
    effects = list(given) if isinstance(given, list) else [given]
    for line in filter(str.strip, lines):
        heading, _, rest = line.partition(":")
        when = fold(heading).replace("/", " or ")
        headed = when in moments and rest.strip()
        effects.append(
            {"when": when if headed else moments[0], "do": {"by_hand": rest if headed else line}}
        )
    return values | {"effects": effects}


def _defined(
    fields: dict[str, Any], known: Catalog[Card], model: type[Card], source: Source
) -> Card:
    card = model.sourced(fields, dict.fromkeys(model.fields(), source))
    ours = known.exact(card.title)
    if ours is None:
        return card
    if not model.interchangeable(card.type, ours.type):
        raise ValueError(
            f"{ours.title} is this game's {ours.type}: give the new card another name."
        )
    # It takes our card's place, so it is dealt where ours would be, and under our spelling.
    kept = {name: getattr(ours, name) for name in model.DEALT_BY if name not in fields}
    return card.changed(kept | {"name": ours.name}, source)


def _changed(fields: dict[str, Any], ours: Card, source: Source) -> Card:
    if fields.get("level") == str(getattr(ours, "level", None)):
        del fields["level"]  # it only says which card is meant
    card = ours.changed(fields, source)
    if ours.type == "room" and "level" in fields:
        raise ValueError("A room's level is its place in the Dungeon, which the Adventure fixes.")
    if card.title != ours.title or card.identity != ours.identity:
        raise ValueError(
            f"There is no {card.name} of level {fields.get('level')} to change. "
            "To define one, give its type."
        )
    return card
