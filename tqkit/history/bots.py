"""Seats whose decisions a function makes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, Literal, NamedTuple, get_args

from tqkit.engine.adventure import Setup
from tqkit.engine.errors import BadValue
from tqkit.engine.names import Names, fold, listed, quoted, split_repeat
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.play.position import Position, illegal
from tqkit.engine.play.runaway import Watch
from tqkit.engine.state.chance import ChanceResolver
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.table import ROUND
from tqkit.engine.state.things import Seat
from tqkit.history.coaching import Coach
from tqkit.history.move_tree import Move, as_move

_MOST_ROUNDS = 100

# A user's bot is given its seat's `GameRecord`. It returns a move, or None for the built-in bot's.
UsersBot = Callable[[Any, Random], object]
# Calls a seat's function at a position, given the moves that the bots have just made.
Ask = Callable[[Position, Sequence[Move], Seat], object]

Level = Literal["easy", "normal"]
# What plays a seat: the built-in bot at a level, or a user's function.
Player = Level | UsersBot

# When a bot waits on its turn, so that a person can Assist.
Assists = Literal["always", "when it matters", "never"]
USUAL_ASSISTS: Assists = "when it matters"


class NotAMove(BadValue):
    """A user's bot has answered with no text, or with a move for another seat."""


class BuiltInBot(NamedTuple):
    # Returns a move when every seat is a bot's, and those named play at the easy level. It gives
    # no text, which is slow to work out.
    decide: Callable[[Position, Collection[str]], Offer]
    # Returns the text of a move by one of the first seats, or None to wait for a person. The
    # second seats are the easy ones.
    choose: Callable[[Position, Collection[str], Collection[str]], str | None]
    coach: Coach
    # Returns whether a person could Assist those seats now. With True, the Assist has to matter.
    could_assist: Callable[[Position, Collection[str], bool], bool] | None = None


BUILT_IN: dict[str, BuiltInBot] = {}  # by Adventure. `games.registry` fills it


def built_in_move(position: Position, easy: Collection[str] = ()) -> Offer:
    return BUILT_IN[position.setup.adventure.played_as].decide(position, easy)


class Bots(NamedTuple):
    seats: tuple[str, ...]
    built_in: BuiltInBot
    functions: Mapping[str, UsersBot]  # the seats that a user's function plays
    easy: tuple[str, ...] = ()

    @property
    def levels(self) -> dict[str, Level]:
        """Each seat's level. A function leaves moves to the normal bot."""
        return {name: "easy" if name in self.easy else "normal" for name in self.seats}

    @property
    def players(self) -> dict[str, Player]:
        """What plays each seat, as `seated` takes it."""
        return {**self.levels, **self.functions}

    def choose(self, position: Position, assists: Assists) -> str | None:
        """Returns the built-in bot's move for these seats, or None to wait for a person."""
        move = self.built_in.choose(position, self.seats, self.easy)
        could_assist = self.built_in.could_assist
        if move != "done" or assists == "never" or could_assist is None:
            return move
        return None if could_assist(position, self.seats, assists != "always") else move

    def choose_or_ask(
        self, position: Position, ask: Callable[[Seat], object], assists: Assists
    ) -> str | None:
        """Returns the next move of any bot, or None to wait for a person.

        A function is asked when its seat is, and in a step that all the seats share. Out of turn,
        the built-in bot plays for it.
        """
        seats = position.table.seats
        is_shared = bool(position.decision and position.decision.shared)
        asked = [s for s in (seats if is_shared else [position.asked]) if s.name in self.functions]
        if not asked:
            return self.choose(position, assists)
        left, move = [name for name in self.seats if name not in map(str, asked)], None
        for seat in asked:
            if (text := _checked(seat, ask(seat))) is None:
                left.append(seat.name)
            elif fold(text) != "done":
                move = _made_by(seat, text, position)
                break
        if len(left) == len(self.seats):
            return self.choose(position, assists)
        # The built-in bot goes first, for the function's move may close the step.
        if text := (left and self.built_in.choose(position, left, self.easy)) or move:
            return text
        if is_shared:
            return "done" if len(self.seats) == len(seats) else None
        # The built-in bot knows when a step has to stay open for a person.
        return self.choose(position, assists) and "done"

    def person(self, position: Position) -> Seat | None:
        """Returns the person who is asked, or else the first person, or None if all are bots."""
        people = [seat for seat in position.table.seats if seat.name not in self.seats]
        return position.asked if position.asked in people else next(iter(people), None)

    def moves_from(
        self, position: Position, resolver: ChanceResolver | None, ask: Ask, assists: Assists
    ) -> list[Move]:
        """Returns the bots' moves up to a person's next decision, or the end."""
        moves: list[Move] = []
        implied: Move = []
        last_round = position.table[ROUND] + _MOST_ROUNDS
        watch = Watch(position)
        while position.decision:
            made = [*moves, implied] if self.functions else []
            asking = partial(ask, position, made)
            if not (text := self.choose_or_ask(position, asking, assists)):
                break
            if position.table[ROUND] > last_round:
                raise BadValue(
                    f"The bots find no end to this game in {_MOST_ROUNDS} rounds. "
                    "Can it still be won or lost?"
                )
            steps = LegalMoves(position, resolver).play(text)
            if isinstance(steps, Refused):
                raise illegal(f"{position.asked}'s bot can't play {quoted(text)}", steps.refusal)
            implied += as_move(steps)
            position = steps[-1].position
            watch.check(position)
            if text != "done" or position.decision is None or position.asked.name not in self.seats:
                moves.append(implied)
                implied = []
        return [*moves, implied] if implied else moves


def _checked(seat: Seat, answer: object) -> str | None:
    if answer is None or (isinstance(answer, str) and answer):
        return answer
    raise NotAMove(f"{seat}'s bot gave {quoted(answer)}, and a move is text.")


def _made_by(seat: Seat, text: str, position: Position) -> str:
    """Returns the move with the seat's name, if it is for a shared step and names nobody."""
    move = fold(split_repeat(text)[0])
    named = [each for each in position.table.seats if move.endswith(f" by {fold(each.name)}")]
    if named and seat not in named:
        raise NotAMove(f"{seat}'s bot gave {quoted(text)}, and may move only for {seat}.")
    return text if seat is position.asked or named else f"{text} by {seat.name}"


def seated(setup: Setup, players: Iterable[str]) -> Bots | None:
    """Seats the Adventure's bot for those players. A mapping gives each a `Player`, or `None`."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise BadValue(f"The bots are a list of players' names, not {quoted(players)}.")
    mapping = players if isinstance(players, Mapping) else dict.fromkeys(map(str, players))
    given = by_player(setup, mapping)
    seats = tuple(name for name in setup.players if name in given)
    functions = {name: each for name, each in given.items() if callable(each)}
    easy = tuple(name for name in seats if given[name] == "easy")
    return Bots(seats, BUILT_IN[setup.adventure.played_as], functions, easy) if seats else None


def made_easy(setup: Setup, bots: Bots | None, players: Iterable[str]) -> Bots | None:
    """Returns the bots with those players at the easy level."""
    levels, easy = bots.levels if bots else {}, by_player(setup, dict.fromkeys(players, "easy"))
    if people := [name for name in easy if name not in levels]:
        raise BadValue(f"Only a bot has a level. Add {listed(people)} to bots.")
    return seated(setup, {**levels, **easy})


def level_named(value: object) -> Level | None:
    levels: tuple[Level, ...] = get_args(Level)
    return next((each for each in levels if isinstance(value, str) and fold(value) == each), None)


def read_assists(value: object) -> Assists:
    choices: tuple[Assists, ...] = get_args(Assists)
    for choice in choices:
        if fold(str(value)) == choice:
            return choice
    raise BadValue(f"Assists are offered {listed(map(repr, choices), 'or')}, not {quoted(value)}.")


def by_player(setup: Setup, given: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the mapping with each player's name spelt in full."""
    players = Names("player", ((name, name) for name in setup.players))
    return {players[name]: each for name, each in given.items()}
