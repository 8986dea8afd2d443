"""An interrupted call changes a game either completely or not at all."""

import sys
import threading

import pytest

import tqkit as tq
from tests.helpers import saved
from tests.internals import record_of

SPREAD, AT_THE_END = 15, 50  # interrupts for each call. The history changes at the end


def dealt(bots=()):
    game = tq.new("rotten-roots", ["Ada", "Ben"], seed=3, bots=bots)
    game.play("village bazaar", "end turn")
    game.goto(0)
    game.play("dungeon")
    return game


def stepping():
    game = tq.load("keel-damage")
    game.step()  # only tells the opening
    return game


CHANGES = {
    "one move": (dealt, lambda game: game.play("end turn")),
    "several moves": (dealt, lambda game: game.play("end turn", "dungeon", "end turn")),
    "bots' answers": (lambda: dealt(["Ben"]), lambda game: game.play("end turn")),
    "seating a bot": (dealt, lambda game: setattr(game, "bots", ["Ada"])),
    "an edit": (dealt, lambda game: game.__setitem__("Ada.xp", 7)),
    "undo": (dealt, lambda game: game.undo()),
    "going to a line": (dealt, lambda game: game.goto(next(iter(game.lines)))),
    "promoting": (dealt, lambda game: game.promote()),
    "deleting a line": (dealt, lambda game: game.delete_line()),
    "a note": (dealt, lambda game: game.annotate("Why not the Village?")),
    "a step": (stepping, lambda game: game.step()),
    "following the script": (stepping, lambda game: game.play("fire ballista")),
}


def interrupted(call, at=None):
    """Raise where Python would take Ctrl+C: as a function starts, or a built-in one returns."""
    chances = 0

    def profile(_frame, event, _argument):
        nonlocal chances
        if event in ("call", "c_return"):
            chances += 1
            if chances == at:
                raise KeyboardInterrupt

    sys.setprofile(profile)
    try:
        call()
    except KeyboardInterrupt as interrupt:
        return interrupt
    finally:
        sys.setprofile(None)
    return chances


def whole(game):
    return saved(game), repr(game), game.moves, game.bots


def own_copy(game):
    """Returns a fork with its own history, as most games have. A new fork shares its parent's."""
    twin = game.fork()
    record_of(twin).history._unshare()
    return twin


def is_free(lock):
    got = []
    thread = threading.Thread(target=lambda: got.append(lock.acquire(False) and not lock.release()))
    thread.start()
    thread.join()
    return got[0]


# One that falls in the closing of a generator is dropped by Python, as a real one would be.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("name", CHANGES)
def test_an_interrupt_makes_all_of_a_change_or_none(name):
    start, change = CHANGES[name]
    game = start()
    before = whole(game)
    change(own_copy(game))  # fills the caches, so that the runs below are of one length
    done = own_copy(game)
    chances = interrupted(lambda: change(done))
    after = whole(done)
    assert before != after
    outcomes = []
    for at in {*range(1, chances, chances // SPREAD + 1), *range(chances, 0, -1)[:AT_THE_END]}:
        twin = own_copy(game)
        kept = interrupted(lambda twin=twin: change(twin), at)  # as IPython keeps a traceback
        assert is_free(twin._lock), kept
        outcomes.append([before, after].index(whole(twin)))
        if not outcomes[-1]:
            change(twin)
            assert whole(twin) == after
    assert 0 in outcomes
