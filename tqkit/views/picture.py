"""A moment as a notebook output that needs neither a kernel nor trust."""

from tqkit.core.study import Snapshot
from tqkit.core.things import Seat


def bundle(snapshot: Snapshot, viewer: Seat | None = None) -> dict[str, str]:
    return {}
