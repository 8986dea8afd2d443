"""The easy bot. It goes by the numbers printed on the cards, and uses no ability."""

from collections.abc import Callable, Collection, Iterator
from typing import cast

from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Piece
from tqkit.games.thunderstone.barricades import parties
from tqkit.games.thunderstone.barricades.barricades_table import BarricadesTable
from tqkit.games.thunderstone.bot import questions
from tqkit.games.thunderstone.bot.fights import shortest_ways
from tqkit.games.thunderstone.bot.sight import Sight, piece_of
from tqkit.games.thunderstone.bot.worth import NEUTRAL
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.quest_table import Copy, Phase, Room
from tqkit.games.thunderstone.rules import (
    battle,
    boarding,
    dungeon,
    market,
    values,
    village,
    voyages,
)

_BADLY_HURT = 3  # Wounds
_FURTHEST = 3  # rooms
_SLACK = 2  # the Attack that it hopes its cards' text will add

Route = tuple[Room, ...]


def _printed_attack(s: Sight) -> int:
    """Adds up the Party's Attack, as if each Hero could wield one Weapon within its Skill."""
    found = 0
    for member in s.t[s.me.party]:
        cards = [piece.card for piece in s.t[member.hand]]
        skills = [card.skill for card in cards if card.type == "hero"]
        arms = [c.attack for c in cards if c.type == "weapon" and c.skill <= max([0, *skills])]
        found += sum(card.attack for card in cards if card.type != "weapon")
        found += sum(sorted(arms, reverse=True)[: len(skills)])
    return found


def _in_reach(s: Sight, steps: int, light: int) -> Iterator[tuple[Copy, Room, Route]]:
    t = s.t
    steps = 0 if boarding.confined(t, s.me) else steps
    for room, (route, *_) in shortest_ways(tuple(t.rooms), dungeon.room_of(t, s.me)).items():
        if len(route) <= steps and (t.at_sea or sum(each.card.light for each in route) <= light):
            others = (*t[s.me.boarders], *t[slots.AT_LARGE]) if room is t.wilderness else ()
            yield from ((foe, room, route) for foe in (*t[room.monster], *others))


def _target(s: Sight, attack: int, steps: int, light: int) -> tuple[Copy, Route] | None:
    """Returns the toughest Monster in reach that the Attack seems enough for, and the way there."""
    found, toughest = None, 0
    for foe, room, route in _in_reach(s, steps, light):
        health = sum(card.health + card.armor for card in (foe.card, room.card))
        if toughest < health <= attack:
            found, toughest = (foe, route), health
    return found


def _start(s: Sight) -> Offer | None:
    t, me = s.t, s.me
    light = sum(piece.card.light for piece in t[me.hand])
    hurt = t[me.wounds] >= _BADLY_HURT and t[slots.STAGE] != "final"
    if not hurt and (enter := s.move("dungeon")):
        hoped = _printed_attack(s) + _SLACK * bool(t[me.boarders])
        target = _target(s, hoped, _FURTHEST, light)
        if target and target[0] not in t[t.wilderness.monster]:
            return enter
        if target and target[0].card.type == "guardian":
            return enter
    place = village.TEMPLE if hurt else village.GUILDS_QUARTER
    return s.move("village {}", place) or s.first("village {}")


def _shop(s: Sight) -> Offer | None:
    """Buys the dearest card that has any Attack or Light."""
    if move := s.first("heal"):
        return move
    if not s.t[s.me.purchases]:
        gold = values.gold_left(s.t, s.me)
        wares = [p for p in market.on_sale(s.t, s.me) if p.card.attack or p.card.light]
        for piece in sorted(wares, key=lambda p: (-p.card.cost, -p.card.attack)):
            if piece.card.cost <= gold and (move := s.move("buy {}", piece)):
                return move
    return s.first("build barricade")


def _route(s: Sight, steps: int) -> Route:
    if steps <= 0:
        return ()
    attack = sum(total(values.attack(s.t, member)) for member in s.t[s.me.party])
    target = _target(s, attack, steps, 0 if s.t.at_sea else dungeon.light_left(s.t, s.me))
    return target[1] if target else ()


def _set_sail(s: Sight) -> Offer | None:
    number = len(_route(s, _FURTHEST)) - sum(s.t[each.sailed] for each in s.t[s.me.party])
    return s.move("voyage {}", number) if number > 0 else None


def _move(s: Sight) -> Offer | None:
    t, me = s.t, s.me
    if not s.first("move {}"):
        return None
    route = _route(s, voyages.moves_left(t, me) if t.at_sea else _FURTHEST - t[me.moves])
    return s.move("move {}", route[0]) if route else None


def _battle(s: Sight) -> Offer | None:
    moves = sorted(s.moves("battle {}"), key=lambda move: -piece_of(move).card.health)
    return next((move for move in moves if battle.size_up(s.t, s.me, piece_of(move)).won), None)


def join(position: Position, seats: Collection[str]) -> Offer | None:
    """Returns a move by which those seats make one Party, once the Guardian is at large."""
    t = cast(BarricadesTable, position.table)
    verb = parties.JOIN
    leaders = [each for each in parties.leaders(t) if {c.name for c in t[each.party]} <= {*seats}]
    for each in leaders[1:] if t[slots.AT_LARGE] else ():
        if not offers.refusal(t, verb, each, leaders[:1]):
            return Offer("", verb, each, (leaders[0],))
    return None


_STEPS: dict[str, Callable[[Sight], Offer | None]] = {
    Phase.START: _start,
    Phase.BUY: _shop,
    Phase.LEVEL_UP: lambda s: s.first("level up {}"),
    Phase.PREPARE: lambda s: s.first("wield {} on {}"),
    Phase.VOYAGE: _set_sail,
    Phase.MOVE: _move,
    Phase.BATTLE: _battle,
    Phase.SPOILS: lambda s: s.first("train"),
}


def _answer(s: Sight) -> Offer | None:
    """Gives up its cheapest card and takes the dearest. It declines to give up any by choice."""
    moves = [move for move in s.moves() if move.verb.pattern != "done"]
    if not moves or not all(move.things and isinstance(move.things[0], Piece) for move in moves):
        return None if s.first("done") else moves[0]
    if moves[0].verb.head in ("discard", "destroy", "bury", "give", "tuck", "lend"):
        return None if s.first("done") else min(moves, key=lambda move: piece_of(move).card.cost)
    if s.position.effect and len(s.position.effect.answers) > questions.MOST_ANSWERS:
        return None
    return max(moves, key=lambda move: piece_of(move).card.cost)


def decide(position: Position) -> Offer:
    s = Sight(position, NEUTRAL)
    step = _answer if position.effect else _STEPS.get(s.t[PHASE])
    return (step and step(s)) or s.first("done") or s.first("resolve {}") or s.moves()[0]
