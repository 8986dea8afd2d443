"""Dragonfire's part of the shared grammar: what a selector can name, and a measure can count.

A character is selected by its `screen`, which stands for it as a card would.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, Field

from tqkit.engine.cards import kinds
from tqkit.engine.cards.card import Number, parts_of
from tqkit.engine.cards.kinds import KindText, Phrase
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.engine.effects.advice import advice
from tqkit.engine.effects.measures import Language, Measure
from tqkit.engine.effects.scaling import Scaling
from tqkit.engine.effects.selectors import Area, Grammar, Selector
from tqkit.engine.names import fold, quoted
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.store import cached_until_changed
from tqkit.engine.state.table import ROUND
from tqkit.games.dragonfire.components import character_sheet
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components import scopes as limits
from tqkit.games.dragonfire.components.card import CLASS_TYPES
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.effect import Action, ScopedText
from tqkit.games.dragonfire.rules import (
    attacks,
    encounters,
    features,
    health,
    locations,
    playing,
    small_parties,
)

Sort = Literal["characters", "encounters", "cards", "anything"]
Pieces = Callable[[Context], Iterable[Copy]]


def character_of(ctx: Context, piece: Copy) -> Character | None:
    return ctx.t.seats[-1 - piece.id] if piece.id < 0 else None


def _screens(characters: Iterable[Character | None]) -> list[Copy]:
    return [character.screen for character in characters if character]


def _faced_by(c: Context) -> list[Copy]:
    return _screens(each for each in c.t.seats if c.target in c.t[each.encounters])


def _beside(c: Context) -> list[Copy]:
    return [foe for foe in c.t.encounters() if c.foe and playing.is_beside(c.t, c.foe, foe)]


def _neighbour(step: int) -> Pieces:
    def find(c: Context) -> list[Copy]:
        others = [e for e in health.conscious(c.t, c.character.index) if e is not c.character]
        return _screens((others if step > 0 else others[::-1])[:1] or [c.character])

    return find


def _here(c: Context) -> list[Copy]:
    here = locations.of_character(c.t, c.character)
    return _screens(e for e in c.t.seats if locations.of_character(c.t, e) == here)


def _pile(pile: slots.Cards) -> Pieces:
    return lambda c: c.t[pile]


def _own(name: str) -> Pieces:
    return lambda c: c.t[getattr(c.character, name)]


def _played_by(c: Context, players: Iterable[Character]) -> list[Copy]:
    """Returns the cards that they have played this turn, even if those are discarded by now."""
    past = c.t[slots.DEALT]
    return [x for who in players for x in (*c.t[who.played], *(p[1] for p in past if p[0] is who))]


def _played_at_it(c: Context) -> list[Copy]:
    return [piece for _, piece, at in (*playing.plays(c.t), *c.t[slots.DEALT]) if at == c.target]


def _set_aside_by_it(c: Context) -> list[Copy]:
    return [piece for piece in c.t[slots.ASIDE] if c.t.mark(piece, slots.SET_ASIDE_BY) == c.piece]


_AIMED = (limits.WITH_AN_ENCOUNTER,)
_REVEALED = nowhere(
    "outside a `reveal`", lambda site: "reveal" not in site.earlier, "no card has been revealed"
)
_PLAYED = (
    Scope("no played card is on the table then", never=(*limits.BETWEEN_TURNS, "turn start")),
)
_AREAS: dict[str, tuple[Sort, Area]] = {
    "in the party": ("characters", Area(lambda c: _screens(c.t.seats))),
    "at your location": ("characters", Area(_here)),
    "in play": ("encounters", Area(lambda c: c.t.encounters(), (limits.IN_A_SCENE,))),
    "facing you": ("encounters", Area(_own("encounters"), (limits.IN_A_SCENE,))),
    "facing that character": (
        "encounters",
        Area(lambda c: c.t[c.other.encounters] if c.other else ()),
    ),
    "facing another character": (
        "encounters",
        Area(lambda c: [p for e in c.t.seats if e is not c.character for p in c.t[e.encounters]]),
    ),
    "facing nobody": (
        "encounters",
        Area(lambda c: [p for each in c.t.encounter_piles() if not each.owner for p in c.t[each]]),
    ),
    "beside the encounter": ("encounters", Area(_beside, _AIMED)),
    "in your hand": ("cards", Area(_own("hand"))),
    "in your discard pile": ("cards", Area(_own("discard"))),
    "that you played": ("cards", Area(lambda c: _played_by(c, [c.character]), _PLAYED)),
    "played this turn": ("cards", Area(lambda c: _played_by(c, c.t.seats), _PLAYED)),
    "played at the encounter": ("cards", Area(_played_at_it, (*_AIMED, *_PLAYED))),
    "that you have in play": (
        "cards",
        Area(lambda c: c.t[c.character.features] + c.t[c.character.in_play]),
    ),
    "set aside by this card": ("cards", Area(_set_aside_by_it)),
    "in the market": ("cards", Area(_pile(slots.MARKET))),
    "in the market discards": ("cards", Area(_pile(slots.MARKET_DECK.discard))),
    "in the encounter discards": (
        "cards",
        Area(lambda c: c.t[slots.PRIMARY.discard] + c.t[slots.SECONDARY.discard]),
    ),
    "in the dragonfire discards": ("cards", Area(_pile(slots.DRAGONFIRE_DECK.discard))),
    "revealed": ("anything", Area(_pile(slots.REVEALED), (_REVEALED,), chancy=True)),
    "among them": ("anything", Area(lambda c: c.them, (limits.WITH_CARDS,), chancy=True)),
}
_HOMES = {"characters": "in the party", "encounters": "in play", "cards": "in your hand"}
_REFERENCES: dict[str, tuple[Sort, Area]] = {
    "you": ("characters", Area(lambda c: [c.character.screen])),
    "that character": ("characters", Area(lambda c: _screens([c.other]))),
    "the active character": ("characters", Area(lambda c: [c.t.character.screen])),
    "the leader": ("characters", Area(lambda c: [c.t.seats[0].screen])),
    "the next character": ("characters", Area(_neighbour(1))),
    "the previous character": ("characters", Area(_neighbour(-1))),
    "whoever the encounter faces": ("characters", Area(_faced_by, _AIMED)),
    "the encounter": ("encounters", Area(lambda c: [c.target] if c.target else [], _AIMED)),
    "this card": ("anything", Area(lambda c: [c.piece])),
    "that card": _AREAS["among them"],
    "them": _AREAS["among them"],
    "the dragonfire card": ("cards", Area(_pile(slots.ACTIVE_DRAGONFIRE))),
}


def _has_status(status: str) -> Callable[[Context, Copy], bool]:
    return lambda c, p: (
        (who := character_of(c, p)) is not None and health.status(c.t, who) == status
    )


# `card.STATES` lists these too, since a card's words are checked before any table exists.
STATES: dict[str, Callable[[Context, Copy], bool]] = {
    "own": lambda c, p: p.card.color == c.character.card.color,
    "chosen": lambda c, p: p.card.color == c.chosen_color,
    "matching": lambda c, p: any(p.card.color == x.card.color for x in c.them or [c.target] if x),
    "damaged": lambda c, p: _lost(c, p) > 0,
    "held": lambda c, p: not c.is_modifying and bool(p.card.track) and attacks.is_held(c.t, p),
    "escorted": lambda c, p: bool(encounters.tokens_of(c.t, p)),
    "escorting": lambda c, p: c.t.mark(p, slots.ESCORTS) is not None,
    "active": lambda c, p: p == c.t.character.screen,
    "stunned": _has_status("stunned"),
    "unconscious": _has_status("unconscious"),
    "exhausted": lambda c, p: (who := character_of(c, p)) is not None and c.t[who.exhausted],
}


def _lost(c: Context, piece: Copy) -> int:
    """Returns the HP that a character has lost, or the levels that an encounter has."""
    who = character_of(c, piece)
    if who is None:
        return c.t.mark(piece, slots.CLEARED)
    return max(0, features.starting(c.t, who, "hp") - c.t[who.hp])


def _attack(c: Context, piece: Copy) -> int:
    is_printed = c.is_modifying or piece not in c.t.encounters()
    return piece.card.attack if is_printed else total(attacks.strength(c.t, piece))


def _difficulty(c: Context, piece: Copy) -> int:
    """Returns the number in the name of an encounter's group, or else that of its deck."""
    if piece.card.type not in ("encounter", "location"):
        return 0
    number = re.search(r"\d$", piece.card.group or "")
    return int(number[0]) if number else 1 + c.t.mark(piece, slots.FROM_SECONDARY)


def _either(
    of_character: Callable[[Context, Character], int],
    of_card: Callable[[Context, Copy], int] = lambda _c, _piece: 0,
) -> Callable[[Context, Copy], int]:
    return lambda c, p: of_character(c, who) if (who := character_of(c, p)) else of_card(c, p)


NUMBERS: dict[str, Callable[[Context, Copy], int]] = {
    "level": _either(lambda _c, who: who.sheet.level, lambda _c, p: p.card.level),
    "cost": lambda _c, p: p.card.cost,
    "damage": lambda _c, p: sum(amount.number for amount in p.card.damage),
    "attack": _attack,
    "gold": _either(lambda c, who: c.t[who.gold], lambda _c, p: p.card.gold),
    "hp": _either(lambda c, who: c.t[who.hp], lambda c, p: len(playing.levels_left(c.t, p))),
    "wounds": _lost,
    "difficulty": _difficulty,
    "counters": _either(lambda c, who: c.t[who.counters], lambda c, p: c.t.mark(p, slots.COUNTERS)),
    "hand": _either(lambda c, who: len(c.t[who.hand])),
    "deck": _either(lambda c, who: len(c.t[who.deck])),
    "encounters": _either(lambda c, who: len(c.t[who.encounters])),
    "seat": _either(lambda _c, who: who.index + 1),
}


@cached_until_changed(lambda t: [slots.LASTING, *(each.features for each in t.seats)])
def _granted(t: DragonfireTable) -> dict[Copy, frozenset[str]]:
    """Returns the words from Features, from second markers, and from the action `grant`."""
    markers = small_parties.second_markers(t)
    found = {
        each.screen: character_sheet.keywords_of(piece.card for piece in t[each.features])
        | {CLASS_TYPES[color] for color, holder in markers.items() if holder is each}
        for each in t.seats
    }
    for each in t[slots.LASTING]:
        if (keyword := getattr(each.action, "grant", None)) and each.subject:
            piece = each.subject.screen if isinstance(each.subject, Character) else each.subject
            found[piece] = found.get(piece, frozenset()) | set(fold(keyword).split())
    return found


def _found(name: str, word: str, usual: float, one: str, many: str) -> Measure:
    """Returns a measure of what an earlier word of the effect has found out."""
    case = f"with no `{word}` before it"
    scope = nowhere(case, lambda site: word not in site.earlier, f"it needs a '{word}' before it")
    return Measure(one, many, lambda c: c.found.get(name, 0), usual, (scope,), chancy=True)


def _yours(number: str, one: str, many: str, usual: float) -> Measure:
    return Measure(one, many, lambda c: NUMBERS[number](c, c.character.screen), usual)


MEASURES = {
    "dragonfire level": Measure("", "the Dragonfire level", lambda c: c.t[slots.LEVEL], 3),
    "scene": Measure("", "the Scene's number", lambda c: c.t[slots.SCENE], 2),
    "round": Measure("", "the round's number", lambda c: c.t[ROUND], 4),
    "gold": _yours("gold", "gold that you have", "gold that you have", 3),
    "hp": _yours("hp", "HP that you have", "HP that you have", 6),
    "hp lost": _yours("wounds", "HP that you have lost", "HP that you have lost", 2),
    "counters": Measure(
        "counter on this card",
        "counters on this card",
        lambda c: NUMBERS["counters"](c, c.piece),
        1,
    ),
    "purchases": Measure(
        "card bought this turn", "cards bought this turn", lambda c: c.t[slots.BOUGHT], 0.5
    ),
    "that much": Measure(
        "",
        "that much",
        lambda c: c.occasion.amount if c.occasion else 0,
        2,
        (limits.WITH_A_NUMBER,),
    ),
    "roll": _found("roll", "roll", 3.5, "", "the roll"),
    "successes": _found("successes", "check", 1, "success", "successes"),
    "failures": _found("failures", "check", 1, "failure", "failures"),
    "discards": _found("discards", "discard", 1, "card discarded", "cards discarded"),
    "x": _found("x", "choose_x", 2, "", "the number chosen"),
}
_OF_CHARACTERS = {"character", "fighter", "cleric", "rogue", "wizard", "druid"}
_OF_CHARACTERS |= {"active", "stunned", "unconscious", "exhausted"}


_COLORS = {"own": "your own colour", "chosen": "the chosen colour", "matching": "the same colour"}
_AFTER_THE_NOUN = {
    **{state: f"of {words}" for state, words in _COLORS.items()},
    **{f"non-{state}": f"not of {words}" for state, words in _COLORS.items()},
    "non-held": "not already held",
    "non-escorting": "escorting no other",
}


def _has_a_noun(kind: str) -> bool:
    return fold(kind).endswith(("encounter", "location", "token", "card")) or " named " in kind


@dataclass(frozen=True, eq=False)
class DragonfireSelector(Selector):
    """With no area, a selector looks in the usual place for the `sort` of thing that it names."""

    sort: Sort = "anything"

    def area(self, usual: str = "") -> Area:
        return super().area(usual or _HOMES.get(self.sort, ""))

    def among(self, ctx: Any, pieces: Iterable[Copy]) -> list[Copy]:
        """`other` also leaves out you and the encounter."""
        ours = (ctx.character.screen, ctx.target) if self.other else ()
        return super().among(ctx, (piece for piece in pieces if piece not in ours))

    def noun(self, plural: bool = False) -> str:
        """Some states read better after the noun, as in "card of your own colour"."""
        words = self.kind.split()
        late = [word for word in words if fold(word) in _AFTER_THE_NOUN]
        if self.sort == "encounters" and not self.reference and not _has_a_noun(self.kind):
            return replace(self, kind=f"{self.kind} encounter").noun(plural)
        if not late or "or" in words:
            return super().noun(plural)
        kind = " ".join(word for word in words if word not in late) or "card"
        phrases = " and ".join(_AFTER_THE_NOUN[fold(word)] for word in late)
        return Selector.noun(replace(self, kind=kind, where=f" {phrases}{self.where}"), plural)

    def fits(self, ctx: Context, piece: Copy) -> bool:
        """Returns whether it names that card. A kind with no area names it wherever it lies."""
        if self.reference or self.where or self.ordered_by:
            return piece in self.pieces(ctx)
        return bool(self.among(ctx, [piece]))


class DragonfireLanguage(Language):
    def _selector(self, text: str) -> Selector:
        read = super()._selector(text)
        parts = {field.name: getattr(read, field.name) for field in fields(read)}
        return DragonfireSelector(**parts, sort=_sort_of(read))


def _sort_of(read: Selector) -> Sort:
    if read.reference or read.where:
        return (_REFERENCES if read.reference else _AREAS)[fold(read.reference or read.where)][0]
    words = set(fold(read.kind).split())
    if words & _OF_CHARACTERS:
        return "characters"
    return "cards" if words & {"card", "basic", "market", "item"} else "encounters"


def _usual(seats: int, chosen: Selector, number: str) -> float:
    """Returns the bot's guess at how many a selector fits, or at their total of a number."""
    everyone = getattr(chosen, "sort", "") == "characters"
    count = 1.0 if chosen.reference else float(seats) if everyone else 2.0
    narrowing = len(kinds.words_in(chosen.kind) - {"character", "encounter"}) + len(chosen.tests)
    return count * 0.5**narrowing * (2 if number else 1)


GRAMMAR = Grammar(
    {"": _AREAS["in play"][1]} | {name: area for name, (_, area) in _AREAS.items()},
    {name: area for name, (_, area) in _REFERENCES.items()},
    STATES,
    NUMBERS,
    lambda c: _granted(c.t),
    {"hp": "HP", "encounters": "number of encounters", "counters": "number of counters"},
)
LANGUAGE = DragonfireLanguage(
    GRAMMAR,
    MEASURES,
    _usual,
    {"colors": lambda found: len({piece.card.color for piece in found} - {"colorless"})},
)


def selector(text: str, sort: Sort | None = None) -> DragonfireSelector:
    """Reads a selector. A word that takes one `sort` alone needs no noun to say which."""
    found = LANGUAGE.selector(str(text))
    assert isinstance(found, DragonfireSelector)
    sort = sort or getattr(text, "sort", None)
    is_open = not (found.reference or found.where) and found.sort == "encounters"
    if sort and is_open and not kinds.words_in(found.kind) & {"encounter", "token", "location"}:
        return replace(found, sort=sort)
    return found


def measure(text: str | int) -> Measure:
    return LANGUAGE.measure(str(text))


class SelectorText(KindText, ScopedText):
    """A field's text that is a selector."""

    __slots__ = ()
    sort: ClassVar[Sort | None] = None

    def __new__(cls, text: str) -> "SelectorText":
        self = super().__new__(cls, text)
        found = selector(self).sort
        if cls.sort and found not in (cls.sort, "anything"):
            raise ValueError(f"{quoted(text)} names {found}, where {cls.sort} are wanted")
        return self

    @property
    def kind(self) -> str:
        return selector(self).all_kinds

    def advice(self, odd: Collection[str]) -> str:
        return advice(self, odd, LANGUAGE)

    @property
    def scopes(self) -> tuple[Scope, ...]:
        return (*selector(self).area().scopes, *selector(self).scopes)


class CharactersText(SelectorText):
    __slots__ = ()
    sort = "characters"


class EncountersText(SelectorText):
    __slots__ = ()
    sort = "encounters"


class CardsText(SelectorText):
    __slots__ = ()
    sort = "cards"


class MeasureText(KindText, ScopedText):
    """A field's text that is a measure."""

    __slots__ = ()

    def __new__(cls, text: str) -> "MeasureText":
        measure(text)
        return super().__new__(cls, text)

    @property
    def kind(self) -> str:
        return measure(self).kind

    def advice(self, odd: Collection[str]) -> str:
        return advice(self, odd, LANGUAGE)

    @property
    def scopes(self) -> tuple[Scope, ...]:
        return measure(self).scopes


def looks_at_the_hand(actions: tuple[Action, ...]) -> bool:
    """Returns whether a selector or a measure in the actions may turn on the cards in a hand."""
    texts = [part for part in parts_of(actions) if isinstance(part, SelectorText | MeasureText)]
    return any(isinstance(text, CardsText) or "card" in text or "hand" in text for text in texts)


def _reads(marker: Callable[[str], str]) -> AfterValidator:
    def read(text: str) -> str:
        return marker(text)

    read.__name__ = "MeasureText" if marker is MeasureText else "SelectorText"
    return AfterValidator(read)


Selection = Annotated[Phrase, _reads(SelectorText)]
Characters = Annotated[Phrase, _reads(CharactersText)]
Encounters = Annotated[Phrase, _reads(EncountersText)]
Cards = Annotated[Phrase, _reads(CardsText)]
Per = Annotated[Phrase, _reads(MeasureText)]
Quantity = Annotated[Number | Per, Field(union_mode="left_to_right")]


class Scaled(Action, Scaling):
    """An action whose number may grow with a measure."""

    language = LANGUAGE
    per: Per | None = None

    def all_scopes(self) -> Iterator[tuple[str, Scope]]:
        yield from super().all_scopes()
        yield from () if self.per else self.scaling_scopes()

    def expected(self, number: int, ctx: Context) -> int:
        """Returns the scaled number as the bot sees it, which may be before a die is rolled."""
        if self.unit and self.unit.chancy:
            return round(self.on_average(number, len(ctx.t.seats)))
        return self.scaled(number, ctx)
