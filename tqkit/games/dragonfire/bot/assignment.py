"""Which cards to play at which encounters. A set of cards is a bit mask over the hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, get_args

from tqkit.games.dragonfire.components import tracks
from tqkit.games.dragonfire.components.tracks import Amount, DamageKind

_KINDS: tuple[DamageKind, ...] = get_args(DamageKind)
_BITS = 16
_SHIFTS = {kind: _BITS * place for place, kind in enumerate(_KINDS)}


class Target(NamedTuple):
    track: tuple[Amount, ...]  # the levels left
    dealt: int  # packed: by the cards already played
    blows: Sequence[int]  # packed: what each card of the hand would add
    prizes: Sequence[float]  # for clearing 0, 1, 2... levels
    key: int


# What some cards win, and the key of each target with the cards that go to it.
Share = tuple[float, tuple[tuple[int, int], ...]]
Shares = dict[int, Share]  # the best for each set of cards
_NOTHING: Shares = {0: (0, ())}


def packed(damage: Sequence[Amount]) -> int:
    """Damage as one number, so that pooling it is an addition."""
    pool = 0
    for number, kind in damage:
        pool += number << _SHIFTS[kind]
    return pool


@lru_cache(maxsize=1 << 14)
def cleared(track: tuple[Amount, ...], pool: int) -> int:
    numbers = ((pool >> _BITS * place) % (1 << _BITS) for place in range(len(_KINDS)))
    return tracks.levels_cleared(track, map(Amount, numbers, _KINDS))


def members(cards: int) -> Iterator[int]:
    return (index for index in range(cards.bit_length()) if cards >> index & 1)


@lru_cache(maxsize=1 << 12)
def _thrifty(track: tuple[Amount, ...], dealt: int, blows: tuple[int, ...]) -> dict[int, int]:
    """The levels that each set of cards clears, for the sets with no card to spare."""
    pools = [dealt]
    for blow in blows:
        pools += [pool + blow for pool in pools]
    by_pool = {pool: cleared(track, pool) for pool in set(pools)}
    levels = [by_pool[pool] for pool in pools]
    return {
        cards: depth
        for cards, depth in enumerate(levels)
        if not cards or (depth > levels[0] and depth > max([levels[n] for n in _one_short(cards)]))
    }


@lru_cache(maxsize=256)
def _one_short(cards: int) -> list[int]:
    return [cards ^ 1 << index for index in members(cards)]


def _at(target: Target, to_the_end: bool = False) -> Shares:
    ways = _thrifty(target.track, target.dealt, tuple(target.blows))
    return {
        cards: (target.prizes[depth], ((target.key, cards),) if cards else ())
        for cards, depth in ways.items()
        if not to_the_end or depth == len(target.track)
    }


def _joined(some: Shares, others: Shares) -> Shares:
    best: Shares = {}
    for cards, (prize, aims) in some.items():
        for more, (its_prize, its_aims) in others.items():
            if not cards & more:
                rival = best.get(cards | more)
                if rival is None or prize + its_prize > rival[0]:
                    best[cards | more] = prize + its_prize, aims + its_aims
    return best


def _at_group(leader: Target, tokens: Sequence[Target]) -> Shares:
    """An encounter takes damage only if all of its Tokens fall."""
    if not tokens:
        return _at(leader)
    through, short = _at(leader), _NOTHING
    for token in tokens:
        through, short = _joined(_at(token, to_the_end=True), through), _joined(short, _at(token))
    return short | {
        cards: (prize, aims)
        for cards, (prize, aims) in through.items()
        if cards not in short or prize > short[cards][0]
    }


def shares(groups: Sequence[tuple[Target, Sequence[Target]]]) -> Shares:
    """The best use of each set of cards, against encounters given with their Tokens."""
    found = _NOTHING
    for leader, tokens in groups:
        found = _joined(found, _at_group(leader, tokens))
    return found
