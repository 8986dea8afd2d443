"""How a Dragonfire table offers Assists, Short Rest purchases and the choice not to move."""

from typing import Any

from tqkit.engine.names import listed
from tqkit.engine.play.legal_moves import LegalMoves, Route
from tqkit.games.dragonfire.components import tracks
from tqkit.games.dragonfire.components.dragonfire_table import Copy
from tqkit.games.dragonfire.rules import playing, turn
from tqkit.games.dragonfire.view.faces import levels
from tqkit.games.dragonfire.view.model import AssistView, PartyView
from tqkit.render.model.parts import SeatView
from tqkit.render.model.view import MoveView
from tqkit.render.table.moves import move_view


def offer(party: PartyView, routes: list[Route], shown_as: dict[str, str]) -> None:
    """Adds the open Assists and purchases. `routes` are the viewer's, so no hand is given away."""
    assists: dict[str, AssistView] = {}
    for route in routes:
        text, verb, actor, things = route.offer
        piece: Any = things[0] if things else None
        if verb is playing.PLAY and actor is not route.origin.asked:
            assists[shown_as[piece.key]] = _assist(actor.index, shown_as[piece.key], piece)
        elif verb is turn.BUY_AT_REST:
            card = shown_as[piece.key]
            party["purchases"].append({"seat": actor.index, "card": card, "move": text})
    party["assists"] = list(assists.values())


def prompt(party: PartyView, seats: list[SeatView]) -> str:
    """Returns a Short Rest's prompt, which speaks to the whole party, or else an empty text."""
    buyers = list(dict.fromkeys(seats[each["seat"]]["name"] for each in party["purchases"]))
    if not buyers:
        return ""
    return f"Short Rest: {listed(buyers)} may {'each ' * (len(buyers) > 1)}buy one card."


def _assist(seat: int, key: str, piece: Copy) -> AssistView:
    card = piece.card
    words = [e.text().removeprefix("Assist: ") for e in card.effects if e.when == "assist"]
    if whole := [amount for amount in card.assist if amount.kind == "level"]:
        words.insert(0, f"Clears {tracks.described(whole)}.")
    return {"seat": seat, "card": key, "damage": levels(card.assist), "text": " ".join(words)}


def past_staying(legal_moves: LegalMoves, moves: list[MoveView]) -> list[MoveView]:
    """Offers the next step's button at once when the character has nowhere to move."""
    stay = next((move for move in moves if move["text"] == "done"), None)
    routes = [*legal_moves.routes.values(), *filter(None, [legal_moves.closing])]
    if not stay or stay["scripted"] or any(r.offer.verb.head == "move" for r in routes):
        return moves
    playing = next((r.dones[0].position for r in routes if r.dones), None)
    if playing is None or playing.effect:  # staying sets something off, so it is a step of its own
        return moves
    on: MoveView = {**move_view(LegalMoves(playing).routes["done"], {}), "text": "done x2"}
    listed_already = any(move["text"] == on["text"] for move in moves)
    return [
        on if move is stay else move for move in moves if move is not stay or not listed_already
    ]
