"""Files to and from the browser. They travel as base 64."""

from base64 import b64decode, b64encode

from tqkit.core.errors import BadValue
from tqkit.core.names import quoted
from tqkit.views.model.sharing import FileReply


def download(name: str, raw: bytes) -> FileReply:
    return {"kind": "file", "name": name, "data": b64encode(raw).decode()}


def uploaded(name: str, data: str) -> bytes:
    try:
        return b64decode(data, validate=True)
    except ValueError:
        raise BadValue(f"{quoted(name)} was damaged on its way. Choose it again.") from None
