"""Cards that make a game grow without end stop the bots with an error."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import tqkit as tq

FESTER = {"wound": 1, "festering": True}
PILES = ("hand", "deck", "discard", "gear")
TAKE_BACK = {"recover": 1, "card": "Wound"}


def festering(when, *do):
    pack = {"cards": [{"name": "Festering Wound", "effects": {"when": when, "do": list(do)}}]}
    hands = {f"{name}.hand": ["Festering Wound", "Adventurer"] for name in ("Ada", "Ben")}
    return tq.scenario("rotten-roots", ["Ada", "Ben"], seed=1, packs=[pack], given=hands)


@pytest.mark.parametrize(
    ("when", "do", "finding"),
    [
        ("revealed", [FESTER | {"wound": 999}], "gained 999 copies of Festering Wound"),
        ("revealed", [FESTER | {"wound": 999}, {"draw": 999}], "never end"),
        ("revealed", [FESTER, TAKE_BACK], "100 questions"),
        ("village or dungeon", [FESTER, TAKE_BACK, {"xp": 3}], r"\.hand has grown"),
        ("village or dungeon", [FESTER, {"destroy": "this"}, TAKE_BACK, {"xp": 9}], "600 moves"),
    ],
)
def test_autoplay_stops_and_leaves_the_game_as_it_was(when, do, finding):
    game = festering(when, *do)
    before = game.share_code()
    with pytest.raises(tq.Error, match=finding):
        game.autoplay()
    assert game.share_code() == before


def test_so_does_all_else_that_the_bots_play_for():
    game = festering("revealed", FESTER | {"wound": 999})
    seated = game.after("dungeon")
    seated.bots = ["Ben"]
    with ThreadPoolExecutor(1) as pool:
        for ask in (
            lambda: tq.simulate(game, 1000, progress=False),
            lambda: tq.simulate(game, 8, progress=False, executor=pool),
            lambda: tq.find(game, {"Ada.xp": 999}),
            lambda: seated.play("end turn"),
            lambda: seated.odds("Ben.xp", after="end turn", seat="all"),
        ):
            with pytest.raises(tq.BadValue, match=r"^The bots stop, as this game grows"):
                ask()
    assert seated.asked == "Ada"


def test_tokens_that_pile_up_stop_a_party():
    flood = {"when": "immediate", "do": [{"token": "Deckhand", "count": 4}] * 8}
    ours = tq.new("skirmish").cards.values()
    cards = [{"name": card.name, "effects": flood} for card in ours if card.type == "dragonfire"]
    game = tq.new(
        "skirmish", seed=1, packs=[{"cards": [*cards, {"name": "Deckhand", "attack": 0}]}]
    )
    with pytest.raises(tq.BadValue, match="of them are Deckhand"):
        game.autoplay()


def test_a_large_table_that_was_laid_out_by_hand_is_played():
    given = {f"Ada.{pile}": ["Potion x100" if pile == "gear" else "Dagger x100"] for pile in PILES}
    given |= {"Ben.deck": ["Dagger x100"], "Ben.discard": ["Dagger x100"], "stage": "final"}
    game = tq.scenario("rotten-roots", ["Ada", "Ben"], seed=1, given=given)
    game.autoplay()
    assert game.over
