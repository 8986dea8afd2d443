"""Why, what if and how likely, by clicks in a real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.helpers import SWORDS

GUNNER = SWORDS + "given: {Ada.section: port, Ada.discard: [Glory x4, Grace x3], pirate.keel: 10}"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_branching_comparing_and_reading_an_explanation(lab):
    notebook = lab.open(["import tqkit as tq", "game = tq.load('keel-damage')\ngame"])
    you = Player(table := notebook.table)
    you.press("Fire the ballista")
    button(table, "Why not: Fire the ballista").click()
    expect(you.popup).to_contain_text("Firing Ballistae")
    expect(you.popup).not_to_contain_text("sea.ballista")
    table.press("Escape")
    event = table.locator(".tq-event", has_text="Ada takes 2 off")
    event.locator("summary").click()
    expect(event.get_by_text("Ada's move: Fire the ballista")).to_be_visible()

    button(table, "Lines").click()
    start = table.locator(".tq-stop", has_text="set-up")
    start.hover()
    expect(table.locator(".tq-previewing")).to_contain_text("move 0")
    you.sees("pirate.keel", 7)
    assert notebook.run("print(game['pirate.keel'])") == "5"
    start.click()
    expect(table).to_have_attribute("data-position", "0")
    you.press("End turn")

    button(table, "Line: line 2").click()
    you.popup.get_by_label("The line's name").press_sequentially("Hold fire")
    notebook.page.keyboard.press("Enter")
    expect(button(table, "Line: Hold fire")).to_be_visible()
    button(table, "Note").press("Enter")
    expect(you.popup.get_by_label("The note")).to_be_focused()
    notebook.page.keyboard.type("<img src=x>\n- is **unwise**")
    button(you.popup, "Save").click()
    expect(table.locator(".tq-remark li strong", has_text="unwise")).to_be_visible()
    expect(table.locator("img")).to_have_count(0)

    button(table, "Compare").click()
    you.popup.get_by_text("Another moment").click()
    table.locator(".tq-stop", has_text="Fire the ballista").first.click()
    expect(table.locator('[data-differs="pirate.keel"] span')).to_have_text(["7", "5"])
    expect(table.locator('[data-hand="Ada"] .tq-card').first).to_be_visible()
    expect(table.locator(".tq-comparison .tq-change-mark").first).to_have_attribute(
        "title", "Differs from the other side"
    )
    notebook.page.keyboard.press("Escape")

    table.locator('[data-fact="pirate.keel"]').click()
    expect(you.popup).to_contain_text("The pirate ship's Keel: why 7?")
    expect(you.popup).to_contain_text("This scenario")
    table.press("Escape")

    button(table, "Line: Hold fire").click()
    you.popup.get_by_text("Delete").click()
    assert notebook.run("print(len(game.lines))") == "2"
    you.press("Delete the line")
    expect(button(table, "Line: Hold fire")).to_have_count(0)
    assert table.evaluate("table => table.contains(document.activeElement)")
    assert notebook.run("print(*game.lines)") == "main"
    button(table, "Restore").click()
    expect(button(table, "Line: Hold fire")).to_have_count(1)
    assert notebook.run("print(len(game.lines))") == "2"
    assert notebook.run("game.delete_line('Hold fire'); print(*game.lines)") == "main"

    you.thing("Boarding Axe").click(button="right", position={"x": 20, "y": 10})
    you.popup.locator('[data-fact="Boarding Axe.printed.cost"]').click()
    expect(you.popup).to_contain_text("Boarding Axe's Cost: why")
    table.press("Escape")
    table.get_by_role("slider").press("ArrowRight")
    expect(table).to_have_attribute("data-position", "1")


def test_odds_before_a_gamble_and_luck_picked_after_it(lab):
    notebook = lab.open(
        [
            "import pathlib, tqkit as tq",
            f"_ = pathlib.Path('gunner.yaml').write_text({GUNNER!r}, 'utf-8')",
            "game = tq.load('gunner.yaml')\ngame",
        ]
    )
    you = Player(table := notebook.table)
    button(table, "Odds").click()
    keel = you.popup.get_by_role("region", name="The pirate ship's Keel")
    expect(keel.locator(".tq-bar small")).to_have_text(["2/7", "4/7", "1/7"])
    you.press("Play it")

    hits = 10 - int(notebook.run("print(game['pirate.keel'])"))
    button(table, "Pick other luck for move 1").click()
    you.popup.locator(".tq-pills button").last.click()
    other = you.popup.locator("button.tq-bar")
    change = 1 if other.get_attribute("data-value") == "Glory" else -1
    other.click()
    expect(table).to_have_attribute("data-position", "2")
    assert notebook.run("print(game['pirate.keel'], len(game.lines))") == f"{10 - hits - change} 2"


def test_the_odds_of_voyages_are_never_another_moves_while_they_are_worked_out(lab):
    cell = "game = tq.new('gettin-under-way', seed=1, bots=['Ben']).after('dungeon')\ngame"
    you = Player(table := lab.open(["import tqkit as tq", cell]).table)
    button(table, "Odds").click()
    expect(you.popup).to_contain_text("These odds are exact")
    button(you.popup, "Draw 4 Voyages").click()  # These are sampled, for two seconds.
    expect(you.popup).to_contain_text("Working out the odds")
    expect(you.popup).to_contain_text("samples")
