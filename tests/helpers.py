"""What the tests share: scenarios written in place, and random play."""

import random
import textwrap

import tqkit as tq
from tqkit.formats.scenario import reader
from tqkit.formats.yaml import document

QUEST = """
tqkit: 1
adventure: rotten-roots
players: [Ada, Ben]
table: bare
"""
SEAS = QUEST.replace("rotten-roots", "gettin-under-way")
SWORDS = """
tqkit: 1
adventure: sea-of-swords
players: {Ada: Human Fighter, Ben: Human Cleric}
table: bare
"""


def text_of(head, rest=""):
    return head.lstrip() + textwrap.dedent(rest).lstrip("\n")


def scenario(head, rest=""):
    return tq.Game(reader.record_of(document.parse(text_of(head, rest), "test.yaml")))


def rules_cited(events):
    return [event.rule for event in events]


def lively_move(game, luck: random.Random):
    """A random move that seldom passes, so that games get somewhere."""
    moves = game.moves
    active = [move for move in moves if move not in ("done", "end turn", "voyage 0")]
    return luck.choice(active if active and luck.random() < 0.85 else moves)
