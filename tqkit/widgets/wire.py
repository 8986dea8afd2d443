"""View data as it is sent: deflated JSON, a seventh the size. `assets/src/wire.ts` reads it."""

import json
import re
import zlib

from tqkit.views import icons

# A quotation mark within a text is escaped, so nobody's words can pass for a field.
_ICON = re.compile(r'"(?:icon|emblem)":"([^"]*)"')


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def deflated(text: str) -> bytes:
    return zlib.compress(text.encode(), 1)


def icons_in(text: str) -> dict[str, str]:
    """As `icons.named_in`, in a tenth of the time."""
    paths = icons.paths()
    return {name: paths[name] for name in _ICON.findall(text) if name in paths}
