"""Abilities: the effects of cards in play that a player chooses to use."""

from collections.abc import Sequence

from tqkit.engine.cards.vocabulary import clauses
from tqkit.engine.effects import asking
from tqkit.engine.state.decisions import Place, Refusal, Verb, choose
from tqkit.engine.state.store import cached_until_changed
from tqkit.engine.state.table import PHASE
from tqkit.games.dragonfire.components import moments
from tqkit.games.dragonfire.components.context import Context, perform, uses_of
from tqkit.games.dragonfire.components.dragonfire_table import (
    Character,
    Copy,
    DragonfireTable,
    Phase,
)
from tqkit.games.dragonfire.components.effect import CARD_TEXT, Effect
from tqkit.games.dragonfire.rules import health, locations, standing, triggers

_NO_ABILITY = Refusal(CARD_TEXT, "No card in play has an ability.")

Way = tuple[Effect, Context]  # an ability, aimed at an encounter if it needs one


@cached_until_changed(lambda t: [*standing.piles_in_play(t), *(c.played for c in t.seats)])
def _with_abilities(t: DragonfireTable) -> Sequence[standing.InPlay]:
    new = [(piece, c) for c in t.seats for piece in t[c.played] if piece.card.remains_in_play]
    return [each for each in (*standing.cards_in_play(t), *new) if each[0].card.has_abilities]


def _nobody_has_any(t: DragonfireTable, _character: Character) -> Refusal | None:
    return None if _with_abilities(t) else _NO_ABILITY


def cards_with_abilities(t: DragonfireTable, character: Character) -> list[Copy]:
    """Returns the character's own such cards, and those on the table that are within reach."""
    return [
        piece
        for piece, owner in _with_abilities(t)
        if (
            not locations.out_of_reach(t, character, piece)
            if piece.card.track
            else owner in (None, character)
        )
    ]


def _ways_of(ctx: Context, effect: Effect) -> list[Way] | Refusal:
    t, character, piece = ctx.t, ctx.character, ctx.piece
    allowed = effect.times + standing.added(t, "uses", character, piece)
    if effect.period and uses_of(t, piece, effect) >= allowed:
        return Refusal(CARD_TEXT, f"{piece} is used up for this {moments.PERIODS[effect.period]}.")
    aims = [ctx]
    if effect.is_aimed:
        if t[PHASE] != Phase.PLAY:
            return Refusal(CARD_TEXT, "This turn's damage has already been dealt.")
        foes = [ctx.target] if ctx.target else t.encounters()
        aims = [ctx.but(target=f) for f in foes if not locations.out_of_reach(t, character, f)]
        if not aims:
            return Refusal(CARD_TEXT, f"{piece} needs an encounter within reach.")
    if not (aims := [aim for aim in aims if effect.applies(aim)]):
        return Refusal(CARD_TEXT, f"{piece} works only if {clauses(effect.conditions, ' and ')}.")
    if not (aims := [aim for aim in aims if aim.can_pay(effect.cost)]):
        return Refusal(CARD_TEXT, f"{character} can't {clauses(effect.cost, ' and ')}.")
    return [(effect, aim) for aim in aims]


def ways(t: DragonfireTable, character: Character, piece: Copy) -> list[Way] | Refusal:
    """Returns each way in which the character can use the card now, or else why there is none."""
    if health.status(t, character) == "unconscious":
        return Refusal(health.UNCONSCIOUS, f"{character} is Unconscious.")
    if refusal := standing.forbidden(t, character, "abilities", piece):
        return refusal
    is_own_turn = character is t.character
    when = "ability" if is_own_turn else "assist ability"
    ctx = Context(t, character, piece, piece if piece.card.track else None)
    found = [_ways_of(ctx, effect) for effect in piece.card.effects if effect.when == when]
    if usable := [way for each in found if isinstance(each, list) for way in each]:
        return usable
    whose = "another's" if is_own_turn else f"{character}'s own"
    return found[0] if found else Refusal(CARD_TEXT, f"{piece} is used on {whose} turn.")


def cannot_use(t: DragonfireTable, character: Character, piece: Copy) -> Refusal | None:
    found = ways(t, character, piece)
    return found if isinstance(found, Refusal) else None


def worth_of(bot: object, way: Way) -> float:
    effect, ctx = way
    return sum(action.worth_now(bot, ctx) for action in (*effect.cost, *effect.do))


async def use(t: DragonfireTable, character: Character, piece: Copy) -> None:
    found = ways(t, character, piece)
    assert isinstance(found, list)
    effects = list(dict.fromkeys(effect for effect, _ in found))
    if len(effects) > 1:
        t.appeal = lambda bot, option: max(
            worth_of(bot, way) for way in found if way[0] == effects[int(option.title) - 1]
        )
        texts = dict(enumerate(effect.text() for effect in effects))
        effects = [effects[await asking.which(character, CARD_TEXT, "choose an ability", texts)]]
    aims = {ctx.target: (effect, ctx) for effect, ctx in found if effect == effects[0]}
    target = next(iter(aims))
    if len(aims) > 1:
        t.appeal = lambda bot, foe: worth_of(bot, aims[foe])
        foes = [foe for foe in aims if foe]
        target = await choose(character, foes, CARD_TEXT, f"choose an encounter for {piece}")
    t.appeal = None
    effect, ctx = aims[target]
    at = f" at {t.name_of(target)}" if target and target != piece else ""
    t.log(ctx.justification, f"{character} uses {piece}{at}")
    t.sum_up(character, "used", piece.title)
    await perform(ctx, effect)
    await triggers.announce(t, "ability used", character, card=piece, encounter=target)


USE = Verb(
    "use {}",
    "Use {}",
    CARD_TEXT,
    use,
    (Place(cards_with_abilities, "a card with an ability for {actor}"),),
    cannot_use,
    wrong_phase=Refusal(CARD_TEXT, "An ability is used during a turn."),
    precheck=_nobody_has_any,
    actors=DragonfireTable.from_the_active,
    invitation="use an ability",
    button="Use {}",
)
