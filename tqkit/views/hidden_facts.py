"""Which facts one seat may be told."""

from collections.abc import Iterable

from tqkit.core.facts import Cards, Computed, OneCard
from tqkit.core.slots import Lay
from tqkit.core.study import Study
from tqkit.core.things import Seat
from tqkit.views import build, icons


def hidden_facts(study: Study, viewer: Seat | None, names: Iterable[str]) -> set[str]:
    """Returns those of the facts that the viewer's table doesn't show. No viewer sees all."""
    if viewer is None:
        return set()
    t = study.position.table
    on_table = set(icons.values_of(build.view(study.snapshot(), viewer), ("fact",)))

    def is_seen(name: str) -> bool:
        fact = study.facts.find(name, t)
        if isinstance(fact, OneCard):
            return fact.cards.pile.lay is not Lay.DECK
        if isinstance(fact, Cards):
            pile = fact.pile
            # Under the top of a stack that is nobody's, the cards may be unseen.
            face_up = pile.lay is Lay.SPREAD or (pile.lay is Lay.STACK and pile.owner is not None)
            return face_up or pile.held_by is viewer or pile in t.open_hands()
        return name in on_table or not isinstance(fact, Computed)

    return {name for name in names if study.facts.has(name, t) and not is_seen(name)}
