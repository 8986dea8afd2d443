"""The cards that were edited at one table. An edit can be undone, or kept in My cards."""

from tqkit.app import autosave, my_cards
from tqkit.app.my_cards import Entry, Row
from tqkit.app.storage import Storage
from tqkit.engine.errors import BadValue
from tqkit.formats.packs import entries
from tqkit.formats.scenario import replay_with_cards
from tqkit.game import Game
from tqkit.history.game_record import GameRecord
from tqkit.history.header import Header
from tqkit.render.model.my_cards import CardEditsReply


def _edited(kept: Entry, old: Entry, new: Entry) -> Entry:
    """Returns a kept entry, changed in just the fields in which `new` differs from `old`."""
    left = {key: value for key, value in kept.items() if key in new or key not in old}
    return entries.merged(left, {key: value for key, value in new.items() if old.get(key) != value})


class CardEdits:
    def __init__(self, storage: Storage | None) -> None:
        self._storage = storage
        self._undo: list[tuple[str, Header]] = []  # each edit's name, and the header before it
        # By an edit's place in that list, each row of My cards before it and after it.
        self._rows: dict[int, list[tuple[Row, Row]]] = {}
        # The user's entries before the first edit that isn't kept, if there is such an edit.
        self._settled: list[Entry] | None = None

    def note(self, name: str, before: Header) -> None:
        self._undo.append((name, before))
        if self._settled is None:
            self._settled = my_cards.entries_of(before.mine)

    def keep_typed(self, game: Game) -> None:
        """Puts the latest edit's values in My cards, unless the game is a lesson or a sender's."""
        record, before, storage = game._record, self._undo[-1][1], self._storage
        is_opened = before.is_stored and not autosave.of_game(game).is_resumed
        if storage is None or before.shipped or before.sent or is_opened:
            return
        adventure, cards = record.setup.adventure, record.setup.cards
        own, changes = my_cards.box(storage, adventure), []
        old, new = (
            {my_cards.title_of(entry, cards): entry for entry in my_cards.entries_of(header.mine)}
            for header in (before, record.header)
        )
        for title in sorted(t for t in old | new if old.get(t) != new.get(t)):
            if title not in own.catalog:  # It is another pack's own card.
                continue
            row = own.by_title.get(title) or own.row_for(adventure, title, {})
            entry = _edited(row.entry, old.get(title, {}), new.get(title, {}))
            naming = own.catalog[title].identity
            entry = naming | entry if entry.keys() - naming.keys() else {}
            changes.append((row, own.row_for(adventure, title, entry)))
            my_cards.put(storage, changes[-1][1])
        self._rows[len(self._undo)] = changes

    def undo(self, game: Game) -> None:
        if not self._undo:
            raise BadValue("There is no card edit to undo.")
        game._become(replay_with_cards.with_cards_of(game._record, self._undo[-1][1]))
        changes = self._rows.pop(len(self._undo), [])
        for before, after in changes:
            # Another tab may have changed the card since.
            if self._storage and after in my_cards.rows(self._storage):
                my_cards.put(self._storage, before)
        self._undo.pop()

    def unkept(self, record: GameRecord) -> list[Entry]:
        """Returns the user's own values that My cards lacks. A sender's are never among them.

        A value that was dealt from My cards may have been changed there since, so for a card that
        it has had, only what was typed at this table counts.
        """
        if self._storage is None or not record.header.mine:
            return []
        adventure, found = record.setup.adventure, []
        own = my_cards.box(self._storage, adventure)
        had = {row.id for row in my_cards.rows(self._storage)}
        for whole in my_cards.entries_of(record.header.mine):
            title = my_cards.title_of(whole, record.setup.cards)
            row, was_kept = own.by_title.get(title), own.row_for(adventure, title, whole).id in had
            entry = self._typed_here(whole, record) if was_kept else whole
            if any(not row or row.entry.get(key) != value for key, value in entry.items()):
                found.append(entry)
        return found

    def _typed_here(self, entry: Entry, record: GameRecord) -> Entry:
        if self._settled is None:
            return {}
        title = my_cards.title_of(entry, cards := record.setup.cards)
        old = next((each for each in self._settled if my_cards.title_of(each, cards) == title), {})
        typed = {key: value for key, value in entry.items() if old.get(key) != value}
        naming = {key: entry[key] for key in ("name", "level") if key in entry}
        return typed and naming | typed

    def titles(self, record: GameRecord) -> list[str]:
        return [my_cards.title_of(entry, record.setup.cards) for entry in self.unkept(record)]

    def take_unkept(self, record: GameRecord) -> list[Row]:
        """Returns the rows that keep the unkept values, which count as settled from now on."""
        if self._storage is None:
            raise BadValue("This table keeps nothing.")
        pack = my_cards.layer(self.unkept(record))
        rows = my_cards.changes_from(self._storage, record.setup.adventure, pack).rows
        self._settled = None
        return rows

    def keep(self, record: GameRecord) -> None:
        for row in self.take_unkept(record):
            assert self._storage
            my_cards.put(self._storage, row)

    def reply(self, record: GameRecord) -> CardEditsReply:
        undo = self._undo[-1][0] if self._undo else ""
        unkept, is_kept = self.titles(record), bool(self._rows.get(len(self._undo)))
        return {"kind": "card_edits", "unkept": unkept, "undo": undo, "is_kept": is_kept}
