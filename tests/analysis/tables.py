"""Small tables whose odds can be worked out by hand."""

import tqkit as tq
from tests.helpers import SEAS, SWORDS, scenario
from tests.internals import position_of, record_of

VOYAGES = """
cards:
  - {name: Calm, type: voyage}
  - {name: Squall, type: voyage, needs: {have: Wizard}, effects: {when: incomplete, do: {wound: 1}}}
  - {name: Gamble, type: spell, effects: {when: dungeon, do: [{roll: 6}, {attack: 1, per: roll}]}}
  - name: Double
    type: spell
    effects:
      when: dungeon
      do: [{roll: 6}, {attack: 1, per: roll}, {roll: 6}, {attack: 1, per: roll}]
  - {name: Nimiane, attack: 0, effects: {when: always, do: {nudge: 1}}}
"""


def at_sea(given, seed=0):
    """Returns a game at sea in which Ada has just gone to the Dungeon."""
    return scenario(SEAS, f"{VOYAGES}seed: {seed}\ngiven: {{{given}}}").after("dungeon")


def gunner(seed=0):
    """Ada is at a ballista, and her next card comes from a shuffle of her seven."""
    given = "given: {Ada.discard: [Glory x4, Grace, Cantrip, Stealth], pirate.keel: 10}"
    return scenario(SWORDS, f"seed: {seed}\n{given}")


def table_of(game):
    return position_of(game).table


def redealt(game, seed):
    """Returns a copy that looks the same to the seats, with the unseen cards shuffled again."""
    twin = game.fork()
    twin.redeal(seed)
    return twin


def new(kind, seed=1, players=None):
    if kind == "barricades":
        game = tq.new("rotten-roots", players, options={"mode": "barricades"}, seed=seed)
        while game["phase"] == "set-up":
            game.play(game.moves[0])
        return game
    return tq.new(kind, players, seed=seed)


def in_mid_effect(game):
    """Returns the bots' game at the first move past the tenth where an effect awaits an answer."""
    game = game.fork()
    game.autoplay()
    line = record_of(game).history.line
    game.goto(next(n for n, node in enumerate(line) if n > 10 and node.position.effect))
    return game
