"""Decisions, and the verbs that answer them.

A game declares a top-level decision for each step of its turn. A rule in mid-effect awaits one of
its own. Either way a verb's one `refusal` decides that a move is illegal and says why.
`precheck` and `shortlist` refuse nothing more. They only make listing the moves quicker.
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
    """Where a verb looks for one of the things that it names. It lists illegal ones too."""

    things: Callable[[Any, Any], Sequence[Thing]]
    what: str  # For cards this is like "a Weapon in {actor}'s hand", and otherwise like "room".
    holds: Literal["cards", "names", "numbers"] = "cards"
    each_is: str = ""  # A refusal puts this after "isn't", unformatted, in place of `what`.
    # This gives the `things` in the same order, less some that are sure to be refused.
    shortlist: Callable[[Any, Any], Sequence[Thing]] | None = None


@light_dataclass
class Verb:
    """One form of move, such as `wield {} on {}`."""

    pattern: str
    # This is the move as a player says it, with a `{}` for each thing named. A function of the
    # table, the actor and those things may give it.
    label: str | Callable[..., str]
    rule: Rule
    perform: Perform | None = None  # It is None in mid-effect, where the waiting rule goes on.
    places: tuple[Place, ...] = ()
    refusal: Callable[..., Refusal | None] | None = None
    precheck: Callable[..., Refusal | None] | None = None  # It refuses whatever the move names.
    wrong_phase: Refusal | None = None  # This says why it can't be played in another step.
    shared: bool = False  # It is a `done` for the whole party, which any person may say.
    secret: bool = False  # Other seats aren't told what the move named.
    on_request: bool = False  # The seat that the move names may ask a bot to make it.
    is_relevant: Callable[..., bool] | None = None  # If false, the table shows no button for it.
    exists: Callable[[Any], bool] | None = None  # If false, the step lacks it in this edition.
    final: bool = False  # Its refusal stands, even if a later step would accept the same words.
    actors: Callable[[Any], Sequence[Seat]] | None = None  # By default only the asked seat acts.
    hint: Callable[..., str] | None = None
    stakes: Callable[..., Sequence[str]] | None = None  # It names the facts that a gamble affects.
    declines: Callable[..., bool] | None = None  # It says whether the move amounts to `done`.
    # If true, this `done` is due to draw cards, so it isn't played ahead to list later moves.
    is_due_to_draw: Callable[..., bool] | None = None
    invitation: str = ""  # This follows "Ada may". The default is the decision's prompt.
    button: str = ""  # This label is formatted with the things named and the `actor`.
    points_at: Named | None = None  # A player points at this before whatever the move names.
    head: str = field(init=False)  # These are the pattern's words before any name.

    def __post_init__(self) -> None:
        object.__setattr__(self, "head", self.pattern.partition(" {")[0])


class Offer(NamedTuple):
    """A legal move."""

    text: str
    verb: Verb
    actor: Seat
    things: tuple[Thing, ...]

    @property
    def meaning(self) -> str:
        """The move's text, or "done" for any move that only declines."""
        return "done" if self.verb.declines and self.verb.declines(*self.things) else self.text

    def label(self, t: Any) -> str:
        """Returns the move in a player's words. `t` is the table that it is played from."""
        label = self.verb.label
        words = label if isinstance(label, str) else label(t, self.actor, *self.things)
        names = [
            t.name_of(thing, place.things(t, self.actor)) if isinstance(thing, Piece) else thing
            for thing, place in zip(self.things, self.verb.places, strict=True)
        ]
        return words.format(*names) if names else words

    def told(self, t: Any) -> str:
        return f"{self.actor}'s move: {self.label(t)}"


@dataclass(slots=True)
class Decision:
    rule: Rule
    prompt: str  # This follows the name of the seat that is asked.
    verbs: tuple[Verb, ...]
    seat: Seat | None = None  # The default is the seat whose turn it is.
    pressing: bool = False  # The step only settles what the move before it turned up.
    done: Verb | None = field(init=False, default=None)  # Only an optional step has one.
    shared: bool = field(init=False, default=False)
    varies: bool = field(init=False, default=False)  # Some edition lacks one of its verbs.

    def __post_init__(self) -> None:
        for verb in self.verbs:
            self.done = verb if verb.pattern == "done" else self.done
            self.shared |= verb.shared
            self.varies |= verb.exists is not None

    def __await__(self) -> Generator["Decision", Offer, Offer]:
        return (yield self)


@light_dataclass
class Then:
    """A rule awaits this last, to go on with `rest`. Later questions replay only from there."""

    rest: Perform

    def __await__(self) -> Generator["Then", None, None]:
        yield self


def done(
    rule: Rule, perform: Perform | None = None, button: str = "Done", shared: bool = False
) -> Verb:
    """Returns the verb that closes an optional step."""
    return Verb("done", button, rule, perform, button=button, shared=shared)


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
    label: str = ...,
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
    label: str = ...,
    buttons: tuple[str, str] = ...,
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
    label: str = "",
    buttons: tuple[str, str] = ("{}", "Done"),
    each_is: str = "",
) -> X | None:
    """Asks a seat to choose in mid-effect. A compulsory choice is a move even with one option.

    `each_is` says what the options have in common, for the refusal of anything else. `label`
    words the move, where the verb and the option's name wouldn't do. `buttons` are the words on
    an option's button, and on the one that declines.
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
    label, button = label or verb.capitalize() + " {}", "" if cards else buttons[0]
    verbs = [Verb(verb + " {}", label, rule, places=(place,), button=button, secret=secret)]
    if optional:
        verbs.append(Verb("done", f"Don't {prompt}", rule, button=buttons[1]))
    answer = await Decision(rule, prompt, tuple(verbs), seat)
    # Keys are compared, because the answer names the options of an earlier run of the effect.
    picked = [key_of(thing) for thing in answer.things]
    return next((option for option in offered if key_of(option) in picked), None)
