"""What the orders of the home screen's tab My cards do. Every change can be undone."""

from collections.abc import Callable, Sequence
from typing import Any

from tqkit.app import my_cards, wire
from tqkit.app.card_entry import CardEntry
from tqkit.app.my_cards import PLAN, Box, Entry, Row
from tqkit.app.storage import Storage
from tqkit.engine.adventure import Adventure, Adventures
from tqkit.engine.cards.card import Card
from tqkit.engine.errors import BadValue
from tqkit.engine.names import listed, quoted
from tqkit.formats.packs import choosing, layers, pack_reader, pack_writer, templates
from tqkit.formats.packs.headings import VALUE
from tqkit.formats.packs.layers import PackLayer
from tqkit.render.model import my_cards as model
from tqkit.render.model.messages import Reply
from tqkit.render.model.my_cards import DeckView, EntryPlace, ListedCard, MyCardsView
from tqkit.render.panels import card_forms

_OUT = {"copies": "0"}  # all that the entry of a card which is taken out says


class MyCardsSession:
    def __init__(self, storage: Storage, packs: Sequence[PackLayer]) -> None:
        """`packs` are the home screen's own, which may have Adventures too."""
        self._storage, self._packs = storage, packs
        self.adventures = self._offered()
        self._undo: list[tuple[str, list[Row]]] = []  # each change's name, and the rows before it

    def _offered(self) -> Adventures:
        boxes = my_cards.boxes(self._storage) if my_cards.is_on(self._storage) else {}
        plans = (row.entry for own in boxes.values() for row in own.valid if PLAN in row.entry)
        return choosing.offered([my_cards.layer(plans), *self._packs])

    def view(self, unkept: list[str]) -> MyCardsView:
        self.adventures = self._offered()
        boxes = my_cards.boxes(self._storage)
        valid = (row for own in boxes.values() for row in own.valid)
        others = [row for row in valid if not my_cards.is_a_card(row.entry)]
        return {
            "is_on": my_cards.is_on(self._storage),
            "counts": {game: len(own.valid) for game, own in boxes.items()},
            "numbers": [{"id": row.id, "label": _label(row)} for row in others],
            "left_out": [
                {"id": row.id, "title": row.title, "problem": problem, "entry": _told(row)}
                for own in boxes.values()
                for row, problem in own.problems.items()
            ],
            "unkept": unkept,
            "undo": self._undo[-1][0] if self._undo else "",
        }

    def packs_for(self, adventure: Adventure) -> list[PackLayer]:
        """Returns what the home screen deals that Adventure with."""
        valid = my_cards.box(self._storage, adventure).valid
        is_used = valid and my_cards.is_on(self._storage)
        return [my_cards.layer(row.entry for row in valid)] if is_used else []

    def change(self, name: str, rows: list[Row]) -> None:
        before = {row.id: row for row in my_cards.rows(self._storage)}
        if rows:
            self._undo.append((name, [before.get(row.id, row._replace(text="")) for row in rows]))
        for row in rows:
            my_cards.put(self._storage, row)

    def _undo_change(self, _order: model.PlainCardsOrder) -> Reply:
        if not self._undo:
            raise BadValue("There is nothing to undo.")
        name, rows = self._undo.pop()
        for row in rows:
            my_cards.put(self._storage, row)
        return {"kind": "note", "text": f"Undone: {name}."}

    def _switch(self, order: model.ValueOrder) -> None:
        my_cards.switch(self._storage, order["value"])

    def _remove(self, order: model.ValueOrder) -> None:
        for row in (row for row in my_cards.rows(self._storage) if row.id == order["value"]):
            self.change(f"removing {row.title}", [row._replace(text="")])

    # Files

    def _take_pack(self, order: model.PackOrder) -> Reply:
        name = order["file"]
        pack = pack_reader.uploaded(name, wire.uploaded(name, order["data"]))
        changes = [my_cards.changes_from(self._storage, game, pack) for game in layers.games()]
        rows = [row for each in changes for row in each.rows]
        self.change(f"taking {name}", rows)
        told = f"has changed {len(rows)} of My cards" if rows else "has changed nothing"
        if old := sorted({title for each in changes for title in each.set_aside}):
            told += f". What needs an older edition isn't kept: {listed(old)}"
        return {"kind": "note", "text": f"{name} {told}."}

    def _download(self, order: model.ValueOrder) -> Reply:
        if (ending := order["value"]) not in ("yaml", "csv", "xlsx"):
            raise BadValue(f"A pack is a yaml, csv or xlsx file, not {quoted(ending)}.")
        if not (values := my_cards.whole(self._storage, with_invalid=True)):
            raise BadValue("You haven't entered any card yet.")
        return wire.download(f"my-cards.{ending}", pack_writer.encoded(values, f".{ending}"))

    # Entering cards

    def _box(self, place: EntryPlace) -> Box:
        return my_cards.box(self._storage, self.adventures[place["adventure"]])

    def _entry(self, place: EntryPlace) -> CardEntry:
        return CardEntry(self._box(place), self.adventures[place["adventure"]], place)

    def _form(self, place: EntryPlace, goes_on: bool = False) -> model.EntryForm:
        """Returns the form for that card, or with `goes_on` for the next one that is left."""
        adventure, own = self.adventures[place["adventure"]], self._box(place)
        cards = _listed(adventure, own)
        titles = [card["title"] for card in cards]
        if place["title"] not in titles or goes_on:
            start = titles.index(place["title"]) + 1 if place["title"] in titles else 0
            ahead = [*cards[start:], *cards[:start]]
            card = next((card for card in ahead if card["state"] == "left"), ahead[0])
            place = place | {"title": card["title"], "adding": ""}
        entry = CardEntry(own, adventure, place)
        return {
            "kind": "entry_form",
            "place": place,
            "cards": cards,
            "fields": entry.fields(),
            "typed": entry.typed,
            "previous": entry.previous,
            "kept_id": entry.row.id if entry.row else "",
            "has_invented_name": entry.card is None or _has_invented_name(entry.card),
            "deck": _deck(own, own.catalog[place["title"]]),
            "preview": entry.preview(entry.typed),
        }

    def _try(self, order: model.TypingOrder) -> Reply:
        return self._entry(order["place"]).preview(order["typed"])

    def _phrases(self, order: model.PhrasesOrder) -> Reply:
        place, cards = order["place"], self._box(order["place"]).catalog
        card = cards[place["title"]]
        card_type = place["adding"] or card.type
        return card_forms.phrases(
            type(card), card_type, order["field"], order["line"], cards.values()
        )

    def _keep(self, order: model.TypingOrder) -> Reply:
        place, typed = order["place"], order["typed"]
        entry = self._entry(place)
        if row := entry.row_of(
            entry.confirmed(typed) if order["kind"] == "confirm_card" else typed
        ):
            self.change(f"entering {row.title}", [row])
        return self._form(place, goes_on=not place["adding"])

    def _change_deck(self, order: model.EntryOrder) -> Reply:
        place, own = order["place"], self._box(order["place"])
        adventure, at_hand = self.adventures[place["adventure"]], own.catalog[place["title"]]
        deck = _in_deck(own, at_hand)
        changed: dict[Card, Entry]
        if order["kind"] == "empty_deck":
            name = f"taking cards out of {at_hand.group}"
            changed = {card: card.identity | _OUT for card in deck if _is_invented(own, card)}
            place = place | {"adding": at_hand.type}
        else:
            name = f"putting cards back in {at_hand.group}"
            changed = {card: {} for card in deck if _is_out(own, card)}
        self.change(name, [own.row_for(adventure, c.listed_title, e) for c, e in changed.items()])
        return self._form(place)


def _cell(value: Any) -> str:
    return str(templates.cell(value))


def _label(row: Row) -> str:
    is_number = VALUE in row.entry
    return f"{card_forms.label(row.title)}: {_cell(row.entry[VALUE])}" if is_number else row.title


def _told(row: Row) -> str:
    return "; ".join(f"{key}: {_cell(value)}" for key, value in row.entry.items()) or row.text


def _listed(adventure: Adventure, own: Box) -> list[ListedCard]:
    found: list[ListedCard] = []
    for sheet, cards in templates.cards_by_sheet(adventure, own.catalog).items():
        for card in sorted(cards, key=lambda card: _first_of_group(card, cards)):
            is_known = all(card.sources[field].attested for field in card.PRINTED[card.type])
            found.append(
                {
                    "title": card.listed_title,
                    "label": card.title,
                    "section": card.group or sheet,
                    "state": "out" if not card.copies else "known" if is_known else "left",
                }
            )
    return found


def _first_of_group(card: Card, cards: list[Card]) -> int:
    return next(n for n, each in enumerate(cards) if each.group == card.group)


def _has_invented_name(card: Card) -> bool:
    return not (card.called or card.sources["name"].attested)


def _in_deck(own: Box, card: Card) -> list[Card]:
    return [each for each in own.catalog.values() if card.group and each.group == card.group]


def _is_invented(own: Box, card: Card) -> bool:
    return _has_invented_name(card) and card.listed_title not in own.by_title


def _is_out(own: Box, card: Card) -> bool:
    row = own.by_title.get(card.listed_title)
    return row is not None and row.entry == {"name": card.name} | _OUT


def _deck(own: Box, card: Card) -> DeckView | None:
    if not (deck := _in_deck(own, card)):
        return None
    return {
        "name": str(card.group),
        "types": {each.type: card.noun(each.type) for each in deck},
        "invented": sum(_is_invented(own, each) for each in deck),
        "out": sum(_is_out(own, each) for each in deck),
    }


CHANGES: dict[str, Callable[[MyCardsSession, Any], Reply | None]] = {
    **dict.fromkeys(("keep_card", "confirm_card"), MyCardsSession._keep),
    **dict.fromkeys(("empty_deck", "restore_deck"), MyCardsSession._change_deck),
    "take_pack": MyCardsSession._take_pack,
    "remove_card": MyCardsSession._remove,
    "undo_cards": MyCardsSession._undo_change,
    "use_my_cards": MyCardsSession._switch,
}
QUESTIONS: dict[str, Callable[[MyCardsSession, Any], Reply | None]] = {
    "entry": lambda session, order: session._form(order["place"]),
    "phrases": MyCardsSession._phrases,
    "try_card": MyCardsSession._try,
    "download_my_cards": MyCardsSession._download,
}
