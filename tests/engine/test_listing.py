"""The shortcuts of listing moves give what trying everything, with no shortcut, gives."""

import random

import pytest

import tqkit as tq
from tests.helpers import lively_move
from tqkit.engine.play import legal_moves, offers
from tqkit.engine.play.legal_moves import LegalMoves
from tqkit.engine.state.things import Piece

GAMES = [
    ("gettin-under-way", {}),
    ("rotten-roots", {}),
    ("barnacle-crushers", {"mode": "barricades"}),
    ("sea-of-swords", {}),
    ("skirmish", {}),
]


def positions(adventure, options):
    for seed in range(3):
        game, luck = (
            tq.new(adventure, ["A", "B", "C"], options=options, seed=seed),
            random.Random(0),
        )
        for _ in range(200):
            if not game.over:
                yield game
                game.play(lively_move(game, luck))


def looks(t, things):
    return tuple(t.likeness(x) if isinstance(x, Piece) else x for x in things)


@pytest.mark.parametrize(("adventure", "options"), GAMES)
def test_a_listing_skips_only_what_is_refused_or_alike(adventure, options):
    for game in positions(adventure, options):
        position = game._record.position
        t, fresh = position.table, position.table.copy()  # The copy has no cached values.
        for verb in position.decision.verbs:
            for actor in offers.actors(t, verb, position.asked):
                tried = offers.attempts(fresh, verb, actor)
                legal = [each for each in tried if not offers.refusal(fresh, verb, actor, each)]
                every = offers.offers(t, verb, actor, position.asked)
                once = offers.offers(t, verb, actor, position.asked, once=True)
                assert [offer.things for offer in every] == legal
                assert [looks(t, o.things) for o in once] == list({looks(t, x): 0 for x in legal})
                assert set(once) <= set(every)


@pytest.mark.parametrize(("adventure", "options"), GAMES)
def test_legal_moves_that_were_handed_on_are_the_positions_own(adventure, options):
    for game in positions(adventure, options):
        assert game.moves == list(LegalMoves(game._record.position).routes)


@pytest.mark.parametrize("step", ["_offers_at", "Step"])
def test_legal_moves_are_right_though_another_thread_lists_them_meanwhile(step, monkeypatch):
    position = tq.new("rotten-roots", seed=19).after("dungeon")._record.position
    expected, shared, real = (
        list(LegalMoves(position).routes),
        LegalMoves(position),
        getattr(legal_moves, step),
    )

    def overtaken(*arguments):
        monkeypatch.undo()
        assert list(shared.routes) == expected
        return real(*arguments)

    monkeypatch.setattr(legal_moves, step, overtaken)
    assert list(shared.routes) == expected
    assert len(shared._offers) == len(shared._listed_positions()) == len(shared._dones) + 1


@pytest.mark.parametrize(("cards", "is_listed"), [(3, False), (4, True)])
def test_the_list_ends_at_a_fight_after_which_a_small_hand_is_replenished(cards, is_listed):
    game = tq.new("skirmish", ["A", "B"], seed=1)
    name = game.asked
    game[f"{name}.hand"] = game[f"{name}.hand"][:1] * cards
    assert ("end turn" in game.moves) == is_listed
    assert game.after("end turn").asked != name
