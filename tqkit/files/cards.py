"""Reading cards: the built-in ones, and a file's own on top of them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tqkit.core.cards import Card, Catalog
from tqkit.core.names import fold, quoted, suggestion
from tqkit.core.sources import ASSUMED, STAND_IN, Source
from tqkit.files.document import Document, Problem, file_error, parse


@cache
def built_in(package: str, model: type[Card]) -> tuple[Card, ...]:
    """The cards in a game's `cards` folder. docs/cards.md describes those files."""
    folder = sorted(files(package).joinpath("cards").iterdir(), key=lambda file: file.name)
    documents = [parse(f.read_text("utf-8"), f.name) for f in folder if f.name.endswith(".yaml")]
    return tuple(card for document in documents for card in _sourced(document, model))


def _sourced(document: Document, model: type[Card]) -> Iterator[Card]:
    named = TypeAdapter(dict[str, Source]).validate_python(document.data.get("sources", {}))
    named |= {"assumed": ASSUMED, "stand-in": STAND_IN}
    for index, entry in enumerate(document.data["cards"]):
        # A field that nobody vouches for is a stand-in, even if it is only a zero.
        sources = dict.fromkeys(model.fields(), named[entry.get("rest", "stand-in")])
        fields: dict[str, Any] = {}
        for label, group in entry.items():
            if label != "rest":
                fields |= group
                sources |= dict.fromkeys(group, named[label])
        try:
            yield model.sourced(fields, sources)
        except ValidationError as error:
            problems = document.invalid(error, ("cards", index), model.fields())
            raise file_error(document.name, problems) from None


def overlaid(
    document: Document,
    entries: Sequence[Mapping[str, Any]],
    base: Sequence[Card],
    model: type[Card],
    source: Source,
) -> dict[str, Card]:
    """The cards that a file's entries define or change, by title."""
    known = Catalog(base)
    made: dict[str, Card] = {}
    lines: dict[str, int] = {}
    problems: list[Problem] = []
    for index, entry in enumerate(entries):
        path = ("cards", index)
        fields = {key: value for key, value in entry.items() if value is not None}
        fields |= {key: fold(str(fields[key])) for key in ("type", "color") if key in fields}
        try:
            if _claims_a_source(fields):
                raise ValueError("A file can't say where its cards' values come from.")
            if "type" in fields:
                card = _defined(fields, known, model, source)
            else:
                card = _changed(fields, known, source)
            if fold(card.title) in map(fold, made):
                raise ValueError(f"{card.title} already has an entry: merge the two.")
            made[card.title], lines[card.title] = card, document.line(path)
        except ValidationError as error:
            problems += document.invalid(error, path, model.fields())
        except ValueError as error:
            problems.append(Problem(document.line(path), str(error)))
    together = Catalog({**known, **made}.values())
    for title, card in made.items():
        try:
            card.check_among(together)
        except ValueError as error:
            problems.append(Problem(lines[title], f"{title}: {error}"))
    if problems:
        raise file_error(document.name, problems)
    return made


def _claims_a_source(fields: Mapping[str, Any]) -> bool:
    effects = fields.get("effects")
    parts = [fields, *(effects if isinstance(effects, list) else [effects])]
    keys = [key for part in parts if isinstance(part, Mapping) for key in part]
    return any(key in keys for key in ("sources", "cites", "stated"))


def _defined(
    fields: dict[str, Any], known: Catalog[Card], model: type[Card], source: Source
) -> Card:
    card = model.sourced(fields, dict.fromkeys(model.fields(), source))
    ours = known.exact(card.title)
    if ours is None:
        return card
    if not model.interchangeable(card.type, ours.type):
        raise ValueError(
            f"{ours.title} is this game's {ours.type}: give the new card another name."
        )
    # It takes our card's place, so it is dealt where ours would be, and under our spelling.
    kept = {name: getattr(ours, name) for name in model.DEALT_BY if name not in fields}
    return card.changed(kept | {"name": ours.name}, source)


def _changed(fields: dict[str, Any], known: Catalog[Card], source: Source) -> Card:
    name = fields.pop("name", None)
    if not isinstance(name, str):
        raise ValueError("A card's entry needs a name.")
    ours = known.exact(f"{name} {fields.get('level')}") or known.exact(name)
    if ours is None:
        raise ValueError(
            f"There is no card {quoted(name)} to change. {suggestion(name, known)} "
            "To define a new card, give its type."
        )
    card = ours.changed(fields, source)
    if ours.type == "room" and "level" in fields:
        raise ValueError("A room's level is its place in the Dungeon, which the Adventure fixes.")
    if card.title != ours.title:
        raise ValueError(
            f"There is no card {card.title!r} to change. To define one, give its type."
        )
    return card
