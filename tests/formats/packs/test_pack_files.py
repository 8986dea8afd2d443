"""Packs as people and spreadsheets save them read like clean ones, or say all that is wrong."""

import io
import re
import zipfile

import pytest
from openpyxl import Workbook

import tqkit as tq

CSV = """name,level,cost,vp,keywords,value
Épée,,2,-1,"Edged, Light",
"Taegen ""The Fox"" Glynfir",2,9,,,
Craftsman's Tools,,,,Harbour,
hp_track,,,,,"7, 5, 3"
"""
ROWS = [
    ["name", "level", "cost", "vp", "keywords", "value"],
    ["Épée", None, 2, -1, "Edged, Light"],
    ['Taegen "The Fox" Glynfir', 2, 9],
    ["Craftsman's Tools", None, None, None, "Harbour"],
    ["hp_track", None, None, None, None, "7, 5, 3"],
]
YAML = """cards:
  - name: Épée
    cost: 2
    vp: -1
    keywords: [Edged, Light]
  - {name: Taegen "The Fox" Glynfir, level: 2, cost: 9}
  - {name: Craftsman's Tools, keywords: [Harbour], light: }
numbers:
  hp_track: [7, 5, 3]
"""


def separated(mark):
    return "\n".join(mark.join("" if c is None else str(c) for c in row) for row in ROWS)


def curly(text):
    return re.sub('"+The Fox"+', "“The Fox”", text).replace("'", "’")


def workbook(*tables):
    book, stream = Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(tables, 1):
        sheet = book.create_sheet(f"Box {number}")
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def each_cell(change):
    return [[change(cell) if cell is not None else None for cell in row] for row in ROWS]


ANY_TEXT = {
    "clean": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: curly(text).encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "capitals": lambda text: text.upper().encode(),
    "no accents": lambda text: text.replace("Épée", "epee").encode(),
    "spacing": lambda text: text.replace("s Cove", "s   Cove ").replace("hp_t", "HP  T").encode(),
    "curly quotes": lambda text: curly(text).encode(),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "+2": lambda text: re.sub(r"\b(\d)\b(?<!-1)", r"+\1", text).encode(),
    "2.0": lambda text: re.sub(r"\b(\d)\b", r"\1.0", text).encode(),
    "a true minus": lambda text: text.replace("-1", "−1").encode(),
    "Roman levels": lambda text: text.replace(",2,9", ",II,9").replace("l: 2", "l: II").encode(),
}
FILES = {
    **{f"{name}.csv": saved(CSV) for name, saved in ANY_TEXT.items()},
    **{f"{name}.yaml": saved(YAML) for name, saved in ANY_TEXT.items()},
    "semicolons.csv": separated(";").replace(";9", ";9,0").encode(),
    "tabs.txt": separated("\t").encode("utf-16"),
    "title.csv": f"sep=,\nMy cards; all, of them\nName\n,,,\n{CSV},,,\n".encode(),
    "headings.csv": CSV.replace(
        "name,level,cost,vp", " Card Name,LEVEL , Cost,Victory points"
    ).encode(),
    "quoted.yaml": YAML.replace("t: 2", "t: “2”")
    .replace("[Edged, Light]", "Edged, Light")
    .encode(),
    "title.yaml": f"# My cards\n---\ntqkit: 1\n{YAML}".encode(),
    "clean.xlsx": workbook(ROWS),
    "title.xlsx": workbook([["My cards"], [], *([None, *row] for row in ROWS), [], [" "]]),
    "text.xlsx": workbook(
        each_cell(lambda c: f"{c:+}" if isinstance(c, int) else f" {c.upper()} ")
    ),
    "floats.xlsx": workbook(each_cell(lambda c: f"{c:.1f}" if isinstance(c, int) else curly(c))),
    "sheets.xlsx": workbook([["Notes"]], ROWS[:3], [ROWS[0], *ROWS[3:]]),
}


@pytest.fixture
def deal(tmp_path):
    def dealt(name, raw):
        (tmp_path / name).write_bytes(raw if isinstance(raw, bytes) else raw.encode())
        return tq.new("the-winds-are-shiftin", seed=1, packs=[tmp_path / name])

    return dealt


@pytest.mark.parametrize("name", FILES)
def test_it_reads_like_the_clean_file(name, deal):
    game = deal(name, FILES[name])
    owned = {
        (title, field): getattr(card, field) if field != "keywords" else card.folded_keywords
        for title, card in game.cards.items()
        for field, source in card.sources.items()
        if source.kind == "owner"
    }
    assert owned == {
        ("Épée", "cost"): 2,
        ("Épée", "vp"): -1,
        ("Épée", "keywords"): {"edged", "light"},
        ('Taegen "The Fox" Glynfir 2', "cost"): 9,
        ("Craftsman's Tools", "keywords"): {"harbour"},
    }
    assert game["Ada.hp"] == 7


BAD_ROWS = [
    ["name", "cost", "atack", "value"],
    ["Cutlass", 1],
    ["Cutlas", 2],
    ["Trident", "2.5"],
    ["cutlass", 3],
    [None, 4],
    ["hp_track", None, None, "6, none"],
    ["Shortbow", "1,000"],
]
BAD_YAML = """cards:
  - {name: Cutlass, cost: 1}
  - {name: Cutlas, cost: 2}
  - {name: Trident, cost: 2.5, atack: 1}
  - {name: cutlass, cost: 3}
  - {cost: 4}
numbers: {hp_track: [6, none],
  hp_trak: 3}
"""


@pytest.mark.parametrize(
    ("name", "raw", "places"),
    [
        ("a.csv", "\n".join(";".join(str(c or "") for c in r) for r in BAD_ROWS), "row 1345678"),
        ("a.xlsx", workbook(BAD_ROWS), "row 1345678"),
        ("a.yaml", BAD_YAML, "line 3445678"),
    ],
    ids=["csv", "xlsx", "yaml"],
)
def test_one_message_lists_every_problem(name, raw, places, deal):
    with pytest.raises(tq.FileError) as caught:
        deal(name, raw)
    unit, numbers = places.split()
    assert "".join(re.findall(rf", {unit} (\d):", str(caught.value))) == numbers
    assert "Did you mean 'Cutlass'" in str(caught.value)


def bomb():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 51_000_000)
    return stream.getvalue()


REFUSED = {
    "empty.csv": (lambda: "", "No row of headings"),
    "columns.csv": (lambda: "name,cost,Cost\nCutlass,1,2", "two columns for cost"),
    "stray.csv": (lambda: "name,keywords\nCutlass,Edged,Light", "row 2: 'Light' is under no"),
    "quote.csv": (lambda: 'name,cost\n"Cutlass,1\nTrident,2', "row 2: A cell's quotation"),
    "long.csv": (lambda: "name,cost\n" + "Cutlass,1\n" * 5000, "5,000 rows"),
    "large.csv": (lambda: "name,cost\n" + " " * 5_000_000, "5 MB"),
    "formula.xlsx": (lambda: workbook([["name", "cost"], ["Cutlass", "=1+1"]]), "no result"),
    "far down.xlsx": (
        lambda: workbook([*ROWS, *[[]] * 25_000, ["Cutlass", None, 1]]),
        "5,000 rows",
    ),
    "cut.xlsx": (lambda: workbook(ROWS)[:900], "can't be read as a workbook"),
    "bomb.xlsx": (bomb, "more than 50 MB"),
    "old.xls": (lambda: b"\xd0\xcf\x11\xe0\xa1", "Save it as XLSX"),
    "twice.yaml": (lambda: "cards:\n- name: Cutlass\n  cost: 1\n  cost: 2", "line 4: .* line 3"),
    "cased.yaml": (lambda: "cards: [{name: Cutlass, cost: 1, Cost: 2}]", "given twice"),
    "numbers.yaml": (lambda: "numbers: {hp_track: 5, HP track: 6}", "given twice"),
    "tag.yaml": (lambda: "cards: !!python/object/apply:list []", "isn't allowed"),
    "source.yaml": (lambda: "cards: [{name: Cutlass, sources: {cost: printed}}]", "come from"),
    "scenario.yaml": (lambda: "tqkit: 1\nadventure: random", "isn't a card pack"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_says_why(name, deal):
    content, message = REFUSED[name]
    with pytest.raises(tq.FileError, match=message):
        deal(name, content())
