"""Hands each decision of a cooperative game to the part of the bot that knows it."""

from collections.abc import Callable, Collection

from tqkit.engine.play.position import Position
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.bot.barricades import dungeon, muster, questions, village
from tqkit.games.thunderstone.bot.barricades.sight import TeamSight
from tqkit.games.thunderstone.bot.dungeon import battle, move, resolve
from tqkit.games.thunderstone.bot.village import use_abilities
from tqkit.games.thunderstone.bot.worth import Taste
from tqkit.games.thunderstone.components.quest_table import Phase

_STEPS: dict[str, Callable[[TeamSight], Offer | None]] = {
    Phase.START: village.visit,
    Phase.VILLAGE: use_abilities,
    Phase.BUY: village.shop,
    Phase.LEVEL_UP: village.level_up,
    Phase.PREPARE: dungeon.prepare,
    Phase.PARTIES: muster.form_parties,
    Phase.VOYAGE: dungeon.set_sail,
    Phase.RESOLVE: resolve,
    Phase.MOVE: move,
    Phase.BATTLE: battle,
    Phase.SPOILS: dungeon.take_spoils,
}


def decide(position: Position, taste: Taste, people: Collection[str]) -> Offer:
    s = TeamSight(position, taste, people)
    step = questions.answer if position.effect else _STEPS.get(s.t[PHASE])
    return (step and step(s)) or s.first("done") or s.moves()[0]
