"""Saving a game record: its start, every move and outcome, its variations and its notes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from tqkit.engine.adventure import Setup, adventure_key
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.play.position import Position
from tqkit.engine.state.facts import Value, with_repeats
from tqkit.formats import schema, setups
from tqkit.formats.packs.pack_writer import values_data
from tqkit.formats.scenario import digests
from tqkit.formats.yaml.dumping import Block, Bulleted, dumped, unquoted
from tqkit.history import lines, move_tree, notes
from tqkit.history.bots import USUAL_ASSISTS
from tqkit.history.game_record import GameRecord
from tqkit.history.header import Values
from tqkit.history.move_tree import Adjusted, Edited, Forced, History, Node, Played, Redealt
from tqkit.history.notes import (
    Annotation,
    Bookmark,
    Expect,
    LineName,
    Prediction,
    Refuse,
    Say,
    Stranded,
)
from tqkit.history.script import Script


def to_yaml(record: GameRecord) -> str:
    return dumped(to_stored(record))


def to_stored(record: GameRecord, brief: bool = False) -> dict[str, Any]:
    """Returns the data of a file or a share code, with the digests."""
    whole = with_solution(record)
    data, ends = with_ends(whole, brief)
    return digests.add(data, whole, ends)


def with_solution(record: GameRecord) -> GameRecord:
    """Gives a puzzle with no solution yet a line that solves it, the current one if it can."""
    script, history = record.script, record.history
    if not record.header.puzzle or (script and _is_chosen(script, history)):
        return record
    ends = (history.line[-1], *(line.end for line in lines.list_lines(history).values()))
    solving = (end for end in ends if record.at(end).standing == "solved")
    start = script.nodes[-1] if script else Script(history.line[-1]).laid_out
    twin, end = record.fork(), next(solving, start)
    lines.keep_names(twin.history)
    twin.history.promote(end)
    twin.script = script.moved_to(end) if script else Script(end)
    return twin


def _is_chosen(script: Script, history: History) -> bool:
    """Returns whether the script was written or promoted, and isn't just a laid-out position."""
    waiting = notes.stranded_in(history.notes(script.nodes[-1]))
    return script.has_moves or bool(waiting) or any(map(script.is_foreign, script.nodes))


def steps_of(record: GameRecord) -> list[Any]:
    """Returns the steps of a game record that has a single line."""
    tree = _Tree(record, brief=False)
    tree.main = record.history.line
    return schema.without_cursor(tree.steps(None, tree.main))


def to_data(record: GameRecord, brief: bool = False) -> dict[str, Any]:
    """Returns the file's data. `brief` omits implied `done`s, and luck that the seed gives."""
    return with_ends(record, brief)[0]


def with_ends(record: GameRecord, brief: bool = False) -> tuple[dict[str, Any], list[Node]]:
    """Returns the file's data, and the last node of each of its lines."""
    record.check_has_past("be saved or replayed")
    setup, header, puzzle = record.setup, record.header, record.header.puzzle
    tree = _Tree(record, brief)
    steps, *variations = tree.lines()
    file = {
        "tqkit": schema.VERSION,
        "title": header.title or None,
        "about": header.about or None,
        "adventure": setup.adventure.name,
        "players": _players(setup),
        "options": _options(setup) or None,
        "bots": list(record.bots.seats) if record.bots else None,
        "easy_bots": list(record.bots.easy) if record.bots and record.bots.easy else None,
        "assists": None if record.assists == USUAL_ASSISTS else record.assists,
        "seed": setup.seed,
        "edition": setup.edition.number,
        "table": "bare" if setup.bare else "dealt",
        "pack": values_data(_with_adventure(header.pack, setup, "owner")) or None,
        **values_data(_with_adventure(header.own, setup, "scenario")),
        "given": None if header.given is None else Block(_facts(header.given)),
        "goal": {test.fact: test.as_written() for test in puzzle.goal.tests} if puzzle else None,
        "turns": puzzle.turns if puzzle and puzzle.turns > 1 else None,
        "hints": Bulleted(puzzle.hints) if puzzle and puzzle.hints else None,
        "altered": dict(puzzle.altered) if puzzle and puzzle.altered else None,
        "steps": steps["steps"],
        "variations": Bulleted([*variations, *map(unquoted, header.orphans)]) or None,
        "start": schema.LEFT_OFF,
    }
    return {key: value for key, value in file.items() if value is not None}, tree.ends


def _with_adventure(values: Values, setup: Setup, kind: str) -> Values:
    """Returns the values with the game's Adventure as it was dealt, if its source is that kind."""
    plan = setup.adventure.own_plan
    if plan is None or setup.adventure.origin.source.kind != kind:
        return values
    others = (each for each in values.adventures if adventure_key(each["name"]) != plan.key)
    return replace(values, adventures=(plan.as_written(), *others))


def _players(setup: Setup) -> Any:
    if write := setup.adventure.system.write_sheet:
        return Block((name, write(sheet, setup)) for name, sheet in setup.players.items())
    return list(setup.players)


def _options(setup: Setup) -> dict[str, Any]:
    """Returns only the options that were changed, since the edition fixes the defaults."""
    defaults = setups.default_options(setup.adventure, setup.edition)
    changed = {name: value for name, value in setup.options.items() if value != defaults[name]}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in changed.items()}


class _Tree:
    """Writes the tree. Variations are listed flat, so they can't reach the limit on nesting."""

    def __init__(self, record: GameRecord, brief: bool) -> None:
        self.move = brief_move if brief else _move
        self.history = history = record.history
        self.solution = record.script if record.header.puzzle else None
        # A file's steps are read as a puzzle's solution, so later moves go in a variation.
        end = self.solution.nodes[-1] if self.solution else history.first_line(history.root)[-1]
        self.main = history.stops_to(end)
        kept = [note.steps for _, note in history.annotated() if isinstance(note, Stranded)]
        marks = [note.name for _, note in history.annotated() if isinstance(note, Bookmark)]
        taken = repr([kept, record.header.orphans, marks])
        self.waiting: list[tuple[int, Node, Node]] = []
        self.ends: list[Node] = []  # of the lines written so far
        self.labels = (number for number in count(1) if repr(str(number)) not in taken)

    def lines(self) -> Iterator[Block]:
        """Yields the main line, and then each variation that writing a line comes across."""
        yield Block(steps=self.steps(None, self.main))
        for label, start, first in self.waiting:
            yield Block({"from": label, "steps": self.steps(start, self.history.first_line(first))})

    def steps(self, before: Node | None, line: list[Node]) -> Bulleted:
        steps = Bulleted()
        for node, following in zip(line, [*line[1:], None], strict=True):
            steps += self.move(node.since(before))
            if self.solution and line is self.main and self.solution.is_foreign(node):
                steps.append(Block(mark=schema.ALTERED))
            noted = self.history.notes(node)
            steps += [_note(note) for note in noted if not isinstance(note, Stranded)]
            # Steps that can't be played stay the line's own, and what was played instead branches.
            stranded = [step for note in noted if isinstance(note, Stranded) for step in note.steps]
            if node is not self.history.node:
                stranded = schema.without_cursor(stranded)
            steps += [step for step in self._cursor(node) if step not in stranded]
            onward = self.history.onward(node)
            if others := [stop for stop in onward if stranded or stop is not following]:
                label = next(self.labels)
                steps.append(Block(branch=label))
                self.waiting += [(label, node, stop) for stop in others]
            if stranded:
                self.ends.append(node)
                return Bulleted([*steps, *map(unquoted, stranded)])
            before = node
        if line[-1].position.luck and not any(isinstance(note, Stranded) for note in noted):
            forced = [step for step in steps if isinstance(step, Block) and "luck" in step]
            for step in forced[-1:]:
                step["waits"] = True
        self.ends.append(line[-1])
        return steps

    def _cursor(self, node: Node) -> Iterator[Block]:
        """Yields marks for the cursor, and for its line's end unless redo leads there anyway."""
        history = self.history
        if node is history.node:
            yield Block(mark=schema.LEFT_OFF)
        elif node is history.line[-1] and node is not history.first_line(history.node)[-1]:
            yield Block(mark=schema.CURRENT_LINE)


def brief_move(nodes: Sequence[Node]) -> list[Any]:
    """Returns one step of the history in the fewest words that replay it exactly."""
    origin, last = nodes[0].parent, nodes[-1].action
    if origin and isinstance(last, Played) and (len(nodes) > 1 or last.outcomes):
        texts = [node.text for node in nodes]
        for moves in ([last.text], texts):
            if _replayed(origin.position, moves) == [node.action for node in nodes]:
                return [{"play": moves}] if len(moves) > 1 else [*moves]
    return _move(nodes)


def _replayed(position: Position, moves: Sequence[str]) -> list[move_tree.HistoryStep]:
    actions: list[move_tree.HistoryStep] = []
    for text in moves:
        if isinstance(steps := LegalMoves(position).play(text), Refused):
            break
        actions += [action for action, _ in move_tree.as_move(steps)]
        position = steps[-1].position
    return actions


def _move(nodes: Sequence[Node]) -> list[Any]:
    played = [node.action for node in nodes if isinstance(node.action, Played)]
    steps: list[Any] = []
    for node in nodes:
        if isinstance(node.action, Edited):
            steps.append(Block(set=_facts(node.action.values)))
        elif isinstance(node.action, Adjusted):
            steps.append(Block(adjust=dict(node.action.amounts)))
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
        case Prediction():
            return _prediction(note)
    raise TypeError(note)


def _prediction(note: Prediction) -> Block:
    def filled(keys: Mapping[str, Any]) -> Block:
        return Block((key, value) for key, value in keys.items() if value)

    choices = Bulleted(
        filled({"text": each.text, "after": list(each.after), "if": unquoted(dict(each.tests))})
        for each in note.choices
    )
    asked = {"after": list(note.after), "number": note.number, "legal": note.legal}
    return filled(
        {"predict": note.question, **asked, "choices": choices, "explain": note.explanation}
    )


def _facts(values: Mapping[str, Value]) -> dict[str, Any]:
    return {name: with_repeats(v) if isinstance(v, list) else v for name, v in values.items()}
