"""A program that was written against a release keeps working."""

import tomllib

import pytest

import tqkit as tq
from tools import surface


@pytest.fixture(scope="module")
def today():
    return surface.lines()


def test_nothing_that_was_released_is_gone(today):
    assert sorted(surface.recorded() - today) == []


def test_nothing_becomes_public_by_accident(today):
    assert sorted(today - surface.recorded()) == [], "If it is meant to: python tools/surface.py"


def test_the_version_is_the_projects():
    project = tomllib.loads((surface.RECORD.parents[2] / "pyproject.toml").read_text("utf-8"))
    assert tq.__version__ == project["project"]["version"]


def test_a_game_is_not_made_directly():
    with pytest.raises(tq.BadValue, match=r"tq\.new"):
        tq.Game("rotten-roots")
