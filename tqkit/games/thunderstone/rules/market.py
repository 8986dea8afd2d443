"""Buying cards and Gear tokens, and gaining them for nothing."""

from collections.abc import Sequence

from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import Term, sources_of, total
from tqkit.engine.state.chance import turn_up
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.table import ADJUSTMENTS
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import boarding, epic, levelling, triggers, values

STACK_TOP = rule(
    "village.stack-top",
    ASSUMED,
    "What is on sale is the top card of each stack, and a Hero stack has its lowest level on top. "
    "A bought card goes to the discard pile.",
)

STACKS = (*slots.HERO_STACKS, *slots.MARKET_STACKS)


def tops(t: QuestTable) -> list[Copy]:
    return [pieces[0] for stack in STACKS if (pieces := t[stack])]


def on_sale(t: QuestTable, _champion: Champion) -> list[Copy]:
    return tops(t) + t.gear_on_sale


def _price(t: QuestTable, champion: Champion, piece: Copy, discount: Sequence[Term]) -> list[Term]:
    terms = values.price(t, champion, piece)
    return values.at_least_zero([*terms, *discount], values.PRICE) if discount else terms


def within_means(
    t: QuestTable, champion: Champion, wares: list[Copy], discount: int = 0
) -> list[Copy]:
    """Returns the wares, less any that are sure to cost too much. It is quicker than refusing."""
    if not wares or t[ADJUSTMENTS] or values.price_changes(t, champion):
        return wares
    gold = values.gold_left(t, champion) + discount
    return [piece for piece in wares if piece.card.cost <= gold]


def cannot_afford(
    t: QuestTable, champion: Champion, piece: Copy, discount: Sequence[Term] = ()
) -> Refusal | None:
    if piece.card.type == "hero" and levelling.is_legendary(piece):
        return Refusal(STACK_TOP, f"{piece} has no price: it is only reached by levelling up.")
    terms, gold = _price(t, champion, piece, discount), values.gold_left(t, champion)
    if (price := total(terms)) > gold:
        costs = f"{piece.title} costs {price} gold{_how_come(terms) if len(terms) > 1 else ''}"
        return Refusal(values.PRICE, f"{costs}, and {champion.name} has {gold}.")
    return values.banned(t, champion, "buying", piece)


def _how_come(price: list[Term]) -> str:
    base, *changes = price
    return f" ({base.value} base{''.join(f', {c.value:+} for {c.label}' for c in changes)})"


def pay(t: QuestTable, champion: Champion, piece: Copy, terms: list[Term]) -> None:
    for term in terms[1:]:
        change = f"{abs(term.value)} gold {'more' if term.value > 0 else 'less'}"
        t.log(term.justification, f"{term.label}: {piece} costs {change}")
        if term.cited.rule is boarding.COOK:
            t.log(boarding.COOK_GOLD, "The Cook's icon is read as gold")
    paid = values.PRICE.on(*sources_of(terms))
    text = f"{champion} pays {total(terms)} gold"
    values.spend(t, champion, "gold", total(terms), piece, paid, text)


async def purchase(
    t: QuestTable,
    champion: Champion,
    piece: Copy,
    justification: Justification,
    discount: Sequence[Term] = (),
) -> None:
    pay(t, champion, piece, _price(t, champion, piece, discount))
    if piece.card.type == "gear":
        t.move(t.make(piece.card), None, champion.gear, justification, f"{champion} buys {piece}")
        t.sum_up(champion, "bought", piece.title)
    else:
        stack = t.pile_of(piece)
        t.move([piece], stack, champion.discard, justification, f"{champion} buys {piece}")
        t.sum_up(champion, "bought", piece.title)
        await epic.show_top(t, stack)
        await triggers.gained(t, champion, piece)
    await triggers.announce(t, champion, "you buy", piece)


def gain_gear(t: QuestTable, champion: Champion, title: str, justification: Justification) -> None:
    card = t.cards[title]
    t.move(t.make(card), None, champion.gear, justification, f"{champion} gains {card}")


async def gain_treasure(
    t: QuestTable, champion: Champion, justification: Justification, cause: Copy | None = None
) -> Copy | None:
    piece = await turn_up(t, slots.TREASURES)
    if piece is None:
        t.log(justification, "No Treasure is left")
    else:
        text = f"{champion} gains the Treasure {piece}"
        t.move([piece], slots.TREASURES, champion.discard, justification, text)
        t.sum_up(champion, "gained", piece.title)
        await triggers.gained(t, champion, piece, cause)
    return piece
