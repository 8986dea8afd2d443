"""A person at the table: everything here is a real click in the page."""

from playwright.sync_api import expect

HUGE = 11 * 2**20  # bytes, which is more than Jupyter takes in one message


def upload(button, name, raw):
    with button.page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": raw})


def paste_too_much(box):
    """Each letter takes three bytes, so a check that counted letters would let them through."""
    box.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    box.page.evaluate("n => navigator.clipboard.writeText('\\u20ac'.repeat(n))", HUGE // 3)
    box.press("ControlOrMeta+v")


class Player:
    def __init__(self, table):
        self.table = table

    def thing(self, name):
        return self.table.locator(f'.tq-hit[data-name="{name}"]').first

    @property
    def popup(self):
        return self.table.get_by_role("dialog")

    @property
    def prompt(self):
        return self.table.locator(".tq-prompt")

    @property
    def position(self):
        return int(self.table.get_attribute("data-position"))

    @property
    def battle(self):
        """The sum of the first battle on offer."""
        return self.table.locator(".tq-battle").first

    def lit(self, place=None):
        """The names of what can be pointed at, on the whole table or in one named part of it."""
        within = self.table.get_by_role("region", name=place, exact=True) if place else self.table
        hits = within.locator('.tq-hit[data-lit="true"]')
        return hits.evaluate_all("hits => hits.map(hit => hit.dataset.name)")

    def can_press(self, label):
        return self.table.get_by_role("button", name=label, exact=True).count() > 0

    def point(self, *names, pick=None):
        """Make a move by pointing at lit things, and at a menu's entry if they offer several."""
        before = self.position
        for name in names:
            expect(self.thing(name)).to_have_attribute("data-lit", "true")
            self.touch(name)
        if pick:
            self.popup.locator(f'[data-move="{pick}"]').click()
        self._wait_to_leave(before)

    def touch(self, name):
        # Off centre: a card's numbers, and the pawns in a room, are buttons of their own.
        box = self.thing(name).bounding_box()
        self.thing(name).click(position={"x": box["width"] * 0.3, "y": min(12, box["height"] / 2)})

    def press(self, label):
        """Press a button that changes the position."""
        before = self.position
        self.table.get_by_role("button", name=label, exact=True).click()
        self._wait_to_leave(before)

    def show(self, place):
        self.table.get_by_role("button", name=f"Show the {place}").first.click()

    def sees(self, fact, value):
        expect(self.table.locator(f'[data-fact="{fact}"]').first).to_contain_text(str(value))

    def _wait_to_leave(self, position):
        # Not for the very next one: bots may have answered.
        expect(self.table).not_to_have_attribute("data-position", str(position))
        expect(self.table).to_have_attribute("data-busy", "false")
