"""What release 0.1.0 saved plays as it did, even with values that are now read otherwise.

Its Ogre has 2 Health and gives 1 XP. The room's 1 Health, 1 Wound and 2 XP were ignored then.
"""

from pathlib import Path

import pytest

import tqkit as tq
from tests.formats.test_round_trips import WAYS, through_a_file

STORED = Path(__file__).parent / "format_1"


def as_played(game):
    assert (game["Ada.xp"], game["Ada.wounds"], game.warnings) == (1, 0, [])
    assert game.cards["Dagger"].keywords == ("Egded",)
    assert game.cards["Trident"].keywords == ("Edged/Light",)
    assert game.cards["Lantern"].text == ("When revealed: (by hand) n/a.",)
    assert game.cards["Thunderstone Shard"].effects[0].when == "revealed"


def test_a_share_code_opens_as_it_was_played():
    """Release 0.1.0 put only the cards in play into a code, and here that is the room."""
    game = tq.load(STORED / "odd-values.txt")
    for each in (game, *(way(game) for way in WAYS.values())):
        assert (each["Ada.xp"], each["Ada.wounds"], each.warnings) == (1, 0, [])


def test_a_file_opens_as_it_was_played_and_is_saved_so():
    game = tq.load(STORED / "odd-values.yaml")
    as_played(game)
    for way in WAYS.values():
        as_played(way(game))
    as_played(through_a_file(game, tidy=True).at("main"))


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.edit_card("Gnarled Glade", health=0),
        lambda game: game.add_pack({"cards": [{"name": "Gnarled Glade", "health": 0}]}),
    ],
)
def test_changing_a_card_reads_all_of_its_entry_afresh(change):
    game = tq.load(STORED / "odd-values.yaml")
    change(game)
    for each in (game, through_a_file(game)):
        assert (each["Ada.xp"], each["Ada.wounds"]) == (3, 1)


def test_an_old_slip_is_named_once_its_card_is_edited():
    with pytest.raises(tq.BadValue, match="Did you mean 'Edged'"):
        tq.load(STORED / "odd-values.yaml").edit_card("Dagger", gold=2)
