"""A table's values by slot, and the answers that have been worked out from them.

Rules ask the same questions many times between two changes. The decorators here let a function of
a table answer once. Its callers share that answer, so none may change it.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from tqkit.engine.state.slots import Mark, Note, Slot

V = TypeVar("V")
F = TypeVar("F", bound=Callable[..., Any])

Input = Slot[Any] | Mark[Any]
_UNKNOWN = object()
_store = dict.__setitem__


class Store(dict[Slot[Any], Any]):
    """It is a `dict` only so that `t[slot]`, the engine's most frequent call, runs no Python."""

    __missing__ = attrgetter("start")
    __eq__, __ne__, __repr__ = object.__eq__, object.__ne__, object.__repr__
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self) -> None:
        self._answers: dict[Hashable, Any] = {}  # Each holds until one of its inputs changes.
        self._brief_answers: dict[Hashable, Any] = {}  # These hold until anything changes.
        # All the tables of a game share these two, which only grow.
        self._readers: dict[Input, list[Hashable]] = {}  # the answers that rest on each input
        self._registered: set[Hashable] = set()

    def copy(self) -> Self:
        twin = dict.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin._answers, twin._brief_answers = self._answers.copy(), {}
        twin.update(self)
        return twin

    def _write(self, slot: Slot[V], value: V) -> None:
        _store(self, slot, value)
        if self._brief_answers:
            self._brief_answers = {}
        if slot in self._readers:
            self._outdate(slot)

    if TYPE_CHECKING:

        def __getitem__(self, slot: Slot[V]) -> V: ...

        # Any other kind of slot changes through a method that logs an event.
        def __setitem__(self, note: Note[V], value: V) -> None: ...  # type: ignore[override]
    else:
        __setitem__ = _write

    def forget(self, *notes: Note[Any]) -> None:
        for note in self.keys() & notes:
            del self[note]
            self._brief_answers = {}
            if note in self._readers:
                self._outdate(note)

    def drop_answers(self) -> None:
        """Frees the memory of the answers, which are worked out again if they are asked for."""
        self._answers, self._brief_answers = {}, {}

    def _outdate(self, changed: Input) -> None:
        for question in self._readers.get(changed, ()):
            self._answers.pop(question, None)


def cached_per_table(read: F) -> F:
    """Keeps a function's answer until anything on the table changes."""

    @wraps(read)
    def cached(t: Store, *arguments: Any) -> Any:
        question = read, arguments
        if (answer := t._brief_answers.get(question, _UNKNOWN)) is _UNKNOWN:
            answer = t._brief_answers[question] = read(t, *arguments)
        return answer

    return cast(F, cached)


def cached_until_changed(inputs: Callable[..., Iterable[Input]]) -> Callable[[F], F]:
    """Keeps a function's answer, from move to move, until one of the slots or marks changes.

    The function takes a table, and perhaps one subject, such as a seat. `inputs` takes the same,
    and has to give all that the function can read. The conformance test checks that.
    """

    def decorate(read: F) -> F:
        @wraps(read)
        def cached(t: Store, subject: object = None) -> Any:
            if (answer := t._answers.get((read, subject))) is not None:
                return answer
            question, arguments = (read, subject), (t,) if subject is None else (t, subject)
            if question not in t._registered:
                for each in inputs(*arguments):
                    t._readers.setdefault(each, []).append(question)
                t._registered.add(question)
            answer = t._answers[question] = read(*arguments)
            return answer

        return cast(F, cached)

    return decorate
