"""Seating the built-in bots, and users' own."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from tqkit.core.adventure import Setup
from tqkit.core.bots import Bots, UsersBot, takes_luck
from tqkit.core.decisions import Offer
from tqkit.core.errors import BadValue
from tqkit.core.history import Move
from tqkit.core.names import Names, quoted
from tqkit.core.position import Position
from tqkit.core.study import Study
from tqkit.dragonfire import playing
from tqkit.dragonfire.table import DragonfireTable
from tqkit.thunderstone.setup import Quest


def seated(setup: Setup, players: Iterable[str]) -> Bots | None:
    """Seats the Adventure's bot for those players. A mapping gives each a function, or `None`."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise BadValue(f"The bots are a list of players' names, not {quoted(players)}.")
    given = players.items() if isinstance(players, Mapping) else ()
    own = functions(setup, {name: each for name, each in given if each is not None})
    wanted = [_players(setup)[name] for name in players]
    seats = tuple(name for name in setup.players if name in wanted)
    choose = _for_champions if isinstance(setup.adventure, Quest) else _for_party
    others = partial(choose, tuple(name for name in seats if name not in own))
    return Bots(seats, partial(choose, seats), own, partial(_Asker, others)) if seats else None


def functions(setup: Setup, given: Mapping[str, Any]) -> dict[str, UsersBot]:
    for each in given.values():
        if not callable(each):
            raise BadValue(f"A bot is a function from a game to a move, not {quoted(each)}.")
    return {_players(setup)[name]: each for name, each in given.items()}


def _players(setup: Setup) -> Names[str]:
    return Names("player", ((name, name) for name in setup.players))


class _Asker:
    """Asks a user's function at its seat's decisions, and the built-in bot at the others."""

    def __init__(self, others: Callable[[Position], str | None], so_far: Study) -> None:
        assert so_far.bots
        self._others, self._bots, self._so_far = others, so_far.bots, so_far

    def __call__(self, position: Position, made: Sequence[Move]) -> str | None:
        name = position.asked.name
        if name not in self._bots.functions:
            return self._bots.choose(position)
        # The built-in bot's seats go first, for they may have something to play out of turn.
        has_others = len(self._bots.seats) > len(self._bots.functions)
        text = (has_others and self._others(position)) or self._ask(name, made)
        # The built-in bot knows when a step has to stay open for a person.
        if text is None or (text == "done" and self._bots.choose(position) is None):
            return self._bots.choose(position)
        return text

    def _ask(self, name: str, made: Sequence[Move]) -> str | None:
        from tqkit.game import Game

        study, bot = self._so_far.fork(), self._bots.functions[name]
        study.history.advance(*filter(None, made))
        study.bots = None
        t = study.position.table
        luck = random.Random(f"{t.seed} {len(study.history.node.since(None))}")
        text = bot(Game(study), luck) if takes_luck(bot) else bot(Game(study))
        if not isinstance(text, str | None) or text == "":
            raise BadValue(f"{name}'s bot gave {quoted(text)}, and a move is text.")
        return text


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
