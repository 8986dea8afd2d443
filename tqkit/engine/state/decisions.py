"""Decisions, and the verbs that answer them.

A game declares a top-level decision for each step of its turn. A rule in mid-effect awaits one of
its own. Either way a verb's one `refusal` decides that a move is illegal and says why.
`precheck` and `target_precheck` refuse nothing more. They only make listing the moves quicker.
"""

from collections.abc import Callable, Coroutine, Generator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar, overload

from tqkit.engine.rulebook.rules import Rule
from tqkit.engine.speed import light_dataclass
from tqkit.engine.state.things import Named, Piece, Seat, Thing, key_of

X = TypeVar("X", bound=Thing)

# Each game's functions take its own kinds of table and seat, then the things that the move names.
Perform = Callable[..., Coroutine[Any, Any, None]]


class Refusal(NamedTuple):
    rule: Rule
    text: str


@light_dataclass
class Place:
    """Where a verb looks for one of its names: all that might be tried, legal or not."""

    things: Callable[[Any, Any], Sequence[Thing]]
    what: str  # "a Weapon in {actor}'s hand"; for names and numbers a bare noun: "room"
    holds: Literal["cards", "names", "numbers"] = "cards"
    each_is: str = ""  # follows "isn't", where that says more than `what`; never formatted
    target_precheck: Callable[..., Refusal | None] | None = (
        None  # rules out one thing, whatever else is named
    )


@light_dataclass
class Verb:
    """One form of move, such as `wield {} on {}`."""

    pattern: str
    rule: Rule
    perform: Perform | None = None  # none in mid-effect, where the waiting rule goes on instead
    places: tuple[Place, ...] = ()
    refusal: Callable[..., Refusal | None] | None = None
    precheck: Callable[..., Refusal | None] | None = None  # rules it out, whatever it names
    wrong_phase: Refusal | None = None  # why it can't be played in another step
    shared: bool = False  # a `done` for the whole party, which any person may say
    secret: bool = False  # other seats aren't told what it named
    on_request: bool = False  # the seat that it names may call on a bot to make it
    is_relevant: Callable[..., bool] | None = None  # if not, the table shows no button for it
    final: bool = False  # its refusal stands, though a later step might take the same words
    actors: Callable[[Any], Sequence[Seat]] | None = None  # if others than the one asked may act
    hint: Callable[..., str] | None = None
    stakes: Callable[..., Sequence[str]] | None = None  # of a gamble: the facts that ride on it
    declines: Callable[..., bool] | None = None  # whether, with these things, it is only a `done`
    invitation: str = ""  # follows "Ada may"; by default, its decision's prompt
    button: str = ""  # a label, formatted with the things named and the `actor`
    points_at: Named | None = None  # for a verb that names nothing

    @property
    def head(self) -> str:
        return self.pattern.partition(" {")[0]


class Offer(NamedTuple):
    """A legal move."""

    text: str
    verb: Verb
    actor: Seat
    things: tuple[Thing, ...]

    @property
    def meaning(self) -> str:
        """The same for two ways to say one move."""
        return "done" if self.verb.declines and self.verb.declines(*self.things) else self.text

    def told(self) -> str:
        words = self.verb.pattern.format(*self.things)
        return f"{self.actor}'s move: {self.verb.button.lower() if words == 'done' else words}"


@dataclass(slots=True)
class Decision:
    rule: Rule
    prompt: str  # follows the name of whoever is asked
    verbs: tuple[Verb, ...]
    seat: Seat | None = None  # by default, whoever's turn it is
    pressing: bool = False  # a step that only settles what the move before it turned up
    done: Verb | None = field(init=False, default=None)  # if the step is optional
    shared: bool = field(init=False, default=False)

    def __post_init__(self) -> None:
        for verb in self.verbs:
            self.done = verb if verb.pattern == "done" else self.done
            self.shared |= verb.shared

    def __await__(self) -> Generator["Decision", Offer, Offer]:
        return (yield self)


@light_dataclass
class Then:
    """Awaited last, for the rest of a long effect: its questions needn't run the start again."""

    rest: Perform

    def __await__(self) -> Generator["Then", None, None]:
        yield self


def done(
    rule: Rule, perform: Perform | None = None, button: str = "Done", shared: bool = False
) -> Verb:
    """The verb that closes an optional step."""
    return Verb("done", rule, perform, button=button, shared=shared)


@overload
async def choose(
    seat: Seat,
    options: Sequence[X],
    rule: Rule,
    prompt: str,
    *,
    verb: str = ...,
    optional: Literal[False] = ...,
    secret: bool = ...,
    each_is: str = ...,
) -> X: ...
@overload
async def choose(
    seat: Seat,
    options: Sequence[X],
    rule: Rule,
    prompt: str,
    *,
    verb: str = ...,
    optional: bool,
    each_is: str = ...,
) -> X | None: ...
async def choose(
    seat: Seat,
    options: Sequence[X],
    rule: Rule,
    prompt: str,
    *,
    verb: str = "choose",
    optional: bool = False,
    secret: bool = False,
    each_is: str = "",
) -> X | None:
    """Ask in mid-effect. A compulsory choice is a move even with a single option.

    `each_is` says what the cards or numbers on offer have in common, to refuse any other with.
    """
    if not options:
        if optional:
            return None
        raise ValueError(f"Nothing to choose from: {prompt}")
    offered = tuple(options)
    cards = any(isinstance(option, Piece) for option in offered)
    if cards:
        place = Place(lambda _t, _seat: offered, "among {actor}'s choices", "cards", each_is)
    else:
        holds: Literal["numbers", "names"] = "numbers" if isinstance(offered[0], int) else "names"
        place = Place(lambda _t, _seat: offered, "choice", holds, each_is)
    verbs = [Verb(verb + " {}", rule, places=(place,), button="" if cards else "{}", secret=secret)]
    if optional:
        verbs.append(done(rule))
    answer = await Decision(rule, prompt, tuple(verbs), seat)
    # By key: the answer was given to an earlier run of the effect, with options of its own.
    picked = [key_of(thing) for thing in answer.things]
    return next((option for option in offered if key_of(option) in picked), None)
