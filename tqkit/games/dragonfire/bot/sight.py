"""What one character can see. The rest of the bot reads hidden piles only through this."""

from collections.abc import Sequence
from functools import cached_property

from tqkit.engine.play import offers
from tqkit.engine.play.position import Position
from tqkit.engine.rulebook.sums import total
from tqkit.engine.state.decisions import Offer
from tqkit.engine.state.things import Thing
from tqkit.games.dragonfire.adventures.sea_of_swords import pirates
from tqkit.games.dragonfire.adventures.sea_of_swords.scenes import SeaTable
from tqkit.games.dragonfire.components.card import DragonfireCard
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.tracks import Color
from tqkit.games.dragonfire.rules import attacks, health


class Sight:
    def __init__(self, position: Position, me: Character) -> None:
        assert isinstance(position.table, DragonfireTable)
        self.position = position
        self.t = t = position.table
        self.me = me
        self.hand = t[me.hand]
        self.my_turn = me is t.character
        self.at_sea = isinstance(t, SeaTable)
        self.pirates_afloat = self.at_sea and t[pirates.KEEL] > 0

    @cached_property
    def foes(self) -> list[Copy]:
        return self.t.encounters()

    @cached_property
    def faced(self) -> dict[int, Character]:
        """Whom each encounter faces, by its id."""
        return {foe.id: each for each in self.t.seats for foe in self.t[each.encounters]}

    @cached_property
    def attack(self) -> dict[int, int]:
        """Each encounter's Attack Strength as things stand, by its id."""
        return {foe.id: total(attacks.strength(self.t, foe)) for foe in self.foes}

    @cached_property
    def threat_to_crew(self) -> int:
        return sum(self.attack[foe.id] for foe in self.foes if foe.id not in self.faced)

    @cached_property
    def turns_left(self) -> int:
        """In this round, after the present one."""
        return sum(each.index > self.t.character.index for each in health.conscious(self.t))

    def threat_to(self, character: Character) -> int:
        return sum(self.attack[foe.id] for foe in self.t[character.encounters])

    @cached_property
    def to_draw(self) -> Sequence[DragonfireCard]:
        """A player knows what is left in the deck, but not its order."""
        pieces = self.t[self.me.deck] or self.t[self.me.discard]
        return sorted((piece.card for piece in pieces), key=lambda card: card.name)

    def odds(self, color: Color) -> float:
        """Of passing a Skill Check."""
        if color == "colorless" or not self.to_draw:
            return 0
        return sum(card.color == color for card in self.to_draw) / len(self.to_draw)

    def move(self, head: str, *things: Thing) -> Offer | None:
        """That move, if it is legal. It has no text, which is slow to work out."""
        t, decision = self.t, self.position.decision
        for verb in decision.verbs if decision else ():
            mine = verb.head == head and self.me in offers.actors(t, verb, self.position.asked)
            if mine and not offers.refusal(t, verb, self.me, things):
                return Offer("", verb, self.me, things)
        return None
