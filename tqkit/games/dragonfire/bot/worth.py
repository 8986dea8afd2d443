"""What cards and their effects are worth, from their fields alone."""

from collections.abc import Iterable
from functools import lru_cache

from tqkit.games.dragonfire.bot import stakes
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.components.card import DragonfireCard
from tqkit.games.dragonfire.components.context import Context
from tqkit.games.dragonfire.components.dragonfire_table import WARD, Character, Copy
from tqkit.games.dragonfire.components.effect import Action, When
from tqkit.games.dragonfire.components.tracks import Amount
from tqkit.games.dragonfire.words.characters import (
    Discard,
    Draw,
    ForCharacters,
    Gold,
    Harm,
    Heal,
    Restore,
)
from tqkit.games.dragonfire.words.conditions import Check, UnlessSaved
from tqkit.games.dragonfire.words.foes import Damage, Hold, Mend, Prevent, Summon, Taunt, Token

LEVEL = 2.2  # level damage is saved for the large levels
CARD = 1.3  # an unseen one
HP = 0.8
SUMMONED = 5.0
FAILED_SAVE = 0.75  # a Save needs one colour of four


def punch(damage: Iterable[Amount]) -> float:
    return sum(number * (LEVEL if kind == "level" else 1) for number, kind in damage)


# On an average turn


@lru_cache(maxsize=1024)
def of_card(card: DragonfireCard, party: int) -> float:
    effects = sum(
        _usually(effect.do, party) * (0.5 if effect.conditions else 1)
        for effect in card.effects
        if effect.when == "play"
    )
    own_turn = punch(card.damage) * (1.5 if card.sweep else 1) + effects
    return max(own_turn, punch(card.assist)) + 0.3 * card.assists


def _usually(actions: Iterable[Action], party: int) -> float:
    return sum(
        _usual(action, party)
        * (0.8 * party if isinstance(action, ForCharacters) and action.who == "each" else 1)
        for action in actions
    )


def _usual(action: Action, party: int) -> float:
    match action:
        case Damage(damage=damage):
            return punch(damage)
        case Draw(draw=cards):
            return CARD * cards
        case Discard(discard=cards):
            return -cards
        case Heal(heal=points) | Prevent(prevent=points):
            return HP * points
        case Harm(harm=points) | Mend(mend=points) | Token(count=points):
            return -points
        case Gold(gold=coins):
            return stakes.GOLD * coins
        case Hold():
            return 2 * HP
        case Summon():
            return -SUMMONED
        case Check(do=passed, otherwise=failed):
            return (_usually(passed, party) + _usually(failed, party)) / 2
        case UnlessSaved(unless_saved=actions):
            return FAILED_SAVE * _usually(actions, party)
    return 0


# Here and now


def triggered(s: Sight, piece: Copy, when: When, target: Copy | None = None) -> list[Action]:
    if not (effects := [each for each in piece.card.effects if each.when == when]):
        return []
    ctx = Context(s.t, s.me, piece, target)
    return [action for effect in effects if effect.applies(ctx) for action in effect.do]


def of_actions(s: Sight, actions: Iterable[Action], target: Copy | None = None) -> float:
    """Damage isn't counted: what that is worth depends on the other cards."""
    return sum(_now(s, action, target) for action in actions)


def _now(s: Sight, action: Action, target: Copy | None) -> float:
    match action:
        case ForCharacters(who="you"):
            return to_character(s, action, s.me)
        case ForCharacters(who=who):
            values = [to_character(s, action, each) for each in s.t.seats]
            return max(values) if who == "one" else sum(values)
        case Damage():
            return 0
        case Hold() if target:
            victim = s.faced.get(target.id, s.t.character)
            return stakes.menace(s, target) * (victim.index >= s.t.character.index)
        case Taunt() if target and s.faced.get(target.id) is not s.me:
            mine, more = s.threat_to(s.me), s.attack.get(target.id, 0)
            suffered = stakes.wound(s, s.me, mine + more) - stakes.wound(s, s.me, mine)
            return stakes.menace(s, target) - suffered
        case Prevent(prevent=points):
            active = s.t.character
            threat = s.threat_to(active) - sum(ward.value for ward in s.t[WARD])
            return stakes.wound(s, active, threat) - stakes.wound(s, active, threat - points)
        case Check(check=color, do=passed, otherwise=failed):
            odds = s.odds(s.me.card.color if color == "own" else color)
            return odds * of_actions(s, passed, target) + (1 - odds) * of_actions(s, failed, target)
        case UnlessSaved(unless_saved=actions):
            return FAILED_SAVE * of_actions(s, actions, target)
    return _usual(action, len(s.t.seats))


def to_character(s: Sight, action: ForCharacters, character: Character) -> float:
    match action:
        case Heal(heal=points):
            return stakes.cure(s, character, points)
        case Harm(harm=points):
            return -stakes.wound(s, character, points)
        case Restore():
            return s.t[character.exhausted]
        case Draw() if not s.t[character.hp]:
            return 0
        case Draw() if character is s.t.character:  # who can play the cards at once
            return 1.1 * _usual(action, 1)
    return _usual(action, 1)
