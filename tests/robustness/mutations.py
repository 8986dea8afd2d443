"""Spoiling good input, by its structure and by its bytes. `luck` is a `random.Random`."""

import copy
import io
import zipfile

NUMBERS = ["0", "1", "-1", "2", "7", "99", "999", "1000", "-999", "2.5", "1e9", "0x1f", "9" * 5000]
NUMBERS += ["\u00b2", "\u0663", "+-1", "--1", "nan", "1_0"]
ODD_TEXT = ["", " ", "none", "-", "null", "~", "true", "no", "all", "main", "(left off)", ".", ".."]
ODD_TEXT += [
    "{}",
    "{0}",
    "{actor}",
    "%s",
    "[",
    "]",
    "{",
    "'",
    '"',
    "\\",
    "=1+1",
    "<b>",
    "a: b",
    "#",
]
ODD_TEXT += ["\0", "\t", "\r", "\n", "\x1b", "\x7f", "\x85", "\xa0", "\u2028", "\ufeff", "\uffff"]
ODD_TEXT += [
    "\u0301",
    "\u202e",
    "\u00df",
    "\u0130",
    "\U0001f3b2",
    "\ud800",
    "\n\xa0\xa0x",
    "z" * 400,
]
ENDINGS = [" x0", " x2", " x12", " x999999999", " (0th)", " (2nd)", " (99th)", " 2", " 9", ".count"]
ENDINGS += [" by Ben", " by", " on", " at", ".printed.cost", ".damage", ".health", ".skill"]
SYNTAX = [b"&a ", b"*a", b"!!binary ", b"? ", b"<<: ", b"---\n", b"|\n", b"- ", b": ", b",", b";"]
SYNTAX += [b'"', b"'", b"[", b"{", b"\n", b"\t", b"\xff\xfe", b"\0", b'"\\ud800"', b'"\\U7fffffff"']
SYNTAX += [b"%YAML 9.9\n", b"!%ff ", b"PK", b"=", b"\r"]


def parts(data):
    """Each list or mapping within the data, with each of its keys."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from parts(data[key])


def plain(data):
    if isinstance(data, dict):
        return {key: plain(value) for key, value in data.items()}
    return [plain(each) for each in data] if isinstance(data, list) else data


class Stock:
    """Parts of good input, which mean something and so get past the first checks."""

    def __init__(self, samples):
        self.by_key, self.values = {}, []
        for whole, key in parts(samples):
            self.values.append(whole[key])
            if isinstance(key, str):
                self.by_key.setdefault(key, []).append(whole[key])
        self.keys = list(self.by_key)
        self.words = [value for value in self.values if isinstance(value, str) and len(value) < 60]


def text(luck, good, words):
    pieces, other = good.split(" "), luck.choice(words).split(" ")
    place = luck.randrange(len(pieces))
    match luck.randrange(8):
        case 0:
            return good + luck.choice(ENDINGS)
        case 1:
            cut = luck.randint(0, len(good))
            return good[:cut] + luck.choice(ODD_TEXT) + good[cut:] * luck.randrange(2)
        case 2:
            pieces[place] = luck.choice(NUMBERS)
        case 3:
            del pieces[place]
        case 4:
            pieces[place:] = other[luck.randrange(len(other)) :]
        case 5:
            return f"{good.rpartition('.')[0]}.{luck.choice(words).rpartition('.')[2]}"
        case 6:
            return luck.choice(ODD_TEXT)
        case _:
            pieces = other
    return " ".join(pieces)


def value(luck, good, stock):
    match luck.randrange(8):
        case 0:
            return luck.choice([None, [], {}, [None], [[]], [{}], {"": None}])
        case 1:
            return luck.choice([[good], [good] * 3, {luck.choice(stock.keys): good}])
        case 2:
            return luck.choice(stock.values)
        case _ if not isinstance(good, str):
            return luck.choice([each for each in stock.values if type(each) is type(good)] or ["1"])
    return luck.choice(NUMBERS) if good.isdigit() else text(luck, good, stock.words)


def structure(luck, good, stock):
    data = plain(good)
    for _ in range(luck.choice([1, 1, 1, 2, 3])):
        if not (places := list(parts(data))):
            break
        whole, key = luck.choice(places)
        kind = luck.randrange(7)
        if kind == 0:
            del whole[key]
        elif kind > 3:
            whole[key] = plain(value(luck, whole[key], stock))
        elif isinstance(whole, list):
            new = copy.deepcopy(whole[key]) if kind == 1 else plain(value(luck, whole[key], stock))
            whole.insert(luck.randint(0, len(whole)), new)
        elif kind == 1:
            whole[text(luck, key, stock.keys)] = whole.pop(key)
        else:
            key = luck.choice(stock.keys) if kind == 2 else key
            whole[key] = plain(luck.choice(stock.by_key.get(key, stock.values)))
    return data


def raw(luck, good):
    data = bytearray(good)
    for _ in range(luck.randint(1, 3)):
        start = luck.randint(0, len(data))
        end = start + luck.choice([0, 1, 1, 8, 200])
        data[start:end] = luck.choice(
            [b"", luck.randbytes(2), data[start:end] * 3, luck.choice(SYNTAX), luck.choice(SYNTAX)]
        )
    return bytes(data[: luck.randint(0, len(data))] if luck.randrange(8) == 0 else data)


def inside_zip(luck, good):
    """One member spoilt, in an archive that is itself sound."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(good)) as old, zipfile.ZipFile(stream, "w") as new:
        spoilt = luck.choice(old.namelist())
        for name in old.namelist():
            new.writestr(name, raw(luck, old.read(name)) if name == spoilt else old.read(name))
    return stream.getvalue()
