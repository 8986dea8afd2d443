"""Opens the table and the browser with no widget, and talks to them by messages as a page does."""

from tqkit.app.browser_session import BrowserSession
from tqkit.app.table_session import TableSession

QUIET = {"kind": "quiet"}


class TableHost:
    """Holds the `view`, the `seat` and the `editing` switch that its table was last sent."""

    def __init__(self, game, seat=None):
        self.game, self.answers = game, []
        self.session = TableSession(game, self.receive, seat)
        self.session.open()

    def receive(self, message):
        if "ticket" in message:
            self.answers.append(message)
        else:
            self.view, self.seat = message["view"], message["seat"]
            self.editing = message["editing"]

    def switch(self, name, to):
        self.session.receive({"switch": name, "to": to})

    @property
    def position(self):
        return self.view["position"]

    @property
    def length(self):
        return self.view["length"]


def ask(table, at=None, **request):
    """Returns the reply to a click on the view with the id `at`, by default the latest."""
    at = table.view["id"] if at is None else at
    table.answers.clear()
    table.session.receive({"ticket": "t", "at": at, "request": request})
    (answer,) = table.answers
    assert answer["ticket"] == "t"
    return answer["reply"]


def view_of(game, seat=None):
    table = TableHost(game, seat)
    table.session.close()
    return table.view


def open_browser(shelf="rules", words=""):
    return BrowserSession(shelf, words)


def order(browser, **message):
    """Returns the browser's complaint about the message, which is empty if all went well."""
    return browser.receive(message)["trouble"]
