"""What one character can see, and what a loss would cost the party, in points of damage dealt.

The rest of the bot reads hidden piles only through this module.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.store import cached_per_table
from tqkit.engine.state.things import Thing
from tqkit.games.dragonfire.adventures.sea_of_swords import pirates, ship
from tqkit.games.dragonfire.adventures.sea_of_swords.scenes import SeaTable
from tqkit.games.dragonfire.components import tracks
from tqkit.games.dragonfire.components.card import DragonfireCard
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.tracks import Amount, Color
from tqkit.games.dragonfire.rules import attacks, encounters, health, playing

# A point costs this much divided by the number left, so that the last ones are the dearest.
_HP = 6.5
_CREW = 16.0

_SPARE = 0.2
_STUN = 4.0
_SPILL = 2.0  # damage past 0 HP is lost, but whatever dealt it will turn on the others
_LOST = 50.0


@lru_cache(maxsize=1024)
def _dearer(scale: float, left: int, lost: int) -> float:
    return sum(scale / points for points in range(left, max(0, left - lost), -1))


@cached_per_table  # Each seat that might Assist asks too.
def _strengths(t: DragonfireTable) -> dict[int, int]:
    return {foe.id: total(attacks.strength(t, foe)) for foe in t.encounters()}


class Sight:
    def __init__(self, position: Position, me: Character) -> None:
        assert isinstance(position.table, DragonfireTable)
        self.position = position
        self.t = t = position.table
        self.me = me
        self.hand = t[me.hand]
        self._threats: dict[Character, int] = {}
        self.my_turn = me is t.character
        self.at_sea = isinstance(t, SeaTable)
        self.pirates_afloat = self.at_sea and t[pirates.KEEL] > 0

    @property
    def foes(self) -> Sequence[Copy]:
        return self.t.encounters()

    @cached_property
    def faced(self) -> dict[int, Character]:
        """Whom each encounter faces, by its id."""
        return {foe.id: each for each in self.t.seats for foe in self.t[each.encounters]}

    @cached_property
    def attack(self) -> dict[int, int]:
        """Each encounter's Attack Strength as things stand, by its id."""
        return _strengths(self.t)

    @cached_property
    def threat_to_crew(self) -> int:
        return sum(self.attack[foe.id] for foe in self.foes if foe.id not in self.faced)

    @cached_property
    def turns_left(self) -> int:
        """The turns left in this round, after the present one."""
        return sum(each.index > self.t.character.index for each in health.conscious(self.t))

    def threat_to(self, character: Character) -> int:
        if character not in self._threats:
            foes = attacks.attacking(self.t, character)
            self._threats[character] = sum(self.attack[foe.id] for foe in foes)
        return self._threats[character]

    def will_attack(self, foe: Copy) -> bool:
        """Returns whether it has an attack, and will outlast the cards played so far."""
        survives = playing.will_clear(self.t, foe) < len(playing.levels_left(self.t, foe))
        return survives and self.attack[foe.id] > 0

    @cached_property
    def to_draw(self) -> Sequence[DragonfireCard]:
        """A player knows what is left in the deck, but not its order."""
        pieces = self.t[self.me.deck] or self.t[self.me.discard]
        return sorted((piece.card for piece in pieces), key=lambda card: card.name)

    def odds(self, color: Color) -> float:
        """Returns the chance of passing a Skill Check."""
        if color == "colorless" or not self.to_draw:
            return 0
        return sum(card.color == color for card in self.to_draw) / len(self.to_draw)

    def move(self, head: str, *things: Thing) -> Offer | None:
        """Returns that move, if it is legal. It has no text, which is slow to work out."""
        t, decision = self.t, self.position.decision
        for verb in decision.verbs if decision else ():
            mine = verb.head == head and self.me in offers.actors(t, verb, self.position.asked)
            if mine and not offers.refusal(t, verb, self.me, things):
                return Offer("", verb, self.me, things)
        return None

    def can_play(self, piece: Copy) -> bool:
        return not playing.unplayable(self.t, self.me, piece)

    def blow(self, foe: Copy, damage: Sequence[Amount]) -> float:
        """Returns the worth of adding that damage to this turn's, or of taking some off it."""
        if foe.id not in self.attack or encounters.tokens_of(self.t, foe):
            return 0
        left, aimed = playing.levels_left(self.t, foe), playing.damage_to(self.t, foe)

        def worth(pool: Sequence[Amount]) -> float:
            levels = tracks.levels_cleared(left, pool)
            cleared = sum(level.number + (level.kind != "colorless") / 2 for level in left[:levels])
            return cleared + (self.menace(foe) + 1 if levels == len(left) else 0)

        # Damage that clears nothing yet may still add to that of the cards to come.
        spare = _SPARE * sum(amount.number for amount in damage)
        return worth(tracks.netted([*aimed, *damage])) - worth(aimed) + spare

    def wound(self, character: Character, damage: int) -> float:
        """Returns the cost of the character's taking that much damage."""
        hp = self.t[character.hp]
        if damage <= 0:
            return 0
        if damage < hp:
            return _dearer(_HP, hp, damage)
        stun = _STUN * (1 + self.t[character.exhausted])
        return _dearer(_HP, hp, hp) + stun + _SPILL * (damage - hp)

    def cure(self, character: Character, points: int) -> float:
        """Returns the worth of healing the character by that many points."""
        hp, gain = self.t[character.hp], health.healable(self.t, character, points)
        return _dearer(_HP, hp + gain, gain) + (0 if hp or gain <= 0 else _STUN)

    def crew_loss(self, damage: int) -> float:
        crew = self.t[ship.CREW]
        return _dearer(_CREW, crew, damage) + (_LOST if damage >= crew else 0)

    def menace(self, foe: Copy) -> float:
        """Returns the cost of an encounter's next attack: its share of what its victim takes."""
        attack = self.attack.get(foe.id)
        if not attack:
            return 0
        inside = self.me if foe == self.t[self.me.location] else None
        if victim := self.faced.get(foe.id, inside):
            threat = self.threat_to(victim)
            return self.wound(victim, threat) * attack / max(threat, attack)
        if not self.at_sea:
            return 0
        return self.crew_loss(self.threat_to_crew) * attack / self.threat_to_crew
