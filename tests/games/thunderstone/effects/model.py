"""Counts kinds and measures on a table that isn't dealt yet, to tell what it still lacks."""

import re
from dataclasses import dataclass, field

CLASSES = ("Fighter", "Rogue", "Cleric", "Wizard")
GEAR = ("Lantern Token", "Iron Rations", "Potion")
COUNTERS = {"xp": "Ada.xp", "wounds": "Ada.wounds", "ranks": "Ada.rank"}
PILES = {
    "gear": "Ada.gear",
    "keys": "keys.found",
    "boarders": "Ada.boarders",
    "voyages": "Ada.voyages",
    "completed voyages": "Ada.voyages.complete",
    "incomplete voyages": "Ada.voyages.incomplete",
}
SUMS = ("gold", "light", "attack")

_MEASURE = re.compile(
    r"(?P<other>other )?(?P<kind>.+?)(?P<levels> levels)?"
    r"(?P<place> in the Dungeon| in your discard pile| that you own| discarded this way)?"
)
_LEVEL = re.compile(r"level (\d)(\+?)")


def parse_measure(text):
    return _MEASURE.fullmatch(text)


def parse_kind(alternative):
    """Its words, and the levels that it allows."""
    words = set(_LEVEL.sub("", alternative).lower().split()) - {"card"}
    if level := _LEVEL.search(alternative):
        return words, range(int(level[1]), 10 if level[2] else int(level[1]) + 1)
    return words, range(10)


def bounds(condition):
    return condition.get("at_least", 0 if "at_most" in condition else 1), condition.get("at_most")


@dataclass
class Model:
    """Facts by the game's names for them, and what the tests know of each card."""

    subject: str  # the card under test
    facts: dict
    cards: dict = field(default_factory=dict)
    rooms: tuple = ()  # two for each level, the left one first
    here: str = ""  # the room that the battle is in
    foe: str = ""
    wielded: list = field(default_factory=list)  # (Weapon, Hero)
    players: list = field(default_factory=lambda: ["Ada", "Ben"])
    companions: list = field(default_factory=list)  # in Ada's Party

    def number(self, title, name):
        return self.cards[title].get(name, 0)

    def is_a(self, title, kind):
        card = self.cards[title]
        has = {*" ".join([card["type"], *card.get("keywords", ())]).lower().split()}
        has |= {name for name in ("gold", "light") if card.get(name)}
        return any(
            (words <= has or words == set(card["name"].lower().split()))
            and self.number(title, "level") in levels
            for words, levels in map(parse_kind, kind.split(" or "))
        )

    def matching(self, pile, kind):
        return [title for title in self.facts[pile] if self.is_a(title, kind)]

    @property
    def heroes(self):
        return self.matching("Ada.hand", "Hero")

    def spot(self, room):
        """Its level and column. The Wilderness is level 0."""
        return divmod(self.rooms.index(room) + 2, 2) if room in self.rooms else (0, None)

    def count(self, measure):
        if measure in COUNTERS:
            return self.facts[COUNTERS[measure]]
        if measure in PILES:
            return len(self.facts[PILES[measure]])
        if measure in SUMS:
            return sum(self.number(title, measure) for title in self.facts["Ada.hand"])
        others = {
            "champions": len(self.players),
            "companions": len(self.companions),
            "wielded weapons": len(self.wielded),
            "skill": max([0, *(self.number(hero, "skill") for hero in self.heroes)]),
            "classes": sum(any(self.is_a(h, name) for h in self.heroes) for name in CLASSES),
        }
        return others[measure] if measure in others else self._count_cards(parse_measure(measure))

    def _count_cards(self, measure):
        facts = self.facts
        monsters = (facts.get(f"{room}.monster") for room in ("wilderness", *self.rooms))
        titles = {
            None: facts["Ada.hand"],
            " in the Dungeon": filter(None, monsters),
            " in your discard pile": facts["Ada.discard"],
            " that you own": facts["Ada.hand"] + facts["Ada.deck"] + facts["Ada.discard"],
            " discarded this way": facts["Ada.aside"],
        }[measure["place"]]
        return sum(
            self.number(title, "level") if measure["levels"] else 1
            for title in titles
            if self.is_a(title, measure["kind"])
            if not (measure["other"] and title == self.subject)
        )
