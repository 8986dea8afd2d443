"""Features, and the abilities on characters' screens."""

from collections.abc import Iterator
from typing import TypeVar, cast

from tqkit.engine.rulebook.rules import rule
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.effect import Standing

S = TypeVar("S", bound=Standing)

FEATURES = rule(
    "character.features",
    books.CHARACTER_BUILDER,
    "Features are bought with XP. They add to a character's starting numbers, or give it a power.",
)
RELENTLESS_ENDURANCE = rule(
    "ability.relentless-endurance",
    books.CHARACTER_BUILDER,
    "With Relentless Endurance, a character who is Stunned keeps the hand.",
)
KEEN_SENSES = rule(
    "ability.keen-senses",
    books.CHARACTER_BUILDER,
    "With Keen Senses, a passed Skill Check sends a Surprise on to the next player.",
)
INFERNAL_LEGACY = rule(
    "ability.infernal-legacy",
    books.CHARACTER_BUILDER,
    "With Infernal Legacy, once a Scene, a character who takes damage may discard an Arcane card "
    "to clear a level of that encounter.",
)
ABILITIES = {
    "Relentless Endurance": RELENTLESS_ENDURANCE,
    "Keen Senses": KEEN_SENSES,
    "Infernal Legacy": INFERNAL_LEGACY,
}


def starting(t: DragonfireTable, character: Character, field: str) -> int:
    """Returns the character's starting HP, hand size or gold, including what Features add."""
    cards = (character.card, *(piece.card for piece in t[character.features]))
    return sum(int(getattr(card, field)) for card in cards)


def standing(
    t: DragonfireTable, kind: type[S], character: Character, target: Copy | None = None
) -> Iterator[tuple[Context, S]]:
    """Returns the continuous effects of that kind which apply to the character now."""
    location = t[character.location]
    around = (location,) if location and location in t[slots.LOCATIONS] else ()
    return standing_with(t, kind, character, t[character.features] + around, target)


def standing_with(
    t: DragonfireTable,
    kind: type[S],
    character: Character,
    pieces: tuple[Copy, ...],
    target: Copy | None,
) -> Iterator[tuple[Context, S]]:
    """Yields that kind of continuous effect from the active Dragonfire card and from `pieces`."""
    for piece in t[slots.ACTIVE_DRAGONFIRE] + pieces:
        for effect, action in piece.card.standing.get(kind, ()):
            ctx = Context(t, character, piece, target)
            if effect.applies(ctx):
                yield ctx, cast(S, action)
