"""The long run: whole games, dealt and played at random until that many moves are made."""

import argparse
import random
import sys
import time
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

import tqkit as tq
from tests.conformance import deals
from tests.conformance.walk import Walk

MOST_STEPS = 1200  # An edit may leave a game with no way to end.


def temper(luck):
    """Returns how often a game takes each step. Only the bot gets far, and some have no edits."""
    bot, meddling = luck.choice([0, 30, 30, 70]), luck.choice([0, 1, 1, 4])
    return {
        Walk.move: 100 - bot,
        Walk.bot_move: bot,
        Walk.edit: 4 * meddling,
        Walk.adjust: 3 * meddling,
        Walk.force_luck: meddling / 2,
        Walk.redeal: meddling / 4,
        Walk.undo: 1,
        Walk.fork: 1,
    }


def play(name, tally, flags):
    """Plays the game that the name seeds, and returns whether every invariant held."""
    luck = random.Random(name)
    deal = deals.with_composed_effects(luck) if flags.composed else deals.at_random(luck)
    steps = temper(luck)
    walk = Walk(deal.new(), tally, flags.stride)
    tally["games"] += 1
    before = tally["moves"]
    try:
        with walk.keeping_evidence(flags.failures / f"{name}.yaml"):
            for step in luck.choices(list(steps), list(steps.values()), k=MOST_STEPS):
                walk.take(step, luck.getrandbits(64))
                if walk.game.over:
                    walk.take(Walk.edit, luck.getrandbits(64))
                    break
            if luck.randrange(flags.save_stride) == 0:
                walk.finish()
    except Exception as error:  # noqa: BLE001 (it is reported, and the run goes on)
        print(f"\nFAILED: {deal}. The same flags with --game {name} play it again.", flush=True)
        traceback.print_exception(error, limit=-4, file=sys.stdout)
        return False
    tally[f"moves in edition {walk.game.edition}"] += tally["moves"] - before
    return True


def main():
    parser = argparse.ArgumentParser("python -m tests.conformance", description=__doc__)
    parser.add_argument("--moves", type=int, default=1000, help="in all the shards together")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--shards", type=int, default=1, help="how many runs share the moves")
    parser.add_argument("--shard", type=int, default=0, help="which this is, counted from 0")
    parser.add_argument(
        "--stride", type=int, default=1, help="check the slow invariants at one step in so many"
    )
    parser.add_argument(
        "--save-stride", type=int, default=1, help="save and reopen one game in so many"
    )
    parser.add_argument("--composed", action="store_true", help="give the cards random effects")
    parser.add_argument("--game", help="play only the game that a failure named")
    parser.add_argument("--failures", type=Path, default=Path("build/conformance"), metavar="DIR")
    flags = parser.parse_args()
    if min(flags.stride, flags.save_stride) < 1 or not 0 <= flags.shard < flags.shards:
        parser.error("A stride is at least 1, and --shard is below --shards")
    warnings.simplefilter("ignore", tq.ImpossiblePosition)

    names = (f"{flags.seed}-{number}" for number in count(flags.shard, flags.shards))
    tally, failures = Counter(), 0
    with suppress(KeyboardInterrupt):  # A run that is cut short still reports.
        for name in [flags.game] if flags.game else names:
            failures += not play(name, tally, flags)
            if tally["moves"] * flags.shards >= flags.moves:
                break
    print()
    for what, number in sorted(tally.items(), key=lambda each: ("_" in each[0], each[0])):
        print(f"{number:>10,}  {'checks: ' if '_' in what else ''}{what.replace('_', ' ')}")
    print(f"{failures:>10,}  failures, in {time.process_time():.0f} CPU-seconds")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
