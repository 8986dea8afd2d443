"""A question about the facts after some moves, answered for every outcome or for one sample."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from fractions import Fraction
from functools import cached_property, partial
from types import EllipsisType
from typing import NamedTuple

from tqkit.analysis import budget
from tqkit.analysis.chance_sampling import ChanceSample, Fork, each_outcome
from tqkit.analysis.concealment import Concealment
from tqkit.engine.errors import BadValue, IllegalMove
from tqkit.engine.names import quoted
from tqkit.engine.play.factbook import NotInPlay
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.play.position import Blocked, Position
from tqkit.engine.state.chance import Chance, ChanceResolver, Outcome, TurnUp
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.facts import OneCard, PileFact
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Seat
from tqkit.history import bots
from tqkit.history.game_record import GameRecord, repeated

Moves = str | Sequence[str | EllipsisType]


class Illegal(NamedTuple):
    """A move that some outcomes make illegal."""

    move: str
    rule: str

    def __repr__(self) -> str:
        return f"{self.move!r} is illegal [{self.rule}]"


Answer = Illegal | tuple[Hashable, ...]  # or else a value for each fact


class OutOfTime(Exception):
    """Time ran out in the middle of the moves."""


class _Stage(NamedTuple):
    position: Position
    played: int = 0  # of the moves
    is_dealt: bool = False  # whether the unseen cards have been dealt afresh
    bots_next: bool = False  # whether the seated bots have yet to answer the last move


class Question:
    def __init__(
        self,
        record: GameRecord,
        facts: Sequence[str],
        after: Moves,
        clock: budget.Clock,
        viewer: Seat | None,
    ) -> None:
        """The question is asked by the viewer, or by all seats together if that is None."""
        self.record, self.clock, self.viewer = record, clock, viewer
        self.concealment = Concealment(viewer) if viewer else None
        self.facts = [self._full_name(fact) for fact in facts]
        moves = [after] if isinstance(after, str) else after
        if not isinstance(moves, Sequence):
            raise BadValue(f"after is a move or a list of moves, not {quoted(after)}.")
        self.moves = [m for each in moves for m in (["..."] if each is ... else repeated([each]))]
        self.arranged: dict[str, None] = {}  # the decks whose given order affected an answer
        self.decks: set[str] = set()  # the facts that are decks
        self.peeks = False  # whether a fact shows cards that nobody has seen
        self.refusal: IllegalMove | None = None  # of the first move, under some outcome
        self.started = False  # whether the first move was legal under any
        self._chanced = False

    def _full_name(self, fact: str) -> str:
        try:
            return self.record.facts.find(fact, self.record.position.table).name
        except NotInPlay:
            return fact

    def branches(self) -> Iterator[tuple[Answer, Fork]]:
        """Yields each answer and its probability. Branches play a shared beginning only once."""
        whole = Fork(Fraction(1), 1.0)
        forks: list[tuple[Iterator[tuple[_Stage | Illegal, Fork]], Fork]]
        forks = [(iter([(self._start, whole)]), whole)]
        while forks:
            branches, fork = forks[-1]
            if (branch := next(branches, None)) is None:
                forks.pop()
                continue
            stage, more = branch
            if more.outcomes:
                fork = Fork(fork.chance * more.chance, fork.share * more.share)
            if isinstance(stage, Illegal):
                yield stage, fork
                continue
            # Each draw goes by its weights, so only the other seats' cards call for a new deal.
            stage = self._dealt(stage, 0) if self.viewer else stage
            if self._is_last(stage):
                yield self._answer(stage, 0), fork
            else:
                # A seated bot, or forced luck, might tell two orders of the same cards apart.
                in_any_order = not (stage.bots_next or stage.position.luck)
                step = partial(self._step, stage, self._reply(stage))
                forks.append((each_outcome(step, in_any_order), fork))

    def sample(self, seed: int) -> Answer:
        sample, stage = ChanceSample(seed), self._dealt(self._start, seed)
        while not self._is_last(stage):
            sample.dealt = stage.is_dealt
            after = self._step(stage, self._reply(stage), sample)
            if isinstance(after, Illegal):
                return after
            stage = self._dealt(after, seed)
        return self._answer(stage, seed)

    @cached_property
    def _start(self) -> _Stage:
        position = self.record.position.without_log()
        # A bot's game holds only guesses, which give nothing away.
        if self.concealment and position.effect and not self.record.viewpoint:
            position = self.concealment.position(position)
        return _Stage(position)

    def _dealt(self, stage: _Stage, seed: int) -> _Stage:
        """Redeals the cards that the viewer hasn't seen, as soon as no effect is running."""
        if stage.is_dealt:
            return stage
        sample = ChanceSample(seed, self.viewer)
        with self._unwatched():
            position = sample.deal(stage.position)
        if self.concealment and position is not stage.position:
            position = self.concealment.position(position)
        return stage._replace(position=position, is_dealt=sample.dealt)

    def _unwatched(self) -> AbstractContextManager[None]:
        return self.concealment.paused() if self.concealment else nullcontext()

    def _is_last(self, stage: _Stage) -> bool:
        over = stage.position.decision is None and self._chanced
        return not stage.bots_next and (over or stage.played == len(self.moves))

    def _reply(self, stage: _Stage) -> Offer | None:
        """Returns the bot's answer at a `...`, if a decision is holding up the turn."""
        position = stage.position
        if stage.bots_next or self.moves[stage.played] != "..." or position.decision is None:
            return None
        must_answer = position.effect or position.decision.pressing
        return bots.built_in_move(position) if must_answer else None

    def _step(
        self, stage: _Stage, reply: Offer | None, resolver: ChanceResolver
    ) -> _Stage | Illegal:
        """Plays the seated bots' answers, or the reply if there is one, or else the next move."""

        def watched(chance: Chance) -> Outcome | None:
            self._chanced = True
            if isinstance(chance, TurnUp) and chance.arranged:
                self.arranged[chance.pile.name] = None
            if self.concealment:
                self.concealment.note_draw(chance, stage.is_dealt)
            with self._unwatched():
                return resolver(chance)

        if stage.bots_next:
            answers = self.record.bots_moves(stage.position, watched)
            reached = answers[-1][-1][1] if answers else stage.position
            return stage._replace(position=reached, bots_next=False)
        number, text = stage.played, self.moves[stage.played]
        if (number or reply) and self.clock.past():
            raise OutOfTime
        position = _play(stage.position, reply or text, watched)
        if isinstance(position, Refused):
            # Even the first move can depend on luck, through the `done`s that it implies.
            if position.misspelt or not (number or self._chanced):
                raise position.error(text)
            self.refusal = self.refusal if number else position.error(text)
            return Illegal(text, position.refusal.rule.id)
        self.started = True
        if reply:
            return stage._replace(position=position)
        return _Stage(position, number + 1, stage.is_dealt, bots_next=bool(self.record.bots))

    def _answer(self, stage: _Stage, seed: int) -> Answer:
        t = stage.position.table
        if self.concealment and not stage.is_dealt:
            t = self.concealment.table(self._redealt(t, seed))
        return tuple(self._value(name, t, None if stage.is_dealt else seed) for name in self.facts)

    def _redealt(self, t: Table, seed: int) -> Table:
        t = t.copy()
        with self._unwatched():
            t.redeal(seed, self.viewer)
        return t

    def _value(self, name: str, t: Table, seed: int | None) -> Hashable:
        """Returns the fact's value. `seed` redeals the unseen cards, if that is still to do."""
        try:
            fact = self.record.facts.find(name, t)
        except NotInPlay:
            return None
        cards = fact.cards if isinstance(fact, OneCard) else fact
        if isinstance(cards, PileFact) and any(t.is_unknown(cards.pile, p) for p in t[cards.pile]):
            self.peeks = True
            t = t if seed is None or self.concealment else self._redealt(t, seed)
        value = fact.read(t)
        if not isinstance(value, list):
            return value
        if isinstance(fact, PileFact) and fact.pile.lay is Lay.DECK:
            self.decks.add(name)
        return tuple(value if name in self.decks else sorted(value))


def _play(position: Position, move: Offer | str, resolver: ChanceResolver) -> Position | Refused:
    if move == "...":
        return position
    if isinstance(move, str):
        steps = LegalMoves(position, resolver).play(move)
        return steps if isinstance(steps, Refused) else steps[-1].position
    try:
        return position.straight_on(move, resolver)
    except Blocked as blocked:
        return Refused(blocked.refusal)
