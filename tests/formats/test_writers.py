"""Every writer replaces tqkit's own output, and nothing else unless it is told to."""

import csv
import shutil
from pathlib import Path

import openpyxl
import pytest

import tqkit as tq
from tqkit import cli
from tqkit.cli import play

RELEASED = Path(__file__).parents[1] / "released" / "0.1.0"
MINE = b"# An evening's work\nname,cost\nCutlass,9\n"


def game(cost):
    pack = {"cards": [{"name": "Cutlass", "cost": cost}]}
    return tq.new("gettin-under-way", seed=cost, packs=[pack])


def command(*words):
    def run(path, number, overwrite=False):
        filled = [each.format(n=number, source=SOURCES[number], path=path) for each in words]
        if cli.main([*filled, *["--force"] * overwrite]):
            raise tq.FileError("The command refused.", str(path))

    return run


SOURCES = {1: "keel-damage", 2: "who-holds-what"}
ADVENTURES = {1: "rotten-roots", 2: "sea-of-swords"}


def template(path, number, overwrite=False):
    command("cards", "template", ADVENTURES[number], "{path}")(path, number, overwrite)


WRITERS = {
    "game.yaml": lambda path, n, **how: game(n).save(path, **how),
    "tidy.yml": lambda path, n, **how: game(n).save(path, tidy=True, **how),
    "pack.yaml": lambda path, n, **how: game(n).save_pack(path, **how),
    "pack.csv": lambda path, n, **how: game(n).save_pack(path, **how),
    "pack.xlsx": lambda path, n, **how: game(n).save_pack(path, **how),
    "record.yaml": lambda path, n, **how: tq.Record("Human Rogue", xp=n).save(path, **how),
    "ticks.yaml": lambda path, n, **how: tq.Checklist({"Filleath": [3 + n]}).save(path, **how),
    "page.html": lambda path, n, **how: game(n).to_html(path, **how),
    "picture.svg": lambda path, n, **how: game(n).to_svg(path, **how),
    "post.md": command("export", "{source}", "{path}"),
    "export.svg": command("export", "{source}", "{path}"),
    "batch.csv": command("simulate", "skirmish", "--games", "{n}", "--csv", "{path}"),
    **{f"template.{ending}": template for ending in ("csv", "xlsx", "yaml")},
}


def add_a_remark(path):
    if path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        book.worksheets[-1]["Z1"] = "# my remark"
        book.save(path)
    else:
        path.write_bytes(path.read_bytes().replace(b"\n", b" # my remark\n", 1))


@pytest.mark.parametrize("name", WRITERS)
def test_own_output_is_replaced_until_somebody_adds_to_it(name, tmp_path):
    write, path = WRITERS[name], tmp_path / name
    write(path, 1)
    first = path.read_bytes()
    write(path, 2)
    assert path.read_bytes() != first

    add_a_remark(path)
    remarked = path.read_bytes()
    with pytest.raises(tq.FileError):
        write(path, 1)
    assert path.read_bytes() == remarked


@pytest.mark.parametrize("name", WRITERS)
def test_a_users_file_is_replaced_only_on_request(name, tmp_path):
    write, path = WRITERS[name], tmp_path / name
    path.write_bytes(MINE)
    with pytest.raises(tq.FileError):
        write(path, 1)
    assert path.read_bytes() == MINE
    write(path, 1, overwrite=True)
    assert path.read_bytes() != MINE


@pytest.mark.parametrize("name", WRITERS)
def test_an_ending_that_names_another_format_is_refused(name, tmp_path):
    with pytest.raises(tq.FileError):
        WRITERS[name](tmp_path / "mine.pdf", 1, overwrite=True)
    assert list(tmp_path.iterdir()) == []


def test_a_refusal_names_the_way_on(tmp_path, capsys):
    (path := tmp_path / "notes.md").write_bytes(MINE)
    assert cli.main(["export", "keel-damage", str(path)]) == 2
    assert "--force" in capsys.readouterr().err
    with pytest.raises(tq.FileError, match="overwrite=True"):
        game(1).save(path.rename(tmp_path / "notes.yaml"))


def test_a_batch_is_refused_before_it_is_played(tmp_path, capsys):
    (path := tmp_path / "mine.csv").write_bytes(b"name,cost\nGlory,1\n")
    words = ["simulate", "skirmish", "--games", "100000", "--pack", str(path), "--csv", str(path)]
    assert cli.main(words) == 2
    assert "mine.csv exists" in capsys.readouterr().err


def test_a_batch_with_a_column_of_the_users_is_kept(tmp_path):
    WRITERS["batch.csv"](path := tmp_path / "batch.csv", 1)
    head, row = path.read_text("utf-8").splitlines()
    path.write_text(f"{head},rating\n{row},5\n", "utf-8")
    with pytest.raises(tq.FileError):
        WRITERS["batch.csv"](path, 1)


@pytest.mark.parametrize("comment", ["", "# My ruling\n"])
def test_a_typed_scenario_is_kept(comment, tmp_path):
    text = f"{comment}tqkit: 1\nadventure: rotten-roots\nsteps: [dungeon]\n"
    (path := tmp_path / "mine.yaml").write_text(text, "utf-8")
    with pytest.raises(tq.FileError, match="didn't write it"):
        tq.load(path).save(path)
    assert path.read_text("utf-8") == text


def test_one_kind_of_output_does_not_replace_another(tmp_path):
    tq.Record("Human Rogue").save(path := tmp_path / "ada.yaml")
    with pytest.raises(tq.FileError, match="holds a record"):
        game(1).save(path)


def test_own_output_is_known_after_git_has_changed_its_line_endings(tmp_path):
    game(1).save(path := tmp_path / "game.yaml")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    game(2).save(path)
    assert tq.load(path).cards["Cutlass"].cost == 2


def test_a_note_that_quotes_a_stamp_is_no_stamp(tmp_path):
    noted = game(1)
    noted.annotate(quote := "Written by tqkit: game, checksum 00000000")
    noted.save(path := tmp_path / "game.yaml")
    noted.save(path)
    assert quote in path.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "load"),
    [
        ("game-competitive.yaml", tq.load),
        ("record.yaml", tq.Record.load),
        ("checklist.yaml", tq.Checklist.load),
    ],
)
def test_what_the_first_release_saved_is_own_output(name, load, tmp_path):
    path = Path(shutil.copy(RELEASED / name, tmp_path))
    load(path).save(path)
    assert path.read_bytes() != (RELEASED / name).read_bytes()


PACK = {
    "cards": [
        {"name": "Cutlass", "cost": 9, "keywords": ["Edged", "Light"], "magic": True},
        {"name": "Gurgelion", "level": 2, "attack": 7, "keywords": []},
        {"name": "Dagger", "text": 'Village: =1+1, or say "boo"\nDungeon: Paweł draws.'},
        {"name": "Lantern", "effects": {"when": "village", "do": [{"draw": 1}, {"xp": 1}]}},
        {"name": "Anchor", "type": "weapon", "new": True, "cost": 3, "skill": 9},
    ],
    "numbers": {"hp_track": [7, 6, 4]},
}


@pytest.mark.parametrize("ending", ["yaml", "csv", "xlsx"])
def test_a_pack_comes_back_from_each_format(ending, tmp_path):
    mine = tq.new("gettin-under-way", seed=1, packs=[PACK])
    mine.save_pack(path := tmp_path / f"mine.{ending}")
    again = tq.new("gettin-under-way", seed=1, packs=[path])
    assert (dict(again.cards), again["Ada.hp"]) == (dict(mine.cards), 7)


def test_a_pack_is_written_in_the_format_of_its_ending(tmp_path):
    game(9).save_pack(tmp_path / "mine.xlsx")
    assert [cell.value for cell in openpyxl.load_workbook(tmp_path / "mine.xlsx").active[2]] == [
        "Cutlass",
        9,
    ]
    game(9).save_pack(tmp_path / "mine.csv")
    assert (tmp_path / "mine.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with (tmp_path / "mine.csv").open(encoding="utf-8-sig") as file:
        assert [(row["name"], row["cost"]) for row in csv.DictReader(file)] == [("Cutlass", "9")]


@pytest.mark.parametrize("ending", ["yaml", "csv", "xlsx"])
def test_saving_a_pack_keeps_the_other_games_values(ending, tmp_path):
    path = tmp_path / f"mine.{ending}"
    glory = {"cards": [{"name": "Glory", "damage": ["2 black"]}], "numbers": {"port_color": "red"}}
    party = tq.new("sea-of-swords", seed=1, packs=[glory])
    party.save_pack(path)
    game(8).save_pack(path)
    game(9).save_pack(path)
    assert tq.new("gettin-under-way", packs=[path]).cards["Cutlass"].cost == 9
    assert tq.new("sea-of-swords", seed=1, packs=[path]).share_code() == party.share_code()


def test_the_page_is_copied_beside_a_notebook_of_the_same_name(tmp_path):
    (tmp_path / "tqkit-page.ipynb").write_bytes(MINE)
    assert [play._copy_page(tmp_path) for _ in range(2)] == ["tqkit-page-2.ipynb"] * 2
    assert (tmp_path / "tqkit-page.ipynb").read_bytes() == MINE


@pytest.mark.parametrize("name", ["mine.yaml", "mine.csv", "mine.xlsx"])
def test_a_pack_holds_the_cards_that_were_made_up(tmp_path, name):
    mine = game(4)
    mine.edit_card("Doubloon", type="item", gold=5)
    mine.edit_card("Dagger", text="Village: Sing.\x0bDungeon: Dance.")
    mine.save_pack(tmp_path / name)
    cards = tq.new("gettin-under-way", packs=[tmp_path / name]).cards
    assert (cards["Doubloon"].gold, cards["Cutlass"].cost, len(cards["Dagger"].text)) == (5, 4, 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("character: Human Rogue\nxp: 200\ntqkit: 1\n", lambda: tq.Record("Human Cleric")),
        ("cleared:\n  Old Tom: [4]\ntqkit: 1\n", tq.Checklist),
        (
            "tqkit: 1\nabout: My essay\nedition: 1\nsteps: []\nstart: (left off)\n",
            lambda: game(4),
        ),
    ],
)
def test_a_file_in_the_layout_of_format_1_is_kept_if_it_says_more(tmp_path, old, new):
    path = tmp_path / "mine.yaml"
    path.write_text(old, encoding="utf-8")
    with pytest.raises(tq.FileError, match="overwrite"):
        new().save(path)
    assert path.read_text(encoding="utf-8") == old
