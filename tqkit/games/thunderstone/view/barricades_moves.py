"""Barricades Mode's moves and prompt, where they differ from a competitive turn's."""

from collections.abc import Collection
from typing import cast

from tqkit.engine.names import listed
from tqkit.engine.play.legal_moves import LegalMoves
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Seat
from tqkit.games.thunderstone.barricades import lair, parties
from tqkit.games.thunderstone.barricades.barricades_table import BarricadesTable
from tqkit.games.thunderstone.components.quest_table import Phase
from tqkit.games.thunderstone.rules import turn, values
from tqkit.games.thunderstone.view.model import QuestBoard
from tqkit.render.model.view import MoveView, View
from tqkit.render.table import moves

_AS_ONE = (Phase.MOVE, Phase.BATTLE, Phase.END)  # the leader decides these for the Party


def reworded(
    view: View, legal_moves: LegalMoves, viewer: Seat | None, bots: Collection[str]
) -> tuple[str, list[MoveView]]:
    """Returns the view's prompt and moves in the mode's own words."""
    board, prompt, offered = cast(QuestBoard, view["board"]), view["prompt"], view["moves"]
    position, siege = legal_moves.position, board["siege"]
    t = position.table
    assert siege
    assert isinstance(t, BarricadesTable)
    if t[PHASE] == Phase.THREAT and not position.effect:
        dice = lair.threat_level(t)
        each = " for each Champion" * (len(t.seats) > 1)
        roll = f"roll {dice} Guardian {'Dice' if dice > 1 else 'Die'}{each}"
        return f"A round begins: {roll}.", offered
    if siege["forming"] and not position.effect:
        board["battles"] = []
        return _muster_prompt(legal_moves, viewer), _mustering(legal_moves, viewer, bots, offered)
    # The turn itself ends for everyone at once.
    phase = f"{siege['phase'].title()} Phase"
    prompt = prompt.replace(turn.END_TURN.invitation, f"end the {phase}")
    if t[PHASE] in _AS_ONE and prompt.startswith(f"{t.champion} may"):
        prompt = values.side(t, t.champion) + prompt.removeprefix(t.champion.name)
    offered = [_cancelling(legal_moves, move) for move in offered]
    ending: list[MoveView] = [
        {**move, "button": f"End {phase}"} if move["text"] == turn.END_TURN.pattern else move
        for move in offered
    ]
    return prompt, ending


def _cancelling(legal_moves: LegalMoves, move: MoveView) -> MoveView:
    route = legal_moves.routes.get(move["text"])
    if route is None or route.offer.verb.head != "cancel":
        return move
    (face,) = route.offer.things
    assert not isinstance(face, int)
    return {**move, "path": [dice_key(face.key)], "button": ""}


def _mustering(
    legal_moves: LegalMoves, viewer: Seat | None, bots: Collection[str], offered: list[MoveView]
) -> list[MoveView]:
    """Returns the moves that form Parties. Another Champion's join starts with a click on them."""
    kept: list[MoveView] = []
    for move in offered:
        route = legal_moves.routes.get(move["text"])
        if route is None or route.dones:
            continue
        if route.offer.verb is parties.JOIN:
            actor = route.offer.actor
            if viewer not in (None, actor) and actor.name not in bots:
                continue  # a person decides that at their own seat
            joiner = [] if actor is viewer else [actor.key]
            kept.append({**move, "path": [*joiner, *move["path"]], "button": ""})
        else:
            kept.append(move)
    # A script may go straight on to a later move, which implies setting out.
    if any(move["scripted"] for move in offered) and not any(move["scripted"] for move in kept):
        return [{**move, "scripted": move["text"] == "done"} for move in kept]
    return kept


def _muster_prompt(legal_moves: LegalMoves, viewer: Seat | None) -> str:
    verbs = [route.offer.verb for route in moves.routes_for(legal_moves, viewer) if not route.dones]
    choices = dict.fromkeys(verb.invitation for verb in verbs if verb.invitation)
    if not choices:
        return "The Parties are ready to set out."
    return f"Before setting out, {viewer or 'anyone'} may {listed(choices, 'or')}."


def dice_key(key: str) -> str:
    """Returns a key for a location's dice, since clicking them differs from visiting it."""
    return f"dice/{key}"
