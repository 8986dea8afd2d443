"""The rules, cards and scenarios that a search and its filters find."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.cards.card import Card
from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.engine.rulebook.rules import RULES, Rule
from tqkit.formats.scenario import course_order
from tqkit.formats.scenario.shipped import SCENARIOS, Scenario
from tqkit.render import icons
from tqkit.render.model.catalog import Facet, Page, Query, ScenarioView, Shelf
from tqkit.render.model.parts import Face
from tqkit.render.table.base_view import VIEWS, rule_view
from tqkit.search import cards as card_search
from tqkit.search import rules as rule_search
from tqkit.search.index import Index, with_the_letters

_PAGE = {"rules": 30, "cards": 48, "scenarios": 30}
_KINDS = {
    "faq": "FAQ",
    "puzzle": "Puzzle",
    "reading": "Second reading",
    "rule": "Example",
    "lesson": "Lesson",
}
_LONGEST_SEARCH = 200
_HEADING = 3  # what a word of a title counts for, where one of the text is 1


class _Item(NamedTuple):
    heading: str
    text: str
    facets: Mapping[str, Sequence[str]]


def page(query: Query) -> Page:
    shelf, filters = query["shelf"], query["filters"]
    items = _SHELVES[shelf]()
    worded = _worded(shelf, query["words"][:_LONGEST_SEARCH])
    names = list(next(iter(items.values())).facets)
    for name in filters.keys() - names:
        raise BadValue(f"The {shelf} have no filter {quoted(name)}.")

    def passing(skipped: str = "") -> list[str]:
        wanted = [(name, value) for name, value in filters.items() if name != skipped]
        return [key for key in worded if all(v in items[key].facets[n] for n, v in wanted)]

    def facet(name: str) -> Facet:
        counts = Counter(value for key in passing(name) for value in items[key].facets[name])
        values = sorted({*counts, filters.get(name, "")} - {""})
        return {"name": name, "choices": [{"value": v, "count": counts[v]} for v in values]}

    found = passing()
    shown = found[: _PAGE[shelf] * max(1, query["pages"])]
    cards = [face_of(card_search.built_in()[key], key) for key in shown if shelf == "cards"]
    return {
        "query": query,
        "facets": [facet(name) for name in names],
        "total": len(found),
        "rules": [
            {"rule": rule_view(RULES[key]), "scenarios": list(map(described, _showing()[key]))}
            for key in shown
            if shelf == "rules"
        ],
        "cards": cards,
        "scenarios": [described(SCENARIOS[key]) for key in shown if shelf == "scenarios"],
        "icons": icons.named_in(cards),
    }


def _worded(shelf: Shelf, words: str) -> list[str]:
    """Returns the keys of the items that the words find, the best first."""
    items = _SHELVES[shelf]()
    if not words.strip():
        return list(items)
    if shelf == "rules":
        return rule_search.search(words)
    literal = with_the_letters(words, {k: f"{i.heading} {i.text}" for k, i in items.items()})
    return list(dict.fromkeys([*_index(shelf).found(words), *literal]))


@cache
def _index(shelf: Shelf) -> Index:
    texts = {key: (item.heading, item.text) for key, item in _SHELVES[shelf]().items()}
    return Index(texts, (_HEADING, 1))


def described(scenario: Scenario) -> ScenarioView:
    return {
        "name": scenario.name,
        "title": scenario.title,
        "about": scenario.about,
        "kind": _KINDS[scenario.kind],
        "game": scenario.game,
        "difficulty": scenario.difficulty or "",
    }


def _in_order() -> list[Scenario]:
    """Returns the scenarios by kind. The lessons come as the course has them, before exercises."""
    kinds, course = list(_KINDS), {name: n for n, name in enumerate(course_order.NAMES)}

    def place(s: Scenario) -> tuple[bool, int]:
        is_our_lesson = s.kind == "lesson" and not s._is_added
        return (s.has_goal, course.get(s.name, len(course))) if is_our_lesson else (False, 0)

    return sorted(
        SCENARIOS.values(), key=lambda s: (not s._is_added, kinds.index(s.kind), place(s))
    )


@cache
def _showing() -> dict[str, list[Scenario]]:
    """Returns the scenarios that show each rule. Puzzles are left out, as that would be a hint."""
    found: dict[str, list[Scenario]] = {rule: [] for rule in RULES}
    for scenario in _in_order():
        for rule in () if scenario.has_goal else scenario.rules:
            found[RULES[rule].id].append(scenario)
    return found


@cache
def _rule_items() -> dict[str, _Item]:
    def item(rule: Rule) -> _Item:
        games = sorted({each.game for each in _showing()[rule.id]})
        facets: dict[str, Sequence[str]] = {"Game": games, "Source": [rule.source.kind]}
        return _Item(rule.id, rule.text, facets)

    # The printed rules are the ones to trust, so they come first among equals.
    return {r.id: item(r) for r in sorted(RULES.values(), key=lambda r: r.source.kind != "printed")}


@cache
def _scenario_items() -> dict[str, _Item]:
    def item(s: Scenario) -> _Item:
        words = [s.name, s.about, s.kind, s.difficulty or "", *(() if s.has_goal else s.rules)]
        return _Item(s.title, " ".join(words), {"Kind": [_KINDS[s.kind]], "Game": [s.game]})

    return {s.name: item(s) for s in _in_order()}


@cache
def _card_items() -> dict[str, _Item]:
    def item(key: str, card: Card) -> _Item:
        quest = getattr(card, "quest", None)
        facets: dict[str, Sequence[str]] = {
            "Game": [key.partition("/")[0]],
            "Type": [card.type.title()],
            "Keyword": card.keywords,
            "Quest": [quest] if quest else [],
            "Source": [card.source.kind],
        }
        words = (card.type, card.group or "", *card.keywords, *card.text)
        return _Item(card.title, " ".join(words), facets)

    cards = sorted(card_search.built_in().items(), key=lambda pair: pair[1].title)
    return {key: item(key, card) for key, card in cards}


def face_of(card: Card, key: str) -> Face:
    adventure = next(each for each in ADVENTURES.values() if isinstance(card, each.system.card))
    face = VIEWS[adventure.name, ""].printed_face(card)
    # With no game, a number has nothing to explain except its source.
    return {**face, "key": key, "stats": [{**stat, "enlarged": None} for stat in face["stats"]]}


_SHELVES: dict[Shelf, Callable[[], dict[str, _Item]]] = {
    "rules": _rule_items,
    "cards": _card_items,
    "scenarios": _scenario_items,
}
