"""Fit text to a space. SVG wraps nothing and the reader's fonts are unknown, so this estimates."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, NamedTuple

_EMS = {
    **dict.fromkeys("ijl'|", 0.23),
    **dict.fromkeys(" .,:;!ftI/[]", 0.28),
    **dict.fromkeys('r-()"', 0.34),
    **dict.fromkeys("cksvxyzJ", 0.5),
    **dict.fromkeys("ABEFKLPSTVXYZ&", 0.66),
    **dict.fromkeys("wCDGHNOQRU", 0.75),
    **dict.fromkeys("mM%", 0.85),
    **dict.fromkeys("W@…—", 1.0),
}


@dataclass(frozen=True)
class Font:
    size: float
    family: Literal["sans", "serif", "mono"] = "sans"
    bold: bool = False
    italic: bool = False
    spacing: float = 0

    def width(self, text: str) -> float:
        if self.family == "mono":
            return len(text) * self.size * 0.61
        letters = sum(map(_ems, text)) * self.size * (1.07 if self.bold else 1)
        return letters + self.spacing * len(text)

    def clip(self, text: str, room: float) -> str:
        text = plain(text)
        if self.width(text) <= room:
            return text
        return text[: self._fitting(text, room - self.width("…"))].rstrip() + "…"

    def shrunk(self, text: str, room: float, least: float) -> "Font":
        """This font, or a smaller one in which the text fits."""
        size = self.size * room / max(self.width(text), room)
        return replace(self, size=max(least, int(size * 10) / 10))

    def wrap(self, text: str, room: float, most: int) -> list[str]:
        lines = ["".join(run.text for run in line) for line in flow([Run(text, self)], room)]
        if len(lines) > most:
            lines[most - 1 :] = [self.clip(" ".join(lines[most - 1 :]), room)]
        return lines

    def pieces(self, word: str, room: float) -> Iterator[str]:
        """A word, broken wherever it is wider than a line."""
        while word:
            count = max(1, self._fitting(word, room))
            yield word[:count]
            word = word[count:]

    def _fitting(self, text: str, room: float) -> int:
        for count, letter in enumerate(text):
            room -= self.width(letter)
            if room < -0.01:
                return count
        return len(text)


class Run(NamedTuple):
    text: str
    font: Font


def _ems(letter: str) -> float:
    if letter in _EMS or letter.isascii():
        return _EMS.get(letter, 0.56)
    if unicodedata.combining(letter):
        return 0
    return 1.1 if unicodedata.east_asian_width(letter) in "WF" else 0.66


def plain(text: str) -> str:
    return " ".join(text.split())


def flow(runs: Iterable[Run], room: float) -> list[list[Run]]:
    """Break runs into lines."""
    lines: list[list[Run]] = []
    left = 0.0
    for word in _words(runs, room):
        before = lines[-1][-1] if lines else word[0]
        space = Run(" ", min(before.font, word[0].font, key=_ornament))
        gap, width = space.font.width(" "), sum(font.width(text) for text, font in word)
        if lines and gap + width <= left:
            lines[-1] += [space, *word]
            left -= gap + width
        else:
            lines.append(word)
            left = room - width
    return [[*_joined(line)] for line in lines]


def _ornament(font: Font) -> int:
    return (font.family == "mono") + font.bold + font.italic


def _joined(line: list[Run]) -> Iterator[Run]:
    for font, alike in groupby(line, lambda run: run.font):
        yield Run("".join(run.text for run in alike), font)


def _words(runs: Iterable[Run], room: float) -> Iterator[list[Run]]:
    """A word may span runs, as a full stop after a bold number does."""
    word: list[Run] = []
    width = 0.0
    for text, font in runs:
        for n, part in enumerate(re.split(r"\s+", text)):
            for piece in list(font.pieces(part, room)) or [""]:
                if word and (n or width + font.width(piece) > room):
                    yield word
                    word, width = [], 0
                if piece:
                    word.append(Run(piece, font))
                    width += font.width(piece)
    if word:
        yield word
