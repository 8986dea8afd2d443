"""Warnings about an edited position that no real game could reach. Such a position is allowed."""

from collections import Counter

from tqkit.engine.play.position import Position


class ImpossiblePosition(UserWarning):
    """An edit has made a position that no real game could reach."""


def find_warnings(position: Position) -> list[str]:
    t = position.table
    counts = Counter(piece.card for piece in t.pieces())
    too_many = [
        f"The table has {number} copies of {card}, and the game comes with {card.copies}."
        for card, number in counts.items()
        if number > max(t.most_copies(card), 1) and card.is_counted
    ]
    return [*sorted(too_many), *position.setup.adventure.system.position_warnings(t)]
