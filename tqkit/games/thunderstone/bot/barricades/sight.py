"""One decision, as the bot's side of a cooperative table sees it."""

from collections.abc import Collection
from functools import cached_property
from typing import cast

from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.things import Thing
from tqkit.games.thunderstone.barricades.barricades_table import BarricadesTable
from tqkit.games.thunderstone.bot.barricades import strength
from tqkit.games.thunderstone.bot.barricades.danger import Danger
from tqkit.games.thunderstone.bot.barricades.prospects import PartyScout
from tqkit.games.thunderstone.bot.gains import Gain
from tqkit.games.thunderstone.bot.sight import Sight
from tqkit.games.thunderstone.bot.worth import Taste, Worth
from tqkit.games.thunderstone.components.quest_table import Champion, QuestTable


class TeamSight(Sight):
    t: BarricadesTable

    def __init__(self, position: Position, taste: Taste, people: Collection[str]) -> None:
        super().__init__(position, taste)
        self.bots = [seat for seat in self.t.seats if seat.name not in people]

    @cached_property
    def worth(self) -> Worth:
        return self.worth_to(self.me)

    def worth_to(self, champion: Champion) -> Worth:
        return strength.measure(self.t, champion, self.taste)

    @property
    def turns_left(self) -> int:
        return strength.turns_left(self.t)

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.t, self.worth)

    def scout(self, t: QuestTable, hoped: Gain | None = None) -> PartyScout:
        return PartyScout(cast(BarricadesTable, t), self.me, self.worth, hoped)

    def move_by(self, actor: Champion, pattern: str, *things: Thing) -> Offer | None:
        """In a step that the table shares: this very move, if it is legal."""
        verb = next((verb for verb in self.decision.verbs if verb.pattern == pattern), None)
        if verb is None or offers.refusal(self.t, verb, actor, things):
            return None
        return Offer("", verb, actor, things)
