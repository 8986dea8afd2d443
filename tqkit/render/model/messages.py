"""What passes between the front end and Python."""

from typing import Literal, TypedDict, final

from tqkit.render.model.editing import EditReply, EditRequest
from tqkit.render.model.exploring import (
    ComparisonReply,
    LinesReply,
    LinesRequest,
    LuckReply,
    NodeRequest,
    OddsReply,
    PreviewReply,
    ReadingRequest,
    RerollRequest,
    RestoreRequest,
    TextRequest,
)
from tqkit.render.model.puzzle import HintReply, HintRequest, PuzzleRequest
from tqkit.render.model.sharing import (
    ConfirmReply,
    ExportRequest,
    FileReply,
    OpenRequest,
    ShareReply,
    ShareRequest,
)
from tqkit.render.model.view import (
    GotoRequest,
    PileReply,
    PileRequest,
    PlayRequest,
    ScriptRequest,
    UndoRequest,
    View,
)
from tqkit.render.model.why import ExplanationReply, RefusalReply, WhyNotRequest, WhyRequest


class ErrorReply(TypedDict):
    kind: Literal["error"]
    text: str


class QuietReply(TypedDict):
    """The request succeeded with nothing to say, or what was pointed at is part of no move."""

    kind: Literal["quiet"]


Request = (
    PlayRequest
    | GotoRequest
    | UndoRequest
    | ScriptRequest
    | HintRequest
    | PuzzleRequest
    | WhyRequest
    | PileRequest
    | EditRequest
    | WhyNotRequest
    | LinesRequest
    | NodeRequest
    | RestoreRequest
    | TextRequest
    | ShareRequest
    | ExportRequest
    | OpenRequest
    | ReadingRequest
    | RerollRequest
)

Reply = (
    ExplanationReply
    | RefusalReply
    | PileReply
    | HintReply
    | EditReply
    | LinesReply
    | PreviewReply
    | ComparisonReply
    | OddsReply
    | LuckReply
    | ShareReply
    | FileReply
    | ConfirmReply
    | ErrorReply
    | QuietReply
)


@final
class Asking(TypedDict):
    """A message from the front end. Each gets exactly one `Answer`, after any new view."""

    ticket: str
    at: int  # `View.id`
    request: Request


@final
class Answer(TypedDict):
    ticket: str
    reply: Reply


@final
class Showing(TypedDict):
    """What a table shows. Python sends it whenever any of it changes."""

    seat: str  # a player's name, or "all"
    editing: bool
    view: View


@final
class Switching(TypedDict):
    """A message from the front end that changes whose seat is shown, or turns editing on or off."""

    switch: Literal["seat", "editing"]
    to: str | bool
