"""Finding the text of a bot's move. That is slow, so bots leave it out until it is needed."""

from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.things import title_of


def with_text(position: Position, move: Offer) -> Offer:
    """Returns the move with its text, naming the very same copies of its cards."""
    return next(
        offer for offer in _offers_with_same_titles(position, move) if offer.things == move.things
    )


def as_listed(position: Position, move: Offer) -> str:
    """Returns the text that the game lists for the move, which names the first identical copies."""
    t, candidates = position.table, _offers_with_same_titles(position, move)
    wanted = offers.likeness(t, move)
    return next(offer.text for offer in candidates if offers.likeness(t, offer) == wanted)


def _offers_with_same_titles(position: Position, move: Offer) -> list[Offer]:
    titles = [title_of(thing) for thing in move.things]
    return offers.offers(position.table, move.verb, move.actor, position.asked, titles=titles)
