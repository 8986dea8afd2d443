"""Trying moves ahead of a position, with the game's own luck or with sampled luck."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tqkit.analysis.chance_sampling import ChanceSample
from tqkit.analysis.transpositions import Likeness
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.play.position import Position
from tqkit.engine.state.chance import Chance, Outcome
from tqkit.engine.state.events import Event
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Move, as_move


class Reached(NamedTuple):
    """A position ahead, and the moves that lead there."""

    position: Position
    texts: tuple[str, ...] = ()  # the moves that were chosen
    moves: tuple[Move, ...] = ()  # those, with the seated bots' answers
    events: tuple[Event, ...] = ()  # of the last that was chosen, and its answers
    turns: int = 0  # that have ended
    deal: int | None = None  # the seed of the sampled luck, or None for the game's own
    is_dealt: bool = False  # whether that seed has dealt the unseen cards yet
    lucky_at: int = 0  # with sampled luck, the number of the first move to meet real chance


def sampled_start(record: GameRecord, deal: int) -> Reached:
    """Returns a start whose luck comes from the seed `deal`, and not from the game's seed."""
    sample = ChanceSample(deal, record.person)
    position = sample.deal(record.position.without_log())
    # Against bots, whatever they hold is luck from the first move on.
    return Reached(position, deal=deal, is_dealt=sample.dealt, lucky_at=int(bool(record.person)))


def after(
    record: GameRecord, reached: Reached, text: str, legal_moves: LegalMoves | None = None
) -> Reached | None:
    """Returns where the move leads, or None if it is illegal."""
    sample, uncertain = None, []
    if reached.deal is not None:
        sample = ChanceSample(reached.deal, record.person, dealt=reached.is_dealt)

    def watched(chance: Chance) -> Outcome | None:
        uncertain.append(len(chance.weights()) > 1)
        return sample(chance) if sample else None

    resolver = watched if sample else None
    steps = (legal_moves or LegalMoves(reached.position)).with_resolver(resolver).play(text)
    if isinstance(steps, Refused):
        return None
    moves = [as_move(steps)]
    moves += record.bots_moves(steps[-1].position, resolver, (*reached.moves, *moves))
    position, texts = moves[-1][-1][1], (*reached.texts, text)
    return Reached(
        sample.deal(position) if sample else position,
        texts,
        (*reached.moves, *moves),
        tuple(event for move in moves for _, each in move for event in each.events),
        reached.turns + (text == "end turn"),
        reached.deal,
        bool(sample and sample.dealt),
        reached.lucky_at or (len(texts) if any(uncertain) else 0),
    )


def breadth_first(
    record: GameRecord, start: Reached, turns: int, is_last: Callable[[Reached], bool]
) -> Iterator[tuple[Reached, int]]:
    """Yields where each move leads, the shortest lines first, with the count of positions so far.

    It goes on only from positions that it hasn't met before.
    """
    likeness = Likeness()
    waiting, seen = deque([start]), {likeness(start.position)}
    while waiting:
        before = waiting.popleft()
        legal_moves = LegalMoves(before.position)
        for text in legal_moves.routes:
            if not (reached := after(record, before, text, legal_moves)):
                continue
            yield reached, len(seen)
            goes_on = reached.turns < turns and not is_last(reached)
            if goes_on and (key := likeness(reached.position)) not in seen:
                seen.add(key)
                waiting.append(reached)
