"""Write this version's folder. The README beside this says when."""

import argparse
import json
import os
import sys
from importlib.metadata import version
from tempfile import TemporaryDirectory
from unittest.mock import patch

import openpyxl

import tqkit as tq
from tests import internals
from tests.hosts import Copies, HomeHost, ask
from tests.released import readings
from tqkit import cli
from tqkit.app import course, my_cards
from tqkit.engine.editions import NEWEST
from tqkit.formats import schema
from tqkit.formats.packs import pack_reader
from tqkit.formats.yaml import dumping

FOUR = readings.PLAYERS[:4]
PACK = {
    "cards": [
        {"name": "Dagger", "attack": 2},
        {"name": "Épée", "cost": 4, "keywords": ["Edged"]},
        {"name": "Glory", "cost": 1},
    ],
    "numbers": {"hp_track": [7, 6, 5, 4]},
}


def veteran():
    items = ["Quaal's Feather Token: Tree"]
    features, won = ["Single Focus"], ["sea-of-swords"]
    return tq.Record(
        "Human Rogue", xp=65, features=features, items=items, attuned=items, completed=won
    )


def whole_game(adventure, players, options, edit):
    """Played to its end, with a variation, notes, checks, an edit, forced luck and a redeal."""
    game = tq.new(adventure, players, options=options, seed=7, packs=[PACK])
    game.title, game.about = "Friday's game: No. 007", "Kept **whole**.\n\nÇa va?\u00a0Oui."
    bots = game.fork()
    bots.autoplay()
    opening = bots.lines["main"]
    for count, move in enumerate(opening):
        game.play(move)
        if count > 20 and move == "end turn":
            break
    game.mark("settled in")
    game[edit] += 1
    game.annotate("A house rule.")
    game.redeal(11)
    game.luck(next(title for name in FOUR for title in reversed(game[f"{name}.deck"])))
    game.pin("round", edit)
    game.autoplay()
    game.goto("settled in")
    for _ in range(3):
        game.play(game.moves[-1])
    game.annotate("Without the house rule.")
    game.name_line("by the book")
    game.goto("main")
    game.bots = ["Di"]
    return game


def write_games(folder):
    party = dict.fromkeys(FOUR) | {"Ada": "Sun Elf Wizard", "Ben": veteran()}
    games = {
        "competitive": whole_game("gettin-under-way", FOUR, readings.MODULES, "Ada.xp"),
        "barricades": whole_game("rotten-roots", FOUR, {"mode": "barricades"}, "Ada.xp"),
        "sea-of-swords": whole_game("sea-of-swords", party, {"more_boarders": True}, "Ada.gold"),
    }
    for name, game in games.items():
        game.save(folder / f"game-{name}.yaml")
        (folder / f"code-{name}.txt").write_text(f"{game.share_code()}\n", encoding="utf-8")
    lesson = tq.load("keel-damage").after("fire ballista")
    (folder / "link.txt").write_text(
        f"{lesson.link('OWNER/NAME', 'v' + folder.name)}\n", encoding="utf-8"
    )
    link = lesson.link(site="https://example.org/table/")
    (folder / "link-site.txt").write_text(f"{link}\n", encoding="utf-8")
    for name, adventure in (("own-quest", "Low Tide"), ("own-crypt", "The Sunken Crypt")):
        own = tq.new(adventure, FOUR[:2], seed=7, packs=[folder / "pack-typed.yaml"])
        own.bots = {"Ada": "easy", "Ben": "normal"}
        own.save(folder / f"game-{name}.yaml", tidy=True, overwrite=True)
    base_box = whole_game("a-mirror-in-the-dark", FOUR, readings.MODULES, "Ada.xp")
    base_box.save(folder / "game-base-box.yaml")
    short = tq.new("skirmish", FOUR[:2], seed=7)
    short.autoplay()
    (folder / "cell.txt").write_text(short.to_python(), "utf-8")
    games["competitive"].save_pack(folder / "pack-saved.yaml")


def write_packs(folder):
    """A template, filled in; and one whose every `text` was copied from our wording."""
    path = folder / "pack-template.xlsx"
    cli.main(["cards", "template", "--force", "sea-of-swords", str(path)])
    book = openpyxl.load_workbook(path)
    heads, *rows = book["Market and Basic cards"].iter_rows()
    cost = [cell.value for cell in heads].index("cost")
    rows[0][cost].value, rows[1][cost].value = "+2", 9
    book.save(path)
    worded = [
        card.identity | {"type": card.type, "text": list(card.text)}  # Two games have a Fireball.
        for card in tq.cards.values()
        if getattr(card, "effects", ()) and "effects" in card.PRINTED[card.type]
    ]
    text = dumping.dumped({"tqkit": schema.VERSION, "cards": dumping.Bulleted(worded)})
    (folder / "pack-our-wording.yaml").write_text(text, "utf-8")


def write_kept(folder):
    """What playing by clicks keeps: a game, a character, a tick, a card and a finished lesson."""
    copies = Copies()
    with TemporaryDirectory() as home, patch.dict(os.environ, TQKIT_HOME=home):
        storage, pack = copies.storage(), pack_reader.opened([PACK])[0]
        for row in my_cards.changes_from(storage, tq.adventures["gettin-under-way"], pack):
            my_cards.put(storage, row)
        screen = HomeHost("gettin-under-way", copies=copies)
        for name in ("record.yaml", "checklist.yaml"):
            screen.upload(name, (folder / name).read_bytes())
        screen.deal(seed="7")
        for move in ("village bazaar", "end turn"):
            ask(screen, kind="play", move=move)
        course.keep_if_done(storage, internals.record_of(tq.load("keel-damage").at("main")))
    lines = (json.dumps(kept) + "\n" for kept in copies.values())
    (folder / "kept.jsonl").write_text("".join(lines), "utf-8")


def _as_json(data, depth=0):
    """A key to a line, down to the lists."""
    if not (isinstance(data, dict) and data):
        return json.dumps(data, ensure_ascii=False)
    lines = (f"{_as_json(key)}: {_as_json(each, depth + 1)}" for key, each in data.items())
    inner = "\n" + " " * (depth + 1)
    return "{" + inner + f",{inner}".join(lines) + inner[:-1] + "}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true", help="this version isn't out yet")
    again, folder = parser.parse_args().again, readings.HERE / version("tqkit")
    if (folder / readings.EDITION).exists() and not again:
        sys.exit(f"{folder} is written. If that version isn't out yet, --again rewrites it.")
    folder.mkdir(exist_ok=True)
    write_games(folder)
    write_packs(folder)
    veteran().save(folder / "record.yaml")
    tq.Checklist({"Filleath": [4, 7], "Our Own": [5]}).save(folder / "checklist.yaml")
    write_kept(folder)
    facts = sorted({name for _, dealt in readings.deals(NEWEST) for name in dealt})
    edition = readings.edition(facts, NEWEST)  # It comes first, as the readings ask for its number.
    (folder / readings.EDITION).write_text(_as_json(edition) + "\n", "utf-8")
    for path in readings.stored(folder):
        if (data := readings.reading(path)).get("failures"):
            sys.exit(f"{path.name} doesn't hold: {data['failures']}")
        readings.record_of(path).write_text(_as_json(data) + "\n", "utf-8")


if __name__ == "__main__":
    main()
