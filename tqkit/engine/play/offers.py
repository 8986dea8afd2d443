"""The legal moves of one verb, each with the shortest text that means only it."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import Any

from tqkit.engine.names import numbered, ordinal
from tqkit.engine.state.decisions import Offer, Place, Refusal, Verb
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Piece, Seat, Thing, title_of

_Things = tuple[Thing, ...]


def actors(t: Table, verb: Verb, asked: Seat) -> Sequence[Seat]:
    return verb.actors(t) if verb.actors else (asked,)


def attempts(t: Table, verb: Verb, actor: Seat) -> Iterator[tuple[Thing, ...]]:
    """Yields every combination of things that the verb could be tried on."""
    return product(*(place.things(t, actor) for place in verb.places))


def refusal(t: Table, verb: Verb, actor: Seat, things: Sequence[Thing]) -> Refusal | None:
    return verb.refusal(t, actor, *things) if verb.refusal else None


def spell(t: Table, verb: Verb, actor: Seat, asked: Seat, things: Sequence[Thing]) -> str:
    """Returns the text of a move, legal or not, that names these very copies."""
    names = []
    for thing, place in zip(things, verb.places, strict=True):
        there = place.things(t, actor)
        names.append(numbered(map(title_of, there))[there.index(thing)])
    text = verb.pattern.format(*names)
    return text if actor is asked else f"{text} by {actor.name}"


def offers(
    t: Table, verb: Verb, actor: Seat, asked: Seat, once: bool = False, titles: Sequence[str] = ()
) -> list[Offer]:
    """Returns the verb's legal moves, or only those that name these `titles`.

    With `once`, one offer stands for all the copies that nothing tells apart.
    """
    if not (found := legal(t, verb, actor, once, titles)):
        return []
    by = "" if actor is asked else f" by {actor.name}"
    if not verb.places:
        return [Offer(verb.pattern + by, verb, actor, ())]
    naming = _naming_one if len(verb.places) == 1 else _naming_two
    return naming(t, verb, actor, by, found)


def legal(
    t: Table, verb: Verb, actor: Seat, once: bool = False, titles: Sequence[str] = ()
) -> list[_Things]:
    """Returns what each of those `offers` names."""
    if verb.precheck and verb.precheck(t, actor):
        return []
    places, refuse = verb.places, verb.refusal
    if not places:
        return [] if refuse and refuse(t, actor) else [()]
    if not (firsts := _candidates(t, places[0], actor, once, titles[0] if titles else "")):
        return []
    if len(places) == 1:
        return [(x,) for x in firsts if not (refuse and refuse(t, actor, x))]
    seconds = _candidates(t, places[1], actor, once, titles[1] if titles else "")
    return [(x, y) for x in firsts for y in seconds if not (refuse and refuse(t, actor, x, y))]


def likeness(t: Table, offer: Offer) -> Hashable:
    """Returns a key that is equal for a verb's offers that name identical copies."""
    return tuple(t.likeness(x) if isinstance(x, Piece) else x for x in offer.things)


def distinct(t: Table, found: Sequence[Offer]) -> list[Offer]:
    """Returns the first offer of each `likeness`."""
    unlike: dict[Hashable, Offer] = {}
    for offer in found:
        unlike.setdefault(likeness(t, offer), offer)
    return list(unlike.values())


def _naming_one(t: Table, verb: Verb, actor: Seat, by: str, found: list[_Things]) -> list[Offer]:
    """Returns a one-name verb's offers. A bare title means the first copy that is legal."""
    offered, named = [], set()
    head, tail = verb.pattern.split("{}")
    for things in found:
        (thing,) = things
        name = title = str(thing) if isinstance(thing, int) else thing.title
        if title in named:
            name = _in_full(t, verb.places[0], actor, thing)
        named.add(title)
        offered.append(Offer(f"{head}{name}{tail}{by}", verb, actor, things))
    return offered


def _naming_two(t: Table, verb: Verb, actor: Seat, by: str, found: list[_Things]) -> list[Offer]:
    """Returns a two-name verb's offers. A bare title means the first legal copy, in turn."""
    offered = []
    head, joint, tail = verb.pattern.split("{}")
    earliest: dict[tuple[str, str], Thing] = {}
    previous: Thing | None = None
    named: set[str] = set()
    for things in found:
        first, second = things
        if first is not previous:
            previous, title, named = first, title_of(first), set()
        other = title_of(second)
        is_bare = earliest.setdefault((title, other), first) is first
        one = title if is_bare else _in_full(t, verb.places[0], actor, first)
        two = _in_full(t, verb.places[1], actor, second) if other in named else other
        named.add(other)
        offered.append(Offer(f"{head}{one}{joint}{two}{tail}{by}", verb, actor, things))
    return offered


def _candidates(t: Table, place: Place, actor: Seat, once: bool, only: str) -> Sequence[Thing]:
    """Returns the place's things, except those that needn't be tried."""
    things = (place.shortlist or place.things)(t, actor)
    if only:
        things = [thing for thing in things if title_of(thing) == only]
    return _without_twins(t, things) if once and len(things) > 1 else things


def _without_twins(t: Table, things: Sequence[Thing]) -> list[Thing]:
    """Leaves out each card that is like an earlier one. Only copies of one title can be."""
    kept: list[Thing] = []
    firsts: dict[str, Piece[Any]] = {}
    looks: dict[str, list[Hashable]] = {}
    for thing in things:
        if isinstance(thing, Piece) and (first := firsts.setdefault(thing.title, thing)) != thing:
            if thing.title not in looks:
                looks[thing.title] = [t.likeness(first)]
            if (its := t.likeness(thing)) in looks[thing.title]:
                continue
            looks[thing.title].append(its)
        kept.append(thing)
    return kept


def _in_full(t: Table, place: Place, actor: Seat, thing: Thing) -> str:
    title = title_of(thing)
    copies = [each for each in place.things(t, actor) if title_of(each) == title]
    return f"{title} ({ordinal(copies.index(thing) + 1)})"
