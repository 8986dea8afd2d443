"""A position as a notebook output that needs neither a kernel nor trust."""

from base64 import b64encode

from tqkit.engine.state.things import Seat
from tqkit.history.snapshot import Snapshot
from tqkit.render import still
from tqkit.render.still.canvas import element
from tqkit.render.table import build


def bundle(snapshot: Snapshot, viewer: Seat | None = None) -> dict[str, str]:
    """Returns an HTML image, and no `image/svg+xml` beside it.

    JupyterLab hides that type in an untrusted notebook, and both it and nbconvert prefer HTML, so
    a second copy would only double the notebook's size.
    """
    view = build.view(snapshot, viewer)
    drawn = still.svg(view, _news(snapshot), compared=snapshot.baseline is not None)
    data = b64encode(drawn.encode()).decode()
    source = f"data:image/svg+xml;base64,{data}"
    image = element("img", alt=still.summary(view), style="max-width: 100%", src=source)
    return {"text/html": image}


def svg(snapshot: Snapshot, viewer: Seat | None = None) -> str:
    return still.svg(build.view(snapshot, viewer), _news(snapshot))


def _news(snapshot: Snapshot) -> int:
    """Returns how many of the latest moves are new. The set-up never is."""
    new = set(snapshot.node.since(snapshot.since))
    return sum(stop in new and stop.parent is not None for stop in snapshot.stops)
