"""Taking damage and healing; Stunned and Unconscious."""

from typing import Literal

from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.table import PHASE
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components.dragonfire_table import (
    Character,
    Copy,
    DragonfireTable,
    Phase,
)
from tqkit.games.dragonfire.rules import features, hand, triggers

STUNNED = rule(
    "health.stunned",
    books.DEVELOPER_ARTICLE,
    "At 0 HP a character is Stunned and takes an Exhausted token, and the turn ends.",
)
WHILE_STUNNED = rule(
    "health.while-stunned",
    ASSUMED,
    "Being Stunned discards the hand. A Stunned character draws 1 card a turn, and can't buy.",
)
UNCONSCIOUS = rule(
    "health.unconscious",
    ASSUMED,
    "Damage while Stunned, or 0 HP while Exhausted, leaves a character Unconscious: with no "
    "turns, and with its encounters passed on.",
)
REVIVE = rule("health.revive", ASSUMED, "Any healing revives a character, who then draws 2 cards.")
PARTY_DOWN = rule(
    "health.party-down", ASSUMED, "The party loses once everyone is Stunned or Unconscious."
)


def status(t: DragonfireTable, character: Character) -> Literal["well", "stunned", "unconscious"]:
    if t[character.hp]:
        return "well"
    return "unconscious" if t[character.knocked_out] else "stunned"


def conscious(t: DragonfireTable, first: int = 0) -> list[Character]:
    seats = [t.seats[index] for index in t.in_turn_order(first)]
    return [character for character in seats if status(t, character) != "unconscious"]


async def harm(
    t: DragonfireTable,
    character: Character,
    amount: int,
    justification: Justification,
    cause: str,
    card: Copy | None = None,
) -> int:
    """Deals damage to the character, and returns how much. `card` is its one source, if any."""
    if status(t, character) == "unconscious":
        return 0
    about = {"card": card, "encounter": card if card and card.card.track else None}
    amount = await triggers.would(t, "would take damage", character, amount, **about)
    if amount:
        text = f"{character} takes {amount} damage from {cause}"
        await lose_hp(t, character, amount, justification, text)
        await triggers.announce(t, "damage taken", character, amount=amount, **about)
    return amount


async def lose_hp(
    t: DragonfireTable, character: Character, amount: int, justification: Justification, text: str
) -> None:
    if amount >= t[character.hp] > 0 and not await triggers.would(t, "would be stunned", character):
        amount = min(amount, max(0, t[character.hp] - 1))
    before = status(t, character)
    if before == "unconscious":
        return
    t.add(character.hp, -min(amount, t[character.hp]), justification, text)
    if t[character.hp] or (before == "stunned" and not amount):
        return
    out = before == "stunned" or t[character.exhausted]
    if out:
        t.set(character.knocked_out, True, UNCONSCIOUS, f"{character} falls Unconscious")
        t.sum_up(character, "fell Unconscious")
    else:
        t.set(character.knocked_out, False, STUNNED, "")
        t.set(character.exhausted, True, STUNNED, f"{character} is Stunned, and Exhausted")
        t.sum_up(character, "was Stunned")
    if character is t.character and t[PHASE] in (Phase.START, Phase.PLAY):
        t[PHASE] = Phase.MARKET  # All that the character can still do is end the turn.
    if not out and character.card.has("Relentless Endurance"):
        t.log(features.RELENTLESS_ENDURANCE, f"{character} keeps the hand")
    elif held := t[character.hand]:
        text = f"{character} discards the hand"
        t.move(held, character.hand, character.discard, WHILE_STUNNED, text)
    if not any(t[each.hp] for each in t.seats):
        t.finish("lost", PARTY_DOWN, "Nobody is left standing: the Adventure is lost")
    if out and (facing := t[character.encounters]):
        heir = conscious(t, character.index)[0]
        text = f"{heir}, the next who is conscious, now faces {t.names_of(facing)}"
        t.move(facing, character.encounters, heir.encounters, UNCONSCIOUS, text, keep_marks=True)
    if not out:
        await triggers.announce(t, "stunned", character)


def healable(t: DragonfireTable, character: Character, amount: int) -> int:
    """Returns how much of the amount would heal. Healing stops at a character's starting HP."""
    return min(amount, features.starting(t, character, "hp") - t[character.hp])


async def heal(
    t: DragonfireTable,
    character: Character,
    amount: int,
    justification: Justification,
    card: Copy | None = None,
) -> None:
    """Heals the character, up to its starting HP."""
    if healable(t, character, amount) <= 0 or hand.is_denied(t, character, "healing"):
        return
    amount = await triggers.would(t, "would heal", character, amount, card=card)
    down = not t[character.hp]
    if (gain := healable(t, character, amount)) > 0:
        t.add(character.hp, gain, justification, f"{character} heals {gain} HP")
        if down:
            t.set(character.knocked_out, False, REVIVE, f"{character} is revived")
            t.sum_up(character, "was revived")
            await hand.draw(t, character, 2, REVIVE)
        await triggers.announce(t, "healed", character, card=card, amount=gain)
