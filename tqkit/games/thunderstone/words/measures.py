"""Whatever a card can count: `gold`, `completed voyages`, `Wizard levels`, `Fey Hero`."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import AfterValidator, Field

from tqkit.engine.cards.card import Number
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.engine.names import fold
from tqkit.engine.rulebook.sums import total
from tqkit.games.thunderstone.components import kinds
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.card import CLASSES, CardType
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import LAIR_ABILITIES, Action
from tqkit.games.thunderstone.components.quest_table import KEYS_FOUND, Copy
from tqkit.games.thunderstone.rules import score, values, voyages, wielding, wounds


class Measure(NamedTuple):
    one: str
    many: str
    count: Callable[[Context], int]
    scopes: tuple[Scope, ...] = ()  # the limits on where it can be above 0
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


def _all_but(*types: str) -> tuple[str, ...]:
    return tuple(each for each in get_args(CardType) if each not in types)


_IN_HAND = (limits.WITH_A_HAND,)
_IN_A_PARTY = (
    Scope("no Party has formed then", never=(*limits.BEFORE_SETTING_OUT, "game end")),
    Scope(
        "Parties form only in Barricades Mode, which ignores this card",
        types=_all_but("key", "side quest"),
    ),
)
_VOYAGED = (
    Scope(
        "no Voyage is in play then", never=(*limits.BEFORE_SETTING_OUT, *LAIR_ABILITIES, "game end")
    ).only("with no `voyage` before it", lambda site: "voyage" not in site.earlier),
)
_BOUGHT = (Scope("no card has been bought then", never=("village", "game end")),)
_IN_A_ROOM = (
    Scope("the Village is no room", never=limits.VILLAGE),
    Scope("a Guardian is battled in the Wilderness, whose level is 0", types=_all_but("guardian")),
)
ROLLED = nowhere(
    "with no `roll` before it",
    lambda site: "roll" not in site.earlier,
    "no 'roll' comes before it in this effect",
)
_DUG = nowhere(
    "with no `dig` before it",
    lambda site: "dig" not in site.earlier,
    "no 'dig' comes before it in this effect",
)

MEASURES = {
    "gold": Measure(
        "gold", "gold", lambda c: total(values.gold(c.t, c.champion, c.asking)), _IN_HAND
    ),
    "light": Measure(
        "Light", "Light", lambda c: total(values.light(c.t, c.champion, c.asking)), _IN_HAND
    ),
    "attack": Measure(
        "Attack",
        "Attack",
        lambda c: total(values.attack(c.t, c.champion, c.foe, c.asking)),
        _IN_HAND,
    ),
    "skill": Measure("Skill on one Hero", "Skill on one Hero", _best_skill, _IN_HAND),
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
        _IN_A_PARTY,
    ),
    "boarders": Measure(
        "Boarding Party aboard", "Boarding Parties aboard", lambda c: len(c.t[c.champion.boarders])
    ),
    "voyages": Measure(
        "Voyage drawn", "Voyages drawn", lambda c: len(c.t[c.champion.voyages]), _VOYAGED
    ),
    "completed voyages": Measure(
        "complete Voyage",
        "complete Voyages",
        lambda c: len(voyages.with_outcome(c.t, c.champion, "complete")),
        _VOYAGED,
    ),
    "incomplete voyages": Measure(
        "incomplete Voyage",
        "incomplete Voyages",
        lambda c: len(voyages.with_outcome(c.t, c.champion, "incomplete")),
        _VOYAGED,
    ),
    "purchases": Measure(
        "card bought", "cards bought", lambda c: c.t[c.champion.purchases], _BOUGHT
    ),
    "wielded weapons": Measure(
        "wielded Weapon",
        "wielded Weapons",
        lambda c: sum(len(wielding.wielded(c.t, c.champion, hero)) for hero in _heroes(c)),
        (limits.WHILE_ARMED,),
    ),
    "classes": Measure(
        "Hero class",
        "Hero classes",
        lambda c: sum(any(hero.card.has(name) for hero in _heroes(c)) for name in CLASSES),
        _IN_HAND,
    ),
    "room level": Measure("level of your room", "levels of your room", _room_level, _IN_A_ROOM),
    "ranks": Measure("Rank", "Ranks", lambda c: c.t[c.champion.rank]),
    "roll": Measure("pip rolled", "pips rolled", lambda c: c.roll, (ROLLED,)),
}

PLACES: dict[str, Callable[[Context], Iterable[Copy]]] = {
    " in the dungeon": lambda c: (piece for room in c.t.rooms for piece in c.t[room.monster]),
    " in your discard pile": lambda c: c.t[c.champion.discard],
    " that you own": lambda c: score.owned(c.t, c.champion),
    " discarded this way": lambda c: c.t[c.champion.aside],
    "": lambda c: c.t[c.champion.hand],
}

_PLACE_SCOPES = {" discarded this way": (_DUG,), "": _IN_HAND}


@lru_cache(maxsize=1024)
def measure(text: str) -> Measure:
    """A named measure, or else cards of a kind: in the hand, unless the text says where."""
    if found := MEASURES.get(fold(text)):
        return found
    suffix = next(suffix for suffix in PLACES if text.lower().endswith(suffix))
    kind, where = text[: len(text) - len(suffix)] or "card", text[len(text) - len(suffix) :]
    levels = kind.lower().endswith(" levels")
    other = kind.lower().startswith("other ")
    kind = kind[len("other ") * other : len(kind) - len(" levels") * levels].strip() or "card"

    def count(c: Context) -> int:
        pieces = (p for p in PLACES[suffix](c) if not (other and p == c.piece))
        return sum(p.card.level if levels else 1 for p in pieces if kinds.is_a(p.card, kind))

    noun = "other " * other + (f"{kind} level" if levels else kinds.noun_for(kind))
    return Measure(
        noun + where, kinds.plural(noun) + where, count, _PLACE_SCOPES.get(suffix, ()), kind
    )


class MeasureText(kinds.KindText):
    __slots__ = ()

    @property
    def kind(self) -> str:
        return measure(self).kind


Measured = Annotated[kinds.Phrase, AfterValidator(MeasureText)]


class Scaled(Action):
    """The number is multiplied by the measure under `per`, which the other three keys need.

    With 5 Light, `{attack: 1, per: light, every: 2, rounded: up, most: 4}` gives 3 Attack.
    """

    per: Measured | None = None
    every: Annotated[int, Field(ge=1, le=99)] = 1
    rounded: Literal["down", "up"] = "down"
    most: Number | None = None

    def all_scopes(self) -> Iterator[tuple[str, Scope]]:
        yield from super().all_scopes()
        if self.per:
            yield from ((self.per, scope) for scope in measure(self.per).scopes)
            return
        for key in ("every", "rounded", "most"):
            if getattr(self, key) != Scaled.model_fields[key].default:
                yield key, Scope("it needs a 'per' beside it", moments=())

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
