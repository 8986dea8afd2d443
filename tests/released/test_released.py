"""Every file of a released version opens, and gives what it gave then."""

import json

import pytest

from tests.released import readings
from tests.released.readings import EDITION, HERE, cut_to, name_of

STORED = readings.stored()


@pytest.mark.parametrize("path", STORED, ids=name_of)
def test_a_stored_file_gives_what_it_gave(path):
    recorded = json.loads(readings.record_of(path).read_bytes())
    assert cut_to(readings.reading(path), recorded) == recorded


@pytest.mark.parametrize("path", sorted(HERE.glob(f"*/{EDITION}")), ids=name_of)
def test_what_files_lean_on_is_as_it_was(path):
    recorded = json.loads(path.read_bytes())
    found = cut_to(readings.edition(recorded["facts"], readings.edition_of(path)), recorded)
    for part in recorded:
        assert found[part] == recorded[part], part


def test_every_kind_is_kept_and_no_record_has_lost_its_file():
    kinds = {"game", "scenario", "puzzle", "pack", "record", "checklist", "code", "link", "cell"}
    assert set(map(readings.kind_of, STORED)) == kinds | {"kept"}
    records = {path for path in HERE.glob("*/*.json") if path.name != EDITION}
    assert records == set(map(readings.record_of, STORED))
