"""All that can be played from a position, including later moves that imply some `done`s."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tqkit.core import offers, parser
from tqkit.core.chance import Fate
from tqkit.core.decisions import Offer, Refusal, Verb
from tqkit.core.errors import IllegalMove, UnknownName
from tqkit.core.names import listed, quoted, suggestion
from tqkit.core.position import Blocked, Position, illegal
from tqkit.core.rules import ASKED, OVER, WORDS
from tqkit.core.things import Seat, Thing

_LONGEST_MOVE = 300


class Misspelt(IllegalMove):
    """A move that isn't even words of this game."""


class Step(NamedTuple):
    """A single move, and the position that it leads to."""

    offer: Offer
    position: Position


class Route(NamedTuple):
    """A move, the `done`s that come before it, and the position that it is then played from."""

    dones: tuple[Step, ...]
    origin: Position
    offer: Offer


class Refused(NamedTuple):
    refusal: Refusal
    misspelt: bool = False

    def error(self, move: str) -> IllegalMove:
        kind = Misspelt if self.misspelt else IllegalMove
        return illegal(f"Can't play {quoted(move)}", self.refusal, kind)


def path_of(offer_things: Sequence[Thing], verb: Verb) -> list[str]:
    """The keys of what a player points at to make the move."""
    things = [verb.points_at] if verb.points_at else offer_things
    return [thing.key for thing in things if not isinstance(thing, int)]


class Menu:
    def __init__(self, position: Position, fate: Fate | None = None) -> None:
        self.position = position
        self._fate = fate
        self._dones: list[Step] = []

    @cached_property
    def routes(self) -> dict[str, Route]:
        """The moves of this decision, and of the same seat's later ones up to a chance outcome."""
        found: dict[str, Route] = {}
        for dones, position in self._listed():
            t, asked = position.table, position.asked
            for verb in _verbs(position):
                for actor in offers.actors(t, verb, asked):
                    for offer in offers.distinct(t, offers.offers(t, verb, actor, asked)):
                        found.setdefault(offer.text, Route(dones, position, offer))
        return found

    @cached_property
    def closing(self) -> Route | None:
        """The `done` at which the listed moves end, if there is more beyond it."""
        *_, last = [None, *self._listed()]
        if last is None or (verb := _done(last[1])) is None:
            return None
        return Route(last[0], last[1], Offer("done", verb, last[1].asked, ()))

    def play(self, text: str) -> list[Step] | Refused:
        """The single moves that the text stands for. The earliest meaning wins."""
        route = self.routes.get(text) if "routes" in self.__dict__ else None
        found = route or self._read(text)
        if isinstance(found, Refused):
            return found
        try:
            position = found.origin.after(found.offer, self._fate)
        except Blocked as blocked:
            return Refused(blocked.refusal)
        return [*found.dones, Step(found.offer, position)]

    def attempt(self, path: list[str], viewer: Seat | None) -> tuple[str, Seat] | None:
        """The move that pointing at these things would mean, legal or not, and whose it is."""
        stages = [(p, _verbs(p)) for _, p in self._listed()]
        for position, verbs in [*stages, (self.position, self._all_verbs())]:
            t, asked = position.table, position.asked
            for verb in verbs:
                for actor in sorted(offers.actors(t, verb, asked), key=lambda a: a is not viewer):
                    for attempt in offers.attempts(t, verb, actor):
                        if path_of([copy.thing for copy in attempt], verb)[: len(path)] == path:
                            names = [c.in_full if c.number > 1 else c.title for c in attempt]
                            return offers.spell(verb, names, actor, asked), actor
        return None

    def _listed(self) -> Iterator[tuple[tuple[Step, ...], Position]]:
        """One click mustn't turn something up unasked, nor skip another seat's step."""
        for dones, position in self._ahead():
            if dones and (position.chanced or not self._same_seats(position)):
                return
            yield dones, position

    def _same_seats(self, later: Position) -> bool:
        return later.asked is self.position.asked and _shared(later) <= _shared(self.position)

    def _ahead(self) -> Iterator[tuple[tuple[Step, ...], Position]]:
        """This position, then each that declining an optional step leads to."""
        position, depth = self.position, 0
        while position.decision:
            yield tuple(self._dones[:depth]), position
            if depth == len(self._dones):
                if (verb := _done(position)) is None:
                    return
                offer = Offer("done", verb, position.asked, ())
                try:
                    self._dones.append(Step(offer, position.after(offer, self._fate)))
                except Blocked:
                    return
            position, depth = self._dones[depth].position, depth + 1

    def _read(self, text: str) -> Route | Refused:
        if len(text) > _LONGEST_MOVE:
            return Refused(Refusal(WORDS, "No move is that long."), misspelt=True)
        refused: list[Refused] = []
        last = self.position
        for dones, last in self._ahead():
            # What is refused to one seat isn't played for the next, unless it names that seat.
            if last.asked is not self.position.asked and (own := _first_rule(refused)):
                return own
            for verb in _verbs(last):
                meaning = _meaning(text, verb, last)
                if isinstance(meaning, Offer):
                    return Route(dones, last, meaning)
                if meaning and verb.final:
                    return meaning
                if meaning:
                    refused.append(meaning)
        return min(refused, key=lambda r: r.misspelt) if refused else self._untimely(text, last)

    def _untimely(self, text: str, last: Position) -> Refused:
        """Refuse a move whose verb belongs to no decision within reach."""
        meanings = [(v, m) for v in self._all_verbs() if (m := _meaning(text, v, self.position))]
        known = [v for v, m in meanings if isinstance(m, Offer) or not m.misspelt]
        questions = last.setup.adventure.system.question_verbs
        question = next((head for head in questions if parser.begins(text, head)), "")
        if not known and not question:
            misspelt = next((m for _, m in meanings if isinstance(m, Refused)), None)
            return misspelt or self._unknown(text)
        if self.position.decision is None or last.decision is None:
            return Refused(Refusal(OVER, "The game is over."))
        heads = [verb.head for verb in last.decision.verbs]
        if "done" in heads:  # its `done` ends the game, or forces luck that can't be had
            ending = Menu(last).play("done")
            over = Refused(Refusal(OVER, "The game would be over before that."))
            return ending if isinstance(ending, Refused) else over
        if "end turn" not in heads:
            first = f"First {last.asked} must {last.decision.prompt}."
            return Refused(Refusal(last.decision.rule, first))
        now = self.position.decision
        untimely = next((verb.untimely for verb in known if verb.untimely), questions.get(question))
        return Refused(untimely or Refusal(now.rule, "Nothing asks for that now."))

    def _unknown(self, text: str) -> Refused:
        forms = [_form(verb) for verb in self._all_verbs() if parser.begins(text, verb.head)]
        if forms:
            hint = f"It is written {listed(map(repr, dict.fromkeys(forms)), 'or')}."
        else:
            hint = suggestion(text, self.routes)
        return Refused(Refusal(WORDS, f"That isn't a move. {hint}".rstrip()), misspelt=True)

    def _all_verbs(self) -> list[Verb]:
        steps = self.position.setup.adventure.system.steps.values()
        return [*_verbs(self.position), *(verb for step in steps for verb in step.verbs)]


def _verbs(position: Position) -> Sequence[Verb]:
    return position.decision.verbs if position.decision else ()


def _done(position: Position) -> Verb | None:
    return next((verb for verb in _verbs(position) if verb.pattern == "done"), None)


def _shared(position: Position) -> bool:
    return any(verb.shared for verb in _verbs(position))


def _first_rule(refused: Sequence[Refused]) -> Refused | None:
    return next((r for r in refused if not r.misspelt and r.refusal.rule is not ASKED), None)


def _meaning(text: str, verb: Verb, position: Position) -> Offer | Refused | None:
    try:
        meaning = parser.read(text, verb, position)
    except UnknownName as error:
        return Refused(Refusal(WORDS, str(error)), misspelt=True)
    return Refused(meaning) if isinstance(meaning, Refusal) else meaning


def _form(verb: Verb) -> str:
    nouns = {"cards": "CARD", "numbers": "N"}
    return verb.pattern.format(*(nouns.get(p.holds, p.what.upper()) for p in verb.places))
