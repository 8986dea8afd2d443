"""A pack's cards can make a game grow for ever, and bots would never stop playing it."""

from collections import Counter
from typing import NoReturn

from tqkit.engine.errors import BadValue
from tqkit.engine.play.position import Position
from tqkit.engine.state.events import worded
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.table import PIECES_MADE, ROUND, Table

_MOST_NEW_CARDS = 500
_MOST_NEW_IN_PLAY = 100  # in one hand, or side by side in one place
_MOST_QUESTIONS = 100  # in one effect
_MOST_MOVES = 600  # in one round
_CHECK_EVERY = 20  # moves


class Watch:
    """Watches one run of the bots. Growth counts from its start, so a large start is fine."""

    def __init__(self, start: Position) -> None:
        self._start = start.table
        self._cards = sum(len(start.table[pile]) for pile in start.table.piles())
        self._made, self._unchecked = start.table[PIECES_MADE], 0
        self._round, self._moves, self._questions = start.table[ROUND], 0, 0

    def check(self, position: Position, *, counted: bool = True) -> None:
        """Call after each move. Raises `BadValue` once the game has outgrown any real one.

        A move that a user's own bot chose isn't `counted`, since no card is to blame for it.
        """
        t = position.table
        self._unchecked += 1
        # Counting cards is slow, and piles grow only a little unless new cards are made.
        if t[PIECES_MADE] != self._made or self._unchecked >= _CHECK_EVERY:
            self._made, self._unchecked = t[PIECES_MADE], 0
            self._check_cards(t)
        if t[ROUND] != self._round:
            self._round, self._moves = t[ROUND], 0
        self._moves += counted
        self._questions = self._questions + 1 if position.effect else 0
        if self._questions > _MOST_QUESTIONS:
            _stop(f"one effect has asked {_MOST_QUESTIONS} questions", _last_event(position))
        if self._moves > _MOST_MOVES:
            _stop(f"round {t[ROUND]} has taken {_MOST_MOVES} moves", _last_event(position))

    def _check_cards(self, t: Table) -> None:
        cards = 0
        for pile in t.piles():
            size = len(t[pile])
            cards += size
            in_play = size > _MOST_NEW_IN_PLAY and pile.lay in (Lay.HAND, Lay.SPREAD)
            if in_play and size - len(self._start[pile]) > _MOST_NEW_IN_PLAY:
                title, copies = Counter(piece.title for piece in t[pile]).most_common(1)[0]
                detail = f" {copies:,} of them are {title}."
                _stop(f"{pile.name} has grown to {size:,} cards", detail)
        if cards - self._cards > _MOST_NEW_CARDS:
            title, copies = (_tally(t) - _tally(self._start)).most_common(1)[0]
            _stop(f"it has gained {copies:,} copies of {title}")


def _tally(t: Table) -> Counter[str]:
    return Counter(piece.title for piece in t.pieces())


def _last_event(position: Position) -> str:
    return f" The last event: {worded(position.table.last_words)}."


def _stop(finding: str, detail: str = "") -> NoReturn:
    raise BadValue(
        f"The bots stop, as this game grows without end: {finding}.{detail} "
        "Look for a card whose effect feeds itself."
    )
