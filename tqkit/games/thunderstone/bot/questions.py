"""Answers to what a card or a rule asks in mid-effect.

No question is known by its wording: its verb, and where the things on offer lie, say enough.
"""

from functools import lru_cache
from math import inf
from typing import cast

from tqkit.engine.play import offers
from tqkit.engine.play.position import Blocked
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Named, Piece, Seat
from tqkit.games.thunderstone.bot import arms, boards, dungeon, uses, village
from tqkit.games.thunderstone.bot.fights import best_worth
from tqkit.games.thunderstone.bot.sight import Sight, best, piece_of
from tqkit.games.thunderstone.components.card import DECK_TYPES
from tqkit.games.thunderstone.components.quest_table import (
    VILLAGE_STEPS,
    Copy,
    Phase,
    QuestTable,
    Room,
)
from tqkit.games.thunderstone.rules import battle, hand, score, values, voyages

MOST_ANSWERS = 60  # in one effect, after which whatever is optional is declined
_MOST_TRIED = 3
_GIFT = 100  # added to a free card's worth, so that it is never declined
_UNSEEN = 0.5  # for what chance decides: mostly a draw, a Treasure, or the refill after a win
_AWAY = ("discard", "destroy", "keep", "bury", "give", "tuck")


def answer(s: Sight) -> Offer | None:
    moves = [move for move in s.moves() if move.verb.pattern != "done"]
    optional = s.first("done") is not None
    if optional and s.position.effect and len(s.position.effect.answers) > MOST_ANSWERS:
        return None
    moves = offers.distinct(s.t, moves)
    if moves and all(_names_a_voyage(move) for move in moves):  # as in `dungeon.resolve`
        moves.sort(key=lambda move: piece_of(move).card.name)
    if len(moves) == 1 and not optional:
        return moves[0]
    if not s.worth.cooperative and all(_is_discard(s, move) for move in moves):
        moves = _spare(s, moves)
    return best(moves, lambda move: _worth(s, move), above=0 if optional else -inf)


def _names_a_voyage(move: Offer) -> bool:
    return any(isinstance(x, Piece) and x.card.type == "voyage" for x in move.things)


def _is_discard(s: Sight, move: Offer) -> bool:
    return move.verb.head == "discard" and move.things[0] in s.t[s.me.hand]


def _spare(s: Sight, moves: list[Offer]) -> list[Offer]:
    """Returns the discards worth trying, which is slow: the weakest cards, and idle Weapons."""
    ranked = sorted(moves, key=lambda move: s.worth.power(piece_of(move).card))
    weapons = [move for move in ranked[_MOST_TRIED:] if piece_of(move).card.type == "weapon"]
    held = [grip.weapon for grip in arms.plan(s.t, s.me).grips] if weapons else []
    return ranked[:_MOST_TRIED] + [move for move in weapons if piece_of(move) not in held]


def price(s: Sight, move: Offer) -> float:
    """Returns what the answer gains over declining, without the bias towards a free card."""
    worth = _worth(s, move)
    return worth - _GIFT if worth > _GIFT / 2 else worth


def can_foresee(s: Sight, move: Offer) -> bool:
    """Returns whether the answer has a price. One that is tried has none if luck has a part."""
    thing = move.things[0] if move.things else None
    if isinstance(thing, Room):
        return True
    if isinstance(thing, Piece):
        from_hand = thing in s.t[s.me.hand] and move.verb.head == "choose"
        if not (from_hand or thing.card.type in ("monster", "guardian", "room")):
            return True
    return _tried(s, move) != _UNSEEN


def _worth(s: Sight, move: Offer) -> float:
    """Returns the answer's worth, which is above 0 if it is better than declining."""
    thing = move.things[0] if move.things else None
    if isinstance(thing, Piece):
        return _card(s, move)
    if isinstance(thing, Room):
        scout = s.scout(arms.armed(s.t, s.me))
        return best_worth(scout.at(thing)) - best_worth(scout.fights())
    if isinstance(thing, Seat):
        return 1 + 1 / (1 + s.t[s.t.seats[thing.index].wounds])  # a lender may be healed
    if isinstance(thing, Named) and (declined := s.first("done")):
        return 0.01 + _tried(s, move) - _tried(s, declined)
    # Dice are written so that higher is better.
    return 0.01 + _tried(s, move) + (0.001 * thing if isinstance(thing, int) else 0)


def _card(s: Sight, move: Offer) -> float:
    t, me, worth, piece = s.t, s.me, s.worth, piece_of(move)
    card, verb = piece.card, move.verb.head
    if verb == "buy":
        return village.buying(s, move)
    if verb == "level up":
        return 0.01 + worth.promotion(t, me, piece, 0)
    if card.type == "voyage":
        met = voyages.meets(t, me, piece)
        return met if verb == "resolve" else 0.01 + (not met) * dungeon.at_stake(s, piece)
    if piece in t[me.gear]:
        return -worth.owning(card)
    if piece in t[me.hand]:
        return _from_hand(s, move)
    if verb in _AWAY and card.type in DECK_TYPES:
        return worth.keeping(card) if verb == "keep" else -worth.owning(card)
    if any(piece in t[pile] for pile in (*me.own_piles, *(seat.hand for seat in t.seats))):
        return 0.01 + _moved(s, piece, into_hand=True) + 0.01 * worth.power(card)
    if card.type == "gear":
        return 0.01 + village.buying(s, move)
    if card.type in DECK_TYPES:
        return _GIFT + worth.acquiring(card) + s.aims.of_card(piece)
    return (
        _tried(s, move) if card.type in ("monster", "guardian", "room") else boards.taking(s, piece)
    )


def _from_hand(s: Sight, move: Offer) -> float:
    worth, piece, verb = s.worth, piece_of(move), move.verb.head
    if verb == "choose":
        return 1 if piece.card.type == "wound" else 0.01 + _tried(s, move)
    if verb == "lend":  # it comes back, so all that matters is what it does for the rival
        return -piece.card.gold - piece.card.attack - piece.card.light
    now = _moved(s, piece, into_hand=False)
    if verb in ("destroy", "give", "tuck"):
        return now / 2 - worth.owning(piece.card)
    if verb == "keep":
        return now + worth.keeping(piece.card)
    return now - 0.01 * worth.power(piece.card)


def _moved(s: Sight, piece: Copy, into_hand: bool) -> float:
    """How much stronger the hand is for gaining or losing a card."""
    t = s.t.copy()
    origin, target = (None, s.me.hand) if into_hand else (s.me.hand, None)
    t.move([piece], origin, target, hand.OPEN_HAND, "")
    return _strength(s, t) - _present_strength(s)


def _tried(s: Sight, move: Offer) -> float:
    """Plays the answer and judges the result, unless that shows what the seat can't know."""
    try:
        after = s.position.after(move)
    except Blocked:
        return -1
    t = cast(QuestTable, after.table)
    others = [seat.hand for seat in t.seats if seat is not s.me]
    if after.chanced or after.asked is not s.me or any(t[pile] != s.t[pile] for pile in others):
        return _UNSEEN
    lasting = _standing(s, t) - _present_standing(s)
    return lasting + (_strength(s, t) - _present_strength(s) if t[PHASE] == s.t[PHASE] else 0)


def _standing(s: Sight, t: QuestTable) -> float:
    return total(score.vp(t, s.me)) - t[s.me.wounds] * s.worth.wound


@lru_cache(maxsize=1)
def _present_standing(s: Sight) -> float:
    return _standing(s, s.t)


@lru_cache(maxsize=1)  # every answer to a question is compared with it
def _present_strength(s: Sight) -> float:
    return _strength(s, s.t)


def _strength(s: Sight, t: QuestTable) -> float:
    """What the hand can still do this turn."""
    me, phase = s.me, s.t[PHASE]
    if phase == Phase.SPOILS:
        return 0
    if t.champion is me and phase in VILLAGE_STEPS:
        return total(values.gold(t, me)) / 2
    if foe := t[me.foe]:
        odds = battle.size_up(t, me, foe)
        return odds.margin - odds.wounds * s.worth.wound
    might = 0.0
    if phase not in (Phase.VOYAGE, Phase.RESOLVE, Phase.MOVE):
        t = arms.armed(t, me)
        might = uses.hoped_for(uses.ready(t, me, s.worth, uses.IN_DUNGEON)).might
    light = total(values.light(t, me)) * (0.1 if t.at_sea or not s.turns_left else 0.8)
    return might + total(values.attack(t, me)) + light
