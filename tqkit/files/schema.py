"""The scenario file's shape. docs/scenario-format.md describes it for people."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from tqkit.core.cards import Data
from tqkit.core.names import fold, listed, quoted, suggestion
from tqkit.core.rules import RuleId
from tqkit.core.vocabulary import OneOrMore

VERSION = 1
# The mark at which a saved game was left. It is no moment of the scenario's own.
LEFT_OFF = "(left off)"

Texts = Annotated[list[str], OneOrMore]


def _not_blank(name: str) -> str:
    if not fold(name):
        raise ValueError("it needs a name")
    return name


Label = Annotated[str, AfterValidator(_not_blank)]


class Play(Data):
    """Moves that count as one step of the history, with the chance outcomes that they met."""

    play: Annotated[Texts, Field(min_length=1)]
    luck: Texts = []


class Expectation(Data):
    expect: dict[str, Any]
    cites: Annotated[list[RuleId], OneOrMore] = []


class Refusal(Data):
    refuse: str
    rule: RuleId | None = None


class Luck(Data):
    luck: Annotated[Texts, Field(min_length=1)]


class Edit(Data):
    set: Annotated[dict[str, Any], Field(min_length=1)]


class Narration(Data):
    say: str


class Mark(Data):
    mark: Label


class Branch(Data):
    """Where variations start, for a moment that has no mark."""

    branch: Label


class Line(Data):
    """Names the line that it stands in."""

    line: Label


class Redeal(Data):
    """Shuffles the cards that nobody has seen again, and gives the game this seed."""

    redeal: Annotated[int, Field(gt=-(10**30), lt=10**30)]


Step = str | Play | Expectation | Refusal | Luck | Edit | Narration | Mark | Branch | Line | Redeal
_STEPS: dict[str, type[Data]] = {
    "play": Play,
    "expect": Expectation,
    "refuse": Refusal,
    "luck": Luck,
    "set": Edit,
    "say": Narration,
    "mark": Mark,
    "branch": Branch,
    "line": Line,
    "redeal": Redeal,
}


def _read_step(value: object) -> object:
    if isinstance(value, str):
        return value
    if not isinstance(value, Mapping) or not value:
        raise ValueError(f"a step is a move or a mapping such as say: text, not {quoted(value)}")
    kinds = [key for key in _STEPS if key in value and not (key == "luck" and "play" in value)]
    if len(kinds) > 1:
        raise ValueError(f"{listed(kinds)} are separate steps: start each with a dash")
    if kinds:
        return _STEPS[kinds[0]].model_validate(value)
    key = str(next(iter(value)))
    if key in ("cites", "rule"):
        raise ValueError(f"{key} goes under its expect or refuse, with no dash of its own")
    mend = "Put a move that holds a colon in quotes." if " " in key else suggestion(key, _STEPS)
    raise ValueError(f"there is no step {quoted(key)}. {mend}")


Steps = list[Annotated[Step, PlainValidator(_read_step)]]


class Variation(Data):
    start: Label = Field(alias="from")
    steps: Steps


Entries = Annotated[list[dict[str, Any]], Field(max_length=2000)]


class Pack(Data):
    cards: Entries = []
    numbers: dict[str, Any] = {}


class ScenarioFile(Data):
    tqkit: int
    title: str = ""
    about: str = ""
    adventure: str
    players: Any = None
    options: dict[str, Any] = {}
    bots: Texts = []
    seed: Any = 0
    edition: Any = 1
    table: Annotated[Literal["dealt", "bare"], BeforeValidator(lambda word: fold(str(word)))] = (
        "dealt"
    )
    pack: Pack = Pack()
    cards: Entries = []
    numbers: dict[str, Any] = {}
    given: dict[str, Any] | None = None
    goal: Annotated[dict[str, Any], Field(min_length=1)] | None = None
    turns: Annotated[int, Field(ge=1, le=99)] = 1
    hints: Annotated[Texts, Field(max_length=20)] = []
    steps: Steps = []
    variations: list[Variation] = []
    start: str | None = None
