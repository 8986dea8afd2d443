"""Writing plain data as YAML that a person can read, and that our reader takes back unchanged."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import yaml

from tqkit.formats import limits
from tqkit.formats.writing import disk
from tqkit.formats.yaml import document
from tqkit.formats.yaml.document import Document

UNWRITTEN = "What would be written"  # in errors, in place of a file's name
# Only an escape keeps these: our reader would make them a plain space or a line break.
_UNSAFE = re.compile("[\x85\xa0\u2028\u2029]")
_MAP, _SEQ = "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, _data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


class Block(dict[str, Any]):
    """A mapping written a key to a line."""


class Bulleted(list[Any]):
    """A list written an item to a line."""


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    style = '"' if _UNSAFE.search(text) else "|" if "\n" in text else None
    # Half a character, as a cut emoji leaves, has no spelling that a reader would take.
    return dumper.represent_scalar("tag:yaml.org,2002:str", disk.encoded(text).decode(), style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Block, lambda d, x: d.represent_mapping(_MAP, x, flow_style=False))
_Dumper.add_representer(Bulleted, lambda d, x: d.represent_sequence(_SEQ, x, flow_style=False))
_Dumper.add_representer(dict, lambda d, x: d.represent_mapping(_MAP, x, flow_style=True))
_Dumper.add_representer(list, lambda d, x: d.represent_sequence(_SEQ, x, flow_style=True))


def dumped(data: Mapping[str, Any]) -> str:
    text = _dump(Block(data), width=100)
    document.within_limit(text.encode(), UNWRITTEN)
    check_limits(document.parse(text, UNWRITTEN))
    return text


def check_limits(doc: Document) -> None:
    """Raises `FileError` if the reader would refuse the document for its size."""
    if passed := limits.passed_by_steps(doc.data):
        raise doc.error(*passed)


def in_flow(value: object) -> str:
    """Returns the value as YAML on one line."""
    return _dump([value], width=10**9).strip()[1:-1]


def _dump(data: object, width: int) -> str:
    text: str = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width)
    return text.replace("\xa0", r"\_")


def unquoted(value: Any) -> Any:
    """Turns text back into numbers and booleans, so that they are written without quotes."""
    if isinstance(value, dict):
        return {key: unquoted(each) for key, each in value.items()}
    if isinstance(value, list):
        return [unquoted(each) for each in value]
    if not isinstance(value, str):
        return value
    with suppress(ValueError):
        if str(int(value)) == value:
            return int(value)
    return {"true": True, "false": False}.get(value, value)
