"""A person at the table: everything here is a real click in the page."""

from playwright.sync_api import expect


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

    def point(self, *names, pick=None):
        """Make a move by pointing at lit things, and at a menu's entry if they offer several."""
        before = self.position
        for name in names:
            expect(self.thing(name)).to_have_attribute("data-lit", "true")
            self.touch(name)
        if pick:
            self.popup.locator(f'[data-move="{pick}"]').click()
        self._wait_for(before + 1)

    def touch(self, name):
        # Off centre: a card's numbers, and the pawns in a room, are buttons of their own.
        box = self.thing(name).bounding_box()
        self.thing(name).click(position={"x": box["width"] * 0.3, "y": min(12, box["height"] / 2)})

    def press(self, label):
        """Press a button that changes the position."""
        before = self.position
        self.table.get_by_role("button", name=label, exact=True).click()
        expect(self.table).not_to_have_attribute("data-position", str(before))
        expect(self.table).to_have_attribute("data-busy", "false")

    def show(self, place):
        self.table.get_by_role("button", name=place).first.click()

    def sees(self, fact, value):
        expect(self.table.locator(f'[data-fact="{fact}"]').first).to_contain_text(str(value))

    def _wait_for(self, position):
        expect(self.table).to_have_attribute("data-position", str(position))
        expect(self.table).to_have_attribute("data-busy", "false")
