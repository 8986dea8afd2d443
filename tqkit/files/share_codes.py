"""A whole scenario as one word: `tq`, a version, `x`, and then only letters and digits.

With no punctuation, a double click selects all of it, and neither a URL nor Markdown changes it.
After the `x`, five digits of base 62 count the rest. That is a CRC-32 and then the file's data as
deflated JSON, in blocks of 32 bytes.
"""

import json
import re
import string
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from tqkit.core import lines
from tqkit.core.errors import Error, FileError
from tqkit.core.study import Study
from tqkit.core.vocabulary import parts_of
from tqkit.files import document, entries, reader, writer
from tqkit.files.document import MOST_BYTES, Document
from tqkit.files.packs import Pack

VERSION = 1
NAME = "The share code"  # in errors, which never repeat a link: it may hold a server's token

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
_BLOCK, _COUNT = 32, 5
# The fewest digits that hold each number of bytes. No two are the same.
_WIDTHS = [next(w for w in range(44) if 62**w >= 256**n) for n in range(_BLOCK + 1)]
_START = re.compile(r"(?<![A-Za-z0-9])tq(\d{1,4})x")
_LONGEST_TEXT = 2 * MOST_BYTES


def _digits(number: int, width: int) -> str:
    return "".join(_DIGITS[number // 62**place % 62] for place in reversed(range(width)))


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * 62 + _VALUES[digit]
    return number


def packed(data: Any) -> str:
    raw = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
    if len(raw) > MOST_BYTES:
        raise FileError("The game is larger than a share code's limit of 5 MB.", NAME)
    deflated = zlib.compress(raw, 9, wbits=-15)
    whole = zlib.crc32(deflated).to_bytes(4, "big") + deflated
    blocks = (whole[n : n + _BLOCK] for n in range(0, len(whole), _BLOCK))
    body = "".join(_digits(int.from_bytes(each, "big"), _WIDTHS[len(each)]) for each in blocks)
    return f"tq{VERSION}x{_digits(len(body), _COUNT)}{body}"


def _unescaped(text: str) -> str:
    """A link that passes through a redirect may be escaped more than once."""
    return unquote(unquote(unquote(text[:_LONGEST_TEXT])))


def is_in(text: str) -> bool:
    """Whether the text is meant as a code or a link, whole or not."""
    return bool(_START.search(_unescaped(text))) or "://" in text[:40]


def _problem(text: str) -> FileError:
    return FileError(f"{NAME} {text}", NAME)


def _body(text: str) -> str:
    """Line breaks, quoting and whatever surrounds the code are passed over."""
    text = _unescaped(text)
    start = _START.search(text)
    if start is None:
        raise _problem("is missing. A code starts with tq1x, and a link has one near its end.")
    if int(start[1]) != VERSION:
        raise _problem(f"is of version {start[1]}, and this tqkit reads {VERSION}. Upgrade tqkit.")
    digits = re.sub("[^0-9A-Za-z]", "", text[start.end() :])
    length, body = _number(digits[:_COUNT]), digits[_COUNT:]
    if len(digits) <= _COUNT or len(body) < length:
        missing = f": its last {length - len(body):,} characters are missing" * bool(body)
        raise _problem(f"was cut short{missing}. Copy all of it again, or ask for the file.")
    return body[:length]


def unpacked(text: str) -> Document:
    body, step = _body(text), _WIDTHS[_BLOCK]
    damaged = _problem("was changed or cut short on its way. Copy it again, or ask for the file.")
    try:
        blocks = (body[n : n + step] for n in range(0, len(body), step))
        whole = b"".join(_number(b).to_bytes(_WIDTHS.index(len(b)), "big") for b in blocks)
        if zlib.crc32(whole[4:]).to_bytes(4, "big") != whole[:4]:
            raise damaged
        raw = zlib.decompressobj(wbits=-15).decompress(whole[4:], MOST_BYTES + 1)
        data = json.loads(document.within_limit(raw, NAME))
    except (ValueError, OverflowError, RecursionError, zlib.error):
        raise damaged from None
    if not isinstance(data, dict):
        raise damaged
    return document.of_python(NAME, data)


def opened(text: str, laid_over: Sequence[Pack] = ()) -> Study:
    """It reads no file and no address, whatever the text names."""
    return reader.study_of(unpacked(text), laid_over)


def of(study: Study) -> str:
    """It leaves out the luck that the seed gives, and an owner's cards that play no part."""
    lean = _without_idle_cards(study)
    code = packed(writer.to_data(lean, brief=True))
    if lean is study or _same(study, code):
        return code
    return packed(
        writer.to_data(study, brief=True)
    )  # a card that isn't dealt still bore on the deal


def _same(study: Study, code: str) -> bool:
    try:
        other = opened(code)
    except Error:
        return False
    return other.facts.read_all(other.position.table) == study.facts.read_all(study.position.table)


def _without_idle_cards(study: Study) -> Study:
    pack, cards = study.header.pack, study.setup.cards
    if not pack.cards:
        return study
    nodes = (node for line in lines.of(study.history).values() for node in line.own)
    seen = {piece.title for node in nodes for piece in node.position.table.pieces()}
    seen |= {sheet.character for sheet in study.setup.players.values() if sheet}
    # Play may still bring in a Wound or a Token, and whatever another card names.
    named = {part for title in seen for part in parts_of(cards[title]) if isinstance(part, str)}
    wanted = seen | named | {card.title for card in cards.values() if card.type in card.UNCOUNTED}
    found = ((entry, entries.named_by(entry, cards)) for entry in pack.cards)
    kept = tuple(entry for entry, card in found if card and card.title in wanted)
    if kept == pack.cards:
        return study
    twin = study.fork()
    twin.header = replace(study.header, pack=replace(pack, cards=kept))
    return twin
