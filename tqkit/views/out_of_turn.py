"""The moves that Dragonfire's players make out of turn, sorted by whose they are."""

from typing import Any

from tqkit.core.menu import Route
from tqkit.core.names import listed
from tqkit.dragonfire import playing, tracks, turn
from tqkit.dragonfire.table import Copy
from tqkit.views.model.parts import SeatView
from tqkit.views.model.party import AssistView, PartyView
from tqkit.views.party_faces import levels


def offer(party: PartyView, routes: list[Route], shown_as: dict[str, str]) -> None:
    """`routes` are the viewer's own, so no hidden hand is given away."""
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
    """A Short Rest is everyone's step, though only the leader is asked. Empty at other times."""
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
