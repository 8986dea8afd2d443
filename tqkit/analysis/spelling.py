"""A bot decides on a move with no text, which is slow to work out, and is added only if wanted."""

from tqkit.core import offers
from tqkit.core.decisions import Offer
from tqkit.core.position import Position
from tqkit.core.things import Piece


def with_text(position: Position, move: Offer) -> Offer:
    """This very move, down to the copies that it names."""
    return next(offer for offer in _of_its_form(position, move) if offer.things == move.things)


def as_listed(position: Position, move: Offer) -> str:
    """The first of its like, which is the one that the game lists."""

    def likeness(offer: Offer) -> list[object]:
        return [position.table.likeness(x) if isinstance(x, Piece) else x for x in offer.things]

    wanted = likeness(move)
    return next(offer.text for offer in _of_its_form(position, move) if likeness(offer) == wanted)


def _of_its_form(position: Position, move: Offer) -> list[Offer]:
    return offers.offers(position.table, move.verb, move.actor, position.asked)
