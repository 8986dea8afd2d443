"""A Thunderstone Quest table as view data."""

from tqkit.core.names import numbered
from tqkit.core.sums import Term, total
from tqkit.core.table import PHASE
from tqkit.thunderstone import abilities, battle, keys, values, village, wielding
from tqkit.thunderstone import table as slots
from tqkit.thunderstone.card import QuestCard
from tqkit.thunderstone.table import Champion, Copy, Phase, QuestTable, Room
from tqkit.views.icons import icon
from tqkit.views.looking import Look, card_stat, plain_face
from tqkit.views.model import Face, LocationView, QuestBoard, RoomView, SeatView, Stat

_NUMBERS = {
    "cost": ("Cost", icon("price-tag")),
    "attack": ("Attack", icon("crossed-swords")),
    "skill": ("Skill", icon("biceps")),
    "gold": ("Gold", icon("two-coins")),
    "light": ("Light", icon("torch")),
    "health": ("Health", icon("hearts")),
    "armor": ("Armor", icon("checked-shield")),
    "resistance": ("Magic Resistance", icon("magic-shield")),
    "wounds": ("Wounds", icon("claw-slashes")),
    "xp": ("XP", icon("cut-diamond")),
    "vp": ("VP", icon("laurels")),
}
_EMBLEMS = {
    "hero": icon("swordman"),
    "weapon": icon("broadsword"),
    "spell": icon("spell-book"),
    "item": icon("knapsack"),
    "ally": icon("shaking-hands"),
    "wound": icon("bleeding-wound"),
    "curse": icon("cursed-star"),
    "prestige": icon("rank-3"),
    "guild": icon("vertical-banner"),
    "side quest": icon("tied-scroll"),
    "gear": icon("backpack"),
    "monster": icon("monster-grasp"),
    "guardian": icon("dragon-head"),
    "key": icon("boss-key"),
    "voyage": icon("sailboat"),
    "room": icon("dungeon-gate"),
}
_LOCATIONS = {
    village.GUILDS_QUARTER: icon("vertical-banner"),
    village.BAZAAR: icon("shop"),
    village.SHOP: icon("crystal-ball"),
    village.TEMPLE: icon("greek-temple"),
}
_CHAMPIONS = (
    icon("visored-helm"),
    icon("hooded-figure"),
    icon("pointy-hat"),
    icon("viking-helmet"),
)
_ROMAN = ("0", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_IN_VILLAGE = (Phase.VILLAGE, Phase.BUY, Phase.LEVEL_UP)


def _printed_stat(card: QuestCard, field: str) -> Stat:
    label, its_icon = _NUMBERS[field]
    if field == "attack" and card.magic:
        label, its_icon = "Magic Attack", icon("magic-swirl")
    if (field, card.type) in (("skill", "weapon"), ("light", "room")):
        return card_stat(card, field, f"{label} needed", its_icon)
    boost = field in ("attack", "skill") and card.type in ("weapon", "item", "gear")
    return card_stat(card, field, label, its_icon, f"+{getattr(card, field)}" if boost else "")


def printed_face(card: QuestCard) -> Face:
    always = {"hero": ("attack", "skill"), "monster": ("health",), "guardian": ("health",)}
    shown = [f for f in _NUMBERS if getattr(card, f) or f in always.get(card.type, ())]
    face = plain_face(card, card.type, _EMBLEMS[card.type], [_printed_stat(card, f) for f in shown])
    if card.type == "hero":
        face["name"], face["level"] = card.name, str(card.level)
    elif card.type in ("monster", "guardian") and (card.level or card.type == "monster"):
        face["level"] = _ROMAN[card.level]
    return face


class QuestLook(Look[QuestTable, QuestCard]):
    def stats(self) -> list[Stat]:
        return [self.stat("Round", icon("hourglass"), "round")]

    def board(self) -> QuestBoard:
        t = self.t
        hidden = t.top(slots.GUARDIAN)
        at_end = t[PHASE] == Phase.END and t[t.champion.room] is None
        piles = [self.pile(f"Level {_ROMAN[n]}", deck) for n, deck in slots.MONSTER_DECKS.items()]
        if t.at_sea:
            piles.append(self.pile("Voyages", slots.VOYAGE_DECK))
            piles.append(self.pile("Voyage discards", slots.VOYAGE_DISCARD))
        return {
            "kind": "quest",
            "focus": "village" if t[PHASE] in _IN_VILLAGE or at_end else "dungeon",
            "at_sea": t.at_sea,
            "final_stage": t[slots.STAGE] == "final",
            "rooms": [self._room(room) for room in t.rooms],
            "keys": [self.face(key) for key in t[slots.KEYS_FOUND]],
            "keys_needed": keys.KEYS_NEEDED,
            "guardian": self.face(hidden) if hidden and hidden.card.type == "guardian" else None,
            "piles": [*piles, self.pile("Treasures", slots.TREASURES)],
            "locations": [self._location(location) for location in village.LOCATIONS],
            "heroes": self._stacks(slots.HERO_STACKS),
            "market": self._stacks(slots.MARKET_STACKS),
            "gear": [self.face(token) for token in t.gear_on_sale],
        }

    def seats(self) -> list[SeatView]:
        return [self._seat(champion) for champion in self.t.seats]

    def drawn(self, piece: Copy) -> Face:
        t, champion = self.t, self.t.champion
        face = printed_face(piece.card)
        if piece.card.type == "voyage":
            outcome = t.mark(piece, slots.OUTCOME)
            face["state"] = "complete" if outcome == "complete" else "incomplete" if outcome else ""
            face["changed"] = outcome != self.before.mark(piece, slots.OUTCOME)
        elif abilities.spent(t, champion, piece):
            face["state"] = "used"
        if piece.card.type == "hero" and piece in t[champion.hand]:
            face["tucked"] = [self.face(held) for held in t.borne_by(champion, piece)]
            face["changed"] = t.borne_by(champion, piece) != self.before.borne_by(champion, piece)
            skill = values.skill(t, champion, piece)
            self._live(face, "skill", skill, piece, wielding.heroes(t, champion))
        elif piece in battle.monsters(t):
            self._monster_values(face, piece)
        return face

    def _monster_values(self, face: Face, monster: Copy) -> None:
        t, champion = self.t, self.t.champion
        # They depend on the hand that faces them, which has to be one that the viewer sees.
        if self._sees_hand(champion):
            for field in ("health", "armor", "resistance", "wounds"):
                terms = values.monster_value(t, champion, monster, field)
                if total(terms) or getattr(monster.card, field):
                    self._live(face, field, terms, monster, battle.monsters(t))

    def _live(
        self, face: Face, field: str, terms: list[Term], piece: Copy, among: list[Copy]
    ) -> None:
        """Show a number as it stands, and let it be explained."""
        name = numbered(each.title for each in among)[among.index(piece)]
        stat = _printed_stat(piece.card, field)
        stat["value"], stat["fact"] = str(total(terms)), f"{name}.{field}"
        labels = [each["label"] for each in face["stats"]]
        index = labels.index(stat["label"]) if stat["label"] in labels else len(labels)
        face["stats"][index : index + 1] = [stat]

    def _room(self, room: Room) -> RoomView:
        t = self.t
        face = self.face(room.piece)
        face["key"] = self.shown_as[room.piece.key] = room.key
        face["level"] = _ROMAN[room.level] if room.level else ""
        face["stats"] = [] if t.at_sea or not room.level else [_printed_stat(room.card, "light")]
        return {
            "key": room.key,
            "face": face,
            "level": room.level,
            "column": room.column,
            "doors": [other.key for other in t.rooms if room.touches(other)],
            "monster": self.top(room.monster),
            "seats": [each.index for each in t.seats if t[each.room] is room],
        }

    def _location(self, location: slots.Location) -> LocationView:
        t = self.t
        here = [each for each in t.seats if t[each.location] is location and not t[each.room]]
        return {
            "key": location.key,
            "name": location.label,
            "emblem": _LOCATIONS[location],
            "text": village.LOCATIONS[location].text,
            "seats": [each.index for each in here],
        }

    def _stacks(self, stacks: list[slots.Cards]) -> list[Face]:
        faces = []
        for stack in stacks:
            if face := self.top(stack):
                face["count"] = len(self.t[stack])
                face["changed"] = len(self.t[stack]) != len(self.before[stack])
                faces.append(face)
        return faces

    def _sees_hand(self, champion: Champion) -> bool:
        return self.is_own(champion) or self.t[champion.revealed] or self.over

    def _seat(self, champion: Champion) -> SeatView:
        t, name = self.t, champion.name
        stats = [
            self.stat("HP", icon("hearts"), f"{name}.hp") if self._sees_hand(champion) else None,
            self.stat(*_NUMBERS["wounds"], f"{name}.wounds"),
            self.stat(*_NUMBERS["xp"], f"{name}.xp"),
        ]
        if self.is_own(champion) or self.over:
            stats.append(self.stat(*_NUMBERS["vp"], f"{name}.vp"))
        if self._sees_hand(champion) and champion is t.champion and not self.over:
            same_hand = t[champion.revealed] and self.before[champion.revealed]
            fields = ("attack", "gold", "light")
            stats[:0] = [self.stat(*_NUMBERS[f], f"{name}.{f}", compare=same_hand) for f in fields]
        loose = [piece for piece in t[champion.hand] if not t.bearer(champion, piece)]
        return {
            "name": name,
            "role": "Champion",
            "emblem": _CHAMPIONS[champion.index % len(_CHAMPIONS)],
            "color": None,
            "status": "Winner" if name in t[slots.WINNERS] else "",
            "stats": [stat for stat in stats if stat],
            "hand": self.faces(loose) if self._sees_hand(champion) else None,
            "hand_count": len(t[champion.hand]),
            "rows": self.rows(
                ("Voyages", t[champion.voyages]),
                ("Aboard", t[champion.boarders]),
                ("Set aside", t[champion.aside]),
                ("Pool", t[champion.pool]),
                ("Gear", t[champion.gear]),
                ("Boards", t.boards(champion)),
                ("Side Quest", t[champion.quest] if self.is_own(champion) or self.over else ()),
            ),
            "piles": [self.pile("Deck", champion.deck), self.pile("Discard", champion.discard)],
        }
