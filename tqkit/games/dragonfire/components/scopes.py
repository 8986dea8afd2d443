"""Limits that several effect words share, on the moments at which a card may use them."""

from tqkit.engine.cards.scopes import Scope

BETWEEN_TURNS = ("immediate", "deadfall")

WITH_AN_ENCOUNTER = Scope("there is no encounter for it then", never=(*BETWEEN_TURNS, "start"))
UNDEFEATED = Scope("the encounter has left play by then", never=("defeat",))
BEFORE_THE_ATTACK = Scope("this turn's damage and attack are past", never=("attack",))
ON_THE_ENCOUNTER = (WITH_AN_ENCOUNTER, UNDEFEATED)
