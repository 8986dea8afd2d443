"""Seating the built-in bots."""

from collections.abc import Iterable
from functools import partial

from tqkit.core.adventure import Setup
from tqkit.core.bots import Bots
from tqkit.core.decisions import Offer
from tqkit.core.errors import BadValue
from tqkit.core.names import Names, quoted
from tqkit.core.position import Position
from tqkit.dragonfire import playing
from tqkit.dragonfire.table import DragonfireTable
from tqkit.thunderstone.setup import Quest


def seated(setup: Setup, names: Iterable[str]) -> Bots | None:
    """The Adventure's bot, playing for those players."""
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise BadValue(f"The bots are a list of players' names, not {quoted(names)}.")
    players = Names("player", ((name, name) for name in setup.players))
    wanted = [players[name] for name in names]
    seats = tuple(name for name in setup.players if name in wanted)
    choose = _for_champions if isinstance(setup.adventure, Quest) else _for_party
    return Bots(seats, partial(choose, seats)) if seats else None


def _for_champions(seats: tuple[str, ...], position: Position) -> str | None:
    from tqkit.analysis import quest_bot

    people = [seat.name for seat in position.table.seats if seat.name not in seats]
    verbs = position.decision.verbs if position.decision else ()
    if people and any(verb.shared and verb.pattern == "done" for verb in verbs):
        move = quest_bot.choose(position, people)
        return None if move == "done" else move
    return quest_bot.choose(position, people) if position.asked.name in seats else None


def _for_party(seats: tuple[str, ...], position: Position) -> str | None:
    from tqkit.analysis import party_bot

    move = party_bot.choose(position, seats)
    if move == "done" and _wanted_by_a_person(position, seats):
        return None
    return move


def _wanted_by_a_person(position: Position, seats: tuple[str, ...]) -> bool:
    """A bot leaves open a step that the party shares, or in which an Assist would clear more."""
    t = position.table
    assert isinstance(t, DragonfireTable)
    people = [character for character in t.seats if character.name not in seats]
    verbs = position.decision.verbs if position.decision and people else ()
    if playing.PLAY not in verbs:
        return any(verb.shared for verb in verbs)
    return any(
        playing.will_clear(t, foe, (person, card, foe)) > playing.will_clear(t, foe)
        for person in people
        for card in t[person.hand]
        for foe in t.encounters()
        if not playing.cannot_play(t, person, card, foe)
    )


def decide(position: Position) -> Offer:
    """What the built-in bot plays if every seat is its own. It has no text, which is slow."""
    if isinstance(position.setup.adventure, Quest):
        from tqkit.analysis import quest_bot

        return quest_bot.decide(position)
    from tqkit.analysis import party_bot

    move = party_bot.decide(position, position.setup.players)
    assert move, "with no person to wait for, it always has a move"
    return move
