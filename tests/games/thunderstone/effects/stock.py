"""Gives each action something to work on, such as Wounds to heal or cards to discard."""

from tests.games.thunderstone.effects import probes
from tests.games.thunderstone.effects.cases import asks_for_a_roll, word_of
from tests.games.thunderstone.effects.model import GEAR
from tests.games.thunderstone.effects.table import PEBBLE


def stock(table, actions):
    for action in actions:
        word = word_of(action)
        if word in _STOCKERS:
            _STOCKERS[word](table, action, action[word])
        if "per" in action:
            table.reach(action["per"], action.get("every", 1) + 1)


def _branch(table, action, conditions):
    if asks_for_a_roll(action):
        stock(table, [*action["do"], *action.get("otherwise", ())])
        return
    met = not table.situation.otherwise
    for condition in conditions:
        table.arrange(condition, met)
    stock(table, action["do"] if met else action.get("otherwise", ()))


def _spendable(table, action, number):
    if number < 0:
        table.reach(word_of(action), 9 - number)


def _from_hand(table, action, number):
    if number != "this":
        table.add("Ada.hand", action.get("card", "card"), 3 if number == "all" else number + 1)


def _recover(table, action, number):
    table.add("Ada.discard", action.get("card", "card"), number + 1)


def _draw(table, action, _number):
    if action.get("wield"):
        table.bearer()
        table.facts["Ada.deck"].insert(0, table.prop("Weapon", attack=2))


def _dig(table, action, number):
    if kind := action.get("take"):
        table.facts["Ada.deck"][number - 1 : number - 1] = [table.prop(kind), table.prop(kind)]


def _spy(table, _action, number):
    table.facts["Ada.deck"][:0] = [table.prop("card") for _ in range(number + 1)]


def _skill(table, action, _number):
    table.bearer()
    for _ in range(2):
        table.bearer(action.get("each") or action.get("one") or "Hero")


def _gain(table, _action, what):
    if what == "Treasure":
        table.facts["treasures"] = [table.prop("Treasure"), table.prop("Treasure")]


def _lose(table, _action, _what):
    table.facts["Ada.gear"] += [table.blank(token) for token in GEAR * 2]


def _wares(table, kind):
    table.reach("gold", 30)
    table.facts["market.1"] = [table.prop(kind if kind != "Gear" else "card", cost=10)] * 2
    table.facts["market.2"] = [table.prop("card", "ally", cost=8)]
    for token in GEAR:
        table.blank(token, cost=6)


def _price(table, action, _number):
    _wares(table, action.get("card", "card"))
    table.probes.append(probes.prices)


def _level_up(table, _action, kind):
    table.reach("xp", 9)
    for stack, each in (("heroes.1", kind), ("heroes.2", "Hero")):
        card = table.cards[table.bearer(each)]
        name = card["name"] if card["level"] else "Recruit"
        table.facts[stack] = [table.define(name, type="hero", level=card["level"] + 1)]


def _borrow(table, _action, what):
    if what == "random Hero":
        for number in range(1, 5):
            table.add(f"heroes.{number}", "Hero", 2, attack=number)
    else:
        table.facts |= {"Ben.hand": [PEBBLE, table.prop("gold")], "Ben.wounds": 9}


def _infect(table, _action, _number):
    """Over the three seatings, someone stands in each room and in the Village."""
    table.blank("Festering Wound")
    table.players = ["Ada", "Ben", "Cy", "Di"]
    places = [*table.rooms, "wilderness", "Village", table.here][3 * table.situation.seating :]
    for name, place in zip(table.players[1:], places, strict=False):
        table.facts[f"{name}.room"] = place


def _forced_voyage(table, _action, number):
    table.at_sea = True
    table.facts["voyages.deck"] = [table.define("Squall", type="voyage")] * (number + 1)


def _complete(table, _action, number):
    for _ in range(number + 1):
        table.voyage()


def _place(table, _action, _level):
    for room in table.rooms[1::2]:
        table.blank(room)


def _forbid(table, _action, what):
    table.define("Prey", type="monster", xp=3)
    table.probes.append({"rewards": probes.rewards, "moving": probes.moving}[what])


def _nudge(table, _action, _number):
    table.add("Ada.hand", "Die", effects={"when": "dungeon", "do": [{"roll": 20}, {"xp": 1}]})
    table.probes.append(probes.faces)


def _train(table, _action, _number):
    table.change(table.subject, rank_costs=[0] * 9)
    table.probes.append(probes.ranks)


_STOCKERS = {
    "if": _branch,
    **dict.fromkeys(("gold", "light", "xp"), _spendable),
    **dict.fromkeys(("discard", "destroy", "keep"), _from_hand),
    "recover": _recover,
    "draw": _draw,
    "dig": _dig,
    "spy": _spy,
    "shuffle": lambda table, _action, _what: table.add("Ada.discard", "card", 3),
    "skill": _skill,
    "requirement": lambda table, _action, _number: table.probes.append(probes.requirement),
    "heal": lambda table, _action, number: table.reach("wounds", number + 1),
    "wound": lambda table, _action, _number: table.blank("Festering Wound"),
    "gain": _gain,
    "lose": _lose,
    "buy": lambda table, _action, kind: _wares(table, kind),
    "price": _price,
    "level_up": _level_up,
    "borrow": _borrow,
    "infect": _infect,
    "voyage": _forced_voyage,
    "complete": _complete,
    "place": _place,
    "visit": lambda table, _action, _where: table.probes.append(probes.after_the_village),
    "forbid": _forbid,
    "nudge": _nudge,
    "train": _train,
    "curse": lambda table, _action, curse: table.blank(curse),
    "award": lambda table, _action, prize: table.blank(prize),
}
