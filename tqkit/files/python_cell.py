"""A game as a cell of Python that plays it again."""

import json
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from tqkit.core.facts import with_repeats
from tqkit.core.study import Study
from tqkit.files import tidy
from tqkit.files.shipped import SCENARIOS, document_of

_WIDTH = 88


def _literal(value: Any, indent: int = 0, used: int = 0) -> str:
    """As a formatter would write it: on one line if it fits, and else an item to a line."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.isprintable() else repr(value)
    if isinstance(value, Mapping):
        keyed = [(f"{_literal(key)}: ", each) for key, each in value.items()]
        return _bracketed("{", keyed, "}", indent, used)
    if isinstance(value, list | tuple):
        return _bracketed("[", [("", each) for each in value], "]", indent, used)
    return repr(value)


def _bracketed(start: str, items: list[tuple[str, Any]], end: str, indent: int, used: int) -> str:
    flat = start + ", ".join(key + _literal(each, used=-(10**9)) for key, each in items) + end
    if indent + used + len(flat) < _WIDTH:
        return flat
    inner = " " * (indent + 4)
    lines = (f"{inner}{key}{_literal(each, indent + 4, len(key))},\n" for key, each in items)
    return f"{start}\n{''.join(lines)}{' ' * indent}{end}"


def _call(name: str, *arguments: Any, **keywords: Any) -> str:
    items = [*(("", each) for each in arguments), *((f"{k}=", v) for k, v in keywords.items())]
    return _bracketed(f"{name}(", items, ")", 0, 0)


def _opening(study: Study, data: Mapping[str, Any]) -> Iterator[str]:
    packs = {"packs": [data["pack"]]} if "pack" in data else {}
    if study.header.shipped:
        yield _call("game = tq.load", study.header.shipped, **packs)
        if document_of(SCENARIOS[study.header.shipped]).data.get("start"):
            yield "game.goto(0)"
        return
    keys = ["options", "seed", *(key for key in ("cards", "numbers", "given") if key in data)]
    keys += ["table"] * study.setup.bare
    keywords = {key: data[key] for key in keys if key in data} | packs
    has_records = isinstance(data["players"], dict) and any(
        isinstance(each, dict) for each in data["players"].values()
    )
    function = "scenario" if len(keys) > 2 or has_records else "new"
    yield _call(f"game = tq.{function}", data["adventure"], data["players"], **keywords)


def _steps(steps: list[Any]) -> Iterator[tuple[str, Any]]:
    for step in steps:
        if isinstance(step, str):
            yield "play", step
        elif "play" in step:
            if "luck" in step:
                yield "luck", step["luck"]
            moves = step["play"]
            yield from (("play", move) for move in ([moves] if isinstance(moves, str) else moves))
        else:
            yield from step.items()


def _turns(moves: list[str]) -> Iterator[list[str]]:
    turn: list[str] = []
    for move in with_repeats(moves):
        turn.append(move)
        if move.startswith("end turn"):
            yield turn
            turn = []
    if turn:
        yield turn


def of(study: Study) -> str:
    """The moves that lead to the cursor."""
    data = tidy.of_trunk(study.trunk())
    lines = ["import tqkit as tq", "", *_opening(study, data)]
    for kind, group in groupby(_steps(data["steps"]), key=lambda step: step[0]):
        values = [value for _, value in group]
        if kind == "play":
            lines += [_call("game.play", *turn) for turn in _turns(values)]
        elif kind == "luck":
            lines += [_call("game.luck", *outcomes) for outcomes in values]
        elif kind == "redeal":
            lines += [_call("game.redeal", seed) for seed in values]
        else:
            for name, value in (pair for facts in values for pair in facts.items()):
                target = f"game[{_literal(name)}] = "
                lines.append(target + _literal(value, used=len(target)))
    # Seated last, and only if they wouldn't play on from there.
    if study.bots and study.position.decision and not study.bots.choose(study.position):
        lines.append(f"game.bots = {_literal(study.bots.seats)}")
    return "\n".join([*lines, "game", ""])
