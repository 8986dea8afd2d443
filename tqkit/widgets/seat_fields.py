"""The launcher's seats: a name for each, and a person or bot, or else a character."""

from collections.abc import Callable

import ipywidgets as w

from tqkit.analysis import bots
from tqkit.core.adventure import Adventure
from tqkit.core.errors import BadValue
from tqkit.files import setups
from tqkit.widgets.fields import box, labelled

_NAMES = ("Ada", "Ben", "Cy", "Di", "Eve", "Flo")
_PERSON, _BOT = "Person", "Bot"


class SeatFields:
    def __init__(self) -> None:
        self.count = w.Dropdown()
        self.names = [labelled(f"Seat {n}", w.Text(name)) for n, name in enumerate(_NAMES, 1)]
        self.roles = [labelled("Played by", w.Dropdown()) for _ in _NAMES]
        self._seats = [box("tq-pair", *pair) for pair in zip(self.names, self.roles, strict=True)]
        self.widget = box("tq-pairs")
        self._adventure: Adventure | None = None
        self._has_characters = False
        self.count.observe(self._on_count, "value")

    @property
    def players(self) -> list[str] | dict[str, str]:
        names = [name for name, _ in self._taken()]
        # A mapping would swallow a repeated name, which has to reach the set-up to be refused.
        distinct = len(set(names)) == len(names)
        return dict(self._taken()) if self._has_characters and distinct else names

    @property
    def bots(self) -> list[str]:
        return [name for name, role in self._taken() if role == _BOT]

    def offer(self, adventure: Adventure) -> None:
        """What may be picked is found by asking the set-up, so no limit is repeated here."""
        previous, self._adventure = self._adventure, adventure
        if previous and previous.system is adventure.system:
            return
        system, cards = adventure.system, setups.catalog(adventure, {})

        def party(size: int) -> list[str | None]:
            return list(system.seat_players(dict.fromkeys(_NAMES[:size]), cards).values())

        sizes = [size for size in range(1, len(_NAMES) + 1) if _allowed(party, size)]
        setup = setups.setup(adventure, cards, None, None, 0, setups.EDITION)
        characters = [card.title for card in cards.values() if card.type == "character"]
        has_bot = _allowed(bots.seated, setup, setup.players)
        self._has_characters = bool(characters)
        for n, (role, usual) in enumerate(zip(self.roles, party(sizes[-1]), strict=False)):
            role.description = "Character" if characters else "Played by"
            role.options = characters or [_PERSON, *[_BOT] * has_bot]
            role.value = usual or (_BOT if n and has_bot else _PERSON)
        self.count.options = sizes
        self.count.value = len(system.default_players)

    def _taken(self) -> list[tuple[str, str]]:
        pairs = zip(self.names[: self.count.value], self.roles, strict=False)
        return [(name.value.strip(), role.value) for name, role in pairs]

    def _on_count(self, _change: object) -> None:
        self.widget.children = self._seats[: self.count.value or 0]


def _allowed(check: Callable[..., object], *arguments: object) -> bool:
    try:
        check(*arguments)
    except BadValue:
        return False
    return True
