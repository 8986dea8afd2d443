"""Saving a study: its start, every move and outcome, its variations and its notes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

import yaml

from tqkit.core.adventure import Setup
from tqkit.core.facts import Value, with_repeats
from tqkit.core.history import Action, Edited, Forced, Node, Played, Redealt, as_move
from tqkit.core.menu import Menu, Refused
from tqkit.core.notes import Annotation, Bookmark, Expect, LineName, Refuse, Say, Stranded
from tqkit.core.position import Position
from tqkit.core.study import Study, Values
from tqkit.dragonfire.sheet import ready_made
from tqkit.files import disk, document, limits, schema
from tqkit.files.document import Document

UNWRITTEN = "What would be written"  # in errors, in place of a file's name
# Only an escape keeps these: our reader would make them a plain space or a line break.
_UNSAFE = re.compile("[\x85\xa0\u2028\u2029]")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, _data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


class Block(dict[str, Any]):
    """A mapping written a key to a line."""


class _Lines(list[Any]):
    """A list written an item to a line."""


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    style = '"' if _UNSAFE.search(text) else "|" if "\n" in text else None
    # Half a character, as a cut emoji leaves, has no spelling that a reader would take.
    return dumper.represent_scalar("tag:yaml.org,2002:str", disk.encoded(text).decode(), style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(Block, lambda d, x: d.represent_mapping("tag:yaml.org,2002:map", x, False))
_Dumper.add_representer(
    _Lines, lambda d, x: d.represent_sequence("tag:yaml.org,2002:seq", x, False)
)
_Dumper.add_representer(dict, lambda d, x: d.represent_mapping("tag:yaml.org,2002:map", x, True))
_Dumper.add_representer(list, lambda d, x: d.represent_sequence("tag:yaml.org,2002:seq", x, True))


def to_yaml(study: Study) -> str:
    return dumped(to_data(study))


def dumped(data: Mapping[str, Any]) -> str:
    text = _dump(Block(data), width=100)
    check_limits(
        document.parse(document.within_limit(text.encode(), UNWRITTEN).decode(), UNWRITTEN)
    )
    return text


def check_limits(doc: Document) -> None:
    """Nothing is written that a reader would refuse for its size."""
    if passed := limits.passed_by_steps(doc.data):
        raise doc.error(*passed)


def in_flow(value: object) -> str:
    """On one line."""
    return _dump([value], width=10**9).strip()[1:-1]


def _dump(data: object, width: int) -> str:
    text: str = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=width)
    return text.replace("\xa0", r"\_")


def values_data(values: Values) -> dict[str, Any]:
    """Only the keys that hold something."""
    cards = _Lines(_as_written(dict(entry)) for entry in values.cards)
    numbers = Block(_as_written(dict(values.numbers)))
    return Block((key, each) for key, each in (("cards", cards), ("numbers", numbers)) if each)


def to_data(study: Study, brief: bool = False) -> dict[str, Any]:
    """A `brief` file leaves out the `done`s that moves imply, and the luck that the seed gives."""
    setup, header, puzzle = study.setup, study.header, study.header.puzzle
    steps, *variations = _Tree(study, brief).lines()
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
        "pack": values_data(header.pack) or None,
        **values_data(header.own),
        "given": None if header.given is None else Block(_facts(header.given)),
        "goal": {test.fact: test.as_written() for test in puzzle.goal.tests} if puzzle else None,
        "turns": puzzle.turns if puzzle and puzzle.turns > 1 else None,
        "hints": _Lines(puzzle.hints) if puzzle and puzzle.hints else None,
        "steps": steps["steps"],
        "variations": _Lines([*variations, *map(_as_written, header.orphans)]) or None,
        "start": schema.LEFT_OFF,
    }
    return {key: value for key, value in file.items() if value is not None}


def _players(setup: Setup) -> Any:
    if not any(setup.players.values()):
        return list(setup.players)
    return Block(
        (name, s.character if s == ready_made(s.character, setup.cards) else s.as_written())
        for name, s in setup.players.items()
    )


def _options(setup: Setup) -> dict[str, Any]:
    """Those that were changed: the edition fixes the defaults."""
    defaults = {option.name: option.choices[0] for option in setup.adventure.options}
    changed = {name: value for name, value in setup.options.items() if value != defaults[name]}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in changed.items()}


class _Tree:
    """Variations are listed flat, so that no number of them can reach the limit on nesting."""

    def __init__(self, study: Study, brief: bool) -> None:
        self.move = brief_move if brief else _move
        self.history = history = study.history.fork()
        if study.header.puzzle and not study.script:  # the main line will be read as its solution
            history.promote(history.line[-1])
        self.main = history.first_line(history.root)
        kept = [note.steps for _, note in history.annotated() if isinstance(note, Stranded)]
        marks = [note.name for _, note in history.annotated() if isinstance(note, Bookmark)]
        taken = repr([kept, study.header.orphans, marks])
        self.waiting: list[tuple[int, Node, Node]] = []
        self.labels = (number for number in count(1) if repr(str(number)) not in taken)

    def lines(self) -> Iterator[Block]:
        """The main line, then the variations that writing it and each other turns up."""
        yield Block(steps=self._steps(None, self.main))
        for label, start, first in self.waiting:
            yield Block(
                {"from": label, "steps": self._steps(start, self.history.first_line(first))}
            )

    def _steps(self, before: Node | None, line: list[Node]) -> _Lines:
        steps = _Lines()
        for node, following in zip(line, [*line[1:], None], strict=True):
            steps += self.move(node.since(before))
            notes = self.history.notes(node)
            steps += [_note(note) for note in notes if not isinstance(note, Stranded)]
            if node is self.history.node:
                steps.append(Block(mark=schema.LEFT_OFF))
            # Steps that can't be played stay the line's own, and what was played instead branches.
            stranded = [step for note in notes if isinstance(note, Stranded) for step in note.steps]
            onward = self.history.onward(node)
            if others := [stop for stop in onward if stranded or stop is not following]:
                label = next(self.labels)
                steps.append(Block(branch=label))
                self.waiting += [(label, node, stop) for stop in others]
            if stranded:
                return _Lines([*steps, *map(_as_written, stranded)])
            before = node
        return steps


def brief_move(nodes: Sequence[Node]) -> list[Any]:
    """The nodes of one step of the history, in the fewest words that replay just so."""
    origin, last = nodes[0].parent, nodes[-1].action
    if origin and isinstance(last, Played) and (len(nodes) > 1 or last.outcomes):
        texts = [node.text for node in nodes]
        for moves in ([last.text], texts):
            if _replayed(origin.position, moves) == [node.action for node in nodes]:
                return [{"play": moves}] if len(moves) > 1 else [*moves]
    return _move(nodes)


def _replayed(position: Position, moves: Sequence[str]) -> list[Action]:
    actions: list[Action] = []
    for text in moves:
        if isinstance(steps := Menu(position).play(text), Refused):
            break
        actions += [action for action, _ in as_move(steps)]
        position = steps[-1].position
    return actions


def _move(nodes: Sequence[Node]) -> list[Any]:
    played = [node.action for node in nodes if isinstance(node.action, Played)]
    steps: list[Any] = []
    for node in nodes:
        if isinstance(node.action, Edited):
            steps.append(Block(set=_facts(node.action.values)))
        elif isinstance(node.action, Forced):
            steps.append(Block(luck=list(node.action.outcomes)))
        elif isinstance(node.action, Redealt):
            steps.append(Block(redeal=node.action.seed))
    texts = [action.text for action in played]
    luck = [outcome for action in played for outcome in action.outcomes]
    if len(texts) > 1 or luck:
        step = {"play": texts if len(texts) > 1 else texts[0]}
        return [*steps, step | {"luck": luck} if luck else step]
    return [*steps, *texts]


def _note(note: Annotation) -> Block:
    match note:
        case Say():
            return Block(say=note.text)
        case Bookmark():
            return Block(mark=note.name)
        case LineName():
            return Block(line=note.name)
        case Expect():
            cites = {"cites": list(note.cites)} if note.cites else {}
            return Block(expect=_facts(note.values), **cites)
        case Refuse():
            return Block(refuse=note.move, **({"rule": note.rule} if note.rule else {}))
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


write = disk.write
