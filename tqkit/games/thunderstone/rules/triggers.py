"""Effects that happen by themselves: triggers, replacements, and what was put off until later."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from tqkit.engine.cards.card import parts_of
from tqkit.engine.effects import asking
from tqkit.games.thunderstone.components.context import Coming, Context
from tqkit.games.thunderstone.components.effect import Action, Effect
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import running, values


class Occasion(NamedTuple):
    """What a moment is about."""

    subject: Copy | None = None
    cause: Copy | None = None
    coming: Coming | None = None


_NONE = Occasion()


def _context(
    t: QuestTable, champion: Champion, piece: Copy, effect: Effect, on: Occasion
) -> Context:
    ctx = running.context(t, champion, piece, effect)
    ctx.subject, ctx.cause, ctx.coming = on
    return ctx


async def trigger(
    t: QuestTable, champion: Champion, pieces: Iterable[Copy], when: str, on: Occasion = _NONE
) -> None:
    """Runs these cards' effects of that moment."""
    for piece in pieces:
        if when not in piece.card.moments_used or await _is_cancelled(t, champion, piece, when):
            continue
        is_completed = piece in t[champion.finished]
        for number, effect in enumerate(piece.card.effects):
            if effect.when != when or effect.completed != is_completed:
                continue
            if on.coming and not on.coming.amount:
                return
            if not (effect.once and running.over_limit(t, champion, piece, number)):
                await _run(_context(t, champion, piece, effect, on), effect, number)


async def _run(ctx: Context, effect: Effect, number: int) -> None:
    t, champion, piece = ctx.t, ctx.champion, ctx.piece
    if not effect.applies(ctx) or (effect.once and running.pointless(ctx, effect)):
        return
    unused = t[champion.used], t[champion.spent]
    if effect.once:
        running.count_use(t, champion, piece, number)
    await running.run(ctx, effect.do)
    if ctx.declined:
        t[champion.used], t[champion.spent] = unused
    if ctx.discarded and piece.card.type == "room":
        await trigger(t, champion, own_cards(t, champion), "room discard")


async def _is_cancelled(t: QuestTable, champion: Champion, piece: Copy, when: str) -> bool:
    for cancel in values.bonuses(t, champion, "cancel"):
        # A reward is written as an effect, but it is no part of a Monster's or a room's text.
        if cancel.covers(piece) and cancel.detail in (when, "text") and when != "reward":
            what, by = f"ignore the {when.title()} of {piece}", cancel.justification
            if not cancel.amount or await asking.whether(champion, by.rule, what):
                t.log(by, f"{cancel.origin}: {champion} ignores the {when.title()} of {piece}")
                return True
    return False


def own_cards(t: QuestTable, champion: Champion) -> list[Copy]:
    """Returns the Champion's cards that can react. A closed hand's can't."""
    held = running.in_play(t, champion) if t[champion.revealed] else t.boards(champion)
    return [*held, *t[champion.quest], *t[champion.finished]]


def _listening(t: QuestTable, champion: Champion) -> list[Copy]:
    room, foe = t.scene_of(champion), t[champion.foe]
    return [*own_cards(t, champion), *([room.piece] if room else ()), *([foe] if foe else ())]


async def catch_up(t: QuestTable, champion: Champion, when: str, on: Occasion = _NONE) -> None:
    """Runs what the Champion's cards have put off until this moment."""
    note = champion.next_turn if when == "next turn" else champion.delayed
    # The use that puts something off isn't the next use.
    waiting = on.subject if when == "you use" else None
    if not (due := t[note] and [e for e in t[note] if e.when == when and e.piece != waiting]):
        return
    t[note] = tuple(each for each in t[note] if each not in due)
    for _, piece, number, place, subject, roll, healed, moved in due:
        effect = piece.card.effects[number]
        word = next(islice(parts_of(effect), place, None))
        assert isinstance(word, Action)
        assert word.delayed
        ctx = _context(t, champion, piece, effect, on._replace(subject=subject or on.subject))
        ctx.roll, ctx.healed, ctx.moved = roll, healed, moved
        await running.run(ctx, word.delayed[1])


async def own_moment(t: QuestTable, champion: Champion, when: str) -> None:
    """Runs the Champion's own cards' effects of a moment, and then what was put off until it."""
    if when in t.moments_used:
        await trigger(t, champion, own_cards(t, champion), when)
    await catch_up(t, champion, when)


async def in_the_room(
    t: QuestTable, champion: Champion, when: str, subject: Copy | None = None
) -> None:
    """Runs a moment for the Champion's room, the Monster in it, and the Champion's cards."""
    room, on = t[champion.room], Occasion(subject)
    if when in t.moments_used:
        await trigger(t, champion, (room.piece, *t[room.monster]) if room else (), when, on)
        await trigger(t, champion, own_cards(t, champion), when, on)
    await catch_up(t, champion, when, on)


async def announce(
    t: QuestTable,
    champion: Champion,
    when: str,
    subject: Copy | None = None,
    cause: Copy | None = None,
    amount: int = 0,
) -> None:
    """Lets the Champion's cards, the room and the Monster react to what the Champion has done."""
    on = Occasion(subject, cause, Coming(amount) if amount else None)
    if when in t.moments_used:
        await trigger(t, champion, _listening(t, champion), when, on)
    await catch_up(t, champion, when, on)


async def gained(t: QuestTable, champion: Champion, piece: Copy, cause: Copy | None = None) -> None:
    await trigger(t, champion, [piece], "gained", Occasion(cause=cause))
    await announce(t, champion, "you gain", piece, cause)


async def would(
    t: QuestTable,
    champion: Champion,
    when: str,
    amount: int,
    subject: Copy | None,
    cause: Copy | None,
) -> int:
    """Runs the replacements for what is about to happen, and returns how much of it still does.

    A replacement doesn't apply to what it does itself, so that it can deal the Wounds anew.
    """
    on, running = Occasion(subject, cause, Coming(amount)), t[champion.replacing]
    unwielded = [subject] if subject in t[champion.hand] and t[champion.revealed] else []
    listening = (*unwielded, *_listening(t, champion)) if when in t.moments_used else ()
    for piece in dict.fromkeys(listening):
        if piece and when in piece.card.moments_used and piece not in running:
            t[champion.replacing] = (*running, piece)
            await trigger(t, champion, [piece], when, on)
            t[champion.replacing] = running
    await catch_up(t, champion, when, on)
    return on.coming.amount if on.coming else amount
