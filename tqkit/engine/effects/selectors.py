"""Selectors say which cards an effect is about: `the highest-level Human Hero`, `wielded Weapon`.

A selector is `[PICK] [other] KIND [AREA] [with TEST]...`, or a reference such as `that card`. Each
game supplies its areas, references, states and numbers, as a `Grammar`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import eq, ge, le
from typing import Any, NamedTuple, Protocol

from tqkit.engine.cards import kinds
from tqkit.engine.cards.scopes import Scope
from tqkit.engine.names import counted, fold, listed, quoted
from tqkit.engine.state.chance import roll
from tqkit.engine.state.things import Piece

Copy = Piece[Any]
_PICK = re.compile(r"(?:(random)|(?:the )?(highest|lowest)-(\w+)) (.+)", re.IGNORECASE)
_TEST = re.compile(r"(\w+) (?:(\d+)([+-]?)|(at least|at most|exactly) (.+))", re.IGNORECASE)
_RELATIONS = {"at least": ge, "at most": le, "exactly": eq}
_SIGNS = {"+": "at least", "-": "at most", "": "exactly"}


class Context(Protocol):
    """What a selector needs of a running effect. The game's own functions get all of it."""

    @property
    def t(self) -> Any: ...
    @property
    def piece(self) -> Copy: ...


class Area(NamedTuple):
    """Somewhere that cards can be selected from."""

    pieces: Callable[[Any], Iterable[Copy]]
    scopes: tuple[Scope, ...] = ()  # the limits on where it can hold a card
    chancy: bool = False  # what it holds waits on cards that the effect turns up or picks
    reads_battle: bool = False


class Standing(NamedTuple):
    """A card as it stands on the table, which is what a kind is matched against."""

    level: int
    words: frozenset[str]
    name_words: frozenset[str]


@dataclass(frozen=True, eq=False)
class Grammar:
    """One game's part of its selectors. All of the keys are in lower case."""

    areas: Mapping[str, Area]  # by the words after a kind. The key "" is the usual area
    references: Mapping[str, Area]  # by their whole text
    states: Mapping[str, Callable[[Any, Copy], bool]]  # words that a kind may have
    numbers: Mapping[str, Callable[[Any, Copy], int]]  # of a card. They include "level"
    # Returns the keywords that effects have given to cards, by piece.
    granted: Callable[[Any], Mapping[Copy, frozenset[str]]] = lambda _ctx: {}
    labels: Mapping[str, str] = field(default_factory=dict)  # how a card's text names a number

    # Returns the area in which to look for a kind, if neither the selector nor its word says.
    usual_area: Callable[[str], str] = lambda _kind: ""

    def label(self, number: str) -> str:
        return self.labels.get(number, number)


class Test(NamedTuple):
    number: str
    relation: str
    bound: Any  # a `Measure`, whose module imports this one
    text: str


@dataclass(frozen=True, eq=False)
class Selector:
    grammar: Grammar
    kind: str = "card"
    where: str = ""  # an area as it was written, with a space before it
    reference: str = ""
    other: bool = False  # it leaves out the card that has the effect
    order: str = ""  # "random", "highest" or "lowest". With none, the player picks
    ordered_by: str = ""
    tests: tuple[Test, ...] = ()

    def area(self, usual: str = "") -> Area:
        """`usual` is the area that the word looks in, unless the selector names one."""
        if self.reference:
            return self.grammar.references[fold(self.reference)]
        return self.grammar.areas[fold(self.where) or usual or self.grammar.usual_area(self.kind)]

    @property
    def is_plain(self) -> bool:
        """Whether it is a kind and nothing else, so that a card's own fields settle it."""
        return self.is_printed and not (self.where or self.reference or self.other or self.order)

    @property
    def is_printed(self) -> bool:
        """Whether it asks nothing about how a card stands on the table."""
        return not self.tests and kinds.words_in(self.kind).isdisjoint(self.grammar.states)

    @property
    def all_kinds(self) -> str:
        """Every kind that it names, its tests' too, for a check of their spelling."""
        return " or ".join([self.kind, *(test.bound.kind for test in self.tests)])

    @property
    def scopes(self) -> tuple[Scope, ...]:
        """The limits on where the area that it names, and its tests, can find anything."""
        named = self.area().scopes if self.where or self.reference else ()
        return (*named, *(scope for test in self.tests for scope in test.bound.scopes))

    def pieces(
        self, ctx: Context, usual: str = "", only: Callable[[Copy], bool] | None = None
    ) -> list[Copy]:
        """Returns every card that it fits. For `highest` or `lowest`, that is those which tie."""
        found = self.among(ctx, filter(only, self.area(usual).pieces(ctx)))
        if self.ordered_by and found:
            values = [self.grammar.numbers[self.ordered_by](ctx, piece) for piece in found]
            wanted = max(values) if self.order == "highest" else min(values)
            return [piece for piece, value in zip(found, values, strict=True) if value == wanted]
        return found

    @cached_property
    def _states(self) -> frozenset[str]:
        return kinds.words_in(self.kind).intersection(self.grammar.states)

    def among(self, ctx: Context, pieces: Iterable[Copy]) -> list[Copy]:
        grammar, kind, states = self.grammar, self.kind, self._states
        found = [piece for piece in pieces if piece != ctx.piece] if self.other else list(pieces)
        if not found or (kind == "card" and not self.tests):
            return found
        level = grammar.numbers["level"] if kinds.asks_for_a_level(kind) else None
        granted = grammar.granted(ctx)
        if not (states or level or granted or self.tests):
            return [piece for piece in found if kinds.is_a(piece.card, kind)]

        def standing(piece: Copy) -> kinds.Described:
            card: kinds.Described = piece.card
            if not (states or level or granted):
                return card
            held = {state for state in states if grammar.states[state](ctx, piece)}
            words = card.words | held | granted.get(piece, frozenset())
            return Standing(level(ctx, piece) if level else card.level, words, card.name_words)

        def passes(piece: Copy, test: Test) -> bool:
            value = grammar.numbers[test.number](ctx, piece)
            return bool(_RELATIONS[test.relation](value, test.bound.count(ctx)))

        return [
            piece
            for piece in found
            if kinds.is_a(standing(piece), kind)
            if not self.tests or all(passes(piece, test) for test in self.tests)
        ]

    @property
    def ending(self) -> str:
        """The words after its noun."""
        tests = f" with {listed(test.text for test in self.tests)}" if self.tests else ""
        return f"{self.where}{tests}"

    def noun(self, plural: bool = False) -> str:
        """Returns its words with no number or article: `other Fey Heroes in your discard pile`."""
        if self.reference:
            return self.reference
        noun = kinds.many(self.kind) if plural else kinds.noun_for(self.kind)
        order = f"{self.order}-{self.ordered_by} " if self.ordered_by else ""
        return f"{order}{'other ' if self.other else ''}{noun}{self.ending}"

    def some(self, number: int) -> str:
        """Returns words for that many of them: `1 Fey Hero`, `the highest-level Hero`."""
        noun = self.noun(plural=number != 1)
        if self.reference:
            return noun
        if self.ordered_by:
            return f"the {noun}" if number == 1 else f"the {number} {noun}"
        some = f"a {noun}" if number == 1 and noun.startswith("level") else f"{number} {noun}"
        return f"{some} at random" if self.order else some


def parse(text: str, grammar: Grammar, amount: Callable[[str], Any]) -> Selector:
    """Reads a selector, or raises `ValueError`. `amount` reads the measure that a test names."""
    if fold(text) in grammar.references:
        return Selector(grammar, reference=grammar.labels.get(fold(text), text))
    head, *clauses = re.split(
        r" (?:with|and) (?=\w+ (?:\d|at |exactly ))", text, flags=re.IGNORECASE
    )
    tests = tuple(_test(clause, grammar, amount) for clause in clauses)
    ending = max(
        (e for e in grammar.areas if f" {head.lower()}".endswith(f" {e}")), key=len, default=""
    )
    kind = head[: len(head) - len(ending)].strip()
    where = f" {head[len(head) - len(ending) :]}" if ending else ""
    order = ordered_by = ""
    if pick := _PICK.fullmatch(kind):
        order, kind = fold(pick[1] or pick[2]), pick[4]
        ordered_by = number_named(pick[3], grammar) if pick[3] else ""
    other = kind.lower().startswith("other ")
    kind = (kind[len("other ") :] if other else kind).strip() or "card"
    return Selector(grammar, kind, where, "", other, order, ordered_by, tests)


def number_named(word: str, grammar: Grammar) -> str:
    if fold(word) not in grammar.numbers:
        raise ValueError(f"a card has no number {quoted(word)}. It has {listed(grammar.numbers)}")
    return fold(word)


def _test(clause: str, grammar: Grammar, amount: Callable[[str], Any]) -> Test:
    if not (found := _TEST.fullmatch(clause)):
        raise ValueError(
            f"{quoted(f'with {clause}')} is no test. Write one as 'with cost 5+', 'with cost 5-', "
            "or 'with cost at most gold'. Tests come last"
        )
    relation = fold(found[4]) if found[4] else _SIGNS[found[3]]
    bound = amount(found[5] or found[2])
    number = number_named(found[1], grammar)
    return Test(number, relation, bound, _worded(grammar.label(number), relation, bound.whole))


def _worded(label: str, relation: str, bound: str) -> str:
    """Returns a test's words: `cost 5 or more`, `at most 1 Weapon`, `Skill equal to your XP`."""
    if not bound.isdigit():
        return f"{label} {relation.replace('exactly', 'equal to')} {bound}"
    if label.startswith("number of "):
        return f"{relation} {counted(int(bound), label.removeprefix('number of ')[:-1])}"
    return f"{label} {bound}" + {"at least": " or more", "at most": " or less"}.get(relation, "")


async def at_random(t: Any, options: Sequence[Copy]) -> Copy:
    """Picks a card by a die. They are sorted first, so that the order of a pile doesn't matter."""
    ordered = sorted(options, key=lambda piece: (piece.card.listed_title, piece.id))
    return ordered[await roll(t, len(ordered)) - 1] if len(ordered) > 1 else ordered[0]
