"""Playing cards at encounters, on one's own turn or as an Assist, and dealing their damage."""

from collections.abc import Sequence

from tqkit.core.decisions import Place, Refusal, Verb
from tqkit.core.names import counted
from tqkit.core.rules import rule
from tqkit.core.sources import ASSUMED
from tqkit.dragonfire import books, encounters, tracks
from tqkit.dragonfire.effect import Context, trigger
from tqkit.dragonfire.table import CLEARED, TARGET, Character, Copy, DragonfireTable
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


def cannot_play(t: DragonfireTable, player: Character, piece: Copy, _at: Copy) -> Refusal | None:
    if player is t.character:
        return t.cannot_play_cards()
    if not piece.card.assists:
        return Refusal(ASSIST, f"It is {t.character}'s turn, and {piece} has no Assist.")
    return None


async def play(t: DragonfireTable, player: Character, piece: Copy, encounter: Copy) -> None:
    own_turn = player is t.character
    text = f"{player} {'plays' if own_turn else 'Assists with'} {piece} at {encounter}"
    t.move([piece], player.hand, player.played, PLAYING if own_turn else ASSIST, text)
    t.note(piece, TARGET, encounter)
    await trigger(Context(t, player, piece), "play" if own_turn else "assist")


def played_at(t: DragonfireTable, encounter: Copy) -> list[tuple[Character, Copy]]:
    played = [(player, piece) for player in t.seats for piece in t[player.played]]
    return [(player, piece) for player, piece in played if t.mark(piece, TARGET) == encounter]


def _damage_of(t: DragonfireTable, plays: Sequence[tuple[Character, Copy]]) -> list[Amount]:
    lines = (p.card.damage if player is t.character else p.card.assist for player, p in plays)
    return [amount for line in lines for amount in line]


def will_clear(t: DragonfireTable, encounter: Copy, *also: tuple[Character, Copy]) -> int:
    """How many more levels the cards played so far will clear."""
    left = encounter.card.track[t.mark(encounter, CLEARED) :]
    return tracks.levels_cleared(left, _damage_of(t, [*played_at(t, encounter), *also]))


def deal_damage(t: DragonfireTable) -> None:
    for encounter in t.encounters():
        if plays := played_at(t, encounter):
            gained, track = will_clear(t, encounter), encounter.card.track
            cleared = t.mark(encounter, CLEARED) + gained
            sources = [piece.card.sources["damage"] for _, piece in plays]
            text = (
                f"{encounter} takes {tracks.described(_damage_of(t, plays))}, which clears "
                f"{counted(gained, 'level')} ({len(track) - cleared} left)"
            )
            ground = TRACK.on(encounter.card.sources["track"], *sources)
            t.tag(encounter, CLEARED, cleared, ground, text)
            if cleared == len(track):
                encounters.defeat(t, encounter)
    discard_played(t)


def discard_played(t: DragonfireTable) -> None:
    for player in t.seats:
        if played := t[player.played]:
            text = f"{player} discards {counted(len(played), 'played card')}"
            t.move(played, player.played, player.discard, DISCARD, text)


def _hint(t: DragonfireTable, player: Character, piece: Copy, encounter: Copy) -> str:
    left = len(encounter.card.track) - t.mark(encounter, CLEARED)
    levels = will_clear(t, encounter, (player, piece))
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
