"""The legal moves as things to point at and buttons to press, and the line that asks for one."""

from collections.abc import Collection, Sequence
from typing import Any

from tqkit.core import offers
from tqkit.core.decisions import Decision, Offer
from tqkit.core.menu import Menu, Route, path_of
from tqkit.core.names import listed
from tqkit.core.position import Position
from tqkit.core.things import Piece, Seat
from tqkit.thunderstone import prestige
from tqkit.thunderstone.barricades import parties
from tqkit.thunderstone.table import Champion
from tqkit.views.looking import Look, rule_view
from tqkit.views.model.parts import Face
from tqkit.views.model.quest import QuestBoard
from tqkit.views.model.table import Barred, MoveView


def routes_for(menu: Menu, viewer: Seat | None) -> list[Route]:
    return [route for route in menu.routes.values() if _is_for(route.offer, viewer)]


def _is_for(offer: Offer, viewer: Seat | None) -> bool:
    called = offer.verb is parties.JOIN and viewer in offer.things  # bots wait to be called
    return viewer in (None, offer.actor) or offer.verb.shared or called


def out_of_sight(routes: list[Route], look: Look[Any, Any]) -> list[Face]:
    """Cards that a move names and the table doesn't show, such as those in a discard pile."""
    things = [thing for route in routes for thing in route.offer.things]
    pieces = [x for x in things if isinstance(x, Piece) and x.key not in look.shown_as]
    return [look.face(piece) for piece in dict.fromkeys(pieces)]


def move_views(
    menu: Menu, viewer: Seat | None, keys: dict[str, str], scripted: str | None
) -> list[MoveView]:
    """`keys` maps whatever the view shows to the key that it is shown under."""
    moves = [_move(route, keys) for route in routes_for(menu, viewer)]
    # The listed moves stop at a `done` that turns something up, which may be a few steps ahead.
    closing = menu.closing
    if closing and viewer in (None, closing.offer.actor):
        text = f"done x{len(closing.dones) + 1}" if closing.dones else "done"
        if closing.dones:
            moves.append({**_move(closing, keys), "text": text})
        if scripted and scripted not in menu.routes:
            scripted = text
    return [{**move, "scripted": move["text"] == scripted} for move in moves]


def turn_to_the_wares(board: QuestBoard, moves: list[MoveView]) -> None:
    """Spoils can ask, in the Dungeon, for a choice among the Village's cards."""
    wares = {face["key"] for face in (*board["heroes"], *board["market"], *board["gear"])}
    pointed = {move["path"][0] for move in moves if move["path"]}
    if pointed and pointed <= wares:
        board["focus"] = "village"


def at_set_up(moves: list[MoveView]) -> list[MoveView]:
    """There `done` declines an offer."""
    return [{**move, "button": "Take none"} if move["text"] == "done" else move for move in moves]


def past_staying(menu: Menu, moves: list[MoveView]) -> list[MoveView]:
    """With nowhere to move, a Dragonfire turn's first button is that of the step after."""
    stay = next((move for move in moves if move["text"] == "done"), None)
    routes = [*menu.routes.values(), *filter(None, [menu.closing])]
    if not stay or stay["scripted"] or any(r.offer.verb.head == "move" for r in routes):
        return moves
    playing = next((r.dones[0].position for r in routes if r.dones), None)
    if playing is None or playing.effect:  # staying sets something off, so it is a step of its own
        return moves
    on: MoveView = {**_move(Menu(playing).routes["done"], {}), "text": "done x2"}
    listed_already = any(move["text"] == on["text"] for move in moves)
    return [
        on if move is stay else move for move in moves if move is not stay or not listed_already
    ]


def _move(route: Route, keys: dict[str, str]) -> MoveView:
    text, verb, actor, things = route.offer
    path = path_of(things, verb)
    button = verb.button.format(*things, actor=actor)
    if not all(key in keys for key in path):
        path, button = [], button or _label(route.offer)
    return {
        "text": text,
        "path": [keys[key] for key in path],
        "button": button,
        "hint": verb.hint(route.origin.table, actor, *things) if verb.hint else "",
        "scripted": False,
        "gamble": bool(stakes(route)),
    }


def stakes(route: Route) -> Sequence[str]:
    _, verb, actor, things = route.offer
    return verb.stakes(route.origin.table, actor, *things) if verb.stakes else ()


def barred(menu: Menu, viewer: Seat | None) -> list[Barred]:
    """The buttons of the steps within reach that a rule forbids now."""
    asked = menu.position.asked
    if viewer not in (None, asked):
        return []
    routes = [*menu.routes.values(), *filter(None, [menu.closing])]
    found: dict[str, Barred] = {}
    for position in dict.fromkeys(route.origin for route in routes):
        verbs = position.decision.verbs if position.decision else ()
        for verb in (each for each in verbs if each.button and not each.actors):
            if verb is prestige.TRAIN and not _has_a_class(position):
                continue
            for attempt in offers.attempts(position.table, verb, asked):
                things = [copy.thing for copy in attempt]
                move = verb.pattern.format(*(copy.title for copy in attempt))
                refusal = offers.refusal(position.table, verb, asked, things)
                if refusal and move not in menu.routes and move not in found:
                    found[move] = {
                        "button": verb.button.format(*things, actor=asked),
                        "refusal": {
                            "kind": "refusal",
                            "move": move,
                            "text": refusal.text,
                            "rule": rule_view(refusal.rule),
                        },
                    }
    return list(found.values())


def _has_a_class(position: Position) -> bool:
    """Without one, Train is no part of this player's game."""
    champion = position.asked
    return isinstance(champion, Champion) and bool(position.table[champion.prestige])


def _label(offer: Offer) -> str:
    text = offer.verb.pattern.format(*offer.things)
    return text[0].upper() + text[1:]


def prompt(menu: Menu, viewer: Seat | None, bots: Collection[str]) -> str:
    position = menu.position
    if position.decision is None:
        return f"{position.events[-1].text}." if position.events else "The game is over."
    asked, heads = position.asked, [verb.head for verb in position.decision.verbs]
    if "done" not in heads and "end turn" not in heads:
        return f"{asked} must {position.decision.prompt}."
    if asked.name in bots and viewer and viewer is not asked and routes_for(menu, viewer):
        own = (r.offer for r in routes_for(menu, viewer) if not r.dones and r.offer.text != "done")
        options = dict.fromkeys(_choice(position, offer) for offer in own)
        return f"{asked} waits for {viewer}, who may {listed([*options, 'go on'], 'or')}."
    if viewer not in (None, asked):  # what is possible would give the hand away
        return f"{asked} may {position.decision.prompt}."
    choices: list[str] = []
    for route in routes_for(menu, viewer):
        if route.offer.actor is asked and route.offer.text != "done":
            choices.append(_choice(route.origin, route.offer))
    if menu.closing and not choices:
        label = menu.closing.offer.verb.button
        return f"{asked} has nothing more to do in this step. Next: {label[0].lower()}{label[1:]}."
    return f"{asked} may {listed(dict.fromkeys(choices), 'or')}."


def _choice(position: Position, offer: Offer) -> str:
    decision: Decision | None = position.decision
    return offer.verb.invitation or (decision.prompt if decision else "")
