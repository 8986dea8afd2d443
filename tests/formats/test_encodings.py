"""Files come back as they were typed, in the encodings that editors and spreadsheets save."""

import codecs
import subprocess
import sys

import pytest

import tqkit as tq
from tqkit import cli
from tqkit.formats.yaml import document

START = "tqkit: 1\nadventure: rotten-roots\n"
NAMES = {
    "cp1250": ["Paweł", "Małgorzata"],
    "cp1251": ["Иван", "Ольга"],
    "shift_jis": ["たろう", "さくら"],
    "cp1252": ["Jörg", "François"],
}


@pytest.mark.parametrize("encoding", NAMES)
def test_a_scenario_in_a_code_page_keeps_its_players(encoding, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(f"{START}players: [{', '.join(NAMES[encoding])}]\n", encoding)
    assert list(tq.load(file).players) == NAMES[encoding]


@pytest.mark.parametrize("encoding", NAMES)
def test_a_pack_in_a_code_page_keeps_its_names(encoding, tmp_path):
    rows = ["name;type;new;cost", *(f"{name};ally;yes;3" for name in NAMES[encoding])]
    (tmp_path / "mine.csv").write_text("\n".join(rows), encoding)
    cards = tq.new("rotten-roots", packs=[tmp_path / "mine.csv"]).cards
    assert [cards[name].name for name in NAMES[encoding]] == NAMES[encoding]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "words",
    [
        "é",
        "😀",
        "Ã©",
        "日本語の海賊たち",
        r'"\e$B \xe9"',
        "~{ab~} +AGE-",
        "<meta charset='koi8-r'> é",
    ],
    ids=lambda words: ascii(words[:8]),
)
def test_unicode_is_never_taken_for_a_code_page(words, encoding):
    text = f"{START}title: {words}\n"
    assert document.decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_one_accent_far_into_a_large_file_is_read(encoding):
    text = f"{START}steps:\n" + "  - end turn\n" * 150_000 + "  - say: Olé\n"
    assert document.decoded(text.encode(encoding)) == text


def test_importing_tqkit_loads_no_detector():
    code = "import sys, tqkit; sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_simulations_csv_tells_excel_that_it_is_utf_8(tmp_path):
    file = tmp_path / "games.csv"
    cli.main(["simulate", "skirmish", "--games", "1", "--csv", str(file)])
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    assert file.read_bytes().count(codecs.BOM_UTF8) == 1
