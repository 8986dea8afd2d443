"""Bots and odds say that they skip a card's free text."""

import tqkit as tq

PACK = {"cards": [{"name": "Dagger", "text": "Dungeon: Juggle it."}]}
SKIPS = "skip the free text of Dagger"


def test_each_answer_names_the_card():
    game = tq.new("rotten-roots", seed=1, packs=[PACK], bots=["Ben"])
    assert SKIPS in repr(game.odds("Ada.attack", after="dungeon"))
    assert SKIPS in repr(tq.simulate(game, 1, progress=False))
    assert SKIPS not in repr(game.play("dungeon"))
    answered = game.play("end turn")
    assert SKIPS in repr(answered)
    assert SKIPS in answered._repr_mimebundle_()["text/html"]
    assert SKIPS in repr(game.autoplay())


def test_a_game_without_such_a_card_says_nothing_of_it():
    game = tq.new("rotten-roots", seed=1)
    assert not game.odds("Ada.attack", after="dungeon").notes
    assert "skip" not in repr(game.autoplay())
