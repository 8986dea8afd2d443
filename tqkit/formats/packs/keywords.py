"""A card's keywords, from how a person types them. A misspelt one would switch effects off."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache

from tqkit.engine.adventure import ADVENTURES
from tqkit.engine.cards.card import Card, parts_of
from tqkit.engine.cards.vocabulary import Word
from tqkit.engine.names import fold, quoted, suggestion
from tqkit.formats import setups

SIC = "(sic)"  # follows a keyword that is meant just as it is typed
_MARKED = re.compile(r"(.+?) ?\(sic\)", re.IGNORECASE)
_SIGNS = re.compile(r"[/\\|+*\t\u2022\u00b7\u2219\u22c5\u25cf\u25aa\u25c6\u30fb\u3001\uff0c\uff0f]")
_JOINTS = re.compile(r"&|(?:^| )(?:and|[-\u2013\u2014])(?: |$)", re.IGNORECASE)
_HALF = re.compile(r"\bhalf-(?=\w)", re.IGNORECASE)
_GLUED = re.compile(r"(?<=[a-z])(?<!half)(?=[A-Z])")
_LONGEST = 200  # a longer text is no keyword, which the card's model says
_LONG_WORD = 7  # letters, from which two of them may be wrong
# These words are close to one of our keywords, but are more likely meant than mistyped.
_OTHER_WORDS = (
    *("blight", "bright", "fight", "flight", "might", "night", "sight", "wight", "lighter"),
    *("bog", "cow", "creature", "dire", "elk", "fly", "key", "lair", "lizard", "mire", "orb"),
    *("primate", "warm"),
)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


@cache
def _ours(model: type[Card]) -> dict[str, str]:
    """Maps letters to built-in keywords. It omits a pack's, so no entry depends on another."""
    adventure = next(each for each in ADVENTURES.values() if each.system.card is model)
    found = (keyword for card in setups.cards_of(adventure) for keyword in card.keywords)
    return {"".join(_words(keyword)): keyword for keyword in found}


def read(typed: str, model: type[Card]) -> Iterator[str]:
    """Yields the keywords in one item of a list. Raises `ValueError` for a likely slip."""
    if len(typed) > _LONGEST:
        yield typed
        return
    for part in map(str.strip, _SIGNS.split(typed)):
        if _MARKED.fullmatch(part):
            yield part
            continue
        for phrase in filter(_words, _JOINTS.split(part)):
            yield from _read_phrase(phrase.strip(), model)


def marked(keyword: str, model: type[Card]) -> str:
    """Returns the keyword, followed by `(sic)` if it wouldn't otherwise be read back the same."""
    with suppress(ValueError):
        if [*read(keyword, model)] == [keyword]:
            return keyword
    return f"{keyword} {SIC}"


def unmarked(keyword: object) -> object:
    match = isinstance(keyword, str) and len(keyword) <= _LONGEST and _MARKED.fullmatch(keyword)
    return match[1] if match else keyword


def check_asked(card: Card, cards: Mapping[str, Card]) -> None:
    """Raises `ValueError` if the card's effects look for a keyword that no card has."""
    for word in parts_of(card):
        if isinstance(word, Word) and (keyword := word.keyword()):
            known = {*_ours(type(card)).values(), *(k for c in cards.values() for k in c.keywords)}
            if fold(keyword) not in map(fold, known):
                near = suggestion(keyword, sorted(known))
                raise ValueError(f"No card has the keyword {quoted(keyword)}. {near}")


def _read_phrase(phrase: str, model: type[Card]) -> list[str]:
    ours, words = _ours(model), _words(phrase)
    types = {"".join(_words(name)): name.title() for name in model.PRINTED}
    if known := _all_known(words, types | ours):
        return known
    insist = f"If the card does say so, write {quoted(f'{phrase} {SIC}')}."
    # Half-Orc is one word, and no Orc. Edged-Heavy and EdgedHeavy are two.
    parts = _words(_GLUED.sub(" ", _HALF.sub("half", phrase)))
    for word in ("".join(words), *parts):
        if word in ours:
            raise ValueError(
                f"{quoted(phrase)} holds the keyword {ours[word]!r}. "
                f"Put a comma between keywords. {insist}"
            )
        if word in types or word in _OTHER_WORDS:
            continue
        if near := next((each for each in ours if _is_near(word, each)), None):
            raise ValueError(
                f"There is no keyword {quoted(phrase)}. Did you mean {ours[near]!r}? {insist}"
            )
    return [phrase]


def _all_known(words: list[str], known: Mapping[str, str]) -> list[str]:
    """Returns the known keywords that these words spell, or none if any word is left over."""
    found: list[str] = []
    while words:
        length = next((n for n in range(len(words), 0, -1) if "".join(words[:n]) in known), 0)
        if not length:
            return []
        found.append(known["".join(words[:length])])
        words = words[length:]
    return found


def _is_near(word: str, keyword: str) -> bool:
    inflected = (f"{keyword}es", f"{keyword}al", f"{keyword[:-1]}ves", f"{keyword[:-1]}ven")
    return word in inflected or _within_edits(word, keyword, 2 if len(keyword) >= _LONG_WORD else 1)


def _within_edits(one: str, other: str, slips: int) -> bool:
    """Returns whether that many added, dropped, changed or swapped letters make the words equal."""
    if abs(len(one) - len(other)) > slips:
        return False
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    if one == other or not slips:
        return one == other
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within_edits(*rest, slips - 1) for rest in rests)
