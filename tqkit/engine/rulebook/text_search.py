"""Finding texts by plain words: endings and filler don't matter, and rare words count most."""

import re
from collections.abc import Mapping
from functools import lru_cache
from math import log

from tqkit.engine.names import fold

_FILLER_WORDS = """a about allowed am an and any are as at be by can could did do does for from get
happen happens has have how i if in is it its many may me much must my of on or our should that the
their them then there this to us was we what when where which while who why will with work works
would you your"""
_FILLER = frozenset(_FILLER_WORDS.split())
# Irregular forms, and what people say for the rulebooks' words.
_SAME_AS = {"drawn": "draw", "drew": "draw", "bought": "buy", "lost": "lose", "won": "win"}
_SAME_AS |= {"sunk": "sink", "sank": "sink", "lent": "lend", "beaten": "beat", "dice": "die"}
_SAME_AS |= {"aboard": "board", "fight": "battle", "fought": "battle"}
_SAME_AS |= dict.fromkeys(("go", "leave", "travel", "movement"), "move")
_SAME_AS |= {"help": "assist"} | dict.fromkeys(("hold", "carry", "equip"), "wield")
_ENDINGS = (r"(?<=[^s])s$", r"(?:ing|ed|er)$", r"(?<=[^aeiou])(?:ie|i|y)$|e$")
_HEADING = 1.5  # what a word in the heading adds, where one in the text is 1


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    word = _SAME_AS.get(word, word)
    for ending in _ENDINGS:
        cut = re.sub(ending, "", word)
        word = cut if len(cut) >= 3 else word
    return re.sub(r"(?<=..)(.)\1$", r"\1", word)


@lru_cache(maxsize=4096)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, _words(text)))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", fold(text)) if word not in _FILLER]


def ranked(words: str, entries: Mapping[str, tuple[str, str]], *, near: bool = False) -> list[str]:
    """Returns the keys of the (heading, text) entries that have all the words, the best first.

    Those with most of the words follow if `near` is set, or if none has them all.
    """
    typed = fold(words).split()
    if not typed:
        return list(entries)
    wholes = {key: fold(" ".join(entry)) for key, entry in entries.items()}
    # Matching substrings catches half a word, and a question that is all filler.
    exact = {key for key, whole in wholes.items() if all(word in whole for word in typed)}
    stems = sorted(_stems(words))
    holders = {stem: {key for key in entries if stem in _stems(wholes[key])} for stem in stems}
    weights = {stem: log(1 + len(entries) / len(keys)) for stem, keys in holders.items() if keys}

    def found(key: str) -> float:
        return sum(weight for stem, weight in weights.items() if key in holders[stem])

    def score(key: str) -> float:
        heading = _stems(entries[key][0])
        hits = sum(weights.get(stem, 0) for stem in stems if stem in heading)
        return found(key) + _HEADING * hits / max(1, len(heading))

    full = exact | (set.intersection(*holders.values()) if holders else set())
    kept = full
    if near or not full:
        enough = 0.4 * sum(weights.values())
        kept = full | {key for key in entries if found(key) > enough}
    return sorted((key for key in entries if key in kept), key=lambda k: (k not in full, -score(k)))
