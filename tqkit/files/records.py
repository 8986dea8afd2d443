"""A Dragonfire character's record, which its player keeps from game to game."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, cast

from pydantic import ValidationError

from tqkit.core.errors import BadValue, Error, FileError, about
from tqkit.core.names import listed, quoted
from tqkit.dragonfire import sheet as sheets
from tqkit.dragonfire.sheet import Sheet
from tqkit.files import disk, document, dumping, setups
from tqkit.files.document import Document, Keys, file_error
from tqkit.files.schema import VERSION, without_blanks


def _cards() -> sheets.Cards:
    return cast(sheets.Cards, setups.catalog(setups.ADVENTURES["skirmish"], {}))


def sheet_in(doc: Document, fields: Mapping[str, Any], path: Keys) -> Sheet:
    try:
        return Sheet.model_validate(without_blanks(fields, Sheet))
    except ValidationError as error:
        raise file_error(doc.name, doc.invalid(error, path, Sheet.model_fields)) from None


class Record:
    """A character with its XP, Features and Magic Items. It never changes: methods give a new one.

    With no `xp` or `features` it is ready-made, at level 3.
    """

    def __init__(
        self,
        character: str,
        *,
        xp: int | None = None,
        features: Iterable[str] | None = None,
        items: Iterable[str] = (),
        attuned: Iterable[str] = (),
        completed: Iterable[str] = (),
    ) -> None:
        with about("character"):
            usual = sheets.ready_made(character, _cards())
        fields = {
            "character": usual.character,
            "xp": usual.xp if xp is None else xp,
            "features": usual.features if xp is None and features is None else features,
            "items": items,
            "attuned": attuned,
            "completed": completed,
        }
        try:
            sheet = sheet_in(Document("The record", None), fields, ())
        except FileError as error:
            raise BadValue(str(error).replace(", line 1", "")) from None
        self._sheet = sheets.checked(sheet, _cards())

    @classmethod
    def _of(cls, sheet: Sheet) -> "Record":
        return cls(**dict(sheet))

    @property
    def character(self) -> str:
        return self._sheet.character

    @property
    def xp(self) -> int:
        """All that was ever earned, which decides the level."""
        return self._sheet.xp

    @property
    def unspent(self) -> int:
        return self._sheet.unspent(_cards())

    @property
    def level(self) -> int:
        return self._sheet.level

    @property
    def features(self) -> list[str]:
        return list(self._sheet.features)

    @property
    def items(self) -> list[str]:
        return list(self._sheet.items)

    @property
    def attuned(self) -> list[str]:
        return list(self._sheet.attuned)

    @property
    def completed(self) -> list[str]:
        """The Adventures won. Sea of Swords brings its Milestone to every later game."""
        return list(self._sheet.completed)

    def learn(self, feature: str) -> "Record":
        """Buy a Feature with unspent XP."""
        return self._with(features=[*self.features, feature])

    def attune(self, *items: str) -> "Record":
        """Attune exactly these Magic Items."""
        return self._with(attuned=list(items))

    def save(self, path: str | PathLike[str]) -> None:
        # The version comes last, so that a file which was cut short lacks it.
        data = {**self._sheet.as_written(), "tqkit": VERSION}
        disk.write(path, dumping.dumped(data))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Record":
        if not isinstance(path, str | PathLike):
            raise FileError(f"Give the path of a record, not {quoted(path)}.", str(path))
        doc = document.read(Path(path))
        if not isinstance(doc.data, dict) or not all(
            map(doc.data.get, ("tqkit", "character", "xp"))
        ):
            raise doc.error(
                (), "This isn't a whole record, which has `tqkit`, `character` and `xp`."
            )
        doc.check_version()
        sheet = sheet_in(doc, {k: v for k, v in doc.data.items() if k != "tqkit"}, ())
        try:
            return cls._of(sheet)
        except Error as error:
            raise doc.error(error._keys, str(error)) from None

    def _with(self, **changes: Any) -> "Record":
        return Record(**(dict(self._sheet) | changes))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._sheet == other._sheet

    def __hash__(self) -> int:
        return hash(self._sheet)

    def __repr__(self) -> str:
        lines = [f"{self.character}, level {self.level}: {self.xp} XP, {self.unspent} unspent"]
        items = [title + " (attuned)" * (title in self.attuned) for title in self.items]
        for label, names in (
            ("Features", self.features),
            ("Items", items),
            ("Won", self.completed),
        ):
            lines += [f"  {label}: {listed(names)}"] if names else []
        return "\n".join(lines)


def brought(players: Any) -> Any:
    """`tq.new`'s players, with each record, or path of one, as the rules take it."""
    if not isinstance(players, Mapping):
        return players

    def role(value: Any) -> Any:
        is_path = isinstance(value, str) and value.lower().endswith((".yaml", ".yml"))
        value = Record.load(value) if is_path or isinstance(value, PathLike) else value
        return value._sheet if isinstance(value, Record) else value

    return {name: role(value) for name, value in players.items()}
