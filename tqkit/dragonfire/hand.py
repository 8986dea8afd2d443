"""A character's deck: drawing from it, and Skill Checks."""

from tqkit.core.chance import next_card
from tqkit.core.events import Secret
from tqkit.core.names import counted, tallied
from tqkit.core.rules import Ground, rule
from tqkit.core.sources import ASSUMED
from tqkit.dragonfire import books
from tqkit.dragonfire.table import Character, Copy, DragonfireTable
from tqkit.dragonfire.tracks import Color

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


async def draw(t: DragonfireTable, character: Character, number: int, ground: Ground) -> None:
    drawn: list[Copy] = []
    while len(drawn) < number and (piece := await _top_card(t, character)):
        t.move([piece], character.deck, character.hand, ground, "")
        drawn.append(piece)
    unseen = Secret(character, f"{character} draws {counted(len(drawn), 'card')}")
    t.log(ground, f"{character} draws {tallied(piece.title for piece in drawn)}", unseen)


async def skill_check(
    t: DragonfireTable, character: Character, wanted: Color | None = None
) -> bool:
    piece = await _top_card(t, character)
    if piece is None:
        t.log(SKILL_CHECK, f"{character} has no card to reveal: a failure")
        return False
    color = piece.card.color
    success = color == (wanted or character.card.color) != "colorless"
    ground = (COLORLESS if color == "colorless" else SKILL_CHECK).on(piece.card.sources["color"])
    text = f"{character} reveals {piece} ({color}): a {'success' if success else 'failure'}"
    t.show(character.deck, [piece])
    t.move([piece], character.deck, character.deck, ground, text, under=True)
    return success
