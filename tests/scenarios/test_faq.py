"""Every question that the rulebooks answer is a position to play."""

import pytest

import tqkit as tq
from tqkit.formats import schema
from tqkit.formats.scenario.shipped import document_of

SEAS, ROOTS = "*Raging Seas*, FAQ", "*Rotten Roots*, FAQ"
VOYAGES = "*Raging Seas*, Voyage Clarifications"
# In the books' order: the section, the rule that answers it, and the scenario.
QUESTIONS = [
    (SEAS, "faq.steele-light", "steele-in-a-party"),
    (SEAS, "faq.boarded-placement", "placed-while-boarded"),
    (SEAS, "faq.spyglass-second", "two-spyglasses"),
    (SEAS, "faq.spyglass-pool", "spyglass-pool"),
    (SEAS, "faq.adaltrude-unwounded", "adaltrude-unwounded"),
    (SEAS, "faq.adaltrude-no-gold", "adaltrude-asks-around"),
    (SEAS, "faq.adaltrude-last-turn", "adaltrude-last-turn"),
    (SEAS, "faq.castaway-random", "castaway-die"),
    (SEAS, "faq.nimiane-die", "nimiane-and-the-die"),
    (SEAS, "faq.nimiane-weapon", "nimiane-and-the-weapon"),
    (SEAS, "faq.cursed-keyword", "cursed-is-no-curse"),
    (ROOTS, "faq.discard-from-deck", "discarding-from-the-deck"),
    (ROOTS, "faq.column", "a-column-of-rooms"),
    (ROOTS, "faq.mushroom-herd", "mushroom-spores"),
    (ROOTS, "faq.deck-runs-out", "deck-runs-out"),
    (ROOTS, "faq.search-discard", "searching-the-discards"),
    (ROOTS, "faq.negative-skill", "shape-change"),
    (VOYAGES, "voyage.not-in-hand", "play-area"),
    (VOYAGES, "voyage.lasts-the-turn", "voyage-lasts-the-turn"),
    (VOYAGES, "voyage.draw-while-boarded", "voyaging-while-boarded"),
    (VOYAGES, "voyage.forced-draw", "a-fifth-voyage"),
    (VOYAGES, "voyage.stays-complete", "voyage-stays-complete"),
    (VOYAGES, "voyage.stays-incomplete", "bursting-with-swag"),
]
each_question = pytest.mark.parametrize(
    ("section", "rule", "name"), QUESTIONS, ids=[name for _, _, name in QUESTIONS]
)


def steps_of(name):
    return schema.ScenarioFile.model_validate(document_of(tq.scenarios[name]).data).steps


def test_there_is_one_scenario_for_each_of_the_17_questions_and_6_clarifications():
    sections = [section for section, _, _ in QUESTIONS]
    assert [sections.count(each) for each in (SEAS, ROOTS, VOYAGES)] == [11, 6, 6]
    shipped = [s.name for s in tq.scenarios.values() if s.kind == "faq"]
    assert sorted(shipped) == sorted(name for _, _, name in QUESTIONS)


@each_question
def test_it_asks_answers_and_marks_the_ruling(section, rule, name):
    scenario, steps = tq.scenarios[name], steps_of(name)
    assert scenario.title.endswith("?")
    assert section in scenario.about
    assert tq.rules[rule].source.kind == "printed"

    after = steps[steps.index(schema.MarkStep(mark="ruling")) + 1 :]
    moves = (n for n, step in enumerate(after) if isinstance(step, str))
    there = after[: next(moves, len(after))]
    cited = [r for step in there if isinstance(step, schema.ExpectStep) for r in step.cites]
    assert cited
    # Where the ruling is that nothing happens, no event cites it, and a refusal does.
    assert rule in cited + [step.rule for step in there if isinstance(step, schema.RefuseStep)]


@each_question
def test_it_has_a_wrong_play_and_ends_in_a_what_if(section, rule, name):
    game, steps = tq.load(name), steps_of(name)
    others = set(game.lines) - {"main", "what if"}
    assert others or any(isinstance(step, schema.RefuseStep) and step.rule for step in steps)
    assert not any(line.startswith("line ") for line in others)
    for line in ("what if", *others):
        assert tq.compare(game, "main", line).differences

    assert steps[-1].say.startswith("What if")
    assert "**try it**" in steps[-1].say
    file = schema.ScenarioFile.model_validate(document_of(tq.scenarios[name]).data)
    (answer,) = (v for v in file.variations if schema.LineStep(line="what if") in v.steps)
    assert answer.start == "try it"
    assert {schema.SayStep, schema.ExpectStep} <= {type(step) for step in answer.steps}


@pytest.mark.parametrize(
    ("name", "mark", "moves", "reason"),
    [
        ("adaltrude-asks-around", "ruling", ["choose Cy", "lend Adventurer"], "with gold"),
        ("nimiane-and-the-die", "try it", ["use Whirlpool", "choose 7"], "face of a d6"),
        ("nimiane-and-the-weapon", "try it", ["choose Adventurer"], "Skill"),
        ("two-spyglasses", "ruling", ["choose Fireball"], "revealed just now"),
        ("discarding-from-the-deck", "try it", ["use Magic Flute", "choose Walnut"], "discarded"),
    ],
)
def test_a_wrong_choice_is_told_what_the_right_ones_have_in_common(name, mark, moves, reason):
    game = tq.load(name).at(mark)
    for move in moves[:-1]:
        game.play(move)
    with pytest.raises(tq.IllegalMove, match=reason):
        game.play(moves[-1])
