"""A Sea of Swords table as view data."""

from collections.abc import Sequence
from typing import Literal, cast

from tqkit.core.names import numbered
from tqkit.core.sums import total
from tqkit.dragonfire import attacks, health, playing
from tqkit.dragonfire import table as slots
from tqkit.dragonfire.card import DragonfireCard
from tqkit.dragonfire.sea import pirates, ship
from tqkit.dragonfire.sea.scenes import SeaTable
from tqkit.dragonfire.table import Character, Copy
from tqkit.dragonfire.tracks import Amount
from tqkit.views.icons import icon
from tqkit.views.looking import Look, card_stat, plain_face
from tqkit.views.model import (
    BroadsideRow,
    Face,
    Frame,
    Gauge,
    Level,
    SeatView,
    SectionView,
    ShipBoard,
    Stat,
)

_NUMBERS = {
    "cost": ("Cost", icon("price-tag")),
    "hp": ("HP", icon("hearts")),
    "hand": ("Starting hand", icon("card-draw")),
    "attack": ("Attack Strength", icon("crossed-swords")),
    "gold": ("Gold", icon("two-coins")),
}
_EMBLEMS = {
    "basic": icon("broadsword"),
    "market": icon("scroll-unfurled"),
    "magic item": icon("glowing-artifact"),
    "token": icon("minions"),
    "location": icon("dungeon-gate"),
    "feature": icon("upgrade"),
    "encounter": icon("monster-grasp"),
    "dragonfire": icon("dragon-breath"),
    "character": icon("swordman"),
}


def _levels(amounts: Sequence[Amount], cleared: int = 0, clearing: int = 0) -> list[Level]:
    return [
        {
            "amount": number,
            "color": kind,
            "state": "cleared" if n < cleared else "clearing" if n < cleared + clearing else "open",
        }
        for n, (number, kind) in enumerate(amounts)
        if kind != "level"
    ]


def printed_face(card: DragonfireCard) -> Face:
    shown = [f for f in _NUMBERS if getattr(card, f) or (f == "attack" and card.track)]
    frame: Frame = "dragonfire" if card.type == "dragonfire" else card.color
    stats = [card_stat(card, field, *_NUMBERS[field]) for field in shown]
    face = plain_face(card, frame, _EMBLEMS[card.type], stats)
    face["damage"], face["track"] = _levels(card.damage), _levels(card.track)
    return face


class ShipLook(Look[SeaTable, DragonfireCard]):
    def stats(self) -> list[Stat]:
        return [
            self.stat("Scene", icon("theater-curtains"), "scene"),
            self.stat("Round", icon("hourglass"), "round"),
            self.stat("Dragonfire level", icon("dragon-breath"), "dragonfire.level"),
        ]

    def board(self) -> ShipBoard:
        t, full = self.t, self.t.full_strength
        to_crew, to_keel = total(ship.threat_to_crew(t)), total(pirates.broadside(t))
        return {
            "kind": "ship",
            "name": "Sword Mistress",
            "crew": self._gauge("Crew", icon("three-friends"), "ship.crew", full, to_crew),
            "keel": self._gauge("Keel", icon("ship-bow"), "ship.keel", full, to_keel),
            "sections": [self._section(section) for section in ship.SECTIONS],
            "pirate_key": ship.PIRATE_SHIP.key,
            "pirate": self._gauge(
                "Pirate Keel", icon("pirate-flag"), "pirate.keel", pirates.FULL_KEEL, 0
            ),
            "broadside": self._broadside(),
            "dragonfire": self.top(slots.ACTIVE_DRAGONFIRE),
            "market": self.faces(t[slots.MARKET]),
            "piles": [
                self.pile("Market Deck", slots.MARKET_DECK.cards),
                self.pile("Primary", slots.PRIMARY.cards),
                self.pile("Secondary", slots.SECONDARY.cards),
                self.pile("Dragonfire", slots.DRAGONFIRE_DECK.cards),
            ],
        }

    def seats(self) -> list[SeatView]:
        return [self._seat(character) for character in self.t.seats]

    def drawn(self, piece: Copy) -> Face:
        t, face = self.t, printed_face(piece.card)
        in_play = t.encounters()
        if piece in in_play:
            face["name"] = numbered(each.title for each in in_play)[in_play.index(piece)]
            cleared = t.mark(piece, slots.CLEARED)
            face["track"] = _levels(piece.card.track, cleared, playing.will_clear(t, piece))
            face["tucked"] = self.faces(card for _, card in playing.played_at(t, piece))
            face["changed"] = cleared != self.before.mark(piece, slots.CLEARED)
            attack = next(s for s in face["stats"] if s["label"] == _NUMBERS["attack"][0])
            attack["value"] = str(total(attacks.strength(t, piece)))
            attack["fact"] = f"{face['name']}.attack"
        return face

    def _gauge(self, label: str, its_icon: str, fact: str, full: int, threat: int) -> Gauge:
        value, delta = self.value(fact)
        return {
            "label": label,
            "icon": its_icon,
            "value": value,
            "full": max(full, value),
            "fact": fact,
            "delta": delta,
            "threat": 0 if self.over else min(threat, value),
        }

    def _section(self, section: ship.Section) -> SectionView:
        t = self.t
        return {
            "key": section.key,
            "name": cast(Literal["Bow", "Stern", "Port", "Starboard"], section.label),
            "color": section.color,
            "encounters": self.faces(t[section.encounters]),
            "seats": [each.index for each in t.seats if t[ship.station(each)] is section],
        }

    def _broadside(self) -> list[BroadsideRow]:
        rows: list[BroadsideRow] = []
        most = pirates.FULL_KEEL
        for least, damage in pirates.BROADSIDE:
            keel = str(least) if least == most else f"{least}\u2013{most}"
            current = least <= self.t[pirates.KEEL] <= most
            rows.append({"keel": keel, "damage": damage, "current": current})
            most = least - 1
        return rows

    def _seat(self, character: Character) -> SeatView:
        t, name = self.t, character.name
        status = health.status(t, character)
        stats = [self.stat(*_NUMBERS[field], f"{name}.{field}") for field in ("hp", "gold")]
        if self.over:
            stats.append(self.stat("XP", icon("cut-diamond"), f"{name}.xp"))
        return {
            "name": name,
            "role": character.card.title,
            "bot": name in self.bots,
            "emblem": printed_face(character.card)["emblem"],
            "color": character.card.color,
            "status": status.title() if status != "well" else "Exhausted" * t[character.exhausted],
            "stats": stats,
            "hand": self.faces(t[character.hand]) if self.is_own(character) else None,
            "hand_count": len(t[character.hand]),
            "rows": self.rows(("Facing", t[character.encounters])),
            "kit": [],
            "secret": False,
            "piles": [self.pile("Deck", character.deck), self.pile("Discard", character.discard)],
        }
