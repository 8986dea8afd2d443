"""A seat's legal moves, ranked by what the built-in bot thinks each would lose."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from tqkit.engine.display import Shown
from tqkit.engine.errors import BadValue
from tqkit.engine.play import offers
from tqkit.engine.play.legal_moves import LegalMoves, Route
from tqkit.engine.play.position import Position
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.things import Seat
from tqkit.history import bots
from tqkit.history.coaching import Coach, Pricer, as_priced
from tqkit.history.game_record import GameRecord

_NO_PRICE = "the bot has no price for this move"


@dataclass(frozen=True)
class Suggestion:
    """A legal move, and the bot's opinion of it."""

    move: str  # as `play` takes it
    label: str  # as a player says it
    reason: str
    loss: float | None  # against the bot's own move, or None if it has no price for this one

    def __repr__(self) -> str:
        loss = f" (-{self.loss:.1f})" if self.loss else ""
        return f"{self.move}{loss}: {self.reason}"


class Suggestions(list[Suggestion], Shown):
    """A seat's legal moves. The first is the one that the bot would make."""

    def __init__(self, found: Iterable[Suggestion], seat: str, unit: str) -> None:
        super().__init__(found)
        self.seat, self.unit = seat, unit

    @property
    def _heading(self) -> str:
        return f"The bot's opinion of {self.seat}'s moves, with what each loses in {self.unit}"

    def __repr__(self) -> str:
        return "\n".join([self._heading, *(f"  {each!r}" for each in self)])


def coach_of(position: Position) -> Coach:
    return bots.BUILT_IN[position.setup.adventure.played_as].coach


class Opinion:
    """What the bot thinks of one seat's moves in one decision."""

    def __init__(self, position: Position, seat: Seat) -> None:
        self._t, self._seat = position.table, seat
        own, self._work_out = coach_of(position).prices(position.without_log(), seat)
        self._own = as_priced(own)

    @cached_property
    def _price(self) -> Pricer:
        return self._work_out()

    def _identity(self, move: Offer | None) -> Hashable:
        return move and (move.verb.pattern, move.actor, offers.likeness(self._t, move))

    def label(self, move: Offer) -> str:
        is_anothers = move.actor is not self._seat and not move.verb.shared
        return f"{move.actor}: {move.label(self._t)}" if is_anothers else move.label(self._t)

    @property
    def own_label(self) -> str:
        return self.label(self._own) if self._own else ""

    def is_own(self, move: Offer) -> bool:
        return self._identity(as_priced(move)) == self._identity(self._own)

    @cached_property
    def _best(self) -> float | None:
        return self._price(self._own).worth

    def loss(self, move: Offer) -> float | None:
        """Returns how much less the move is worth than the bot's own, if it prices both."""
        if self.is_own(move):
            return 0.0
        worth = self._price(as_priced(move)).worth
        return None if worth is None or self._best is None else max(0.0, self._best - worth)

    def reason(self, move: Offer) -> str:
        reason = self._price(as_priced(move)).reason
        return reason or ("is what the bot would do" if self.is_own(move) else "")


Steps = Sequence[tuple[Opinion, Offer]]  # each `done` that a move implies, and then the move


def worded(steps: Steps) -> Suggestion:
    """Returns the bot's opinion of a whole move."""
    losses = [opinion.loss(move) for opinion, move in steps]
    loss = None if None in losses else round(float(sum(filter(None, losses))), 1)
    opinion, move = steps[-1]
    parts = [opinion.reason(move)]
    if any(losses[:-1]):
        skipped, _ = steps[losses.index(max(filter(None, losses[:-1])))]
        parts.append(f"passes up \u201c{skipped.own_label}\u201d")
    reason = ", but ".join(filter(None, parts))
    if loss is None:
        reason = f"{reason}; {_NO_PRICE}" if reason else _NO_PRICE
    return Suggestion(move.text, opinion.label(move), reason or "is as good as any", loss)


class Ranking:
    """The moves that a seat can make from a position, those of its later steps included."""

    def __init__(self, legal_moves: LegalMoves, seat: Seat) -> None:
        self._position, self._seat = legal_moves.position, seat
        self._routes = routes_of(legal_moves, seat)
        self._opinions: dict[Position, Opinion] = {}

    def _opinion(self, position: Position) -> Opinion:
        if position not in self._opinions:
            self._opinions[position] = Opinion(position, self._seat)
        return self._opinions[position]

    def _steps(self, route: Route) -> Steps:
        positions = [self._position, *(step.position for step in route.dones)]
        moves = [*(step.offer for step in route.dones), route.offer]
        return list(zip(map(self._opinion, positions), moves, strict=True))

    def _is_own(self, route: Route) -> bool:
        return all(opinion.is_own(move) for opinion, move in self._steps(route))

    @cached_property
    def _own(self) -> Route:
        """The bot's move. If it would close this step, that is its move in a later one."""
        return max(self._routes, key=lambda route: (self._is_own(route), len(route.dones)))

    def best(self) -> Suggestion:
        return worded(self._steps(self._own))

    def all(self) -> list[Suggestion]:
        others = [worded(self._steps(route)) for route in self._routes if route is not self._own]
        return [self.best(), *sorted(others, key=lambda each: (each.loss is None, each.loss))]


def routes_of(legal_moves: LegalMoves, seat: Seat) -> list[Route]:
    """Returns the moves that are the seat's to make or to ask for, or none if it has no say."""
    routes = list(legal_moves.routes.values())

    def is_theirs(move: Offer) -> bool:
        return move.actor is seat or move.verb.shared or move.verb.on_request

    if seat is legal_moves.position.asked:
        return [route for route in routes if is_theirs(route.offer)]
    now = [route for route in routes if not route.dones]
    if not any(is_theirs(route.offer) for route in now):
        return []
    # A seat that may act out of turn may also let the turn go on.
    return [route for route in now if is_theirs(route.offer) or route.offer.text == "done"]


def suggest(record: GameRecord, seat: str | None) -> Suggestions:
    """Ranks the moves of that seat. With none, or with "all", it is whoever has to decide."""
    position = record.position
    if position.decision is None:
        raise BadValue("The game is over, so there is no move to suggest. It can be reviewed.")
    advised = _advised(record, seat)
    unit = coach_of(position).measures(position.table, ()).unit
    return Suggestions(Ranking(record.legal_moves, advised).all(), advised.name, unit)


def _advised(record: GameRecord, name: str | None) -> Seat:
    asked, viewer = record.position.asked, record.viewer(name)
    seats: Sequence[Seat] = [asked, *record.position.table.seats]
    played = record.bots.seats if record.bots and record.person else ()
    if name is not None and viewer:
        if viewer.name in played:
            raise BadValue(
                f"{viewer} is a bot, and its moves would give away its hand. "
                "The view of all seats has suggestions for whoever is asked."
            )
        seats = [viewer]
    people = (seat for seat in seats if seat.name not in played)
    if found := next((seat for seat in people if routes_of(record.legal_moves, seat)), None):
        return found
    if viewer:
        raise BadValue(f"It is for {asked} to decide now, so {viewer} has no move to suggest.")
    return asked
