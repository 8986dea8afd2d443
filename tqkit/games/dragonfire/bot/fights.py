"""Planning the cards of a turn, or the Assists on another's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from tqkit.engine.state.decisions import Offer
from tqkit.games.dragonfire.bot import assignment, worth
from tqkit.games.dragonfire.bot.assignment import Target, members, packed
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import ESCORTS, Copy
from tqkit.games.dragonfire.components.moments import When
from tqkit.games.dragonfire.components.tracks import Amount
from tqkit.games.dragonfire.rules import locations, playing, standing, turn
from tqkit.games.dragonfire.words.appraisal import GOLD, of_card

KEEP = 0.9  # the share of its worth that a card has while it stays in hand
REPLENISHED = 3.0  # the two cards drawn by a small hand
COLORED = 1.5  # a coloured level waits for the right card
FOCUS = 1.5  # how much a level gains from its encounter's menace, shared out over what is left
_MOST_CARDS = 8  # the search doubles with each

Aim = tuple[Copy, Copy]  # a card, and the encounter that it is played at


class Plan(NamedTuple):
    value: float
    aims: tuple[Aim, ...] = ()
    falls: frozenset[int] = frozenset()  # the ids of the encounters defeated
    levels: int = 0  # cleared, with the cards already played


@lru_cache(maxsize=1024)
def effort(levels: tuple[Amount, ...]) -> tuple[float, ...]:
    """What it takes to clear 0, 1, 2... of the levels."""
    each = (COLORED * n if kind != "colorless" else 1.2 * n - 0.2 for n, kind in levels)
    return (0, *accumulate(each))


def idle(s: Sight) -> float:
    """The value of a turn on which no card is played."""
    return REPLENISHED if len(s.hand) <= turn.SMALL_HAND else 0


def _prizes(s: Sight, foe: Copy, track: tuple[Amount, ...], menace: float) -> list[float]:
    steps = effort(track)
    prizes = [step * (1 + FOCUS * menace / steps[-1]) for step in steps]
    # Others may yet stop an attack that doesn't come this turn.
    imminent = s.faced.get(foe.id) is s.t.character or not s.turns_left
    prizes[-1] += menace * (1 if imminent else 0.5) + GOLD * foe.card.gold
    return prizes


class Fight:
    """One hand against the encounters within its reach."""

    def __init__(self, s: Sight, foes: Sequence[Copy]) -> None:
        self.s, self.foes = s, foes
        self.when: When = "play" if s.my_turn else "assist"
        seats = len(s.t.seats)
        keeps = {p.id: KEEP * of_card(p.card, seats) for p in s.hand}
        usable = [p for p in s.hand if (s.my_turn or p.card.assists) and s.can_play(p)]
        self.cards = sorted(usable, key=lambda p: (-keeps[p.id], p.card.name))[:_MOST_CARDS]
        self.menaces = [s.menace(foe) for foe in foes]
        # Cards with nothing to clear go here, where their text does the most.
        self.worst = foes[self.menaces.index(max(self.menaces))]
        self.costs = [keeps[p.id] - self._side_effects(p) for p in self.cards]
        self.blows = [self._blow(piece) for piece in self.cards]
        self.targets = [self._target(key, foe) for key, foe in enumerate(foes)]

    def _side_effects(self, piece: Copy) -> float:
        return worth.at_moment(self.s, piece, self.when, self.worst)

    def _blow(self, piece: Copy) -> tuple[int, bool]:
        """Returns the card's own damage, and whether its text may add to that."""
        card = piece.card
        more = card.effects and any(a.adds_damage for effect in card.effects for a in effect.do)
        return packed(card.damage if self.s.my_turn else card.assist), bool(more)

    def _added(self, piece: Copy, foe: Copy) -> int:
        ctx = Context(self.s.t, self.s.me, piece, foe)
        return sum(packed(each.added_damage(ctx)) for each in worth.triggered(ctx, self.when))

    def _target(self, key: int, foe: Copy) -> Target:
        s = self.s
        track = tuple(playing.levels_left(s.t, foe))
        blows = [
            blow + self._added(piece, foe) if more else blow
            for piece, (blow, more) in zip(self.cards, self.blows, strict=True)
        ]
        dealt = packed(playing.damage_to(s.t, foe))
        return Target(track, dealt, blows, _prizes(s, foe, track, self.menaces[key]), key)

    def plans(self) -> Iterator[Plan]:
        """Yields the best plan with no sweep, then the best for each sweep at each pile."""
        yield self._best(self.targets, {})
        sweeps = [n for n, piece in enumerate(self.cards) if piece.card.sweep and self.s.my_turn]
        for pile in self.s.t.encounter_piles() if sweeps else ():
            crowd = [key for key, foe in enumerate(self.foes) if foe in self.s.t[pile]]
            for index in sweeps if len(crowd) > 1 else ():
                swept = [_swept(each, index, each.key in crowd) for each in self.targets]
                yield self._best(swept, {index: crowd[0]})

    def starting_with(self, piece: Copy, foe: Copy) -> Plan | None:
        """Returns the best plan with that play first, unless the search leaves the card out."""
        t = self.s.t
        alike = (n for n, each in enumerate(self.cards) if t.likeness(each) == t.likeness(piece))
        if (index := next(alike, None)) is None or foe not in self.foes:
            return None
        hit: Sequence[Copy] = [foe]
        if piece.card.sweep and self.s.my_turn:
            hit = next((t[pile] for pile in t.encounter_piles() if foe in t[pile]), hit)
        struck = [_swept(each, index, self.foes[each.key] in hit) for each in self.targets]
        return self._best(struck, {index: self.foes.index(foe)})

    def stopping(self) -> Plan:
        """Returns what comes of playing no more cards."""
        spent = [each._replace(blows=()) for each in self.targets]
        prize, _ = assignment.shares(self._groups(spent))[0]
        return self._plan(prize + idle(self.s) * self.s.my_turn, (), spent, {})

    def _groups(self, targets: Sequence[Target]) -> list[tuple[Target, list[Target]]]:
        ids = [foe.id for foe in self.foes]
        escorted = [self.s.t.mark(foe, ESCORTS) for foe in self.foes]
        if not any(escorted):
            return [(target, []) for target in targets]
        leaders = [ids.index(e.id) if e and e.id in ids else None for e in escorted]
        return [
            (target, [each for each in targets if leaders[each.key] == target.key])
            for target in targets
            if leaders[target.key] is None
        ]

    def _best(self, targets: Sequence[Target], settled: dict[int, int]) -> Plan:
        """`settled` has the cards whose target is already decided."""
        fixed = sum(1 << index for index in settled)
        cheapest = sorted(range(len(self.cards)), key=self.costs.__getitem__)
        outcomes = [
            (*self._rounded_off(cards | fixed, prize, cheapest), split)
            for cards, (prize, split) in assignment.shares(self._groups(targets)).items()
        ]
        value, spare, split = max(outcomes, key=lambda outcome: outcome[0])
        keys = settled | {n: key for key, cards in split for n in members(cards)}
        aims = [(self.cards[n], self.foes[key]) for n, key in keys.items()]
        aims += [(self.cards[n], self.worst) for n in spare]
        return self._plan(value, tuple(aims), targets, keys)

    def _plan(
        self, value: float, aims: tuple[Aim, ...], targets: Sequence[Target], keys: dict[int, int]
    ) -> Plan:
        struck = [each for each in targets if each.dealt or each.key in keys.values()]
        depths = [(each, _depth(each, keys)) for each in struck]
        falls = (self.foes[each.key].id for each, depth in depths if depth == len(each.track))
        return Plan(value, aims, frozenset(falls), sum(depth for _, depth in depths))

    def _rounded_off(
        self, cards: int, prize: float, cheapest: list[int]
    ) -> tuple[float, list[int]]:
        """Add the cards that are played for their text alone, or to make room for a draw."""
        costs = self.costs
        spent, spare, kept = 0.0, [], []
        for n in cheapest:
            if cards >> n & 1:
                spent += costs[n]
            elif costs[n] < 0:
                spent += costs[n]
                spare.append(n)
            else:
                kept.append(n)
        value = prize - spent
        if not self.s.my_turn:
            return value, spare
        surplus = len(self.s.hand) - cards.bit_count() - len(spare) - turn.SMALL_HAND
        if surplus <= 0:
            return value + REPLENISHED, spare
        shed = kept[:surplus]
        # Shed even at a loss: a hand that clears nothing and draws nothing never changes.
        return value + REPLENISHED - sum(costs[n] for n in shed), spare + shed


def _swept(target: Target, index: int, hit: bool) -> Target:
    blows = [0 if n == index else blow for n, blow in enumerate(target.blows)]
    return target._replace(dealt=target.dealt + hit * target.blows[index], blows=blows)


def _depth(target: Target, keys: dict[int, int]) -> int:
    pool = target.dealt + sum(target.blows[n] for n, key in keys.items() if key == target.key)
    return assignment.cleared(target.track, pool)


def in_reach(s: Sight) -> list[Copy]:
    return [
        foe
        for foe in s.foes
        if not locations.out_of_reach(s.t, s.me, foe)
        if not standing.forbidden(s.t, s.me, "targeting", encounter=foe)
    ]


def plan(s: Sight, foes: Sequence[Copy]) -> Plan:
    if not foes or not s.hand:
        return Plan(idle(s))
    return max(Fight(s, foes).plans(), key=lambda each: each.value)


def next_card(s: Sight, planned: Plan) -> Offer | None:
    """Cards that draw go first, and those that ask what else was played go last."""

    def order(aim: Aim) -> tuple[bool, bool]:
        effects = aim[0].card.effects
        draws = any(action.draws for effect in effects for action in effect.do)
        return any(effect.conditions for effect in effects), not draws

    for piece, foe in sorted(planned.aims, key=order):
        if move := s.move("play", as_listed(s, piece), foe):
            return move
    return None


def as_listed(s: Sight, piece: Copy) -> Copy:
    """Returns the first copy in the hand that is like this one. The game lists no other."""
    return next(each for each in s.hand if s.t.likeness(each) == s.t.likeness(piece))


def assist_a_bot(s: Sight) -> Offer | None:
    """Plans as for its own turn, since the other bot has played all that it means to."""
    if not any(piece.card.assists for piece in s.hand):
        return None
    return next_card(s, plan(s, in_reach(s)))


def assist_a_person(s: Sight) -> Offer | None:
    """Only adds to an attack that has begun, since the person may have more to play."""
    t = s.t

    def gain(piece: Copy, foe: Copy) -> int:
        return playing.will_clear(t, foe, (s.me, piece, foe)) - playing.will_clear(t, foe)

    def appeal(aim: Aim) -> tuple[int, float]:
        return gain(*aim), -of_card(aim[0].card, len(t.seats))

    aims = [(piece, foe) for foe in s.foes if playing.played_at(t, foe) for piece in s.hand]
    useful = [aim for aim in aims if s.move("play", *aim) and gain(*aim) > 0]
    return s.move("play", *max(useful, key=appeal)) if useful else None
