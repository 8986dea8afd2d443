"""Every battle within reach: the way there, the chance of winning, and what is at stake."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import exp, sqrt
from typing import NamedTuple

from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.bot.aims import Aims
from tqkit.games.thunderstone.bot.sizing import Sizing
from tqkit.games.thunderstone.bot.worth import Situation, Worth
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.effect import Effect
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, Phase, QuestTable, Room
from tqkit.games.thunderstone.rules import (
    battle,
    boarding,
    dungeon,
    final_stage,
    monster_values,
    values,
    voyages,
)
from tqkit.games.thunderstone.words.appraisal import Gain

VOYAGE_DOUBT = 0.6  # the variance that each Voyage adds to a battle's margin
VOYAGE_TOLL = 0.15  # in VP
_SPARE_MIGHT = 3  # the Attack that Gear or a Key may yet add, before the Champion sets out
_UNDER_WAY = (Phase.RESOLVE, Phase.MOVE, Phase.BATTLE)


class Fight(NamedTuple):
    monster: Copy
    route: tuple[Room, ...]
    light: float  # to spare on arrival
    margin: float  # Attack over Health
    doubt: float  # its variance
    prize: float  # in VP, for a win
    toll: float  # in VP, win or lose
    per_might: float  # the VP that more Attack would add to the prize
    wounds: float = 0  # to each Champion, on the way and in the battle

    def worth(self, might: float = 0, light: float = 0) -> float:
        if self.light + light < -0.3:
            return -1
        return self.chance(might) * (self.prize + might * self.per_might) - self.toll

    def chance(self, might: float = 0) -> float:
        margin = self.margin + might + 0.5
        if not self.doubt:
            return margin > 0
        return 1 / (1 + exp(max(-30, min(30, -1.7 * margin / sqrt(self.doubt)))))


def best_fight(fights: list[Fight]) -> Fight | None:
    found = max(fights, key=Fight.worth, default=None)
    return found if found and found.worth() > 0 else None


def best_worth(fights: list[Fight], might: float = 0, light: float = 0) -> float:
    return max([0, *(fight.worth(might, light) for fight in fights)])


class Scout:
    """Tries the Champion in each room, on a copy of the table."""

    def __init__(
        self,
        t: QuestTable,
        me: Champion,
        worth: Worth,
        hoped: Gain | None = None,
        aims: Aims | None = None,
    ) -> None:
        self.t, self.me, self.worth = t.copy(), me, worth
        self.aims = aims or Aims(t, me, worth)
        self.hoped = hoped or Gain()  # from abilities not yet used
        self.party = t[me.party]
        self.here = dungeon.room_of(t, me)
        self._is_under_way = t[PHASE] in _UNDER_WAY
        self.in_port = t.at_sea and not self._is_under_way
        self.light = 0 if t.at_sea else dungeon.light_left(t, me) + self.hoped.light
        self.wounds = t[me.wounds]
        self.sizing = Sizing(self.t, me)
        self._alerts: dict[Room, Gain] = {}

    def fights(self, reach: int | None = None, spare_light: int = 0) -> list[Fight]:
        found = self._guardian_from_afar()
        for room, route in self._routes(self._reach() if reach is None else reach):
            light = 0 if self.t.at_sea else self.light - self._toll(route)
            if light + spare_light >= -0.3:
                found += self.at(room, route, light)
        return found

    def by_way_of(self, first: Room) -> list[Fight]:
        """Returns the battles that are still in reach after a step into that room."""
        ways, found = shortest_ways(tuple(self.t.rooms), first), []
        self._alerts, reach = {room: self._alert(room) for room in ways}, self._reach()
        for room, routes in ways.items():
            route = (first, *min(routes, key=self._trouble))
            light = 0 if self.t.at_sea else self.light - self._toll(route)
            if len(route) <= reach and light >= -0.3:
                found += self.at(room, route, light)
        return found

    def at(self, room: Room, route: tuple[Room, ...] = (), light: float = 0) -> list[Fight]:
        t, me = self.t, self.me
        t.set(me.room, room, dungeon.DOORS, "")
        aboard = t[me.boarders] if room is t.wilderness else ()
        foes = (foe for foe in (*t[room.monster], *aboard) if not self._is_barred(foe))
        return [self._fight(foe, room, route, light) for foe in foes]

    def _is_barred(self, foe: Copy) -> bool:
        may_be = self.sizing.changes("no battling", foe)
        return may_be and values.banned(self.t, self.me, "battling", foe) is not None

    def _toll(self, route: tuple[Room, ...]) -> int:
        """Returns the Light that a route takes."""
        if self.t.at_sea:
            return 0
        if not self.sizing.changes("room_light"):
            return sum(room.card.light for room in route)
        return sum(total(dungeon.light_needed(self.t, self.me, room)) for room in route)

    def _guardian_from_afar(self) -> list[Fight]:
        t = self.t
        guardians = [foe for foe in t[t.wilderness.monster] if final_stage.open_to_all(t, foe)]
        if not guardians or self.here is t.wilderness or t[self.me.moves]:
            return []
        return [fight for fight in self.at(t.wilderness) if fight.monster in guardians]

    def _reach(self) -> int:
        t, me = self.t, self.me
        if boarding.confined(t, me) or dungeon.held_back(t, me):
            return 0
        if t.at_sea:
            return voyages.MOST if self.in_port else voyages.moves_left(t, me)
        return len(t.rooms) - t[me.moves]  # a limit, since free rooms could be paced for ever

    def _routes(self, reach: int) -> Iterator[tuple[Room, tuple[Room, ...]]]:
        """Yields each room in reach, with the least costly of the shortest routes to it."""
        all_ways = shortest_ways(tuple(self.t.rooms), self.here)
        ways = {room: routes for room, routes in all_ways.items() if len(routes[0]) <= reach}
        self._alerts = {room: self._alert(room) for room in ways if room is not self.here}
        for room, routes in ways.items():
            yield room, min(routes, key=self._trouble) if len(routes) > 1 else routes[0]

    def _alert(self, room: Room) -> Gain:
        gain = Gain()
        for piece in (room.piece, *self.t[room.monster]):
            self._add(gain, piece, "alert")
        return gain

    def _trouble(self, route: tuple[Room, ...]) -> float:
        return 5 * self._toll(route) - sum(
            self.worth.as_might(self._alerts[room]) for room in route
        )

    def _add(self, gain: Gain, piece: Copy, *moments: str) -> None:
        """Adds what the card does at those moments to each Champion who battles."""
        if not piece.card.moments_used.isdisjoint(moments):
            effects = [effect for effect in piece.card.effects if effect.when in moments]
            for member in self.party:
                Situation(self.t, member, self.worth, piece).appraise(effects, gain)

    def _winnings(self, foe: Copy, room: Room, rewarded: bool) -> Gain:
        won = Gain()
        for piece in (foe, room.piece):
            self._add(won, piece, *(("reward", "spoils") if rewarded else ("spoils",)))
        return won

    def _fight(self, foe: Copy, room: Room, route: tuple[Room, ...], light: float) -> Fight:
        odds = self.sizing.odds(foe, room)
        anyway = Gain(self.hoped.might, wounds=odds.wounds, doubt=self.hoped.doubt)
        for step in route:
            alert = self._alerts[step]
            anyway.might += alert.might
            anyway.wounds += alert.wounds
            anyway.vp += alert.vp
        if self.in_port:
            anyway.doubt += VOYAGE_DOUBT * len(route)
            anyway.vp -= VOYAGE_TOLL * len(route)
            anyway.might += self.tailwind * len(route)
        if self.sizing.changes(values.FESTERING, foe):
            cards = total(monster_values.festering(self.t, self.me, foe))
            anyway.vp -= cards * (0.7 + 0.6 * self.worth.point)
        self._add(anyway, foe, "before battle", "after battle")
        self._add(anyway, room.piece, "before battle", "after battle")

        margin = odds.margin + anyway.might
        toll = self._harm(anyway.wounds) - anyway.vp
        # The prize is slow to work out, so a battle that is all but lost gets none.
        hopeless = -1 - 2.5 * sqrt(anyway.doubt) - (0 if self._is_under_way else _SPARE_MIGHT)
        prize = self._prize(foe, room) if margin > max(-6, hopeless) else 0
        per_might = _rate(foe.card, "xp", "attack")
        prize += per_might * anyway.might
        return Fight(foe, route, light, margin, anyway.doubt, prize, toll, per_might, anyway.wounds)

    @cached_property
    def tailwind(self) -> float:
        return tailwind(self.t, self.me)

    def _harm(self, wounds: float) -> float:
        # The first Wound doesn't shrink the hand.
        harm = self.worth.wound * max(0, wounds if self.wounds else wounds - 0.8)
        return harm - self.aims.of_wound * max(0, wounds)

    def _prize(self, foe: Copy, room: Room) -> float:
        t, me, worth = self.t, self.me, self.worth
        rewarded = self.sizing.rewarded(foe, room)
        won = self._winnings(foe, room, rewarded)
        xp = battle.xp_share((foe, room.piece), 1) if rewarded else 0
        prize = won.vp - worth.wound * won.wounds + xp * worth.xp
        if foe in t[me.boarders]:
            prize += 3 * worth.future  # the way to the Dungeon is open again
        elif foe.card.has(boarding.KEYWORD):
            prize -= 0.5 * worth.future
        if self._extras:
            prize += self.aims.of_win(t, foe, self._extras)
        return prize + self._progress(foe, room)

    @cached_property
    def _extras(self) -> list[tuple[Copy, Effect]]:
        return self.aims.within_reach(self.t)

    def _progress(self, foe: Copy, room: Room) -> float:
        """Returns what it is worth that the room's refill may turn up a Key."""
        if not room.level:
            return max(0, self.aims.haste) * 0.15 if foe in self.t[self.me.boarders] else 0
        return self.aims.of_key and self.aims.of_key * key_chance(self.t, room)


def key_chance(t: QuestTable, room: Room) -> float:
    """Returns the chance that the room's next card is a Key."""
    decks = (t[deck] for level, deck in slots.MONSTER_DECKS.items() if level >= room.level)
    deck = next(filter(None, decks), ())
    # This is no secret: every deck starts with a known number of Keys, and all see them found.
    return sum(piece.card.type == "key" for piece in deck) / max(1, len(deck))


def tailwind(t: QuestTable, champion: Champion) -> float:
    """The Attack that the hand can be expected to make of each Voyage drawn."""
    return 0.55 * sum(_rate(p.card, "attack", "completed voyages") for p in t[champion.hand])


@lru_cache(maxsize=1024)
def _rate(card: QuestCard, gives: str, per: str) -> float:
    """Returns how fast the Attack or XP that the card gives grows with a measure."""
    return sum(a.growth(per) for effect in card.effects for a in effect.do if a.gives == gives)


@lru_cache(maxsize=64)
def shortest_ways(rooms: tuple[Room, ...], start: Room) -> dict[Room, list[tuple[Room, ...]]]:
    ways: dict[Room, list[tuple[Room, ...]]] = {start: [()]}
    edge = dict(ways)
    while edge:
        reached: dict[Room, list[tuple[Room, ...]]] = {}
        for here, routes in edge.items():
            for room in rooms:
                if room not in ways and here.touches(room):
                    reached.setdefault(room, []).extend((*route, room) for route in routes)
        ways |= reached
        edge = reached
    return ways
