"""Boarding Parties have to be beaten twice, and hold their victor at Home Port in between."""

from tqkit.core.decisions import Refusal
from tqkit.core.names import listed
from tqkit.core.rules import Rule, rule
from tqkit.thunderstone.books import raging_seas
from tqkit.thunderstone.table import DESTROYED, Champion, Copy, QuestTable, Room

KEYWORD = "Boarding Party"

FIRST_DEFEAT = rule(
    "boarding.first-defeat",
    raging_seas("Boarding Parties"),
    "A Boarding Party beaten in a room is resolved like any Monster, but then moves to the "
    "victor's play area and isn't destroyed.",
)
CONFINED = rule(
    "boarding.confined",
    raging_seas("Boarding Parties"),
    "A Champion with a Boarding Party aboard can't go past Home Port.",
)
BATTLE_AT_PORT = rule(
    "boarding.battle-at-port",
    raging_seas("Boarding Parties"),
    "At Home Port a Champion may battle one foe: an own Boarding Party, the level 0 Monster, "
    "or the Guardian once it is revealed.",
)
SECOND_DEFEAT = rule(
    "boarding.second-defeat",
    raging_seas("Boarding Parties"),
    "A Boarding Party beaten aboard is resolved in full once more, and then destroyed.",
)
VILLAGE = rule(
    "boarding.village",
    raging_seas("Boarding Parties"),
    "A boarded Champion may still visit the Village, though some boarders raise its prices.",
)
COOK = rule(
    "boarding.cook",
    raging_seas("Boarding Parties"),
    "While the Cook is aboard, every card and Gear token costs 1 more.",
)
NO_PLACEMENT = rule(
    "faq.boarded-placement",
    raging_seas("FAQ"),
    "With a Boarding Party aboard, no ability can place the Champion in a room either.",
)


def confined(t: QuestTable, champion: Champion, by: Rule = CONFINED) -> Refusal | None:
    if boarders := t[champion.boarders]:
        return Refusal(by, f"{champion} has {listed(boarders)} aboard.")
    return None


def comes_aboard(t: QuestTable, champion: Champion, monster: Copy, room: Room) -> None:
    ground = FIRST_DEFEAT.on(monster.card.sources["keywords"])
    t.move(
        [monster], room.monster, champion.boarders, ground, f"{monster} boards {champion}'s ship"
    )


def repel(t: QuestTable, champion: Champion, monster: Copy) -> None:
    text = f"{monster} is beaten a second time, and destroyed"
    t.move([monster], champion.boarders, DESTROYED, SECOND_DEFEAT, text)
