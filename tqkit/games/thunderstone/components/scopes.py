"""Limits that several effect words share, on the moments at which a card may use them.

They follow the order of a turn. A moment such as `discarded` can come at any point in it.
"""

from tqkit.engine.cards.scopes import Scope, Site
from tqkit.games.thunderstone.components.effect import LAIR_ABILITIES

VILLAGE = ("village", "purchase")
TURN_OVER = ("end of turn", *LAIR_ABILITIES)
PAST_WOUNDS = ("reward", "victory", "spoils", *TURN_OVER)
PAST_RESULT = ("after battle", *PAST_WOUNDS)
BEFORE_SETTING_OUT = (*VILLAGE, "dungeon", "village or dungeon")
ON_A_DRAW_OR_DISCARD = ("revealed", "discarded", "you discard")

IN_PLAY = Scope("only 'vp' counts at the game's end", never=("game end",))
UNTIL_THE_RESULT = Scope("the battle is decided by then", never=PAST_RESULT)
WHILE_ARMED = Scope("no Weapon is wielded then", never=(*VILLAGE, "game end"))
WHILE_BORNE = Scope(
    "no Hero has the card then", never=(*VILLAGE, "revealed", "discarded", "game end")
)
WITH_A_HAND = Scope(
    "the last hand is discarded before scoring. Count cards as in 'Hero that you own'",
    never=("game end",),
)


def on_a_foe(site: Site) -> bool:
    return site.card.type in ("monster", "guardian")


def borne(site: Site) -> bool:
    """Returns whether a Hero can bear the card: a Weapon, or another held card that gives Skill."""
    card = site.card
    gives_skill = card.skill and card.type in card.HELD and card.type != "hero"
    return bool(card.type == "weapon" or gives_skill)


def bought_with(site: Site) -> bool:
    """Returns whether the effect makes a purchase of its own."""
    return any(action.word == "buy" for action in site.effect.do)


def paid(site: Site) -> bool:
    return any(cost is site.word for cost in site.effect.cost) and site.word.number < 0


OUTSIDE_BATTLE = (
    Scope("a Monster's trait holds only in its battle", never=("always",)).only(
        "on a Monster or a Guardian", on_a_foe
    ),
    Scope(
        "it is read outside a battle, where 'against' never holds", never=("always", "aboard")
    ).only("with `against`", lambda site: site.asks("against")),
)
UNTIL_THE_LAST_PURCHASE = Scope("nothing is bought after that", never=TURN_OVER).only(
    "without `buy`", lambda site: not bought_with(site)
)
