"""Answers to the questions that Barricades Mode adds, or that it changes the point of."""

from math import inf
from typing import cast

from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.barricades import lair, setup
from tqkit.games.thunderstone.bot import questions
from tqkit.games.thunderstone.bot.barricades.sight import TeamSight
from tqkit.games.thunderstone.bot.sight import best, piece_of
from tqkit.games.thunderstone.components.card import QuestCard
from tqkit.games.thunderstone.components.quest_table import Champion, Phase
from tqkit.games.thunderstone.rules import boarding


def answer(s: TeamSight) -> Offer | None:
    if s.decision.rule is lair.CANCEL:
        return best(s.moves(), lambda move: _cancelling(s, move), above=-inf)
    if s.decision.rule is boarding.PARTY_TAKER:
        return best(s.moves(), lambda move: _hosting(s, cast(Champion, move.things[0])), above=-inf)
    if s.decision.rule is setup.CLASS:
        return best(s.moves(), lambda move: _studying(s, piece_of(move).card), above=-inf)
    if s.t[PHASE] == Phase.VILLAGE and not s.first("done") and (moves := s.moves("discard {}")):
        return best(moves, lambda move: _discarding(s, piece_of(move).card), above=-inf)
    return questions.answer(s)


def _cancelling(s: TeamSight, move: Offer) -> float:
    """The answer is a face, or else the Champion who is to be spared an ability."""
    (thing,) = move.things
    if isinstance(thing, Champion):
        return s.t[thing.wounds] + s.t[thing.xp] / 100
    return max(s.danger.of_die(owner, face) for owner, face in lair.waiting(s.t) if face is thing)


def _hosting(s: TeamSight, champion: Champion) -> float:
    """The deck most likely to beat it alone. A Champion has only one battle a round."""
    return s.worth_to(champion).average - len(s.t[champion.boarders])


def _studying(s: TeamSight, board: QuestCard) -> float:
    """A Class's powers, the early ones above all."""
    powers = (effect for effect in board.effects if effect.rank)
    return sum(s.worth.as_might(s.worth.appraise([e])) * 0.8 ** (e.rank or 0) for e in powers)


def _discarding(s: TeamSight, card: QuestCard) -> float:
    """The hand has a battle to come. A Curse stays in it, since it can be lifted only there."""
    return -s.worth.power(card) - 10 * (card.type == "curse")
