"""A scenario that holds only what matters. A cut is kept if the file still plays the same."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from tqkit.core import lines
from tqkit.core.errors import Error
from tqkit.core.header import Values
from tqkit.core.menu import Menu
from tqkit.core.notes import failures_of
from tqkit.core.study import Study
from tqkit.files import document, dumping, entries, reader, schema, writer

Data = dict[str, Any]
_LEFT_OFF = {"mark": schema.LEFT_OFF}


def to_yaml(study: Study) -> str:
    cuts = (_last_edits, _edits_as_given, _without_seed, _without_idle_facts)
    data = _shortened(_noted_lines(study), cuts)
    usual = {"edition": 1, "table": "dealt", "seed": 0, "steps": []}
    return dumping.dumped({key: value for key, value in data.items() if value != usual.get(key)})


def of_trunk(trunk: Study) -> Data:
    """One line, to be played on from: it keeps its seed, and a shipped scenario its opening."""
    cuts = () if trunk.header.shipped else (_edits_as_given, _without_idle_facts)
    return _shortened(trunk, (_last_edits, *cuts))


def _shortened(study: Study, cuts: Sequence[Callable[[Data], Data]]) -> Data:
    data = _opening_at_start(writer.to_data(_with_needed_cards(study), brief=True))
    wanted = cache(partial(_outcome, data))
    for cut in cuts:
        if (shorter := cut(data)) != data and _outcome(shorter) == wanted():
            data = shorter
    return data


def _noted_lines(study: Study) -> Study:
    """The current line as far as it was played or noted, and any other with notes of its own."""
    twin = study.fork()
    history = twin.history
    ahead = history.line[history.index :]
    last = next((node for node in reversed(ahead) if history.notes(node)), history.node)
    if study.script and study.script.ahead(last):
        last = study.script.nodes[-1]
    history.visit(last)
    history.promote(last)

    def idle() -> Iterator[lines.Line]:
        others = (line for line in lines.of(history).values() if line.parent)
        return (line for line in others if not any(map(history.notes, line.own)))

    while line := next(idle(), None):
        history.prune(line.end)
    if not any(history.notes(node) for node in history.first_line(last)[1:]):
        history.cut_after_cursor()
    return twin


def titles_in_use(study: Study) -> set[str]:
    """Of the characters, and of every card that some position has."""
    nodes = (node for line in lines.of(study.history).values() for node in line.own)
    titles = {piece.title for node in nodes for piece in node.position.table.pieces()}
    return titles | {sheet.character for sheet in study.setup.players.values() if sheet}


def _with_needed_cards(study: Study) -> Study:
    """Without the entries of cards that no position has, unless they bear on the game even so."""
    titles = titles_in_use(study)

    def in_use(values: Values) -> Values:
        named = ((entry, entries.named_by(entry, study.setup.cards)) for entry in values.cards)
        return replace(values, cards=tuple(e for e, card in named if card and card.title in titles))

    twin, header = study.fork(), study.header
    twin.header = replace(header, own=in_use(header.own), pack=in_use(header.pack))
    if twin.header == header or _outcome(writer.to_data(twin)) != _outcome(writer.to_data(study)):
        return study
    return twin


def _opening_at_start(data: Data) -> Data:
    for line in (data, *data.get("variations", ())):
        line["steps"][:] = [step for step in line["steps"] if step != _LEFT_OFF]
    return {key: value for key, value in data.items() if key != "start"}


def _outcome(data: Data) -> object:
    """How each line ends, and what fails on the way."""
    try:
        study = reader.study_of(document.of_python("tidy", data))
    except Error as error:
        return error
    ends = [line.end.position for line in lines.of(study.history).values()]
    failures = [f.text for _, note in study.history.annotated() for f in failures_of(note)]
    moves = [list(Menu(end).routes) for end in ends]
    return [study.facts.read_all(end.table) for end in ends], moves, failures


def _last_edits(data: Data) -> Data:
    """Of edits in a row, only the last of each fact."""
    kept, overwritten = [], set[str]()
    for step in reversed(data["steps"]):
        facts = step.get("set", {}) if isinstance(step, dict) else {}
        if not (facts and overwritten.issuperset(facts)):
            kept.append(step)
        overwritten = overwritten | set(facts) if facts else set()
    return data | {"steps": type(data["steps"])(reversed(kept))}


def _edits_as_given(data: Data) -> Data:
    given, steps = dict(data.get("given", {})), data["steps"]
    opening = 0
    while (
        opening < len(steps)
        and isinstance(steps[opening], dict)
        and steps[opening].keys() & {"set", "say"}
    ):
        given |= steps[opening].get("set", {})
        opening += 1
    rest = type(steps)([*(step for step in steps[:opening] if "say" in step), *steps[opening:]])
    return _with_given(data | {"steps": rest}, given) if given else data


def _with_given(data: Data, given: Data) -> Data:
    whole = data | {"given": dumping.Block(given)}
    return {key: whole[key] for key in schema.ScenarioFile.model_fields if key in whole}


def _without_seed(data: Data) -> Data:
    return data | {"seed": 0}


def _without_idle_facts(data: Data) -> Data:
    """Those that only say what the set-up already has."""
    if not data.get("given"):
        return data
    head = {key: value for key, value in data.items() if key not in ("steps", "variations")}
    bare, laid = _outcome(head | {"given": {}}), _outcome(head)
    if not (isinstance(bare, tuple) and isinstance(laid, tuple)):
        return data
    before, after = bare[0][0], laid[0][0]
    needed = {k: v for k, v in data["given"].items() if before.get(k) != after.get(k)}
    return _with_given(data, needed)
