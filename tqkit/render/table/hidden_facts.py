"""Which facts one seat may be told."""

from collections.abc import Iterable

from tqkit.engine.state.facts import Computed, OneCard, PileFact
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.things import Seat
from tqkit.history.game_record import GameRecord
from tqkit.render import icons
from tqkit.render.table import build


def hidden_facts(record: GameRecord, viewer: Seat | None, names: Iterable[str]) -> set[str]:
    """Returns those of the facts that the viewer can't see. With no viewer, none is hidden."""
    if viewer is None:
        return set()
    t = record.position.table
    on_table = set(icons.values_of(build.view(record.snapshot(), viewer), ("fact",)))

    def is_seen(name: str) -> bool:
        fact = record.facts.find(name, t)
        if isinstance(fact, OneCard):
            return fact.cards.pile.lay is not Lay.DECK
        if isinstance(fact, PileFact):
            pile = fact.pile
            # Under the top of a stack that is nobody's, the cards may be unseen.
            face_up = pile.lay is Lay.SPREAD or (pile.lay is Lay.STACK and pile.owner is not None)
            return face_up or pile.held_by is viewer or pile in t.open_hands()
        return name in on_table or not isinstance(fact, Computed)

    return {name for name in names if record.facts.has(name, t) and not is_seen(name)}
