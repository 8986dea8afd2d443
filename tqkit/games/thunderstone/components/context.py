"""What a card's effect can see and use while it runs."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tqkit.engine.rulebook.rules import BY_HAND, Citation, Rule
from tqkit.engine.state.things import Piece
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import CARD_TEXT, Action, Effect
from tqkit.games.thunderstone.components.quest_table import Champion, QuestTable


@dataclass(slots=True)
class Coming:
    """How many Wounds a moment is about, or 1 for a card's loss. A replacement may lower it."""

    amount: int


@dataclass(slots=True)
class Context:
    """The Champion and the card that an effect belongs to, and its results so far."""

    t: QuestTable
    champion: Champion
    piece: Piece[QuestCard]
    effect: Effect | None = None
    foe: Piece[QuestCard] | None = None
    wielder: Piece[QuestCard] | None = None
    asking: frozenset[str] = frozenset()  # values being summed, so that none depends on itself
    subject: Piece[QuestCard] | None = None  # "that card", which was picked or set the effect off
    cause: Piece[QuestCard] | None = None  # the card whose effect set this one off
    coming: Coming | None = None
    action: Action | None = None  # the word being run, which may have a source of its own
    roll: int = 0
    healed: int = 0
    rounds: int = 0  # how often its loops have gone round, which has a limit
    moved: tuple[tuple[str, Piece[QuestCard]], ...] = ()  # each card after how, such as "drawn"
    as_left: tuple[tuple[tuple[Piece[QuestCard], str], int], ...] = ()  # moved cards' numbers
    payer: Champion | None = None  # who has paid gold as the effect's cost
    discarded: bool = False
    declined: bool = False  # a declined effect doesn't count against its `once` limit
    afterwards: "tuple[Callable[[Context], Awaitable[None]], ...]" = ()

    async def finish(self) -> None:
        """Puts away the cards from a deck, which wait aside until the whole effect is done."""
        for put_away in self.afterwards:
            await put_away(self)

    def note_moved(self, how: str, *pieces: Piece[QuestCard]) -> None:
        self.moved += tuple((how, piece) for piece in pieces)

    def moved_so(self, how: str) -> list[Piece[QuestCard]]:
        return list(dict.fromkeys(piece for its, piece in self.moved if its == how))

    @contextmanager
    def about(self, subject: Piece[QuestCard] | None) -> Iterator[None]:
        """Makes the piece "that card" for a while."""
        outer, self.subject = self.subject, subject
        try:
            yield
        finally:
            self.subject = outer

    @property
    def rule(self) -> Rule:
        return self.effect.rule if self.effect else CARD_TEXT

    @property
    def justification(self) -> Citation:
        if self.effect and self.effect.stated:
            return self.rule.on()
        source = self.piece.card.sources["effects"]
        if source.parts and self.action:
            source = source.of_part(self.action.text())
        return self.rule.on(source)

    def says(self, text: str) -> str:
        return f"{self.piece}: {text}"

    def show_free_text(self, text: str) -> None:
        justification = BY_HAND.on(*self.justification.values)
        self.t.log(justification, self.says(f"for {self.champion} to apply by hand: {text}"))
