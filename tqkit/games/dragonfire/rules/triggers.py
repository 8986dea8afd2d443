"""The moments that any card in play can answer: triggers, replacements and delayed effects."""

from typing import Any

from tqkit.games.dragonfire.components.card import DECK_TYPES
from tqkit.games.dragonfire.components.context import Context, Occasion, attempt, perform
from tqkit.games.dragonfire.components.dragonfire_table import (
    LASTING,
    Character,
    Copy,
    DragonfireTable,
)
from tqkit.games.dragonfire.components.effect import Effect
from tqkit.games.dragonfire.components.moments import REPLACEMENTS, Replacement, Shared, Whose
from tqkit.games.dragonfire.rules import standing


async def announce(
    t: DragonfireTable,
    when: Shared,
    character: Character | None,
    *,
    card: Copy | None = None,
    encounter: Copy | None = None,
    amount: int = 0,
) -> Occasion:
    """Runs every effect that answers a moment. With no character, the moment is the table's."""
    occasion, them = Occasion(amount), (card,) if card else ()
    for piece, owner in standing.by_moment(t).get(when, ()):
        for effect in (each for each in piece.card.effects if each.when == when):
            is_theirs = character is None or _is_theirs(t, piece, owner, character, encounter)
            if _fits(effect.who, is_theirs) and _is_open(t, piece, effect, occasion):
                is_owned = piece.card.type in ("feature", *DECK_TYPES)
                you = (owner if is_owned else character) or owner or t.seats[0]
                target = encounter or (piece if piece.card.track else None)
                ctx = Context(t, you, piece, target, them, character, occasion=occasion)
                await attempt(ctx, effect)
    for waiting in t[LASTING]:
        later: Any = waiting.action
        if later.awaits != when or waiting not in t[LASTING]:
            continue
        if waiting.about is not None and not {card, encounter} & {*waiting.about}:
            continue
        is_theirs = character in (None, waiting.character)
        fits = character is None or _fits(later.who, is_theirs)
        if fits and _is_open(t, waiting.piece, later.effect, occasion):
            target = encounter or waiting.target
            ctx = Context(t, waiting.character, waiting.piece, target, waiting.them or them)
            ctx.other, ctx.color, ctx.occasion = character, waiting.color, occasion
            if later.effect.applies(ctx):
                if not later.repeats:
                    place = t[LASTING].index(waiting)
                    t[LASTING] = t[LASTING][:place] + t[LASTING][place + 1 :]
                await perform(ctx, later.effect)
    return occasion


async def would(
    t: DragonfireTable,
    when: Replacement,
    character: Character | None,
    amount: int = 1,
    *,
    card: Copy | None = None,
    encounter: Copy | None = None,
) -> int:
    """Returns how much of something still happens, once the replacements have had their say."""
    if amount <= 0:
        return amount
    occasion = await announce(t, when, character, card=card, encounter=encounter, amount=amount)
    return 0 if occasion.is_cancelled else occasion.amount


def _is_theirs(
    t: DragonfireTable,
    piece: Copy,
    owner: Character | None,
    character: Character,
    encounter: Copy | None,
) -> bool:
    """Returns whether the character is the "you" of a card in play."""
    if piece.card.type == "dragonfire":
        return True
    if piece.card.type == "location":
        return t[character.location] == piece
    if piece.card.type == "encounter" and encounter in t.encounters():
        return encounter == piece
    return owner is character


def _fits(who: Whose, is_theirs: bool) -> bool:
    return who == "anyone" or is_theirs == (who == "you")


def _is_open(t: DragonfireTable, piece: Copy, effect: Effect, occasion: Occasion) -> bool:
    """A replacement doesn't apply to what it does itself, nor to what is already cancelled."""
    is_replacement = effect.when in REPLACEMENTS
    return not (is_replacement and (occasion.is_cancelled or (piece, effect) in t.running))
