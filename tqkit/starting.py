"""The three ways to get a `Game`: deal one, lay one out, or open one."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any

from tqkit.analysis import bots as seating
from tqkit.core import stranding
from tqkit.core.header import Header
from tqkit.core.sources import OWNER
from tqkit.core.study import Study
from tqkit.dragonfire.sheet import Sheet
from tqkit.files import (
    opening,
    recasting,
    record_cards,
    records,
    schema,
    setups,
)
from tqkit.files.packs import Packs, Stock, opened
from tqkit.files.records import Record
from tqkit.game import Game


def new(
    adventure: str,
    players: Sequence[str] | Mapping[str, str | PathLike[str] | Record | None] | None = None,
    *,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    edition: int = setups.EDITION,
    bots: Iterable[str] = (),
    packs: Packs = (),
) -> Game:
    """Deal a game of one of `tq.adventures`. With no seed, the deal is random.

    `players` is a list of names, or for Dragonfire a mapping from name to a character, a
    `Record`, or the path of one. `bots` names those that the built-in bot plays, or maps each
    to your own function.
    """
    chosen = setups.ADVENTURES[adventure]
    seed = secrets.randbelow(10**9) if seed is None else seed
    laid = opened(packs)
    seats, carried = records.brought(players, laid)
    stock = Stock(chosen)
    for pack in (record_cards.as_pack(carried), *laid):
        stock.lay(pack, OWNER)
    setup = setups.setup(chosen, stock.catalog, seats, options, seed, edition, False, stock.numbers)
    game = Game(Study(setup, Header(pack=stock.take())))
    game.bots = bots
    return game


def scenario(
    adventure: str,
    players: Sequence[str] | Mapping[str, Any] | None = None,
    *,
    packs: Packs = (),
    **keys: Any,
) -> Game:
    """A scenario from Python's data. The keywords are a file's keys, such as `given` and `steps`.

    It opens at its start, with its steps ahead.
    """
    laid = opened(packs)
    seats, carried = records.brought(players, laid)
    if carried:  # these lie lowest, under the file's key `pack` too
        laid = [record_cards.as_pack(carried), *opened(keys.pop("pack", None)), *laid]
    if isinstance(seats, Mapping):
        seats = {n: s.as_written() if isinstance(s, Sheet) else s for n, s in seats.items()}
    data = {"tqkit": schema.VERSION, "adventure": adventure, "players": seats, **keys}
    seated = keys.get("bots")
    if isinstance(seated, Mapping):  # a file's data can hold the names, and not the functions
        data["bots"] = list(seated)
    study = recasting.from_python("The scenario", data, laid)
    if isinstance(seated, Mapping):
        study.bots = seating.seated(study.setup, seated)
    stranding.warn(stranding.stops(study.history))
    return Game(study)


def load(source: str | PathLike[str], *, packs: Packs = ()) -> Game:
    """Open one of `tq.scenarios` by name, a file, a share code or a link.

    A scenario opens at its start with its steps ahead, and a saved game where it was left.
    """
    study = opening.open_study(source, opened(packs))
    stranding.warn(stranding.stops(study.history))
    return Game(study)
