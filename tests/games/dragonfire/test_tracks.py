"""`levels_cleared` against trying every way to hand out the damage, one point at a time."""

from collections import Counter
from random import Random

import pytest

from tqkit.games.dragonfire.components.tracks import Amount, levels_cleared

KINDS = ("black", "green", "blue", "red", "colorless")


def after_point(owed, place, point, asks):
    if point == "level":
        left = 0
    elif asks in ("colorless", point):
        left = max(0, owed[place] - 1)
    else:
        left = owed[place]
    return (*owed[:place], left, *owed[place + 1 :])


def brute_force(track, damage):
    """Put each point on each level in turn, keeping every outcome for what the levels still owe."""
    outcomes = {tuple(level.number for level in track)}
    for point in (amount.kind for amount in damage for _ in range(amount.number)):
        outcomes |= {
            after_point(owed, place, point, level.kind)
            for owed in outcomes
            for place, level in enumerate(track)
        }
    return max(next((n for n, left in enumerate(owed) if left), len(track)) for owed in outcomes)


def generated(seed, cases=100):
    """Some cases have few colours, so that levels compete for the same points."""
    random = Random(seed)
    for _ in range(cases):
        kinds = [*random.sample(KINDS, random.randint(1, len(KINDS))), "colorless"]
        track = [
            Amount(random.randint(1, 3), random.choice(kinds)) for _ in range(random.randint(1, 5))
        ]
        damage = [
            Amount(random.randint(1, 2), random.choice([*kinds, "level"]))
            for _ in range(random.randint(0, 6))
        ]
        yield track, damage


def amounts(text):
    return [Amount(int(number), kind) for number, kind in map(str.split, text.split(","))]


@pytest.mark.parametrize(
    ("track", "damage", "cleared"),
    [
        pytest.param("3 colorless", "2 red", 0, id="partial damage is lost"),
        pytest.param("3 colorless", "2 red, 1 blue", 1, id="colours pool for a number"),
        pytest.param("1 blue", "9 colorless", 0, id="colourless never pays for a colour"),
        pytest.param("2 blue", "1 blue, 5 red", 0, id="a colour is paid in full"),
        pytest.param("1 blue, 1 red", "1 red", 0, id="levels go in order"),
        pytest.param("1 colorless, 1 blue", "1 blue, 1 red", 2, id="a colour is saved for later"),
        pytest.param("1 colorless, 1 blue", "1 blue", 1, id="a point is spent once"),
        pytest.param(
            "1 red, 9 blue", "1 level, 1 red", 2, id="level damage goes where it is needed"
        ),
        pytest.param("1 red", "3 level, 3 red", 1, id="the track ends"),
    ],
)
def test_worked_examples(track, damage, cleared):
    track, damage = amounts(track), amounts(damage)
    assert levels_cleared(track, damage) == brute_force(track, damage) == cleared


@pytest.mark.parametrize("seed", range(20))
def test_it_clears_as_much_as_the_best_assignment(seed):
    for track, damage in generated(seed):
        assert levels_cleared(track, damage) == brute_force(track, damage), (track, damage)


def test_the_generated_cases_stop_at_every_depth():
    depths = Counter(levels_cleared(*case) for seed in range(20) for case in generated(seed))
    assert all(depths[depth] >= 20 for depth in range(6)), depths
