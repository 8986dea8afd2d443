"""Playing cards at encounters, on one's own turn or as an Assist, and dealing their damage."""

from collections.abc import Sequence

from tqkit.core.decisions import Place, Refusal, Verb
from tqkit.core.names import counted, listed
from tqkit.core.rules import Ground, rule
from tqkit.core.sources import ASSUMED
from tqkit.dragonfire import books, encounters, features, locations, tracks
from tqkit.dragonfire.effect import Context, trigger
from tqkit.dragonfire.standing import Edge, forbidden
from tqkit.dragonfire.table import CLEARED, EXTRA, TARGET, Character, Copy, DragonfireTable
from tqkit.dragonfire.tracks import Amount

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
    "A track's levels are cleared in order. Damage that doesn't finish a level is lost.",
)
DISCARD = rule("play.discard", ASSUMED, "Played cards are discarded once damage is dealt.")


Play = tuple[Character, Copy, Copy]  # a player, a card, and the encounter that it is played at


def cannot_play(t: DragonfireTable, player: Character, piece: Copy, at: Copy) -> Refusal | None:
    if player is t.character:
        return t.cannot_play_cards() or locations.out_of_reach(t, player, at)
    if not piece.card.assists:
        return Refusal(ASSIST, f"It is {t.character}'s turn, and {piece} has no Assist.")
    return forbidden(t, player, "assists") or locations.out_of_reach(t, player, at)


async def play(t: DragonfireTable, player: Character, piece: Copy, encounter: Copy) -> None:
    own_turn = player is t.character
    text = f"{player} {'plays' if own_turn else 'Assists with'} {piece} at {encounter}"
    t.move([piece], player.hand, player.played, PLAYING if own_turn else ASSIST, text)
    t.note(piece, TARGET, encounter)
    t.note_play(player, piece, encounter)
    await trigger(Context(t, player, piece, encounter), "play" if own_turn else "assist")


def plays(t: DragonfireTable) -> list[Play]:
    played = ((player, piece) for player in t.seats for piece in t[player.played])
    return [(player, piece, at) for player, piece in played if (at := t.mark(piece, TARGET))]


def played_at(t: DragonfireTable, encounter: Copy) -> list[tuple[Character, Copy]]:
    return [(player, piece) for player, piece, at in plays(t) if at == encounter]


def _hits(t: DragonfireTable, made: Play, encounter: Copy) -> bool:
    player, piece, at = made
    if at == encounter or not (piece.card.sweep and player is t.character):
        return at == encounter
    beside = at in t[t.pile_of(encounter)]
    return beside and locations.of_encounter(t, at) == locations.of_encounter(t, encounter)


def damage_to(t: DragonfireTable, encounter: Copy, *also: Play) -> list[Amount]:
    """From the cards played so far and any that `also` would be, their effects, and Features."""
    made, active = [*plays(t), *also], t.character
    damage = list(t.mark(encounter, EXTRA))
    for each in made:
        if _hits(t, each, encounter):
            damage += each[1].card.damage if each[0] is active else each[1].card.assist
    first = next((at for player, _, at in made if player is active), t.top(active.encounters))
    if first == encounter:
        edges = features.standing(t, Edge, active, encounter)
        damage += [Amount(edge.edge, "colorless") for _, edge in edges]
    return damage


def will_clear(t: DragonfireTable, encounter: Copy, *also: Play) -> int:
    """How many more levels the cards played so far will clear."""
    for token in encounters.tokens_of(t, encounter):
        if will_clear(t, token, *also) < len(levels_left(t, token)):
            return 0
    return tracks.levels_cleared(levels_left(t, encounter), damage_to(t, encounter, *also))


def levels_left(t: DragonfireTable, encounter: Copy) -> Sequence[Amount]:
    return encounter.card.track[t.mark(encounter, CLEARED) :]


async def clear(
    t: DragonfireTable, encounter: Copy, levels: int, ground: Ground, text: str
) -> None:
    t.tag(encounter, CLEARED, t.mark(encounter, CLEARED) + levels, ground, text)
    if not levels_left(t, encounter):
        await encounters.defeat(t, encounter)


async def deal_damage(t: DragonfireTable) -> None:
    # All of it is worked out first, as one defeat must not change what the other cards hit.
    foes = sorted(t.encounters(), key=lambda foe: foe.card.type != "token")
    blows = [(foe, damage_to(t, foe), will_clear(t, foe)) for foe in foes]
    values = [piece.card.sources["damage"] for _, piece, _ in plays(t)]
    for foe, damage, gained in blows:
        t.note(foe, EXTRA, ())
        if damage and (tokens := encounters.tokens_of(t, foe)):
            t.log(encounters.TOKENS, f"{listed(tokens)} shields {foe} from the damage")
        elif damage:
            left = len(levels_left(t, foe)) - gained
            text = (
                f"{foe} takes {tracks.described(damage)}, which clears {counted(gained, 'level')}"
            )
            ground = TRACK.on(foe.card.sources["track"], *values)
            await clear(t, foe, gained, ground, f"{text} ({left} left)")
    discard_played(t)


def discard_played(t: DragonfireTable) -> None:
    for player in t.seats:
        if played := t[player.played]:
            text = f"{player} discards {counted(len(played), 'played card')}"
            t.move(played, player.played, player.discard, DISCARD, text)


def _hint(t: DragonfireTable, player: Character, piece: Copy, encounter: Copy) -> str:
    left = len(levels_left(t, encounter))
    levels = will_clear(t, encounter, (player, piece, encounter))
    if levels == left:
        return f"With this, {encounter} will be defeated"
    return f"With this, {levels} of {counted(left, 'level')} will be cleared"


PLAY = Verb(
    "play {} at {}",
    PLAYING,
    play,
    (
        Place(lambda t, player: t[player.hand], "in {actor}'s hand"),
        Place(lambda t, _player: t.encounters(), "an encounter in play"),
    ),
    cannot_play,
    untimely=Refusal(PLAYING, "This turn's damage has already been dealt."),
    actors=lambda t: [t.seats[index] for index in t.in_turn_order(t.character.index)],
    hint=_hint,
    invitation="play a card",
)
