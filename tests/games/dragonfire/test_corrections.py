"""Each kind of correction that edition 2 made to Dragonfire, and what edition 1 still does."""

from collections import Counter
from itertools import product

import pytest

import tqkit as tq
from tests.hosts import HomeHost, view_of

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
PAIR = {"Ada": "Human Fighter", "Ben": "Human Cleric"}
COLORS = ("black", "green", "red", "blue")  # those of the default party's first four
CARDS = [
    {"name": "Gull", "type": "encounter", "color": "blue", "track": [9]},
    {"name": "Shark", "type": "encounter", "color": "green", "track": [9]},
    {"name": "Cave", "type": "location", "color": "black", "track": [1], "gold": 2},
    {"name": "Nook", "type": "location"},
]


def bare(given, *cards, adventure="skirmish", players=PAIR, **keys):
    return tq.scenario(
        adventure, players, table="bare", cards=[*CARDS, *cards], given=given, **keys
    )


def own_cards(game, name):
    return Counter(game[f"{name}.hand"] + game[f"{name}.deck"])


def sources(game, rule):
    return {event.source.kind for event in game.log if event.rule == rule}


@pytest.mark.parametrize("seed", range(5))
def test_four_characters_put_to_sea_with_the_same_deal_but_for_the_new_cards(seed):
    old, new = (tq.new("sea-of-swords", seed=seed, edition=n).facts for n in (1, 2))
    differing = {name for name in old if old[name] != new[name] and ".features" not in name}
    assert differing == {"items.rare", "items.rare.count", "dragonfire.deck"}
    assert (old["items.rare.count"], new["items.rare.count"]) == (2, 3)


# Dealing


def gulls(color, seats, edition=2):
    gull = CARDS[0] | {"color": color, "group": "Coastal 1", "copies": 999}
    game = tq.scenario("skirmish", NAMES[:seats], cards=[gull], seed=1, edition=edition)
    assert game["primary.deck"].count("Gull") == 999 - seats - 1, "only Gulls were dealt"
    return game


@pytest.mark.parametrize(("first", "seats"), list(product(range(4), (4, 5, 6))))
def test_the_first_encounter_goes_by_colour_and_the_rest_clockwise(first, seats):
    game = gulls(COLORS[first], seats)
    dealt = [event.text.partition(" faces ")[2] for event in game.log if "Gull" in event.text]
    dealt = [text for text in dealt if text]
    order = [NAMES[(first + n) % seats] for n in range(seats + 1)]
    assert [text.partition(",")[0] for text in dealt] == order
    assert COLORS[first] in dealt[0]
    assert dealt[1].endswith(f"next after {order[0]}")


def test_edition_1_deals_every_encounter_by_colour():
    assert gulls("blue", 4, edition=1)["Di.encounters.count"] == 5


# Locations


def test_a_location_counts_among_the_scenes_encounters_and_holds_its_player():
    met = 0
    for seed in range(30):
        game = tq.scenario("skirmish", seed=seed, given={})  # This answers any Surprise.
        dealt = [e for e in game.log if e.rule == "encounter.facing" and " faces " in e.text]
        assert len(dealt) == 5
        inside = {game[f"{name}.location"] for name in game.players} - {None}
        assert bool(inside) == bool(game["locations"])
        assert game["locations.encounters"] == []
        met += len(inside)
    assert met


def test_a_defeated_location_lets_out_those_inside_and_whatever_waited():
    given = {"locations": ["Cave"], "locations.encounters": ["Gull"], "Ada.hand": ["Glory"]}
    inside = {"Ada.location": "Cave", "Ben.location": "Cave", "Ada.features": ["Mercenary"]}
    game = bare(given | inside).after("play Glory at Cave", "done")
    assert (game["Ada.location"], game["Ben.location"]) == (None, None)
    assert (game["Ada.encounters"], game["primary.discard"]) == (["Gull"], ["Cave"])
    assert (game["Ada.gold"], game["Ben.gold"]) == (2 + 2, 3 + 1)  # 2 gold, and Mercenary's 1


def test_a_location_with_no_track_says_why_it_is_no_target_and_holds_nothing_up():
    game = bare({"locations": ["Nook"], "Ada.location": "Nook", "Ada.hand": ["Glory"]})
    with pytest.raises(tq.IllegalMove, match="Nook has no track"):
        game.play("play Glory at Nook")
    assert game.after("end turn")["result"] == "won"


def test_in_edition_1_a_location_is_no_target_and_holds_nothing_up():
    game = bare({"locations": ["Cave"], "Ada.location": "Cave", "Ada.hand": ["Glory"]}, edition=1)
    assert not game.why_not("play Glory at Cave").legal
    assert game.after("end turn")["result"] == "won"


def test_the_table_shows_a_locations_track_and_offers_it_as_a_target():
    game = bare({"locations": ["Cave"], "Ada.location": "Cave", "Ada.hand": ["Glory"]})
    view = view_of(game)
    face = view["board"]["locations"][0]["face"]
    (move,) = (each for each in view["moves"] if each["text"] == "play Glory at Cave")
    assert ([level["amount"] for level in face["track"]], move["path"][1]) == ([1], face["key"])


def test_the_bot_goes_into_a_location_to_defeat_it():
    game = bare({"locations": ["Cave"], "Ada.hand": ["Glory"]})
    game.autoplay()
    assert (game["result"], game["round"]) == ("won", 1)


# Features and abilities


@pytest.mark.parametrize(("edition", "gold"), [(1, [3, 1, 1]), (2, [2, 2, 1])])
def test_mercenarys_coin(edition, gold):
    thug = {"name": "Thug", "type": "encounter", "color": "black", "track": [1], "gold": 4}
    given = {"Ada.features": ["Mercenary"], "Ada.encounters": ["Thug"], "Ada.hand": ["Glory"]}
    given |= {f"{name}.gold": 0 for name in NAMES[:3]}
    game = bare(given, thug, players=NAMES[:3], edition=edition).after("play Glory at Thug", "done")
    assert [game[f"{name}.gold"] for name in NAMES[:3]] == gold


def test_a_token_of_ones_own_colour_gives_neither_gold_nor_healing():
    imp = {"name": "Imp", "type": "token", "color": "black", "track": [1]}
    given = {"Ada.features": ["Mercenary", "Recovery"], "Ada.encounters": ["Gull", "Imp"]}
    game = bare(given | {"Ada.hand": ["Glory"], "Ada.hp": 5}, imp)
    game.play("play Glory at Imp", "done")
    assert (game["Ada.encounters"], game["Ada.gold"], game["Ada.hp"]) == (["Gull"], 2, 5)


@pytest.mark.parametrize(
    ("xp", "edition", "offered"), [(0, 2, False), (29, 2, False), (30, 2, True), (0, 1, True)]
)
def test_infernal_legacy_by_level(xp, edition, offered):
    crab = {"name": "Crab", "type": "encounter", "track": [9, 9], "attack": 1}
    party = {"Ada": {"character": "Tiefling Druid", "xp": xp}, "Ben": "Human Fighter"}
    given = {"Ada.encounters": ["Crab"], "Ada.hand": ["Cantrip"]}
    game = bare(given, crab, players=party, edition=edition)
    assert ("discard Cantrip" in game.after("done", "done").moves) == offered
    trait = view_of(game)["board"]["party"]["characters"][0]["traits"][0]
    assert ("from level 3" in trait["name"]) != offered


@pytest.mark.parametrize(
    ("harm", "edition", "offered"), [(1, 2, True), (0, 2, False), (1, 1, False)]
)
def test_infernal_legacy_answers_an_encounters_text_that_deals_damage(harm, edition, offered):
    effect = {"when": "ability", "do": {"harm": "gold"}}
    crab = {"name": "Crab", "type": "encounter", "track": [9, 9], "effects": effect}
    party = {"Ada": {"character": "Tiefling Druid", "xp": 30}, "Ben": "Human Fighter"}
    given = {"Ada.encounters": ["Crab"], "Ada.hand": ["Cantrip"], "Ada.gold": harm}
    game = bare(given, crab, players=party, edition=edition)
    assert ("discard Cantrip" in game.after("use Crab").moves) == offered


def test_an_encounter_that_falls_to_infernal_legacy_as_it_surprises_summons_nothing():
    effects = [{"when": "surprise", "do": {"harm": 1}}, {"when": "faced", "do": {"summon": "any"}}]
    eel = {"name": "Eel", "type": "encounter", "color": "black", "track": [9], "effects": effects}
    given = {"bow.encounters": ["Eel"], "Ada.hand": ["Cantrip"], "primary.deck": ["Gull"]}
    game = bare(given, eel, adventure="sea-of-swords", players=PAIR | {"Ada": "Tiefling Druid"})
    game.play("move bow", "discard Cantrip")
    assert (game["Ada.encounters"], game["primary.deck"]) == ([], ["Gull"])


# Summons


def called(kind, deck, **keys):
    call = {"name": "Call", "type": "market", "effects": {"when": "play", "do": {"summon": kind}}}
    given = {"Ben.encounters": ["Gull"], "Ada.hand": ["Call"], "primary.deck": deck}
    return bare(given, call, **keys).after("play Call at Gull")


@pytest.mark.parametrize("deck", list(product(("Gull", "Shark"), repeat=3)), ids=" ".join)
def test_a_summon_looks_at_two_cards_and_in_edition_1_at_all(deck):
    game = called("green", list(deck))
    assert game["Ada.encounters"] == ["Shark"] * ("Shark" in deck[:2])
    assert game["primary.deck"] == [deck[2]]
    assert Counter(game["primary.discard"] + game["Ada.encounters"]) == Counter(deck[:2])
    assert called("green", list(deck), edition=1)["Ada.encounters"] == ["Shark"] * ("Shark" in deck)


def test_a_summon_never_turns_up_the_same_card_twice():
    game = called("green", ["Gull"])
    assert [event.text for event in game.log].count("The Summon turns up Gull") == 1


def test_any_takes_the_top_card_even_a_location_but_not_at_sea():
    game = called("any", ["Cave", "Shark"])
    assert (game["Ada.location"], game["primary.deck"]) == ("Cave", ["Shark"])
    game = called("any", ["Cave", "Shark"], adventure="sea-of-swords")
    assert (game["Ada.encounters"], game["primary.discard"]) == ([], ["Cave"])


# Small parties


@pytest.mark.parametrize("adventure", ["sea-of-swords", "skirmish"])
@pytest.mark.parametrize(
    ("classes", "markers"),
    [
        (["Fighter", "Cleric"], [["blue"], ["red"]]),
        (["Wizard", "Wizard"], [["black", "red"], ["green"]]),
        (["Fighter", "Rogue", "Wizard"], [["green"], [], []]),
        (["Wizard"] * 4, [[]] * 4),
    ],
)
def test_each_second_marker_swaps_its_basic_for_a_card_that_costs_three(
    adventure, classes, markers
):
    party = {name: f"Human {each}" for name, each in zip(NAMES, classes, strict=False)}
    harmless = [CARDS[0] | {"group": "Coastal 1", "copies": 999}]  # so that nobody discards
    old, new = (tq.scenario(adventure, party, cards=harmless, edition=n) for n in (1, 2))
    for name, colors in zip(party, markers, strict=True):
        before, after = own_cards(old, name), own_cards(new, name)
        assert before == Counter(dict(old.cards[party[name]].deck))
        gained, lost = (
            [new.cards[t] for t in c.elements()] for c in (after - before, before - after)
        )
        assert sorted((card.color, card.cost) for card in gained) == [(each, 3) for each in colors]
        assert sorted(card.color for card in lost) == colors


@pytest.mark.parametrize(("xp", "cost"), [(0, None), (10, 2), (30, 3), (60, 3), (100, 5)])
def test_a_skirmishs_substitute_is_the_dearest_within_the_party_level(xp, cost):
    party = {name: {"character": each, "xp": xp} for name, each in PAIR.items()}
    game = tq.scenario("skirmish", party, seed=2)  # Our blue cards cost 2, 3, 5 and more.
    held = own_cards(game, "Ada") + Counter(game["Ada.discard"])
    costs = [game.cards[title].cost for title in held if game.cards[title].type == "market"]
    assert costs == ([cost] if cost else [])


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Marlinspike"], "Loaded Dice or Swing from the Rigging, not Marlinspike"),
        (["Harpoon"], "Harpoon can't be one"),
        (["Glory"], "Glory can't be one"),
        (["Loaded Dice", "Swing from the Rigging"], "one to a colour"),
        (["Lodded Dice"], "Loaded Dice"),
    ],
)
def test_a_wrong_substitute_is_refused_with_its_cause(names, cause):
    with pytest.raises(tq.Error, match=cause):
        tq.new("sea-of-swords", PAIR, options={"substitutes": names})


def test_the_home_screen_offers_market_cards_of_cost_3_as_substitutes():
    (field,) = HomeHost("sea-of-swords").home["form"]["lists"]
    cards = tq.new("sea-of-swords").cards
    offered = [cards[pick["value"]] for pick in field["picks"]]
    assert {(card.group, card.cost) for card in offered} == {("Market", 3)}


# Cycling

SHOP = {"market": ["Grog Ration", "Eye of the Storm"], "market.deck": ["Feint x3"], "Ada.gold": 0}


def cycles(game):
    return [move for move in game.moves if move.startswith("cycle ")]


def test_who_may_cycle_and_when():
    busy = SHOP | {"Ben.encounters": ["Gull"]}
    assert len(cycles(bare(busy))) == 2
    assert cycles(bare(busy, edition=1)) == []
    assert cycles(bare(busy | {"Ada.hp": 0})) == []
    assert cycles(bare(busy | {"dragonfire.card": "Foggy Memory"})) == []
    assert len(cycles(bare(busy).after("cycle Grog Ration", "end turn"))) == 2


def test_a_short_rest_allows_no_cycling_but_the_purchase_of_one_who_has_just_cycled():
    game = bare(SHOP | {"Ada.gold": 2, "primary.deck": ["Gull"]}, adventure="sea-of-swords")
    game.play("cycle Grog Ration", "end turn")
    assert (game["phase"], cycles(game)) == ("short rest", [])
    assert "buy Feint" in game.moves


def test_cycling_is_two_clicks_so_that_one_still_buys():
    game = bare(SHOP | {"Ada.gold": 1})
    view = view_of(game)
    paths = {move["text"]: move["path"] for move in view["moves"]}
    assert paths["cycle Grog Ration"] == [view["board"]["cycle"]["key"], *paths["buy Grog Ration"]]
    assert view_of(bare(SHOP, edition=1))["board"]["cycle"] is None


def test_a_bot_that_buys_nothing_cycles_the_poorest_card():
    game = bare(SHOP)
    game.autoplay()
    assert game["market.discard"] == ["Grog Ration"]


# Remains in Play


@pytest.mark.parametrize(("edition", "discards"), [(1, ["Charm"]), (2, [])])
def test_an_item_remains_after_an_assist_and_through_a_short_rest(edition, discards):
    charm = {"name": "Charm", "type": "magic item", "assist": 9, "remains_in_play": True}
    given = {"Ada.encounters": ["Gull"], "Ben.hand": ["Charm"], "primary.deck": ["Gull x4"]}
    game = bare(given, charm, adventure="sea-of-swords", edition=edition)
    game.play("play Charm at Gull by Ben", "end turn", "done")
    assert (game["scene"], game["Ben.discard"]) == (2, discards)
    shown = [face["name"] for row in view_of(game)["seats"][1]["rows"] for face in row["cards"]]
    assert shown == ([] if discards else ["Charm"])


def test_a_continuous_effect_needs_an_item_that_remains():
    with pytest.raises(tq.BadValue, match="needs remains_in_play"):
        bare({}, {"name": "Unerring Compass", "remains_in_play": False})


@pytest.mark.parametrize("move", ["done", "move bow"])
def test_an_items_free_text_is_shown_as_each_turn_starts_at_sea(move):
    charm = {"name": "Charm", "type": "magic item", "remains_in_play": True}
    charm["text"] = "Continuous: Sing."
    game = bare({"Ada.in_play": ["Charm"]}, charm, adventure="sea-of-swords").after(move)
    assert "Charm: to apply by hand: Sing." in [event.text for event in game.log]


# Labels


def test_our_readings_of_the_book_are_never_shown_as_printed():
    for name, rule in {
        "party-level-five": "sea.party-level",
        "stunned-at-the-ballista": "sea.ballista",
        "optional-scenarios": "sea.feather-token",
        "dragonfire-summons": "sea.dragonfire-summons",
        "nine-magic-items": "sea.magic-items",
    }.items():
        shown = sources(tq.load(name).at("main"), rule)
        assert shown, name
        assert "printed" not in shown, name
    assert sources(tq.load("party-level-three"), "sea.party-level") == {"printed"}
    assert sources(tq.load("more-boarders").at("main"), "sea.feather-token") == {"printed"}


def test_every_citation_of_the_base_rulebook_names_a_page():
    urls = [rule.source.url for rule in tq.rules.values() if "libble" in rule.source.url]
    assert urls
    assert [url for url in urls if "?page=" not in url] == []
