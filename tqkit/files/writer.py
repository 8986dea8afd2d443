"""Saving a study: its start, every move and outcome, its variations and its notes."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from tqkit.core.adventure import Setup
from tqkit.core.errors import FileError
from tqkit.core.facts import Value, with_repeats
from tqkit.core.history import Edited, Forced, Node, Played, Redealt
from tqkit.core.names import quoted
from tqkit.core.notes import Annotation, Bookmark, Expect, LineName, Refuse, Say, Stranded
from tqkit.core.study import Study
from tqkit.files import schema
from tqkit.files.document import MOST_BYTES


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, _data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


class _Block(dict[str, Any]):
    """A mapping written a key to a line."""


class _Lines(list[Any]):
    """A list written an item to a line."""


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(_Block, lambda d, x: d.represent_mapping("tag:yaml.org,2002:map", x, False))
_Dumper.add_representer(
    _Lines, lambda d, x: d.represent_sequence("tag:yaml.org,2002:seq", x, False)
)
_Dumper.add_representer(dict, lambda d, x: d.represent_mapping("tag:yaml.org,2002:map", x, True))
_Dumper.add_representer(list, lambda d, x: d.represent_sequence("tag:yaml.org,2002:seq", x, True))


def to_yaml(study: Study) -> str:
    setup, header = study.setup, study.header
    steps, *variations = _Tree(study).lines()
    file = {
        "tqkit": schema.VERSION,
        "title": header.title or None,
        "about": header.about or None,
        "adventure": setup.adventure.name,
        "players": _players(setup),
        "options": _options(setup) or None,
        "bots": list(study.bots.seats) if study.bots else None,
        "seed": setup.seed,
        "edition": setup.edition,
        "table": "bare" if setup.bare else "dealt",
        "cards": _Lines(map(_as_written, header.cards)) or None,
        "given": None if header.given is None else _Block(_facts(header.given)),
        "steps": steps["steps"],
        "variations": _Lines([*variations, *map(_as_written, header.orphans)]) or None,
        "start": schema.LEFT_OFF,
    }
    present = _Block((key, value) for key, value in file.items() if value is not None)
    return yaml.dump(present, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def _players(setup: Setup) -> Any:
    if not any(setup.players.values()):
        return list(setup.players)
    return _Block((name, sheet.as_written()) for name, sheet in setup.players.items())


def _options(setup: Setup) -> dict[str, Any]:
    """Those that were changed: the edition fixes the defaults."""
    defaults = {option.name: option.choices[0] for option in setup.adventure.options}
    changed = {name: value for name, value in setup.options.items() if value != defaults[name]}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in changed.items()}


class _Tree:
    """Variations are listed flat, so that no number of them can reach the limit on nesting."""

    def __init__(self, study: Study) -> None:
        self.history = history = study.history
        self.main = history.first_line(history.root)
        kept = [note.steps for _, note in history.annotated() if isinstance(note, Stranded)]
        marks = [note.name for _, note in history.annotated() if isinstance(note, Bookmark)]
        taken = repr([kept, study.header.orphans, marks])
        self.waiting: list[tuple[int, Node, Node]] = []
        self.labels = (number for number in count(1) if repr(str(number)) not in taken)

    def lines(self) -> Iterator[_Block]:
        """The main line, then the variations that writing it and each other turns up."""
        yield _Block(steps=self._steps(None, self.main))
        for label, start, first in self.waiting:
            yield _Block(
                {"from": label, "steps": self._steps(start, self.history.first_line(first))}
            )

    def _steps(self, before: Node | None, line: list[Node]) -> _Lines:
        steps = _Lines()
        for node, following in zip(line, [*line[1:], None], strict=True):
            steps += _move(node.since(before))
            notes = self.history.notes(node)
            steps += [_note(note) for note in notes if not isinstance(note, Stranded)]
            if node is self.history.node:
                steps.append(_Block(mark=schema.LEFT_OFF))
            # Steps that can't be played stay the line's own, and what was played instead branches.
            stranded = [step for note in notes if isinstance(note, Stranded) for step in note.steps]
            onward = self.history.onward(node)
            if others := [stop for stop in onward if stranded or stop is not following]:
                label = next(self.labels)
                steps.append(_Block(branch=label))
                self.waiting += [(label, node, stop) for stop in others]
            if stranded:
                return _Lines([*steps, *map(_as_written, stranded)])
            before = node
        return steps


def _move(nodes: Sequence[Node]) -> list[Any]:
    played = [node.action for node in nodes if isinstance(node.action, Played)]
    steps: list[Any] = []
    for node in nodes:
        if isinstance(node.action, Edited):
            steps.append(_Block(set=_facts(node.action.values)))
        elif isinstance(node.action, Forced):
            steps.append(_Block(luck=list(node.action.outcomes)))
        elif isinstance(node.action, Redealt):
            steps.append(_Block(redeal=node.action.seed))
    texts = [action.text for action in played]
    luck = [outcome for action in played for outcome in action.outcomes]
    if len(texts) > 1 or luck:
        step = {"play": texts if len(texts) > 1 else texts[0]}
        return [*steps, step | {"luck": luck} if luck else step]
    return [*steps, *texts]


def _note(note: Annotation) -> _Block:
    match note:
        case Say():
            return _Block(say=note.text)
        case Bookmark():
            return _Block(mark=note.name)
        case LineName():
            return _Block(line=note.name)
        case Expect():
            cites = {"cites": list(note.cites)} if note.cites else {}
            return _Block(expect=_facts(note.values), **cites)
        case Refuse():
            return _Block(refuse=note.move, **({"rule": note.rule} if note.rule else {}))
    raise TypeError(note)


def _facts(values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: with_repeats(v) if isinstance(v, list) else v for name, v in values.items()}


def _as_written(value: Any) -> Any:
    """What the reader kept as text, without the quotes that a number or a switch would get."""
    if isinstance(value, dict):
        return {key: _as_written(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_as_written(each) for each in value]
    with suppress(TypeError, ValueError):
        if str(int(value)) == value:
            return int(value)
    return {"true": True, "false": False}.get(value, value)


def write(path: str | PathLike[str], text: str) -> None:
    """Atomically: an interrupted save or a full disk leaves the old file whole."""
    if not isinstance(path, str | PathLike):
        raise FileError(f"Give a path to save to, not {quoted(path)}.", str(path))
    data = text.encode()
    if len(data) > MOST_BYTES:
        raise FileError(f"{path}: The game is larger than a file's limit of 5 MB.", str(path))
    try:
        target = Path(path).expanduser().resolve()
        draft = target.with_name(f".tqkit-{secrets.token_hex(8)}")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise FileError(f"{path}: It can't be written ({reason}).", str(path)) from None
