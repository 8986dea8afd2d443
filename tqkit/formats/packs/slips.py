"""Slips in a card's entry: each is mended where its meaning is certain, and refused where not."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.cards.card import Card
from tqkit.engine.names import fold, quoted, suggestion
from tqkit.formats.packs import keywords

_NOT_GIVEN = re.compile(
    r"n ?[/\\.]? ?a|not (applicable|available|known)|\?+|tb[acd]|to ?do|unknown|same|unchanged"
    r"|null|nan|blank"
)
_NONE = re.compile(r"none|nil|nothing|empty|no (text|effects?|ability|abilities|keywords?)")
_DASH = re.compile(r"[-\u2012\u2015\u2212\u30fc_/ ]+")
_ONLY_NAMING = ("type", "level", "new")  # a card can't be without these, so a dash is a blank


class Slip(ValueError):
    """A problem with one key of an entry."""

    def __init__(self, key: str, text: str) -> None:
        super().__init__(text)
        self.key = key


def _matches(pattern: re.Pattern[str], value: object) -> bool:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    return isinstance(value, str) and bool(pattern.fullmatch(fold(value).strip("()[]<>. ")))


def is_not_given(value: object) -> bool:
    """Returns whether the value is `n/a` or the like, which counts as a blank."""
    return _matches(_NOT_GIVEN, value)


def is_placeholder(value: object) -> bool:
    """Returns whether the value only fills an empty cell, as `n/a`, `none` and a dash do."""
    return any(_matches(pattern, value) for pattern in (_NOT_GIVEN, _NONE, _DASH))


def check_blanks(keys: Iterable[str], extra: Iterable[str]) -> None:
    """Raises `Slip` for a key with no value that isn't a field in either game."""
    models = dict.fromkeys(adventure.system.card for adventure in ADVENTURES.values())
    known = [*(field for model in models for field in model.fields()), *extra]
    for key in keys:
        if key not in known:
            raise Slip(key, f"There is no key {quoted(key)} here. {suggestion(key, known)}")


def mended(fields: Mapping[str, Any], ours: Card | None, model: type[Card]) -> dict[str, Any]:
    """Returns the fields as they were meant, or raises `Slip`. They change the card `ours`."""
    found: dict[str, Any] = {}
    for key, value in fields.items():
        try:
            if _says_nothing(key, value, model):
                found = _emptied(key, value, ours, model) | found
            else:
                found[key] = _value(key, value, model)
        except ValueError as error:
            raise Slip(key, f"{key}: {error}") from None
    if "text" in found and found.get("effects") == []:
        del found["effects"]  # the text replaces ours anyway, and may quote some of them
    return found


def _says_nothing(key: str, value: object, model: type[Card]) -> bool:
    field = model.model_fields.get(key)
    if field and isinstance(field.default, tuple | dict) and value in ([], {}):
        return True
    return key != "name" and bool(field or key in ("text", "new")) and is_placeholder(value)


def _value(key: str, value: Any, model: type[Card]) -> Any:
    if key != "name" and isinstance(value, str) and value.isdecimal():
        return unicodedata.normalize("NFKC", value)  # a Japanese keyboard types wide digits
    if key == "text" and isinstance(value, str) and not any(map(str.isalnum, value)):
        raise ValueError(f"{quoted(value)} is no wording. Type none, or leave it blank.")
    if key == "keywords" and isinstance(value, list) and all(isinstance(k, str) for k in value):
        items = (each for each in value if not is_placeholder(each))
        return list(dict.fromkeys(word for each in items for word in keywords.read(each, model)))
    return value


def _emptied(key: str, value: Any, ours: Card | None, model: type[Card]) -> dict[str, Any]:
    """Returns the field that a placeholder sets, if any. `none` or a dash empties the field."""
    if key in _ONLY_NAMING or is_not_given(value):
        return {}
    if key == "group" and _matches(_NONE, value):
        return {key: "none"}  # a blank would deal a new card with its usual group
    field = "effects" if key == "text" else key
    had = getattr(ours, field, None)
    if not had and (ours is None or field not in model.PRINTED[ours.type]):
        return {}
    if isinstance(had, tuple | Mapping):
        return {field: [] if isinstance(had, tuple) else {}}
    if isinstance(had, bool):
        return {field: "false"}
    if isinstance(had, int) and (not had or _matches(_NONE, value)):
        return {field: "0"}
    if had == model.model_fields[field].default:
        return {}
    mend = "Type 0" if isinstance(had, int) else "Type its value"
    raise ValueError(f"{quoted(value)} is unclear. {mend}, or leave it blank to keep {had}.")
