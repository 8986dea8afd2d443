"""The base rules as the engine drives them. An Adventure replaces its table and set-up."""

from tqkit.core.adventure import System
from tqkit.dragonfire import facts, setup, turn, words
from tqkit.dragonfire.card import DragonfireCard
from tqkit.dragonfire.numbers import DragonfireNumbers
from tqkit.dragonfire.table import DragonfireTable

__all__ = ["DRAGONFIRE", "words"]

DRAGONFIRE = System(
    title="Dragonfire",
    package="tqkit.dragonfire",
    card=DragonfireCard,
    numbers=DragonfireNumbers,
    seat_players=setup.seat_players,
    default_players=("Ada", "Ben", "Cy", "Di"),
    table=DragonfireTable,
    set_up=turn.begin_scene,
    start_turn=turn.start,
    steps=turn.STEPS,
    question_verbs=dict.fromkeys(("choose", "discard")),
    facts=lambda _t: facts.table_facts(scenes=1),
    seat_facts=lambda _t, character: facts.seat_facts(character),
    card_facts=facts.card_facts,
    card_details=facts.CARD_DETAILS,
    oddities=facts.oddities,
)
