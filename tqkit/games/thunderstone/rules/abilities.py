"""The abilities that a Champion chooses to use."""

from collections.abc import Sequence
from functools import lru_cache

from tqkit.engine.names import listed
from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import least_certain
from tqkit.engine.state.decisions import Place, Refusal, Verb, choose
from tqkit.engine.state.store import cached_until_changed
from tqkit.engine.state.table import PHASE
from tqkit.engine.state.things import Named
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Effect
from tqkit.games.thunderstone.components.quest_table import (
    VILLAGE_STEPS,
    Champion,
    Copy,
    Phase,
    QuestTable,
)
from tqkit.games.thunderstone.rules import prestige, running, triggers, values, visits
from tqkit.games.thunderstone.rules.running import ABILITY

GEAR = rule("gear.spend", books.POST_ON_GEAR, "A Gear token is kept until it is spent.")
KEY_ABILITY = rule(
    "key.shared-ability",
    books.rotten_roots("New Guardian Keys"),
    "Once a Key is found, its text serves every Champion.",
)

_MOMENTS: dict[str, tuple[str, ...]] = {
    Phase.VILLAGE: ("village", "village or dungeon", "village or spoils"),
    Phase.BUY: ("purchase",),
    Phase.PREPARE: ("dungeon", "village or dungeon", "dungeon or spoils"),
    Phase.RESOLVE: ("voyage",),
    Phase.SPOILS: ("spoils", "village or spoils", "dungeon or spoils"),
}
_PAST_ABILITIES = (Phase.BUY, Phase.LEVEL_UP)
_STEPS = {
    "village": "in the Village, before gold is produced",
    "dungeon": "in the Dungeon, before Light is produced",
    "village or dungeon": "before gold or Light is produced",
    "purchase": "just after a purchase",
    "voyage": "while Voyages wait to be resolved",
    "spoils": "after a won battle",
    "village or spoils": "in the Village before gold is produced, or after a won battle",
    "dungeon or spoils": "in the Dungeon before Light is produced, or after a won battle",
}


@cached_until_changed(QuestTable.surroundings)
def usable_cards(t: QuestTable, champion: Champion) -> Sequence[Copy]:
    room, foe = t.scene_of(champion), t[champion.foe]
    pieces = t[champion.hand] + t[champion.gear] + t.boards(champion) + t[slots.KEYS_FOUND]
    pieces += t[champion.quest] + t[champion.finished]
    pieces += ((room.piece,) if room else ()) + ((foe,) if foe else ())
    return [piece for piece in pieces if piece.card.ability_moments]


def _timely(t: QuestTable, piece: Copy) -> Sequence[tuple[int, Effect]]:
    """Returns the card's abilities for this step, each after its place among its effects."""
    card = piece.card
    is_late = card.adds_dungeon_phase and t[PHASE] in _PAST_ABILITIES and visits.decided_last(t)
    if (found := card.abilities_by_step.get(step := (t[PHASE], is_late))) is None:
        # A card that adds a Dungeon Phase may be used until the Village is left.
        late = _MOMENTS[Phase.VILLAGE] + _MOMENTS[Phase.BUY] if is_late else ()
        found = card.abilities_by_step[step] = [
            (n, effect)
            for n, effect in enumerate(card.effects)
            if effect.when in _MOMENTS.get(t[PHASE], ())
            or (effect.when in late and effect.adds_dungeon_phase)
        ]
    return found


def _worth_trying(t: QuestTable, champion: Champion) -> list[Copy]:
    return [piece for piece in usable_cards(t, champion) if _timely(t, piece)]


def _hindrance(t: QuestTable, champion: Champion, piece: Copy, number: int) -> Refusal | None:
    effect = piece.card.effects[number]
    if not effect.unlocked(t[champion.rank]):
        return Refusal(prestige.IN_ORDER, f"That is a power of Rank {effect.rank}.")
    if refusal := running.over_limit(t, champion, piece, number):
        return refusal
    if effect.completed != (piece in t[champion.finished]):
        stage = "once" if effect.completed else "until"
        return Refusal(ABILITY, f"That ability of {piece} works only {stage} it is completed.")
    if refusal := _forbidden(t, champion, piece):
        return refusal
    if effect.when == "purchase" and not t[champion.purchases]:
        return Refusal(ABILITY, f"{champion} hasn't bought a card yet.")
    ctx = running.context(t, champion, piece, effect)
    if piece.card.type == "weapon" and t[PHASE] not in VILLAGE_STEPS and ctx.wielder is None:
        return Refusal(ABILITY, f"Nobody wields {piece}.")
    refusal = _unready(ctx, effect)
    # The rule that a card cites may state less than the card's text does.
    cited = refusal and refusal.rule is effect.rule and effect.rule.source.attested
    if refusal and cited and not least_certain(ctx.justification.sources).attested:
        return refusal._replace(rule=books.as_read(effect.rule, effect.text()))
    return refusal


def _forbidden(t: QuestTable, champion: Champion, piece: Copy) -> Refusal | None:
    if not values.may_change(t, champion, "no using", "no spoils", "cancel"):
        return None
    for cancel in values.bonuses(t, champion, "cancel"):
        if cancel.detail == "text" and cancel.covers(piece):
            return Refusal(cancel.justification.rule, f"{cancel.origin} cancels {piece}'s text.")
    no_spoils = values.banned(t, champion, "spoils") if t[PHASE] == Phase.SPOILS else None
    return no_spoils or values.banned(t, champion, "using", piece)


def _unready(ctx: Context, effect: Effect) -> Refusal | None:
    piece = ctx.piece
    if unmet := effect.conditions and [c.words for c in effect.conditions if not c.holds(ctx)]:
        return Refusal(ctx.rule, f"{piece} can be used only if {listed(unmet)}.")
    for cost in effect.cost:
        if unpaid := cost.unaffordable(ctx):
            return unpaid
    return running.pointless(ctx, effect)


def _wrong_phase(t: QuestTable, piece: Copy) -> Refusal:
    if piece.card.adds_dungeon_phase and visits.decided_last(t) and t[PHASE] not in VILLAGE_STEPS:
        return Refusal(ABILITY, f"{piece} is used in the Village, at any time before leaving it.")
    return _used_only(piece.title, piece.card.ability_moments)


@lru_cache(maxsize=1024)
def _used_only(title: str, moments: tuple[str, ...]) -> Refusal:
    return Refusal(ABILITY, f"{title} is used {listed((_STEPS[m] for m in moments), 'or')}.")


def cannot_use(t: QuestTable, champion: Champion, piece: Copy) -> Refusal | None:
    if not (timely := _timely(t, piece)):
        return _wrong_phase(t, piece)
    refusals = []
    for number, _ in timely:
        if not (refusal := _hindrance(t, champion, piece, number)):
            return None
        refusals.append(refusal)
    # If all the card's abilities are refused, give the reason of one that is unlocked and unused.
    return min(refusals, key=lambda r: (r.rule is prestige.IN_ORDER, r.rule is ABILITY))


def any_usable(t: QuestTable, champion: Champion) -> bool:
    return any(not cannot_use(t, champion, piece) for piece in _worth_trying(t, champion))


async def use(t: QuestTable, champion: Champion, piece: Copy) -> None:
    ready = {n: e for n, e in _timely(t, piece) if not _hindrance(t, champion, piece, n)}
    number = next(iter(ready))
    if len(ready) > 1:
        options = [Named(str(n + 1), label=effect.text()) for n, effect in ready.items()]
        prompt = f"choose an ability of {piece}"
        picked = await choose(champion, options, ABILITY, prompt, label="Choose \u201c{}\u201d")
        number = int(picked.title) - 1
    effect = ready[number]
    ctx = running.context(t, champion, piece, effect)
    running.count_use(t, champion, piece, number)
    if piece.card.type == "gear":
        t.move([piece], champion.gear, None, GEAR, f"{champion} spends {piece}")
    else:
        t.log(KEY_ABILITY if piece.card.type == "key" else ABILITY, f"{champion} uses {piece}")
    await running.run(ctx, (*effect.cost, *effect.do))
    await triggers.announce(t, champion, "you use", piece)


def _stakes(t: QuestTable, champion: Champion, piece: Copy) -> list[str]:
    if not any(effect.chancy for _, effect in _timely(t, piece)):
        return []
    facts = ["gold"] if t[PHASE] in VILLAGE_STEPS else ["attack", "light", "room"]
    return [f"{champion}.{fact}" for fact in facts]


def _hint(t: QuestTable, champion: Champion, piece: Copy) -> str:
    ready = (e for n, e in _timely(t, piece) if not _hindrance(t, champion, piece, n))
    return " ".join(effect.text() for effect in ready)


_IN_PLAY = "a card with an ability that {actor} has in play"
USE = Verb(
    "use {}",
    "Use {}",
    ABILITY,
    use,
    (Place(usable_cards, _IN_PLAY, shortlist=_worth_trying),),
    cannot_use,
    wrong_phase=Refusal(ABILITY, "The steps for using abilities are over."),
    hint=_hint,
    stakes=_stakes,
    invitation="use a card",
)
