"""A pytest plugin for `make mutate`: a phrase that was read earlier would hide a mutated reader."""

from tqkit.games.dragonfire.words import language
from tqkit.games.thunderstone.words import measures


def pytest_runtest_setup():
    for each in (language.LANGUAGE, measures.LANGUAGE):
        each.selector.cache_clear()
        each.measure.cache_clear()
