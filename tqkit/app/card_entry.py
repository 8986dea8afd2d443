"""The form for one card of My cards: what it shows, and the entry that its texts make."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tqkit.app import my_cards
from tqkit.app.my_cards import Box, Entry, Row
from tqkit.engine.adventure import ADVENTURES, Adventure
from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.cards.vocabulary import as_list, as_written
from tqkit.engine.errors import BadValue, FileError
from tqkit.engine.names import capitalised, fold, quoted
from tqkit.engine.rulebook.sources import OWNER
from tqkit.formats.packs import entries, templates
from tqkit.formats.packs.layers import Stock
from tqkit.formats.packs.phrases import fields, writing
from tqkit.formats.packs.phrases.fields import COUNTED, NEEDS, PHRASED
from tqkit.render import icons
from tqkit.render.model.my_cards import EntryField, EntryPlace, EntryPreview
from tqkit.render.panels import card_forms
from tqkit.render.table.base_view import VIEWS

_LABELS = {"name": "Name", "called": "Name", "color": "Colour"}
_EXAMPLES = {"damage": "2 red, 1", "assist": "2 red, 1", "track": "black, 3, 2 blue"}

Typed = Mapping[str, str]


class CardEntry:
    """A card that is being entered. A blank field keeps ours, as it does in a pack."""

    def __init__(self, own: Box, adventure: Adventure, place: EntryPlace) -> None:
        self._own, self._adventure = own, ADVENTURES[adventure.played_as]
        system, at_hand = self._adventure.system, own.catalog[place["title"]]
        self._model, self.type = system.card, place["adding"] or at_hand.type
        if self.type not in self._model.PRINTED:
            raise BadValue(f"There is no type of card {quoted(self.type)}.")
        self.card = None if place["adding"] else at_hand
        self.row = own.by_title.get(at_hand.listed_title) if self.card else None
        self._kept = self.row.entry if self.row else {}
        is_ours = self.card and "new" not in self._kept
        self.ours = my_cards.our_card(self._adventure, at_hand.listed_title) if is_ours else None
        self._names = self._field_names()
        self._our_texts = {name: self._text(self.ours, name) for name in self._names}
        self.typed = self._typed(self.card)
        self.previous = self._typed(self._previous_level())
        self.previous.pop("copies", None)  # each level has its own number of them
        self._start = self._unshown(at_hand)
        others = [card for card in own.catalog.values() if card is not self.card]
        self._beneath = Catalog([*others, *filter(None, [self.ours])])

    def _field_names(self) -> list[str]:
        names = ["called" if self.card else "name", *self._model.PRINTED[self.type]]
        names += ["copies"] if "copies" in self._kept or not self.card else []
        return sorted(dict.fromkeys(names), key=lambda name: name in PHRASED)

    def _unshown(self, at_hand: Card) -> Entry:
        """Returns the part of the entry that no field of the form shows."""
        if self.card is None:
            return {"type": self.type, "group": at_hand.group, "new": "yes"}
        known = [*self._model.fields(), "new"]
        kept = {k: v for k, v in self._kept.items() if k in known and k not in self._names}
        return kept | self.card.identity

    def _previous_level(self) -> Card | None:
        if self.card is None or "level" not in self.card.identity:
            return None
        wanted = self.card.identity | {"level": self.card.identity["level"] - 1}
        return next((card for card in self._own.catalog.values() if card.identity == wanted), None)

    # From cards to texts

    def fields(self) -> list[EntryField]:
        return [self._field(name) for name in self._names]

    def _field(self, name: str) -> EntryField:
        plain = card_forms.field(self._model, name, None, None)
        field: EntryField = {
            "name": name,
            "label": _LABELS.get(name, plain["label"]),
            "shape": plain["shape"],
            "choices": plain["choices"],
            "ours": self._our_texts[name],
            "source": None,
            "example": _EXAMPLES.get(name, ""),
        }
        if self.ours:
            field["source"] = self.ours.sources["name" if name == "called" else name].kind
        return field

    def _typed(self, card: Card | None) -> dict[str, str]:
        """Returns the texts of the card's kept fields. An invalid entry gives what it can."""
        if card is None or (row := self._own.by_title.get(card.listed_title)) is None:
            return {}
        entry = row.entry | ({"effects": row.entry.get("effects")} if "text" in row.entry else {})
        typed = {}
        for name in (name for name in self._names if name in entry):
            if name not in PHRASED:
                typed[name] = _plain_text(name, entry[name])
            elif row in self._own.problems:
                typed[name] = self._invalid_lines(name, entry)
            else:
                typed[name] = self._text(card, name)
        return typed

    def _invalid_lines(self, name: str, entry: Entry) -> str:
        free = as_list(entry.get("text") or []) if name == "effects" else []
        return "\n".join([*map(self._invalid_line, as_list(entry[name] or [])), *map(str, free)])

    def _invalid_line(self, data: Any) -> str:
        with suppress(LookupError, TypeError, AttributeError, StopIteration):
            return writing.line_of(data, self._model)
        return str(templates.cell(data))

    def _text(self, card: Card | None, name: str) -> str:
        if card is None:
            return ""
        if name not in PHRASED:
            return _plain_text(
                name, as_written(getattr(card, "name" if name == "called" else name))
            )
        return fields.written(card, name)

    # From texts to a card

    def confirmed(self, typed: Typed) -> dict[str, str]:
        """Returns the texts with ours in each blank, but for the name and a rulebook's values."""
        found = dict(typed)
        for field in self.fields()[1:]:
            name = field["name"]
            is_blank = name not in typed if name in PHRASED else not typed.get(name, "").strip()
            if is_blank and field["source"] not in ("printed", None):
                found[name] = field["ours"]
        return found

    def _laid(self, entry: Entry) -> Card:
        """Returns the card that the entry makes. Raises `ValueError` with the reader's words."""
        stock = Stock(self._adventure, on=self._beneath)
        try:
            stock.lay(my_cards.layer([entry]), OWNER)
        except FileError as error:
            texts = (text.removeprefix(f"{entry['name']}: ") for _, text in error._problems)
            raise ValueError(" ".join(map(capitalised, texts))) from None
        if card := entries.named_by(entry, stock.catalog):
            return card
        raise ValueError(f"{quoted(entry['name'])} can't be this card's name.")

    def _plain_entry(self, typed: Typed) -> Entry:
        entry = dict(self._start)
        for name in (name for name in self._names if name not in PHRASED):
            if text := typed.get(name, "").strip():
                entry[name] = fields.counts_in(text) if name in COUNTED else text
        if "name" not in entry:
            raise ValueError("Type the card's name.")
        if self.card is None and (taken := entries.named_by(entry, self._beneath)):
            raise ValueError(f"There is a card {taken.title} already. Pick it from the list.")
        return entry

    def _read(self, typed: Typed) -> tuple[Entry, Card | None, EntryPreview]:
        """Returns as much of the entry as is valid, its card, and what there is to say of it."""
        said: EntryPreview = {
            "kind": "entry_preview",
            "face": None,
            "icons": {},
            "problem": "",
            "sentences": {},
            "faults": {},
        }
        try:
            entry = self._plain_entry(typed)
            phrased = [name for name in PHRASED if name in typed and name in self._names]
            entry |= {name: [] for name in phrased}
            card = self._laid(entry)
        except ValueError as error:
            return {}, None, said | {"problem": str(error)}
        for name in phrased:
            for line in filter(None, map(str.strip, typed[name].splitlines())):
                if fold(line) == "none":
                    said["sentences"][line] = "The card has none."
                    continue
                try:
                    more = fields.read(self._model, self.type, name, line)
                    longer = entry | {name: [*entry[name], *more]}
                    card = self._laid(longer)
                except ValueError as error:
                    said["faults"][line] = str(error)
                    continue
                added, entry = getattr(card, name)[len(entry[name]) :], longer
                said["sentences"][line] = " ".join(_sentence(card, name, each) for each in added)
        return entry, card, said

    def preview(self, typed: Typed) -> EntryPreview:
        _, card, said = self._read(typed)
        if card:
            said["face"] = VIEWS[self._adventure.name, ""].printed_face(card)
            said["icons"] = icons.named_in(said["face"])
        return said

    def row_of(self, typed: Typed) -> Row | None:
        """Returns the row that keeps these texts, or None if they change nothing."""
        entry, card, said = self._read(typed)
        if card is None or said["faults"]:
            raise BadValue(said["problem"] or "\n".join(said["faults"].values()))
        stock = Stock(self._adventure, on=self._beneath)
        stock.lay(my_cards.layer([entry]), OWNER)
        tidy = next(iter(my_cards.entries_of(stock.laid)), {})
        if tidy == self._kept:
            return None
        return self._own.row_for(self._adventure, card.listed_title, tidy)


def _sentence(card: Card, name: str, part: Any) -> str:
    """Returns the card's own words for one of its effects, or for one of its needs."""
    bare = card.model_copy(update={key: () for key in PHRASED if hasattr(card, key)})
    alone = bare.model_copy(update={NEEDS if name == NEEDS else "effects": (part,)})
    return " ".join(line for line in alone.text if line not in bare.text)


def _plain_text(name: str, value: Any) -> str:
    if name in COUNTED and isinstance(value, dict) and value:
        return fields.counts_text(value)
    text = str(templates.cell(value))
    return {"true": "yes", "false": "no"}.get(text.lower(), text)
