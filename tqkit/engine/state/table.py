"""The table: everything about one moment of a game, as plain immutable values in one mapping.

Rules change it only through the verbs here. Each verb logs an event that cites a rule and carries
the cards that were moved. A copy is cheap, because it shares every value with the original.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from operator import attrgetter
from typing import Any, NoReturn, Self, TypeVar

from tqkit.engine.cards.card import Card
from tqkit.engine.names import ordinal
from tqkit.engine.rulebook.rules import Justification
from tqkit.engine.state import generator, hidden_info
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.events import Cause, Change, Deed, Event, Secret, Transfer, Words
from tqkit.engine.state.hidden_info import ARRANGED, PastShuffle, ShuffleHistory, Unknowns
from tqkit.engine.state.slots import Counter, Histories, Lay, Mark, Note, Pile, Slot
from tqkit.engine.state.store import Store
from tqkit.engine.state.things import Adjustment, Piece, Seat, Thing

V = TypeVar("V")
C = TypeVar("C", bound=Card)

TURN = Slot("turn", 0)
ROUND = Counter("round")
RESULT = Slot("result", "playing")
PHASE = Note("phase", "set-up")
PIECES_MADE = Note("pieces made", 0)
ADJUSTMENTS: Note[tuple[Adjustment, ...]] = Note("what was added by hand this turn", ())

_MARKS: Note[Mapping[int, Mapping[Mark[Any], Any]]] = Note("marks", {})
_USES: Note[Mapping[str, int]] = Note("uses of luck", {})
_SHUFFLES = Note("shuffles made", 0)

_MOST_EVENTS = 5000
# A chain of effects this deep, in a move that has made this many cards, is multiplying them.
_DEEPEST, _MOST_MADE = 3, 500


class GameOver(Exception):
    """Raised when the game ends, to stop whatever effect is running."""


class Endless(Exception):
    """Raised when effects set each other off for ever, which a pack's cards can cause."""


class Table(Store):
    def __init__(self, seats: Sequence[Seat], seed: int) -> None:
        super().__init__()
        self.seats = seats
        self.seed = seed
        self.keeps_log = False  # Only a position turns it on, so a copy to try things on has none.
        self.events: tuple[Event, ...] = ()
        self.last_words: Words = ""  # those of the latest event, whether or not it was kept
        self._logged = 0  # It counts the events, kept or not.
        self._transfers: tuple[Transfer, ...] = ()  # These wait for the next event to carry them.
        self.causes: tuple[Cause, ...] = ()  # The next event gets these, the outermost first.
        self._made = 0  # It counts the cards made since this table was copied.
        # No card of the game has an effect at any other moment, which spares looking for one.
        self.moments_used: frozenset[str] = frozenset()
        self[_MARKS] = {}

    def copy(self) -> Self:
        twin = Store.copy(self)
        twin.events = twin.causes = twin._transfers = ()
        twin.keeps_log, twin._made, twin._logged = False, 0, 0
        return twin

    # Reading

    def top(self, pile: Pile[C]) -> Piece[C] | None:
        pieces = self[pile]
        return pieces[0] if pieces else None

    def piles(self) -> list[Pile[Any]]:
        return [slot for slot in self if type(slot) is Pile]

    def pieces(self) -> Iterator[Piece[Any]]:
        return (piece for pile in self.piles() for piece in self[pile])

    def pile_of(self, piece: Piece[C], likely: Pile[C] | None = None) -> Pile[C]:
        if likely and piece in self[likely]:
            return likely
        return next(p for p, held in self.items() if type(p) is Pile and piece in held)

    def mark(self, piece: Piece[Any], mark: Mark[V]) -> V:
        marks = self[_MARKS].get(piece.id)
        value: V = marks.get(mark, mark.start) if marks else mark.start
        return value

    def any_marked(self, mark: Mark[V], value: V) -> bool:
        return value in [marks.get(mark) for marks in self[_MARKS].values()]

    def marked(self, pieces: Sequence[Piece[C]], mark: Mark[V], value: V) -> list[Piece[C]]:
        """Returns the pieces whose mark has been set to that value."""
        marks = self[_MARKS]
        return [p for p in pieces if p.id in marks and marks[p.id].get(mark) == value]

    def in_order_of(self, mark: Mark[int], pieces: Sequence[Piece[C]]) -> list[Piece[C]]:
        return sorted(pieces, key=lambda piece: self.mark(piece, mark))

    def likeness(self, piece: Piece[Any]) -> Hashable:
        """Returns a key that identical copies share, so that a move is listed once for them all."""
        marks = self[_MARKS].get(piece.id)
        key = (piece.title, frozenset(marks.items())) if marks else piece.title
        if made := self[ADJUSTMENTS]:
            added = tuple((a.quantity.name, a.amount) for a in made if a.quantity.card == piece)
            return (key, added) if added else key
        return key

    def name_of(self, piece: Piece[Any], among: Sequence[Thing]) -> str:
        """Returns a card's title, with which copy it is if those `among` aren't all alike."""
        copies = [x for x in among if isinstance(x, Piece) and x.title == piece.title]
        if len(copies) < 2 or piece not in copies or len(set(map(self.likeness, copies))) < 2:
            return piece.title
        return f"{piece.title} ({ordinal(copies.index(piece) + 1)})"

    def most_copies(self, card: Card) -> int:
        """Returns how many copies of a card a real game can have on the table."""
        return card.copies

    def elsewhere(self, _actor: Seat, _title: str) -> Refusal | None:
        """Returns a game's own reason, if any, why a card isn't where a move looks for it."""
        return None

    def in_turn_order(self, first: int) -> list[int]:
        first %= len(self.seats)
        return [*range(first, len(self.seats)), *range(first)]

    def chances(self, pile: Pile[Any], viewer: Seat | None = None) -> dict[str, Fraction]:
        """Returns the chance of each title being on top of the pile, as far as the viewer knows."""
        top = self[pile][0]
        history = self.shuffle_history(pile, top)
        return hidden_info.chances(top.title, history, self._hidden_cards(), viewer)

    def _hidden_cards(self) -> list[hidden_info.Hidden]:
        return [
            (piece, histories[piece.id])
            for pile in self.piles()
            if (histories := self[pile.histories])
            for piece in self[pile]
            if piece.id in histories
        ]

    def shuffle_history(self, pile: Pile[C], piece: Piece[C]) -> ShuffleHistory:
        return self[pile.histories].get(piece.id, ())

    def is_unknown(self, pile: Pile[C], piece: Piece[C], viewer: Seat | None = None) -> bool:
        """Returns whether the viewer (or every seat) has not seen the card since a shuffle."""
        return bool(hidden_info.shuffles_unseen(self.shuffle_history(pile, piece), viewer))

    def open_hands(self) -> Sequence[Pile[Any]]:
        """Returns the hands that every seat can see just now."""
        return ()

    def unordered_lists(self) -> dict[Slot[Any], int]:
        """Returns the lists whose order no rule reads, beyond that many leading items.

        A search treats two positions as one if they differ only in that order.
        """
        return {}

    def state(self) -> dict[Slot[Any], Any]:
        """Returns all the values that the rules can read, without the shuffle histories."""
        return {s: v for s, v in self.items() if type(s) is not Histories and v != s.start}

    def with_state(self, values: Mapping[Slot[Any], Any], renumbered: Callable[[int], int]) -> Self:
        """Returns a copy that holds another table's state. `renumbered` maps its cards' ids."""
        twin = self.copy()
        twin.clear()
        twin.update(values)
        twin.drop_answers()
        twin[_MARKS] = {renumbered(number): marks for number, marks in twin[_MARKS].items()}
        twin.moments_used = twin.moments_used.union(*(p.card.moments_used for p in twin.pieces()))
        return twin

    def with_pieces(self, replaced: Callable[[Piece[Any]], Piece[Any]]) -> Self:
        """Returns a copy in which each card of each pile has been replaced."""
        twin = self.copy()
        for pile in self.piles():
            twin._write(pile, tuple(map(replaced, self[pile])))
        return twin

    # Bookkeeping

    def note(self, piece: Piece[Any], mark: Mark[V], value: V) -> None:
        if self.mark(piece, mark) == value:
            return
        marks = {**self[_MARKS].get(piece.id, {}), mark: value}
        if value == mark.start:
            del marks[mark]
        self[_MARKS] = {**self[_MARKS], piece.id: marks}
        self._outdate(mark)

    def unmark(self, pieces: Sequence[Piece[Any]], mark: Mark[Any]) -> None:
        marks = self[_MARKS]
        for piece in pieces:
            if piece.id in marks and mark in marks[piece.id]:
                self.note(piece, mark, mark.start)

    def make(self, card: C, copies: int = 1) -> list[Piece[C]]:
        """Returns new copies of a card, for `move` to bring from the box."""
        self._made += copies
        if self._made > _MOST_MADE and len(self.causes) > _DEEPEST:
            raise Endless
        first = self[PIECES_MADE]
        self[PIECES_MADE] = first + copies
        if not card.moments_used <= self.moments_used:
            self.moments_used |= card.moments_used
        return [Piece(first + i, card, card.title) for i in range(copies)]

    def make_all(self, cards: Iterable[C]) -> list[Piece[C]]:
        """Returns as many new copies of each card as the box holds."""
        return [piece for card in cards for piece in self.make(card, card.copies)]

    def luck(self, stream: str) -> Iterator[int]:
        use = self[_USES].get(stream, 0)
        self[_USES] = {**self[_USES], stream: use + 1}
        return generator.numbers(self.seed, stream, use)

    def force_top_card(self, pile: Pile[C], title: str) -> None:
        """Rearranges hidden cards so that one with this title is on top, for a forced outcome."""
        pieces = self[pile]
        depth = next((n for n, piece in enumerate(pieces) if piece.title == title), None)
        pasts = {
            hidden_info.shuffles_unseen(self.shuffle_history(pile, p), None)
            for p in pieces[: (depth or 0) + 1]
        }
        if depth is not None and (len(pasts) == 1 or title not in self.chances(pile)):
            self._write(pile, (pieces[depth], *pieces[:depth], *pieces[depth + 1 :]))
        else:  # Moving it up would push other cards to where the seats know that they aren't.
            places, unknowns = self._unknowns()
            unknowns.bring(places.index((pile, 0)), title)
            self._lay_unknowns(places, unknowns)

    def redeal(self, seed: int, viewer: Seat | None = None) -> None:
        """Changes the seed, and reshuffles the cards hidden from the viewer (or every seat)."""
        self.seed = seed
        for pile in self.open_hands() if viewer else ():
            self.show(pile, self[pile])
        places, unknowns = self._unknowns(viewer)
        unknowns.remix(generator.numbers(seed, "redeal", 0))
        self._lay_unknowns(places, unknowns)

    def _unknowns(self, viewer: Seat | None = None) -> tuple[list[tuple[Pile[Any], int]], Unknowns]:
        places, cards = [], []
        for pile in sorted(self.piles(), key=attrgetter("stream")):
            histories = self[pile.histories]
            for depth, piece in enumerate(self[pile] if histories else ()):
                if hidden_info.shuffles_unseen(history := histories.get(piece.id, ()), viewer):
                    places.append((pile, depth))
                    cards.append((piece, history))
        return places, Unknowns(cards, viewer)

    def _lay_unknowns(self, places: list[tuple[Pile[Any], int]], unknowns: Unknowns) -> None:
        piles = {
            pile: [(piece, self[pile.histories].get(piece.id, ())) for piece in self[pile]]
            for pile in dict(places)
        }
        for (pile, depth), card in zip(places, unknowns.cards, strict=True):
            piles[pile][depth] = card
        for pile, cards in piles.items():
            self._write(pile, tuple([piece for piece, _ in cards]))
            self._write(pile.histories, {piece.id: history for piece, history in cards if history})

    def start_log(self, is_kept: bool) -> None:
        """Starts a move's log, or the part of it that follows an answer."""
        self.keeps_log, self._logged = is_kept, 0

    def take_events(self) -> tuple[Event, ...]:
        """Returns the events so far and forgets them. The last gets any waiting transfers."""
        events, transfers = self.events, self._transfers
        self.events = self._transfers = ()
        if transfers and events:
            events[-1].transfers += transfers
        return events

    # Verbs. One with an empty text logs no event, and the next event carries the cards it moved.

    def log(
        self,
        justification: Justification,
        text: Words,
        secret: Secret | None = None,
        change: Change | None = None,
    ) -> None:
        if self._logged > _MOST_EVENTS:
            raise Endless
        if text:
            self._logged += 1
            self.last_words = text
            if self.keeps_log:
                event = Event(text, justification, secret, change, self.causes, self._transfers)
                self.events += (event,)
                self._transfers = ()

    def sum_up(self, seat: Seat | None, did: str, what: str = "") -> None:
        """Marks the last event as one that a summary of the bots' moves tells."""
        if self.keeps_log:
            self.events[-1].deeds += (Deed(seat, did, what),)

    def set(self, slot: Slot[V], value: V, justification: Justification, text: Words) -> None:
        self._write(slot, value)
        change = Change(slot, self[slot], replaces=True) if isinstance(slot, Counter) else None
        self.log(justification, text, None, change)

    def add(self, counter: Counter, amount: int, justification: Justification, text: Words) -> None:
        self._write(counter, self[counter] + amount)
        self.log(justification, text, None, Change(counter, amount, replaces=False))

    def tag(
        self, piece: Piece[Any], mark: Mark[V], value: V, justification: Justification, text: Words
    ) -> None:
        self.note(piece, mark, value)
        self.log(justification, text)

    def move(
        self,
        pieces: Sequence[Piece[C]],
        origin: Pile[C] | None,
        target: Pile[C] | None,
        justification: Justification,
        text: Words,
        *,
        under: bool = False,
        unseen: bool = False,
        keep_marks: bool = False,
    ) -> None:
        """Moves cards from one pile to another. `None` in place of a pile means the box."""
        histories = self._take(pieces, origin) if origin else None
        if not keep_marks:
            for piece in pieces:
                if piece.id in self[_MARKS]:
                    marks = dict(self[_MARKS])
                    for mark in marks.pop(piece.id):
                        self._outdate(mark)
                    self[_MARKS] = marks
        if target:
            self._put(pieces, histories, target, under, unseen)
        if pieces and self.keeps_log:
            self._transfers += (Transfer(tuple(pieces), origin, target, unseen),)
        if text:
            self.log(justification, text)

    def lay_out(
        self, pile: Pile[C], pieces: Sequence[Piece[C]], justification: Justification, text: Words
    ) -> None:
        """Replaces a pile's cards. The seats don't see their order unless the pile lies face up."""
        old = self[pile]
        self.move([piece for piece in old if piece not in pieces], pile, None, justification, "")
        self.move([piece for piece in pieces if piece not in old], None, pile, justification, "")
        self._write(pile, tuple(pieces))
        if pile.lay is Lay.DECK:
            self._write(pile.histories, {piece.id: (ARRANGED,) for piece in pieces})
        if owner := pile.held_by:
            history = hidden_info.seen((ARRANGED,), owner.index)
            self._write(pile.histories, {piece.id: history for piece in pieces})
        secret = Secret(owner, f"{owner}'s hidden cards are laid out") if owner else None
        self.log(justification, text, secret)

    def shuffle(
        self, pile: Pile[C], justification: Justification, text: Words, depth: int | None = None
    ) -> None:
        """Shuffles a pile, or only its top `depth` cards."""
        pieces = self[pile]
        depth = len(pieces) if depth is None else depth
        # Sorting first gives the same shuffle to lines that only discard in another order.
        mixed = sorted(pieces[:depth], key=attrgetter("card.listed_title", "id"))
        self._write(pile, (*generator.shuffled(mixed, self.luck(pile.stream)), *pieces[depth:]))
        self[_SHUFFLES] += 1
        past_shuffle = PastShuffle(self[_SHUFFLES])
        old = self[pile.histories]
        new = {piece.id: (*old.get(piece.id, ()), past_shuffle) for piece in mixed}
        self._write(pile.histories, {**old, **new})
        self.log(justification, text)

    def finish(self, result: str, justification: Justification, text: Words) -> NoReturn:
        self[PHASE] = "over"
        self.set(RESULT, result, justification, text)
        raise GameOver

    def _take(self, pieces: Sequence[Piece[C]], pile: Pile[C]) -> dict[int, ShuffleHistory]:
        """Removes the cards from the pile, and returns their shuffle histories by id."""
        there, histories = self[pile], self[pile.histories]
        if len(pieces) == 1 and there[0] is pieces[0]:
            self._write(pile, there[1:])
        else:
            left = list(there)
            for piece in pieces:
                left.remove(piece)
            self._write(pile, tuple(left))
        taken = {}
        if histories:
            rest = dict(histories)
            for piece in pieces:
                if piece.id in rest:
                    taken[piece.id] = rest.pop(piece.id)
            self._write(pile.histories, rest)
        return taken

    def _put(
        self,
        pieces: Sequence[Piece[C]],
        histories: dict[int, ShuffleHistory] | None,
        pile: Pile[C],
        under: bool,
        unseen: bool,
    ) -> None:
        there = self[pile]
        self._write(pile, (*pieces, *there) if pile.top_first and not under else (*there, *pieces))
        # A mixed stack shows only its top card, so cards dealt from one keep their histories.
        if histories and (pile.face_down or unseen):
            if pile.held_by:
                for key in histories:
                    histories[key] = hidden_info.seen(histories[key], pile.held_by.index)
            self._write(pile.histories, {**self[pile.histories], **histories})

    def show(self, pile: Pile[C], pieces: Sequence[Piece[C]], to: Seat | None = None) -> None:
        """Records that one seat, or with None every seat, has seen these cards where they lie."""
        if histories := dict(self[pile.histories]):
            for piece in pieces:
                if (its := histories.pop(piece.id, None)) and to:
                    histories[piece.id] = hidden_info.seen(its, to.index)
            self._write(pile.histories, histories)
