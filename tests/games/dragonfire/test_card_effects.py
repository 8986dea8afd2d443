"""Every built-in card does what its data says, on each side of its conditions and checks."""

import json
from dataclasses import dataclass

import pytest

import tqkit as tq
from tests.games.dragonfire.card_oracle import (
    CARDS,
    COLORS,
    Oracle,
    many,
    other_than,
    replay,
    traits,
)
from tests.helpers import scenario


@dataclass
class Stage:
    """A table where a card's moment comes, with each condition met or not as `wanted` says."""

    card: dict
    when: str
    wanted: list  # of (condition, whether it is to hold)
    lucky: bool = True

    def run(self):
        self.o = o = Oracle(self.lucky)
        self.actor = o.ben if self.when == "assist" else o.ada
        self.target, self.earlier = {"color": "blue"}, []
        for condition, met in self.wanted:
            ((word, value),) = condition.items()
            getattr(self, f"arrange_{word}")(value, met)
        getattr(self, f"at_{self.when}")(o)
        return o

    def arrange_level(self, level, met):
        # The level rises just before a Deadfall.
        self.o.set_level(level - (not met) - (self.when == "deadfall"))

    def arrange_against(self, kind, met):
        kind = self.actor.color if kind == "own" else kind
        self.target |= traits(kind if met else other_than(kind))

    def arrange_played(self, played, met):
        if played != "single":
            color = played if met else other_than(played)
            line = {"assist": 1} if self.when == "assist" else {}
            self.earlier.append(self.o.filler("Opener", "basic", color=color, **line))
        elif not met:
            self.earlier.append(self.o.filler("Opener", "basic"))

    def crowd(self, o, target_faces):
        """Wounded encounters before everyone, so that a stray effect shows too."""
        target = o.place(o.dummy("Target", **self.target), target_faces, cleared=3)
        o.place(o.dummy("Neighbour"), target_faces, cleared=1)
        o.place(o.dummy("Bruiser", attack=9), o.ada, cleared=2)
        o.place(o.dummy("Straggler"), o.cy)
        return target

    def rainbow(self, o):
        for seat in (o.ada, o.cy):
            for color in COLORS:
                o.place(o.dummy(f"{color} foe of {seat.name}", color=color), seat)

    def bring_into_play(self, o):
        """A card that lasts. At a Location, Cy is left outside."""
        name, kind = self.card["name"], self.card["type"]
        if kind == "dragonfire":
            o.dragonfire, o.given["dragonfire.card"] = self.card, name
        elif kind == "feature":
            o.put("Ada.features", self.card)
            o.ada.lasting.append(self.card)
        else:
            o.put("locations", self.card)
            for seat in (o.ada, o.ben):
                o.given[f"{seat.name}.location"] = name
                seat.lasting.append(self.card)

    def play(self, o, card, target):
        cards = (*self.earlier, card)
        for each in cards:
            o.give(self.actor, each)
        for each in cards:
            o.play(self.actor, each, target)

    def at_play(self, o):
        target = self.crowd(o, o.ben)
        o.stay()
        self.play(o, self.card, target)
        o.fight()

    def at_assist(self, o):
        target = self.crowd(o, o.ada)
        o.stay()
        self.play(o, self.card, target)
        o.fight()

    def at_continuous(self, o):
        target = self.crowd(o, o.ada)
        self.rainbow(o)
        self.bring_into_play(o)
        o.give(o.ben, o.filler("Aid", "basic", assist=1))
        o.put("market", o.filler("Trinket", "market"))
        o.stay()
        o.expect_legal_unless_forbidden(o.ben, "assists", "play Aid at Target by Ben")
        self.play(o, o.filler("Jab", "basic"), target)
        o.fight()
        o.expect_legal_unless_forbidden(o.ada, "buying", "buy Trinket")

    def at_immediate(self, o):
        self.crowd(o, o.ada)
        o.play_round(self.card)

    def at_deadfall(self, o):
        self.crowd(o, o.ada)
        self.bring_into_play(o)
        o.play_round(o.filler("Calm", "dragonfire"))

    at_start = at_deadfall

    def at_reveal(self, o):
        target = self.crowd(o, o.ben)
        o.next_summoned = self.card
        o.stay()
        summons = {"when": "play", "do": {"summon": "any"}}
        self.play(o, o.filler("Lure", "basic", effects=[summons]), target)

    def at_faced(self, o):
        self.crowd(o, o.ben)
        o.put("locations", nook := o.filler("Nook", "location"))
        o.enter(nook, o.place(self.card, None))

    at_surprise = at_faced

    def at_attack(self, o):
        self.crowd(o, o.ben)
        o.place(self.card, o.ada, cleared=len(many(self.card["track"])) - 1)
        o.stay()
        o.fight()

    def at_defeat(self, o):
        target = self.crowd(o, o.ben)
        if self.card["type"] == "feature":
            self.bring_into_play(o)
        else:
            target = o.place(self.card, o.ben)
        o.stay()
        self.play(o, o.filler("Smash", "basic", damage="10 levels"), target)
        o.fight()


def lucks(effect):
    text = json.dumps(effect["do"])
    return (True, False) if '"check":' in text or '"unless_saved":' in text else (True,)


def sides(effect):
    """All of its conditions met, and then each one unmet in turn."""
    conditions = many(effect.get("if", []))
    yield "met", [(each, True) for each in conditions]
    for unmet in conditions:
        yield f"not {next(iter(unmet))}", [(each, each is not unmet) for each in conditions]


EFFECTS = [
    (f"{name}, {effect['when']} {number}", card, effect)
    for name, card in CARDS.items()
    for number, effect in enumerate(card["effects"], 1)
]


def cards_with(field):
    cards = [pytest.param(card, id=name) for name, card in CARDS.items() if card.get(field)]
    return pytest.mark.parametrize("card", cards)


@pytest.mark.parametrize(
    ("card", "effect", "wanted"),
    [
        pytest.param(card, effect, wanted, id=f"{label}, {side}")
        for label, card, effect in EFFECTS
        for side, wanted in sides(effect)
    ],
)
def test_effect(card, effect, wanted):
    without = card | {"effects": [each for each in card["effects"] if each is not effect]}
    shows = []
    for lucky in lucks(effect):
        oracle = Stage(card, effect["when"], wanted, lucky).run()
        replay(oracle)
        shows.append(oracle.outcome != Stage(without, effect["when"], wanted, lucky).run().outcome)
    assert any(shows) == all(met for _, met in wanted), "this table doesn't show the effect"


@cards_with("damage")
def test_damage(card):
    replay(Stage(card, "play", []).run())


@cards_with("assist")
def test_assist_line(card):
    replay(Stage(card, "assist", []).run())


@cards_with("sweep")
def test_sweep(card):
    oracle = Stage(card, "play", []).run()
    replay(oracle)
    facts = oracle.steps[-1]
    assert facts["Neighbour.damage"] > 1
    assert (facts["Bruiser.damage"], facts["Straggler.damage"]) == (2, 0)


@cards_with("attack")
def test_attack_strength(card):
    replay(Stage(card, "attack", []).run())


@cards_with("track")
def test_gold_on_a_defeat(card):
    replay(Stage(card, "defeat", []).run())


@pytest.mark.parametrize(
    "name", [name for name, card in CARDS.items() if card["type"] == "feature"]
)
def test_a_feature_adds_to_the_starting_numbers(name):
    record = {"character": "Human Cleric", "xp": 99, "features": [name]}
    head = {"tqkit": 1, "adventure": "sea-of-swords", "seed": 1}
    game = scenario(json.dumps(head | {"players": {"Ada": record, "Ben": "Human Fighter"}}))
    for field, fact in (("hp", "Ada.hp"), ("gold", "Ada.gold"), ("hand", "Ada.hand.count")):
        assert game[fact] == CARDS["Human Cleric"][field] + CARDS[name].get(field, 0)


def test_the_oracle_reads_every_card():
    assert set(CARDS) == {card.title for card in tq.new("skirmish", seed=1).cards.values()}
