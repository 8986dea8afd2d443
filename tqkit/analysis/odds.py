"""How likely each value of a fact is after some moves, given what the players can know."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from tqkit.analysis import budget
from tqkit.analysis.chart_table import ChartTable
from tqkit.analysis.question import Illegal, Moves, OutOfTime, Question
from tqkit.analysis.rates import Rate
from tqkit.engine.display import Output, to_output
from tqkit.engine.errors import BadValue, MissingExtra
from tqkit.engine.names import listed, quoted
from tqkit.engine.state.facts import spelled, whole_number, with_repeats
from tqkit.engine.state.things import Seat
from tqkit.history import by_hand
from tqkit.history.game_record import GameRecord

if TYPE_CHECKING:
    from tqkit.analysis.charts import Chart

LIMIT, SAMPLES, SECONDS = 20_000, 2000, 10
_SEEDS = 10**9  # how many sample seeds each seed of a question has to itself
_FAIR_SAMPLE = 200  # after this many branches, their share of the tree predicts how many exist
_ON_COURSE = 0.8  # the share of the time within which a slow walk has to be set to finish

Probability = Fraction | float


@dataclass(frozen=True, eq=False)
class Odds(Mapping[Any, Probability]):
    """From each value to its probability: a `Fraction` if `exact`, and else a share of `samples`.

    A list of cards is a tuple here. With `illegal`, the probabilities add up to 1.
    """

    fact: str
    after: tuple[str, ...]
    _chances: Mapping[Any, Probability]
    illegal: Mapping[Illegal, Probability]
    samples: int  # 0 if every outcome was enumerated
    notes: tuple[str, ...]
    _ordered: bool = False  # a deck's order tells its values apart
    _hand_set: bool = False  # they follow a deck's given order, or forced luck

    @property
    def exact(self) -> bool:
        return not self.samples

    def __getitem__(self, value: object) -> Probability:
        """Returns the value's probability, which is 0 if it never comes up."""
        if isinstance(value, list | tuple):
            value = tuple(value if self._ordered else sorted(value, key=str))
        try:
            return self._chances.get(value, self._never)
        except TypeError:
            raise BadValue(f"{quoted(value)} isn't a value that a fact can have.") from None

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
        """Returns the value's 95% interval. For exact odds, both ends are its probability."""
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
        """The mean over the outcomes in which the fact is a number."""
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
        """Returns each value or illegal move, with its label, probability, and that in words."""
        found = []
        for value, chance in (*self.items(), *self.illegal.items()):
            plain: Any = list(value) if type(value) is tuple else value
            label = repr(value) if isinstance(value, Illegal) else spelled(plain)
            low, high = self.interval(value)
            detail = f"{low:.1%} to {high:.1%}" if self.samples else str(chance)
            found.append((value, label, chance, f"{float(chance):.1%} ({detail})"))
        return found

    def plot(self) -> "Chart | ChartTable":
        try:
            from tqkit.analysis import charts
        except MissingExtra as error:
            rows = [(label, words) for _, label, _, words in self._rows()]
            return ChartTable(self._title, ("value", "odds"), rows, self.notes, error)

        bars = [
            charts.Bar(label, float(p), *self.interval(value), words, isinstance(value, Illegal))
            for value, label, p, words in self._rows()
        ]
        return charts.odds(self._title, bars, self.notes, repr(self))

    def _repr_mimebundle_(self, **_options: object) -> Output:
        return to_output(self)

    def __repr__(self) -> str:
        rows = (f"  {label}: {words}" for _, label, _, words in self._rows())
        return "\n".join([self._title, *rows, *self.notes])


def _enumerate_answers(question: Question, limit: int, hurry: float) -> dict[Any, Fraction] | str:
    """Returns every answer with its probability, or else the reason why sampling is needed."""
    found: dict[Any, Fraction] = {}
    covered, walked, clock = Fraction(0), 0.0, question.clock
    for branches, (answer, (chance, share, _)) in enumerate(question.branches(), 1):
        found[answer], covered, walked = (
            found.get(answer, 0) + chance,
            covered + chance,
            walked + share,
        )
        if question.peeks:
            return "The answer shows cards that nobody has seen"
        if question.concealment and question.concealment.was_read:
            return f"The answer depends on cards that {question.viewer} can't see"
        if covered == 1:
            break
        if branches >= limit:
            return f"The luck can fall in more ways than the limit of {limit:,}"
        if _FAIR_SAMPLE <= branches > 3 * limit * walked:
            return f"The luck seems to fall in far more ways than the limit of {limit:,}"
        if (so_far := clock.elapsed) > hurry / 2 and so_far > _ON_COURSE * clock.seconds * walked:
            return "Walking every outcome would take too long"
    return found


def _sample(question: Question, samples: int, seed: int) -> Counter[Any]:
    found: Counter[Any] = Counter()
    for number in range(samples):
        try:
            found[question.sample(seed * _SEEDS + number)] += 1
        except OutOfTime:
            if not found:
                raise
            break
        if question.clock.past():
            break
    return found


def _answer(
    question: Question, limit: int, samples: int, seed: int, hurry: float
) -> tuple[dict[Any, Fraction], int, list[str]]:
    """Returns each answer's probability, the number of samples if any, and a note of why."""
    walked = _enumerate_answers(question, limit, hurry)
    if not isinstance(walked, str):
        return walked, 0, []
    clock = question.clock
    clock.seconds = min(clock.seconds, max(hurry, round(clock.elapsed + hurry / 2, 1)))
    tally = _sample(question, samples, seed)
    drawn = tally.total()
    some = "1 sample" if drawn == 1 else f"{drawn:,} samples"
    cut = f", all that {question.clock} allowed" if drawn < samples else ""
    note = f"{walked}, so these are from {some}{cut}, with 95% intervals."
    return {key: Fraction(hits, drawn) for key, hits in tally.items()}, drawn, [note]


def _sort_key(value: Any) -> tuple[int, Any]:
    return (0, value) if isinstance(value, int) else (1, str(value))


def of_facts(
    record: GameRecord,
    facts: Sequence[str],
    after: Moves,
    limit: int = LIMIT,
    samples: int = SAMPLES,
    seconds: float = SECONDS,
    seed: int = 0,
    viewer: Seat | None = None,
    hurry: float | None = None,
) -> list[Odds]:
    """Returns the odds of each fact, from a single pass over the outcomes.

    With `hurry`, it takes more than that many seconds only for an answer that will be exact.
    """
    limit, samples = budget.count(limit, "limit"), budget.count(samples, "samples")
    seed, clock = budget.seed(seed), budget.Clock(seconds)
    question = Question(record, facts, after, clock, viewer)
    record.check_own(question.moves, viewer)
    try:
        joint, drawn, notes = _answer(question, limit, samples, seed, hurry or clock.seconds)
    except OutOfTime:
        raise BadValue(
            f"Those moves take too long to play for any odds within {clock}. "
            "Ask about fewer, or allow more seconds."
        ) from None
    if question.refusal and not question.started:
        raise question.refusal
    if question.arranged:
        decks = [record.facts.label(name, record.position.table) for name in question.arranged]
        notes.append(f"They follow the order that the scenario gave {listed(decks)}.")
    notes += by_hand.skipped(record.position.table, "They") if question.moves else []
    if record.position.luck:
        notes.append(f"They follow the luck that is forced: {listed(record.position.luck)}.")
    if "..." in question.moves or (record.bots and question.moves):
        who = "The bots make" if record.bots and record.bots.functions else "The built-in bot makes"
        notes.append(f"{who} the choices that the moves leave open.")

    def shown(chance: Probability) -> Probability:
        return float(chance) if drawn else chance

    illegal = {key: shown(p) for key, p in joint.items() if isinstance(key, Illegal)}
    found = []
    for index, fact in enumerate(question.facts):
        chances: dict[Any, Probability] = {}
        for key, chance in joint.items():
            if not isinstance(key, Illegal):
                chances[key[index]] = chances.get(key[index], 0) + chance
        ordered = {value: shown(chances[value]) for value in sorted(chances, key=_sort_key)}
        moves, deck = tuple(question.moves), fact in question.decks
        hand_set = bool(question.arranged or record.position.luck)
        found.append(Odds(fact, moves, ordered, illegal, drawn, tuple(notes), deck, hand_set))
    return found
