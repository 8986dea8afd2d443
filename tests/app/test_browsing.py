"""Searching the rules, cards and scenarios."""

import pytest

import tqkit as tq
from tests.hosts import open_browser, order, view_of


def search(shelf, words="", pages=1, **filters):
    browser = open_browser(shelf)
    query = {"shelf": shelf, "words": words, "filters": filters, "pages": pages}
    assert order(browser, kind="search", query=query) == ""
    return browser.page


@pytest.mark.parametrize(
    ("words", "rule", "within"),
    [
        ("how many voyages can I draw", "voyage.draw", 1),
        ("boarded", "boarding.confined", 3),
        ("Can I move while boarded?", "boarding.confined", 3),
        ("what happens if I lose a battle", "battle.lost", 1),
        ("sinking the pirate ship", "sea.sunk", 1),
        ("voyage.move", "voyage.move", 1),
        ("ballis", "sea.ballista", 3),
    ],
)
def test_plain_words_find_their_rule(words, rule, within):
    assert rule in list(tq.rules.search(words))[:within]
    assert rule in [entry["rule"]["id"] for entry in search("rules", words)["rules"][:within]]


def test_a_search_loses_no_rule_that_has_the_very_letters():
    for words in ("assumed", "the", "oyag", "key. rotten", "4"):
        exact = {
            r.id for r in tq.rules.values() if all(w in repr(r).lower() for w in words.split())
        }
        assert exact
        assert exact <= set(tq.rules.search(words))
    assert not tq.rules.search("xylophone")


def test_a_rule_lists_its_faq_first_and_no_puzzle():
    entries = {e["rule"]["id"]: e["scenarios"] for e in search("rules", pages=99)["rules"]}
    assert set(entries) == set(tq.rules)
    assert entries["voyage.forced-draw"][0]["name"] == "a-fifth-voyage"
    assert "wield.skill" in tq.scenarios["who-holds-what"].rules
    assert "who-holds-what" not in [each["name"] for each in entries["wield.skill"]]


def test_card_filters_narrow_each_other():
    page = search("cards", Type="Weapon", Quest="Raging Seas")
    weapons = [c for c in tq.cards.values() if c.type == "weapon" and c.quest == "Raging Seas"]
    assert sorted(face["title"] for face in page["cards"]) == sorted(c.title for c in weapons)
    types = next(facet for facet in page["facets"] if facet["name"] == "Type")
    assert {"value": "Weapon", "count": len(weapons)} in types["choices"]
    assert "Encounter" not in [choice["value"] for choice in types["choices"]]
    assert search("cards", Type="Weapon", Game="Dragonfire")["total"] == 0


def test_every_card_has_a_face_with_its_sources_and_its_icon():
    page = search("cards", pages=99)
    assert {face["title"] for face in page["cards"]} == set(tq.cards)
    assert all(face["sources"] and face["emblem"] in page["icons"] for face in page["cards"])
    assert search("cards", "cutlasses")["cards"][0]["title"] == "Cutlass"


def test_scenarios_are_found_by_kind_game_and_words():
    assert search("scenarios", Kind="FAQ")["total"] == 17 + 6
    found = search("scenarios", "ballista", Kind="Puzzle", Game="Dragonfire")["scenarios"]
    assert [each["name"] for each in found] == ["loading-the-ballista"]


def test_lessons_come_in_the_courses_order_and_before_the_exercises():
    names = [each["name"] for each in search("scenarios", Kind="Lesson")["scenarios"]]
    assert names[:2] == ["lesson-quest-first-turn", "lesson-quest-battle"]
    assert names == sorted(names, key=lambda name: name.startswith("exercise"))


def test_an_faq_opens_at_its_start_with_the_ruling_a_step_away():
    browser = open_browser()
    order(browser, kind="open", name="a-fifth-voyage", rule="voyage.forced-draw")
    assert view_of(browser.game)["position"] == 0
    assert order(browser, kind="jump", moment="The ruling") == ""
    assert browser.game["Ada.voyages.count"] == 5
    order(browser, kind="close")
    assert (browser.game, browser.opened) == (None, None)


def test_an_example_offers_the_moment_of_its_rule_and_a_puzzle_none():
    browser = open_browser()
    order(browser, kind="open", name="firing-the-ballista", rule="sea.ballista")
    order(browser, kind="jump", moment="Where it applies")
    assert "sea.ballista" in [event.rule for event in browser.game.log]
    order(browser, kind="open", name="who-holds-what", rule="wield.skill")
    assert browser.opened["moments"] == []


def test_bad_input_is_answered_and_changes_nothing():
    with pytest.raises(tq.UnknownName, match="cards"):
        open_browser("carts")
    browser = open_browser("rules", "<b>boarded")
    page = browser.page
    assert "no-such" in order(browser, kind="open", name="no-such", rule="")
    assert "no such moment" in order(browser, kind="jump", moment="The ruling")
    query = {**page["query"], "filters": {"Colour": "red"}}
    assert "Colour" in order(browser, kind="search", query=query)
    assert (browser.game, browser.page) == (None, page)
