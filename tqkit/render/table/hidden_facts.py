"""Which facts one seat may be told."""

from collections.abc import Iterable
from functools import cache

from tqkit.engine.state.facts import Computed, Fact, OneCard, PileFact, Value
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.things import Seat
from tqkit.history.game_record import GameRecord
from tqkit.history.viewpoint import Viewpoint
from tqkit.render import icons
from tqkit.render.table import build


def hidden_facts(record: GameRecord, viewer: Seat | None, names: Iterable[str]) -> set[str]:
    """Returns those of the facts that the viewer can't see. With no viewer, none is hidden."""
    if viewer is None:
        return set()
    t = record.position.table

    @cache
    def on_table() -> set[str]:
        return set(icons.values_of(build.view(record.snapshot(), viewer), ("fact",)))

    def is_seen(name: str) -> bool:
        fact = record.facts.find(name, t)
        if isinstance(fact, OneCard):
            return fact.cards.pile.lay is not Lay.DECK
        if isinstance(fact, PileFact):
            pile = fact.pile
            # Under the top of a stack that is nobody's, the cards may be unseen.
            face_up = pile.lay is Lay.SPREAD or (pile.lay is Lay.STACK and pile.owner is not None)
            return face_up or pile.held_by is viewer or pile in t.open_hands()
        return not isinstance(fact, Computed) or fact.name in on_table()

    return {name for name in names if record.facts.has(name, t) and not is_seen(name)}


def as_a_bot_reads(record: GameRecord, bot: Viewpoint, facts: Iterable[Fact]) -> dict[str, Value]:
    """Returns the values of those facts that a seat's bot may read."""
    t, viewer, found = record.position.table, bot.seat, {}
    closed = bot.closed_hands(t)
    sums = []  # Any other sum is of cards that the seat can see.
    for fact in facts:
        cards = fact.cards if isinstance(fact, OneCard) else fact
        if not isinstance(cards, PileFact):
            found[fact.name] = fact.read(bot.to_sum(t, fact))
            if isinstance(fact, Computed) and bot.is_a_rivals(t, fact):
                sums.append(fact.name)
        elif (pile := cards.pile).lay is Lay.DECK:
            if fact is cards and pile.owner is viewer:  # A player knows all but its order.
                found[fact.name] = sorted(piece.title for piece in t[pile])
        elif pile not in closed:
            # A mixed stack shows only its top card.
            seen = [piece.title for piece in t[pile] if not t.is_unknown(pile, piece, viewer)]
            is_mixed = pile.lay is Lay.STACK and fact is cards and len(seen) < len(t[pile])
            found[fact.name] = seen if is_mixed else fact.read(t)
    hidden = hidden_facts(record, viewer, sums)
    return {name: value for name, value in found.items() if name not in hidden}
