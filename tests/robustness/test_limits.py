"""Input that would take minutes is refused by a limit, or gets a bounded amount of work."""

import difflib
import io
import zipfile

import openpyxl
import pytest

import tqkit as tq
from tests.helpers import QUEST, scenario, text_of
from tqkit.formats import limits
from tqkit.formats.share import share_codes

BARE = {"tqkit": 1, "adventure": "rotten-roots", "players": ["Ada", "Ben"], "table": "bare"}


def many(count, text):
    return "".join(text.replace("@", str(number)) for number in range(count))


def loaded(folder, rest):
    (folder / "file.yaml").write_text(text_of(QUEST) + rest, "utf-8")
    return tq.load(folder / "file.yaml")


def pack(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tq.new("rotten-roots", seed=1, packs=[folder / name])


@pytest.mark.parametrize(
    ("rest", "line", "limit"),
    [
        (many(2001, "key@: 1\n"), 1, "longer than the limit of 2,000"),
        ("bots: [" + "Ada, " * 2001 + "]", 5, "longer than the limit of 2,000"),
        ("steps:\n" + "- luck: 1 x100000\n" * 6, 11, "500,000 values"),
        ("steps:\n" + "- refuse: done x100000\n" * 6, 11, "500,000 values"),
        ("steps:\n" + "- set: {Ada.deck: Dagger x1000}\n" * 501, 506, "500,000 values"),
        ("steps:\n" + "- say: Well?\n" * 2001, 2006, "2,000 notes"),
        ("steps:\n" + many(2001, "- line: L@\n- done\n"), 4006, "2,000 named lines"),
        ("steps:\n- expect: {}\n  cites: [" + "r, " * 101 + "]", 7, "at most 100"),
        ("cards:\n- {name: Dagger, keywords: [" + "a, " * 1000 + "]}", 6, "1,000 values"),
        ('cards:\n- {name: Dagger, text: "' + "a\\n" * 1001 + '"}', 6, "1,000 lines"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_scenario_past_a_limit_is_told_which_and_where(tmp_path, rest, line, limit):
    with pytest.raises(tq.FileError, match=limit) as error:
        loaded(tmp_path, rest)
    assert error.value.line == line


def test_only_steps_may_be_a_long_list(tmp_path):
    steps = ["say: Well?", "luck: 1"] * 1001
    assert len(loaded(tmp_path, f"steps: [{', '.join(steps)}]").lines["main"]) == 1001
    assert len(tq.scenario(**BARE, steps=[{"luck": 1}] * 2001).lines["main"]) == 2001
    with pytest.raises(tq.FileError, match="2,000"):
        tq.load(share_codes.packed(BARE | {"bots": ["Ada"] * 2001}))


def test_what_could_not_be_opened_again_is_not_written(tmp_path, monkeypatch):
    game = scenario(QUEST).after("village temple", "end turn")
    monkeypatch.setattr(limits, "MOST_STEPS", 1)
    for write in (game.share_code, lambda: game.save(tmp_path / "game.yaml")):
        with pytest.raises(tq.FileError, match="limit of 1 steps"):
            write()
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "make",
    [
        lambda folder, n: loaded(folder, "steps:\n" + many(n, "- sey@: a\n")),
        lambda folder, n: loaded(folder, many(n, "titel@: a\n")),
        lambda folder, n: loaded(folder, "numbers:\n" + many(n, " hp_trak@: 1\n")),
        lambda folder, n: loaded(folder, "cards:\n" + "- {name: Dagger, cots: 1}\n" * n),
        lambda folder, n: pack(folder, "p.csv", "name,cost\n" + "Dagger,1,stray\n" * n),
    ],
)
def test_reading_stops_at_500_problems(tmp_path, monkeypatch, make):
    def comparisons(count):
        made = []
        monkeypatch.setattr(difflib.SequenceMatcher, "ratio", lambda _: made.append(1) or 0.0)
        with pytest.raises(tq.FileError, match=r"there are more problems\.$") as error:
            make(tmp_path, count)
        assert len(str(error.value).splitlines()) == 501
        return len(made)

    assert comparisons(900) == comparisons(600)


def workbook(member, end, more):
    book, plain, stuffed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["name", "cost"])
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(stuffed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(end, more * (member in name) + end))
    return stuffed.getvalue()


SHEET = b'<sheet xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
SHEET += b'name="Again" sheetId="2" r:id="rId1"/>'


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "name,cost" + ",cost" * 200, "200 columns"),
        (lambda: "name,cost\nDagger," + "1" * 200_000, "row 2: A cell is too long"),
        (lambda: workbook("sheet1", b"</sheetData>", b"<row/>" * 300_000), "too many cells"),
        (lambda: workbook("styles", b"</cellXfs>", b"<xf/>" * 100_000), "too many cells or styles"),
        (lambda: workbook("workbook", b"</sheets>", SHEET * 50), "more than 50 sheets"),
    ],
)
def test_a_table_past_a_limit_is_told_which(tmp_path, make, limit):
    with pytest.raises(tq.FileError, match=limit):
        pack(tmp_path, "pack", make())


def test_empty_columns_and_rows_count_for_nothing(tmp_path):
    text = "name,cost" + "," * 16_000 + "\nDagger,7" + "," * 16_000 + "\n" * 6000
    assert pack(tmp_path, "pack.csv", text).cards["Dagger"].cost == 7


def test_a_text_given_for_a_path_is_not_repeated_whole():
    with pytest.raises(tq.FileError) as error:
        tq.load("a few words " * 10_000)
    assert len(str(error.value)) < 1000


def test_a_name_that_ends_like_a_repeat_is_no_repeat():
    game = scenario(QUEST)
    game.mark("again x999999999")
    assert tq.load(game.share_code()).marks == ["again x999999999"]


@pytest.mark.parametrize("keys", [{"seed": 10**5000}, {"given": {10**5000: 1}}, {"k" * 5000: 1}])
def test_a_huge_number_or_key_in_python_gets_a_short_error(keys):
    with pytest.raises(tq.BadValue) as error:
        tq.scenario("skirmish", **keys)
    assert len(str(error.value)) < 1000
