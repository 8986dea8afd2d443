"""All that can be played from a position, including later moves that imply some `done`s."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, NoReturn

from tqkit.engine.errors import IllegalMove, UnknownName
from tqkit.engine.names import fold, listed, quoted, suggestion
from tqkit.engine.play import offers, parser
from tqkit.engine.play.position import Blocked, Position, illegal
from tqkit.engine.rulebook.rules import ASKED, OVER, WORDS
from tqkit.engine.speed import light_dataclass
from tqkit.engine.state.chance import Chance, ChanceResolver
from tqkit.engine.state.decisions import Offer, Refusal, Verb
from tqkit.engine.state.things import Seat, Thing

_LONGEST_MOVE = 300


class Misspelt(IllegalMove):
    """A move that can't be parsed, or that names something unknown."""


class _MetChance(Exception):
    """Stops a look-ahead that has met a roll or a draw."""


class Step(NamedTuple):
    """A single move, and the position that it leads to."""

    offer: Offer
    position: Position


@light_dataclass
class Route:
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
    """Returns the keys of the things that a player points at to make the move."""
    things = [verb.points_at, *offer_things] if verb.points_at else offer_things
    return [thing.key for thing in things if not isinstance(thing, int)]


class LegalMoves:
    def __init__(self, position: Position, resolver: ChanceResolver | None = None) -> None:
        self.position = position
        self._resolver = resolver
        self._routes: dict[str, Route] | None = None
        # These cache each `done` ahead, and the moves on offer before and after it. Forks
        # share them across threads, so an entry is assigned at its index and never appended.
        self._dones: list[Step] = []
        self._offers: list[list[Offer]] = []

    def at(self, position: Position) -> "LegalMoves":
        """Returns another position's legal moves, reusing the cache if it is a `done` ahead."""
        legal_moves = LegalMoves(position, self._resolver)
        for depth, step in enumerate(self._dones, 1):
            if step.position is position:
                legal_moves._dones, legal_moves._offers = self._dones[depth:], self._offers[depth:]
        return legal_moves

    def with_resolver(self, resolver: ChanceResolver | None) -> "LegalMoves":
        """Returns a copy with another resolver. Listing meets no chance, so routes are shared."""
        legal_moves = LegalMoves(self.position, resolver)
        legal_moves._routes = self._routes
        return legal_moves

    @property
    def routes(self) -> dict[str, Route]:
        """The moves of this decision, and of the same seat's later ones up to a chance outcome."""
        if self._routes is None:
            found: dict[str, Route] = {}
            for depth, (dones, position) in enumerate(self._listed_positions()):
                if depth == len(self._offers):
                    self._offers[depth : depth + 1] = [_offers_at(position)]
                for offer in self._offers[depth]:
                    if offer.text not in found:
                        found[offer.text] = Route(dones, position, offer)
            self._routes = found
        return self._routes

    @cached_property
    def closing(self) -> Route | None:
        """The `done` at which the listed moves end, if there is more beyond it."""
        for dones, last in self._listed_positions()[-1:]:
            if last.decision and (verb := last.decision.done):
                return Route(dones, last, Offer("done", verb, last.asked, ()))
        return None

    def play(self, text: str) -> list[Step] | Refused:
        """Returns the single moves that the text stands for, implying as few `done`s as it can."""
        if text == "done" and self._dones:
            return self._dones[:1]
        found = (self._routes and self._routes.get(text)) or self._read(text)
        if isinstance(found, Refused):
            return found
        try:
            position = found.origin.after(found.offer, self._resolver)
        except Blocked as blocked:
            return Refused(blocked.refusal)
        return [*found.dones, Step(found.offer, position)]

    def attempt(self, path: list[str], viewer: Seat | None) -> tuple[str, Seat] | None:
        """Returns the move that pointing at these things means, legal or not, and its seat."""
        for position, verbs in self._stages():
            t, asked = position.table, position.asked
            for verb in verbs:
                for actor in sorted(offers.actors(t, verb, asked), key=lambda a: a is not viewer):
                    for things in offers.attempts(t, verb, actor):
                        if path_of(things, verb)[: len(path)] == path:
                            return offers.spell(t, verb, actor, asked, things), actor
        return None

    def label(self, text: str) -> str:
        """Returns a move in a player's words, legal or not, or else the text as it is."""
        if route := self.routes.get(text):
            return route.offer.label(route.origin.table)
        for position, verbs in self._stages():
            t, asked = position.table, position.asked
            for verb in (each for each in verbs if parser.begins(text, each.head)):
                for actor in offers.actors(t, verb, asked):
                    for things in offers.attempts(t, verb, actor):
                        if fold(offers.spell(t, verb, actor, asked, things)) == fold(text):
                            return Offer(text, verb, actor, things).label(t)
        return text

    def is_request(self, text: str) -> bool:
        """Returns whether the text is a move that one seat may ask another to make."""
        return any(verb.on_request and parser.begins(text, verb.head) for verb in self._all_verbs())

    def _stages(self) -> list[tuple[Position, Sequence[Verb]]]:
        """Returns each listed position with its verbs, and then this one with every verb."""
        stages = [(p, p.verbs()) for _, p in self._listed_positions()]
        return [*stages, (self.position, self._all_verbs())]

    def _listed_positions(self) -> list[tuple[tuple[Step, ...], Position]]:
        """Returns the positions whose moves are listed, each with the `done`s that lead to it.

        The list ends before a roll, a draw or another seat's step, which no click may skip.
        """
        first = self.position
        if first.decision is None:
            return []
        found: list[tuple[tuple[Step, ...], Position]] = [((), first)]
        later = first
        while not _is_due_to_draw(later) and (
            step := self._done_at(len(found) - 1, _stop_at_chance)
        ):
            later = step.position
            if later.decision is None or later.chanced or later.asked is not first.asked:
                break
            if later.decision.shared and not first.decision.shared:
                break
            found.append(((*found[-1][0], step), later))
        return found

    def _ahead(self) -> Iterator[tuple[tuple[Step, ...], Position]]:
        """Yields this position, and then each one that declining an optional step leads to."""
        position, depth = self.position, 0
        while position.decision:
            yield tuple(self._dones[:depth]), position
            if (step := self._done_at(depth, self._resolver)) is None:
                return
            position, depth = step.position, depth + 1

    def _done_at(self, depth: int, resolver: ChanceResolver | None) -> Step | None:
        """Returns the `done` that follows `depth` others, or None if it can't be played."""
        if depth == len(self._dones):
            position = self._dones[depth - 1].position if depth else self.position
            if not (position.decision and (verb := position.decision.done)):
                return None
            offer = Offer("done", verb, position.asked, ())
            try:
                self._dones[depth : depth + 1] = [Step(offer, position.after(offer, resolver))]
            except (Blocked, _MetChance):
                return None
        return self._dones[depth]

    def _read(self, text: str) -> Route | Refused:
        if len(text) > _LONGEST_MOVE:
            return Refused(Refusal(WORDS, "No move is that long."), misspelt=True)
        refused: list[Refused] = []
        last = self.position
        for dones, last in self._ahead():
            # A move refused to one seat isn't played for the next, unless it names that seat.
            if last.asked is not self.position.asked and (own := _first_rule_refusal(refused)):
                return own
            for verb in last.verbs():
                meaning = _parse(text, verb, last)
                if isinstance(meaning, Offer):
                    return Route(dones, last, meaning)
                if meaning and verb.final:
                    return meaning
                if meaning:
                    refused.append(meaning)
        return min(refused, key=lambda r: r.misspelt) if refused else self._wrong_phase(text, last)

    def _wrong_phase(self, text: str, last: Position) -> Refused:
        """Refuses a move whose verb belongs to no decision that `done`s can reach."""
        meanings = [(v, m) for v in self._all_verbs() if (m := _parse(text, v, self.position))]
        known = [v for v, m in meanings if isinstance(m, Offer) or not m.misspelt]
        questions = last.setup.adventure.system.question_verbs
        question = next((head for head in questions if parser.begins(text, head)), "")
        if not known and not question:
            misspelt = next((m for _, m in meanings if isinstance(m, Refused)), None)
            return misspelt or self._refuse_unknown(text)
        if self.position.decision is None or last.decision is None:
            return Refused(Refusal(OVER, "The game is over."))
        heads = [verb.head for verb in last.decision.verbs]
        if "done" in heads:  # its `done` ends the game, or forces luck that can't be had
            ending = LegalMoves(last).play("done")
            over = Refused(Refusal(OVER, "The game would be over before that."))
            return ending if isinstance(ending, Refused) else over
        if "end turn" not in heads:
            first = f"First {last.asked} must {last.decision.prompt}."
            return Refused(Refusal(last.decision.rule, first))
        now = self.position.decision
        refusal = next((v.wrong_phase for v in known if v.wrong_phase), questions.get(question))
        return Refused(refusal or Refusal(now.rule, "Nothing asks for that now."))

    def _refuse_unknown(self, text: str) -> Refused:
        forms = [_usage(verb) for verb in self._all_verbs() if parser.begins(text, verb.head)]
        written = listed(map(repr, dict.fromkeys(forms)), "or")
        hint = f"It is written {written}." if forms else suggestion(text, self.routes)
        return Refused(Refusal(WORDS, f"That isn't a move. {hint}".rstrip()), misspelt=True)

    def _all_verbs(self) -> list[Verb]:
        steps = self.position.setup.adventure.system.steps.values()
        return [*self.position.verbs(), *(verb for step in steps for verb in step.verbs)]


def _is_due_to_draw(position: Position) -> bool:
    verb = position.decision and position.decision.done
    return bool(
        verb and verb.is_due_to_draw and verb.is_due_to_draw(position.table, position.asked)
    )


def _stop_at_chance(_chance: Chance) -> NoReturn:
    raise _MetChance


def _offers_at(position: Position) -> list[Offer]:
    t, asked, found = position.table, position.asked, []
    for verb in position.verbs():
        for actor in verb.actors(t) if verb.actors else (asked,):
            found += offers.offers(t, verb, actor, asked, True)
    return found


def _first_rule_refusal(refused: Sequence[Refused]) -> Refused | None:
    return next((r for r in refused if not r.misspelt and r.refusal.rule is not ASKED), None)


def _parse(text: str, verb: Verb, position: Position) -> Offer | Refused | None:
    try:
        meaning = parser.read(text, verb, position)
    except UnknownName as error:
        return Refused(Refusal(WORDS, str(error)), misspelt=True)
    return Refused(meaning) if isinstance(meaning, Refusal) else meaning


def _usage(verb: Verb) -> str:
    nouns = {"cards": "CARD", "numbers": "N"}
    return verb.pattern.format(*(nouns.get(p.holds, p.what.upper()) for p in verb.places))
