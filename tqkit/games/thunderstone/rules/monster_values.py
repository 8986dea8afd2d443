"""A Monster's Health, defences and Wounds, as they stand against a Champion or a Party."""

from collections.abc import Sequence
from itertools import chain

from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import STAND_IN
from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state.adjustments import adjusted
from tqkit.engine.state.things import Subject
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.effect import Bonus
from tqkit.games.thunderstone.components.quest_table import KEYS_FOUND, Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import party_voyages, values

MONSTER = rule(
    "battle.monster",
    books.CARD_TRANSCRIPTION,
    "A Monster shows its Health, Armor, Magic Resistance and Wounds. Its room may add to them.",
)
PARTY_DEFENCES = rule(
    "party.defences",
    STAND_IN,
    "Against a Party, a Monster's and its room's text change its strength once, as for the member "
    "who makes it strongest. Every member's own cards count.",
)
_SWAPPED = {"armor": "resistance", "resistance": "armor"}


def monster_value(t: QuestTable, champion: Champion, monster: Copy, field: str) -> list[Term]:
    """A Monster's Wounds for this Champion, or its Health or a defence against the whole Party."""
    terms = shared_value(t, champion, monster, field)
    party = t[champion.party]
    if len(party) > 1 and field != "wounds" and any(t[member.voyages] for member in party):
        shares = [_share(t, member, monster) for member in party]
        if field == "health":
            defences = {d: total(shared_value(t, champion, monster, d)) for d in _SWAPPED}
            terms += party_voyages.health_terms(shares, defences)
        else:
            terms += party_voyages.defence_terms(shares, field)
    terms = adjusted(t, terms, field, card=as_subject(monster))
    if field == "wounds":
        terms = adjusted(t, terms, "own wounds", champion, monster)
    return values.at_least_zero(terms, MONSTER)


def festering(
    t: QuestTable, champion: Champion, monster: Copy, asking: values.Asking = frozenset()
) -> list[Term]:
    """Returns the Festering Wounds that the Monster deals to this Champion with its Wounds."""
    found = values.bonuses(t, champion, values.FESTERING, monster, asking)
    terms = values.terms_of(bonus for bonus in found if bonus.hero in (None, monster))
    return values.at_least_zero(terms, MONSTER)


def as_subject(monster: Copy) -> Subject:
    """Returns the key of a Monster's adjustments. `guardian.health` needs one that is no copy."""
    return "guardian" if monster.card.type == "guardian" else monster


def _share(t: QuestTable, member: Champion, monster: Copy) -> party_voyages.Share:
    swapped = len(_swaps(t, t[member.party], monster)) % 2
    attack, changes = {}, {"health": party_voyages.own(t, member, "health")}
    for magic, defence in ((False, "armor"), (True, "resistance")):
        attack[defence] = max(0, total(values.brought(t, member, magic, monster)))
        changes[defence] = party_voyages.own(t, member, _SWAPPED[defence] if swapped else defence)
    return party_voyages.Share(member.name, attack, changes)


def _swaps(t: QuestTable, party: Sequence[Champion], monster: Copy) -> list[Bonus]:
    return [
        bonus
        for member in party
        for bonus in t[member.bonuses]
        if bonus.value == "swap" and bonus.hero == monster
        if not party_voyages.is_own(t, member, bonus)
    ]


def shared_value(
    t: QuestTable,
    champion: Champion,
    monster: Copy,
    field: str,
    asking: values.Asking = frozenset(),
) -> list[Term]:
    """Returns a Monster's value, apart from what a Voyage does for one member of a Party."""
    party = (champion,) if field == "wounds" else t[champion.party]
    swaps = _swaps(t, party, monster)
    swapped = len(swaps) % 2 and field in _SWAPPED
    field = _SWAPPED[field] if swapped else field
    terms = [monster.card.term(field, MONSTER)]
    fought_in = t[champion.battlefield] if monster == t[champion.foe] else None
    room = fought_in or t.lair_of(monster)
    if getattr(room.card, field):
        terms.append(room.piece.card.term(field, MONSTER))
    found = [
        [b for b in values.bonuses(t, member, field, monster, asking) if b.hero in (None, monster)]
        for member in party
    ]
    terms += (
        _party_changes(t, party, monster, found) if len(party) > 1 else values.terms_of(found[0])
    )
    terms = values.limited(terms, chain(*found))
    if swapped:
        terms.append(Term(0, f"swapped by {swaps[0].origin}", swaps[0].justification))
    return terms


def _party_changes(
    t: QuestTable, party: Sequence[Champion], monster: Copy, each_has: list[list[Bonus]]
) -> list[Term]:
    around = (monster, t.lair_of(monster).piece, *t[KEYS_FOUND], *t.auras())
    found = [
        [bonus for bonus in its if not party_voyages.is_own(t, member, bonus)]
        for member, its in zip(party, each_has, strict=True)
    ]
    worst = max(
        (values.terms_of(b for b in each if b.origin in around) for each in found), key=total
    )
    own = values.terms_of(b for each in found for b in each if b.origin not in around)
    once = [Term(0, "counted once for the Party", PARTY_DEFENCES)] if worst else []
    if any(b.origin.card.type == "voyage" for each in found for b in each):
        own.append(Term(0, "a Voyage counts for the whole Party", party_voyages.SHARED))
    return [*worst, *once, *own]
