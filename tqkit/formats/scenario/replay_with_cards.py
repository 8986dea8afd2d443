"""The same history played again with other cards. Moves that no longer fit are kept, stranded."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tqkit.engine.errors import BadValue, FileError
from tqkit.engine.names import fold
from tqkit.formats.packs import entries
from tqkit.formats.packs.layers import PackLayer
from tqkit.formats.scenario import reader, writer
from tqkit.formats.yaml import document
from tqkit.history import lines, puzzle_cards
from tqkit.history.game_record import GameRecord
from tqkit.history.header import Header, Values
from tqkit.history.move_tree import Node
from tqkit.history.spoilers import Spoilers


def from_python(name: str, data: Mapping[str, Any], laid: Sequence[PackLayer] = ()) -> GameRecord:
    """Opens a scenario from Python data. Its problems raise `BadValue`, not `FileError`."""
    try:
        return reader.as_authored(document.of_python(name, data), laid)
    except FileError as error:
        if error.file != name:
            raise
        raise BadValue(str(error)) from None


def _replay(record: GameRecord, header: Header, laid: Sequence[PackLayer] = ()) -> GameRecord:
    twin = record.fork()
    twin.header = header
    new = from_python("The game", writer.to_data(twin), laid)
    new.header, new.past_opening = replace(new.header, shipped=header.shipped), record.past_opening
    new.bots, new.deleted = record.bots, record.deleted
    if header.puzzle:
        new.script, new.spoilers = record.script and new.script, _same_spoilers(record, new)
        puzzle_cards.note_changes(record, new)
    return new


def _same_spoilers(old: GameRecord, new: GameRecord) -> Spoilers | None:
    """Returns spoilers that hide only what the old ones hid, as replaying resets them."""
    if not (old.spoilers and new.spoilers):
        return None

    def path(node: Node) -> tuple[str, ...]:
        return tuple(each.text for each in node.since(None))

    ends = (line.end for line in lines.list_lines(new.history).values())
    twins = {path(node): node for end in ends for node in end.since(None)}
    return replace(
        new.spoilers,
        start=twins.get(path(old.spoilers.start), new.spoilers.start),
        reached=tuple(twins[each] for each in map(path, old.spoilers.reached) if each in twins),
        revealed=old.spoilers.revealed,
    )


def with_packs(record: GameRecord, laid: Sequence[PackLayer]) -> GameRecord:
    return _replay(record, record.header, laid)


def with_card(record: GameRecord, name: str, fields: Mapping[str, Any]) -> GameRecord:
    """Replays with one card changed. A `type` defines a new card, and None restores our value."""
    header, cards = record.header, record.setup.cards
    given = {entries.key_of(key): value for key, value in fields.items()}
    if "type" in given:
        identity, title = {"name": name}, name
    else:
        identity, title = cards[name].identity, cards[name].title

    def names_card(entry: Mapping[str, Any]) -> bool:
        named = entries.named_by(entry, cards)
        return named is not None and fold(named.title) == fold(title)

    # The scenario's own entry lies on top, so that is the one to change.
    own = "type" in given or any(map(names_card, header.own.cards))
    layer = header.own if own else header.pack
    entry = identity | entries.merged(next(filter(names_card, layer.cards), {}), given)
    values = Values((*(each for each in layer.cards if not names_card(each)), entry), layer.numbers)
    changed = replace(header, own=values, shipped="") if own else replace(header, pack=values)
    try:
        return _replay(record, changed)
    except BadValue as error:
        problems = (line.partition(": ")[2] for line in str(error).splitlines())
        raise BadValue("\n".join(f"{title}: {problem}" for problem in problems)) from None
