"""Cards come into a Champion's hand, and leave it."""

from collections.abc import Sequence

from tqkit.engine.names import counted, in_numbers
from tqkit.engine.rulebook.rules import Justification, Rule, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.state.chance import turn_up
from tqkit.engine.state.decisions import choose
from tqkit.engine.state.events import Secret
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.table import PHASE
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.effect import Bonus
from tqkit.games.thunderstone.components.quest_table import Cards, Champion, Copy, Phase, QuestTable
from tqkit.games.thunderstone.rules import running, triggers, values, wielding

OPEN_HAND = rule(
    "hand.open", ASSUMED, "A Champion plays the turn with an open hand, and all of it counts."
)
RESHUFFLE = rule(
    "deck.reshuffle",
    books.rotten_roots("FAQ"),
    "When a card is needed and the deck is empty, the discard pile is shuffled into a new deck.",
)
REVEALED_ONCE = rule(
    "static.revealed-once",
    ASSUMED,
    "A Static card that has stayed in play isn't revealed again. By the second reading it is "
    "revealed with each new hand.",
)
POOL = rule(
    "faq.spyglass-pool",
    books.raging_seas("FAQ"),
    "Cards in the Spyglass's pool are still in the deck: they don't trigger, and aren't Static. "
    "Drawn or discarded from it they do trigger, and a shuffle takes them in.",
)
POOL_FIRST = rule(
    "spyglass.pool-first",
    ASSUMED,
    "The pool is the top of the deck. Cards come from it first, in the Champion's order, "
    "and what is left goes back on top when the turn ends.",
)


async def reveal(t: QuestTable, champion: Champion) -> None:
    t[champion.revealed] = True
    kept, old = t[champion.stayed], t.already_revealed(champion)
    stayed = [piece for piece in t[champion.hand] if piece in kept]
    fresh = [piece for piece in t[champion.hand] if piece not in old]
    t.forget(champion.stayed)
    t.log(OPEN_HAND, lambda: f"{champion} reveals {in_numbers(piece.title for piece in fresh)}")
    for piece in stayed:
        again = "by the second reading is" if piece in fresh else "isn't"
        t.log(REVEALED_ONCE, f"{piece} is still in play, and {again} revealed again")
    running.remind(t, champion, t.boards(champion) + t[slots.KEYS_FOUND], "always")
    running.remind(t, champion, t[champion.finished], "always")
    running.remind(t, champion, t[champion.boarders], "aboard")
    running.remind(t, champion, t.auras(), "in the dungeon")
    running.remind(t, champion, [piece for piece in stayed if piece not in fresh], "always")
    t.show(champion.hand, t[champion.hand])
    await _arrived(t, champion, fresh)
    await triggers.catch_up(t, champion, "next turn")


def shuffle_in(
    t: QuestTable, champion: Champion, justification: Justification, sparing: Sequence[Copy] = ()
) -> None:
    """Shuffles the discard pile and the pool, less the cards in `sparing`, into the deck."""
    if pool := [piece for piece in t[champion.pool] if piece not in sparing]:
        text = f"The pool's {counted(len(pool), 'card')} go into the shuffle too"
        t.move(pool, champion.pool, champion.deck, POOL, text)
    t.move(t[champion.discard], champion.discard, champion.deck, justification, "")
    t.shuffle(champion.deck, justification, f"{champion}'s discards are shuffled into the deck")


async def from_deck(
    t: QuestTable, champion: Champion, target: Cards, justification: Justification
) -> Copy | None:
    """Moves the deck's next card to the target and returns it. The caller logs the draw."""
    if pool := t[champion.pool]:
        chosen = pool[0]
        if len(pool) > 1:
            chosen = await choose(champion, pool, POOL_FIRST, "choose the next card from the pool")
        t.move([chosen], champion.pool, target, POOL, f"{chosen} leaves the pool")
        return chosen
    if not t[champion.deck] and t[champion.discard]:
        shuffle_in(t, champion, RESHUFFLE)
    if piece := await turn_up(t, champion.deck):
        t.move([piece], champion.deck, target, justification, "")
    return piece


async def draw(
    t: QuestTable, champion: Champion, number: int, justification: Justification
) -> list[Copy]:
    drawn: list[Copy] = []
    while len(drawn) < number and (
        piece := await from_deck(t, champion, champion.hand, justification)
    ):
        drawn.append(piece)
    titles = [piece.title for piece in drawn]
    unseen = Secret(champion, lambda: f"{champion} draws {counted(len(titles), 'card')}")
    t.log(
        justification,
        lambda: f"{champion} draws {in_numbers(titles)}",
        None if t[champion.revealed] else unseen,
    )
    if t[champion.revealed]:
        t.tally(champion, "cards drawn", len(drawn))
    await _arrived(t, champion, drawn)
    return drawn


async def take(
    t: QuestTable,
    champion: Champion,
    piece: Copy,
    origin: Cards | None,
    justification: Justification,
    text: str,
) -> None:
    """Puts a card that everyone has seen into the hand."""
    t.move([piece], origin, champion.hand, justification, text)
    await _arrived(t, champion, [piece])


async def _arrived(t: QuestTable, champion: Champion, pieces: Sequence[Copy]) -> None:
    if t[champion.revealed]:
        t.show(champion.hand, pieces)
        running.remind(t, champion, pieces, "always")
        for piece in pieces:
            if "revealed" in piece.card.moments_used and piece in t[champion.hand]:
                await triggers.trigger(t, champion, [piece], "revealed")


async def give_up(
    t: QuestTable,
    champion: Champion,
    piece: Copy,
    target: Cards | None,
    justification: Justification,
    text: str,
    under: bool = False,
) -> None:
    """Moves a card from the hand, or from wherever else an effect has found it."""
    origin = champion.hand if piece in t[champion.hand] else t.pile_of(piece)
    if t[PHASE] == Phase.BUY and piece.card.gold and origin is champion.hand:
        # The card's gold was produced before the buying began, so it can still be spent.
        produced = piece.card.term("gold", values.GOLD).cited
        values.grant(t, champion, Bonus("gold", piece.card.gold, piece, produced), "")
    if origin.lay is Lay.DECK:
        t.show(origin, [piece])
    t.move([piece], origin, target, justification, text, under=under)
    await wielding.drop_excess(t, champion)


async def _goes(
    t: QuestTable, champion: Champion, when: str, piece: Copy, cause: Copy | None
) -> bool:
    """Returns whether the card is still to go, once the replacements have had their say."""
    pile = t.pile_of(piece)
    return bool(await triggers.would(t, champion, when, 1, piece, cause)) and piece in t[pile]


async def discard(
    t: QuestTable,
    champion: Champion,
    piece: Copy,
    justification: Justification,
    cause: Copy | None = None,
) -> bool:
    """Discards a card, and returns False if a replacement stopped that."""
    if cause and not await _goes(t, champion, "would discard", piece, cause):
        return False
    text = f"{champion} discards {piece}" + (f", for {cause}" if cause not in (None, piece) else "")
    await give_up(t, champion, piece, champion.discard, justification, text)
    if t[champion.revealed]:
        await discarded(t, champion, piece, cause)
    return True


async def discarded(t: QuestTable, champion: Champion, piece: Copy, cause: Copy | None) -> None:
    """Runs the triggers for a discard, whether it was from the hand, the deck or the pool."""
    t.tally(champion, "cards discarded")
    await triggers.trigger(t, champion, [piece], "discarded", triggers.Occasion(cause=cause))
    await triggers.announce(t, champion, "you discard", piece, cause)


async def destroy(
    t: QuestTable,
    champion: Champion,
    piece: Copy,
    justification: Justification,
    cause: Copy | None = None,
) -> bool:
    """Destroys a card, and returns False if a replacement stopped that."""
    if cause and not await _goes(t, champion, "would destroy", piece, cause):
        return False
    # Wounds and Curses go back to the box.
    target = None if piece.card.type in ("wound", "curse") else slots.DESTROYED
    await give_up(t, champion, piece, target, justification, f"{champion} destroys {piece}")
    t.tally(champion, "cards destroyed")
    await triggers.trigger(t, champion, [piece], "destroyed", triggers.Occasion(cause=cause))
    await triggers.announce(t, champion, "you destroy", piece, cause)
    return True


async def discard_by_choice(t: QuestTable, champion: Champion, number: int, by: Rule) -> None:
    for left in range(min(number, len(t[champion.hand])), 0, -1):
        prompt = f"discard {counted(left, 'card')}"
        piece = await choose(champion, t[champion.hand], by, prompt, verb="discard")
        await discard(t, champion, piece, by)
