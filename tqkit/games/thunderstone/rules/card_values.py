"""One card's values as they stand, after whatever other cards have given it."""

from tqkit.engine.names import fold
from tqkit.engine.rulebook.sums import Term
from tqkit.games.thunderstone.components.effect import CARD_TEXT
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import values

_NOTHING: frozenset[str] = frozenset()
_RULES = {"gold": values.GOLD, "light": values.LIGHT}


def boosted(
    t: QuestTable, champion: Champion, piece: Copy, field: str, asking: frozenset[str] = _NOTHING
) -> list[Term]:
    """Returns the terms of the card's level, gold or Light."""
    by = _RULES.get(field, CARD_TEXT)
    terms = [piece.card.term(field, by)]
    if found := values.bonuses(t, champion, field, None, asking):
        terms = values.summed(terms, [bonus for bonus in found if bonus.hero == piece])
    return values.at_least_zero(terms, by)


def granted(
    t: QuestTable, champion: Champion, asking: frozenset[str] = _NOTHING
) -> dict[Copy, frozenset[str]]:
    """Returns the words of the keywords that effects have given, by card."""
    found: dict[Copy, frozenset[str]] = {}
    for bonus in values.bonuses(t, champion, "keyword", asking=asking):
        if bonus.hero:
            found[bonus.hero] = found.get(bonus.hero, _NOTHING).union(fold(bonus.detail).split())
    return found
