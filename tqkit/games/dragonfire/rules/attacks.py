"""The encounters that face a character attack it."""

from tqkit.engine.rulebook.rules import ADJUST, Rule, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import Term, sources_of, total
from tqkit.engine.state.adjustments import adjusted_to_zero
from tqkit.engine.state.decisions import choose
from tqkit.games.dragonfire.components import books
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.context import Context, trigger
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.rules import (
    encounters,
    features,
    health,
    locations,
    playing,
    standing,
    triggers,
)

ATTACK = rule(
    "encounter.attack",
    books.DEVELOPER_ARTICLE,
    "After dealing damage, a character takes the Attack Strength of each encounter it faces, "
    "and of the Location that it is in.",
)
ONE_BLOW = rule(
    "encounter.one-blow",
    ASSUMED,
    "Several encounters attack as one blow, so damage beyond 0 HP is lost.",
)


def strength(t: DragonfireTable, encounter: Copy, by: Rule = ATTACK) -> list[Term]:
    if calmer := t.mark(encounter, slots.CALMED):
        held = Term(0, f"{t.name_of(encounter)}, held by {calmer.label}", calmer.justification)
        return adjusted_to_zero(t, [held], "attack", card=encounter)
    terms = [encounter.card.term("attack", by)]
    if standing.in_force(t).keys().isdisjoint(("attack", "limit attack", "forbid attacking")):
        return adjusted_to_zero(t, terms, "attack", card=encounter)
    faced = next((each for each in t.seats if encounter in t[each.encounters]), None)
    location = None if faced else locations.of_encounter(t, encounter)

    def modifiers(key: str) -> list[standing.Modifier]:
        return standing.modifiers(t, key, faced, encounter, location=location)

    terms += [bonus.term for bonus in modifiers("attack")]
    terms = standing.capped(standing.floored(terms), modifiers("limit attack"))
    for ban in modifiers("forbid attacking"):
        terms = [Term(0, f"{t.name_of(encounter)}, held by {ban.ctx.piece}", ban.ctx.justification)]
    return adjusted_to_zero(t, terms, "attack", card=encounter)


def is_held(t: DragonfireTable, encounter: Copy) -> bool:
    faced = next((each for each in t.seats if encounter in t[each.encounters]), None)
    bans = standing.modifiers(t, "forbid attacking", faced, encounter)
    return bool(t.mark(encounter, slots.CALMED) or bans)


def attacking(t: DragonfireTable, character: Character) -> list[Copy]:
    """Returns the encounters that face the character, and its Location if that is one."""
    location = locations.of_character(t, character)
    return [
        *t[character.encounters],
        *([location] if location and location in t.encounters() else []),
    ]


def threat(t: DragonfireTable, character: Character) -> list[Term]:
    """Returns the terms of the damage that the character would take if attacked now."""
    terms = [term for each in attacking(t, character) for term in strength(t, each)]
    terms = adjusted_to_zero(t, terms, "threat", character)
    can_prevent = not standing.forbidden(t, character, "preventing")
    for armor in standing.modifiers(t, "armor", character) if total(terms) else ():
        if prevented := min(armor.amount, total(terms) if can_prevent else 0):
            terms.append(Term(-prevented, armor.ctx.piece.title, armor.ctx.justification))
    for ward in t[slots.WARD] if character is t.character and can_prevent else ():
        if prevented := min(ward.value, total(terms)):
            terms.append(Term(-prevented, ward.label, ward.justification))
    return standing.capped(terms, standing.modifiers(t, "limit damage taken", character))


async def attack(t: DragonfireTable, character: Character) -> None:
    strengths = {each: total(strength(t, each)) for each in attacking(t, character)}
    attackers = [each for each in strengths if strengths[each]]
    terms = threat(t, character)
    for term in terms:
        if term.value < 0 and term.rule != ADJUST.id:
            t.log(term.justification, f"{term.label} prevents {-term.value} damage")
    if len(attackers) > 1 and total(terms) > t[character.hp] > 0:
        t.log(ONE_BLOW, f"{t.names_of(attackers)} strike as one blow")
    standing.after_attack(t, list(strengths), character)
    by, lone = ATTACK.on(*sources_of(terms)), attackers[0] if len(attackers) == 1 else None
    if total(terms) and await health.harm(
        t, character, total(terms), by, t.names_of(attackers) or "an adjustment", lone
    ):
        for encounter in attackers:
            await trigger(Context(t, character, encounter, encounter), "attack")
            await triggers.announce(
                t, "attacked", character, encounter=encounter, amount=strengths[encounter]
            )
        await infernal_legacy(t, character, attackers)


async def infernal_legacy(t: DragonfireTable, character: Character, attackers: list[Copy]) -> None:
    """Lets a character who has the ability strike back at one of those that damaged it."""
    if not character.card.has("Infernal Legacy") or t[character.legacy_used]:
        return
    by = features.INFERNAL_LEGACY
    if features.too_low_for_legacy(t, character):
        t.log(by, f"At level {character.sheet.level}, {character} can't use Infernal Legacy yet")
        return
    targets = [e for e in attackers if e in t.encounters() and not encounters.tokens_of(t, e)]
    arcane = [piece for piece in t[character.hand] if piece.card.color == "blue" and targets]
    prompt = "discard an Arcane card to strike back"
    if card := await choose(character, arcane, by, prompt, verb="discard", optional=True):
        target = targets[0]
        if len(targets) > 1:
            target = await choose(character, targets, by, "choose an encounter to strike")
        t[character.legacy_used] = True
        t.move([card], character.hand, character.discard, by, f"{character} discards {card}")
        name = t.name_of(target)
        await playing.clear(t, target, name, 1, by, f"Infernal Legacy clears a level of {name}")
