"""Hands each decision to the part of the bot that knows it."""

from collections.abc import Callable, Collection

from tqkit.analysis import spelling
from tqkit.analysis.quest_bot import dungeon, questions, village
from tqkit.analysis.quest_bot.barricades import steps as barricades
from tqkit.analysis.quest_bot.sight import Sight
from tqkit.analysis.quest_bot.worth import NEUTRAL, Taste
from tqkit.core.decisions import Offer
from tqkit.core.position import Position
from tqkit.core.table import PHASE
from tqkit.thunderstone.barricades.table import BarricadesTable
from tqkit.thunderstone.table import Phase


def _start(s: Sight) -> Offer | None:
    visit, worth = village.best_visit(s)
    return s.first("dungeon") if dungeon.promise(s) > worth else visit


_STEPS: dict[str, Callable[[Sight], Offer | None]] = {
    Phase.START: _start,
    Phase.VILLAGE: village.use_abilities,
    Phase.BUY: village.shop,
    Phase.LEVEL_UP: village.level_up,
    Phase.PREPARE: dungeon.prepare,
    Phase.VOYAGE: dungeon.set_sail,
    Phase.RESOLVE: dungeon.resolve,
    Phase.MOVE: dungeon.move,
    Phase.BATTLE: dungeon.battle,
    Phase.SPOILS: dungeon.take_spoils,
}


def decide(position: Position, taste: Taste = NEUTRAL, people: Collection[str] = ()) -> Offer:
    """A legal move, ready for `position.after`. It has no text, which is slow to work out.

    In a step that the table shares, it makes no move for the seats named in `people`.
    """
    if isinstance(position.table, BarricadesTable):
        return barricades.decide(position, taste, people)
    s = Sight(position, taste)
    step = questions.answer if position.effect else _STEPS.get(s.t[PHASE])
    return (step and step(s)) or s.first("done") or s.moves()[0]


def choose(position: Position, people: Collection[str] = ()) -> str:
    """The text of the bot's move, for whoever is asked."""
    return spelling.as_listed(position, decide(position, people=people))
