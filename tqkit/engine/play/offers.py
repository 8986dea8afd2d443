"""The legal moves of one verb, each with the shortest text that means only it."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import product
from typing import Any

from tqkit.engine.names import numbered, ordinal
from tqkit.engine.state.decisions import Offer, Place, Refusal, Verb
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Piece, Seat, Thing, title_of

_Copies = list[tuple[Thing, str, int]]  # each thing, its title, and which copy of that title it is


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
    if verb.precheck and verb.precheck(t, actor):
        return []
    by, places = "" if actor is asked else f" by {actor.name}", verb.places
    if not places:
        refused = verb.refusal and verb.refusal(t, actor)
        return [] if refused else [Offer(verb.pattern + by, verb, actor, ())]
    if not (firsts := _candidates(t, places[0], actor, once, titles[0] if titles else "")):
        return []
    if len(places) == 1:
        return _naming_one(t, verb, actor, by, firsts)
    seconds = _candidates(t, places[1], actor, once, titles[1] if titles else "")
    return _naming_two(t, verb, actor, by, firsts, seconds)


def likeness(t: Table, offer: Offer) -> Hashable:
    """Returns a key that is equal for a verb's offers that name identical copies."""
    return tuple(t.likeness(x) if isinstance(x, Piece) else x for x in offer.things)


def distinct(t: Table, found: Sequence[Offer]) -> list[Offer]:
    """Returns the first offer of each `likeness`."""
    unlike: dict[Hashable, Offer] = {}
    for offer in found:
        unlike.setdefault(likeness(t, offer), offer)
    return list(unlike.values())


def _naming_one(t: Table, verb: Verb, actor: Seat, by: str, things: _Copies) -> list[Offer]:
    """Returns a one-name verb's offers. A bare title means the first copy that is legal."""
    found, named, refuse = [], set(), verb.refusal
    for thing, title, number in things:
        if not (refuse and refuse(t, actor, thing)):
            name = _in_full(title, number) if title in named else title
            named.add(title)
            found.append(Offer(verb.pattern.format(name) + by, verb, actor, (thing,)))
    return found


def _naming_two(
    t: Table, verb: Verb, actor: Seat, by: str, firsts: _Copies, seconds: _Copies
) -> list[Offer]:
    """Returns a two-name verb's offers. A bare title means the first legal copy, in turn."""
    found, refuse = [], verb.refusal
    earliest: dict[tuple[str, str], int] = {}
    for first, title, number in firsts:
        named = set()
        for second, other, its_number in seconds:
            if not (refuse and refuse(t, actor, first, second)):
                bare = earliest.setdefault((title, other), number) == number
                text = verb.pattern.format(
                    title if bare else _in_full(title, number),
                    _in_full(other, its_number) if other in named else other,
                )
                named.add(other)
                found.append(Offer(text + by, verb, actor, (first, second)))
    return found


def _candidates(t: Table, place: Place, actor: Seat, once: bool, only: str) -> _Copies:
    """Returns the place's things with their numbers, except those that needn't be tried."""
    counts: dict[str, int] = {}
    found: _Copies = []
    target_precheck = place.target_precheck
    for thing in place.things(t, actor):
        title = str(thing) if isinstance(thing, int) else thing.title
        number = counts[title] = counts.get(title, 0) + 1
        if (only and title != only) or (target_precheck and target_precheck(t, actor, thing)):
            continue
        if number > 1 and once and isinstance(thing, Piece) and _has_twin(t, thing, found):
            continue
        found.append((thing, title, number))
    return found


def _has_twin(t: Table, piece: Piece[Any], among: _Copies) -> bool:
    its = t.likeness(piece)
    for other, title, _ in among:
        if title == piece.title and isinstance(other, Piece) and t.likeness(other) == its:
            return True
    return False


def _in_full(title: str, number: int) -> str:
    return f"{title} ({ordinal(number)})"
