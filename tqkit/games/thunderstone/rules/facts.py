"""The facts of a Thunderstone Quest table, and warnings about those that no game could reach."""

from collections.abc import Callable, Iterator
from functools import partial

from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.errors import BadValue
from tqkit.engine.names import numbered, ordinal
from tqkit.engine.rulebook.rules import Justification
from tqkit.engine.rulebook.sums import Term
from tqkit.engine.state.facts import (
    Computed,
    Fact,
    Listing,
    OneCard,
    OneOf,
    PileFact,
    Tracked,
    Value,
    same,
)
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Quantity
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.card import DECK_TYPES
from tqkit.games.thunderstone.components.quest_table import Champion, QuestTable
from tqkit.games.thunderstone.rules import (
    battle,
    boarding,
    final_stage,
    lending,
    monster_values,
    score,
    values,
    voyages,
    wielding,
    workings,
)

_MONSTER_LABELS = {
    "health": "Health",
    "armor": "Armor",
    "resistance": "Magic Resistance",
    "wounds": "Wounds",
}
_MONSTER_VALUES = tuple(_MONSTER_LABELS)
CARD_DETAILS = {"hero": ("skill",), "monster": _MONSTER_VALUES, "guardian": _MONSTER_VALUES}


class Guardian(OneCard):
    """The fact that names the Guardian, whether it is on a card's back or revealed in `pile`."""

    def __init__(self, pile: slots.Cards, is_revealed: Callable[[Table], bool]) -> None:
        super().__init__(slots.GUARDIAN, "the Guardian", ("guardian",))
        self.revealed = OneCard(pile, self.label, ("guardian",))
        self.is_revealed = is_revealed

    def read(self, t: Table) -> str | None:
        return self.revealed.read(t) if self.is_revealed(t) else super().read(t)

    def write(self, t: Table, value: str | None, cards: Catalog[Card], by: Justification) -> None:
        write = self.revealed.write if self.is_revealed(t) else super().write
        write(t, value, cards, by)


class Spent(Listing):
    """The fact that lists the Seeds, and other once-a-game cards, that a Champion has used."""

    def __init__(self, table: QuestTable, champion: Champion) -> None:
        once = (
            card.title
            for card in table.cards.values()
            if any(card.type == "key" or effect.once == "game" for effect in card.effects)
        )
        label = f"{champion}'s once-a-game cards spent"
        super().__init__(f"{champion}.spent", label, lambda t: list(t[champion.spent]), same(once))
        self.champion = champion

    def parse(self, value: object, cards: Catalog[Card]) -> Value:
        return Listing(self.name, self.label, self.get).parse(value, cards)  # These are cards.

    def write(self, t: Table, value: list[str], _cards: Catalog[Card], by: Justification) -> None:
        spent, used = self.champion.spent, self.champion.used
        for title in value:
            if title not in (self.choices or ()):
                raise BadValue(
                    f"{title} has nothing that is used once a game, so it can't be spent."
                )
        restored = set(t[spent]) - set(value)
        t[used] = tuple(use for use in t[used] if use[0].title not in restored)
        t.set(spent, tuple(dict.fromkeys(value)), by, self.set_to(value))


def _set_stage(t: QuestTable, stage: str, justification: Justification, text: str) -> None:
    t.set(slots.STAGE, stage, justification, text)
    t.forget(slots.LAST_TURNS)
    final_stage.flip(t, justification, to_guardian=stage == "final")


def table_facts(t: QuestTable) -> Iterator[Fact]:
    yield OneOf(
        "stage", "the stage", lambda t: t[slots.STAGE], same(["normal", "final"]), _set_stage
    )
    names = same(seat.name for seat in t.seats)
    yield Listing(
        "guardian.victors", "the Guardian's victors", lambda t: list(t[slots.VICTORS]), names
    )
    yield Listing("winners", "the winners", lambda t: list(t[slots.WINNERS]), names)
    wild = t.wilderness.monster
    yield Guardian(wild, lambda t: any(piece.card.type == "guardian" for piece in t[wild]))
    yield Listing("revealed", "the cards revealed", lambda t: [p.title for p in t[slots.REVEALED]])
    yield PileFact(slots.KEYS_FOUND, "the Keys found", ("key",))
    for level, deck in slots.MONSTER_DECKS.items():
        yield PileFact(deck, f"the level {level} Monster deck", ("monster", "key"))
    label = f"the Monster at {t.wilderness}"
    yield OneCard(wild, label, ("monster", "guardian"))
    if t.at_sea:
        yield OneCard(wild, label, ("monster", "guardian"), f"{t.wilderness}.monster")
    for room in t.rooms[1:]:
        yield OneCard(room.monster, f"the Monster at {room}", ("monster",))
    yield PileFact(slots.VOYAGE_DECK, "the Voyage deck", ("voyage",))
    yield PileFact(slots.VOYAGE_DISCARD, "the Voyage discard pile", ("voyage",))
    for number, stack in enumerate(slots.HERO_STACKS, 1):
        yield PileFact(stack, f"the {ordinal(number)} Hero stack", ("hero",))
    yield PileFact(slots.BOX, "the box", ("hero",))
    for number, stack in enumerate(slots.MARKET_STACKS, 1):
        yield PileFact(stack, f"the {ordinal(number)} Marketplace stack", DECK_TYPES)
    yield PileFact(slots.TREASURES, "the Treasure deck", DECK_TYPES)
    destroyed = PileFact(slots.DESTROYED, "the destroyed pile", (*DECK_TYPES, "monster"))
    yield destroyed.with_goals(
        {"has": "Destroy {}", "lacks": "Destroy no {}", "is none": "Destroy nothing"}
    )


def seat_facts(table: QuestTable, champion: Champion) -> Iterator[Fact]:
    name = champion.name
    rooms = {room.title: room for room in table.rooms}

    def where(t: QuestTable) -> str:
        room = t[champion.room]
        return room.title if room else "Village"

    def put(t: QuestTable, title: str, justification: Justification, text: str) -> None:
        for member in t[champion.party]:  # A Party is never in two rooms.
            t.set(member.room, rooms.get(title), justification, text if member is champion else "")

    def voyages_that_are(outcome: str, label: str) -> Fact:
        return Listing(
            f"{name}.voyages.{outcome}",
            f"{name}'s Voyages {label}",
            lambda t: [piece.title for piece in voyages.with_outcome(t, champion, outcome)],
        )

    for pile, label in (
        (champion.hand, "hand"),
        (champion.deck, "deck"),
        (champion.discard, "discard pile"),
        (champion.aside, "cards set aside"),
        (champion.pool, "pool of cards"),
    ):
        yield PileFact(pile, f"{name}'s {label}", DECK_TYPES)
    yield PileFact(champion.tucked, f"{name}'s cards under other cards", (*DECK_TYPES, "monster"))
    yield OneCard(champion.prestige, f"{name}'s Prestige Class", ("prestige",))
    yield Tracked(champion.rank, f"{name}'s Rank", most=12)
    yield OneCard(champion.guild, f"{name}'s Guild", ("guild",))
    yield PileFact(champion.quest, f"{name}'s Side Quests", ("side quest",))
    yield PileFact(champion.finished, f"{name}'s Side Quests completed", ("side quest",))
    yield Listing(
        f"{name}.borrowed",
        f"{name}'s borrowed cards",
        lambda t: [loan.piece.title for loan, _ in lending.outstanding(t, champion)],
    )
    yield PileFact(champion.gear, f"{name}'s Gear", ("gear",))
    yield PileFact(champion.voyages, f"{name}'s Voyages", ("voyage",), voyages.sail_on_if_resolved)
    yield voyages_that_are("complete", "completed")
    yield voyages_that_are("incomplete", "left incomplete")
    yield PileFact(champion.boarders, f"{name}'s boarders", ("monster",))
    aliases = {alias: room.title for room in table.rooms for alias in room.aliases}
    places = aliases | same([*rooms, "Village"])
    yield OneOf(f"{name}.room", f"{name}'s room", where, places, put)
    yield Tracked(champion.xp, f"{name}'s XP")
    yield Tracked(champion.keys, f"the Keys that {name} found", most=99)
    yield Tracked(champion.wounds, f"{name}'s Wounds")
    yield Spent(table, champion)
    sums: tuple[tuple[str, str, Callable[..., list[Term]], str], ...] = (
        ("hp", "HP", values.hp, "wounds"),
        ("attack", "Attack", values.attack, "hand"),
        ("gold", "gold", values.gold, "hand"),
        ("light", "Light", values.light, "hand"),
        ("vp", "VP", score.vp, "xp"),
    )
    for word, label, terms, cause in sums:
        yield Computed(
            f"{name}.{word}",
            f"{name}'s {label}",
            partial(terms, champion=champion),
            f"Set {name}.{cause} instead, for a lasting change.",
            quantity=Quantity(word, champion),
            is_spent=word == "gold",
        )


def card_facts(t: QuestTable) -> Iterator[Fact]:
    """Yields the facts about single cards, as they stand for the Champion whose turn it is."""
    champion = t.champion
    heroes = wielding.heroes(t, champion)
    for name, hero in zip(numbered(hero.title for hero in heroes), heroes, strict=True):
        yield Computed(
            f"{name}.skill",
            f"{name}'s Skill",
            partial(values.skill, champion=champion, hero=hero),
            quantity=Quantity("skill", champion, hero),
            settle=partial(wielding.drop_excess, champion=champion),
        )
    monsters = battle.monsters(t)
    for name, monster in zip(numbered(each.title for each in monsters), monsters, strict=True):
        for field, label in _MONSTER_LABELS.items():
            terms = partial(
                monster_values.monster_value, champion=champion, monster=monster, field=field
            )
            quantity = Quantity(field, card=monster_values.as_subject(monster))
            yield Computed(f"{name}.{field}", f"{name}'s {label}", terms, quantity=quantity)
    yield from workings.working_facts(t)


def position_warnings(t: QuestTable) -> Iterator[str]:
    """Yields a warning for each thing on an edited table that no real game could have."""
    for room in t.rooms[1:]:
        for monster in t[room.monster]:
            if 0 < monster.card.level < room.level:
                yield f"{monster} is of a lower level than {room}, where it would never be dealt."
    if not t.at_sea and (t[slots.VOYAGE_DECK] or any(t[champion.voyages] for champion in t.seats)):
        yield "There are Voyage cards, and no Home Port."
    for champion in t.seats:
        yield from _champion_warnings(t, champion)


def _champion_warnings(t: QuestTable, champion: Champion) -> Iterator[str]:
    for monster in t[champion.boarders]:
        if not monster.card.has(boarding.KEYWORD):
            yield f"{monster} is aboard {champion}'s ship, and isn't a Boarding Party."
    ranks = sum(len(board.card.rank_costs) for board in t[champion.prestige])
    if t[champion.rank] > ranks:
        yield f"{champion} is at Rank {t[champion.rank]}, with no Prestige Class that has so many."
