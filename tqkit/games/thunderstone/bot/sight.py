"""One decision, as the seat that is asked sees it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import product
from typing import Self, cast

from tqkit.engine.play.position import Position
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.table import ROUND
from tqkit.engine.state.things import Thing
from tqkit.games.thunderstone.bot.aims import Aims
from tqkit.games.thunderstone.bot.fights import Scout
from tqkit.games.thunderstone.bot.worth import Taste, Worth
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import score
from tqkit.games.thunderstone.rules.keys import KEYS_NEEDED
from tqkit.games.thunderstone.words.appraisal import Gain

_PATIENCE = 20  # by this round it has all but stopped building its deck


class Sight:
    judge = staticmethod(lru_cache(maxsize=64)(Worth))  # a deck stays the same for many decisions

    def __init__(self, position: Position, taste: Taste) -> None:
        if position.decision is None:
            raise ValueError("The game is over: there is no move to choose.")
        self.position = position
        self.decision = position.decision
        self.taste = taste
        self.t = cast(QuestTable, position.table)
        self.me = cast(Champion, position.asked)

    def at(self, position: Position) -> Self:
        """Returns the sight of a later position, for whoever is asked there."""
        return type(self)(position, self.taste)

    @cached_property
    def worth(self) -> Worth:
        return self.worth_to(self.me)

    @cached_property
    def aims(self) -> Aims:
        return Aims(self.t, self.me, self.worth)

    def worth_to(self, champion: Champion) -> Worth:
        t, treasures = self.t, bool(self.t[slots.TREASURES])
        owned = tuple([piece.card for piece in score.owned(t, champion)])
        return self.judge(champion, owned, self.turns_left, t.at_sea, treasures, self.taste)

    @property
    def turns_left(self) -> int:
        """A guess at how many more hands this Champion will play."""
        t = self.t
        if t[slots.STAGE] == "final":
            return 0
        missing = max(0, KEYS_NEEDED - len(t[slots.KEYS_FOUND]))
        by_keys = round(missing * (0.75 + 4 / len(t.seats)))
        return 1 + min(by_keys, max(3, _PATIENCE - t[ROUND]))

    def scout(self, t: QuestTable, hoped: Gain | None = None) -> Scout:
        return Scout(t, self.me, self.worth, hoped, self.aims)

    def moves(self, pattern: str | None = None) -> list[Offer]:
        """The legal moves of one form, such as `buy {}`, or of any."""
        return list(self._moves(pattern))

    def first(self, pattern: str) -> Offer | None:
        if pattern == "done":  # This is the commonest, and nothing refuses it.
            return Offer("", verb, self.me, ()) if (verb := self.decision.done) else None
        return next(self._moves(pattern), None)

    def move(self, pattern: str, *things: Thing) -> Offer | None:
        """This very move, if it is legal."""
        for verb in self.decision.verbs:
            if verb.pattern == pattern:
                refused = verb.refusal and verb.refusal(self.t, self.me, *things)
                return None if refused else Offer("", verb, self.me, things)
        return None

    def _moves(self, pattern: str | None) -> Iterator[Offer]:
        t, me = self.t, self.me
        for verb in self.decision.verbs:
            if pattern in (None, verb.pattern) and not (verb.precheck and verb.precheck(t, me)):
                for things in product(*[(p.shortlist or p.things)(t, me) for p in verb.places]):
                    if not (verb.refusal and verb.refusal(t, me, *things)):
                        yield Offer("", verb, me, things)


def piece_of(move: Offer) -> Copy:
    return cast(Copy, move.things[0])


def best(moves: Iterable[Offer], worth: Callable[[Offer], float], above: float = 0) -> Offer | None:
    """The move worth most, unless none is worth having. The first wins a tie."""
    found = None
    for move in moves:
        if (its := worth(move)) > above:
            found, above = move, its
    return found
