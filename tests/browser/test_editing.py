"""Building, recording and saving a position by clicks in a real JupyterLab."""

import json
import subprocess
import sys

import yaml
from playwright.sync_api import expect

from tests.browser.player import HUGE, Player, upload

MARKUP = "<img src=x onerror=alert(1)><script>alert(1)</script>"


class Builder(Player):
    @property
    def editor(self):
        return self.table.get_by_role("region", name="Editor")

    def button(self, name):
        return self.table.get_by_role("button", name=name, exact=True)

    def field(self, label):
        return self.editor.get_by_label(label, exact=True)

    def place(self, name):
        return self.editor.get_by_role("region", name=name.replace("'", "\u2019"), exact=True)

    def switch(self):
        self.table.get_by_role("switch", name="Edit").click()

    def settle(self):
        expect(self.table).to_have_attribute("data-busy", "false")
        expect(self.editor).to_have_attribute("aria-busy", "false")

    def find(self, text):
        self.field("Find a card").fill(text)
        self.field("Find a card").press("Enter")

    def put(self, place):
        self.press("Put in " + place.replace("'", "\u2019"))
        self.settle()

    def play(self, move):
        before = self.position
        self.table.get_by_role("button", name="All moves").click()
        self.popup.locator(f'[data-move="{move}"]').click()
        self._wait_to_leave(before)

    def lift(self, source, target):
        mouse = self.table.page.mouse
        target.scroll_into_view_if_needed()
        source.hover(position={"x": 14, "y": 8})
        mouse.down()
        box = target.bounding_box()
        mouse.move(box["x"] + box["width"] / 2, box["y"] + min(12, box["height"] / 2), steps=4)

    def drag(self, source, target):
        before = self.position
        self.lift(source, target)
        self.table.page.mouse.up()
        self._wait_to_leave(before)
        self.settle()


def python(*arguments):
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def fact(notebook, name):
    return json.loads(notebook.run(f"import json; print(json.dumps(game[{name!r}]))"))


def test_a_boarding_party_from_a_bare_table_to_a_checked_file(lab):
    notebook = lab.open(["import tqkit as tq", "form = tq.Launcher('barnacle-crushers')\nform"])
    notebook.page.get_by_role("button", name="Bare table").click()
    you = Builder(notebook.table)

    you.find("Bruiser")
    you.field("Attack").fill("5")
    you.button("Make the card").click()
    you.put("Ada's Hand")
    you.find("cook")
    you.button("Edit its values").click()
    for label, value in {"Health": "4", "Wounds": "2", "XP": "5"}.items():
        you.field(label).fill(value)
    you.button("Use these values").click()
    expect(you.button("Back to ours")).to_be_visible()
    you.button("Position").click()
    you.find("cook")
    you.touch("Klubba Island")
    expect(you.thing("Cook")).to_be_visible()
    you.find("hearty crew")
    you.put("Voyages deck")
    you.field("Ada.xp").fill("3")
    you.button("Record").click()
    you.sees("Ada.xp", 3)

    for move in ("dungeon", "voyage 1", "resolve A Hearty Crew", "move Klubba Island"):
        you.play(move)
    you.point("Cook")
    you.press("End turn")
    you.button("Pin Ada.boarders").click()
    expect(you.button("Unpin Ada.boarders")).to_be_visible()
    you.table.locator(".tq-seat", has_text="Ada").click()
    you.table.locator('[data-fact="Ada.xp"]').click()
    you.button("Pin this number").click()
    expect(you.button("Unpin Ada.xp")).to_be_visible()
    you.play("dungeon")
    you.table.locator(".tq-seat", has_text="Ada").click()
    you.touch("Cook")
    you.button("Pin this refusal").click()
    expect(you.place("Pins")).to_contain_text("boarding.battle-at-port")
    you.field("Narration").fill("The Cook is Ada's to fight.")
    you.button("Save").click()
    you.field("Title").fill("Cook aboard")
    you.button("Save beside the notebook").click()
    expect(you.editor).to_contain_text("Saved as")

    file = notebook.path.with_name("cook-aboard.yaml")
    steps = yaml.safe_load(file.read_text("utf-8"))["steps"]
    assert {"expect": {"Ada.boarders": ["Cook"], "Ada.xp": 3 + 5}} in steps
    assert {"refuse": "battle Cook", "rule": "boarding.battle-at-port"} in steps
    assert {"say": "The Cook is Ada's to fight."} in steps
    python("-m", "tqkit", "check", str(file))

    you.button("Save beside the notebook").click()
    you.button("Keep it").click()
    with notebook.page.expect_download() as download:
        you.button("Download").click()
    assert download.value.suggested_filename == file.name
    assert download.value.path().read_text("utf-8") == file.read_text("utf-8")

    you.button("Copy as Python").click()
    cell = you.field("The Python").input_value()
    facts = json.loads(python("-c", f"{cell}\nimport json; print(json.dumps(game.facts))"))
    assert facts == json.loads(notebook.run("import json; print(json.dumps(form.game.facts))"))
    assert (facts["Ada.boarders"], facts["Ada.wounds"]) == (["Cook"], 2)


def test_dragging_and_the_keyboard_way(lab):
    given = {
        "Ada.hand": ["Glory", "Grace"],
        "Ada.deck": ["Stealth", "Cantrip"],
        "bow.encounters": ["Reef Raider"],
        "Reef Raider.damage": 1,
    }
    cell = (
        f"game = tq.scenario('sea-of-swords', table='bare', given={given})\ntq.Table(game, 'Ada')"
    )
    notebook = lab.open(["import tqkit as tq", cell])
    you, keys = Builder(notebook.table), notebook.page.keyboard
    you.switch()
    expect(you.table.get_by_label("Seat")).to_have_value("all")
    you.settle()

    you.drag(you.thing("Reef Raider"), you.thing("Stern"))
    assert (fact(notebook, "stern.encounters"), you.position) == (["Reef Raider"], 1)
    assert fact(notebook, "Reef Raider.damage") == 1
    you.drag(you.thing("Glory"), you.table.locator(".tq-seat", has_text="Ben"))
    assert (fact(notebook, "Ada.hand"), fact(notebook, "Ben.hand")) == (["Grace"], ["Glory"])
    deck = you.place("Ada's Deck").get_by_role("button")
    you.drag(deck.last, deck.first)
    expect(deck).to_have_text(["Cantrip", "Stealth"])

    you.thing("Grace").press("Enter")
    expect(you.button("Put in Ada\u2019s Deck")).to_be_focused()
    keys.press("Enter")
    expect(deck).to_have_text(["Grace", "Cantrip", "Stealth"])
    deck.last.press("Delete")
    expect(deck).to_have_text(["Grace", "Cantrip"])
    keys.press("ArrowLeft")
    expect(deck).to_have_text(["Grace", "Cantrip", "Stealth"])
    you.find("reef raider")
    you.field("Copies").fill("3")
    you.put("Bow")
    expect(you.field("Find a card")).to_be_focused()
    expect(you.field("Warnings")).to_contain_text("4 copies of Reef Raider")

    you.switch()
    expect(you.table.get_by_label("Seat")).to_have_value("Ada")


def test_a_pack_and_its_free_text(lab):
    cell = "game = tq.scenario('barnacle-crushers', table='bare', given={'Ada.hand': ['Cutlass']})"
    notebook = lab.open(["import tqkit as tq", f"{cell}\ngame"])
    you = Builder(notebook.table)

    def lay(text):
        upload(you.button("Upload a pack"), "mine.csv", text.encode())

    you.switch()
    you.button("Cards").click()
    lay(" " * HUGE)
    expect(you.editor.get_by_role("alert")).to_contain_text("larger than the limit of 5 MB")
    lay("name;cost\nCutlass;9\nCutlas;1\nCook;many\n")
    expect(you.editor.get_by_role("alert")).to_contain_text("row 3")
    expect(you.editor.get_by_role("alert")).to_contain_text("row 4")
    expect(you.button("Download yours")).to_have_count(0)
    lay(f"name;cost;text\nCutlass;9;Gain 2 XP {MARKUP}\n")
    you.table.locator('[data-fact="Cutlass.printed.cost"]', has_text="9").click()
    expect(you.popup).to_contain_text("owner")
    you.table.press("Escape")
    expect(you.table.locator(".tq-tray").get_by_role("img", name="owner")).to_be_visible()
    with notebook.page.expect_download() as download:
        you.button("Download yours").click()
    assert yaml.safe_load(download.value.path().read_text("utf-8"))["cards"][0]["name"] == "Cutlass"

    you.switch()
    you.play("dungeon")
    expect(you.table.get_by_role("alert", name="To apply by hand")).to_contain_text(MARKUP)
    you.button("Apply with edits").click()
    you.field("Ada.xp").fill("2")
    you.field("Ada.xp").press("Enter")
    you.sees("Ada.xp", 2)
    expect(you.table.locator("img, script")).to_have_count(0)


def test_a_click_straight_after_typing_counts(lab):
    slow = "import time\ngame._watchers.insert(0, lambda: time.sleep(0.5))"
    cell = f"game = tq.load('keel-damage')\n{slow}\ngame"
    notebook = lab.open(["import tqkit as tq", cell])
    you = Builder(notebook.table)
    you.switch()
    you.button("Record").click()
    you.settle()

    you.field("Narration").fill("She takes aim.")
    you.press("Fire the ballista")
    you.sees("pirate.keel", 5)
    you.press("Step back")
    expect(you.field("Narration")).to_have_value("She takes aim.")
    you.settle()

    you.field("Mark").fill("aiming")
    you.button("Share").click()
    expect(you.popup.get_by_role("textbox", name="Share code")).to_be_visible()
    you.settle()
    code = you.popup.get_by_role("textbox", name="Share code")
    expect(code).to_have_value(notebook.run("print(game.share_code())"))
    assert "aiming" in notebook.run("print(game.marks)")
