"""Reading YAML into plain lists, mappings and text that remember their lines.

Every scalar stays text until a model says what it should be, so a player called No or 007 is not
turned into a boolean or a number. Nothing is ever constructed from a tag.
"""

import codecs
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, cast

import yaml
from pydantic import ValidationError

from tqkit.core.cards import Card
from tqkit.core.errors import FileError
from tqkit.core.names import quoted, suggestion
from tqkit.core.notes import Spot, where
from tqkit.files.schema import LEFT_OFF

MOST_BYTES = 5_000_000
MOST_DEPTH = 200
_TOO_DEEP = f"It is nested deeper than the limit of {MOST_DEPTH}."
_MOST_PROBLEMS = 500
_LEFT_OFF = {"mark": LEFT_OFF}
_SafeLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_TAGS = [
    None,
    "!",
    *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")),
]

Keys = Sequence[str | int]


class Lines(dict[Any, Any]):
    """A mapping, with the line of each key."""

    lines: dict[Any, int]


class Items(list[Any]):
    """A list, with the line of each item."""

    lines: dict[Any, int]


class Problem(NamedTuple):
    line: int | None
    text: str


@dataclass(frozen=True)
class Document:
    name: str
    data: Any

    def line(self, path: Keys) -> int:
        """The line of the deepest part of the path that the file has."""
        line, node = 1, self.data
        for part in path:
            if not isinstance(node, Lines | Items):
                break
            if part in node.lines:
                line, node = node.lines[part], cast(Any, node)[part]
        return line

    def error(self, path: Keys, text: str) -> FileError:
        return file_error(self.name, [Problem(self.line(path), text)])

    def invalid(self, error: ValidationError, path: Keys, keys: Iterable[str]) -> list[Problem]:
        """A model's complaints, in plain words and by line."""
        problems = []
        for each in error.errors(include_url=False):
            full = (*path, *each["loc"])
            names = [part for part in each["loc"] if isinstance(part, str) and part.isidentifier()]
            field = names[-1] if names else "this"
            if each["type"] == "extra_forbidden":
                key = str(each["loc"][-1])
                near = suggestion(key, keys) if len(names) <= 1 else "Check its indentation."
                text = f"There is no key {quoted(key)} here. {near}".rstrip()
            elif each["type"] == "missing":
                text = f"The key {field!r} is missing."
            elif each["type"] == "value_error":
                text = f"{field}: {each['msg'].removeprefix('Value error, ').rstrip('.')}"
                text += "" if text.endswith("?") else "."
            else:
                should = _SHOULD.get(each["type"]) or each["msg"].removeprefix("Input ")
                text = f"{field} {should[0].lower()}{should[1:]}, not {quoted(each['input'])}."
            problems.append(Problem(self.line(full), text))
        return problems


_SHOULD = {
    **dict.fromkeys(("int_parsing", "int_type"), "should be a whole number"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "should be true or false"),
    **dict.fromkeys(("list_type", "tuple_type"), "should be a list"),
    **dict.fromkeys(("dict_type", "model_type"), "should be a mapping"),
    "string_type": "should be text (quote it if it holds a colon)",
    "recursion_loop": "should be nested less deeply",
}


def file_error(name: str, problems: Sequence[Problem]) -> FileError:
    ordered = sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)
    lines = [
        f"{name}, {where(p.line)}: {p.text}" if p.line else f"{name}: {p.text}" for p in ordered
    ]
    if len(lines) > _MOST_PROBLEMS:
        lines[_MOST_PROBLEMS:] = [f"{name}: and {len(lines) - _MOST_PROBLEMS} more problems."]
    return FileError("\n".join(lines), name, ordered[0].line)


def read(path: Path) -> Document:
    return parse(decoded(raw_bytes(path)), str(path))


def raw_bytes(path: Path) -> bytes:
    name = str(path)
    try:
        with path.expanduser().open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise file_error(name, [Problem(None, f"It can't be read ({reason}).")]) from None
    return within_limit(raw, name)


def within_limit(raw: bytes, name: str) -> bytes:
    if len(raw) > MOST_BYTES:
        raise file_error(name, [Problem(None, "It is larger than the limit of 5 MB.")])
    return raw


def decoded(raw: bytes) -> str:
    """As editors and spreadsheets save: UTF-8, UTF-16, or Windows' own encoding."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    elif len(raw) > 1 and raw[:2].count(0) == 1:  # UTF-16 with no mark
        text = raw.decode("utf-16-le" if raw[0] else "utf-16-be", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    # Text copied from a web page may have no-break spaces where YAML needs plain ones.
    return text.replace("\u00a0", " ")


def of_python(name: str, data: Mapping[str, Any]) -> Document:
    """Python's own lists and mappings, as if a file had held them."""
    order = count(1)

    def built(value: object, label: str, depth: int) -> Any:
        if depth > MOST_DEPTH:
            raise file_error(name, [Problem(None, _TOO_DEEP)])
        if value is None:
            return None
        if isinstance(value, str | bytes | Card) or not isinstance(value, Iterable):
            return str(value).lower() if isinstance(value, bool) else str(value)
        whole = Lines() if isinstance(value, Mapping) else Items()
        whole.lines = {}
        unwritten = 0  # tqkit's own mark among the steps, which their author wouldn't count
        for key, each in value.items() if isinstance(value, Mapping) else enumerate(value):
            if (number := next(order)) > MOST_BYTES // 10:
                raise file_error(name, [Problem(None, "It is larger than the limit of 5 MB.")])
            place = key - unwritten if unwritten else key
            its = (f"{label}[{place!r}]" if depth == 1 else label) if depth else str(key)
            unwritten += isinstance(whole, Items) and isinstance(each, dict) and each == _LEFT_OFF
            if isinstance(whole, Lines):
                whole[key := str(key)] = built(each, its, depth + 1)
            else:
                whole.append(built(each, its, depth + 1))
            whole.lines[key] = Spot.at(number, its)
        return whole

    return Document(name, built(data, "", 0))


def parse(text: str, name: str) -> Document:
    try:
        return Document(name, _Builder(name).build(yaml.parse(text, _SafeLoader)))
    except yaml.MarkedYAMLError as error:
        raise file_error(name, [_syntax_problem(error, text)]) from None
    except yaml.YAMLError:
        bad = next((i for i, c in enumerate(text) if not (c.isprintable() or c in "\r\n\t")), 0)
        problem = Problem(text.count("\n", 0, bad) + 1, "This isn't text. Is it a YAML file?")
        raise file_error(name, [problem]) from None


def _syntax_problem(error: yaml.MarkedYAMLError, text: str) -> Problem:
    unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    line = mark.line if mark else 0
    if "nesting depth" in (error.problem or ""):  # the parser looks ahead, and may see it first
        return Problem(line + 1, _TOO_DEEP)
    mend = "Check its indentation."
    culprit = "".join(text.splitlines()[line : line + 1])
    if "\t" in culprit:
        mend = "Indent with spaces, not tabs."
    elif culprit.startswith("```"):
        mend = "Remove the lines of backticks."
    elif "mapping values" in (error.problem or ""):
        mend = "Check its indentation, and put text that holds a colon in quotes."
    elif unclosed:
        mend = "Look for a missing bracket, quote, comma or colon."
    return Problem(line + 1, f"This isn't valid YAML: {error.problem}. {mend}")


class _Measured(NamedTuple):
    value: Any
    size: int  # roughly the bytes that it would take with its aliases written out
    depth: int


@dataclass
class _Open:
    value: Lines | Items
    anchor: str | None
    line: int
    size: int = 1
    depth: int = 0
    key: str | None = None


class _Builder:
    """Builds from the parser's events, with no recursion, and within the format's limits."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.anchors: dict[str, _Measured] = {}
        self.stack: list[_Open] = []
        self.documents: list[Any] = []

    def build(self, events: Iterable[Any]) -> Any:
        for event in events:
            line = event.start_mark.line + 1
            if getattr(event, "tag", None) not in _PLAIN_TAGS:
                raise self._error(line, f"The tag {quoted(event.tag)} isn't allowed.")
            if isinstance(event, yaml.ScalarEvent):
                empty = not event.style and event.value in ("", "~", "null")
                scalar = _Measured(None if empty else event.value, len(event.value) + 1, 0)
                self._add(scalar, event.anchor, line)
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise self._error(line, f"*{event.anchor} names nothing that comes before it.")
                self._add(self.anchors[event.anchor], None, line)
            elif isinstance(event, yaml.CollectionStartEvent):
                value = Lines() if isinstance(event, yaml.MappingStartEvent) else Items()
                value.lines = {}
                self.stack.append(_Open(value, event.anchor, line))
                self._check_depth(0, line)
            elif isinstance(event, yaml.CollectionEndEvent):
                done = self.stack.pop()
                self._add(_Measured(done.value, done.size, done.depth + 1), done.anchor, done.line)
        return self.documents[0] if self.documents else None

    def _add(self, item: _Measured, anchor: str | None, line: int) -> None:
        if anchor:
            self.anchors[anchor] = item
        if not self.stack:
            if self.documents and item.value is not None:
                raise self._error(line, "A second document starts here, and a file holds one.")
            self.documents.append(item.value)
            return
        self._check_depth(item.depth, line)
        parent = self.stack[-1]
        parent.size += item.size
        parent.depth = max(parent.depth, item.depth)
        if parent.size > MOST_BYTES:
            raise self._error(line, "Its aliases expand past the limit of 5 MB.")
        if isinstance(parent.value, Items):
            parent.value.lines[len(parent.value)] = line
            parent.value.append(item.value)
        elif parent.key is not None:
            parent.value[parent.key], parent.key = item.value, None
        elif not isinstance(item.value, str):
            raise self._error(line, "A key has to be plain text.")
        elif item.value in parent.value:
            first = parent.value.lines[item.value]
            raise self._error(line, f"The key {quoted(item.value)} is already on line {first}.")
        else:
            parent.key, parent.value.lines[item.value] = item.value, line

    def _check_depth(self, depth: int, line: int) -> None:
        if len(self.stack) + depth > MOST_DEPTH:
            raise self._error(line, _TOO_DEEP)

    def _error(self, line: int, text: str) -> FileError:
        return file_error(self.name, [Problem(line, text)])
