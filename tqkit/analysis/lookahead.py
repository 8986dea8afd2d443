"""Trying moves ahead of a position, with the game's own luck or blind to it."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tqkit.analysis.blind import Blind
from tqkit.analysis.transpositions import Likeness
from tqkit.core.chance import Chance, Outcome
from tqkit.core.events import Event
from tqkit.core.history import Move, as_move
from tqkit.core.menu import Menu, Refused
from tqkit.core.position import Position
from tqkit.core.study import Study


class Reached(NamedTuple):
    """A position ahead, and the way there."""

    position: Position
    texts: tuple[str, ...] = ()  # the moves that were chosen
    moves: tuple[Move, ...] = ()  # those, with the seated bots' answers
    events: tuple[Event, ...] = ()  # of the last that was chosen, and its answers
    turns: int = 0  # that have ended
    deal: int | None = None  # the seed of a blind way's luck
    is_dealt: bool = False  # whether that seed has dealt the unseen cards yet
    lucky_at: int = 0  # how many moves a blind way took to meet an uncertain roll or draw


def blind_start(study: Study, deal: int) -> Reached:
    """Starts a way whose luck comes from that seed, and owes nothing to the game's."""
    blind = Blind(deal, study.person)
    position = blind.deal(study.position)
    # Against bots, whatever they hold is luck from the first move on.
    return Reached(position, deal=deal, is_dealt=blind.dealt, lucky_at=int(bool(study.person)))


def after(study: Study, reached: Reached, text: str, menu: Menu | None = None) -> Reached | None:
    """Returns where the move leads, or nothing if it is illegal."""
    blind, uncertain = None, []
    if reached.deal is not None:
        blind = Blind(reached.deal, study.person, dealt=reached.is_dealt)

    def watched(chance: Chance) -> Outcome | None:
        uncertain.append(len(chance.weights()) > 1)
        return blind(chance) if blind else None

    fate = watched if blind else None
    steps = (menu or Menu(reached.position)).with_fate(fate).play(text)
    if isinstance(steps, Refused):
        return None
    moves = [as_move(steps), *study.bots_moves(steps[-1].position, fate)]
    position, texts = moves[-1][-1][1], (*reached.texts, text)
    return Reached(
        blind.deal(position) if blind else position,
        texts,
        (*reached.moves, *moves),
        tuple(event for move in moves for _, each in move for event in each.events),
        reached.turns + (text == "end turn"),
        reached.deal,
        bool(blind and blind.dealt),
        reached.lucky_at or (len(texts) if any(uncertain) else 0),
    )


def breadth_first(
    study: Study, start: Reached, turns: int, is_last: Callable[[Reached], bool]
) -> Iterator[tuple[Reached, int]]:
    """Yields where each move leads, the shortest ways first, with the count of positions so far.

    It goes on only from positions that it hasn't met before.
    """
    likeness = Likeness()
    waiting, seen = deque([start]), {likeness(start.position)}
    while waiting:
        before = waiting.popleft()
        menu = Menu(before.position)
        for reached in filter(None, (after(study, before, text, menu) for text in menu.routes)):
            yield reached, len(seen)
            goes_on = reached.turns < turns and not is_last(reached)
            if goes_on and (key := likeness(reached.position)) not in seen:
                seen.add(key)
                waiting.append(reached)
