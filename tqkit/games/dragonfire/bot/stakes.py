"""What a loss costs the party. The bot's one currency is a point of damage dealt."""

from functools import lru_cache

from tqkit.games.dragonfire.adventures.sea_of_swords import ship
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy
from tqkit.games.dragonfire.rules import features

GOLD = 0.3
# A point costs this much over the number left, so that the last ones are the dearest.
HP = 6.5
CREW = 16.0

STUN = 4.0
SPILL = 2.0  # damage past 0 HP is lost, but whatever dealt it will turn on the others
LOST = 50.0


@lru_cache(maxsize=1024)
def _dearer(scale: float, left: int, lost: int) -> float:
    return sum(scale / points for points in range(left, max(0, left - lost), -1))


def wound(s: Sight, character: Character, damage: int) -> float:
    hp = s.t[character.hp]
    if damage <= 0:
        return 0
    if damage < hp:
        return _dearer(HP, hp, damage)
    return _dearer(HP, hp, hp) + STUN * (1 + s.t[character.exhausted]) + SPILL * (damage - hp)


def cure(s: Sight, character: Character, points: int) -> float:
    hp = s.t[character.hp]
    gain = min(points, features.starting(s.t, character, "hp") - hp)
    return _dearer(HP, hp + gain, gain) + (0 if hp or gain <= 0 else STUN)


def crew_loss(s: Sight, damage: int) -> float:
    crew = s.t[ship.CREW]
    return _dearer(CREW, crew, damage) + (LOST if damage >= crew else 0)


def menace(s: Sight, foe: Copy) -> float:
    """What an encounter's next attack will cost: its share of all that its victim will take."""
    attack = s.attack[foe.id]
    if not attack:
        return 0
    if victim := s.faced.get(foe.id):
        threat = s.threat_to(victim)
        return wound(s, victim, threat) * attack / threat
    if not s.at_sea:
        return 0
    return crew_loss(s, s.threat_to_crew) * attack / s.threat_to_crew
