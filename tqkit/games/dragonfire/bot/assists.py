"""Playing cards on another's turn."""

from tqkit.engine.state.decisions import Offer
from tqkit.games.dragonfire.bot import fights, worth
from tqkit.games.dragonfire.bot.sight import Sight
from tqkit.games.dragonfire.components.dragonfire_table import Copy
from tqkit.games.dragonfire.rules import playing


def for_a_bot(s: Sight) -> Offer | None:
    """It has played all that it means to, so plan as for a turn of one's own."""
    if not any(piece.card.assists for piece in s.hand):
        return None
    return fights.next_card(s, fights.plan(s, fights.in_reach(s)))


def for_a_person(s: Sight) -> Offer | None:
    """A person may have more to play, so only add to an attack that has begun."""
    t = s.t

    def gain(piece: Copy, foe: Copy) -> int:
        return playing.will_clear(t, foe, (s.me, piece, foe)) - playing.will_clear(t, foe)

    def appeal(aim: fights.Aim) -> tuple[int, float]:
        return gain(*aim), -worth.of_card(aim[0].card, len(t.seats))

    aims = [(piece, foe) for foe in s.foes if playing.played_at(t, foe) for piece in s.hand]
    useful = [aim for aim in aims if s.move("play", *aim) and gain(*aim) > 0]
    return s.move("play", *max(useful, key=appeal)) if useful else None
