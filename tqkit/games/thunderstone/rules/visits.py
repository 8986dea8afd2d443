"""A card such as the Lantern adds a visit to the Wilderness, once the Village Phase is over."""

from tqkit.engine.editions import old_reading
from tqkit.engine.rulebook.rules import rule
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Bonus
from tqkit.games.thunderstone.components.quest_table import Champion, QuestTable
from tqkit.games.thunderstone.rules import values

VISIT = "a visit to the Wilderness"  # This bonus adds a Dungeon Phase to a Village Phase.

AFTER_THE_VILLAGE = rule(
    "village.lantern",
    books.CARD_TRANSCRIPTION,
    "Whether a Lantern adds its Dungeon Phase is decided once the Village Phase is over.",
)
BEFORE_BUYING = old_reading(
    "lantern-before-buying", AFTER_THE_VILLAGE, "a Lantern had to be used before buying."
)


def decided_last(t: QuestTable) -> bool:
    return not t.setup.edition.plays_by(BEFORE_BUYING)


def promised_by(ctx: Context) -> Bonus:
    """Returns the bonus for a visit. Its `hero` is the card that has to stay in the hand for it.

    An ability that does nothing else only says in advance what the Champion will decide.
    """
    in_advance = ctx.effect and ctx.effect.optional and len(ctx.effect.do) == 1
    must_stay = in_advance and decided_last(ctx.t) and ctx.piece in ctx.t[ctx.champion.hand]
    return Bonus(VISIT, 0, ctx.piece, ctx.justification, ctx.piece if must_stay else None)


def is_bound(t: QuestTable, champion: Champion) -> bool:
    """Returns whether a Dungeon Phase will follow, as the hand stands."""
    promised = values.bonuses(t, champion, VISIT)
    return bool(promised) and any(b.hero is None or b.hero in t[champion.hand] for b in promised)


def confining(t: QuestTable, champion: Champion) -> list[Bonus]:
    """Returns the bonuses of each card that has promised a visit to the Wilderness only."""
    given = [bonus for bonus in t[champion.bonuses] if bonus.value in (VISIT, "no moving")]
    return [b for b in given if any(o.origin == b.origin and o.value != b.value for o in given)]


def drop_confining(t: QuestTable, champion: Champion) -> None:
    """A whole Dungeon Phase takes the place of a visit to the Wilderness."""
    dropped = confining(t, champion)
    t[champion.bonuses] = tuple(bonus for bonus in t[champion.bonuses] if bonus not in dropped)


def decide(t: QuestTable, champion: Champion) -> bool:
    """Returns whether a Dungeon Phase follows the Village Phase that has just ended."""
    if not (promised := values.bonuses(t, champion, VISIT)):
        return False
    bound = is_bound(t, champion)
    for card in (each.hero for each in promised if each.hero):
        if card in t[champion.hand]:
            t.log(AFTER_THE_VILLAGE, f"The Village Phase is over, and {champion} follows {card}")
        elif not bound:
            t.log(AFTER_THE_VILLAGE, f"{card} has left the hand, so no Dungeon Phase follows")
    return bound
