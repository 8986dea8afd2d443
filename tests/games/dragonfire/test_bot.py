"""The Dragonfire bot finishes its games, doesn't peek, and sees the obvious."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import tqkit as tq
from tests.helpers import SWORDS, scenario
from tqkit.engine.play.legal_moves import LegalMoves
from tqkit.engine.state.slots import Lay
from tqkit.engine.state.table import ROUND
from tqkit.games.dragonfire.bot.bot import choose, decide, wish
from tqkit.games.dragonfire.rules import turn

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo"]
SKIRMISH = SWORDS.replace("sea-of-swords", "skirmish")
GIFTED = {"Ada": "Tiefling Druid", "Ben": "Sun Elf Wizard", "Cy": "Half-Orc Rogue"}


def opening(adventure, players, seed=1, **options):
    return tq.new(adventure, players, seed=seed, options=options)._record.position


def played_out(position):
    """Every position of a game, to its last."""
    yield position
    while move := decide(position, NAMES):
        assert position.table[ROUND] < 50
        position = position.after(move)
        yield position


# Whole games


@pytest.mark.parametrize("party", range(2, 7))
@pytest.mark.parametrize("adventure", ["sea-of-swords", "skirmish"])
def test_it_finishes_at_each_size(adventure, party):
    for seed in range(2):
        *_, last = played_out(opening(adventure, NAMES[:party], seed))
        assert last.decision is None
        assert choose(last, NAMES) is None


@pytest.mark.parametrize(
    ("adventure", "options"),
    [
        ("sea-of-swords", {"more_boarders": True, "repairs": "uncapped"}),
        ("skirmish", {"pack_cards": True}),
    ],
)
def test_each_move_is_listed_and_is_the_one_meant(adventure, options):
    *positions, _ = played_out(opening(adventure, GIFTED, **options))
    for position in positions:
        route = LegalMoves(position).routes[choose(position, NAMES)]
        assert not route.dones
        assert route.offer[1:] == decide(position, NAMES)[1:]


def test_it_never_moves_for_a_person():
    *positions, _ = played_out(opening("sea-of-swords", NAMES[:3]))
    for position in positions:
        move = decide(position, ["Ben"])
        assert move.actor.name == "Ben" if move else position.asked.name != "Ben"


def test_the_benchmark_runs():
    command = [sys.executable, "benchmarks/dragonfire.py", "--games=1", "--party=2"]
    root = Path(__file__).parents[3]
    printed = subprocess.run(command, cwd=root, capture_output=True, check=True).stdout
    assert printed.count(b"` | 2 | 1 | ") == 2


# What it can't see


def rearranged(position, viewer):
    t = position.table.copy()
    t.seed += 1
    for deck in [pile for pile in t.piles() if pile.lay is Lay.DECK]:
        t.lay_out(deck, t[deck][::-1], turn.ROUNDS, "")
    for other in t.seats:
        if other is not viewer:
            cards, held = (*t[other.hand], *t[other.deck])[::-1], len(t[other.hand])
            t.lay_out(other.hand, cards[:held], turn.ROUNDS, "")
            t.lay_out(other.deck, cards[held:], turn.ROUNDS, "")
    return replace(position, table=t)


@pytest.mark.parametrize("adventure", ["sea-of-swords", "skirmish"])
def test_what_a_character_cannot_see_changes_none_of_its_moves(adventure):
    *positions, _ = played_out(opening(adventure, GIFTED, seed=2))
    for position in positions:
        for me in position.table.seats:
            twin = rearranged(position, me)
            for bots in (NAMES, [me.name]):
                assert wish(twin, me, bots) == wish(position, me, bots)


# Plain positions. Their cards are made up here, so that no balancing changes them.

CARDS = """
cards:
  - {name: Crab, type: encounter, color: green, track: [green, 2], attack: 2}
  - {name: Gull, type: encounter, color: blue, track: [blue], attack: 1}
  - {name: Kraken, type: encounter, color: black, track: [20], attack: 3}
  - {name: Flea, type: token, track: [1], attack: 1}
  - {name: Grotto, type: location}
  - {name: Oar, type: market, cost: 2, damage: 1, assist: 2}
  - {name: Pike, type: market, cost: 3, damage: 4}
  - {name: Twig, type: market, cost: 3, damage: 1}
  - {name: Wave, type: market, cost: 5, damage: [blue], sweep: true}
  - {name: Balm, type: market, cost: 2, effects: {when: play, do: {heal: 2, who: one}}}
  - {name: Bait, type: market, cost: 2, effects: {when: assist, do: {taunt: encounter}}}
  - {name: Toll, type: market, cost: 2, damage: 9, effects: {when: play, do: {discard: 1}}}
"""


def table(given, head=SWORDS):
    facts = "".join(f"  {fact.strip()}\n" for fact in given.split(";"))
    return scenario(head, f"{CARDS}given:\n{facts}")


def bots_play(game, bots=NAMES, until="end turn"):
    """Their moves, up to that one or to a person's."""
    moves = []
    while (move := choose(game._record.position, bots)) not in (None, until):
        game.play(move)
        moves.append(move)
    return moves


def test_each_card_goes_where_its_colour_is_needed():
    game = table("Ada.encounters: [Crab, Gull]; Ada.hand: [Cantrip, Glory x2, Grace]")
    bots_play(game)
    assert game["Ada.encounters"] == []


def test_it_keeps_a_card_that_would_clear_nothing():
    game = table("pirate.keel: 0; Ada.encounters: [Crab]; Ada.hand: [Glory x2]")
    assert bots_play(game) == ["done", "done"]


def test_it_sheds_its_weakest_card_so_as_to_draw():
    game = table("pirate.keel: 0; Ada.encounters: [Kraken]; Ada.hand: [Pike x3, Glory]")
    assert bots_play(game) == ["done", "play Glory at Kraken", "done"]


def test_it_fells_a_token_to_reach_its_encounter():
    game = table("Ada.encounters: [Gull, Flea]; Ada.hand: [Cantrip, Glory]")
    bots_play(game)
    assert game["Ada.encounters"] == []


def test_it_sweeps_a_crowd():
    game = table("Ada.encounters: [Gull]; Ben.encounters: [Gull x3]; Ada.hand: [Wave]")
    bots_play(game)
    assert game["Ben.encounters"] == []


def test_it_goes_to_a_ballista_when_its_cards_are_no_use():
    game = table(
        "Ada.section: bow; Ben.encounters: [Crab]; Ada.hand: [Glory]; Ada.deck: [Glory x4]"
    )
    assert bots_play(game) == ["move port", "fire ballista", "done"]


@pytest.mark.parametrize(("deck", "fires"), [("Glory", True), ("Grace", False)])
def test_it_fires_only_with_its_own_colour_in_the_deck(deck, fires):
    game = table(
        f"Ben.encounters: [Gull]; Ada.hand: [Cantrip]; Ada.deck: [{deck} x4]; ship.keel: 6"
    )
    assert ("fire ballista" in bots_play(game)) == fires


def test_it_leaves_the_ballista_to_save_the_crew():
    game = table("ship.crew: 2; bow.encounters: [Kraken]; Ada.deck: [Glory x4]")
    bots_play(game)
    assert game["Ada.encounters"] == ["Kraken"]


def test_it_leaves_to_the_crew_what_would_stun_it():
    game = table("Ada.hp: 2; pirate.keel: 0; bow.encounters: [Kraken]")
    bots_play(game)
    assert game["Ada.encounters"] == []


def test_it_heals_whoever_needs_it_most():
    game = table("pirate.keel: 0; bow.encounters: [Gull]; Ada.hand: [Balm]; Ada.hp: 8; Ben.hp: 1")
    bots_play(game)
    assert game["Ben.hp"] == 3


def test_it_discards_its_weakest_card():
    game = table("Ada.encounters: [Kraken]; Ada.hand: [Toll, Pike, Glory]")
    game.play("play Toll at Kraken")
    assert choose(game._record.position, NAMES) == "discard Glory"


def test_it_buys_the_better_card():
    game = table("pirate.keel: 0; Ben.encounters: [Gull]; Ada.gold: 6; market: [Twig, Pike]")
    assert [move for move in bots_play(game) if move != "done"] == ["buy Pike"]


def test_a_fellow_bot_assists_before_the_step_is_closed():
    game = table("pirate.keel: 0; Ada.encounters: [Crab]; Ada.hand: [Grace]; Ben.hand: [Oar]")
    assert bots_play(game) == ["done", "play Grace at Crab", "play Oar at Crab by Ben", "done"]


def test_it_draws_an_attack_away_from_a_friend_who_would_fall():
    game = table("pirate.keel: 0; Ada.hp: 2; Ada.encounters: [Kraken]; Ben.hand: [Bait]")
    bots_play(game)
    assert game["Ben.encounters"] == ["Kraken"]


def test_it_assists_a_person_once_that_clears_more():
    game = table("Ada.encounters: [Crab]; Ada.hand: [Glory, Grace]; Ben.hand: [Oar x2]")
    game.play("play Glory at Crab")
    assert bots_play(game, ["Ben"]) == []
    game.play("play Grace at Crab")
    assert bots_play(game, ["Ben"]) == ["play Oar at Crab by Ben"]


def test_it_buys_in_a_short_rest_and_leaves_a_person_to_end_it():
    game = table("Ben.gold: 9; Ada.gold: 9; market: [Pike x3]")
    game.play("end turn")
    assert bots_play(game, ["Ben"]) == ["buy Pike by Ben"]


def test_it_enters_the_location_where_the_last_encounter_waits():
    game = table("locations: [Grotto]; locations.encounters: [Kraken]; Ada.hand: [Glory]", SKIRMISH)
    assert bots_play(game)[0] == "move Grotto"
