"""A puzzle and the browser, by clicks in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.player import Player


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_missing_a_puzzle_restarting_taking_a_hint_and_solving_it(lab):
    notebook = lab.open(["import tqkit as tq", "tq.load('true-colours')"])
    you = Player(table := notebook.table)
    puzzle = table.get_by_role("region", name="Puzzle")
    expect(puzzle).to_contain_text("1 turn left")
    expect(table.get_by_role("navigation", name="History")).to_contain_text("Move 0 of 0")
    expect(button(table, "Show the solution")).to_have_count(0)

    you.press("End turn")
    expect(puzzle.get_by_role("heading")).to_have_text("Missed")
    you.press("Restart")
    button(puzzle, "Hint 1 of 2").click()
    expect(puzzle).to_contain_text("The Sneak takes 6 damage")
    expect(puzzle).not_to_contain_text("the Stealth can't go")

    you.point("Stealth", "Pirate Cutthroat")
    you.point("Boarding Axe", "Pirate Cutthroat")
    you.point("Dawn Lance", "Rigging Sneak")
    you.point("Swing from the Rigging", "Rigging Sneak")
    you.press("Deal and take damage")
    expect(puzzle.get_by_role("heading")).to_have_text("Solved")
    expect(puzzle).to_contain_text("Count first, and match colours second.")
    expect(puzzle.get_by_role("img", name="met", exact=True)).to_be_visible()

    you.press("Restart")
    button(puzzle, "Hint 2 of 2").click()
    button(puzzle, "Show the solution").click()
    expect(puzzle.get_by_role("list", name="Solution")).to_have_count(0)
    button(puzzle, "Yes, show it").click()
    you.press("Next move")
    expect(puzzle.locator('[data-played="true"]')).to_contain_text("Swing from the Rigging")


def test_searching_a_rule_opening_its_scenario_and_reading_a_card(lab):
    notebook = lab.open(["import tqkit as tq", "browser = tq.Browser()\nbrowser"])
    output = notebook.output(1)
    words = output.get_by_role("searchbox")
    words.press_sequentially("do I draw a fifth voyage for a monster?")
    words.press("Enter")
    rule = output.locator(".tq-found-rule").first
    expect(rule).to_have_attribute("data-rule", "voyage.forced-draw")
    rule.get_by_role("button", name="Must I draw").click()
    table = output.get_by_role("region", name="Game table")
    expect(table).to_have_attribute("data-position", "0")
    button(output, "The ruling").click()
    expect(table).to_contain_text("She draws a fifth")
    assert notebook.run("print(browser.game['Ada.voyages.count'])") == "5"

    button(output, "Back to the rules").click()
    expect(table).to_have_count(0)
    expect(words).to_have_value("do I draw a fifth voyage for a monster?")
    button(output, "Cards").click()
    output.get_by_label("Type", exact=True).select_option("Weapon")
    Player(output).touch("Trident")
    picked = output.get_by_label("The card picked")
    expect(picked).to_contain_text("Trident")
    expect(picked.locator(".tq-field-sources")).to_contain_text("stand-in")
