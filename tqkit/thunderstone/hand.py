"""Cards come into a Champion's hand, and leave it."""

from collections.abc import Sequence

from tqkit.core.chance import next_card
from tqkit.core.decisions import choose
from tqkit.core.events import Secret
from tqkit.core.names import counted, tallied
from tqkit.core.rules import Ground, Rule, rule
from tqkit.core.sources import ASSUMED
from tqkit.core.table import PHASE
from tqkit.thunderstone import abilities, books, values, wielding
from tqkit.thunderstone.effect import Bonus
from tqkit.thunderstone.table import DESTROYED, Cards, Champion, Copy, Phase, QuestTable

OPEN_HAND = rule(
    "hand.open", ASSUMED, "A Champion plays the turn with an open hand, and all of it counts."
)
RESHUFFLE = rule(
    "deck.reshuffle",
    books.rotten_roots("FAQ"),
    "When a card is needed and the deck is empty, the discard pile is shuffled into a new deck.",
)


async def reveal(t: QuestTable, champion: Champion) -> None:
    t[champion.revealed] = True
    t.log(OPEN_HAND, f"{champion} reveals {tallied(p.title for p in t[champion.hand])}")
    await _arrived(t, champion, t[champion.hand])


async def top_card(t: QuestTable, champion: Champion) -> Copy | None:
    return await next_card(t, champion.deck, champion.discard, RESHUFFLE)


async def draw(t: QuestTable, champion: Champion, number: int, ground: Ground) -> list[Copy]:
    drawn: list[Copy] = []
    while len(drawn) < number and (piece := await top_card(t, champion)):
        t.move([piece], champion.deck, champion.hand, ground, "")
        drawn.append(piece)
    unseen = Secret(champion, f"{champion} draws {counted(len(drawn), 'card')}")
    text = f"{champion} draws {tallied(piece.title for piece in drawn)}"
    t.log(ground, text, None if t[champion.revealed] else unseen)
    await _arrived(t, champion, drawn)
    return drawn


async def take(
    t: QuestTable, champion: Champion, piece: Copy, origin: Cards | None, ground: Ground, text: str
) -> None:
    """Put a card that everyone has seen into the hand."""
    t.move([piece], origin, champion.hand, ground, text)
    await _arrived(t, champion, [piece])


async def _arrived(t: QuestTable, champion: Champion, pieces: Sequence[Copy]) -> None:
    if t[champion.revealed]:
        t.show(champion.hand, pieces)
        for piece in pieces:
            if piece in t[champion.hand]:
                await abilities.trigger(t, champion, [piece], "revealed")


async def give_up(
    t: QuestTable, champion: Champion, piece: Copy, target: Cards | None, ground: Ground, text: str
) -> None:
    if t[PHASE] == Phase.BUY and piece.card.gold:
        # Its gold was produced before the buying began, and stays to be spent.
        produced = values.printed(piece, "gold", values.GOLD).cited
        values.grant(t, champion, Bonus("gold", piece.card.gold, piece, produced), "")
    t.move([piece], champion.hand, target, ground, text)
    await wielding.drop_excess(t, champion)


async def discard(t: QuestTable, champion: Champion, piece: Copy, ground: Ground) -> None:
    await give_up(t, champion, piece, champion.discard, ground, f"{champion} discards {piece}")
    if t[champion.revealed]:
        await abilities.trigger(t, champion, [piece], "discarded")


async def destroy(t: QuestTable, champion: Champion, piece: Copy, ground: Ground) -> None:
    target = None if piece.card.type == "wound" else DESTROYED  # Wounds go back to their supply
    await give_up(t, champion, piece, target, ground, f"{champion} destroys {piece}")


async def discard_by_choice(t: QuestTable, champion: Champion, number: int, by: Rule) -> None:
    for left in range(min(number, len(t[champion.hand])), 0, -1):
        prompt = f"discard {counted(left, 'card')}"
        piece = await choose(champion, t[champion.hand], by, prompt, verb="discard")
        await discard(t, champion, piece, by)
