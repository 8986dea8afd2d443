"""Encounters come into play, attack, and are defeated."""

from tqkit.core.chance import next_card
from tqkit.core.names import listed
from tqkit.core.rules import Ground, Rule, rule
from tqkit.core.sources import ASSUMED
from tqkit.core.sums import Term, sources_of, total
from tqkit.dragonfire import books, hand, health
from tqkit.dragonfire.effect import Context
from tqkit.dragonfire.table import (
    ACTIVE_DRAGONFIRE,
    ARRIVAL,
    ARRIVALS,
    FROM_SECONDARY,
    PRIMARY,
    SECONDARY,
    Cards,
    Character,
    Copy,
    Deck,
    DragonfireTable,
)

ATTACK = rule(
    "encounter.attack",
    books.BASE_RULEBOOK,
    "After dealing damage, a character takes the Attack Strength of each encounter it faces.",
)
DEFEAT = rule(
    "encounter.defeat",
    ASSUMED,
    "An encounter whose last level is cleared is defeated, and discarded.",
)
GOLD = rule(
    "encounter.gold",
    books.BASE_RULEBOOK,
    "A defeated encounter's gold is dealt round the table coin by coin, from the active player.",
)


async def top_of(t: DragonfireTable, deck: Deck) -> Copy | None:
    return await next_card(t, deck.cards, deck.discard, hand.REBUILD)


def enter(
    t: DragonfireTable, piece: Copy, deck: Deck, pile: Cards, ground: Ground, text: str
) -> None:
    t.move([piece], deck.cards, pile, ground, text)
    t.note(piece, FROM_SECONDARY, deck is SECONDARY)
    number_arrivals(t)


def number_arrivals(t: DragonfireTable) -> None:
    """An encounter keeps its place in line wherever it moves, so `Gull (2nd)` stays that Gull."""
    for piece in t.encounters():
        if not t.mark(piece, ARRIVAL):
            t[ARRIVALS] += 1
            t.note(piece, ARRIVAL, t[ARRIVALS])


async def summon_any(t: DragonfireTable, character: Character, ground: Ground) -> None:
    if piece := await top_of(t, PRIMARY):
        text = f"{piece} is Summoned, and faces {character}"
        enter(t, piece, PRIMARY, character.encounters, ground, text)
    else:
        t.log(ground, "No encounter is left to Summon")


def attack_strength(t: DragonfireTable, encounter: Copy, by: Rule = ATTACK) -> list[Term]:
    terms = [Term(encounter.card.attack, encounter.title, by.on(encounter.card.sources["attack"]))]
    for active in t[ACTIVE_DRAGONFIRE]:
        ctx = Context(t, t.seats[0], active)
        for effect in active.card.effects:
            if effect.when == "continuous" and effect.applies(ctx):
                bonus = sum(action.attack_bonus(encounter) for action in effect.do)
                terms += [Term(bonus, active.title, ctx.ground)] if bonus else []
    return terms


def attack(t: DragonfireTable, character: Character) -> None:
    facing = t[character.encounters]
    terms = [term for encounter in facing for term in attack_strength(t, encounter)]
    health.harm(t, character, total(terms), ATTACK.on(*sources_of(terms)), listed(facing))


def defeat(t: DragonfireTable, encounter: Copy) -> None:
    deck = SECONDARY if t.mark(encounter, FROM_SECONDARY) else PRIMARY
    t.move([encounter], t.pile_of(encounter), deck.discard, DEFEAT, f"{encounter} is defeated")
    each, odd_coins = divmod(encounter.card.gold, len(t.seats))
    for place, index in enumerate(t.in_turn_order(t.character.index)):
        if share := each + (place < odd_coins):
            character, ground = t.seats[index], GOLD.on(encounter.card.sources["gold"])
            t.add(character.gold, share, ground, f"{character} gains {share} gold")
