"""What each kind of stored file gives, as plain data."""

import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import tqkit as tq
from tests import internals
from tests.hosts import Copies, view_of
from tqkit.app import autosave, course, my_cards, taking_home
from tqkit.engine.cards.vocabulary import as_written
from tqkit.formats import editions, setups
from tqkit.history.notes import Say

HERE = Path(__file__).parent
EDITION = "edition.json"
PLAYERS = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
MODULES = dict.fromkeys(("side_quests", "guilds", "prestige", "legendary"), True)
DEALS = [
    *((name, 2, {}) for name in ("gettin-under-way", "barnacle-crushers", "the-winds-are-shiftin")),
    *(("rotten-roots", 4, options) for options in ({}, MODULES, {"epic": True})),
    *(("random", seats, {"home_port": seats == 3}) for seats in (2, 3, 4)),
    *(("random", seats, {"mode": "barricades"}) for seats in (1, 2, 6)),
    *(("sea-of-swords", seats, {}) for seats in (2, 4, 6)),
    ("sea-of-swords", 3, {"more_boarders": True, "taking_on_water": True, "alternate_art": True}),
    *(("skirmish", 4, options) for options in ({}, {"pack_cards": True})),
]


def digest(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def stored(folder=HERE):
    found = (
        path for path in folder.rglob("*.*") if path.is_file() and path.parent.name[0].isdigit()
    )
    return sorted(path for path in found if path.suffix != ".json")


def record_of(path):
    return path.with_name(f"{path.name}.json")


def kind_of(path):
    """A file's name starts with its kind."""
    return path.stem.partition("-")[0]


def edition_of(path):
    """Returns the newest edition of the version that stored the file."""
    return json.loads(path.with_name(EDITION).read_bytes()).get("number", 1)


def _run_upgraded(cell, edition):
    """Runs a cell after the changelog's upgrade step, which is to name its edition."""
    if "edition=" not in cell:
        cell = cell.replace("seed=", f"edition={edition}, seed=")
    names = {}
    exec(cell, names)
    return names["game"]


def opened(path):
    if kind_of(path) == "cell":
        return _run_upgraded(path.read_text("utf-8"), edition_of(path))
    return tq.load(path.read_text("utf-8") if path.suffix == ".txt" else path)


def reading(path):
    readers = {"pack": _pack, "record": _record, "checklist": _checklist, "kept": _kept}
    return readers.get(kind_of(path), _game)(path)


def _game(path):
    game = opened(path)
    lines = {}
    for name, moves in game.lines.items():
        lines[name] = {"length": len(moves), "moves": digest(moves), "facts": game.at(name).facts}
    notes = [note for _, note in internals.record_of(game).history.annotated()]
    found = {
        **{key: getattr(game, key) for key in ("title", "about", "players", "bots", "marks")},
        "notes": sorted(note.text for note in notes if isinstance(note, Say)),
        "failures": [each.text for note in notes for each in getattr(note, "failures", ())],
        "legal": dict.fromkeys(game.moves, True),
        "lines": lines,
    }
    if not any(line["facts"] == game.facts for line in lines.values()):
        found["facts"] = game.facts
    found["opens at"] = view_of(game)["position"]
    if game.goal:
        found["puzzle"] = [game.solved, game.at("main").solved, game.hint(1)]
    return found


def _values(card):
    """Returns a card's values without those that a release may improve, since play ignores them."""
    free = ("emblem", "sources", "other_names")
    values = {key: value for key, value in as_written(card).items() if key not in free}
    # What 0.1.0 wrote as `each: true` is now written as the selector that it means.
    mending = json.dumps(values, sort_keys=True)
    return json.loads(mending.replace('"each": "encounter", "mend"', '"each": true, "mend"'))


def _pack(path):
    found = {}
    for adventure in ("gettin-under-way", "sea-of-swords"):
        game = tq.new(adventure, ["Ada", "Ben"], seed=1, packs=[path], edition=edition_of(path))
        owned = [c for c in game.cards.values() if "owner" in (s.kind for s in c.sources.values())]
        cards = {card.title: _values(card) for card in owned}
        found[adventure] = {
            "cards": cards if len(cards) < 20 else digest(cards),
            "numbers": {
                name: each.value for name, each in internals.record_of(game).setup.numbers.items()
            },
        }
    return found


def _record(path):
    record = tq.Record.load(path)
    keys = ("character", "xp", "unspent", "level", "features", "items", "attuned", "completed")
    return {key: getattr(record, key) for key in keys}


def _checklist(path):
    return {"cleared": sorted(tq.Checklist.load(path).cleared.items())}


def _kept(path):
    """Each line is one thing, as the kept folder and the browser's storage both hold it."""
    with TemporaryDirectory() as folder:
        storage = Copies().storage()
        storage._folder = Path(folder)
        storage.take(map(json.loads, path.read_text("utf-8").splitlines()))
        games = (tq.Game(autosave.record_in(kept)) for kept in storage.newest_first("game-"))
        characters = map(taking_home.record_in, storage.newest_first(taking_home.CHARACTER))
        ticks = storage.newest_first(taking_home.TICK)
        return {
            "games": {game.title: {"bots": game.bots, "facts": game.facts} for game in games},
            "characters": {each.character: each.xp for each in characters},
            "ticks": sorted(f"{tick['title']} {tick['detail']}" for tick in ticks),
            "cards": [row.entry for box in my_cards.boxes(storage).values() for row in box.valid],
            "done": course.view(storage)["done"],
        }


def deals(number):
    for seed, (adventure, seats, options) in enumerate(DEALS):
        # With `given`, the set-up's questions take their defaults, and the first turn starts.
        keys = {"options": options, "seed": seed, "edition": number, "given": {}}
        game = tq.scenario(adventure, PLAYERS[:seats], **keys)
        yield f"{adventure}, {seats} seats, seed {seed}, {json.dumps(options)}", game.facts


def edition(facts, number):
    """Returns what an edition fixes. A deal's digest covers only the facts named."""
    found = {"number": number, "cards": {}, "numbers": {}, "options": {}}
    for name, adventure in tq.adventures.items():
        for mode in next((o.choices for o in adventure.options if o.name == "mode"), [""]):
            options = adventure.in_mode(mode).options
            that = editions.edition_of(adventure, number)
            found["options"][f"{name} {mode}".strip()] = {
                "defaults": setups.default_options(adventure.in_mode(mode), that),
                "choices": _present(f"{o.name}: {each}" for o in options for each in o.choices),
            }
    for name in ("random", "sea-of-swords"):
        game = tq.new(name, edition=number)
        cards, own = game.cards, internals.record_of(game).setup.numbers
        found["cards"][name] = {c.title: digest(_values(c)) for c in cards.values()}
        settings = tq.adventures[name].system.numbers.settings()
        found["numbers"] |= {key: own.get(key, each.ours).value for key, each in settings.items()}
    return found | {
        "deals": {
            key: digest({n: dealt[n] for n in facts if n in dealt}) for key, dealt in deals(number)
        },
        "facts": facts,
        "rules": _present(tq.rules),
        "scenarios": _present(tq.scenarios),
    }


def _present(names):
    return {str(name): True for name in names}


def name_of(path):
    return path.relative_to(HERE).as_posix()


def cut_to(found, recorded):
    """Without the keys that have come since."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        return {key: cut_to(found[key], recorded[key]) for key in recorded if key in found}
    return json.loads(json.dumps(found))
