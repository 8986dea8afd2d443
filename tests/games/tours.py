"""A tour is a short game that reaches each moment of one test card, the Probe."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import tqkit as tq
from tests.internals import position_of
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.play.position import Blocked
from tqkit.engine.state.slots import Note

PROBE = "Probe"
# A bonus that is only logged has had no effect. These events are the rules reading one.
_TELLING = ("battle.result", "damage.track", "final.score", "table.by-hand")


class Tour(NamedTuple):
    """A scenario's keys and its moves. A move that is illegal when it comes is passed over."""

    adventure: str
    cards: list
    given: dict
    moves: list
    options: dict = {}
    players: object = ("Ada", "Ben")
    probe: str = PROBE  # the title of the card that is tried

    def opening(self):
        players = self.players if isinstance(self.players, dict) else list(self.players)
        keys = {"cards": self.cards, "given": self.given, "options": self.options}
        return position_of(tq.scenario(self.adventure, players, table="bare", seed=1, **keys))


def _seen(position):
    state = position.table.state().items()
    values = {slot: value for slot, value in state if not isinstance(slot, Note)}
    told = [event.text for event in position.events if event.rule in _TELLING]
    return values, told, position.met, position.decision and position.decision.prompt


def played(position, moves):
    """Yields the position and what was seen after each move. Questions get their first answer."""
    for text in moves:
        if text.startswith("luck "):
            position = replace(position, luck=(*position.luck, int(text.removeprefix("luck "))))
            yield position, None
            continue
        steps = LegalMoves(position).play(text)
        if isinstance(steps, Refused):
            yield position, None
            continue
        passed = [step.position for step in steps]
        with suppress(Blocked):  # `dig` at `you discard` sets itself off for ever
            while passed[-1].effect:
                first = next(iter(LegalMoves(passed[-1]).routes.values()))
                passed.append(passed[-1].after(first.offer))
        position = passed[-1]
        yield position, [*map(_seen, passed)]


class Bench:
    """Replays one tour with different effects on the Probe. Dealing each would take minutes."""

    def __init__(self, tour):
        self.moves, self.start = tour.moves, tour.opening()
        self.probe = self.start.setup.cards[tour.probe]
        self._controls = {}

    def _play(self, card, start, moves):
        fields = {name: getattr(self.probe, name) for name in type(card).model_fields}
        vars(self.probe).clear()  # of all that it has cached, too
        vars(self.probe).update(fields, effects=card.effects)
        t = start.table.copy()
        t.drop_answers()
        t.moments_used |= card.moments_used
        return played(replace(start, table=t), moves)

    def skip_to(self, marked):
        """Start at the move where this card's free text first shows. False if it never does."""
        for number, (position, seen) in enumerate(self._play(marked, self.start, self.moves)):
            if "by hand" in str([each[1] for each in seen or ()]):
                self.moves = self.moves[number:]
                return True
            self.start = position
        return False

    def differs(self, card, control):
        """Whether play goes otherwise with this card than with the control."""
        if (key := repr(control.effects)) not in self._controls:
            self._controls[key] = [seen for _, seen in self._play(control, self.start, self.moves)]
        found = self._play(card, self.start, self.moves)
        return any(
            seen != usual for (_, seen), usual in zip(found, self._controls[key], strict=True)
        )
