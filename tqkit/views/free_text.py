"""The free text that a moment has brought up, for a person to apply."""

from tqkit.core import by_hand
from tqkit.core.history import Played
from tqkit.core.rules import BY_HAND
from tqkit.core.snapshot import Snapshot
from tqkit.views.model.table import FreeText


def of(snapshot: Snapshot) -> list[FreeText]:
    # Bots answer at once, so a person's move may lie several back in the news.
    news: list[FreeText] = [
        {
            "text": event.text,
            "skipped": isinstance(node.action, Played) and node.action.actor.name in snapshot.bots,
        }
        for node in snapshot.node.since(snapshot.since)
        for event in node.position.events
        if event.rule == BY_HAND.id
    ]
    earlier = by_hand.due(snapshot.node)
    for each in news:
        if each["text"] in earlier:
            earlier.remove(each["text"])
    return [*(FreeText(text=text, skipped=False) for text in earlier), *news]
