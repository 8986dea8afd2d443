"""The Guardian's Lair: its Threat track, its dice, and the Guardian on its back."""

from tqkit.engine.names import counted, listed
from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED, STAND_IN
from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state.adjustments import adjusted, adjusted_to_zero
from tqkit.engine.state.chance import roll
from tqkit.engine.state.decisions import Refusal, choose
from tqkit.games.thunderstone.barricades import siege
from tqkit.games.thunderstone.barricades.barricades_table import (
    LAIR,
    THREAT,
    Ability,
    BarricadesTable,
    DieFace,
)
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.quest_table import Champion, Copy
from tqkit.games.thunderstone.rules import battle, monster_values, triggers, values

SIDES = 12

THREAT_TRACK = rule(
    "lair.threat",
    books.rotten_roots("Filleath, the Toxic's Lair"),
    "Filleath's Lair has everyone roll for the Threat Level before Champions are placed. Rolling "
    "advances the token, and a token with nowhere to go flips the Lair.",
)
EVERY_LAIR = rule(
    "lair.every-lair",
    ASSUMED,
    "Every Lair works as Filleath's does. What is rolled is Guardian Dice, as many as the Threat "
    "Level, and the token starts on the first space.",
)
DICE = rule(
    "lair.dice",
    ASSUMED,
    "Guardian Dice are d12s, and the token advances once a round. "
    "The dice take effect after the Dungeon Phases.",
)
ABILITY = rule(
    "lair.ability",
    ASSUMED,
    "A die that shows one of the Lair's abilities sets it off, against the Champion who rolled it.",
)
CANCEL = rule(
    "lair.cancel",
    STAND_IN,
    "A won battle cancels as many Guardian Dice as the Monster's level, whoever rolled them.",
)
GUARDIAN_AT_LARGE = rule(
    "lair.guardian",
    ASSUMED,
    "The Lair's back is the level VII Guardian, who is stronger for each Champion and is battled "
    "in the Wilderness. Dice go on being rolled.",
)
VICTORY = rule("lair.victory", ASSUMED, "Everyone wins when the Guardian loses a single battle.")


def threat_level(t: BarricadesTable) -> int:
    """Returns the Threat level, which is how many dice each Champion rolls."""
    return total(threat_terms(t))


def threat_terms(t: BarricadesTable) -> list[Term]:
    track, by = t.lair.track, THREAT_TRACK.on(t.lair.sources["track"])
    level = track[min(max(t[THREAT], 1), len(track)) - 1]
    return adjusted_to_zero(t, [Term(level, f"space {t[THREAT]} of {t.lair}", by)], "threat level")


def guardian_health(t: BarricadesTable) -> list[Term]:
    """Returns the terms of the Guardian's Health. It ignores the hand, which may be secret."""
    guardian = t.top(slots.AT_LARGE) or t.top(slots.GUARDIAN)
    if guardian is None:
        return []
    bare, champion = t.copy(), t.champion
    bare.move(bare[champion.hand], champion.hand, None, GUARDIAN_AT_LARGE, "")
    own = values.traits(Context(bare, champion, guardian, foe=guardian), "always", "health")
    terms = [guardian.card.term("health", monster_values.MONSTER), *values.terms_of(own)]
    return values.at_least_zero(
        adjusted(t, terms, "health", card="guardian"), monster_values.MONSTER
    )


async def threaten(t: BarricadesTable) -> None:
    sources = (t.lair.sources["track"], t.numbers.guardian_die.source, EVERY_LAIR.source)
    justification = THREAT_TRACK.on(*sources)
    for champion in t.seats:
        numbers = [await roll(t, SIDES) for _ in range(threat_level(t))]
        faces = [t.face(number) for number in numbers]
        shown = (f"{n} ({face or 'blank'})" for n, face in zip(numbers, faces, strict=True))
        waiting = (*t[t.dice[champion]], *filter(None, faces))
        t.set(
            t.dice[champion],
            waiting,
            justification,
            f"{champion} rolls {listed(shown) or 'no dice'}",
        )
    if t[THREAT] < len(t.lair.track):
        text = f"The Threat token advances to space {t[THREAT] + 1}"
        t.add(THREAT, 1, THREAT_TRACK.on(DICE.source), text)  # Once a round is our reading.
    elif t[LAIR]:
        flip(
            t,
            THREAT_TRACK.on(t.lair.sources["track"], DICE.source),
            f"The track is at its end: {t.lair} flips",
        )
        t.log(GUARDIAN_AT_LARGE, f"{listed(t[slots.AT_LARGE])} awaits battle at {t.wilderness}")


def flip(t: BarricadesTable, justification: Justification, text: str) -> None:
    t.move(t[LAIR], LAIR, None, justification, "")
    t.move(t[slots.GUARDIAN], slots.GUARDIAN, slots.AT_LARGE, justification, text)


def waiting(t: BarricadesTable) -> list[tuple[Champion, DieFace]]:
    return [(champion, face) for champion in t.seats for face in t[t.dice[champion]]]


def _put_away(
    t: BarricadesTable, owner: Champion, face: DieFace, by: Justification, text: str
) -> None:
    left = list(t[t.dice[owner]])
    left.remove(face)
    t.set(t.dice[owner], tuple(left), by, text)


async def dice_take_effect(t: BarricadesTable) -> None:
    siege.fall_if_closed(t)  # An edit may have closed the last location.
    if dice := waiting(t):
        t.log(DICE, f"{_dice(len(dice))} {'take' if len(dice) > 1 else 'takes'} effect")
    for champion, face in dice:
        _put_away(t, champion, face, DICE, "")
        if not isinstance(face, Ability):
            siege.strike(t, face)
        elif t[LAIR]:
            t.log(ABILITY, f"{face} strikes {champion}")
            await triggers.trigger(t, champion, t[LAIR], face.when)
        else:
            siege.strike(t, None)


def _dice(number: int) -> str:
    return f"{number} Guardian {'Die' if number == 1 else 'Dice'}"


def cancelled_by(t: BarricadesTable, monster: Copy) -> int:
    by_level = t.numbers.dice_cancelled.value
    return by_level[min(monster.card.level, len(by_level) - 1)]


async def cancel(t: BarricadesTable, champion: Champion, number: int) -> None:
    for left in range(min(number, len(waiting(t))), 0, -1):
        dice = waiting(t)
        faces = [face for face in t.faces if any(face is each for _, each in dice)]
        prompt, label = f"cancel {_dice(left)}", "Cancel a die that shows {}"
        face = await choose(champion, faces, CANCEL, prompt, verb="cancel", label=label)
        # Whose die it was matters only if it shows an ability.
        owners = list(dict.fromkeys(owner for owner, each in dice if each is face))
        owner = owners[0]
        if isinstance(face, Ability) and len(owners) > 1 and t[LAIR]:
            owner = await choose(champion, owners, CANCEL, f"choose who is spared {face}")
        justification = CANCEL.on(t.numbers.dice_cancelled.source)
        _put_away(t, owner, face, justification, f"{owner}'s die is cancelled: {face}")


def cannot_battle(t: BarricadesTable, champion: Champion, monster: Copy) -> Refusal | None:
    if monster in t[slots.GUARDIAN]:
        rounds = counted(max(1, len(t.lair.track) - t[THREAT] + 1), "more round")
        by = books.as_read(THREAT_TRACK, GUARDIAN_AT_LARGE.text)
        return Refusal(by, f"{monster} is on the back of the Lair, for {rounds}.")
    return battle.cannot_battle(t, champion, monster)


async def do_battle(t: BarricadesTable, champion: Champion, monster: Copy) -> None:
    won = await battle.fight(t, champion, monster)
    if won and monster in t[slots.AT_LARGE]:
        t.set(slots.WINNERS, tuple(each.name for each in t.seats), VICTORY, "")
        t.finish("won", VICTORY, f"{monster.card.names[0]} is defeated, and the Village is saved")
    if won:
        await cancel(t, champion, cancelled_by(t, monster))
    await battle.conclude(t, champion, won)
