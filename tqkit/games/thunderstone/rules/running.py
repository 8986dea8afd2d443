"""Running one effect of a card, and the limits on how often. Abilities and triggers share it."""

from collections.abc import Iterable
from functools import partial

from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.decisions import Refusal
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.effect import Action, Bonus, Effect
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import values
from tqkit.history.by_hand import lasting_texts

ABILITY = rule(
    "card.ability",
    ASSUMED,
    "Each ability of a card may be used once a turn, in the step that it names. "
    "A card drawn in mid-turn can be used too.",
)
KEY_ONCE = rule(
    "key.once-per-game",
    books.rotten_roots("New Guardian Keys"),
    "Each Champion may use a Key's ability once in the game.",
)


def context(
    t: QuestTable, champion: Champion, piece: Copy, effect: Effect | None = None
) -> Context:
    return Context(t, champion, piece, effect, t[champion.foe], t.bearer(champion, piece))


def _told(piece: Copy, effect: Effect | None) -> str:
    return f"{piece}: {effect.text(piece.card.heading(effect.when))}" if effect else piece.title


async def run(ctx: Context, actions: Iterable[Action]) -> None:
    t, outer = ctx.t, ctx.t.causes
    t.causes = (*outer, partial(_told, ctx.piece, ctx.effect))
    try:
        for action in actions:
            ctx.action = action
            await action.run(ctx)
            stay_paid(ctx)
        await ctx.finish()
    finally:
        t.causes = outer


def stay_paid(ctx: Context) -> None:
    """Gold that a cost has spent stays produced, though the same effect takes its card away."""
    if ctx.payer and (short := -values.gold_left(ctx.t, ctx.payer)) > 0:
        values.grant(ctx.t, ctx.payer, Bonus("gold", short, ctx.piece, ctx.justification), "")


def remind(t: QuestTable, champion: Champion, pieces: Iterable[Copy], when: str) -> None:
    """Logs the free text of these cards' continuous effects, which no trigger would show."""
    for piece in pieces:
        for effect in piece.card.effects if piece.card.has_free_text else ():
            if effect.when == when and effect.unlocked(t[champion.rank]):
                for text in lasting_texts(effect):
                    context(t, champion, piece, effect).show_free_text(text)


def in_play(t: QuestTable, champion: Champion) -> list[Copy]:
    """Returns the Champion's boards and hand, less any Weapon that nobody wields."""
    held = [p for p in t[champion.hand] if p.card.type != "weapon" or t.bearer(champion, p)]
    return [*t.boards(champion), *held]


def over_limit(t: QuestTable, champion: Champion, piece: Copy, number: int) -> Refusal | None:
    effect = piece.card.effects[number]
    is_key = piece.card.type == "key"
    if (is_key or effect.once == "game") and piece.title in t[champion.spent]:
        return Refusal(KEY_ONCE if is_key else ABILITY, f"{champion} has used {piece} this game.")
    for used, its in () if effect.repeatable else t[champion.used]:
        if its == number and (used == piece or (effect.once and used.title == piece.title)):
            return Refusal(ABILITY, f"{champion} has already used {piece} this turn.")
    return None


def count_use(t: QuestTable, champion: Champion, piece: Copy, number: int) -> None:
    t[champion.used] = (*t[champion.used], (piece, number))
    if piece.card.type == "key" or piece.card.effects[number].once == "game":
        t[champion.spent] = (*t[champion.spent], piece.title)


def pointless(ctx: Context, effect: Effect) -> Refusal | None:
    if effect.cost and effect.waits_on_its_cost:
        return None
    first = None
    for action in effect.do:
        if not action.preparatory:
            if not (idle := action.pointless(ctx)):
                return None
            first = first or idle
    return first


def spent(t: QuestTable, champion: Champion, piece: Copy) -> bool:
    """Returns whether an ability of this card has been used, this turn or for good."""
    return piece.title in t[champion.spent] or any(used == piece for used, _ in t[champion.used])
