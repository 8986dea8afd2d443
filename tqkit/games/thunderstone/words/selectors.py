"""Where a selector can look in Thunderstone Quest, and what it can ask of a card there."""

from collections.abc import Callable, Iterable
from functools import partial

from tqkit.engine.cards import kinds
from tqkit.engine.cards.scopes import Scope, nowhere
from tqkit.engine.effects.selectors import Area, Grammar
from tqkit.engine.rulebook.sums import total
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components import scopes as limits
from tqkit.games.thunderstone.components.card import STARTERS
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.quest_table import Copy, Room
from tqkit.games.thunderstone.rules import (
    battle,
    card_values,
    dungeon,
    market,
    monster_values,
    running,
    score,
    values,
    wielding,
)

HAND = "in your hand"
MONSTERS = "on the table"
ON_SALE = "on sale"
STACKS = "in the stacks"
DISCARDS = "in your discard pile"
OWNED = "that you own"


def this_room(c: Context) -> Room:
    """Returns the room that the effect's card is, or lies in. Any other card is the Champion's."""
    own = (room for room in c.t.rooms if c.piece == room.piece or c.piece in c.t[room.monster])
    return next(own, None) or dungeon.room_of(c.t, c.champion)


def _in_rooms(c: Context, rooms: Iterable[Room]) -> list[Copy]:
    return [piece for room in rooms for piece in c.t[room.monster]]


def _on_the_table(c: Context) -> list[Copy]:
    return [*battle.monsters(c.t), *(room.piece for room in c.t.rooms)]


def _in_the_stacks(c: Context) -> list[Copy]:
    if c.t.setup.options["epic"]:  # A mixed stack shows only its top card.
        return [*market.tops(c.t), *c.t[slots.BOX]]
    return [piece for stack in market.STACKS for piece in c.t[stack]]


def _borne_by(c: Context, hero: Copy | None) -> list[Copy]:
    return c.t.borne_by(c.champion, hero) if hero else []


def _this_way(how: str, *words: str) -> Area:
    """Returns the area of the cards that one of these words has moved, earlier in the effect."""
    named = " or ".join(f"`{word}`" for word in words)
    unmoved = nowhere(
        f"with no {named} before it",
        lambda site: site.earlier.isdisjoint(words),
        f"no {named} comes before it in this effect".replace("`", "'"),
    )
    return Area(lambda c: c.moved_so(how), (unmoved,), chancy=True)


def _discarded(c: Context) -> Iterable[Copy]:
    digs = c.effect and c.effect.has("dig")
    return c.t[c.champion.aside] if digs else c.moved_so("discarded")


def _one(piece: Copy | None) -> list[Copy]:
    return [piece] if piece else []


_IN_HAND = Area(lambda c: c.t[c.champion.hand], (limits.WITH_A_HAND,))
_AREAS = {
    "": _IN_HAND,
    HAND: _IN_HAND,
    "that it wields": Area(
        lambda c: wielding.wielded(c.t, c.champion, c.piece),
        (Scope("only a Hero wields Weapons", types=("hero",)), limits.WHILE_ARMED),
    ),
    "on its wielder": Area(lambda c: _borne_by(c, c.wielder), limits.HAS_A_WIELDER),
    "on that card": Area(lambda c: _borne_by(c, c.subject), limits.HAS_A_SUBJECT, chancy=True),
    DISCARDS: Area(lambda c: c.t[c.champion.discard]),
    # The cards are sorted, so that a choice among them doesn't give away the deck's order.
    "in your deck": Area(lambda c: sorted(c.t[c.champion.deck], key=lambda piece: piece.title)),
    OWNED: Area(lambda c: score.owned(c.t, c.champion)),
    "in your hand or discard pile": Area(lambda c: c.t[c.champion.hand] + c.t[c.champion.discard]),
    "in your play area": Area(
        lambda c: (
            *c.t.boards(c.champion),
            *(c.t[c.champion.finished] + c.t[c.champion.voyages] + c.t[c.champion.boarders]),
        )
    ),
    "in your gear": Area(lambda c: c.t[c.champion.gear]),
    "under this card": Area(lambda c: c.t.under(c.champion, c.piece)),
    "in the destroyed pile": Area(lambda c: c.t[slots.DESTROYED]),
    ON_SALE: Area(lambda c: market.on_sale(c.t, c.champion)),
    STACKS: Area(_in_the_stacks),
    "in the dungeon": Area(lambda c: _in_rooms(c, c.t.rooms)),
    "in this room": Area(lambda c: _in_rooms(c, [this_room(c)]), reads_battle=True),
    "in your room": Area(
        lambda c: _in_rooms(c, filter(None, [c.t[c.champion.room]])), reads_battle=True
    ),
    "in an adjacent room": Area(
        lambda c: _in_rooms(c, filter(this_room(c).touches, c.t.rooms)), reads_battle=True
    ),
    MONSTERS: Area(_on_the_table),
    "discarded this way": _this_way("discarded", "dig", "discard")._replace(pieces=_discarded),
    "destroyed this way": _this_way("destroyed", "destroy"),
    "seen this way": _this_way("seen", "look"),
    "kept this way": _this_way("kept", "keep"),
    "drawn this way": _this_way("drawn", "draw", "recover"),
    "gained this way": _this_way("gained", "gain", "buy", "borrow", "level_up", "supply"),
    "revealed this way": _this_way("revealed", "reveal")._replace(
        pieces=lambda c: [piece for piece in c.moved_so("revealed") if piece in c.t[slots.REVEALED]]
    ),
}
_REFERENCES = {
    "this card": Area(lambda c: [c.piece]),
    "its wielder": Area(lambda c: _one(c.wielder), limits.HAS_A_WIELDER),
    "that card": Area(lambda c: _one(c.subject), limits.HAS_A_SUBJECT, chancy=True),
    "the monster": Area(lambda c: _one(c.foe), (limits.HAS_A_FOE,), reads_battle=True),
}


def _weapons(c: Context, piece: Copy) -> int:
    return len(wielding.wielded(c.t, c.champion, piece))


def _has_attack(c: Context, piece: Copy, magic: bool) -> bool:
    return total(values.attack_of_card(c.t, c.champion, piece, c.foe, c.asking)[magic]) > 0


def _from_the_village(c: Context, piece: Copy) -> bool:
    if c.t.setup.options["epic"]:
        return piece.card.cost > 0 and piece.card.name not in STARTERS
    selection = c.t.selection
    return piece.card.name in (c.t.cards[n].name for n in (*selection.heroes, *selection.market))


_STATES: dict[str, Callable[[Context, Copy], bool]] = {
    "armed": lambda c, piece: _weapons(c, piece) > 0,
    "unarmed": lambda c, piece: piece.card.type == "hero" and not _weapons(c, piece),
    "namesake": lambda c, piece: bool(c.subject and c.subject.card.name == piece.card.name),
    "wielded": lambda c, p: p.card.type == "weapon" and bool(c.t.bearer(c.champion, p)),
    "used": lambda c, piece: running.spent(c.t, c.champion, piece),
    "borrowed": lambda c, piece: any(loan.piece == piece for loan in c.t[c.champion.loans]),
    "battled": lambda c, piece: piece == c.foe,
    "physical": partial(_has_attack, magic=False),
    "magic-attack": partial(_has_attack, magic=True),
    "starting": lambda _c, piece: piece.card.name in STARTERS,
    "village": _from_the_village,
}


def _boosted(field: str, c: Context, piece: Copy) -> int:
    if not values.may_change(c.t, c.champion, field):
        return max(0, int(getattr(piece.card, field)))
    return max(0, total(card_values.boosted(c.t, c.champion, piece, field, c.asking)))


def _attack(c: Context, piece: Copy) -> int:
    both = values.attack_of_card(c.t, c.champion, piece, c.foe, c.asking).values()
    return max(0, sum(map(total, both)))


def _skill(c: Context, piece: Copy) -> int:
    if piece.card.type != "hero":
        return piece.card.skill
    return max(0, total(values.skill(c.t, c.champion, piece, c.asking)))


def _of_monster(field: str, c: Context, piece: Copy) -> int:
    if piece.card.type not in ("monster", "guardian"):
        return int(getattr(piece.card, field))
    number = max(0, total(monster_values.shared_value(c.t, c.champion, piece, field, c.asking)))
    if field == "wounds":  # As for a Champion, both kinds count.
        number += total(monster_values.festering(c.t, c.champion, piece, c.asking))
    return number


_NUMBERS: dict[str, Callable[[Context, Copy], int]] = {
    **{field: partial(_boosted, field) for field in ("level", "gold", "light")},
    "cost": lambda _c, piece: piece.card.cost,
    "attack": _attack,
    "skill": _skill,
    "vp": lambda _c, piece: piece.card.vp,
    **{f: partial(_of_monster, f) for f in ("health", "armor", "resistance", "wounds")},
    "xp": lambda _c, piece: piece.card.xp,
    "weapons": _weapons,
    "counters": lambda c, piece: c.t.mark(piece, slots.COUNTERS),
}


def note_numbers(c: Context, piece: Copy) -> None:
    """Notes a card's numbers before it is moved, since what other cards add to them ends then."""
    if c.effect and c.effect.looks_back:
        c.as_left += tuple(((piece, name), read(c, piece)) for name, read in _NUMBERS.items())


def _number(name: str, c: Context, piece: Copy) -> int:
    noted = dict(c.as_left).get((piece, name)) if c.as_left else None
    return _NUMBERS[name](c, piece) if noted is None else noted


def usual_area(selector_text: str) -> str:
    """Returns where to look if a selector doesn't say: on the table for a Monster or a room."""
    return MONSTERS if kinds.words_in(selector_text) & {"monster", "guardian", "room"} else HAND


GRAMMAR = Grammar(
    _AREAS,
    _REFERENCES,
    _STATES,
    {name: partial(_number, name) for name in _NUMBERS},
    lambda c: card_values.granted(c.t, c.champion, c.asking),
    {
        **{name: name.title() for name in ("light", "attack", "skill", "health", "armor")},
        **{name: f"number of {name.title()}" for name in ("wounds", "weapons")},
        "vp": "VP",
        "xp": "XP",
        "resistance": "Magic Resistance",
        "counters": "number of counters",
        "the monster": "the Monster",
        "sole classes": "classes, counting one for each Hero,",
    },
    usual_area,
)
