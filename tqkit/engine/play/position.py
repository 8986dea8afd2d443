"""Positions, and the driver that runs a rule from one position to the next.

Rules are coroutines, driven by hand. A paused one can't be copied, so a position in mid-effect
keeps none: it holds the table as the effect found it and the answers given since, and runs the
effect again to go on. That makes every position immutable, and any of them a place to branch.

A game record keeps each position with its events. An analysis keeps neither: it plays from
`without_log()`, and one that never goes back can let a paused rule run on, with `straight_on`.
"""

from collections.abc import Callable, Coroutine, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from tqkit.engine.adventure import Setup
from tqkit.engine.errors import IllegalMove
from tqkit.engine.names import listed
from tqkit.engine.play import offers
from tqkit.engine.rulebook.rules import ENDLESS, LUCK, REDEAL
from tqkit.engine.speed import light_dataclass
from tqkit.engine.state.chance import ChanceResolver, Misfit, Outcome, TurnUp, take
from tqkit.engine.state.decisions import Decision, Offer, Refusal, Then, Verb
from tqkit.engine.state.events import Cause, Event
from tqkit.engine.state.table import PHASE, TURN, Endless, GameOver, Table
from tqkit.engine.state.things import Seat

Running = Coroutine[Any, Any, None]
Rulework = Callable[[Table], Running]


def illegal(move: str, refusal: Refusal, kind: type[IllegalMove] = IllegalMove) -> IllegalMove:
    rule = refusal.rule
    return kind(f"{move}: {refusal.text}\n[{rule.id}] {rule.text} ({rule.source})", rule.id)


class Blocked(Exception):
    """A legal move that can't be carried through."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


@light_dataclass
class Interjection:
    """A change by hand, made while an effect waits for an answer."""

    change: Callable[[Table], None]

    def make(self, t: Table) -> None:
        causes, t.causes = t.causes, ()
        self.change(t)
        t.causes = causes


Answer = Offer | Outcome | Interjection


@light_dataclass
class RunningEffect:
    checkpoint: Table
    work: Rulework
    causes: tuple[Cause, ...] = ()
    answers: tuple[Answer, ...] = ()

    def answered(self, *answers: Answer) -> "RunningEffect":
        return RunningEffect(self.checkpoint, self.work, self.causes, self.answers + answers)


@light_dataclass
class Position:
    setup: Setup
    table: Table  # never changed again
    decision: Decision | None  # none once the game is over
    asked: Seat
    events: tuple[Event, ...] = ()  # since the position before
    outcomes: tuple[Outcome, ...] = ()  # the rolls and draws since then that nobody forced
    met: tuple[Outcome, ...] = ()  # all the rolls and draws since then
    luck: tuple[Outcome, ...] = ()  # forced outcomes that are still to come
    effect: RunningEffect | None = None  # if one is waiting for an answer
    keeps_log: bool = True  # If false, the positions after it have no events.
    paused: Running | None = None  # With no log, this is the waiting effect itself.

    @classmethod
    def opening(cls, setup: Setup) -> "Position":
        system = setup.adventure.system
        t = system.table(setup)
        return cls(setup, t, None, t.seats[0]).running(system.set_up)

    @property
    def chanced(self) -> bool:
        return bool(self.met)

    def without_log(self) -> "Position":
        """Returns the same position, from which the rules run as ever and make no events."""
        return replace(self, keeps_log=False) if self.keeps_log else self

    def verbs(self) -> Sequence[Verb]:
        """Returns the verbs that can answer the open decision in this edition."""
        if self.decision is None:
            return ()
        verbs = self.decision.verbs
        if self.decision.varies:
            return [verb for verb in verbs if not verb.exists or verb.exists(self.table)]
        return verbs

    def moves(self) -> list[Offer]:
        """Returns the legal answers to the open decision alone. They have no text."""
        t, found = self.table, []
        for verb in self.verbs():
            for actor in verb.actors(t) if verb.actors else (self.asked,):
                for things in offers.legal(t, verb, actor, True):
                    found.append(Offer("", verb, actor, things))
        return found

    def after(self, offer: Offer, resolver: ChanceResolver | None = None) -> "Position":
        """Returns the position after a legal move."""
        if self.effect:
            return self._run(self.effect.answered(offer), resolver)
        perform = offer.verb.perform
        assert perform, "only a question's verbs have nothing to perform"
        cause = partial(offer.told, self.table)
        effect = RunningEffect(
            self.table, lambda t: perform(t, offer.actor, *offer.things), (cause,)
        )
        return self._run(effect, resolver)

    def straight_on(self, offer: Offer, resolver: ChanceResolver | None = None) -> "Position":
        """Returns what `after` does. It may spoil this position's table for any later reader."""
        # Forced luck can fail in mid-move, and this position then has to be whole.
        if self.paused is None or self.effect is None or self.luck:
            return self.after(offer, resolver)
        rule, effect = self.paused, self.effect.answered(offer)
        object.__setattr__(self, "paused", None)  # Another move from here runs the effect again.
        return self._drive(self.table, rule, effect, (offer,), resolver)

    def redealt(self, seed: int, viewer: Seat | None = None) -> "Position":
        """Returns a copy with new luck, and with the cards the viewer hasn't seen redealt.

        With no viewer, only the cards that no seat has seen are redealt.
        """

        async def redeal(t: Table) -> None:
            t.redeal(seed, viewer)
            t.log(REDEAL, f"The unseen cards are dealt afresh, by the seed {seed}")

        # In a shared step, a bot's view has its own seat as the one that is asked.
        return replace(self.running(redeal), asked=self.asked)

    def running(self, work: Rulework) -> "Position":
        """Returns the position after work that isn't a move, such as an edit, between effects."""
        return self._run(RunningEffect(self.table, work), None)

    def interjecting(self, change: Callable[[Table], None]) -> "Position":
        """Returns the position after a change in mid-effect. The same question stays open."""
        assert self.effect
        return self._run(self.effect.answered(Interjection(change)), None)

    def forcing(self, outcomes: Iterable[Outcome], event: Event) -> "Position":
        luck = (*self.luck, *outcomes)
        return replace(self, luck=luck, events=(event,), outcomes=(), met=())

    def _run(self, effect: RunningEffect, resolver: ChanceResolver | None) -> "Position":
        t = effect.checkpoint.copy()
        t.causes = effect.causes
        return self._drive(t, effect.work(t), effect, (None, *effect.answers), resolver)

    def _drive(
        self,
        t: Table,
        rule: Running,
        effect: RunningEffect,
        answers: Sequence[Answer | None],
        resolver: ChanceResolver | None,
    ) -> "Position":
        """Sends the rule those answers, and runs it to its next question. None starts a rule."""
        luck = list(self.luck)
        met: list[Outcome] = []
        unforced: list[Outcome] = []
        decision: Decision | None = None
        waiting, paused, earlier, left = None, None, 0, len(answers)
        try:
            for answer in answers:
                left -= 1
                t.start_log(self.keeps_log and not left)  # Earlier positions have the rest.
                if isinstance(answer, Interjection):
                    answer.make(t)
                else:
                    request = rule.send(answer)
            while not isinstance(request, Decision):
                if isinstance(request, Then):
                    rule.close()
                    effect, earlier = RunningEffect(t.copy(), request.rest, t.causes), len(met)
                    rule = effect.work(t)
                    request = rule.send(None)
                    continue
                outcome = take(luck, request, isinstance(request, TurnUp)) if luck else None
                if outcome is None:
                    outcome = (resolver(request) if resolver else None) or request.natural
                    unforced.append(outcome)
                met.append(outcome)
                request = rule.send(outcome)
            decision, waiting = request, effect.answered(*met[earlier:])
            paused = None if self.keeps_log else rule
        except (StopIteration, GameOver):
            decision = self.setup.adventure.system.steps.get(t[PHASE])
        except Misfit as misfit:
            raise Blocked(Refusal(LUCK, f"{misfit}. Undo that luck, or change it.")) from None
        except (Endless, RecursionError) as endless:
            cards = endless.args if isinstance(endless, Endless) else ()
            blame = f" Look at {listed(cards)}." if cards else ""
            text = f"The effects that it sets off never end.{blame}"
            raise Blocked(Refusal(ENDLESS, text)) from None
        finally:
            if not paused:
                rule.close()
        return Position(
            self.setup,
            t,
            decision,
            (decision and decision.seat) or t.seats[t[TURN]],
            t.take_events(),
            tuple(unforced),
            tuple(met),
            tuple(luck),
            waiting,
            self.keeps_log,
            paused,
        )
