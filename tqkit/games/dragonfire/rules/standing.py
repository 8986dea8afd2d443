"""The modifiers and restrictions that hold now: cards' continuous effects, and those that last."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.store import cached_until_changed
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import (
    Character,
    Copy,
    DragonfireTable,
    Lasting,
)
from tqkit.games.dragonfire.components.effect import CARD_TEXT, Effect, Standing


class Modifier(NamedTuple):
    ctx: Context
    action: Any  # the `Standing` word whose key was asked for
    amount: int

    @property
    def term(self) -> Term:
        return Term(self.amount, self.ctx.piece.title, self.ctx.justification)


InPlay = tuple[Copy, Character | None]  # a card, and the character who has it or faces it
Holding = tuple[Copy, Character | None, Effect, Standing]  # those, and the card's words


def piles_in_play(t: DragonfireTable) -> list[slots.Cards]:
    own = (pile for each in t.seats for pile in (each.features, each.in_play))
    foes = (pile for pile in t.encounter_piles() if pile is not slots.LOCATIONS)
    return [slots.ACTIVE_DRAGONFIRE, *own, slots.LOCATIONS, *foes]


@cached_until_changed(piles_in_play)
def cards_in_play(t: DragonfireTable) -> Sequence[InPlay]:
    """Returns each card whose text is in force."""
    piles = [(pile, t[pile]) for pile in piles_in_play(t) if t[pile]]
    return [
        (piece, t.seats[pile.owner.index] if pile.owner else None)
        for pile, pieces in piles
        for piece in pieces
    ]


@cached_until_changed(piles_in_play)
def by_moment(t: DragonfireTable) -> Mapping[str, Sequence[InPlay]]:
    """Returns the cards in play that have an effect at each moment."""
    found: dict[str, list[InPlay]] = {}
    for each in cards_in_play(t):
        for when in each[0].card.moments_used:
            found.setdefault(when, []).append(each)
    return found


@cached_until_changed(lambda t: [*piles_in_play(t), slots.LASTING])
def in_force(t: DragonfireTable) -> Mapping[str, Sequence[Holding]]:
    """Returns the continuous effects by key. An effect that lasts only makes sure of its key."""
    found: dict[str, list[Holding]] = {}
    for piece, owner in by_moment(t).get("continuous", ()):
        for key, words in piece.card.standing.items():
            found.setdefault(key, []).extend((piece, owner, *each) for each in words)
    for each in t[slots.LASTING]:
        if isinstance(each.action, Standing):
            found.setdefault(each.action.key, [])
    return found


def modifiers(
    t: DragonfireTable,
    key: str,
    character: Character | None,
    encounter: Copy | None = None,
    card: Copy | None = None,
    location: Copy | None = None,
) -> list[Modifier]:
    """Returns the modifiers of one kind that apply to the character, or to the encounter.

    `card` is the one being played or bought. `location` is that of an encounter that faces nobody.
    """
    found: list[Modifier] = []
    if (continuous := in_force(t).get(key)) is None:
        return found
    for piece, owner, effect, action in continuous:
        target = encounter or (piece if piece.card.track else None)
        ctx = Context(t, owner or character or t.seats[0], piece, target, other=character)
        ctx.is_modifying = True
        subject = encounter if action.about == "encounter" else character and character.screen
        named = action.names(ctx, subject)
        if named is None:
            named = _is_near(ctx, action, owner, character, location)
        if named and action.suits(ctx, card) and effect.applies(ctx):
            found.append(Modifier(ctx, action, action.amount(ctx)))
    for each in t[slots.LASTING]:
        lasting = each.action
        if not isinstance(lasting, Standing) or lasting.key != key:
            continue
        ctx = Context(t, character or each.character, each.piece, encounter, each.them)
        ctx.color, ctx.is_modifying = each.color, True
        if each.subject in (None, character, encounter) and lasting.suits(ctx, card):
            found.append(Modifier(ctx, lasting, each.amount))
    return found


def _is_near(
    ctx: Context,
    action: Standing,
    owner: Character | None,
    character: Character | None,
    location: Copy | None,
) -> bool:
    """Returns whether a modifier with no selector reaches the character or the encounter."""
    card_type = ctx.piece.card.type
    if card_type == "dragonfire" or action.about == "table":
        return True
    if card_type == "location":
        return ctx.piece == (ctx.t[character.location] if character else location)
    if card_type == "encounter" and action.about == "encounter":
        return ctx.target == ctx.piece
    return owner is not None and owner is character


def added(t: DragonfireTable, key: str, character: Character, card: Copy | None = None) -> int:
    found = modifiers(t, key, character, None, card)
    return sum(each.amount for each in found) if found else 0


def capped(terms: list[Term], limits: list[Modifier]) -> list[Term]:
    """Returns the terms, with any more that bring their sum down to each limit."""
    for limit in limits:
        if (excess := total(terms) - limit.amount) > 0:
            label = f"{limit.ctx.piece}: at most {limit.amount}"
            terms = [*terms, Term(-excess, label, limit.ctx.justification)]
    return terms


def floored(terms: list[Term]) -> list[Term]:
    """Returns the terms, with one more if their sum would be below 0."""
    if (value := total(terms)) < 0:
        return [*terms, Term(-value, "It can't be below 0", CARD_TEXT)]
    return terms


def _refusal(modifier: Modifier) -> Refusal:
    return Refusal(CARD_TEXT, f"{modifier.ctx.piece}: {modifier.action.text()}.")


def forbidden(
    t: DragonfireTable,
    character: Character,
    what: str,
    card: Copy | None = None,
    encounter: Copy | None = None,
) -> Refusal | None:
    if (key := f"forbid {what}") not in in_force(t):
        return None
    bans = modifiers(t, key, character, encounter, card)
    return _refusal(bans[0]) if bans else None


def at_limit(t: DragonfireTable, character: Character, what: str, so_far: int) -> Refusal | None:
    for each in modifiers(t, key, character) if (key := f"limit {what}") in in_force(t) else ():
        if so_far >= each.amount:
            return _refusal(each)
    return None


def _end(t: DragonfireTable, is_over: Callable[[Lasting], bool]) -> None:
    if t[slots.LASTING]:
        t[slots.LASTING] = tuple(each for each in t[slots.LASTING] if not is_over(each))


def expire(t: DragonfireTable, *periods: str) -> None:
    """Ends the effects and the limits on uses that last for those periods."""
    _end(t, lambda each: each.until in periods)
    if t[slots.USES]:
        t[slots.USES] = tuple(each for each in t[slots.USES] if each.period not in periods)


def after_attack(t: DragonfireTable, attackers: list[Copy], victim: Character | None) -> None:
    """Ends the effects that last until the next attack of those encounters, or on the victim."""
    over = (*attackers, *([victim] if victim else ()), None)
    _end(t, lambda each: each.until == "next attack" and each.subject in over)


def after_purchase(t: DragonfireTable, buyer: Character, card: Copy) -> None:
    """Ends the effects that last until the next purchase, unless they are for other cards."""

    def is_over(each: Lasting) -> bool:
        ctx = Context(t, buyer, each.piece, them=each.them, color=each.color)
        is_theirs = each.subject is buyer or not isinstance(each.subject, Character)
        return is_theirs and isinstance(each.action, Standing) and each.action.suits(ctx, card)

    _end(t, lambda each: each.until == "next purchase" and is_over(each))


def forget(t: DragonfireTable, encounter: Copy) -> None:
    """Ends all that applies to an encounter that leaves play, in case the card comes back."""
    _end(t, lambda each: each.subject == encounter)
    t[slots.USES] = tuple(each for each in t[slots.USES] if each.piece != encounter)
