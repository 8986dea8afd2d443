"""What a party takes home."""

from tqkit.core.chance import turn_up
from tqkit.core.rules import Ground, rule
from tqkit.core.sources import STAND_IN
from tqkit.core.sums import total
from tqkit.core.table import RESULT
from tqkit.dragonfire.sheet import Sheet
from tqkit.dragonfire.table import LOOT, RARITIES, Character, DragonfireTable

FIRST_WIN = rule(
    "character.first-win",
    STAND_IN,
    "A character's first win of an Adventure earns one Uncommon Magic Item.",
)


async def award_items(t: DragonfireTable) -> None:
    deck = RARITIES["Uncommon"]
    for character in t.seats:
        first = t.setup.adventure.name not in character.sheet.completed
        if first and (item := await turn_up(t, deck)):
            t.move([item], deck, character.found, FIRST_WIN, f"{character} finds {item}")


def find_together(t: DragonfireTable, title: str, ground: Ground) -> None:
    t.move(t.make(t.cards[title]), None, LOOT, ground, f"The party finds {title}")


def sheet_after(t: DragonfireTable, character: Character, takes_loot: bool) -> Sheet:
    old, name = character.sheet, t.setup.adventure.name
    found = (*t[character.found], *(t[LOOT] if takes_loot else ()))
    won = t[RESULT] == "won" and name not in old.completed
    return Sheet(
        character=old.character,
        xp=min(9999, old.xp + total(t.xp())),
        features=old.features,
        items=(*old.items, *(piece.title for piece in found)),
        attuned=old.attuned,
        completed=(*old.completed, *([name] if won else ())),
    )
