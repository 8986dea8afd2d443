"""Barricades Mode's moves and prompt, where they differ from a competitive turn's."""

from collections.abc import Collection

from tqkit.core.menu import Menu
from tqkit.core.names import listed
from tqkit.core.position import Position
from tqkit.core.table import PHASE
from tqkit.core.things import Seat
from tqkit.thunderstone import turn, values
from tqkit.thunderstone.barricades import lair, parties
from tqkit.thunderstone.barricades.table import BarricadesTable
from tqkit.thunderstone.table import Phase
from tqkit.views import moves
from tqkit.views.barricades import dice_key
from tqkit.views.model.quest import QuestBoard
from tqkit.views.model.table import MoveView

_AS_ONE = (Phase.MOVE, Phase.BATTLE, Phase.END)  # the leader decides these for the Party


def reworded(
    menu: Menu,
    viewer: Seat | None,
    bots: Collection[str],
    board: QuestBoard,
    prompt: str,
    offered: list[MoveView],
) -> tuple[str, list[MoveView]]:
    position, siege = menu.position, board["siege"]
    t = position.table
    assert siege
    assert isinstance(t, BarricadesTable)
    if t[PHASE] == Phase.THREAT and not position.effect:
        dice = lair.threat_level(t)
        each = " for each Champion" * (len(t.seats) > 1)
        return (
            f"A round begins: roll {dice} Guardian {'Dice' if dice > 1 else 'Die'}{each}.",
            offered,
        )
    if siege["forming"] and not position.effect:
        board["battles"] = []
        return _muster_prompt(menu, viewer), _mustering(menu, viewer, bots, offered)
    # The turn itself ends for everyone at once.
    phase = f"{siege['phase'].title()} Phase"
    prompt = prompt.replace(turn.END_TURN.invitation, f"end the {phase}")
    if t[PHASE] in _AS_ONE and prompt.startswith(f"{t.champion} may"):
        prompt = values.side(t, t.champion) + prompt.removeprefix(t.champion.name)
    offered = [_cancelling(menu, move) for move in offered]
    ending: list[MoveView] = [
        {**move, "button": f"End {phase}"} if move["text"] == turn.END_TURN.pattern else move
        for move in offered
    ]
    return prompt, ending


def deciding(position: Position, viewer: Seat | None, bots: Collection[str]) -> Seat:
    """Forming Parties is everyone's step, so a person's table stays with that person."""
    shared = position.table[PHASE] == Phase.PARTIES and not position.effect
    return viewer if shared and viewer and viewer.name not in bots else position.asked


def _cancelling(menu: Menu, move: MoveView) -> MoveView:
    route = menu.routes.get(move["text"])
    if route is None or route.offer.verb.head != "cancel":
        return move
    (face,) = route.offer.things
    assert not isinstance(face, int)
    return {**move, "path": [dice_key(face.key)], "button": ""}


def _mustering(
    menu: Menu, viewer: Seat | None, bots: Collection[str], offered: list[MoveView]
) -> list[MoveView]:
    """Only this step's moves. To have another Champion join, point at that one first."""
    kept: list[MoveView] = []
    for move in offered:
        route = menu.routes.get(move["text"])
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


def _muster_prompt(menu: Menu, viewer: Seat | None) -> str:
    verbs = [route.offer.verb for route in moves.routes_for(menu, viewer) if not route.dones]
    choices = dict.fromkeys(verb.invitation for verb in verbs if verb.invitation)
    if not choices:
        return "The Parties are ready to set out."
    return f"Before setting out, {viewer or 'anyone'} may {listed(choices, 'or')}."
