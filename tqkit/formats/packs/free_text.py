"""An entry's `text`: each line becomes an effect, for a person to apply by hand."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.cards.card import Card
from tqkit.engine.cards.vocabulary import as_list, as_written
from tqkit.engine.names import fold, listed, quoted
from tqkit.formats import editions, setups
from tqkit.formats.limits import MOST_IN_A_CARD
from tqkit.formats.packs import first_format

_RANK = re.compile(
    r"\s*rank (?P<rank>\d{1,3})(?: \(until rank (?P<until_rank>\d{1,3})\))?[.:,]\s", re.IGNORECASE
)
_COMPLETED = re.compile(r"\s*once completed[.:,]\s", re.IGNORECASE)
_LIMITED = re.compile(r"(.+?) \(?once per (turn|game)\)?")
_HEADING_END = re.compile(r":| [-\u2013\u2014] ")
_LONGEST_HEADING = 100
_FILLERS = ("a", "an", "at", "of", "the")
_NEAR = 0.9  # how like a heading a line's start may be before it counts as a slip


def _lines(text: object) -> list[str]:
    lines = text.splitlines() if isinstance(text, str) else text
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise ValueError("text is the card's words. Put them in quotes if they hold a colon.")
    if len(lines) > MOST_IN_A_CARD:
        raise ValueError(f"text has more than the limit of {MOST_IN_A_CARD:,} lines.")
    return [line for line in lines if line.strip()]


def _headings(model: type[Card], abilities: Iterable[str]) -> dict[str, str]:
    """Maps each heading to its moment. Another game's are included, so as to refuse them."""
    games = (*(adventure.system.card for adventure in ADVENTURES.values()), model)
    printed = (each for game in games for each in game.HEADINGS.items())
    found = {heading: when for when, heading in printed if heading}
    found |= {when: when for when in model.HEADINGS}
    found |= dict(zip(abilities, model.NAMED_MOMENTS, strict=False))
    return {_heading_key(heading): when for heading, when in found.items()}


def _heading_key(heading: str) -> str:
    """Returns a key for matching a heading: its significant words, sorted."""
    words = fold(heading.replace("/", " or ")).replace("'s ", " ").split()
    return " ".join(sorted(word.removesuffix("s") for word in words if word not in _FILLERS))


def _heading_of(line: str, headings: Mapping[str, str]) -> tuple[str, str, str]:
    """Returns the line's moment, its `once` and the rest. With no heading, two are empty."""
    # A Lair's name for an ability may hold a colon itself.
    for end in _HEADING_END.finditer(line[:_LONGEST_HEADING]):
        heading, rest = fold(line[: end.start()]), line[end.end() :]
        limited = _LIMITED.fullmatch(heading)
        name, once = (limited[1], limited[2]) if limited else (heading, "")
        if _heading_key(name) in headings:
            return headings[_heading_key(name)], once, rest
    return "", "", line


def _split_rank(line: str) -> tuple[dict[str, str], str]:
    """Returns the keys that a line's `Rank 2.` or `Once completed.` means, and the rest."""
    if found := _COMPLETED.match(line):
        return {"completed": "yes"}, line[found.end() :]
    if found := _RANK.match(line):
        return {key: n for key, n in found.groupdict().items() if n}, line[found.end() :]
    return {}, line


def _by_hand(
    line: str, model: type[Card], card_type: str, abilities: Sequence[str]
) -> dict[str, Any]:
    """Returns the line as a by-hand effect, at the moment that its heading names."""
    moments, noun = model.moments(card_type), model.noun(card_type)
    ranks, unranked = _split_rank(line) if "rank_costs" in model.model_fields else ({}, line)
    headings = _headings(model, abilities)
    when, once, words = _heading_of(unranked, headings)
    heading = quoted(_HEADING_END.split(unranked)[0].strip())
    own = listed((repr(model.HEADINGS[m] or m.title()) for m in moments), "or")
    start, colon, _ = unranked.partition(":")
    if not when and colon and get_close_matches(_heading_key(start), headings, 1, _NEAR):
        raise ValueError(f"There is no heading {heading}. A line may start with {own}.")
    if when and when not in moments:
        raise ValueError(f"{heading} never comes for {noun}. A line may start with {own}.")
    if not when and card_type == "lair" and ":" in unranked:
        raise ValueError(
            f"The Lair has no ability {heading}. Name it under abilities, "
            "or start the line with its number, as in 'First Ability:'."
        )
    if not when and fold(unranked.partition(":")[0]) == "to complete":
        raise ValueError("'To complete' is tested by the table: write it under a Voyage's needs.")
    if not (words := words.strip().removeprefix("(by hand)").strip()):
        raise ValueError(f"Nothing follows {quoted(line)}. Put its words on the same line.")
    if not when:  # in our own wording, a Rank's power with no heading is a trait
        when = "always" if ranks and "always" in moments else moments[0]
    if once and when not in model.LIMITED_MOMENTS:  # the table keeps no count of these
        once, words = "", f"Once per {once}: {words}"
    return {"when": when, **ranks, **({"once": once} if once else {}), "do": {"by_hand": words}}


def _effect(
    line: str, fields: Mapping[str, Any], model: type[Card], card_type: str, ours: object = ()
) -> dict[str, Any]:
    """Returns a line's effect. `ours` names a Lair's abilities, unless the entry does."""
    if not (moments := model.moments(card_type)):
        raise ValueError(f"Nothing ever happens on a card of the type {card_type}: leave text out.")
    if first_format.KEY in fields:
        return first_format.by_hand(line, moments)
    names = fields.get("abilities", ours)
    abilities = [*map(str, names)] if isinstance(names, list | tuple) else []
    return _by_hand(line, model, card_type, abilities)


def _versions(card: Card) -> Iterator[Card]:
    """Yields the built-in card as each edition has it."""
    adventure = next(each for each in ADVENTURES.values() if each.system.card is type(card))
    for edition in editions.every_edition(adventure):
        if version := setups.catalog(adventure, edition).exact(card.listed_title):
            yield version


def _effects_by_line(card: Card) -> dict[str, Any]:
    """Maps each line of the card's wording to its effect, or to None if a field gives the line."""
    found = dict.fromkeys(map(fold, card.text))
    plain = card.model_copy(update={"effects": ()}).text
    for effect in card.effects:
        lines = card.model_copy(update={"effects": (effect,)}).text
        found |= {fold(line): effect for line in lines if line not in plain}
    return found


def with_our_lines(fields: dict[str, Any], ours: Card) -> dict[str, Any]:
    """Turns each line of text that matches our wording, in any edition, back into our effect."""
    if "text" not in fields:
        return fields
    lines = [ours.reworded.get(fold(line), line) for line in _lines(fields["text"])]
    wording = _effects_by_line(ours)
    for version in () if all(fold(line) in wording for line in lines) else _versions(ours):
        is_all_ours = version.text and [*map(fold, lines)] == [*map(fold, version.text)]
        if is_all_ours and ours.sources["effects"].kind != "owner":
            lines = list(ours.text)  # the owner agreed with our card, so its corrections hold too
        wording = _effects_by_line(version) | wording
    # A Lair's other lines are converted here too, where its abilities' names are known.
    abilities = () if first_format.KEY in fields else getattr(ours, "abilities", ())
    if wording.keys().isdisjoint(map(fold, lines)) and not abilities:
        return fields
    effects = as_list(fields.get("effects", []))
    for line in lines:
        if fold(line) not in wording:
            effects.append(_effect(line, fields, type(ours), ours.type, abilities))
        elif wording[fold(line)] and "effects" not in fields:
            effects.append(as_written(wording[fold(line)]))
    return {key: value for key, value in fields.items() if key != "text"} | {"effects": effects}


def with_text(fields: Mapping[str, Any], model: type[Card], card_type: object) -> dict[str, Any]:
    """Returns the card's fields, with each line of `text` turned into an effect."""
    values = {key: value for key, value in fields.items() if key != "text"}
    if "text" not in fields or not isinstance(card_type, str):
        return values
    free = [_effect(line, fields, model, card_type) for line in _lines(fields["text"])]
    return values | {"effects": [*as_list(values.get("effects", [])), *free]}
