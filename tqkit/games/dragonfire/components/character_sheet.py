"""What a character brings to a game, and takes home: XP, Features and Magic Items."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.cards.card import Catalog, Data, parts_of
from tqkit.engine.cards.vocabulary import OneOrMore
from tqkit.engine.errors import BadValue, about
from tqkit.engine.names import Names, counted
from tqkit.engine.rulebook.rules import rule
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components.card import DragonfireCard
from tqkit.games.dragonfire.components.effect import TokenName

LEVEL_XP = (10, 30, 60, 100)  # Levels 2 to 5 need this much XP.
READY_MADE_XP = 30

LEVELS = rule(
    "character.level",
    books.BASE_RULEBOOK,
    "Levels 2 to 5 come at 10, 30, 60 and 100 XP. Party Level is the average, rounded down.",
)

Cards = Catalog[DragonfireCard]
Titles = Annotated[tuple[str, ...], OneOrMore, Field(max_length=200)]


class CharacterSheet(Data):
    character: str
    xp: Annotated[int, Field(ge=0, le=9999)] = READY_MADE_XP  # This includes XP already spent.
    features: Titles = ()
    items: Titles = ()
    attuned: Titles = ()
    completed: Titles = ()

    @property
    def level(self) -> int:
        return 1 + bisect_right(LEVEL_XP, self.xp)

    @property
    def titles(self) -> tuple[str, ...]:
        """The titles of the sheet's character, Features and Magic Items."""
        return (self.character, *self.features, *self.items)

    def unspent(self, cards: Cards) -> int:
        return self.xp - sum(cards[title].cost for title in self.features)

    def as_written(self) -> dict[str, Any]:
        fields = {name: list(v) if isinstance(v, tuple) else v for name, v in self}
        return {name: value for name, value in fields.items() if value != []}


def _titles(cards: Cards, card_type: str, what: str) -> Names[str]:
    return Names(what, ((c.title, c.title) for c in cards.values() if c.type == card_type))


def ready_made(character: str, cards: Cards) -> CharacterSheet:
    title = _titles(cards, "character", "character")[character]
    return CharacterSheet(character=title, features=cards[title].features)


def in_fewest_words(sheet: CharacterSheet, cards: Cards) -> object:
    """Returns a ready-made character's name, or else the whole sheet."""
    return sheet.character if sheet == ready_made(sheet.character, cards) else sheet.as_written()


def named_on(card: DragonfireCard, cards: Cards, with_features: bool) -> list[str]:
    """Returns the names of a card's Tokens, starting deck and, if asked, ready-made Features."""
    tokens = (part for part in parts_of(card) if isinstance(part, TokenName))
    features = map(_titles(cards, "feature", "Feature").get, card.features if with_features else ())
    return [*tokens, *card.deck, *filter(None, features)]


def checked(sheet: CharacterSheet, cards: Cards) -> CharacterSheet:
    """Returns the sheet with its names in full, or raises an error if the rules forbid it."""
    items = _titles(cards, "magic item", "Magic Item")
    adventures = [each.name for each in ADVENTURES.values() if each.system.card is DragonfireCard]
    full: dict[str, Any] = {"xp": sheet.xp}
    with about("character"):
        full["character"] = _titles(cards, "character", "character")[sheet.character]
    for key, names in (
        ("features", _titles(cards, "feature", "Feature")),
        ("items", items),
        ("attuned", items),
        ("completed", Names("Adventure", zip(adventures, adventures, strict=True))),
    ):
        with about(key):
            full[key] = tuple(names[text] for text in getattr(sheet, key))
    sheet = CharacterSheet.model_validate(full)
    with about("features"):
        if twice := [title for title, count in Counter(sheet.features).items() if count > 1]:
            raise BadValue(f"A Feature is learnt once, and {twice[0]} is there twice.")
        if (unspent := sheet.unspent(cards)) < 0:
            raise BadValue(f"Those Features cost {sheet.xp - unspent} XP, of {sheet.xp} earned.")
    with about("attuned"):
        _check_attunement(sheet, cards)
    return sheet


def _check_attunement(sheet: CharacterSheet, cards: Cards) -> None:
    if unowned := Counter(sheet.attuned) - Counter(sheet.items):
        raise BadValue(f"{next(iter(unowned))} can't be attuned: it isn't among the items owned.")
    attuned = [cards[title] for title in sheet.attuned]
    for item in attuned:
        if item.level > sheet.level:
            raise BadValue(f"{item} needs level {item.level}, and this character is {sheet.level}.")
    limits = cards[sheet.character].limits
    for slot, count in Counter(item.slot for item in attuned).items():
        if count > (limit := limits.get(slot, 0)):
            allowed = counted(limit, f"{slot} item")
            raise BadValue(f"A {sheet.character} may attune {allowed}, and not {count}.")


def party_level(sheets: Sequence[CharacterSheet]) -> int:
    return sum(sheet.level for sheet in sheets) // len(sheets)
