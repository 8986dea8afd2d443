"""The part of the set-up that every Adventure shares."""

from collections.abc import Mapping

from tqkit.core.cards import Catalog
from tqkit.core.errors import BadValue
from tqkit.core.names import Names
from tqkit.core.rules import Rule, rule
from tqkit.dragonfire import books, dragonfire_phase, hand
from tqkit.dragonfire.card import DragonfireCard
from tqkit.dragonfire.table import LEVEL, Cards, DragonfireTable

SCREEN = rule(
    "character.screen",
    books.CHARACTER_BUILDER,
    "A character's screen gives its starting HP, gold, hand and deck of Basic cards.",
)

DEFAULT_PARTY = tuple(
    f"Human {role}" for role in ("Fighter", "Cleric", "Rogue", "Wizard", "Fighter", "Rogue")
)


def seat_players(
    players: Mapping[str, str | None], cards: Catalog[DragonfireCard]
) -> dict[str, str | None]:
    if not 2 <= len(players) <= len(DEFAULT_PARTY):
        raise BadValue(f"Dragonfire seats 2 to 6 characters, not {len(players)}.")
    screens = Names("character", ((c.title, c) for c in cards.values() if c.type == "character"))
    party: dict[str, str | None] = {}
    for (name, role), default in zip(players.items(), DEFAULT_PARTY, strict=False):
        party[name] = screens[role or default].title
    return party


def set_counters(t: DragonfireTable) -> None:
    for character in t.seats:
        card = character.card
        text = f"{character} the {card} has {card.hp} HP"
        t.set(character.hp, card.hp, SCREEN.on(card.sources["hp"]), text)
        text = f"{character} starts with {card.gold} gold"
        t.set(character.gold, card.gold, SCREEN.on(card.sources["gold"]), text)
    level = dragonfire_phase.starting_level(t)
    t.set(LEVEL, level, dragonfire_phase.LOW_LEVEL, f"The Dragonfire level starts at {level}")


def stack(t: DragonfireTable, pile: Cards, group: str, by: Rule) -> None:
    """Put all of a group's cards on top of a pile."""
    cards = [card for card in t.cards.values() if card.group == group]
    t.move([piece for card in cards for piece in t.make(card, card.copies)], None, pile, by, "")


async def deal_hands(t: DragonfireTable) -> None:
    for character in t.seats:
        for title, copies in character.card.deck.items():
            t.move(t.make(t.cards[title], copies), None, character.deck, SCREEN, "")
        t.shuffle(character.deck, SCREEN, "")
        await hand.draw(t, character, character.card.hand, SCREEN)
