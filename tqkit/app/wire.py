"""How data travels to and from the browser: views as deflated JSON, and files as base 64."""

import json
import re
import zlib
from base64 import b64decode, b64encode

from tqkit.engine.errors import BadValue
from tqkit.engine.names import quoted
from tqkit.render import icons
from tqkit.render.model.sharing import FileReply

# JSON escapes a quotation mark inside a string, so a user's text can't match this.
_ICON = re.compile(r'"(?:icon|emblem)":"([^"]*)"')


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def deflated(text: str) -> bytes:
    return zlib.compress(text.encode(), 1)


def icons_in(text: str) -> dict[str, str]:
    """Returns what `icons.named_in` would for the same data, in a tenth of the time."""
    paths = icons.paths()
    return {name: paths[name] for name in _ICON.findall(text) if name in paths}


def download(name: str, raw: bytes) -> FileReply:
    return {"kind": "file", "name": name, "data": b64encode(raw).decode()}


def uploaded(name: str, data: str) -> bytes:
    try:
        return b64decode(data, validate=True)
    except ValueError:
        raise BadValue(f"{quoted(name)} was damaged on its way. Choose it again.") from None
