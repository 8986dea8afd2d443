"""Opening what format 1 stored, so that it plays as it did.

Format 1 took some card values that are now refused or read otherwise, such as a misspelt keyword or
a room's Health. A stored entry with such a value is marked, and goes on being read in the old way.
"""

from typing import Any

from tqkit.engine.rulebook.sources import Source
from tqkit.formats import schema
from tqkit.formats.packs import entries, keywords
from tqkit.formats.packs.layers import PackLayer, Stock
from tqkit.formats.yaml.document import Document


def stored_part(doc: Document, path: tuple[str, ...], stock: Stock, source: Source) -> PackLayer:
    """Returns a scenario's `pack` or its own cards, with format 1's entries marked as need be.

    tqkit wrote every `pack`, and a saved game's own cards. Other cards were typed.
    """
    part = PackLayer(doc, path)
    stored = bool(path) or doc.data.get("start") == schema.LEFT_OFF
    if stored and doc.data["tqkit"] == "1":
        known, model = stock.catalog, stock.adventure.system.card

        def card_of(entry: dict[str, Any]) -> object:
            try:
                card = entries.card_of(entry, known, model, source)[0]
                if entries.FORMAT not in entry:
                    keywords.check_asked(card, known)
            except ValueError:
                return None
            return card

        for entry in part.part("cards"):
            old = card_of({**entry, entries.FORMAT: "1"})
            if old is not None and old != card_of(entry):
                entry[entries.FORMAT] = "1"
    return part
