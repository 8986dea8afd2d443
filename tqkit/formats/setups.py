"""Checking what a user asks for: the Adventure, its players, its options and its seed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from tqkit.engine.adventure import ADVENTURES, Adventure, Choice, Players, Setup
from tqkit.engine.cards.card import Card, Catalog, checked_name
from tqkit.engine.errors import BadValue, about
from tqkit.engine.names import fold, quoted, unknown
from tqkit.engine.rulebook.base_numbers import Sourced
from tqkit.engine.state.facts import whole_number
from tqkit.formats.built_in_cards import built_in

EDITION = 1
_LONGEST_NAME = 40


def cards_of(adventure: Adventure) -> tuple[Card, ...]:
    return built_in(adventure.system.package, adventure.system.card)


@cache
def all_cards() -> Catalog[Card]:
    return Catalog(card for adventure in ADVENTURES.values() for card in cards_of(adventure))


def catalog(adventure: Adventure, own: Mapping[str, Card]) -> Catalog[Card]:
    ours = _catalog(adventure.name)
    if not own:
        return ours
    return Catalog({**ours, **own}.values(), (*ours.in_game, *own))


@cache
def _catalog(name: str) -> Catalog[Card]:
    cards = cards_of(ADVENTURES[name])
    return Catalog(cards, ADVENTURES[name].titles(Catalog(cards)))


def setup(
    adventure: Adventure,
    cards: Catalog[Card],
    players: object,
    options: object,
    seed: object,
    edition: object,
    bare: bool = False,
    numbers: Mapping[str, Sourced[Any]] | None = None,
) -> Setup:
    with about("options"):
        adventure = adventure.in_mode(_options(adventure, options, only="mode").get("mode", ""))
        chosen = _options(adventure, options)
    with about("players"):
        seated = adventure.system.seat_players(_players(adventure, players), cards)
    with about("seed"):
        number = whole_number(seed, "The seed")
    with about("edition"):
        check_edition(edition)
    cards = adventure.read_by(chosen, cards)
    return Setup(adventure, seated, chosen, number, EDITION, bare, cards, numbers or {})


def check_edition(edition: object) -> None:
    if whole_number(edition, "The edition") != EDITION:
        raise BadValue(f"This tqkit knows only edition {EDITION}. A later one needs an upgrade.")


def _players(adventure: Adventure, players: Any) -> Players:
    if players is None:
        players = adventure.system.default_players
    if isinstance(players, Mapping):
        pairs = list(players.items())
    elif isinstance(players, Sequence) and not isinstance(players, str):
        pairs = [(name, None) for name in players]
    else:
        raise BadValue(
            f"The players are a list of names, such as [Ada, Ben], not {quoted(players)}."
        )
    seated: dict[str, Any] = {}
    for name, character in pairs[:100]:
        if not isinstance(name, str):
            raise BadValue("A player's name is text. Map each name to its character or record.")
        if len(name) > _LONGEST_NAME:
            raise BadValue(
                f"A player's name is text of up to {_LONGEST_NAME} letters, not {quoted(name)}."
            )
        if fold(name) in map(fold, seated):
            raise BadValue(f"Two players are called {name!r}.")
        try:
            seated[checked_name(name)] = character
        except ValueError as error:
            raise BadValue(f"A player can't be called {name!r}: {error}.") from None
    return seated


def _options(adventure: Adventure, options: Any, only: str = "") -> dict[str, Choice]:
    if not isinstance(options, Mapping | None):
        raise BadValue(f"The options are a mapping from name to choice, not {quoted(options)}.")
    known = {option.name: option for option in adventure.options}
    chosen = {option.name: option.choices[0] for option in adventure.options}
    for name, value in (options or {}).items():
        with about(str(name)):
            option = known.get(fold(str(name)).replace(" ", "_").replace("-", "_"))
            if option is None:
                raise unknown(f"{adventure.title} option", str(name), known)
            if only in ("", option.name):
                chosen[option.name] = option.read(value)
    return chosen
