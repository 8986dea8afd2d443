"""A bot decides on a move with no text, which is slow to work out, and is added only if wanted."""

from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.things import title_of


def with_text(position: Position, move: Offer) -> Offer:
    """This very move, down to the copies that it names."""
    return next(offer for offer in _namesakes(position, move) if offer.things == move.things)


def as_listed(position: Position, move: Offer) -> str:
    """The first of its like, which is the one that the game lists."""
    t, namesakes = position.table, _namesakes(position, move)
    wanted = offers.likeness(t, move)
    return next(offer.text for offer in namesakes if offers.likeness(t, offer) == wanted)


def _namesakes(position: Position, move: Offer) -> list[Offer]:
    titles = [title_of(thing) for thing in move.things]
    return offers.offers(position.table, move.verb, move.actor, position.asked, titles=titles)
