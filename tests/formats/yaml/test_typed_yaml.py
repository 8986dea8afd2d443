"""What is typed in YAML is used, or refused with its line and its cause."""

import pytest

import tqkit as tq

START = "tqkit: 1\nadventure: gettin-under-way\n"


@pytest.fixture
def write(tmp_path):
    def written(text, name="mine.yaml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return written


@pytest.mark.parametrize(
    "entry",
    [
        "{name: Cutlass, cost:9, attack: 4}",
        "{name:Cutlass,cost:9,attack:4}",
        "{name: Cutlass, cost :9, attack: 4, gold: , text: }",
        "name: Cutlass #mine\n    cost: 9 #5 before\n    attack: 4\n    text:  # as ours",
    ],
)
def test_a_card_has_the_numbers_typed(entry, write):
    pack = write(f"# Épée 😀\r\ncards:\n  - {entry}\n")
    card = tq.new("gettin-under-way", packs=[pack]).cards["Cutlass"]
    assert (card.cost, card.attack) == (9, 4)
    assert card.text == tq.new("gettin-under-way").cards["Cutlass"].text


def test_a_missing_space_is_forgiven_in_any_braces(write):
    text = """players: {Ann, Bob}
options: {guardian_level:5}
numbers: {treasure_price:7}
cards: [{name: Dagger, effects: {when:village, do: {draw:2}}}]
given: {Ann.xp:3, Ann.hand:Dagger}
steps:
  - set: {Bob.xp:4}
  - expect: {Ann.xp:3, Bob.xp:4}
"""
    game = tq.load(write(START + text))
    assert (game["Ann.xp"], game["Ann.hand"]) == (3, ["Dagger"])
    assert game.cards["Dagger"].effects[0].do[0].draw == 2
    assert tq.check(write(START + text)).ok


@pytest.mark.parametrize(
    ("rest", "line", "cause"),
    [
        ("cards: [{name: Cutlass, keywords: Edged, Heavy}]", 3, "as in 'Edged, Heavy'"),
        ('cards: [{name: Cutlass, keywords: "Edged", "Heavy"}]', 3, "'Heavy' has no value"),
        ("cards:\n- {name: Cutlass, text: Draw a card, then discard}", 4, "the comma before it"),
        ("cards: [{name: Cutlass, cost 9}]", 3, "give it a colon"),
        ("cards: [{name: Cutlass, magic}]", 3, "'magic' has no value"),
        ('cards: [{name: Cutlass, text:"Draw"}]', 3, "space after its colon"),
        ("cards:\n- name: Cutlass\n  cost:9\n  attack: 1", 5, "space after the colon"),
        ("cards:\n- name: Cutlass\n  cots:", 5, "Did you mean 'cost'"),
        ("cards:\n- name: Cutlass\n  text: Roll a die #2", 5, "'#2' would be lost"),
        ("cards:\n- name: Cutlass\n  text: Gain gold per # of Heroes", 5, "would be lost"),
        ("cards:\n- {name: Potion #2, type: item}", 4, "would be lost"),
        ("title: #1 of 3", 3, "would be lost"),
        ("numbers: {hp_track: 7, 6, 4}", 3, "square brackets"),
        ("numbers: {hp_trak: }", 3, "'hp_track'"),
        ("given: {Ada.hand: Dagger, Lantern}", 3, "square brackets"),
        ("given: {Ada.hand}", 3, "has no value"),
        ("options: {heroes: Nimiane, Walnut}", 3, "square brackets"),
        ("players: {Ada: Human Fighter, Ben Human Cleric}", 3, "has no value"),
        ("steps:\n- {say: Hello, you}", 4, "in quotes"),
        ("stepps:", 3, "Did you mean 'steps'"),
        ("pack:\n  crads:", 4, "no key 'crads'"),
    ],
)
def test_a_scenario_that_would_lose_a_value_is_refused(rest, line, cause, write):
    with pytest.raises(tq.FileError, match=f"line {line}: .*{cause}"):
        tq.load(write(f"{START}{rest}\n"))


def test_every_lost_value_is_listed(write):
    pack = write("cards:\n- {name: Cutlass, text: a, b}\n- {name: Dagger, text: c, d}\n")
    with pytest.raises(tq.FileError, match=r"(?s)line 2: 'b'.*line 3: 'd'"):
        tq.new("gettin-under-way", packs=[pack])


def test_quotes_keep_commas_and_number_signs(write):
    pack = write('cards: [{name: Cutlass, text: "Roll die #2, then discard"}]')
    (line,) = tq.new("gettin-under-way", packs=[pack]).cards["Cutlass"].text
    assert "Roll die #2, then discard" in line


def test_other_files_refuse_a_blank_key_or_a_lone_word(write):
    with pytest.raises(tq.FileError, match="Did you mean 'numbers'"):
        tq.new("skirmish", packs=[write("cards: []\nnumbrs:\n")])
    with pytest.raises(tq.FileError, match="Did you mean 'items'"):
        tq.Record.load(write("character: Human Rogue\nxp: 60\nitmes:\ntqkit: 1\n"))
    with pytest.raises(tq.FileError, match="square brackets"):
        tq.Checklist.load(write("cleared: {Gurgelion: 4, 5}\ntqkit: 1\n"))
    cell = 'name,effects\nCutlass,"{when: spoils, do: {by_hand: Draw, then discard}}"'
    with pytest.raises(tq.FileError, match=r"row 2: effects: 'then discard' has no value"):
        tq.new("gettin-under-way", packs=[write(cell, "mine.csv")])


def test_none_brings_ours_back_only_for_a_real_field():
    game = tq.new("gettin-under-way")
    ours = game.cards["Cutlass"].cost
    game.edit_card("Cutlass", cost=ours + 1)
    with pytest.raises(tq.BadValue, match="Did you mean 'cost'"):
        game.edit_card("Cutlass", cots=None)
    game.edit_card("Cutlass", cost=None)
    assert game.cards["Cutlass"].cost == ours
