"""A moment of a game as one seat may see it."""

from itertools import pairwise
from typing import Any

from tqkit.core.events import Event
from tqkit.core.history import Node, Played
from tqkit.core.menu import Menu
from tqkit.core.rules import GIVEN, citation
from tqkit.core.slots import Pile
from tqkit.core.snapshot import Snapshot
from tqkit.core.table import PHASE, RESULT
from tqkit.core.things import Seat
from tqkit.dragonfire.sea.scenes import SeaTable
from tqkit.thunderstone.barricades.table import BarricadesTable
from tqkit.thunderstone.table import QuestTable
from tqkit.views import barricades_moves, battles, free_text, moves, out_of_turn, puzzle
from tqkit.views.barricades import BarricadesLook
from tqkit.views.icons import values_of
from tqkit.views.looking import Look, rule_view
from tqkit.views.model.parts import RuleView
from tqkit.views.model.table import Entry, EventView, PileReply, Story, View
from tqkit.views.quest import QuestLook
from tqkit.views.ship import ShipLook
from tqkit.views.shore import ShoreLook

_LOOKS: dict[type, type[Look[Any, Any]]] = {
    QuestTable: QuestLook,
    BarricadesTable: BarricadesLook,
    SeaTable: ShipLook,
}
_MOST_EVENTS = 60  # beyond those that are news
_LAID_OUT = Event("The scenario lays out the table", citation(GIVEN))


def view(snapshot: Snapshot, viewer: Seat | None = None, menu: Menu | None = None) -> View:
    """With no viewer, it holds whatever any seat can see."""
    position = snapshot.node.position
    menu = menu or Menu(position)
    adventure = position.setup.adventure
    look = _look(snapshot, viewer)
    board, seats = look.board(), look.seats()
    routes = moves.routes_for(menu, viewer)
    choices = moves.out_of_sight(routes, look)
    prompt = moves.prompt(menu, viewer, snapshot.bots)
    if board["kind"] == "quest":
        board["battles"] = battles.on_offer(routes)
        if position.table[PHASE] == "set-up":
            board["choices"], choices = choices, []
    else:
        out_of_turn.offer(board["party"], routes, look.shown_as)
        prompt = out_of_turn.prompt(board["party"], seats) or prompt
    if choices:
        seats[position.asked.index]["rows"].insert(0, {"label": "Choose from", "cards": choices})
    keys = {key: key for key in _keys([board, seats], [])} | look.shown_as
    offered = moves.move_views(menu, viewer, keys, snapshot.scripted)
    if position.table[PHASE] == "set-up" and position.effect:
        offered = moves.at_set_up(offered)
    if board["kind"] == "quest" and position.effect:
        moves.turn_to_the_wares(board, offered)
    if board["kind"] != "quest" and position.table[PHASE] == "start" and not position.effect:
        offered = moves.past_staying(menu, offered)
    asked = position.asked
    if board["kind"] == "quest" and board["siege"]:
        asked = barricades_moves.deciding(position, viewer, snapshot.bots)
        prompt, offered = barricades_moves.reworded(
            menu, viewer, snapshot.bots, board, prompt, offered
        )
    system = adventure.system.title.partition(" (")[0]  # a board shows its own caveat
    rules: dict[str, RuleView] = {}
    return {
        "id": 0,
        "title": snapshot.header.title or adventure.title,
        "subtitle": system + f": {adventure.title}" * bool(snapshot.header.title),
        "seat": viewer.name if viewer else "all",
        "position": snapshot.index,
        "length": snapshot.length,
        "over": position.decision is None,
        "lost": position.table[RESULT] == "lost",
        "asked": asked.index if position.decision else None,
        "prompt": prompt,
        "stats": look.stats(),
        "board": board,
        "seats": seats,
        "moves": offered,
        "barred": moves.barred(menu, viewer),
        "note": snapshot.note,
        "by_hand": free_text.of(snapshot),
        "log": _log(snapshot, viewer, rules),
        "rules": rules,
        "story": _story(snapshot, viewer),
        "puzzle": puzzle.of(snapshot, viewer, values_of([board, seats], ("fact",))),
    }


def pile(snapshot: Snapshot, viewer: Seat | None, name: str) -> PileReply:
    return _look(snapshot, viewer).inside(name)


def shown_pile(snapshot: Snapshot, label: str, shown: Pile[Any]) -> PileReply:
    """Quicker than `pile`, for one that the view of all seats is known to show."""
    look = _look(snapshot, None)
    look.pile(label, shown)
    return look.inside(shown.name)


def _look(snapshot: Snapshot, viewer: Seat | None) -> Look[Any, Any]:
    kinds = type(snapshot.node.position.table).__mro__
    return next((_LOOKS[kind] for kind in kinds if kind in _LOOKS), ShoreLook)(snapshot, viewer)


def _keys(part: Any, found: list[str]) -> list[str]:
    """Those of all that can be pointed at. Of a face's many fields, only `tucked` holds more."""
    if type(part) is dict:
        found += (part[field] for field in ("key", "pirate_key") if field in part)
        part = part["tucked"] if "tucked" in part else part.values()
    for each in part:
        if each and type(each) in (dict, list):
            _keys(each, found)
    return found


def _log(snapshot: Snapshot, viewer: Seat | None, rules: dict[str, RuleView]) -> list[Entry]:
    stops = snapshot.stops
    pairs: list[tuple[Node | None, Node]] = [*pairwise(stops)]
    if stops[0].parent is None:
        pairs.insert(0, (None, stops[0]))
    entries: list[Entry] = []
    room, new = _MOST_EVENTS, set(snapshot.node.since(snapshot.since))
    for back, (before, node) in enumerate(reversed(pairs)):
        events = node.events_since(before)
        if before is None and snapshot.header.given:
            events = [_LAID_OUT]  # a deal that `given` then replaced would only mislead
        room -= len(events) if back and not (snapshot.bots and node in new) else 0
        if room < 0:
            break
        rules |= {event.rule: rule_view(event.cited.rule) for event in events}
        entries.append(
            {
                "position": snapshot.index - back,
                "node": node.serial,
                "seat": node.action.actor.index if isinstance(node.action, Played) else None,
                "move": node.text_for(viewer),
                "chanced": isinstance(node.action, Played)
                and any(each.position.chanced for each in node.since(before)),
                "new": node in new,
                "events": [_event(event.seen_by(viewer)) for event in events],
            }
        )
    return entries[::-1]


def _event(event: Event) -> EventView:
    causes = list(event.caused_by)
    return {"text": event.text, "rule": event.rule, "source": event.source.kind, "causes": causes}


def _story(snapshot: Snapshot, viewer: Seat | None) -> Story | None:
    narration = snapshot.narration
    if narration is None:
        return None
    return {
        "about": snapshot.header.about,
        "say": list(narration.say),
        "fresh": narration.fresh,
        "state": narration.state,
        "problems": snapshot.problems(viewer),
    }
