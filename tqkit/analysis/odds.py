"""How likely each value of a fact is after some moves, for all that the players can know."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from types import EllipsisType
from typing import TYPE_CHECKING, Any, NamedTuple

from tqkit.analysis import bots, budget
from tqkit.analysis.blind import Blind, every_way
from tqkit.analysis.rates import Rate
from tqkit.core import by_hand
from tqkit.core.chance import Chance, Fate, Outcome, TurnUp
from tqkit.core.display import Charted
from tqkit.core.errors import BadValue, IllegalMove
from tqkit.core.factbook import NotInPlay
from tqkit.core.facts import Cards, OneCard, spelled, whole_number, with_repeats
from tqkit.core.menu import Menu, Refused
from tqkit.core.names import listed, quoted
from tqkit.core.position import Blocked, Position
from tqkit.core.slots import Lay
from tqkit.core.study import Study, repeated

if TYPE_CHECKING:
    from tqkit.views.charts import Chart

LIMIT, SAMPLES, SECONDS = 3000, 2000, 10
_SEEDS = 10**9  # of the samples, to each seed of a question
_FAIR_SAMPLE = 200  # ways, after which their share of the chance tells how many there are

Moves = str | Sequence[str | EllipsisType]
Probability = Fraction | float


class Illegal(NamedTuple):
    """A move that some outcomes make illegal."""

    move: str
    rule: str

    def __repr__(self) -> str:
        return f"{self.move!r} is illegal [{self.rule}]"


@dataclass(frozen=True, eq=False)
class Odds(Mapping[Any, Probability], Charted):
    """From each value to its probability: a `Fraction` if `exact`, and else a share of `samples`.

    A list of cards is a tuple here. With `illegal`, the probabilities add up to 1.
    """

    fact: str
    after: tuple[str, ...]
    _chances: Mapping[Any, Probability]
    illegal: Mapping[Illegal, Probability]
    samples: int  # none, if every outcome was walked
    notes: tuple[str, ...]
    _ordered: bool = False  # a deck's order tells its values apart
    _hand_set: bool = False  # they follow a deck's given order, or forced luck

    @property
    def exact(self) -> bool:
        return not self.samples

    def __getitem__(self, value: object) -> Probability:
        """As in a `Counter`, what never comes up has 0."""
        if isinstance(value, list | tuple):
            value = tuple(value if self._ordered else sorted(value, key=str))
        return self._chances.get(value, self._never)

    @property
    def _never(self) -> Probability:
        return Fraction(0) if self.exact else 0.0

    def __contains__(self, value: object) -> bool:
        return self[value] > 0

    def __iter__(self) -> Iterator[Any]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def interval(self, value: object) -> tuple[float, float]:
        """Of 95%, if the odds were sampled."""
        chance = self.illegal[value] if isinstance(value, Illegal) else self[value]
        if self.exact:
            return float(chance), float(chance)
        rate = Rate(round(chance * self.samples), self.samples)
        return rate.low, rate.high

    def at_least(self, number: int) -> Probability:
        least = whole_number(number, "The least")
        return sum((p for value, p in self._numbers() if value >= least), self._never)

    def at_most(self, number: int) -> Probability:
        most = whole_number(number, "The most")
        return sum((p for value, p in self._numbers() if value <= most), self._never)

    @property
    def mean(self) -> Probability:
        """Over the outcomes in which the fact has a value."""
        numbers = self._numbers()
        return sum((v * p for v, p in numbers), self._never) / sum(p for _, p in numbers)

    def _numbers(self) -> list[tuple[int, Probability]]:
        numbers = [(value, p) for value, p in self.items() if isinstance(value, int)]
        if not numbers:
            raise BadValue(f"{self.fact} isn't a number in any outcome.")
        return numbers

    @property
    def _title(self) -> str:
        moves = ", ".join(with_repeats(self.after))
        return f"{self.fact} after {moves}" if moves else self.fact

    def _rows(self) -> list[tuple[Any, str, Probability, str]]:
        """Each value or illegal move, with its label, its probability, and that in words."""
        found = []
        for value, chance in (*self.items(), *self.illegal.items()):
            plain: Any = list(value) if type(value) is tuple else value
            label = repr(value) if isinstance(value, Illegal) else spelled(plain)
            low, high = self.interval(value)
            detail = f"{low:.1%} to {high:.1%}" if self.samples else str(chance)
            found.append((value, label, chance, f"{float(chance):.1%} ({detail})"))
        return found

    def plot(self) -> "Chart":
        from tqkit.views import charts

        return charts.odds(self)

    def __repr__(self) -> str:
        rows = (f"  {label}: {words}" for _, label, _, words in self._rows())
        return "\n".join([self._title, *rows, *self.notes])


class _OutOfTime(Exception):
    """In the middle of the moves."""


class _Question:
    def __init__(
        self, study: Study, facts: Sequence[str], after: Moves, clock: budget.Clock
    ) -> None:
        self.study, self.clock = study, clock
        self.facts = [self._named(fact) for fact in facts]
        moves = [after] if isinstance(after, str) else after
        if not isinstance(moves, Sequence):
            raise BadValue(f"after is a move or a list of moves, not {quoted(after)}.")
        self.moves = [m for each in moves for m in (["..."] if each is ... else repeated([each]))]
        self.arranged: dict[str, None] = {}  # the decks whose given order came into it
        self.decks: set[str] = set()  # the facts that are decks
        self.peeks = False  # whether a fact shows cards that nobody has seen
        self.refusal: IllegalMove | None = None  # of the first move, under some outcome
        self.started = False  # whether the first move was legal under any
        self._chanced = False

    def _named(self, fact: str) -> str:
        try:
            return self.study.facts.find(fact, self.study.position.table).name
        except NotInPlay:
            return fact

    def run(self, fate: Fate, deal: Callable[[Position], Position]) -> Illegal | list[Hashable]:
        def watched(chance: Chance) -> Outcome | None:
            self._chanced = True
            if isinstance(chance, TurnUp) and chance.arranged:
                self.arranged[chance.pile.name] = None
            return fate(chance)

        position, seated = deal(self.study.position), self.study.bots
        for number, text in enumerate(self.moves):
            if position.decision is None and self._chanced:
                break
            if number and self.clock.past():
                raise _OutOfTime
            played = _play(position, text, watched)
            if isinstance(played, Refused):
                # Even the first move can depend on luck, through the `done`s that it implies.
                if played.misspelt or not (number or self._chanced):
                    raise played.error(text)
                self.refusal = self.refusal if number else played.error(text)
                return Illegal(text, played.refusal.rule.id)
            position, self.started = played, True
            if seated and (answers := seated.moves_from(position, watched)):
                position = answers[-1][-1][1]
            position = deal(position)
        return [self._value(name, position, fate) for name in self.facts]

    def _value(self, name: str, position: Position, fate: Fate) -> Hashable:
        t = position.table
        try:
            fact = self.study.facts.find(name, t)
        except NotInPlay:
            return None
        cards = fact.cards if isinstance(fact, OneCard) else fact
        if isinstance(cards, Cards) and any(t.is_unknown(cards.pile, p) for p in t[cards.pile]):
            self.peeks = True
            if isinstance(fate, Blind) and not fate.dealt:
                t = t.copy()
                t.redeal(fate.seed)
        value = fact.read(t)
        if not isinstance(value, list):
            return value
        if isinstance(fact, Cards) and fact.pile.lay is Lay.DECK:
            self.decks.add(name)
        return tuple(value if name in self.decks else sorted(value))


def _play(position: Position, text: str, fate: Fate) -> Position | Refused:
    if text != "...":
        steps = Menu(position, fate).play(text)
        return steps if isinstance(steps, Refused) else steps[-1].position
    try:
        return bots.through_questions(position, fate)
    except Blocked as blocked:
        return Refused(blocked.refusal)


def _walk(question: _Question, limit: int, clock: budget.Clock) -> dict[Any, Fraction] | str:
    """Every outcome with its chance, or else why there are too many."""
    found: dict[Any, Fraction] = {}
    covered = Fraction(0)
    for ways, (result, chance) in enumerate(every_way(lambda f: question.run(f, lambda p: p)), 1):
        key = result if isinstance(result, Illegal) else tuple(result)
        found[key], covered = found.get(key, 0) + chance, covered + chance
        if question.peeks:
            return "The answer shows cards that nobody has seen"
        if covered < 1 and ways >= limit:
            return f"The luck can fall in more ways than the limit of {limit:,}"
        if covered < 1 and _FAIR_SAMPLE <= ways > 3 * limit * covered:
            return f"The luck seems to fall in far more ways than the limit of {limit:,}"
        if covered < 1 and clock.past(0.5):
            return f"Walking every outcome would take more than half of {clock}"
    return found


def _sample(question: _Question, samples: int, seed: int, clock: budget.Clock) -> Counter[Any]:
    found: Counter[Any] = Counter()
    for number in range(samples):
        blind = Blind(seed * _SEEDS + number)
        try:
            result = question.run(blind, blind.deal)
        except _OutOfTime:
            if not found:
                raise
            break
        found[result if isinstance(result, Illegal) else tuple(result)] += 1
        if clock.past():
            break
    return found


def _answer(
    question: _Question, limit: int, samples: int, seed: int
) -> tuple[dict[Any, Fraction], int, list[str]]:
    """Each outcome's chance, the number of samples if any were needed, and a note of why."""
    walked = _walk(question, limit, question.clock)
    if not isinstance(walked, str):
        return walked, 0, []
    tally = _sample(question, samples, seed, question.clock)
    drawn = tally.total()
    some = f"{drawn:,} sample{'s' * (drawn != 1)}"
    cut = f", all that {question.clock} allowed" if drawn < samples else ""
    note = f"{walked}, so these are from {some}{cut}, with 95% intervals."
    return {key: Fraction(hits, drawn) for key, hits in tally.items()}, drawn, [note]


def _order(value: Any) -> tuple[int, Any]:
    return (0, value) if isinstance(value, int) else (1, str(value))


def of_facts(
    study: Study,
    facts: Sequence[str],
    after: Moves,
    limit: int = LIMIT,
    samples: int = SAMPLES,
    seconds: float = SECONDS,
    seed: int = 0,
) -> list[Odds]:
    """One walk serves all the facts."""
    limit, samples = budget.count(limit, "limit"), budget.count(samples, "samples")
    seed, clock = budget.seed(seed), budget.Clock(seconds)
    question = _Question(study, facts, after, clock)
    try:
        joint, drawn, notes = _answer(question, limit, samples, seed)
    except _OutOfTime:
        raise BadValue(
            f"Those moves take too long to play for any odds within {clock}. "
            "Ask about fewer, or allow more seconds."
        ) from None
    if question.refusal and not question.started:
        raise question.refusal
    if question.arranged:
        notes.append(f"They follow the order that the scenario gave {listed(question.arranged)}.")
    notes += by_hand.skipped(study.position.table, "They") if question.moves else []
    if study.position.luck:
        notes.append(f"They follow the luck that is forced: {listed(study.position.luck)}.")
    if "..." in question.moves or (study.bots and question.moves):
        notes.append("The built-in bot makes the choices that the moves leave open.")

    def shown(chance: Probability) -> Probability:
        return float(chance) if drawn else chance

    illegal = {key: shown(p) for key, p in joint.items() if isinstance(key, Illegal)}
    found = []
    for index, fact in enumerate(question.facts):
        chances: dict[Any, Probability] = {}
        for key, chance in joint.items():
            if not isinstance(key, Illegal):
                chances[key[index]] = chances.get(key[index], 0) + chance
        ordered = {value: shown(chances[value]) for value in sorted(chances, key=_order)}
        moves, deck = tuple(question.moves), fact in question.decks
        hand_set = bool(question.arranged or study.position.luck)
        found.append(Odds(fact, moves, ordered, illegal, drawn, tuple(notes), deck, hand_set))
    return found
