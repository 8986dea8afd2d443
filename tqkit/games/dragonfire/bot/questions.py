"""Answers to what a rule asks in mid-effect."""

from tqkit.engine.cards.card import parts_of
from tqkit.engine.state.decisions import Decision, Offer
from tqkit.engine.state.things import Piece, Thing
from tqkit.games.dragonfire.bot import fights, places, worth
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy
from tqkit.games.dragonfire.components.effect import Action
from tqkit.games.dragonfire.rules import playing
from tqkit.games.dragonfire.words.appraisal import LEVEL


def _to_character(s: Sight, decision: Decision, character: Character) -> float:
    """The prompt ends with the title of the card that asks. With no such card, assume healing."""
    title = decision.prompt.partition(" for ")[2]
    effects = s.t.cards[title].effects if title in s.t.cards else ()
    actions = [part for part in parts_of(effects) if isinstance(part, Action)]
    worths = [w for action in actions if (w := action.worth_if_chosen(s, character)) is not None]
    value = sum(worths) if worths else s.cure(character, 1)
    return value + 0.01 * s.threat_to(character) * (1 if value > 0 else -1)


def _to_strike(s: Sight, foe: Copy) -> float:
    left = playing.levels_left(s.t, foe)
    return fights.effort(tuple(left))[1] + (s.menace(foe) + 1) / len(left)


def _appeal(s: Sight, decision: Decision, thing: Thing) -> float:
    if isinstance(thing, Character):
        return _to_character(s, decision, thing)
    if not isinstance(thing, Piece):
        return 0
    if foe := next((each for each in s.foes if each.id == thing.id), None):
        return _to_strike(s, foe)
    value = worth.of_card(s.t.cards[thing.title], len(s.t.seats))
    return -value if decision.verbs[0].head == "discard" else value


def answer(s: Sight) -> Offer | None:
    decision = s.position.decision
    assert decision
    verb = decision.verbs[0]
    if verb.head == "face":
        return places.face(s)
    best = max(verb.places[0].things(s.t, s.me), key=lambda thing: _appeal(s, decision, thing))
    # The only optional discard pays for a level.
    if s.move("done") and _appeal(s, decision, best) < -LEVEL:
        return None
    return s.move(verb.head, best)
