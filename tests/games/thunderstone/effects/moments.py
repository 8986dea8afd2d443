"""The moves that bring about each `when`. Each function also lays out what its moves need."""

from functools import partial

from tests.games.thunderstone.effects import probes
from tests.games.thunderstone.effects.table import NEVER, PEBBLE, TOUGH

ABILITIES = ("village", "dungeon", "village or dungeon", "voyage", "purchase", "spoils")
LAIR_ABILITIES = ("first ability", "second ability", "third ability")
SPARE = "Spare Blade"  # the Weapon that is discarded for `you discard`


def moves_to(table, when):
    """Returns the moves up to a trigger, or to just before an ability is used."""
    if table.is_a(table.subject, "Weapon") and table.subject not in dict(table.wielded):
        table.wielded.append((table.subject, table.bearer()))
    table.change(table.foe, **TOUGH)
    table.facts["Ada.room"] = table.here
    if when == "village or dungeon":
        when = "dungeon"
    if when == "always" and probes.moving in table.probes:  # in a battle, moving is over anyway
        when = "dungeon"
    moves = _MOMENTS[when](table)
    if table.options and moves[0] == "dungeon":  # a cooperative game is dealt in that phase
        del moves[0]
    elif table.options and moves[0].startswith("village"):
        table.cooperate("village")
    table.at_sea |= bool(table.facts["Ada.voyages"] or table.facts["voyages.deck"])
    return moves


def _prompter(table, when, action):
    """Gives Ada a helping effect. It is on a board, so that no measure counts it as a card."""
    board = "prestige" if table.is_a(table.subject, "Guild") else "guild"
    effect = {"when": when, "do": action}
    table.facts[f"Ada.{board}"] = table.define("Prompter", type=board, effects=effect)


def _prepared(table):
    return ["dungeon", *(f"wield {weapon} on {hero}" for weapon, hero in table.wielded)]


def _sailed(table):
    """Ada draws one Voyage, so that she may move. Her other Voyages are laid out already."""
    drawn = table.facts["Ada.voyages"]
    if not drawn:
        return _prepared(table)
    table.facts["voyages.deck"].insert(0, drawn.pop())
    resolved = table.facts["Ada.voyages.complete"] + table.facts["Ada.voyages.incomplete"]
    return [*_prepared(table), "voyage 1", *(f"resolve {title}" for title in resolved)]


def _battle(table):
    return [*_sailed(table), f"battle {table.foe}"]


def _in_battle(table):
    _prompter(table, "before battle", {"gain": "Gear"})
    return _battle(table)


def _won(table):
    """The Prompter's Spoils keep the battle from being cleared away."""
    _prompter(table, "spoils", {"xp": 1})
    table.change(table.foe, **dict.fromkeys(TOUGH, 0))
    return _battle(table)


def _purchase(table):
    table.facts["market.8"] = [PEBBLE]
    return ["village bazaar", f"buy {PEBBLE}"]


def _voyage(table):
    table.voyage()
    return _sailed(table)


def resolving(table):
    return [*_sailed(table), f"resolve {table.subject}"]


def _outcome(table, needs):
    table.change(table.subject, needs=needs)
    return resolving(table)


def _entering(table):
    level, column = table.spot(table.here)
    table.facts["Ada.room"] = table.blank(table.rooms[2 * level - 1 - column])
    return [*_sailed(table), f"move {table.here}"]


def _discarding(table, title):
    _prompter(table, "dungeon", {"discard": 1})
    return [*_prepared(table), "use Prompter", f"discard {title}"]


def _you_discard(table):
    table.bearer()
    table.facts["Ada.hand"].append(table.define(SPARE, type="weapon", attack=2))
    return _discarding(table, SPARE)


def _room_discard(table):
    table.change(table.here, effects={"when": "alert", "do": {"discard": 1}})
    return [*_entering(table), f"discard {PEBBLE}"]


def _struck(table, ability):
    """A second die pauses the round's end, before the hands are discarded."""
    table.facts |= {"Ada.dice": [ability], "Ben.dice": [_other_than(ability)]}
    table.pause = {"when": _other_than(ability), "do": {"gain": "Gear"}}
    return ["end turn"] * len(table.players)


def _other_than(ability):
    return LAIR_ABILITIES[LAIR_ABILITIES.index(ability) - 1]


def _game_end(table):
    del table.facts["wilderness.monster"]
    table.facts["stage"] = "final"
    return ["village temple", "end turn"] * len(table.players)


_MOMENTS = {
    **dict.fromkeys(("always", "aboard"), _in_battle),
    **dict.fromkeys(("after battle", "reward", "victory", "spoils"), _won),
    "before battle": _battle,
    "village": lambda _table: ["village bazaar"],
    "dungeon": _prepared,
    "purchase": _purchase,
    "voyage": _voyage,
    "complete": lambda table: _outcome(table, []),
    "incomplete": lambda table: _outcome(table, [NEVER]),
    "alert": _entering,
    "revealed": lambda _table: ["dungeon"],
    "discarded": lambda table: _discarding(table, table.subject),
    "you discard": _you_discard,
    "room discard": _room_discard,
    "end of turn": lambda table: [*_sailed(table), "end turn"],
    "game end": _game_end,
    **{ability: partial(_struck, ability=ability) for ability in LAIR_ABILITIES},
}
