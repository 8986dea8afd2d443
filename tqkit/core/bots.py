"""Seats whose decisions a function makes."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from tqkit.core.chance import Fate
from tqkit.core.errors import BadValue
from tqkit.core.history import Move, as_move
from tqkit.core.menu import Menu, Refused
from tqkit.core.names import quoted
from tqkit.core.position import Position, illegal
from tqkit.core.runaway import Watch
from tqkit.core.table import ROUND
from tqkit.core.things import Seat

if TYPE_CHECKING:
    from tqkit.core.study import Study

_MOST_ROUNDS = 100


# Is given a game, and a `random.Random` if it has a second parameter. None leaves the move to ours.
UsersBot = Callable[..., str | None]
# Chooses a move, given the position and the moves that the bots have just made to reach it.
Chooser = Callable[[Position, Sequence[Move]], str | None]


def takes_luck(bot: UsersBot) -> bool:
    try:
        parameters = inspect.signature(bot).parameters.values()
    except (TypeError, ValueError):
        return False
    return sum(p.default is p.empty and p.kind < p.VAR_POSITIONAL for p in parameters) > 1


class Bots(NamedTuple):
    seats: tuple[str, ...]
    choose: Callable[[Position], str | None]  # none leaves the decision to a person
    functions: Mapping[str, UsersBot]  # the seats that a user's function plays
    # Given the game so far, returns a chooser that asks those functions too.
    with_functions: "Callable[[Study], Chooser]"

    def person(self, position: Position) -> Seat | None:
        """Whose view to show: the person who is asked, or else the first, if there is any."""
        people = [seat for seat in position.table.seats if seat.name not in self.seats]
        return position.asked if position.asked in people else next(iter(people), None)

    def asked_at(self, position: Position) -> bool:
        return position.decision is not None and position.asked.name in self.seats

    def moves_from(
        self, position: Position, fate: Fate | None = None, choose: Chooser | None = None
    ) -> list[Move]:
        """Up to a person's next decision, or the end."""
        choose = choose or (lambda here, _made: self.choose(here))
        moves: list[Move] = []
        implied: Move = []
        last_round = position.table[ROUND] + _MOST_ROUNDS
        watch = Watch(position)
        while position.decision and (
            text := choose(position, [*moves, implied] if self.functions else ())
        ):
            if position.table[ROUND] > last_round:
                raise BadValue(
                    f"The bots find no end to this game in {_MOST_ROUNDS} rounds. "
                    "Can it still be won or lost?"
                )
            steps = Menu(position, fate).play(text)
            if isinstance(steps, Refused):
                raise illegal(f"{position.asked}'s bot can't play {quoted(text)}", steps.refusal)
            implied += as_move(steps)
            position = steps[-1].position
            watch.check(position)
            if text != "done" or not self.asked_at(position):
                moves.append(implied)
                implied = []
        return [*moves, implied] if implied else moves
