"""The course: its lessons, exercises and puzzles in order, and which of them are done."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tqkit.app.storage import Storage
from tqkit.formats.scenario import reader
from tqkit.formats.scenario.course_order import DRAGONFIRE, QUEST
from tqkit.formats.scenario.shipped import SCENARIOS, added_layers
from tqkit.history.game_record import GameRecord
from tqkit.render.model.teaching import CourseItem, CoursePart, CourseUnit, CourseView

_DONE = "done-"  # the start of a kept thing's id


def _item(name: str) -> CourseItem:
    scenario = SCENARIOS[name]
    item: CourseItem = {"name": name, "title": scenario.title, "kind": "Lesson"}
    if scenario.has_goal:
        item["kind"] = "Puzzle" if scenario.kind == "puzzle" else "Exercise"
    return item


@cache
def _parts() -> list[CoursePart]:
    added = [each.name for each in SCENARIOS.values() if each._is_added]
    puzzles: dict[str, list[str]] = {}
    for each in SCENARIOS.values():
        if each.difficulty:
            puzzles.setdefault(each.difficulty.title(), []).append(each.name)
    parts: list[tuple[str, str, Mapping[str, Sequence[str]]]] = [
        ("This site's own lessons", "", {"": added} if added else {}),
        ("Thunderstone Quest", "Rival Champions each build a deck, and fight with it.", QUEST),
        ("Dragonfire", "One party wins or loses together.", DRAGONFIRE),
        ("Puzzles", "Any way to the goal counts.", puzzles),
    ]
    return [
        {
            "title": title,
            "about": about,
            "units": [CourseUnit(title=k, items=[*map(_item, v)]) for k, v in units.items()],
        }
        for title, about, units in parts
        if units
    ]


def _items() -> list[CourseItem]:
    return [item for part in _parts() for unit in part["units"] for item in unit["items"]]


def view(storage: Storage) -> CourseView:
    """Returns the course. Next comes the first thing left to do after the latest that was done."""
    items = _items()
    names = [item["name"] for item in items]
    done = [kept["text"] for kept in storage.newest_first(_DONE) if kept["text"] in names]
    start = names.index(done[0]) if done else 0
    left = (item for item in (*items[start:], *items[:start]) if item["name"] not in done)
    return {"parts": _parts(), "done": done, "next": next(left, None)}


def clear(storage: Storage) -> None:
    for kept in storage.newest_first(_DONE):
        storage.forget(kept["id"])


def keep_if_done(storage: Storage, record: GameRecord) -> None:
    """Keeps each thing that is done by itself, so that two browsers' progress adds up."""
    if item := _finished(record):
        kept_id = f"{_DONE}{zlib.crc32(item['name'].encode()):08x}"
        storage.put(kept_id, "done", item["title"], item["kind"], item["name"])


def up_next(record: GameRecord) -> CourseItem | None:
    """Returns what follows in the course, if the game stands at the end of a part of it."""
    item = _finished(record)
    later = _items()[_items().index(item) + 1 :] if item else []
    return later[0] if later else None


def _finished(record: GameRecord) -> CourseItem | None:
    """Returns the lesson whose script has ended here, or the puzzle that is solved."""
    script = record.script
    if not script:
        return None
    if record.header.puzzle:
        is_finished = record.standing == "solved"
    else:
        is_finished = script.narration(record.history).state == "ended"
    items = _items() if is_finished else ()
    return next((item for item in items if _is_game_of(item, record)), None)


def _is_game_of(item: CourseItem, record: GameRecord) -> bool:
    """A kept game doesn't name its scenario, so it is known by its title, position and goal."""
    name, header = item["name"], record.header
    if header.shipped != name and header.title != item["title"]:
        return False
    ours, theirs = _outline_of(name), _outline(record)
    is_laid_out_alike = header.shipped == name or theirs.given == ours.given
    # A script that was cut short, by a card's new value or by promoting a line, ends too soon.
    is_whole = bool(header.puzzle) or theirs.steps >= ours.steps
    return is_laid_out_alike and is_whole and theirs.goal == ours.goal


class _Outline(NamedTuple):
    given: object
    goal: object
    steps: int


def _outline(record: GameRecord) -> _Outline:
    puzzle, steps = record.header.puzzle, record.script.nodes if record.script else ()
    return _Outline(record.header.given, puzzle and (puzzle.goal.tests, puzzle.turns), len(steps))


@cache
def _outline_of(name: str) -> _Outline:
    packs = added_layers() if SCENARIOS[name]._is_added else ()
    return _outline(reader.open_record(name, packs))
