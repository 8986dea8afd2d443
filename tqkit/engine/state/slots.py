"""The keys of a table. They are made once for a game, and shared by all of its positions."""

from collections.abc import Mapping
from enum import Enum
from typing import Generic, Self, TypeVar

from tqkit.engine.cards.card import Card
from tqkit.engine.state.hidden_info import ShuffleHistory
from tqkit.engine.state.things import Piece, Seat

V = TypeVar("V")
C = TypeVar("C", bound=Card)


class Slot(Generic[V]):
    """A place for one immutable value, which is `start` until something sets it."""

    __slots__ = ("name", "start")

    def __init__(self, name: str, start: V) -> None:
        self.name = name
        self.start = start

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __deepcopy__(self, _memo: object) -> Self:
        return self  # Slots are compared by identity, so a copy would find no value.


class Note(Slot[V]):
    """The engine's own bookkeeping, such as what was used this turn. It changes with no event."""

    __slots__ = ()


class Histories(Slot[Mapping[int, ShuffleHistory]]):
    """The shuffle histories of one pile's hidden cards, by id. No rule reads them."""

    __slots__ = ()


class Counter(Slot[int]):
    """A number that players track. Each change is an event, so it can be explained."""

    __slots__ = ()

    def __init__(self, name: str) -> None:
        super().__init__(name, 0)


class Mark(Generic[V]):
    """The key of a value noted on a single card, such as its damage or its wielder."""

    __slots__ = ("name", "start")

    def __init__(self, name: str, start: V) -> None:
        self.name = name
        self.start = start


class Lay(Enum):
    """How a pile lies, which decides who sees it and where a card joins it."""

    SPREAD = "face up, side by side, in order of arrival"
    STACK = "face up, top card first"
    DECK = "face down, top card first"
    HAND = "seen by its owner, in order of arrival"


class Pile(Slot[tuple[Piece[C], ...]]):
    __slots__ = ("face_down", "held_by", "histories", "lay", "owner", "stream", "top_first")

    def __init__(self, name: str, lay: Lay, owner: Seat | None = None) -> None:
        super().__init__(f"{owner.name}.{name}" if owner else name, ())
        self.lay = lay
        self.owner = owner
        self.histories = Histories(f"{self.name}'s shuffle histories", {})
        self.top_first = lay in (Lay.STACK, Lay.DECK)
        self.face_down = lay in (Lay.DECK, Lay.HAND)
        self.held_by = owner if lay is Lay.HAND else None
        # Luck is keyed by seat, not by name, so that renaming a player keeps the deal.
        self.stream = f"{owner.index}.{name}" if owner else name
