"""A Barricades Mode table as view data: the Lair, the dice, the Village's damage, and Parties."""

from contextlib import suppress
from typing import Literal

from tqkit.engine.play.legal_moves import LegalMoves
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.table import PHASE, RESULT, GameOver
from tqkit.games.thunderstone.barricades import barricades_table as mode
from tqkit.games.thunderstone.barricades import lair, parties, siege
from tqkit.games.thunderstone.barricades.barricades_table import Ability, BarricadesTable
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, Location, Phase
from tqkit.games.thunderstone.rules import values
from tqkit.games.thunderstone.rules.village import LOCATIONS
from tqkit.games.thunderstone.view import barricades_model as model
from tqkit.games.thunderstone.view.barricades_moves import dice_key, reworded
from tqkit.games.thunderstone.view.faces import EMBLEMS, NUMBERS, printed_face
from tqkit.games.thunderstone.view.model import QuestBoard
from tqkit.games.thunderstone.view.quest_view import LOCATION_EMBLEMS, QuestView
from tqkit.render.icons import icon
from tqkit.render.model.parts import Face, SeatView, Stat
from tqkit.render.model.view import View

_DAMAGE = icon("small-fire")
_SAILING = (Phase.VOYAGE, Phase.RESOLVE, Phase.MOVE)


class BarricadesView(QuestView):
    SCORED = False  # everyone wins or loses together

    t: BarricadesTable
    before: BarricadesTable

    def fit_moves(self, view: View, legal_moves: LegalMoves) -> None:
        super().fit_moves(view, legal_moves)
        viewer = self.viewer
        view["prompt"], view["moves"] = reworded(view, legal_moves, viewer, self.bots)
        # Forming Parties is everyone's step, so a person's table stays with that person.
        forming = self.t[PHASE] == Phase.PARTIES and not legal_moves.position.effect
        if forming and viewer and viewer.name not in self.bots and not self.over:
            view["asked"] = viewer.index

    def stats(self) -> list[Stat]:
        return [*super().stats(), self.stat("Threat Level", icon("d12"), "threat.level")]

    def board(self) -> QuestBoard:
        board, view = super().board(), self._siege()
        board["siege"] = view
        board["focus"] = "village" if view["phase"] in ("set-up", "village") else "dungeon"
        return board

    def drawn(self, piece: Copy) -> Face:
        """Most of a Guardian's Health depends on the seats, so the printed number would mislead."""
        t, face = self.t, super().drawn(piece)
        at_large = piece in t[slots.AT_LARGE]
        if piece in t[slots.GUARDIAN] or (at_large and not self._sees_hand(t.champion)):
            health = next(s for s in face["stats"] if s["label"] == NUMBERS["health"][0])
            health["value"] = str(total(lair.guardian_health(t)))
            health["fact"], health["enlarged"] = "guardian.health", None
        return face

    def _siege(self) -> model.SiegeView:
        t, phase, struck = self.t, self._phase(), self._struck()
        return {
            "phase": phase,
            "lair": self.top(mode.LAIR),
            "at_large": self.top(slots.AT_LARGE),
            "track": list(t.lair.track),
            "track_source": t.lair.sources["track"].kind,
            "token": self.stat("Threat", icon("daemon-skull"), "threat"),
            "wards": [self._ward(location, struck) for location in LOCATIONS],
            "abilities": [self._target(ability) for ability in t.abilities],
            "parties": [self._company(each) for each in parties.leaders(t) if phase == "dungeon"],
            "forming": t[PHASE] == Phase.PARTIES,
            "ending": self._ending() if self.over else None,
        }

    def _phase(self) -> Literal["set-up", "threat", "village", "dungeon", "over"]:
        if self.over:
            return "over"
        if self.t[PHASE] == "set-up":
            return "set-up"
        if self.t[mode.ROUND_PHASE] == mode.RoundPhase.THREAT:
            return "threat"
        return "village" if self.t[mode.ROUND_PHASE] == mode.RoundPhase.VILLAGE else "dungeon"

    def _struck(self) -> BarricadesTable:
        """Returns a copy of the table on which the waiting dice have struck the Village."""
        after = self.t.copy()
        with suppress(GameOver):
            siege.fall_if_closed(after)
            for _, face in lair.waiting(after):
                if not isinstance(face, Ability):
                    siege.strike(after, face)
                elif not after[mode.LAIR]:
                    siege.strike(after, None)
        return after

    def _target(self, face: mode.DieFace) -> model.Target:
        t = self.t
        now, then = (
            [owner.index for owner, each in lair.waiting(table) if each is face]
            for table in (t, self.before)
        )
        if isinstance(face, Ability):
            effects = (each for each in t.lair.effects if each.when == face.when)
            text = " ".join(each.text(face.label).removeprefix(f"{face}: ") for each in effects)
            emblem, gone = EMBLEMS["lair"], not t[mode.LAIR]
        else:
            text, emblem = siege.DAMAGED.text, LOCATION_EMBLEMS[face]
            gone = siege.is_closed(t, face)
        spills_to = next((each.label for each in siege.open_locations(t) if gone), "")
        return {
            "key": dice_key(face.key),
            "name": face.label,
            "emblem": emblem,
            "text": siege.SPILLS.text if gone else text,
            "dice": [] if self.over else now,
            "spills_to": spills_to,
            "changed": now != then,
        }

    def _ward(self, location: Location, struck: BarricadesTable) -> model.Ward:
        counter, full = mode.DAMAGE[location], siege.closing_damage(self.t)
        damage = self.gauge(f"{location} damage", _DAMAGE, counter.name, full)
        damage["threat"] = 0 if self.over else struck[counter] - damage["value"]
        target, barricade = self._target(location), self._barricade(location)
        return {"target": target, "damage": damage, "barricade": barricade}

    def _barricade(self, location: Location) -> Face | None:
        counter = mode.BARRICADE[location]
        if not self.t[counter]:
            return None
        return {
            **printed_face(self.t.barricade.card),
            "key": counter.name,
            "text": [siege.HOLDS.text],
            "changed": not self.before[counter],
        }

    def _company(self, leader: Champion) -> model.Company:
        t, party = self.t, self.t[leader.party]
        pooled = [(*NUMBERS["attack"], "attack")]
        if not t.at_sea:
            pooled.append((*NUMBERS["light"], "light"))
        elif t[PHASE] in _SAILING and t.champion in party:
            pooled.append(("Reach", EMBLEMS["voyage"], "voyages"))
        room = t.scene_of(leader)
        return {
            "name": values.side(t, leader),
            "room": room.label if room else "Village",
            "members": [self._member(each) for each in party],
            "stats": [
                self.stat(label, its_icon, f"{leader.name}.party.{word}", compare=False)
                for label, its_icon, word in pooled
                if all(map(self._sees_hand, party))
            ],
            "acting": t.champion in party,
        }

    def _member(self, champion: Champion) -> model.Member:
        fields = ("attack", "light") if self._sees_hand(champion) else ()
        stats = [self.stat(*NUMBERS[f], f"{champion.name}.{f}", compare=False) for f in fields]
        return {"key": champion.key, "seat": champion.index, "stats": stats}

    def _ending(self) -> model.Ending:
        t = self.t
        return {
            "won": t[RESULT] == "won",
            "stats": [
                self.stat("Round", icon("hourglass"), "round", compare=False),
                self.stat("Damage", _DAMAGE, "village.damage", compare=False),
                self.stat("Locations open", icon("village"), "village.open", compare=False),
            ],
        }

    def _seat(self, champion: Champion) -> SeatView:
        t, seat = self.t, super()._seat(champion)
        if len(t[champion.party]) > 1 and not self.over:
            leader = t.leader(champion)
            seat["role"] = "Leads a Party" if leader is champion else f"In {leader}'s Party"
        return seat
