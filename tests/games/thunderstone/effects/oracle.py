"""Works out from an effect's data alone how it should change the facts, and what it should ask."""

from copy import deepcopy
from math import ceil, floor
from typing import NamedTuple

from tests.games.thunderstone.effects.cases import word_of
from tests.games.thunderstone.effects.model import GEAR, SUMS, Model
from tests.games.thunderstone.effects.moments import SPARE
from tests.games.thunderstone.effects.probes import NUDGED_ROLL
from tests.games.thunderstone.effects.table import TOUGH


class Question(NamedTuple):
    verb: str
    options: list[str]
    answer: str


class Oracle(Model):
    """It starts from the facts of a game in which the card has no effect.

    The method `do_draw` is the word `draw`, and so on.
    """

    def __init__(self, table, facts):
        super().__init__(
            table.subject, deepcopy(facts), table.cards, table.rooms, table.here, table.foe
        )
        self.wielded, self.players, self.companions = table.wielded, table.players, table.companions
        self.table = table
        self.questions = []
        self.luck = []
        self.unordered = False  # whether the deck has been shuffled
        self.unknown = set()  # HP follows the Wounds by a track that is no card's doing

    def apply(self, effect):
        if self.is_a(self.subject, "Gear"):
            self.facts["Ada.gear"].remove(self.subject)
        self.run([*effect.get("cost", ()), *effect["do"]])
        for title in list(self.facts["Ada.aside"]):
            self.move(title, "Ada.aside", "Ada.discard")
        if self.facts["winners"]:
            scores = {name: self.facts[f"{name}.vp"] for name in self.table.players}
            self.facts["winners"] = [n for n in scores if scores[n] == max(scores.values())]

    def run(self, actions):
        for action in actions:
            word = word_of(action)
            value = self.scaled(action, action[word])
            if word in ("gold", "light", "hp", "vp"):
                self.facts[f"Ada.{word}"] += value
            elif word in TOUGH:
                self.facts[f"{self.foe}.{word}"] += value
            else:
                getattr(self, f"do_{word}")(value, action)

    def scaled(self, action, number):
        if "per" not in action:
            return number
        rounded = ceil if action.get("rounded") == "up" else floor
        size = abs(number) * rounded(self.count(action["per"]) / action.get("every", 1))
        return min(size, action.get("most", size)) * (1 if number > 0 else -1)

    def ask(self, verb, options):
        """The answer is the last option, which the engine wouldn't fall back on."""
        self.questions.append(Question(verb, list(options), options[-1]))
        return options[-1]

    def move(self, title, origin, target):
        if origin:
            self.facts[origin].remove(title)
            self._in_hand(title, origin, -1)
        if target == "destroyed" and self.is_a(title, "Curse or Wound"):
            return  # to its supply
        self.facts[target].insert(0, title)
        self._in_hand(title, target, +1)

    def _in_hand(self, title, pile, sign):
        owner, _, last = pile.partition(".")
        if last != "hand":
            return
        for name in ("gold",) if self.is_a(title, "Weapon") else SUMS:
            self.facts[f"{owner}.{name}"] += sign * self.number(title, name)
        if self.is_a(title, "Hero") and sign > 0:
            self.facts[f"{title}.skill"] = self.number(title, "skill")
        elif self.is_a(title, "Hero"):
            del self.facts[f"{title}.skill"]

    def add_wounds(self, name, number):
        self.facts[f"{name}.wounds"] = max(0, self.facts[f"{name}.wounds"] + number)
        self.unknown.add(f"{name}.hp")

    def wield(self, weapon):
        self.ask("choose", self.heroes)
        self.facts["Ada.attack"] += self.number(weapon, "attack")

    # Standing values

    def do_attack(self, number, action):
        self.facts["Ada.attack"] += number
        self.facts["Magic Attack"] += number if action.get("magic") else 0

    def do_skill(self, number, action):
        if "one" in action:
            heroes = [self.ask("choose", [h for h in self.heroes if self.is_a(h, action["one"])])]
        elif "each" in action:
            heroes = [hero for hero in self.heroes if self.is_a(hero, action["each"])]
        else:
            heroes = [dict(self.wielded).get(self.subject, self.subject)]
        for hero in heroes:
            self.facts[f"{hero}.skill"] += number

    def do_requirement(self, number, _action):
        self.facts["requirement"] += number

    def do_price(self, number, action):
        for ware in self.cards:
            if f"price of {ware}" in self.facts and self.is_a(ware, action.get("card", "card")):
                self.facts[f"price of {ware}"] += number

    def do_forbid(self, what, _action):
        self.facts[{"rewards": "rewarded", "moving": "can move"}[what]] = False

    def do_swap(self, _what, _action):
        self.ask("choose", [self.foe])
        armor, resistance = f"{self.foe}.armor", f"{self.foe}.resistance"
        self.facts |= {armor: self.facts[resistance], resistance: self.facts[armor]}

    # Cards

    def do_draw(self, number, action):
        for title in self.facts["Ada.deck"][:number]:
            self.luck += [title] if self.unordered else []
            self.move(title, "Ada.deck", "Ada.hand")
            if action.get("wield") and self.is_a(title, "Weapon"):
                self.wield(title)

    def _from_hand(self, verb, number, action, target):
        def others():
            titles = self.matching("Ada.hand", action.get("card", "card"))
            return [title for title in titles if title != self.subject]

        if isinstance(number, int):
            for _ in range(number):
                self.move(self.ask(verb, others()), "Ada.hand", target)
        else:
            for title in [self.subject] if number == "this" else others():
                self.move(title, "Ada.hand", target)

    def do_discard(self, number, action):
        self._from_hand("discard", number, action, "Ada.discard")

    def do_destroy(self, number, action):
        self._from_hand("destroy", number, action, "destroyed")

    def do_keep(self, number, action):
        self._from_hand("keep", number, action, "Ada.deck")

    def do_recover(self, number, action):
        for _ in range(number):
            options = self.matching("Ada.discard", action.get("card", "card"))
            self.move(self.ask("choose", options), "Ada.discard", "Ada.hand")

    def do_dig(self, number, action):
        for title in self.facts["Ada.deck"][:number]:
            self.move(title, "Ada.deck", "Ada.aside")
        if "take" in action:
            options = self.matching("Ada.aside", action["take"])
            self.move(self.ask("choose", options), "Ada.aside", "Ada.hand")

    def do_spy(self, number, _action):
        revealed = self.facts["Ada.deck"][:number]
        for title in revealed:
            self.move(title, "Ada.deck", "Ada.pool")
        self.move(self.ask("choose", revealed), "Ada.pool", "Ada.hand")

    def do_shuffle(self, _what, _action):
        self.unordered = True
        for title in list(self.facts["Ada.discard"]):
            self.move(title, "Ada.discard", "Ada.deck")

    def do_regain(self, _what, _action):
        self.move(self.ask("choose", [SPARE]), "Ada.discard", "Ada.hand")
        self.wield(SPARE)

    def do_borrow(self, what, action):
        if what == "random Hero":
            self.luck.append(3)
            origin, title = "heroes.3", self.facts["heroes.3"][0]
        else:
            lender = self.ask("choose", self.table.players[1:])
            origin = f"{lender}.hand"
            title = self.ask("lend", self.matching(origin, "gold"))
            self.add_wounds(lender, -action.get("lender_heals", 0))
        self.move(title, origin, "Ada.hand")
        self.facts["Ada.borrowed"].append(title)

    # Gains and losses

    def do_xp(self, number, _action):
        self.facts["Ada.xp"] += number
        self.facts["Ada.vp"] += number

    def do_wound(self, number, action):
        if action.get("festering"):
            self.facts["Ada.discard"] += ["Festering Wound"] * number
        else:
            self.add_wounds("Ada", number)

    def do_curse(self, curse, _action):
        self.move(curse, None, "Ada.discard")

    def do_heal(self, number, _action):
        self.add_wounds("Ada", -number)

    def do_infect(self, number, action):
        level, column = self.spot(self.here)
        for name in self.table.players[1:]:
            room = self.facts[f"{name}.room"]
            its_level, its_column = self.spot(room)
            reached = {
                "room": room == self.here,
                "level": its_level == level,
                "column": its_column == column,
                "adjacent": (its_level, its_column)
                in ((level, 1 - column), (level - 1, column), (level + 1, column)),
            }
            self.facts[f"{name}.discard"] += ["Festering Wound"] * number * reached[action["where"]]

    def do_gain(self, what, _action):
        if what == "Treasure":
            self.move(self.facts["treasures"][0], "treasures", "Ada.discard")
        else:
            self.facts["Ada.gear"].append(self.ask("choose", GEAR) if what == "Gear" else what)

    def do_lose(self, what, _action):
        tokens = self.facts["Ada.gear"]
        tokens.remove(self.ask("choose", tokens) if what == "Gear" else what)

    def do_buy(self, kind, _action):
        if kind == "Gear":
            ware = self.ask("buy", GEAR)
            self.facts["Ada.gear"].append(ware)
        else:
            tops = {self.facts[stack][0]: stack for stack in ("market.1", "market.2")}
            ware = self.ask("buy", [title for title in tops if self.is_a(title, kind)])
            self.move(ware, tops[ware], "Ada.discard")
        self.facts["Ada.gold"] -= self.number(ware, "cost")

    def do_level_up(self, kind, action):
        def next_level(hero):
            name, level = self.cards[hero]["name"], self.number(hero, "level")
            return f"{name} {level + 1}" if level else "Recruit"

        stacks = {self.facts[stack][0]: stack for stack in ("heroes.1", "heroes.2")}
        able = [
            hero for hero in self.heroes if self.is_a(hero, kind) and next_level(hero) in stacks
        ]
        able.sort(key=lambda hero: stacks[next_level(hero)] == "heroes.1")
        hero = self.ask("level up", able)
        level, new = self.number(hero, "level"), next_level(hero)
        if not level:
            self.ask("choose", [new])
        self.do_xp(-action.get("pay", max(0, level + 2 - action.get("discount", 0))), action)
        self.move(hero, "Ada.hand", "destroyed")
        self.move(new, stacks[new], "Ada.discard")
        if "heal_if" in action and self.is_a(hero, action["heal_if"]):
            self.add_wounds("Ada", -1)

    def do_train(self, number, _action):
        self.facts["Ranks earned"] += number

    def do_award(self, prize, _action):
        self.move(self.subject, "Ada.quest", "Ada.finished")
        self.move(prize, None, "Ada.discard")

    # Dice, rooms and Voyages

    def do_roll(self, _sides, _action):
        self.roll = self.table.situation.roll
        self.luck.append(self.roll)

    def do_nudge(self, number, _action):
        self.facts["faces"] = list(range(NUDGED_ROLL - number, NUDGED_ROLL + number + 1))

    def do_if(self, conditions, action):
        self.run(action["do"] if self.all_hold(conditions) else action.get("otherwise", ()))

    def do_place(self, level, _action):
        level = ceil(self.roll / 2) if level == "half roll" else level
        rooms = [room for room in self.rooms if self.spot(room)[0] == level]
        self.facts["Ada.room"] = self.ask("choose", rooms)

    def do_visit(self, _where, _action):
        self.facts["after the Village"] = ["prepare", "Wilderness", False]

    def do_voyage(self, number, _action):
        for title in self.facts["voyages.deck"][:number]:
            self.move(self.ask("resolve", [title]), "voyages.deck", "Ada.voyages")
            self.facts["Ada.voyages.complete"].append(title)

    def do_complete(self, number, _action):
        for _ in range(number):
            self.facts["Ada.voyages.complete"].append(self.ask("choose", ["Open Water"]))
