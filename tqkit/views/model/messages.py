"""What passes between the front end and Python."""

from typing import Literal, TypedDict

from tqkit.views.model.editing import EditReply, EditRequest
from tqkit.views.model.exploring import (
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
from tqkit.views.model.puzzle import HintReply, HintRequest, PuzzleRequest
from tqkit.views.model.sharing import (
    ConfirmReply,
    ExportRequest,
    FileReply,
    OpenRequest,
    ShareReply,
    ShareRequest,
)
from tqkit.views.model.table import (
    GotoRequest,
    PileReply,
    PileRequest,
    PlayRequest,
    ScriptRequest,
    UndoRequest,
)
from tqkit.views.model.why import ExplanationReply, RefusalReply, WhyNotRequest, WhyRequest


class ErrorReply(TypedDict):
    kind: Literal["error"]
    text: str


class QuietReply(TypedDict):
    """Done, and the view tells the rest. Also: what was pointed at takes part in no move."""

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


class Asking(TypedDict):
    """A message from the front end. Each gets exactly one `Answer`, after any new view."""

    ticket: str
    at: int  # `View.id`
    request: Request


class Answer(TypedDict):
    ticket: str
    reply: Reply
