"""Write docs/reference.md and tqkit/schema.json from the models and their docstrings.

Pydantic's own schemas can't see through the validators that read words and steps, and don't know
that one item may stand for a list of one.
"""

import ast
import inspect
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from tqkit.engine.adventure import PLANS
from tqkit.engine.cards.card import Card, Data
from tqkit.engine.cards.scopes import Scope
from tqkit.engine.cards.vocabulary import OneOrMore, Word, as_written
from tqkit.engine.effects.scaling import Scaling
from tqkit.formats import schema
from tqkit.formats.packs import layers
from tqkit.formats.yaml import dumping
from tqkit.games.dragonfire.adventures.planned.keys import Scene
from tqkit.games.dragonfire.components import effect as dragonfire
from tqkit.games.dragonfire.components import moments as dragonfire_moments
from tqkit.games.dragonfire.components.tracks import Amount
from tqkit.games.dragonfire.words import language
from tqkit.games.thunderstone.components import effect as thunderstone
from tqkit.games.thunderstone.words import measures
from tqkit.games.thunderstone.words.fields import Scaled

ROOT = Path(__file__).parents[1]

Json = dict[str, Any]
# A file's values are text until their key says otherwise, so a player may be called No or 007.
TEXT: Json = {"type": ["string", "number", "boolean"]}
PHRASES = {
    "KindText": "kind",
    "MeasureText": "measure",
    "SelectorText": "selector",
    "PrizeText": "card",
    "TokenName": "Token",
}
VERSIONS: Json = {"enum": list(range(1, schema.VERSION + 1))}
NOT_FOR_FILES = ("sources", "cites", "stated", "wording")
ENTRY_KEYS = {
    "text": "Wording to apply by hand, a line for each effect.",
    "new": "In a pack: whether it is a card that tqkit lacks.",
}
GAMES = [*zip((game.system for game in layers.games()), (thunderstone, dragonfire), strict=True)]


class Shape(NamedTuple):
    """What a value may be, for an editor and for a reader."""

    json: Json
    words: str


class Key(NamedTuple):
    name: str
    shape: Shape
    about: str
    field: FieldInfo


def name_of(model: type) -> str:
    """Returns the model's name in the schema, after its game's if it has one."""
    _, layer, *rest = model.__module__.split(".")
    return f"{rest[0]}.{model.__name__}" if layer == "games" else model.__name__


def ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def or_blank(shape: Json) -> Json:
    return {"anyOf": [shape, {"type": "null"}]}


def summary(model: type) -> str:
    return " ".join((model.__doc__ or "").split())


@cache
def docstrings(model: type) -> dict[str, str]:
    """The text that follows each field, in this model or one that it extends."""
    found = {}
    for each in reversed(model.__mro__[: model.__mro__.index(Data)]):
        (node,) = ast.parse(inspect.getsource(each)).body
        for pair in pairwise(getattr(node, "body", ())):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = text
    return found


def limits(notes: Sequence[Any], **keys: str) -> Json:
    flat = [each for note in notes for each in getattr(note, "metadata", [note])]
    pairs = ((key, getattr(note, name, None)) for note in flat for key, name in keys.items())
    return {key: value for key, value in pairs if value is not None}


def shape_of(kind: Any, notes: Sequence[Any] = ()) -> Shape:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return shape_of(parts[0], [*parts[1:], *notes])
    if origin is Literal and set(dragonfire_moments.SHARED) <= set(parts):
        return Shape({"enum": list(parts)}, "moment")
    if origin is Literal:
        return Shape({"enum": list(parts)}, ", ".join(f"`{part}`" for part in parts))
    if origin in (Union, UnionType):
        shapes = [shape_of(part, notes) for part in parts if part is not NoneType]
        either = Shape({"anyOf": [s.json for s in shapes]}, ", ".join(s.words for s in shapes))
        return either if len(shapes) > 1 else shapes[0]
    if origin in (list, tuple):
        item = shape_of(parts[0])
        sizes = limits(notes, minItems="min_length", maxItems="max_length")
        array = {"type": "array", "items": item.json, **sizes}
        if OneOrMore in notes:
            return Shape({"anyOf": [item.json, array]}, f"{item.words}, or a list")
        return Shape(array, f"list of {item.words}")
    if origin in (dict, Mapping):
        values = {"additionalProperties": shape_of(parts[1]).json}
        return Shape({"type": "object", **values}, "mapping")
    return plain_shape(kind, notes)


def plain_shape(kind: Any, notes: Sequence[Any]) -> Shape:
    if kind is Any:
        return Shape({}, "")
    if kind is bool:  # editors read YAML 1.2, in which yes and no are text
        return Shape({"enum": [True, False, "yes", "no"]}, "yes or no")
    if kind is int:
        span = limits(notes, minimum="ge", maximum="le")
        words = f"{span['minimum']} to {span['maximum']}" if len(span) == 2 else "number"
        return Shape({"type": "integer", **span}, "number" if words.endswith("999") else words)
    if kind is str:
        makers = [getattr(getattr(note, "func", None), "__name__", "") for note in notes]
        words = next((PHRASES[maker] for maker in makers if maker in PHRASES), "text")
        return Shape(TEXT | limits(notes, maxLength="max_length"), words)
    if kind is Amount:
        return Shape({"type": ["string", "integer"]}, "amount")
    return Shape(ref(name_of(kind)), getattr(kind, "family", kind.__name__.lower()))


def keys_of(model: type[Data]) -> list[Key]:
    special = {
        "adventures": Shape({"type": "array", "items": ref("Adventure")}, "list of Adventures"),
        "tqkit": Shape(VERSIONS, f"1 to {schema.VERSION}"),
        "cards": Shape({"type": "array", "items": ref("Card")}, "list of cards"),
        "numbers": Shape(ref("Numbers"), "mapping"),
        "steps": Shape({"type": "array", "items": ref("Step")}, "list of steps"),
    }
    return [
        Key(
            field.alias or name,
            special.get(name) or shape_of(field.annotation, field.metadata),
            docstrings(model).get(name, ""),
            field,
        )
        for name, field in model.model_fields.items()
        if name not in NOT_FOR_FILES or model is schema.ExpectStep
    ]


def words_of(family: type[Word]) -> dict[str, type[Word]]:
    return dict(sorted(family._members.items()))


# The JSON Schema


def described(shape: Json, about: str) -> Json:
    return {"description": about, **shape} if about else shape


def object_of(model: type[Data], blanks: bool = False) -> Json:
    keys = keys_of(model)
    required = [key.name for key in keys if key.field.is_required()]
    properties = {
        key.name: described(
            or_blank(key.shape.json) if blanks and key.name not in required else key.shape.json,
            key.about,
        )
        for key in keys
    }
    whole = {"properties": properties, "required": required, "additionalProperties": False}
    return described({"type": "object", **whole}, summary(model))


def entry_of(model: type[Card]) -> Json:
    entry: Json = object_of(model, blanks=True) | {"required": ["name"]}
    extra = {"text": Annotated[list[str], OneOrMore], "new": bool}
    for name, about in ENTRY_KEYS.items():
        entry["properties"][name] = described(or_blank(shape_of(extra[name]).json), about)
    return entry


def json_schema() -> str:
    models: list[type[Data]] = [schema.ScenarioFile, schema.Pack, schema.Variation, *PLANS, Scene]
    models.append(schema.Choice)
    known = {name_of(model): object_of(model, blanks=True) for model in models}
    known["Pack"]["properties"]["tqkit"] = VERSIONS
    known["Step"] = {"anyOf": [TEXT, *map(object_of, schema.STEP_KINDS.values())]}
    known["Adventure"] = {"anyOf": [ref(name_of(plan)) for plan in PLANS]}
    known["Card"] = {"anyOf": [ref(name_of(system.card)) for system, _ in GAMES]}
    numbers = {
        name: described(or_blank(shape_of(setting.kind).json), f"{setting.about}.")
        for name, setting in layers.settings().items()
    }
    known["Numbers"] = {"type": "object", "properties": numbers, "additionalProperties": False}
    for system, words in GAMES:
        known[name_of(system.card)] = entry_of(system.card)
        known[name_of(words.Effect)] = object_of(words.Effect)
        for family in (words.Condition, words.Action):
            known[name_of(family)] = {"anyOf": [*map(object_of, words_of(family).values())]}
    whole = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Generated by tools/reference.py.",
        "title": "A tqkit scenario or card pack",
        "if": {"required": ["adventure"]},
        "then": ref("ScenarioFile"),
        "else": ref("Pack"),
    }
    # A definition to a line keeps the file small, and its changes readable.
    lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(d)}" for name, d in known.items())
    return f'{json.dumps(whole, indent=2)[:-2]},\n  "$defs": {{\n{lines}\n  }}\n}}\n'


# The page


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|" + "---|" * len(heads), *lines[1:]])


def key_table(model: type[Data]) -> str:
    rows = [
        (
            f"`{k.name}`" + "\\*" * (k.field.is_required() and k.name != "type"),
            k.shape.words,
            k.about,
        )
        for k in keys_of(model)
    ]
    if not issubclass(model, Card):
        return table(("key", "takes", "meaning"), rows)
    rows += [("`text`", "text", ENTRY_KEYS["text"]), ("`new`", "yes or no", ENTRY_KEYS["new"])]
    read_on = {**model.READ_ON, "text": model.READ_ON["effects"]}
    types = (read_on.get(key.strip("`\\*"), model.PRINTED) for key, _, _ in rows)
    typed = [(*row, some_of(each, model.PRINTED)) for row, each in zip(rows, types, strict=True)]
    return table(("key", "takes", "meaning", "types"), typed)


def in_code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def in_short(moments: Sequence[str]) -> str:
    """Names Dragonfire's shared moments together, where nearly all of them are meant."""
    shared = dragonfire_moments.SHARED
    if len(lacking := [when for when in shared if when not in moments]) > 2:
        return in_code(moments)
    but = f" but {in_code(lacking)}" if lacking else ""
    return f"{in_code(when for when in moments if when not in shared)}, the shared moments{but}"


def some_of(some: Collection[str], every: Collection[str]) -> str:
    """Name them or the others, whichever is shorter."""
    others = [each for each in every if each not in some]
    if len(others) < len(some):
        return f"all but {in_code(others)}" if others else "all"
    return in_code(each for each in every if each in some)


def moment_table(card: type[Card]) -> str:
    types: dict[tuple[str, ...], list[str]] = {}
    for each in card.READ_ON["effects"]:
        types.setdefault(card.moments(each), []).append(each)
    return table(("types", "`when`"), [(in_code(some), in_short(m)) for m, some in types.items()])


def exception(scope: Scope, case: str) -> str:
    """A limit that holds in one case only, as a sentence."""
    parts = [f"only on {in_code(scope.types)}"] if scope.types else []
    parts += [f"only at {in_code(scope.moments)}"] if scope.moments else []
    parts += [f"not at {in_code(scope.never)}"] if scope.never else []
    return f"{case[0].upper()}{case[1:]}: {', and '.join(parts) or 'refused'}."


def where_table(
    head: str, card: type[Card], words: Mapping[str, tuple[Any, Sequence[Scope]]]
) -> str:
    """Each word comes with the moments that its grammar allows, and its scopes."""
    every = card.READ_ON["effects"]
    rows: dict[tuple[str, str, str], list[str]] = {}
    for word, (allowed, scopes) in words.items():
        sites = [
            (each, when)
            for each in every
            for when in card.moments(each)
            if when in allowed and all(s.case or s.covers(each, when) for s in scopes)
        ]
        types = dict.fromkeys(each for each, _ in sites)
        theirs = [m for m in card.HEADINGS if any(m in card.moments(each) for each in types)]
        moments = some_of({when for _, when in sites}, theirs)
        cases = " ".join(exception(scope, scope.case.text) for scope in scopes if scope.case)
        rows.setdefault((some_of(types, every), moments, cases or "none"), []).append(word)
    heads = (head, "types", "of their moments", "further limits")
    return table(heads, [(in_code(names), *row) for row, names in rows.items()])


def moments_for(word: type[Word], words: Any) -> Collection[str]:
    """The moments at which an effect's own validator lets it stand."""
    lasting = thunderstone.TRAITS if words is thunderstone else ("continuous",)
    headings = thunderstone.HEADINGS if words is thunderstone else dragonfire_moments.HEADINGS
    if word.free_text or issubclass(word, words.Condition | words.Standing):
        return list(headings)
    too_soon = ("reveal",) if getattr(word, "needs_a_player", False) else ()
    return [when for when in headings if when not in (*lasting, *too_soon)]


def where_section(card: type[Card], words: Any) -> Iterator[str]:
    yield "Among the types with effects. Anywhere else a word would do nothing, and is refused."
    for family in (words.Condition, words.Action):
        found = {name: (moments_for(w, words), w.scopes) for name, w in words_of(family).items()}
        yield where_table(family.family, card, found)
    if words is thunderstone:
        kinds = ("KIND", *(f"KIND {place}" for place in measures.LANGUAGE.grammar.areas if place))
        scopes = {name: measures.measure(name).scopes for name in (*measures.MEASURES, *kinds)}
        yield where_table("measure", card, {n: (words.HEADINGS, s) for n, s in scopes.items()})


def word_table(head: str, words: Mapping[str, type[Data]]) -> str:
    rows = []
    for word, model in words.items():
        keys = {key.name: key for key in keys_of(model)}
        scaled = issubclass(model, Scaling)
        # Dragonfire's modifiers, and its words for encounters, all have these.
        group = [key for key in ("each", "one", "until") if key in keys]
        group = group if "dragonfire" in model.__module__ and "one" in group else []
        others = [
            f"`{name}`" + "\\*" * key.field.is_required() + f" ({key.shape.words})"
            for name, key in keys.items()
            if name not in (word, *group) and not (scaled and name in Scaling.model_fields)
        ]
        standing = issubclass(model, thunderstone.Standing | dragonfire.Standing)
        beside = "; ".join([*others, *["selecting"] * bool(group), *["scaling"] * scaled])
        rows.append((f"`{word}`" + " †" * standing, keys[word].shape.words, beside, summary(model)))
    return table((head, "takes", "beside it", "meaning"), rows)


def dragonfire_notes() -> Iterator[str]:
    yield (
        "† A `continuous` effect takes only these, and `by_hand`. Elsewhere they last `until` the "
        "end of the `turn`, `round`, `scene` or `game`, or the `next attack` or `next purchase`."
    )
    yield (
        "Selecting is `each` or `one`, with a [selector](dragonfire-effects.md#selectors). Scaling "
        "is as in Thunderstone Quest. A card in play, or `later`, answers these **shared "
        f"moments**: {in_code(dragonfire_moments.SHARED)}."
    )
    grammar = language.GRAMMAR
    parts = {"areas": filter(None, grammar.areas), "references": grammar.references}
    parts |= {"states": grammar.states, "numbers": grammar.numbers, "measures": language.MEASURES}
    yield table(("part", "words"), [(name, in_code(words)) for name, words in parts.items()])


def game_section(system: Any, words: Any) -> Iterator[str]:
    yield f"## {system.title}"
    yield from (f"### A card of {system.title}", key_table(system.card))
    yield from (f"### An effect in {system.title}", key_table(words.Effect))
    yield moment_table(system.card)
    yield word_table("condition", words_of(words.Condition))
    yield word_table("action", words_of(words.Action))
    if words is thunderstone:
        yield "† A trait takes only these and `by_hand`. Elsewhere they last until the turn ends."
        keys = "; ".join(f"`{key.name}` ({key.shape.words})" for key in keys_of(Scaled))
        yield f"**Scaling** is {keys}. {summary(Scaling)}"
        names = ", ".join(f"`{name}`" for name in measures.MEASURES)
        yield f"A **measure** [counts cards](effects.md#measures-how-many), or is one of {names}."
    else:
        yield from dragonfire_notes()
    yield f"### Where each word of {system.title} is read"
    yield from where_section(system.card, words)
    plan = next(each for each in PLANS if each.__module__.startswith(system.package))
    yield from (f"### An Adventure of {system.title}", summary(plan), key_table(plan))
    if "scenes" in plan.model_fields:
        yield from ("### A Scene", summary(Scene), key_table(Scene))
    yield f"### The base numbers of {system.title}"
    rows = [
        (
            f"`{name}`",
            shape_of(setting.kind).words,
            f"{setting.about}.",
            f"`{dumping.in_flow(as_written(setting.ours.value))}` ({setting.ours.source.kind})",
        )
        for name, setting in system.numbers.settings().items()
    ]
    yield table(("name", "takes", "meaning", "ours"), rows)


def page() -> str:
    parts = [
        "# Reference",
        "<!-- Generated by tools/reference.py, from the models and their docstrings. -->",
        "Every key of a [scenario file](scenario-format.md), a [card](cards.md) and a "
        "[pack](packs.md). A key marked \\* is required.",
        "[`tqkit/schema.json`](../tqkit/schema.json) says the same to an editor, for scenarios and "
        "packs alike. It knows only the usual spellings, and not the names of cards, facts or "
        "moves: `tqkit check` has the last word. With the YAML language server, start a file with:",
        "```yaml\n# yaml-language-server: $schema=path/to/tqkit/schema.json\n```",
        *("## A scenario", key_table(schema.ScenarioFile)),
        *(
            "### A step",
            "A step is a move, or one of these.",
            word_table("step", schema.STEP_KINDS),
        ),
        *("### A prediction's choice", key_table(schema.Choice)),
        *("### A variation", key_table(schema.Variation)),
        *("## A pack", key_table(schema.Pack)),
        *(part for system, words in GAMES for part in game_section(system, words)),
    ]
    return "\n\n".join(parts) + "\n"


def generated() -> dict[Path, str]:
    return {ROOT / "docs/reference.md": page(), ROOT / "tqkit/schema.json": json_schema()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
