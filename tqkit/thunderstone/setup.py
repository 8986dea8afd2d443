"""Setting up an Adventure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from tqkit.core.adventure import Adventure, Setup
from tqkit.core.cards import Catalog
from tqkit.core.names import counted, listed
from tqkit.core.rules import Rule, rule
from tqkit.core.sources import ASSUMED, Source
from tqkit.core.table import ROUND
from tqkit.thunderstone import books, hand, keys, market, turn, voyages
from tqkit.thunderstone.card import QuestCard
from tqkit.thunderstone.table import (
    FESTERING_WOUND,
    GEAR,
    GUARDIAN,
    HERO_STACKS,
    MARKET_STACKS,
    MONSTER_DECKS,
    TREASURES,
    VOYAGE_DECK,
    Cards,
    Champion,
    QuestTable,
)

DECK = rule(
    "setup.deck",
    books.EL_OJO_DE_UK,
    "A Champion starts with 6 Adventurers, 2 Daggers, 2 Lanterns and 2 Thunderstone Shards, "
    "and draws 6.",
)
SEXTANTS = rule(
    "voyage.sextants",
    books.raging_seas("New Starter Cards"),
    "In Raging Seas the starting decks hold Sextants in place of Lanterns.",
)
RATIONS = rule(
    "setup.rations",
    books.PLAYER_AID,
    "The second, third and fourth Champions start with 1, 2 and 3 Iron Rations.",
)
VILLAGE = rule(
    "setup.village",
    books.RANDOMIZER,
    "The Village has 4 Hero stacks, with level 1 on top, 8 Marketplace stacks and a Treasure deck.",
)
DUNGEON = rule(
    "setup.dungeon",
    ASSUMED,
    "Each level has a Monster deck, which deals to that level's two rooms before the Keys go in.",
)
WILDERNESS_MONSTER = rule(
    "wilderness.choose-monster",
    books.rotten_roots("Wilderness and Monster"),
    "The Wilderness holds the Monster on its tile, or one from the back of a Guardian.",
)

_KEY_SETS = {"standard": "Guardian Keys", "seeds": "Seeds"}
_STARTERS = {"Adventurer": 6, "Dagger": 2, "Thunderstone Shard": 2}
_HAND = 6


@dataclass(frozen=True, repr=False)
class Quest(Adventure):
    source: Source  # of the selection
    heroes: tuple[str, ...]
    market: tuple[str, ...]
    monsters: tuple[str, str, str]  # a group for each level
    rooms: tuple[str, ...]  # the Wilderness, then two for each level
    guardian: str
    wilderness_monster: str
    lamp: str  # the starting decks' source of Light

    def titles(self, cards: Catalog[Any]) -> Iterable[str]:
        named = {*self.heroes, *self.market, *self.rooms, *_STARTERS, *GEAR, FESTERING_WOUND}
        named |= {self.guardian, self.wilderness_monster, self.lamp}
        groups = {*self.monsters, *_KEY_SETS.values(), "Treasures"}
        groups |= {"Voyages"} if "Home Port" in self.rooms else set()
        for card in cards.values():
            if card.name in named or card.group in groups:
                yield card.title


def _quest(setup: Setup) -> Quest:
    assert isinstance(setup.adventure, Quest)
    return setup.adventure


def empty_table(setup: Setup) -> QuestTable:
    return QuestTable(setup, _quest(setup).rooms)


async def set_up(t: QuestTable) -> None:
    quest = _quest(t.setup)
    t.set(ROUND, 1, turn.ORDER, "Round 1 begins")
    monster = t.cards[quest.wilderness_monster]
    t.move(t.make(t.cards[quest.guardian]), None, GUARDIAN, WILDERNESS_MONSTER, "")
    text = f"{monster} waits at {t.wilderness}"
    t.move(t.make(monster), None, t.wilderness.monster, WILDERNESS_MONSTER, text)
    if not t.setup.bare:
        _stock_village(t, quest)
        await _stock_dungeon(t, quest)
        for champion in t.seats:
            await _equip(t, champion, quest)
    turn.start(t)


def _stack(t: QuestTable, pile: Cards, cards: Sequence[QuestCard], by: Rule) -> None:
    t.move([piece for card in cards for piece in t.make(card, card.copies)], None, pile, by, "")


def _group(t: QuestTable, group: str) -> list[QuestCard]:
    return [card for card in t.cards.values() if card.group == group]


def _stock_village(t: QuestTable, quest: Quest) -> None:
    for stack, name in zip(HERO_STACKS, quest.heroes, strict=True):
        levels = [card for card in t.cards.values() if card.name == name and card.level < 4]
        _stack(t, stack, sorted(levels, key=lambda card: card.level), VILLAGE)
    for stack, name in zip(MARKET_STACKS, quest.market, strict=True):
        _stack(t, stack, [t.cards[name]], VILLAGE)
    t.log(VILLAGE.on(quest.source), f"The Village offers {listed((*quest.heroes, *quest.market))}")
    _stack(t, TREASURES, _group(t, "Treasures"), VILLAGE)
    t.shuffle(TREASURES, VILLAGE, "")


async def _stock_dungeon(t: QuestTable, quest: Quest) -> None:
    for (level, deck), group in zip(MONSTER_DECKS.items(), quest.monsters, strict=True):
        _stack(t, deck, _group(t, group), DUNGEON)
        t.shuffle(deck, DUNGEON.on(quest.source), f"The level {'I' * level} Monsters are {group}")
    for room in t.rooms[1:]:
        await keys.refill(t, room)
    keys.hide(t, _group(t, _KEY_SETS[str(t.setup.options["keys"])]))
    if t.at_sea:
        _stack(t, VOYAGE_DECK, _group(t, "Voyages"), voyages.SETUP)
        text = f"Home Port holds {counted(len(t[VOYAGE_DECK]), 'Voyage card')}"
        t.shuffle(VOYAGE_DECK, voyages.SETUP, text)


async def _equip(t: QuestTable, champion: Champion, quest: Quest) -> None:
    for name, copies in (_STARTERS | {quest.lamp: 2}).items():
        t.move(t.make(t.cards[name], copies), None, champion.deck, DECK, "")
    by = SEXTANTS if quest.lamp == "Sextant" else DECK
    t.shuffle(champion.deck, by, f"{champion} shuffles a starting deck with 2 {quest.lamp}s")
    await hand.draw(t, champion, _HAND, DECK)
    for _ in range(champion.index):
        market.gain_gear(t, champion, "Iron Rations", RATIONS)
