"""Every effect of every built-in card, and what every Voyage needs, against its outcome.

Each effect is played twice on the same bare table: as its card's only effect, and with the card
blank. An oracle reads the effect's data and turns the facts of the blank game into those that the
other must show, so no card's numbers are written here. A new word, moment or measure fails until
the modules in `effects` know it.
"""

import pytest

from tests.games.thunderstone.effects import moments
from tests.games.thunderstone.effects.cases import CARDS, plain, situations
from tests.games.thunderstone.effects.oracle import Oracle
from tests.games.thunderstone.effects.probes import observe
from tests.games.thunderstone.effects.stock import stock
from tests.games.thunderstone.effects.table import Table

EFFECTS = [
    pytest.param(title, side, plain(effect), id=f"{title}, {side} {number}: {effect.when}")
    for title, card in CARDS.items()
    for side in ("effects", "barricades_side")
    for number, effect in enumerate(getattr(card, side), 1)
]
VOYAGES = [title for title, card in CARDS.items() if card.needs]


def arranged(title, effect, situation, side="effects"):
    conditions = effect.get("if", [])
    wanted = [index != situation.unmet for index in range(len(conditions))]
    costs = [] if situation.penniless else effect.get("cost", [])
    # What an action works on can be just what a condition has to lack: a Wound to heal, say.
    for actions in ([*costs, *effect.get("do", ())], []):
        table = Table(title, effect.get("when"), situation)
        if side == "barricades_side":
            table.side = side
            table.cooperate()
        table.facts["Ada.rank"] = (
            effect.get("rank", 0) if situation.rank is None else situation.rank
        )
        stock(table, actions)
        for condition, met in zip(conditions, wanted, strict=True):
            table.arrange(condition, met)
        if [table.holds(condition) for condition in conditions] == wanted:
            return table
    pytest.fail(f"No table has {conditions} as {wanted}.")


def comparable(facts, oracle):
    ordered = {"treasures", "voyages.deck", *(() if oracle.unordered else ["Ada.deck"])}
    return {
        name: sorted(value, key=str) if isinstance(value, list) and name not in ordered else value
        for name, value in facts.items()
        if name not in oracle.unknown
    }


def answer(game, questions):
    for verb, options, chosen in questions:
        offered = {move for move in game.moves if move.startswith(f"{verb} ")}
        assert offered == {f"{verb} {option}" for option in options}
        game.play(f"{verb} {chosen}")


def try_out(title, side, effect, situation):
    """Returns whether the effect changed anything."""
    table = arranged(title, effect, situation, side)
    moves = moments.moves_to(table, effect["when"])
    without = observe(table, [], table.deal([]).after(*moves))
    oracle = Oracle(table, without)
    assert oracle.all_hold(effect.get("if", ())) == (situation.unmet is None)
    if situation.fires:
        oracle.apply(effect)

    game = table.deal([effect])
    if oracle.luck:
        game.luck(*oracle.luck)
    game = game.after(*moves)
    if effect["when"] in moments.ABILITIES:
        assert (f"use {title}" in game.moves) == situation.fires
        if situation.fires:
            game.play(f"use {title}")
    answer(game, oracle.questions)
    assert f"use {title}" not in game.moves

    expected = comparable(oracle.facts, oracle)
    assert comparable(observe(table, [effect], game), oracle) == expected
    return expected != comparable(without, oracle)


@pytest.mark.parametrize(("title", "side", "effect"), EFFECTS)
def test_an_effect_does_what_its_data_says(title, side, effect):
    changes = []
    for situation in dict.fromkeys(situations(effect)):
        print(f"Trying {effect} in: {situation}")
        changes.append(try_out(title, side, effect, situation))
    assert any(changes), "The effect changed nothing, so it wasn't put to the test."


@pytest.mark.parametrize("title", VOYAGES)
def test_a_voyage_is_complete_only_with_all_that_it_needs(title):
    needs = {"if": plain(CARDS[title].needs)}
    for situation in situations(needs):
        table = arranged(title, needs, situation)
        table.at_sea = True
        moves = moments.resolving(table)
        game = table.deal([]).after(*moves)
        assert (title in game["Ada.voyages.complete"]) == situation.fires, situation
        assert (title in game["Ada.voyages.incomplete"]) != situation.fires, situation
