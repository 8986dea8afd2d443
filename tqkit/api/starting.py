"""The three ways to get a `Game`: deal one, lay one out, or open one."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from tqkit.engine.adventure import Adventures
from tqkit.engine.rulebook.sources import OWNER
from tqkit.formats import opening, schema
from tqkit.formats.editions import edition_of
from tqkit.formats.packs import choosing
from tqkit.formats.packs.layers import Stock, games
from tqkit.formats.packs.pack_reader import Packs, opened
from tqkit.formats.scenario import replay_with_cards
from tqkit.game import Game, own_bots
from tqkit.games.dragonfire import record_cards, records
from tqkit.games.dragonfire.components.character_sheet import CharacterSheet
from tqkit.games.dragonfire.records import Record
from tqkit.history import bots as seating
from tqkit.history import replay_warnings
from tqkit.history.game_record import GameRecord
from tqkit.history.header import Header

Seating = Sequence[str] | Mapping[str, str | PathLike[str] | Record | None] | None


def adventures_with(packs: Packs) -> Adventures:
    """Return `tq.adventures`, followed by those that the packs define."""
    laid = opened(packs)
    stock = Stock(games()[0])
    for pack in laid:
        stock.lay(pack, OWNER)
    return choosing.offered(laid)


def new(
    adventure: str,
    players: Seating = None,
    *,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    edition: int | None = None,
    bots: Iterable[str] = (),
    packs: Packs = (),
) -> Game:
    """Deal a game of one of `tq.adventures`, or of a pack's. With no seed, the deal is random.

    `players` is a list of names, or for Dragonfire a mapping from name to a character, a
    `Record`, or the path of one. `bots` names those that the built-in bot plays, or maps each
    to "easy", "normal" or your own function. With no `edition`, it is played by the newest.
    """
    seed = secrets.randbelow(10**9) if seed is None else seed
    laid = opened(packs)
    chosen = choosing.to_deal(adventure, laid, edition)
    seats, carried = records.brought(players, laid, edition)
    stock = Stock(chosen, edition_of(chosen, edition))
    for pack in (record_cards.as_pack(carried), *laid):
        stock.lay(pack, OWNER)
    setup = stock.setup(seats, options, seed)
    game = Game(GameRecord(setup, Header(pack=stock.take(), mine=stock.mine)))
    game.bots = bots
    return game


def scenario(
    adventure: str,
    players: Sequence[str] | Mapping[str, Any] | None = None,
    *,
    packs: Packs = (),
    **keys: Any,
) -> Game:
    """Returns a scenario made from a file's keys, such as `given` and `steps`, as keywords.

    It opens at its start, with its steps ahead.
    """
    laid = opened(packs)
    seats, carried = records.brought(players, laid, keys.get("edition"))
    if carried:  # a character's own cards have the lowest priority, below the key `pack` too
        laid = [record_cards.as_pack(carried), *opened(keys.pop("pack", None)), *laid]
    if isinstance(seats, Mapping):
        seats = {
            n: s.as_written() if isinstance(s, CharacterSheet) else s for n, s in seats.items()
        }
    data = {"tqkit": schema.VERSION, "adventure": adventure, "players": seats, **keys}
    seated = keys.get("bots")
    if isinstance(seated, Mapping):  # a file's data can hold the bots' names, but not functions
        data["bots"] = list(seated)
    record = replay_with_cards.from_python("The scenario", data, laid).record
    if isinstance(seated, Mapping):
        record.bots = seating.seated(record.setup, own_bots(seated))
    replay_warnings.warn(record.header.departures, replay_warnings.stops(record.history))
    return Game(record)


def load(source: str | PathLike[str], *, packs: Packs = (), edition: int | None = None) -> Game:
    """Open one of `tq.scenarios` by name, a file, a scenario's YAML text, a share code or a link.

    A scenario opens at its start with its steps ahead, and a saved game where it was left.
    `edition` plays it by that edition instead of its own.
    """
    record = opening.open_record(source, opened(packs), edition)
    replay_warnings.warn(record.header.departures, replay_warnings.stops(record.history))
    return Game(record)
