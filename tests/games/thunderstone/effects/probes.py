"""Observes a game: its facts, and changes that only further moves show, such as a price.

A probe takes the table, the card's effects, and its own copy of the game at the effect's moment.
"""

from tests.games.thunderstone.effects.model import GEAR
from tests.games.thunderstone.effects.table import TOUGH, WEAPON_SKILL

NUDGED_ROLL = 10


def observe(table, effects, game):
    facts = {name: value for name, value in game.facts.items() if _matters(table, name)}
    for probe in table.probes:
        facts |= probe(table, effects, game.fork())
    return facts


def _matters(table, fact):
    owner, _, last = fact.rpartition(".")
    if ".party." in fact:  # sums of the members' own facts
        return False
    return last != "count" and (last not in TOUGH or owner in (table.foe, *table.players))


def prices(table, effects, _game):
    game = table.deal(effects)
    if "round.phase" in game:
        game["round.phase"] = "village"
    game.play("village bazaar", "done")
    wares = (game["market.1"][0], game["market.2"][0], GEAR[0])
    return {f"price of {w}": game["Ada.gold"] - game.after(f"buy {w}")["Ada.gold"] for w in wares}


def requirement(table, effects, _game):
    """The least Skill with which its Hero can wield the Weapon."""
    hero = dict(table.wielded)[table.subject]

    def enough(skill):
        game = table.deal(effects, {hero: {"skill": skill}}).after("dungeon")
        return f"wield {table.subject} on {hero}" in game.moves

    skill = WEAPON_SKILL
    while not enough(skill):
        skill += 1
    while skill and enough(skill - 1):
        skill -= 1
    return {"requirement": skill}


def faces(table, effects, _game):
    game = table.deal(effects)
    game.luck(NUDGED_ROLL)
    game.play("dungeon", f"use {table.matching('Ada.hand', 'Die')[0]}")
    offered = [int(move.split()[1]) for move in game.moves if move.startswith("choose ")]
    return {"faces": offered or [NUDGED_ROLL]}


def rewards(table, _effects, game):
    game[f"{table.here}.monster"] = "Prey"
    return {"rewarded": game.after("battle Prey")["Ada.xp"] > game["Ada.xp"]}


def moving(_table, _effects, game):
    return {"can move": any(move.startswith("move ") for move in game.moves)}


def after_the_village(_table, _effects, game):
    while game["phase"] not in ("prepare", "end"):
        game.play("done")
    can_move = any(move.startswith("move ") for move in game.moves)
    return {"after the Village": [game["phase"], game["Ada.room"], can_move]}


def ranks(_table, _effects, game):
    trained = game.after("train") if "train" in game.moves else game
    return {"Ranks earned": trained["Ada.rank"] - game["Ada.rank"]}
