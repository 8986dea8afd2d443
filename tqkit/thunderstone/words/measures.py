"""Whatever a card can count: `gold`, `completed voyages`, `Wizard levels`, `Fey Hero`."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field

from tqkit.core.cards import Number
from tqkit.core.names import fold
from tqkit.core.sums import total
from tqkit.thunderstone import kinds, score, values, voyages, wielding, wounds
from tqkit.thunderstone.card import CLASSES
from tqkit.thunderstone.effect import Action, Context
from tqkit.thunderstone.table import KEYS_FOUND, Copy


class Measure(NamedTuple):
    one: str
    many: str
    count: Callable[[Context], int]
    kind: str = "card"  # of the cards that it counts, if it does

    def of(self, number: int | str) -> str:
        return f"{number} {self.one if number == 1 else self.many}"


def _heroes(c: Context) -> list[Copy]:
    return wielding.heroes(c.t, c.champion)


def _best_skill(c: Context) -> int:
    skills = (total(values.skill(c.t, c.champion, hero, c.asking)) for hero in _heroes(c))
    return max([0, *skills])


def _room_level(c: Context) -> int:
    room = c.t[c.champion.room]
    return room.level if room else 0


MEASURES = {
    "gold": Measure("gold", "gold", lambda c: total(values.gold(c.t, c.champion, c.asking))),
    "light": Measure("Light", "Light", lambda c: total(values.light(c.t, c.champion, c.asking))),
    "attack": Measure(
        "Attack", "Attack", lambda c: total(values.attack(c.t, c.champion, c.foe, c.asking))
    ),
    "skill": Measure("Skill on one Hero", "Skill on one Hero", _best_skill),
    "xp": Measure("XP", "XP", lambda c: c.t[c.champion.xp]),
    "wounds": Measure(
        "Wound",
        "Wounds",
        lambda c: c.t[c.champion.wounds] + len(wounds.wound_cards(c.t, c.champion)),
    ),
    "gear": Measure("Gear token", "Gear tokens", lambda c: len(c.t[c.champion.gear])),
    "keys": Measure("Key found", "Keys found", lambda c: len(c.t[KEYS_FOUND])),
    "champions": Measure("Champion in the game", "Champions in the game", lambda c: len(c.t.seats)),
    "companions": Measure(
        "other Champion in your Party",
        "other Champions in your Party",
        lambda c: len(c.t[c.champion.party]) - 1,
    ),
    "boarders": Measure(
        "Boarding Party aboard", "Boarding Parties aboard", lambda c: len(c.t[c.champion.boarders])
    ),
    "voyages": Measure("Voyage drawn", "Voyages drawn", lambda c: len(c.t[c.champion.voyages])),
    "completed voyages": Measure(
        "complete Voyage",
        "complete Voyages",
        lambda c: len(voyages.with_outcome(c.t, c.champion, "complete")),
    ),
    "incomplete voyages": Measure(
        "incomplete Voyage",
        "incomplete Voyages",
        lambda c: len(voyages.with_outcome(c.t, c.champion, "incomplete")),
    ),
    "purchases": Measure("card bought", "cards bought", lambda c: c.t[c.champion.purchases]),
    "wielded weapons": Measure(
        "wielded Weapon",
        "wielded Weapons",
        lambda c: sum(len(wielding.wielded(c.t, c.champion, hero)) for hero in _heroes(c)),
    ),
    "classes": Measure(
        "Hero class",
        "Hero classes",
        lambda c: sum(any(hero.card.has(name) for hero in _heroes(c)) for name in CLASSES),
    ),
    "room level": Measure("level of your room", "levels of your room", _room_level),
    "ranks": Measure("Rank", "Ranks", lambda c: c.t[c.champion.rank]),
    "roll": Measure("pip rolled", "pips rolled", lambda c: c.roll),
}

_PLACES: dict[str, Callable[[Context], Iterable[Copy]]] = {
    " in the dungeon": lambda c: (piece for room in c.t.rooms for piece in c.t[room.monster]),
    " in your discard pile": lambda c: c.t[c.champion.discard],
    " that you own": lambda c: score.owned(c.t, c.champion),
    " discarded this way": lambda c: c.t[c.champion.aside],
    "": lambda c: c.t[c.champion.hand],
}


@lru_cache(maxsize=1024)
def measure(text: str) -> Measure:
    """A named measure, or else cards of a kind: in the hand, unless the text says where."""
    if found := MEASURES.get(fold(text)):
        return found
    suffix = next(suffix for suffix in _PLACES if text.lower().endswith(suffix))
    kind, where = text[: len(text) - len(suffix)] or "card", text[len(text) - len(suffix) :]
    levels = kind.lower().endswith(" levels")
    other = kind.lower().startswith("other ")
    kind = kind[len("other ") * other : len(kind) - len(" levels") * levels].strip() or "card"

    def count(c: Context) -> int:
        pieces = (p for p in _PLACES[suffix](c) if not (other and p == c.piece))
        return sum(p.card.level if levels else 1 for p in pieces if kinds.is_a(p.card, kind))

    noun = "other " * other + (f"{kind} level" if levels else kinds.noun_for(kind))
    return Measure(noun + where, kinds.plural(noun) + where, count, kind)


class MeasureText(kinds.KindText):
    __slots__ = ()

    @property
    def kind(self) -> str:
        return measure(self).kind


Measured = Annotated[kinds.Phrase, AfterValidator(MeasureText)]


class Scaled(Action):
    """Its number may grow with a measure: once `per` `every` 2 Light, `rounded`, at `most` 3."""

    per: Measured | None = None
    every: Annotated[int, Field(ge=1, le=99)] = 1
    rounded: Literal["down", "up"] = "down"
    most: Number | None = None

    def scaled(self, number: int, ctx: Context) -> int:
        if self.per:
            count = max(0, measure(self.per).count(ctx))
            number *= -(-count // self.every) if self.rounded == "up" else count // self.every
        limit = 999 if self.most is None else self.most
        return max(-limit, min(limit, number))

    @property
    def scale(self) -> str:
        if not self.per:
            return ""
        unit = measure(self.per)
        text = f" per {unit.one if self.every == 1 else unit.of(self.every)}"
        text += ", rounded up" if self.rounded == "up" else ""
        return text if self.most is None else f"{text}, up to {self.most} in all"
