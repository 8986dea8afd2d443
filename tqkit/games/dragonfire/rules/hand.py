"""A character's deck and purse: drawing, Skill Checks and gaining gold."""

from tqkit.engine.names import counted, in_numbers
from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.chance import next_card
from tqkit.engine.state.events import Secret
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components.context import Context, trigger
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.tracks import Color
from tqkit.games.dragonfire.rules import standing, triggers

REBUILD = rule("deck.rebuild", ASSUMED, "An empty deck is rebuilt from its shuffled discards.")
SKILL_CHECK = rule(
    "skill.check",
    ASSUMED,
    "A Skill Check reveals the deck's top card and puts it at the bottom. It succeeds on the "
    "character's own colour, or on one that it names, and fails if there is no card.",
)
COLORLESS = rule(
    "dragonfire.colorless",
    books.sea_of_swords("Market Cards"),
    "A colourless card matches no colour in a Skill Check.",
)


async def _top_card(t: DragonfireTable, character: Character) -> Copy | None:
    return await next_card(t, character.deck, character.discard, REBUILD)


def is_denied(t: DragonfireTable, character: Character, what: str) -> bool:
    """Returns whether an effect forbids something that isn't a move, and logs that."""
    if refusal := standing.forbidden(t, character, what):
        t.log(refusal.rule, refusal.text.removesuffix("."))
    return refusal is not None


async def gold_gained(t: DragonfireTable, character: Character, amount: int) -> int:
    """Returns how much of that gold the character does gain, given the effects in play."""
    if is_denied(t, character, "gaining gold"):
        return 0
    return await triggers.would(t, "would gain gold", character, amount)


async def draw(
    t: DragonfireTable, character: Character, number: int, justification: Justification
) -> None:
    if is_denied(t, character, "drawing"):
        return
    if number and not (number := await triggers.would(t, "would draw", character, number)):
        return
    drawn: list[Copy] = []
    while len(drawn) < number and (piece := await _top_card(t, character)):
        t.move([piece], character.deck, character.hand, justification, "")
        drawn.append(piece)
    unseen = Secret(character, lambda: f"{character} draws {counted(len(drawn), 'card')}")
    t.log(justification, lambda: f"{character} draws {in_numbers(p.title for p in drawn)}", unseen)


async def skill_check(
    t: DragonfireTable, character: Character, wanted: Color | None = None
) -> bool:
    piece, success = await _reveal_for_check(t, character, wanted)
    for again in standing.modifiers(t, "recheck", character):
        again.ctx.log(f"the check is made again, and the {again.action.recheck} result counts")
        piece, second = await _reveal_for_check(t, character, wanted)
        success = (success or second) if again.action.recheck == "better" else success and second
    success = success or not await triggers.would(t, "would fail a check", character, card=piece)
    await triggers.announce(t, "check passed" if success else "check failed", character, card=piece)
    return success


async def _reveal_for_check(
    t: DragonfireTable, character: Character, wanted: Color | None
) -> tuple[Copy | None, bool]:
    piece = await _top_card(t, character)
    if piece is None:
        t.log(SKILL_CHECK, f"{character} has no card to reveal: a failure")
        return None, False
    color = piece.card.color
    success = color == (wanted or character.card.color) != "colorless"
    by = COLORLESS if color == "colorless" else SKILL_CHECK
    justification = by.on(piece.card.sources["color"])
    if not success and (leave := standing.modifiers(t, "allow successes", character, card=piece)):
        success, justification = True, leave[0].ctx.justification
    text = f"{character} reveals {piece} ({color}): a {'success' if success else 'failure'}"
    t.show(character.deck, [piece])
    t.move([piece], character.deck, character.deck, justification, text, under=True)
    await trigger(Context(t, character, piece), "checked")
    return piece, success
