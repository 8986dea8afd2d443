"""Playing cards at encounters, on one's own turn or as an Assist, and dealing their damage."""

from collections.abc import Iterator, Sequence

from tqkit.engine.editions import old_reading
from tqkit.engine.names import counted
from tqkit.engine.rulebook.rules import Justification, rule
from tqkit.engine.rulebook.sources import ASSUMED
from tqkit.engine.rulebook.sums import Term, total
from tqkit.engine.state import adjustments
from tqkit.engine.state.decisions import Place, Refusal, Verb
from tqkit.engine.state.store import cached_per_table
from tqkit.engine.state.table import TURN
from tqkit.engine.state.things import Quantity
from tqkit.games.dragonfire.components import books, character_sheet, tracks
from tqkit.games.dragonfire.components import dragonfire_table as slots
from tqkit.games.dragonfire.components.context import Context, trigger
from tqkit.games.dragonfire.components.dragonfire_table import Character, Copy, DragonfireTable
from tqkit.games.dragonfire.components.effect import CARD_TEXT
from tqkit.games.dragonfire.components.tracks import Amount
from tqkit.games.dragonfire.rules import encounters, locations, standing, triggers

PLAYING = rule(
    "play.cards",
    books.DEVELOPER_ARTICLE,
    "A player plays any number of cards, each at any encounter, before damage is dealt.",
)
ASSIST = rule(
    "play.assist",
    ASSUMED,
    "On another's turn only a card with an Assist can be played, and it gives that line alone.",
)
TRACK = rule(
    "damage.track",
    books.PREVIEW,
    "A track's levels are cleared in order, and extra damage goes to the next one. Damage that "
    "doesn't finish a level is lost, so none carries over to another turn.",
)
LEVEL_DAMAGE = rule(
    "damage.levels",
    ASSUMED,
    "Level damage clears a level, whatever that asks for. Otherwise a coloured level takes that "
    "much of its colour, and a numbered one that much of any kind, from all the cards played "
    "there.",
)
DISCARD = rule(
    "play.discard",
    ASSUMED,
    "Played cards are discarded once damage is dealt. Unplayed cards stay in the hand.",
)
REMAINS = rule(
    "item.remains-in-play",
    books.MAGIC_ITEM_THREAD,
    "A Magic Item that Remains in Play isn't discarded with the cards played.",
)
WHILE_IN_PLAY = rule(
    "item.while-in-play",
    ASSUMED,
    "An item that Remains in Play stays for the rest of the Adventure. Its damage and its text "
    "happen only as it is played, and after that its Continuous effects hold for its owner.",
)
NOTHING_REMAINS = old_reading("nothing-remains", REMAINS, "Every played card is discarded.")


Play = tuple[Character, Copy, Copy]  # A player plays a card at an encounter.


@cached_per_table  # It is asked for each target.
def unplayable(t: DragonfireTable, player: Character, piece: Copy) -> Refusal | None:
    played = t[player.played]
    if player.index == t[TURN]:
        refusal = t.cannot_play_cards() or standing.at_limit(t, player, "cards played", len(played))
    elif piece.card.assists or _may_lend_a_hand(t, player, piece):
        refusal = standing.forbidden(t, player, "assists", piece)
        refusal = refusal or standing.at_limit(t, player, "assists", len(played))
    else:
        return Refusal(ASSIST, f"It is {t.character.name}'s turn, and {piece.title} has no Assist.")
    return refusal or standing.forbidden(t, player, "playing", piece) or unmet(t, player, piece)


def _worth_trying(t: DragonfireTable, player: Character) -> Sequence[Copy]:
    if player.index == t[TURN]:
        return () if t.cannot_play_cards() else t[player.hand]
    if "allow assists" in standing.in_force(t):
        return t[player.hand]
    return [piece for piece in t[player.hand] if piece.card.assists]


def _may_lend_a_hand(t: DragonfireTable, player: Character, piece: Copy) -> bool:
    """Returns whether an effect lets the player play one more card that has no Assist."""
    allowed = len(standing.modifiers(t, "allow assists", player, card=piece))
    return allowed > 0 and allowed > sum(not each.card.assists for each in t[player.played])


def unmet(t: DragonfireTable, player: Character, piece: Copy) -> Refusal | None:
    if not piece.card.requires:
        return None
    features = (each.card for each in t[player.features])
    if character_sheet.meets(piece.card, player.card, features):
        return None
    if standing.modifiers(t, "allow requires", player, card=piece):
        return None
    return Refusal(CARD_TEXT, f"{piece} requires {piece.card.requirement}.")


def cannot_play(t: DragonfireTable, player: Character, piece: Copy, at: Copy) -> Refusal | None:
    refusal = unplayable(t, player, piece) or locations.out_of_reach(t, player, at)
    return refusal or standing.forbidden(t, player, "targeting", piece, at)


def is_an_assist(t: DragonfireTable, player: Character, piece: Copy) -> bool:
    """Returns whether the card gives its Assist line. One that has none is played in full."""
    return player is not t.character and piece.card.assists


def damage_of(t: DragonfireTable, player: Character, piece: Copy) -> Sequence[Amount]:
    return piece.card.assist if is_an_assist(t, player, piece) else piece.card.damage


async def play(t: DragonfireTable, player: Character, piece: Copy, encounter: Copy) -> None:
    own_turn = player is t.character
    text = f"{player} {'plays' if own_turn else 'Assists with'} {piece} at {t.name_of(encounter)}"
    t.move(
        [piece], t.pile_of(piece, player.hand), player.played, PLAYING if own_turn else ASSIST, text
    )
    if not own_turn:
        t.sum_up(player, "Assisted with", piece.title)
    t.note(piece, slots.TARGET, encounter)
    t.note_play(player, piece, encounter)
    await triggers.announce(t, "card played", player, card=piece, encounter=encounter)
    ctx = Context(t, player, piece, encounter)
    await trigger(ctx, "assist" if is_an_assist(t, player, piece) else "play")


def plays(t: DragonfireTable) -> list[Play]:
    return [
        (p, card, at) for p in t.seats for card in t[p.played] if (at := t.mark(card, slots.TARGET))
    ]


def played_at(t: DragonfireTable, encounter: Copy) -> list[tuple[Character, Copy]]:
    return [(player, piece) for player, piece, at in plays(t) if at == encounter]


def is_beside(t: DragonfireTable, one: Copy, other: Copy) -> bool:
    together = one in t[t.pile_of(other)]
    return together and locations.of_encounter(t, one) == locations.of_encounter(t, other)


def damage_to(t: DragonfireTable, encounter: Copy, *also: Play) -> list[Amount]:
    """Returns the damage from the cards played and those in `also`, with effects and Features."""
    return _damage(t, encounter, [*plays(t), *also])


def _damage(t: DragonfireTable, encounter: Copy, made: Sequence[Play]) -> list[Amount]:
    damage = list(t.mark(encounter, slots.EXTRA))
    for player, piece in hitting(t, encounter, made) if made else ():
        damage += damage_of(t, player, piece)
    if damage or "edge" in standing.in_force(t):  # Only an edge changes no damage into some.
        for _, change in changes(t, encounter, made):
            damage += change
    return tracks.netted(damage) if damage else damage


def changes(
    t: DragonfireTable, encounter: Copy, made: Sequence[Play]
) -> Iterator[tuple[Context, list[Amount]]]:
    """Yields what each modifier adds to the damage, or with negative amounts takes off it."""
    pool = list(t.mark(encounter, slots.EXTRA))
    for player, piece in hitting(t, encounter, made):
        own = list(damage_of(t, player, piece))
        for key in ("boost", "expose") if own else ():
            for ctx, action, amount in standing.modifiers(t, key, player, encounter, piece):
                more = [Amount(amount, action.color)]
                change = more if amount > 0 else tracks.taken_off(own, -amount)
                own += change
                yield ctx, change
        pool += own
    for ctx, action, amount in _edges(t, encounter, made):
        more = [Amount(amount, action.color)]
        change = more if amount > 0 else tracks.taken_off(pool, -amount)
        pool += change
        yield ctx, change
    for ctx, action, _ in standing.modifiers(t, "immune", t.character, encounter) if pool else ():
        kinds = tracks.pooled(pool).items()
        change = [Amount(-n, kind) for kind, n in kinds if action.immune in (kind, "all") and n > 0]
        pool += change
        yield ctx, change


def hitting(
    t: DragonfireTable, encounter: Copy, made: Sequence[Play]
) -> list[tuple[Character, Copy]]:
    """Returns the cards that are played at the encounter, or that sweep it from beside it."""
    return [
        (player, piece)
        for player, piece, at in made
        if at == encounter
        or (piece.card.sweep and player is t.character and is_beside(t, at, encounter))
    ]


def _edges(t: DragonfireTable, encounter: Copy, made: Sequence[Play]) -> list[standing.Modifier]:
    """Returns the edges in damage, if the encounter is the first target, which gets them."""
    active = t.character
    first = next((at for player, _, at in made if player is active), None)
    if encounter != (first or t.top(active.encounters) or t[active.location]):
        return []
    return standing.modifiers(_as_if_played(t, made), "edge", active, encounter)


def _as_if_played(t: DragonfireTable, made: Sequence[Play]) -> DragonfireTable:
    """Returns the table with any cards that are only being considered, since Honed counts them."""
    active = t.character
    if not standing.in_force(t).get("edge"):
        return t
    twin = t.copy()
    pending = [
        piece for player, piece, _ in made if player is active and piece not in t[active.played]
    ]
    twin.move(pending, None, active.played, PLAYING, "")
    return twin


def will_clear(t: DragonfireTable, encounter: Copy, *also: Play) -> int:
    """Returns how many more levels the cards played so far, and those in `also`, will clear."""
    return _clears(t, encounter, damage_to(t, encounter, *also), also)


def _clears(t: DragonfireTable, encounter: Copy, damage: list[Amount], also: Sequence[Play]) -> int:
    more = total(needed_by_hand(t, encounter))
    if levels := tracks.levels_cleared_needing(more, levels_left(t, encounter), damage):
        for token in encounters.tokens_of(t, encounter):
            if will_clear(t, token, *also) < len(levels_left(t, token)):
                return 0
        for limit in standing.modifiers(t, "limit levels", t.character, encounter):
            levels = min(levels, limit.amount)
    return levels


def needed_by_hand(t: DragonfireTable, encounter: Copy) -> list[Term]:
    return adjustments.adjusted(t, [], "damage needed", card=encounter)


def levels_left(t: DragonfireTable, encounter: Copy) -> Sequence[Amount]:
    return encounter.card.track[t.mark(encounter, slots.CLEARED) :]


async def clear(
    t: DragonfireTable,
    encounter: Copy,
    name: str,
    levels: int,
    by: Justification,
    text: str,
    victor: Character | None = None,
) -> None:
    """Clears levels, and defeats the encounter at its last. The victor is the active player."""
    victor = victor or t.character
    is_last = levels >= len(levels_left(t, encounter))
    is_spared = is_last and not await triggers.would(t, "would defeat", victor, encounter=encounter)
    if encounter not in t.encounters():
        return
    if is_spared:
        levels, text = 0, f"{name} isn't defeated, and loses no level"
    levels = min(levels, len(levels_left(t, encounter)))
    t.tag(encounter, slots.CLEARED, t.mark(encounter, slots.CLEARED) + levels, by, text)
    if not levels_left(t, encounter):
        is_location = encounter.card.type == "location"
        await (locations.defeat if is_location else encounters.defeat)(t, encounter, name, victor)
    elif levels:
        t.sum_up(victor, "damaged", name)
    if levels:
        await triggers.announce(t, "encounter damaged", victor, encounter=encounter, amount=levels)


async def deal_damage(t: DragonfireTable) -> None:
    await triggers.announce(t, "before damage", t.character)
    # All damage is worked out first, as one defeat must not change what the other cards hit.
    made = plays(t)
    aimed = [(foe, _damage(t, foe, made)) for foe in t.encounters()]
    hit = [(foe, damage) for foe, damage in aimed if damage or total(needed_by_hand(t, foe)) < 0]
    hit.sort(key=lambda each: each[0].card.type != "token")
    blows = [(foe, damage, _clears(t, foe, damage, ())) for foe, damage in hit]
    values = [piece.card.sources["damage"] for _, piece, _ in made]
    names = {foe.id: t.name_of(foe) for foe, _ in hit}  # A defeat renumbers the copies.
    for foe, damage, gained in blows:
        if foe not in t.encounters():  # An earlier defeat's effects have taken it away.
            continue
        name = names[foe.id]
        t.note(foe, slots.EXTRA, ())
        adjustments.use_up(t, Quantity("damage needed", card=foe))
        if tokens := encounters.tokens_of(t, foe):
            t.log(encounters.TOKENS, f"{t.names_of(tokens)} shields {name} from the damage")
        else:
            if any(amount.kind == "level" for amount in damage):
                t.log(LEVEL_DAMAGE, f"Level damage clears any kind of level on {name}")
            left = len(levels_left(t, foe)) - gained
            clears = f"{counted(gained, 'level')} ({left} left)"
            taken = tracks.described(damage) or "damage by hand"
            text = f"{name} takes {taken}, which clears {clears}"
            await clear(t, foe, name, gained, TRACK.on(foe.card.sources["track"], *values), text)
    if t.recalls_plays:
        t[slots.DEALT] = tuple(plays(t))
    discard_played(t)


def discard_played(t: DragonfireTable) -> None:
    for player in t.seats:
        for item in t[player.played]:
            if item.card.remains_in_play and not t.plays_by(NOTHING_REMAINS):
                counters = t.mark(item, slots.COUNTERS)
                by = REMAINS.on(item.card.sources["remains_in_play"])
                t.move([item], player.played, player.in_play, by, f"{item} Remains in Play")
                t.note(item, slots.COUNTERS, counters)
                t.log(WHILE_IN_PLAY, f"{player} keeps it there for the rest of the Adventure")
        if played := t[player.played]:
            text = f"{player} discards {counted(len(played), 'played card')}"
            t.move(played, player.played, player.discard, DISCARD, text)


def _hint(t: DragonfireTable, player: Character, piece: Copy, encounter: Copy) -> str:
    left = len(levels_left(t, encounter))
    levels = will_clear(t, encounter, (player, piece, encounter))
    if levels == left:
        return f"With this, {t.name_of(encounter)} will be defeated"
    return f"With this, {levels} of {counted(left, 'level')} will be cleared"


PLAY = Verb(
    "play {} at {}",
    lambda t, player, *_: "Play {} at {}" if player is t.character else "Assist with {} at {}",
    PLAYING,
    play,
    (
        Place(lambda t, player: t[player.hand], "in {actor}'s hand", shortlist=_worth_trying),
        Place(lambda t, _player: locations.targets(t), "an encounter in play"),
    ),
    cannot_play,
    wrong_phase=Refusal(PLAYING, "This turn's damage has already been dealt."),
    actors=DragonfireTable.from_the_active,
    hint=_hint,
    invitation="play a card",
)
