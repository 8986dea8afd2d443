"""A stored game doesn't depend on the interpreter. `make pythons` compares Python's versions."""

import sys

import pytest

from tests.robustness import pythons


def test_games_replay_identically_under_other_hash_seeds():
    one, other = (pythons.replays(sys.executable, PYTHONHASHSEED=seed) for seed in ("1", "2"))
    assert one == other
    assert len(set(one.values())) >= 5


def test_a_python_that_is_missing_is_named():
    with pytest.raises(SystemExit, match=r"Python 3\.999 isn't on PATH"):
        pythons.interpreter("3.999")


def test_pythons_that_disagree_fail(monkeypatch):
    monkeypatch.setattr(pythons, "interpreter", str)
    monkeypatch.setattr(pythons, "install", lambda *_: None)
    monkeypatch.setattr(pythons, "replays", lambda python, **_: {"game.yaml": python == "3.12"})
    with pytest.raises(SystemExit, match="don't replay alike"):
        pythons.main()
