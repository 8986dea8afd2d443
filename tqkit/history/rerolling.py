"""The random outcomes of a past move, and replaying that move with one picked by hand."""

from fractions import Fraction
from typing import NamedTuple

from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.state.chance import Chance, Outcome, TurnUp, as_recorded
from tqkit.engine.state.things import Seat
from tqkit.history.game_record import GameRecord
from tqkit.history.move_tree import Forced, Node, Played, as_move


class PastChance(NamedTuple):
    """One roll, or one card turned up."""

    what: str
    owner: Seat | None  # of the deck
    outcome: Outcome
    weights: dict[Outcome, Fraction]  # 0 for a card that could come up only if it were forced


class _PastMove(NamedTuple):
    origin: Node
    texts: list[str]
    outcomes: list[Outcome]


def _find_past_move(record: GameRecord, stop: Node, forced_too: bool = True) -> _PastMove | None:
    *_, earlier, origin, _ = [None, None, *record.history.stops_to(stop)]
    if origin is None or not isinstance(stop.action, Played):
        return None
    nodes = stop.since(origin)
    texts = [node.action.text for node in nodes if isinstance(node.action, Played)]
    # Luck that was forced just for this move can be picked again too.
    alone = earlier and not earlier.position.luck and not stop.position.luck
    if forced_too and isinstance(origin.action, Forced) and earlier and alone:
        return _PastMove(earlier, texts, [each for node in nodes for each in node.position.met])
    return _PastMove(origin, texts, [each for node in nodes for each in node.position.outcomes])


def met_by(
    record: GameRecord, stop: Node, viewer: Seat | None = None, forced_too: bool = True
) -> list[PastChance]:
    """Returns a move's rolls and draws, with odds as the viewer (or else all seats) knew them."""
    past = _find_past_move(record, stop, forced_too)
    if past is None or not past.outcomes:
        return []
    draws: list[PastChance] = []

    def repeat_outcome(chance: Chance) -> Outcome:
        outcome = past.outcomes[len(draws)]
        owner = chance.pile.owner if isinstance(chance, TurnUp) else None
        weights: dict[Outcome, Fraction] = dict(chance.weights(viewer).items())
        # A seat doesn't know what else an arranged deck holds, so only the full view lists it.
        if viewer is None and isinstance(chance, TurnUp) and chance.arranged:
            for title in sorted({piece.title for piece in chance.table[chance.pile]}):
                weights.setdefault(title, Fraction(0))
        draws.append(PastChance(str(chance), owner, outcome, weights))
        return outcome

    position = past.origin.position
    for text in past.texts:
        steps = LegalMoves(position, repeat_outcome).play(text)
        assert not isinstance(steps, Refused), "it was played once, with the same luck"
        position = steps[-1].position
    return draws


def replay(record: GameRecord, stop: Node, index: int, outcome: object) -> None:
    """Opens a variation in which the move's roll or draw at `index` has that outcome."""
    past, draws = _find_past_move(record, stop), met_by(record, stop)
    if past is None or not 0 <= index < len(draws):
        raise BadValue("That move met no such roll or card.")
    picked = next((each for each in draws[index].weights if str(each) == str(outcome)), None)
    if picked is None:
        raise BadValue(f"{quoted(outcome)} couldn't have come up from {draws[index].what}.")
    trial, outcomes = record.at(past.origin), [*past.outcomes[:index], picked]
    # Forced now, these would queue up behind any luck that is still waiting for its deck.
    resolver = as_recorded(outcomes) if trial.position.luck else None
    if resolver is None:
        trial.force(outcomes)
    position, move = trial.position, []
    for text in past.texts:
        steps = LegalMoves(position, resolver).play(text)
        if isinstance(steps, Refused):  # what followed the draw no longer fits, and is left out
            break
        move += as_move(steps)
        position = steps[-1].position
    trial.history.advance(move)
    trial.let_play()
    record.history = trial.history
