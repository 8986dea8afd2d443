"""The same history played again with other cards. Moves that no longer fit are kept, stranded."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tqkit.core import lines, puzzle_cards
from tqkit.core.errors import BadValue, FileError
from tqkit.core.header import Header, Values
from tqkit.core.history import Node
from tqkit.core.names import fold
from tqkit.core.study import Study
from tqkit.core.veil import Veil
from tqkit.files import document, entries, packs, reader, writer


def from_python(name: str, data: Mapping[str, Any], laid: Sequence[packs.Pack] = ()) -> Study:
    """Data that no file holds gives a `BadValue`, where a file's would give a `FileError`."""
    try:
        return reader.as_authored(document.of_python(name, data), laid)
    except FileError as error:
        if error.file != name:
            raise
        raise BadValue(str(error)) from None


def _recast(study: Study, header: Header, laid: Sequence[packs.Pack] = ()) -> Study:
    twin = study.fork()
    twin.header = header
    new = from_python("The game", writer.to_data(twin), laid)
    new.header, new.told = replace(new.header, shipped=header.shipped), study.told
    new.bots, new.deleted = study.bots, study.deleted
    if header.puzzle:
        new.script, new.veil = study.script and new.script, _same_veil(study, new)
        puzzle_cards.note_changes(study, new)
    return new


def _same_veil(old: Study, new: Study) -> Veil | None:
    """A file's puzzle opens afresh. This one hides only what it hid before."""
    if not (old.veil and new.veil):
        return None

    def way(node: Node) -> tuple[str, ...]:
        return tuple(each.text for each in node.since(None))

    ends = (line.end for line in lines.of(new.history).values())
    twins = {way(node): node for end in ends for node in end.since(None)}
    return replace(
        new.veil,
        start=twins.get(way(old.veil.start), new.veil.start),
        reached=tuple(twins[each] for each in map(way, old.veil.reached) if each in twins),
        lifted=old.veil.lifted,
    )


def with_packs(study: Study, laid: Sequence[packs.Pack]) -> Study:
    return _recast(study, study.header, laid)


def with_card(study: Study, name: str, fields: Mapping[str, Any]) -> Study:
    """With a `type` it makes the card up. Else the values are the owner's, and None is ours."""
    header, cards = study.header, study.setup.cards
    given = {entries.key_of(key): value for key, value in fields.items()}
    if "type" in given:
        identity, title = {"name": name}, name
    else:
        identity, title = cards[name].identity, cards[name].title

    def is_it(entry: Mapping[str, Any]) -> bool:
        named = entries.named_by(entry, cards)
        return named is not None and fold(named.title) == fold(title)

    # The scenario's own entry lies on top, so that is the one to change.
    own = "type" in given or any(map(is_it, header.own.cards))
    layer = header.own if own else header.pack
    entry = identity | entries.merged(next(filter(is_it, layer.cards), {}), given)
    values = Values((*(each for each in layer.cards if not is_it(each)), entry), layer.numbers)
    changed = replace(header, own=values, shipped="") if own else replace(header, pack=values)
    try:
        return _recast(study, changed)
    except BadValue as error:
        problems = (line.partition(": ")[2] for line in str(error).splitlines())
        raise BadValue("\n".join(f"{title}: {problem}" for problem in problems)) from None
