"""A Sea of Swords table as view data."""

from typing import Literal, cast

from tqkit.games.dragonfire.adventures.sea_of_swords import model, pirates, ship, still_layout
from tqkit.games.dragonfire.adventures.sea_of_swords.scenes import SeaTable
from tqkit.games.dragonfire.view.party_view import DragonfireView
from tqkit.render.icons import icon

_CREW = ("Crew", icon("three-friends"), "ship.crew")
_KEEL = ("Keel", icon("ship-bow"), "ship.keel")
_PIRATE = ("Pirate Keel", icon("pirate-flag"), "pirate.keel")


class ShipView(DragonfireView[SeaTable]):
    KIND = "ship"
    CLOSING = (_CREW, _KEEL, _PIRATE)

    layout = staticmethod(still_layout.describe)

    def board(self) -> model.ShipBoard:
        full = self.t.full_strength
        self.shown_as[ship.PIRATE_SHIP.key] = ship.PIRATE_SHIP.key
        return {
            "kind": "ship",
            "name": "Sword Mistress",
            "crew": self.threatened(self.gauge(*_CREW, full), "ship.threat"),
            "keel": self.threatened(self.gauge(*_KEEL, full), "pirate.attack"),
            "sections": [self._section(section) for section in ship.SECTIONS],
            "pirate_key": ship.PIRATE_SHIP.key,
            "pirate": self.threatened(self.gauge(*_PIRATE, pirates.FULL_KEEL), None),
            "broadside": self._broadside(),
            **self.common(),
        }

    def _section(self, section: ship.Section) -> model.SectionView:
        t = self.t
        return {
            "key": section.key,
            "name": cast(Literal["Bow", "Stern", "Port", "Starboard"], section.label),
            "color": section.color(t).value,
            "encounters": self.foes(t[section.encounters]),
            "seats": [each.index for each in t.seats if t[ship.station(each)] is section],
        }

    def _broadside(self) -> list[model.BroadsideRow]:
        rows: list[model.BroadsideRow] = []
        most = pirates.FULL_KEEL
        for least, damage in pirates.BROADSIDE:
            keel = str(least) if least == most else f"{least}\u2013{most}"
            current = least <= self.t[pirates.KEEL] <= most
            rows.append({"keel": keel, "damage": damage, "current": current})
            most = least - 1
        return rows
