"""Punctuation that is valid YAML, and would lose a part of what its writer meant."""

import re

from tqkit.engine.names import quoted

_COLON = re.compile(r"\s*:")
_GLUED = re.compile(r"([^:]+?) *:(?![\"'])(.*)", re.DOTALL)
_WORDING = ("text", "by_hand", "say", "title", "about", "hints")
_NUMBER_SIGN = re.compile(r" #\d.*")
_SIGN_IN_WORDING = re.compile(r"(?: +#\d| #[^\s#]| # of ).*")


def has_colon(text: str, end: int) -> bool:
    """Returns whether a colon follows the key that ends at `end`."""
    return _COLON.match(text, end) is not None


def unglued(key: str) -> tuple[str, str] | None:
    """Returns the key and the value of `cost:9`, which YAML takes for one word."""
    match = _GLUED.fullmatch(key)
    return (match[1], match[2]) if match else None


def without_value(key: str, before: tuple[str, object] | None) -> str:
    """Describes a key in braces that has no colon. `before` is the previous pair."""
    problem = f"{quoted(key)} has no value"
    if ":" in key:
        return f"{problem}. Put a space after its colon."
    if before is None or not isinstance(before[1], str):
        return f"{problem}. Write a key, a colon and a value."
    name, whole = before[0], f"{before[1]}, {key}"
    return (
        f"{problem}: inside braces, the comma before it ends {quoted(name)}. "
        f"If it belongs there, put text in quotes, as in {quoted(whole)}, "
        "and a list in square brackets. If it is a key, give it a colon and a value."
    )


def cut_by_comment(text: str, end: int, value: str, key: str | None) -> str | None:
    """Describes an unquoted value that ends at `end`, if a `#` seems to have cut it short."""
    if key is not None and key.lower() in _WORDING:
        match = _SIGN_IN_WORDING.match(text, end)
    else:
        match = _NUMBER_SIGN.match(text, end)
        match = match if match and any(map(str.isalpha, value)) else None
    if match is None:
        return None
    return (
        f"{quoted(match[0].strip())} would be lost, since # starts a comment. Put the whole "
        "value in quotes. If it is a comment, put two spaces before the # and one after it."
    )
