"""Any sheet, row or cell that holds card data is used, or refused with its cause."""

from datetime import date

import pytest
from openpyxl import Workbook

import tqkit as tq

FIRST = [["name", "cost"], ["Trident", 1]]


@pytest.fixture
def cards(tmp_path):
    """The cards of a workbook whose first sheet is in order, and whose second has these rows."""

    def read(rows, title="More", merged=(), state="visible"):
        book = Workbook()
        sheet = book.create_sheet(title)
        for table, each in ((FIRST, book.active), (rows, sheet)):
            for row in table:
                each.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
        sheet.sheet_state = state
        book.save(tmp_path / "mine.xlsx")
        return tq.new("gettin-under-way", packs=[tmp_path / "mine.xlsx"]).cards

    return read


USED = {
    **{
        head: [[head, "Cost"], ["Cutlass", 9]] for head in ("Hero", "Weapons", "Title", "Item name")
    },
    "titles": [["My box", "v2"], ["Printed", 2024], [], ["name", "cost"], ["Cutlass", 9]],
    "a note above": [["# Cutlass", 3], ["name", "cost"], ["Cutlass", 9]],
    "a second table": [
        *(["name", "attack"], ["Dagger", 2], [], ["Weapons for sale"]),
        *(["cost", "Weapon"], [9, "Cutlass"]),
    ],
    "a card of heading words": [
        *(["name", "type", "keywords", "cost"], ["Dagger", "weapon", "Light"]),
        ["Cutlass", None, None, 9],
    ],
    "fillers": [
        ["name", "cost", "type", "effects", "value"],
        ["Cutlass", 9, "-", "n/a", "-"],
        ["Glory", "n/a", "-", "n/a", "-"],
        ["hp_track", "-", "-", "-", "7 6"],
    ],
}


@pytest.mark.parametrize("name", USED)
def test_it_is_used(name, cards):
    assert cards(USED[name])["Cutlass"].cost == 9


def test_a_hidden_sheet_is_used_and_named_as_hidden(cards):
    assert cards([["name", "cost"], ["Cutlass", 9]], state="hidden")["Cutlass"].cost == 9
    with pytest.raises(tq.FileError, match=r"sheet More \(hidden\), row 2: Trident already"):
        cards(FIRST, state="hidden")


def test_a_cell_that_is_merged_down_holds_for_each_row(cards):
    found = cards([["name", "cost"], ["Cutlass", 9], ["Dagger"]], merged=["B2:B3"])
    assert (found["Cutlass"].cost, found["Dagger"].cost) == (9, 9)


def test_only_a_title_may_be_merged_across(cards):
    rows = [["My box"], ["name", "cost", "attack"], ["Cutlass", 9]]
    assert cards(rows, merged=["A1:C1"])["Cutlass"].cost == 9
    with pytest.raises(tq.FileError, match="row 3: attack is merged"):
        cards(rows, merged=["B3:C3"])


@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Read me", [["Ask Ben about the Cutlass, it cost 4"], ["Bought", 2024], ["Cutlass"]]),
        ("Legend", [["cost", "in gold"], ["hero", "a card that fights"]]),
        ("Notes", [["Cutlass", "my copy is worn"]]),
        ("# old", [["name", "cost"], ["Cutlass", 9]]),
    ],
)
def test_notes_are_passed_over(title, rows, cards):
    assert cards(rows, title)["Cutlass"] == tq.new("gettin-under-way").cards["Cutlass"]


REFUSED = {
    "an unknown name column": ([["Karte", "cost"], ["Cutlass", 9]], "row 2: This sheet has card"),
    "no name column": ([["cost", "attack"], [9, 2]], "row 1: This sheet has card data"),
    "no headings": ([["Cutlass", "Edged"]], "row 1: This sheet has card data"),
    "pasted lines": ([["name;cost"], ["Cutlass;9"]], "row 2: This sheet has card data"),
    "above": ([["Cutlass", 9], ["name", "cost"]], "row 1: .* above the headings.* below row 2"),
    "misspelt above": ([["Cutlas", 9], ["name", "cost"]], "row 1: .* above the headings"),
    "new above": ([["Oar", "weapon", "yes"], ["name", "type", "new"]], "above the headings"),
    "a number above": ([["hp_track", "7 6"], ["name", "value"]], "above the headings"),
    "far right": ([["name", *[None] * 250, "cost"], ["Cutlass"]], "200 columns"),
    "not our column": ([["name", "Our price"], ["Cutlass", 9]], "no column 'Our price'"),
    "typed over ours": ([["name", "cost", "our cost"], ["Cutlass", None, 99]], "under 'cost'"),
    "a date": ([["name", "text"], ["Cutlass", date(2026, 2, 3)]], "text: .* made a date"),
    "an error": ([["name", "text"], ["Cutlass", "#NAME?"]], "text: .* for a formula"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_with_its_cause(name, cards):
    rows, cause = REFUSED[name]
    with pytest.raises(tq.FileError, match=cause):
        cards(rows)


def test_a_count_of_copies_is_no_remark(cards):
    assert cards([["name", "# of copies"], ["Cutlass", 3]])["Cutlass"].copies == 3


def test_keywords_that_are_typed_over_ours_are_refused(cards):
    with pytest.raises(tq.FileError, match="Type yours under 'keywords'"):
        cards([["name", "our keywords"], ["Cutlass", "Blunt"]])
