"""What the browser of rules, cards and scenarios is told. It is part of the generated types."""

from typing import Literal, TypedDict

from tqkit.render.model.parts import Face, RuleView

Shelf = Literal["rules", "cards", "scenarios"]


class Query(TypedDict):
    shelf: Shelf
    words: str
    filters: dict[str, str]  # by a facet's name; one that is left out lets everything through
    pages: int


class FacetChoice(TypedDict):
    value: str
    count: int  # how many items match this value, the words and the other filters


class Facet(TypedDict):
    name: str
    choices: list[FacetChoice]


class ScenarioView(TypedDict):
    name: str
    title: str
    about: str  # Markdown
    kind: str
    game: str
    difficulty: str  # empty unless it is a puzzle


class RuleEntry(TypedDict):
    rule: RuleView
    scenarios: list[ScenarioView]  # those that show it, the FAQs first


class Page(TypedDict):
    """What a query finds. Of the three lists, only the one for the query's shelf is filled."""

    query: Query
    facets: list[Facet]
    total: int
    rules: list[RuleEntry]
    cards: list[Face]
    scenarios: list[ScenarioView]
    icons: dict[str, str]


class Opened(TypedDict):
    """The scenario whose table is shown."""

    scenario: ScenarioView
    rule: RuleView | None  # the rule from which it was opened
    moments: list[str]  # the labels of the moments that can be jumped to


class SearchOrder(TypedDict):
    kind: Literal["search"]
    query: Query


class OpenOrder(TypedDict):
    kind: Literal["open"]
    name: str
    rule: str  # may be empty


class JumpOrder(TypedDict):
    kind: Literal["jump"]
    moment: str


class CloseOrder(TypedDict):
    kind: Literal["close"]


Order = SearchOrder | OpenOrder | JumpOrder | CloseOrder
