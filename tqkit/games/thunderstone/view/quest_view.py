"""A Thunderstone Quest table as view data."""

from collections.abc import Iterator
from functools import cached_property
from typing import cast

from tqkit.engine.names import counted, listed, numbered
from tqkit.engine.play.legal_moves import LegalMoves
from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Seat
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.card import BATTLE_NUMBERS, QuestCard
from tqkit.games.thunderstone.components.quest_table import (
    VILLAGE_STEPS,
    Champion,
    Copy,
    Phase,
    QuestTable,
    Room,
)
from tqkit.games.thunderstone.rules import (
    battle,
    boarding,
    card_values,
    dungeon,
    keys,
    monster_values,
    running,
    values,
    village,
    voyages,
    wielding,
)
from tqkit.games.thunderstone.view import battles, faces, score_sheet, still_layout
from tqkit.games.thunderstone.view.faces import NUMBERS, ROMAN, printed_face, printed_stat
from tqkit.games.thunderstone.view.model import LocationView, QuestBoard, RoomView, ScoreSheet
from tqkit.render.icons import icon
from tqkit.render.model.parts import Face, SeatView, Stat
from tqkit.render.model.view import View
from tqkit.render.table.base_view import BaseView, blank_face, plain_stat, source_view
from tqkit.render.table.moves import routes_for

LOCATION_EMBLEMS = {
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
    icon("woman-elf-face"),
    icon("dwarf-face"),
)

_GIVEN = ("level", "keyword")


class QuestView(BaseView[QuestTable, QuestCard]):
    KIND = "quest"
    SCORED = True

    printed_face = staticmethod(printed_face)
    layout = staticmethod(still_layout.describe)

    def offer_choices(self, view: View, cards: list[Face], asked: Seat) -> None:
        if self.t[PHASE] == "set-up":
            cast(QuestBoard, view["board"])["choices"] = cards
        else:
            super().offer_choices(view, cards, asked)

    def fit_moves(self, view: View, legal_moves: LegalMoves) -> None:
        board = cast(QuestBoard, view["board"])
        trainings = [move for move in view["moves"] if move["text"].startswith("train")]
        if len(trainings) > 1:  # The plain `train` stands beside a button for each line.
            trainings[0]["button"] = "Train: Highest payable"
        board["battles"] = battles.on_offer(routes_for(legal_moves, self.viewer))
        # Spoils can ask, in the Dungeon, for a choice among the Village's cards.
        wares = {face["key"] for face in (*board["heroes"], *board["market"], *board["gear"])}
        pointed = {move["path"][0] for move in view["moves"] if move["path"]}
        if legal_moves.position.effect and pointed and pointed <= wares:
            board["focus"] = "village"

    def stats(self) -> list[Stat]:
        return [self.stat("Round", icon("hourglass"), "round")]

    def board(self) -> QuestBoard:
        t = self.t
        hidden = t.top(slots.GUARDIAN)
        at_end = t[PHASE] == Phase.END and t[t.champion.room] is None
        piles = [self.pile(f"Level {ROMAN[n]}", deck) for n, deck in slots.MONSTER_DECKS.items()]
        if t.at_sea:
            piles.append(self.pile("Voyages", slots.VOYAGE_DECK))
            piles.append(self.pile("Voyage discards", slots.VOYAGE_DISCARD))
        return {
            "kind": "quest",
            "focus": "village" if t[PHASE] in VILLAGE_STEPS or at_end else "dungeon",
            "at_sea": t.at_sea,
            "final_stage": t[slots.STAGE] == "final",
            "rooms": [self._room(room) for room in t.rooms],
            "travel": self._travel(),
            "keys": [self.face(key) for key in t[slots.KEYS_FOUND]],
            "key_users": {
                key.key: [each.index for each in self._users(key)] for key in t[slots.KEYS_FOUND]
            },
            "keys_needed": keys.KEYS_NEEDED,
            "guardian": self.face(hidden) if hidden and hidden.card.type == "guardian" else None,
            "piles": [*piles, self.pile("Treasures", slots.TREASURES)],
            "locations": [self._location(location) for location in village.LOCATIONS],
            "heroes": self._stacks(slots.HERO_STACKS),
            "market": self._stacks(slots.MARKET_STACKS),
            "gear": [self._for_sale(token) for token in t.gear_on_sale],
            "treasure": self._treasure(),
            "choices": [],
            "battles": [],
            "score": self._score(),
            "siege": None,
        }

    def seats(self) -> list[SeatView]:
        return [self._seat(champion) for champion in self.t.seats]

    def drawn(self, piece: Copy) -> Face:
        t, champion = self.t, self.t.holder(piece)
        face = printed_face(piece.card)
        if piece.card.type == "voyage":
            outcome = t.mark(piece, slots.OUTCOME)
            face["state"] = "complete" if outcome == "complete" else "incomplete" if outcome else ""
            face["changed"] = outcome != self.before.mark(piece, slots.OUTCOME)
        elif piece.card.type == "key" and (users := self._users(piece)):
            face["notes"].append(f"Used by {listed(users)}.")
        elif running.spent(t, champion, piece):
            face["state"] = "used"
        for loan in t[champion.loans]:
            if loan.piece == piece:
                face["state"] = "borrowed"
                face["notes"].append(f"Borrowed from {loan.origin.owner or 'the Village'}.")
        if piece.card.type == "hero" and piece in t[champion.hand]:
            face["tucked"] = [self.face(held) for held in t.borne_by(champion, piece)]
            face["changed"] = t.borne_by(champion, piece) != self.before.borne_by(champion, piece)
            skill = values.skill(t, champion, piece)
            stat = self._live(face, "skill", skill, piece, wielding.heroes(t, champion))
            if champion is not t.champion:
                stat["fact"] = f"{champion}.{stat['fact']}"
        elif piece in self._monsters:
            self._monster_values(face, piece)
        face["notes"] += self._given(champion, piece)
        return face

    def _given(self, champion: Champion, piece: Copy) -> Iterator[str]:
        """Yields a note for each thing that effects have given a card, which no icon shows."""
        t = self.t
        if counters := t.mark(piece, slots.COUNTERS):
            yield f"It has {counted(counters, 'counter')}."
        for owner in t.seats:
            if under := t.marked(t[owner.tucked], slots.UNDER, piece):
                yield f"Under it: {listed(under)}."
        if piece not in t[champion.hand] or not values.may_change(t, champion, *_GIVEN):
            return
        if (level := total(card_values.boosted(t, champion, piece, "level"))) != piece.card.level:
            yield f"It counts as level {level}."
        if words := card_values.granted(t, champion).get(piece):
            yield f"It is also {listed(sorted(word.title() for word in words))}."

    @cached_property
    def _monsters(self) -> list[Copy]:
        return battle.monsters(self.t)

    def _score(self) -> ScoreSheet | None:
        return score_sheet.sheet(self.t) if self.SCORED and self.t[slots.WINNERS] else None

    def _users(self, key: Copy) -> list[Champion]:
        return [each for each in self.t.seats if key.title in self.t[each.spent]]

    def _travel(self) -> Stat | None:
        t, champion = self.t, self.t.champion
        if boarding.confined(t, champion):
            return None
        if t.at_sea and t[PHASE] in (Phase.RESOLVE, Phase.MOVE):
            left = voyages.moves_left(t, champion)
            label = "Move left" if left == 1 else "Moves left"
            return plain_stat(label, icon("sailboat"), left, f"{champion}.moves.left")
        if not t.at_sea and t[PHASE] in (Phase.PREPARE, Phase.MOVE) and self._sees_hand(champion):
            left = dungeon.light_left(t, champion)
            return plain_stat("Light left", icon("torch"), left, f"{champion}.light.left")
        return None

    def _for_sale(self, piece: Copy) -> Face:
        """Returns a card priced for the active Champion, if the viewer sees that hand."""
        face, champion = self.face(piece), self.t.champion
        cost = next((stat for stat in face["stats"] if stat["label"] == "Cost"), None)
        if cost and self._sees_hand(champion) and not self.over:
            terms = values.price(self.t, champion, piece)
            cost["value"], face["surcharge"] = str(total(terms)), total(terms) - piece.card.cost
            cost["enlarged"] = "price"
            if changes := [f"{term.label} {term.value:+}" for term in terms[1:]]:
                face["notes"].append(f"Base cost {piece.card.cost}, {', '.join(changes)}.")
        return face

    def _treasure(self) -> Face | None:
        """Returns the back of the top Treasure, since the Shop sells it unseen."""
        t, usual = self.t, self.t.numbers.treasure_price
        if not t[slots.TREASURES]:
            return None
        seen = self._sees_hand(t.champion) and not self.over
        price = village.treasure_price(t, t.champion) if seen else usual.value
        cost = plain_stat(*NUMBERS["cost"], price)
        cost["source"], cost["enlarged"] = usual.source.kind, "price" if seen else None
        return {
            **blank_face("Treasure", "Face down", "key", icon("locked-chest"), usual.source.kind),
            "key": village.TOP_TREASURE.key,
            "stats": [cost],
            "text": [village.AT_SHOP.text],
            "sources": [{"fields": ["cost"], "source": source_view(usual.source)}],
            "count": len(t[slots.TREASURES]),
            "mixed": True,
            "surcharge": price - usual.value,
            "changed": len(t[slots.TREASURES]) != len(self.before[slots.TREASURES]),
        }

    def _monster_values(self, face: Face, monster: Copy) -> None:
        t, champion = self.t, self.t.champion
        # A Monster's numbers depend on the hand that faces it, which the viewer may not see.
        if self._sees_hand(champion):
            for field in ("health", "armor", "resistance", "wounds"):
                terms = monster_values.monster_value(t, champion, monster, field)
                if total(terms) or getattr(monster.card, field):
                    self._live(face, field, terms, monster, self._monsters)

    def _live(
        self, face: Face, field: str, terms: list[Term], piece: Copy, among: list[Copy]
    ) -> Stat:
        """Puts a number's current value on a face, with the fact that explains it."""
        name = numbered(each.title for each in among)[among.index(piece)]
        stat = printed_stat(piece.card, field)
        stat["value"], stat["fact"] = str(total(terms)), f"{name}.{field}"
        stat["enlarged"] = None
        labels = [each["label"] for each in face["stats"]]
        index = labels.index(stat["label"]) if stat["label"] in labels else len(labels)
        face["stats"][index : index + 1] = [stat]
        return stat

    def _room(self, room: Room) -> RoomView:
        t = self.t
        face = self.face(room.piece)
        face["key"] = self.shown_as[room.piece.key] = room.key
        face["level"] = ROMAN[room.level] if room.level else ""
        face["stats"] = [] if t.at_sea or not room.level else [printed_stat(room.card, "light")]
        added = (field for field in BATTLE_NUMBERS if getattr(room.card, field))
        face["stats"] += [printed_stat(room.card, field) for field in added]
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
            "emblem": LOCATION_EMBLEMS[location],
            "text": village.LOCATIONS[location].text,
            "seats": [each.index for each in here],
        }

    def _stacks(self, stacks: list[slots.Cards]) -> list[Face]:
        tops = []
        for stack in stacks:
            if top := self.t.top(stack):
                face = self._for_sale(top)
                face["count"] = len(self.t[stack])
                face["mixed"] = bool(self.t.setup.options["epic"])
                face["changed"] = len(self.t[stack]) != len(self.before[stack])
                tops.append(face)
        return tops

    def _sees_hand(self, champion: Champion) -> bool:
        return self.is_own(champion) or champion.hand in self.t.open_hands()

    def _kit(self, champion: Champion) -> list[Face]:
        t, rank = self.t, self.t[champion.rank]
        kit = [self.face(piece) for piece in t[champion.prestige]]
        for face in kit:
            faces.mark_ranks(face, rank)
            face["stats"] = [self.stat("Rank", icon("rank-3"), f"{champion.name}.rank")]
            face["changed"] |= rank != self.before[champion.rank]
        kit += self.faces(t[champion.guild])
        # The three on offer at set-up are a choice, and not yet the Champion's.
        if self._sees_quest(champion) and not (t[PHASE] == "set-up" and len(t[champion.quest]) > 1):
            kit += self.faces(t[champion.quest])
        return kit + [{**self.face(each), "state": "complete"} for each in t[champion.finished]]

    def _sees_quest(self, champion: Champion) -> bool:
        return self.is_own(champion) or champion.quest in self.t.open_hands()

    def _seat(self, champion: Champion) -> SeatView:
        t, name = self.t, champion.name
        stats = [
            self.stat("HP", icon("hearts"), f"{name}.hp") if self._sees_hand(champion) else None,
            self.stat(*NUMBERS["wounds"], f"{name}.wounds"),
            self.stat(*NUMBERS["xp"], f"{name}.xp"),
        ]
        if self.SCORED and (self.is_own(champion) or self.over):
            stats.append(self.stat(*NUMBERS["vp"], f"{name}.vp"))
        if self._sees_hand(champion) and champion is t.champion and not self.over:
            same_hand = t[champion.revealed] and self.before[champion.revealed]
            fields = ("attack", "gold", "light")
            stats[:0] = [self.stat(*NUMBERS[f], f"{name}.{f}", compare=same_hand) for f in fields]
        loose = [piece for piece in t[champion.hand] if not t.bearer(champion, piece)]
        return {
            "name": name,
            "role": "Champion",
            "bot": name in self.bots,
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
            ),
            "kit": self._kit(champion),
            "secret": bool(t[champion.quest]) and not self._sees_quest(champion),
            "piles": [
                *([self.pile("Pool", champion.pool)] if t[champion.pool] else []),
                self.pile("Deck", champion.deck),
                self.pile("Discard", champion.discard),
            ],
        }
