"""What a move can name: a card on the table, a named place, a seat, a number."""

from typing import Generic, NamedTuple, TypeVar

from tqkit.engine.cards.card import Card

C_co = TypeVar("C_co", bound=Card, covariant=True)


class Piece(NamedTuple, Generic[C_co]):
    """One physical copy of a card."""

    id: int
    card: C_co
    title: str  # The card's title is repeated here for speed.

    @property
    def key(self) -> str:
        return f"card:{self.id}"

    def __hash__(self) -> int:
        return self.id

    def __str__(self) -> str:
        return self.title


class Named:
    """Something that isn't a card and lasts the whole game, such as a room or a section."""

    def __init__(self, title: str, *, aliases: tuple[str, ...] = (), label: str = "") -> None:
        self.title = title
        self.aliases = aliases
        self.label = label or title
        self.key = f"{type(self).__name__.lower()}:{title}"

    def __str__(self) -> str:
        return self.label

    def __repr__(self) -> str:
        return f"<{self.label}>"


class Seat(Named):
    def __init__(self, name: str, index: int) -> None:
        super().__init__(name)
        self.name = name
        self.index = index


# A viewer who sits at no table, and so sees only what is public. No seat has this index.
ONLOOKER = Seat("an onlooker", 63)

Thing = Piece[Card] | Named | int
Subject = Piece[Card] | str | None  # one copy of a card, every copy by its title, or no card


class Quantity(NamedTuple):
    """Says which sum is meant, such as the "skill" of one of Ada's Heroes."""

    name: str
    seat: Seat | None = None
    card: Subject = None


class Adjustment(NamedTuple):
    quantity: Quantity
    amount: int


def title_of(thing: Thing) -> str:
    return str(thing) if isinstance(thing, int) else thing.title


def key_of(thing: Thing) -> str:
    return str(thing) if isinstance(thing, int) else thing.key
