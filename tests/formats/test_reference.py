"""The generated reference is fresh, and the JSON Schema agrees with the reader."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

import tqkit as tq
from tools import reference
from tqkit.engine.cards.vocabulary import as_written
from tqkit.formats.packs import templates

PACKAGE = Path(tq.__file__).parent
SCHEMA = json.loads((PACKAGE / "schema.json").read_text("utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def faults(text):
    return [error.message for error in VALIDATOR.iter_errors(yaml.load(text, Loader))]


def test_the_generated_files_are_fresh():
    for path, text in reference.generated().items():
        assert path.read_text("utf-8") == text, "Run: make reference"
    Draft202012Validator.check_schema(SCHEMA)


def test_every_word_and_key_is_described():
    rows = [line for line in reference.page().splitlines() if line.startswith("| `")]
    assert len(rows) > 150
    assert [row for row in rows if row.endswith("|  |")] == []


def test_every_shipped_scenario_fits():
    files = sorted((PACKAGE / "scenarios").rglob("*.yaml"))
    assert len(files) == len(tq.scenarios)
    assert {file.name: found for file in files if (found := faults(file.read_bytes()))} == {}


@pytest.mark.parametrize("adventure", tq.adventures)
def test_every_template_fits(adventure):
    assert faults(templates.template(tq.adventures[adventure], "yaml")) == []


@pytest.mark.parametrize("adventure", ["random", "skirmish"])
def test_every_built_in_card_fits(adventure):
    cards = [
        {field: as_written(getattr(card, field)) for field in card.fields()}
        for card in tq.new(adventure).cards.values()
    ]
    assert list(VALIDATOR.iter_errors({"cards": cards})) == []


def test_a_saved_game_fits(tmp_path):
    game = tq.new("rotten-roots", ["No", "007"], seed=1, packs={"numbers": {"hp_track": [5, 4]}})
    game.edit_card("Dagger", cost=2, text="Sing.")
    game.play("dungeon")
    game.undo()
    game.play("village bazaar", "end turn")
    game.save(tmp_path / "game.yaml")
    assert faults((tmp_path / "game.yaml").read_bytes()) == []


@pytest.mark.parametrize(
    "bad",
    [
        "stepz: []",
        "table: empty",
        "turns: 0",
        "steps: [{sya: hello}]",
        "steps: [{say: hello, mark: here}]",
        "variations: [{steps: []}]",
        "cards: [{cost: 2}]",
        "cards: [{name: Dagger, cost: -1}]",
        "cards: [{name: Dagger, atack: 1}]",
        "cards: [{name: Dagger, effects: {when: village, do: {drow: 1}}}]",
        "cards: [{name: Dagger, effects: {when: teatime, do: {draw: 1}}}]",
        "cards: [{name: Dagger, effects: {when: village, do: {draw: 1}, cites: card.text}}]",
        "numbers: {hp_track: [6, 0]}",
        "pack: {numbers: {port_color: pink}}",
    ],
)
def test_what_the_reader_refuses_does_not_fit(bad, tmp_path):
    head = "tqkit: 1\nadventure: rotten-roots\n"
    assert faults(head) == []
    assert faults(head + bad)
    (tmp_path / "bad.yaml").write_text(head + bad, encoding="utf-8")
    with pytest.raises(tq.FileError):
        tq.load(tmp_path / "bad.yaml")
