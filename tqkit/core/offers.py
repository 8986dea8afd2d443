"""The legal moves of one verb, each with the shortest text that means only it."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from tqkit.core.decisions import Offer, Refusal, Verb
from tqkit.core.names import ordinal
from tqkit.core.table import Table
from tqkit.core.things import Piece, Seat, Thing, title_of


class Copy(NamedTuple):
    """A thing, and which of the same-named things in its place it is."""

    thing: Thing
    title: str
    number: int

    @property
    def in_full(self) -> str:
        return f"{self.title} ({ordinal(self.number)})"


def copies(things: Sequence[Thing]) -> list[Copy]:
    counts: dict[str, int] = {}
    found = []
    for thing in things:
        title = title_of(thing)
        counts[title] = counts.get(title, 0) + 1
        found.append(Copy(thing, title, counts[title]))
    return found


def actors(t: Table, verb: Verb, asked: Seat) -> Sequence[Seat]:
    return verb.actors(t) if verb.actors else (asked,)


def attempts(t: Table, verb: Verb, actor: Seat) -> Iterator[tuple[Copy, ...]]:
    """Everything that the verb could be tried on."""
    return product(*(copies(place.things(t, actor)) for place in verb.places))


def refusal(t: Table, verb: Verb, actor: Seat, things: Sequence[Thing]) -> Refusal | None:
    return verb.refusal(t, actor, *things) if verb.refusal else None


def spell(verb: Verb, names: Sequence[str], actor: Seat, asked: Seat) -> str:
    text = verb.pattern.format(*names)
    return text if actor is asked else f"{text} by {actor.name}"


def offers(t: Table, verb: Verb, actor: Seat, asked: Seat) -> list[Offer]:
    found = []
    first_legal: dict[Hashable, int] = {}
    for attempt in attempts(t, verb, actor):
        things = tuple(copy.thing for copy in attempt)
        if refusal(t, verb, actor, things):
            continue
        # A bare name is the first copy for which the move is legal, given the names before it.
        context: Hashable = tuple(copy.title for copy in attempt)
        names = []
        for copy in attempt:
            bare = first_legal.setdefault(context, copy.number) == copy.number
            names.append(copy.title if bare else copy.in_full)
            context = (context, copy.number)
        found.append(Offer(spell(verb, names, actor, asked), verb, actor, things))
    return found


def distinct(t: Table, found: Sequence[Offer]) -> list[Offer]:
    """One offer for each set of copies that nothing tells apart."""
    if len(found) < 2:
        return list(found)
    unlike: dict[Hashable, Offer] = {}
    for offer in found:
        key = tuple(t.likeness(x) if isinstance(x, Piece) else x for x in offer.things)
        unlike.setdefault(key, offer)
    return list(unlike.values())
