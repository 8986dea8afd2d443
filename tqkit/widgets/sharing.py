"""What the Share panel asks for. Nothing here reads or writes a file."""

import re
from collections.abc import Sequence
from functools import partial

from tqkit.core import lines
from tqkit.core.errors import BadValue
from tqkit.core.header import Values
from tqkit.core.names import counted, fold, quoted
from tqkit.core.study import Study
from tqkit.core.things import Seat
from tqkit.files import document, links, opening, saving, share_codes, writer
from tqkit.files.packs import Pack
from tqkit.game import Game
from tqkit.views import picture, post, web_page
from tqkit.views.model.messages import Reply
from tqkit.views.model.sharing import FileReply, OpenRequest, ShareReply
from tqkit.widgets import transfers

_LONGEST_NAME = 60
_NO_REPOSITORY = (
    "A link needs a public repository for Binder to build, and none is known here. "
    "TQKIT_REPO names one."
)
_TOO_LONG = "This game is too long for a link."


def texts(study: Study, viewer: Seat | None) -> ShareReply:
    code, link, no_link = share_codes.of(study), "", _NO_REPOSITORY
    try:
        links.of("")
        no_link = _TOO_LONG
        link, no_link = links.of(code), ""
    except BadValue:
        pass  # its own words are for someone who writes Python
    text = post.of(study, viewer)
    return {"kind": "share", "link": link, "no_link": no_link, "code": code, "post": text}


def file(study: Study, viewer: Seat | None, what: str) -> FileReply:
    match what:
        case "game":
            kind, text = saving.GAME, writer.to_yaml(study)
        case "page":
            kind, text = saving.PAGE, web_page.of(study, viewer)
        case "picture":
            kind, text = saving.PICTURE, picture.svg(study.snapshot(), viewer)
        case _:
            raise BadValue(f"There is no download {quoted(what)}.")
    stem = "-".join(re.findall(r"\w+", fold(Game(study).title)))[:_LONGEST_NAME] or "game"
    return transfers.download(stem + kind.endings[0], kind.stamped(text))


class OwnValues:
    """The user's card values, which stay at a table when another game is opened on it."""

    def __init__(self) -> None:
        self._packs: list[Pack] = []
        self._known = Values()

    def take(self, laid: Sequence[Pack], game: Game) -> None:
        """Whatever else that game came with is its sender's, and goes no further."""
        self._packs, self._known = list(laid), game._study.header.pack

    def packs(self, game: Game) -> list[Pack]:
        values = game._study.header.pack
        if values in (self._known, Values()):
            return self._packs
        doc = document.of_python("Your own values", writer.values_data(values))
        return [*self._packs, Pack(doc, shared=True)]


def open_in(game: Game, own: OwnValues, request: OpenRequest) -> Reply:
    laid = own.packs(game)
    opened = opening.for_a_table(partial(_opened, request["file"], request["text"]), laid)
    if request["sure"] is not True and (loss := _at_stake(game)):
        text = f"\u201c{Game(opened).title}\u201d will replace this game, with {loss}."
        return {"kind": "confirm", "text": text}
    game._become(opened)
    own.take(laid, game)
    return {"kind": "quiet"}


def _opened(name: object, text: object, laid: Sequence[Pack]) -> Study:
    if not isinstance(text, str):
        raise BadValue("Choose a file, or paste a code or a link.")
    if name is None:
        return share_codes.opened(text, laid)
    name = str(name)[-_LONGEST_NAME:]
    return opening.uploaded(transfers.uploaded(name, text), name, laid)


def _at_stake(game: Game) -> str:
    """Empty for a bare deal."""
    header, history = game._study.header, game._study.shown().history
    if moves := sum(len(line.own) for line in lines.of(history).values()) - 1:
        return f"its {counted(moves, 'move')}"
    made = header.given or header.own or header.pack or header.about or header.puzzle
    return "its set-up and notes" if made or history.notes(history.root) else ""
