"""Random play of every Adventure, holding the engine to its promises at each step."""

import json
import random
from collections import Counter
from itertools import product

import pytest

import tqkit as tq
from tests.helpers import lively_move
from tqkit.core.slots import Lay
from tqkit.views import build
from tqkit.views.icons import values_of

MOVES = 200
NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
FROM_THE_BOX = {"gear", "wound", "curse", "lair", "prestige", "guild", "token", "Legendaries"}
COOPERATIVE = {  # the seats, by Adventure and seed
    ("rotten-roots", 2): 1,
    ("gettin-under-way", 1): 2,
    ("random", 1): 3,
    ("the-winds-are-shiftin", 0): 4,
    ("rotten-roots", 3): 5,
    ("barnacle-crushers", 0): 6,
}


def deal(adventure, seed):
    """Seed 0 has the defaults, seed 1 every other choice, and the rest a mixture."""
    luck = random.Random(seed)
    seats = COOPERATIVE.get((adventure, seed))
    mode = "barricades" if seats else "competitive"
    options = {
        option.name: option.choices[-seed] if seed < 2 else luck.choice(option.choices)
        for option in tq.adventures[adventure].in_mode(mode).options
    }
    options |= {"mode": mode} if "mode" in options else {}
    options |= {"side_quests": False} if seats else {}
    game = tq.new(adventure, NAMES[: seats or 2 + seed % 3], options=options, seed=seed)
    # Its set-up swaps cards with the box, and six seats would spend half the walk on it.
    while seats and game["phase"] == "set-up":
        game.play(luck.choice(game.moves))
    return game


def pieces(game):
    t = game._study.position.table
    found = (piece for pile in t.piles() for piece in t[pile])
    return Counter(p for p in found if not {p.card.type, p.card.group} & FROM_THE_BOX)


def walk(game, seed):
    luck = random.Random(seed)
    for _ in range(MOVES):
        if game.over:
            return
        yield lively_move(game, luck), luck


everywhere = pytest.mark.parametrize(
    ("adventure", "seed"), sorted({*product(tq.adventures, range(3)), *COOPERATIVE})
)


@everywhere
def test_play_keeps_every_card_and_cites_real_rules(adventure, seed):
    game = deal(adventure, seed)
    dealt = pieces(game)
    assert max(dealt.values()) == 1
    for move, _ in walk(game, seed):
        for event in game.play(move):
            assert tq.rules[event.rule].text
        assert pieces(game) == dealt
        assert bool(game.moves) != game.over


@everywhere
def test_every_listed_move_plays_and_means_the_same_when_typed_afresh(adventure, seed):
    game = deal(adventure, seed)
    for number, (move, _) in enumerate(walk(game, seed)):
        if number % 8 == 0:
            assert len(set(game.moves)) == len(game.moves)
            for each in game.moves:
                listed, typed = game.after(each), game.after(each.upper())
                assert listed._study.history.node.action == typed._study.history.node.action
                assert listed["phase"] == typed["phase"]
        game.play(move)


@everywhere
def test_undo_redo_and_refusals_change_nothing(adventure, seed):
    game = deal(adventure, seed)
    seen = []
    for move, luck in walk(game, seed):
        before = game.facts
        stale = luck.choice(seen or [move])
        if not game.why_not(stale).legal:
            with pytest.raises(tq.IllegalMove) as refusal:
                game.play(stale)
            assert refusal.value.rule in tq.rules
            assert game.facts == before
        game.play(move)
        after = game.facts
        game.undo()
        assert game.facts == before
        game.redo()
        assert game.facts == after
        seen.append(move)


@everywhere
def test_a_saved_game_opens_with_every_line_as_it_was(adventure, seed, tmp_path):
    game = deal(adventure, seed)
    for move, luck in walk(game, seed):
        game.play(move)
        if luck.random() < 0.1:
            game.undo()
        elif luck.random() < 0.03 and not game.over and not game._study.position.effect:
            game["round"] = luck.randint(1, 9)
    game.save(tmp_path / "first.yaml")
    opened = tq.load(tmp_path / "first.yaml")
    assert (opened.facts, opened.moves) == (game.facts, game.moves)
    assert repr(opened.log) == repr(game.log)
    assert repr(opened) == repr(game)
    assert len(opened._study.history._passing) == len(game._study.history._passing)
    opened.save(tmp_path / "second.yaml")
    assert tq.load(tmp_path / "second.yaml").facts == game.facts


@everywhere
def test_explanations_add_up(adventure, seed):
    game = deal(adventure, seed)
    for number, (move, _) in enumerate(walk(game, seed)):
        game.play(move)
        if number % 20 == 0:
            for name, value in game.facts.items():
                if isinstance(value, int):
                    assert game.why(name).value == value, name


@everywhere
def test_a_view_reaches_every_move_and_holds_no_hidden_card(adventure, seed):
    game = deal(adventure, seed)
    for number, (move, _) in enumerate(walk(game, seed)):
        game.play(move)
        if number % 4 or game.over:
            continue
        study, t = game._study, game._study.position.table
        whole = build.view(study.snapshot())
        keys = list(values_of([whole["board"], whole["seats"]], ("key", "pirate_key")))
        # While Parties form, the table keeps later moves behind its `done`.
        forming = game["phase"] == "parties"
        wanted = {m for m, route in study.menu.routes.items() if not (forming and route.dones)}
        # A `done` with nothing before it to choose goes with the next one.
        shown = {each["text"] for each in whole["moves"]}
        assert wanted <= shown | ({"done"} if "done x2" in shown else set())
        for each in whole["moves"]:
            assert set(each["path"]) <= set(keys)
            assert each["path"] or each["button"]
        assert any(each["path"] or each["button"] for each in whole["moves"])
        for fact in values_of(whole, ("fact",)):
            assert fact in game

        viewer = t.seats[number // 4 % len(t.seats)]
        sent = json.dumps(build.view(study.snapshot(), viewer))
        for pile in t.piles():
            open_hand = (
                hasattr(pile.owner, "revealed")
                and pile is pile.owner.hand
                and t[pile.owner.revealed]
            )
            in_other_hand = pile.lay is Lay.HAND and pile.owner is not viewer and not open_hand
            looked_at = "choose a card to borrow" in whole["prompt"]
            if pile.lay is Lay.DECK or (in_other_hand and not looked_at):
                assert not [piece for piece in t[pile] if f'{piece.key}"' in sent], pile
