"""Reading a move as a person typed it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tqkit.engine.errors import UnknownName
from tqkit.engine.names import Names, fold, ordinal, quoted, split_ordinal
from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.rulebook.rules import ASKED
from tqkit.engine.state.decisions import Offer, Place, Refusal, Verb
from tqkit.engine.state.things import Named, Seat, Thing, title_of


class Wanted(NamedTuple):
    title: str
    number: int | None


def begins(text: str, head: str) -> bool:
    return f"{fold(text)} ".startswith(f"{head} ")


def read(text: str, verb: Verb, position: Position) -> Offer | Refusal | None:
    """Returns what the text means by this verb here, or None if it isn't of the verb's form.

    Raises `UnknownName` if it has the form, and a name that the game doesn't know.
    """
    if not begins(text, verb.head):
        return None
    misspelt = None
    for words, actor in _split_actor(text.split(), position):
        for parts in _split_names(words, verb):
            try:
                wanted = [
                    _read_name(part, place, position, actor)
                    for part, place in zip(parts, verb.places, strict=True)
                ]
            except UnknownName as error:
                misspelt = misspelt or error
            else:
                return _find_offer(verb, actor, wanted, position)
    if misspelt:
        raise misspelt
    return None


def _split_actor(words: list[str], position: Position) -> Iterator[tuple[list[str], Seat]]:
    for index, word in enumerate(words):
        if word.lower() == "by":
            name = fold(" ".join(words[index + 1 :]))
            for seat in position.table.seats:
                if fold(seat.name) == name:
                    yield words[:index], seat
    yield words, position.asked


def _split_names(words: list[str], verb: Verb) -> Iterator[list[str]]:
    """Yields each split of the words into the verb's names, which may contain "on" or "at"."""
    head, *joints = verb.pattern.split("{}")
    length = len(head.split())
    if fold(" ".join(words[:length])) != head.strip():
        return
    rest = words[length:]
    if not joints and not rest:
        yield []
    elif len(joints) == 1 and rest:
        yield [" ".join(rest)]
    elif len(joints) > 1:
        for index in range(1, len(rest) - 1):
            if rest[index].lower() == joints[0].strip():
                yield [" ".join(rest[:index]), " ".join(rest[index + 1 :])]


def _read_name(text: str, place: Place, position: Position, actor: Seat) -> Wanted:
    if place.holds == "numbers":
        if not (text.isascii() and text.removeprefix("-").isdigit() and len(text) < 10):
            raise UnknownName(f"{quoted(text)} isn't a whole number.")
        return Wanted(str(int(text)), None)
    name, number = split_ordinal(text)
    named = [x for x in place.things(position.table, actor) if isinstance(x, Named)]
    if place.holds == "cards" and not named:
        return Wanted(position.setup.cards[name].title, number)
    words = Names(place.what, ((alias, x) for x in named for alias in (*x.aliases, x.title)))
    if place.holds == "names":
        return Wanted(words[name].title, number)
    return Wanted((words.exact(name) or position.setup.cards[name]).title, number)


def _find_offer(
    verb: Verb, actor: Seat, wanted: Sequence[Wanted], position: Position
) -> Offer | Refusal:
    t, asked = position.table, position.asked
    if actor not in offers.actors(t, verb, asked):
        return Refusal(ASKED, f"This decision is {asked}'s, not {actor}'s.")
    candidates: list[list[Thing]] = []
    for (title, number), place in zip(wanted, verb.places, strict=True):
        found = [thing for thing in place.things(t, actor) if title_of(thing) == title]
        if number is not None:
            found = found[number - 1 : number]
        if place.holds == "numbers" and not found:
            outside = offers.refusal(t, verb, actor, [int(title)])
            what = place.each_is or "one of the choices"
            return outside or Refusal(verb.rule, f"{title} isn't {what}.")
        if not found:
            missing = title if number is None else f"A {ordinal(number)} {title}"
            what = place.what.format(actor=actor) if place.holds == "cards" else "there"
            what = place.each_is or what
            return t.elsewhere(actor, title) or Refusal(verb.rule, f"{missing} isn't {what}.")
        candidates.append(found)
    for offer in offers.offers(t, verb, actor, asked, titles=[each.title for each in wanted]):
        if all(thing in among for thing, among in zip(offer.things, candidates, strict=True)):
            return offer
    refusal = offers.refusal(t, verb, actor, [among[0] for among in candidates])
    assert refusal, "whatever isn't refused is offered"
    return refusal
