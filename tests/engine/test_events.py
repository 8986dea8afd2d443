"""Events carry the cards that they move, and a seat gets only those that it saw."""

from dataclasses import replace

import pytest

import tqkit as tq
from tqkit.engine.rulebook.rules import EDIT
from tqkit.engine.state.events import Secret, Transfer
from tqkit.engine.state.slots import Lay, Pile
from tqkit.engine.state.table import Table
from tqkit.engine.state.things import Seat

ADA, BEN = Seat("Ada", 0), Seat("Ben", 1)
DECK, HAND = Pile("deck", Lay.DECK, ADA), Pile("hand", Lay.HAND, ADA)
DISCARD, STACK = Pile("discard", Lay.STACK, ADA), Pile("stack", Lay.STACK)


def table_with_a_card():
    t = Table([ADA, BEN], seed=0)
    t.start_log(is_kept=True)
    return t, tuple(t.make(tq.cards["Glory"]))


def test_a_move_with_no_text_joins_the_next_event_or_else_the_last():
    t, card = table_with_a_card()
    t.log(EDIT, "first")
    t.move(card, None, DECK, EDIT, "")
    t.move(card, DECK, HAND, EDIT, "second")
    t.log(EDIT, "third")
    t.move(card, HAND, None, EDIT, "")
    assert [event.transfers for event in t.take_events()] == [
        (),
        (Transfer(card, None, DECK), Transfer(card, DECK, HAND)),
        (Transfer(card, HAND, None),),
    ]


def test_laying_out_a_pile_trades_only_the_difference_with_the_box():
    t, _ = table_with_a_card()
    kept, old, new = t.make(tq.cards["Grace"], 3)
    t.move([kept, old], None, DISCARD, EDIT, "before")
    t.lay_out(DISCARD, [new, kept], EDIT, "after")
    assert t[DISCARD] == (new, kept)
    assert t.events[-1].transfers == (
        Transfer((old,), DISCARD, None),
        Transfer((new,), None, DISCARD),
    )


def test_transfers_are_no_part_of_an_events_equality_or_public_names():
    t, card = table_with_a_card()
    t.move(card, None, DECK, EDIT, "moved")
    (event,) = t.take_events()
    assert len({event, replace(event, transfers=())}) == 1
    assert dir(event) == ["caused_by", "rule", "source", "text"]


@pytest.mark.parametrize("secret", [None, Secret(ADA, "something moves")])
@pytest.mark.parametrize(
    ("origin", "target", "unseen", "witnesses"),
    [
        (DECK, HAND, False, [ADA]),
        (HAND, DECK, False, [ADA]),
        (HAND, None, False, [ADA]),
        (DECK, DECK, False, []),
        (HAND, DISCARD, False, [ADA, BEN]),
        (STACK, HAND, False, [ADA, BEN]),
        (STACK, DISCARD, True, []),
    ],
)
def test_a_seat_gets_only_the_transfers_that_it_saw(origin, target, unseen, witnesses, secret):
    t, card = table_with_a_card()
    t.move(card, None, origin, EDIT, "placed")
    t.move(card, origin, target, EDIT, "", unseen=unseen)
    t.log(EDIT, "Glory moves", secret)
    event = t.events[-1]
    assert [seat for seat in t.seats if event.seen_by(seat).transfers] == witnesses
    assert event.seen_by(None).transfers == (Transfer(card, origin, target, unseen),)


def draws(events):
    transfers = (each for event in events for each in event.transfers)
    return [t for t in transfers if t.origin and t.origin.lay is Lay.DECK and t.target.held_by]


@pytest.mark.parametrize("adventure", ["rotten-roots", "skirmish"])
def test_a_moment_against_a_bot_carries_none_of_its_draws(adventure):
    game = tq.new(adventure, ["Ada", "Ben"], seed=1, bots=["Ben"])
    start, seen = len(game.log), []
    while game["round"] < 4 and not game.over:
        seen += game.play(game.moves[-1]).events
    drawn = draws(game.log[start:])
    assert {each.target.owner.name for each in drawn} == {"Ada", "Ben"}
    assert draws(seen) == [each for each in drawn if each.target.owner.name == "Ada"]
