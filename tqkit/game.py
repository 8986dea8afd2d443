"""`Game`: what a notebook user holds."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import wraps
from threading import RLock
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from tqkit.analysis import bots, comparison, hints, odds
from tqkit.analysis.comparison import Comparison
from tqkit.analysis.odds import Odds
from tqkit.core import lines, oddities, recording, stranding
from tqkit.core.bots import UsersBot
from tqkit.core.cards import Card, Catalog
from tqkit.core.errors import BadValue, UnknownName
from tqkit.core.events import Log
from tqkit.core.facts import Value, whole_number
from tqkit.core.history import Played
from tqkit.core.lines import Line
from tqkit.core.menu import Refused
from tqkit.core.names import Names, quoted
from tqkit.core.notes import Bookmark
from tqkit.core.oddities import ImpossiblePosition
from tqkit.core.study import Study
from tqkit.core.sums import Explanation
from tqkit.core.table import RESULT
from tqkit.dragonfire import rewards
from tqkit.dragonfire.table import DragonfireTable
from tqkit.files import (
    links,
    pack_writer,
    python_cell,
    reader,
    recasting,
    restoring,
    saving,
    share_codes,
    writer,
)
from tqkit.files import tidy as tidying
from tqkit.files.packs import PackSource, opened
from tqkit.files.records import Record
from tqkit.files.saving import FilePath
from tqkit.results import GoalFacts, Lines, Moment, Text, Verdict

if TYPE_CHECKING:
    from tqkit.widgets.table import Table

P = ParamSpec("P")
R = TypeVar("R")


def _changes(method: Callable[Concatenate["Game", P], R]) -> Callable[Concatenate["Game", P], R]:
    """Whatever stops the method half way, an interrupt included, leaves the game as it was."""

    # Not a context manager: an interrupt can fall between its body and its exit.
    @wraps(method)
    def changing(game: "Game", /, *arguments: P.args, **keywords: P.kwargs) -> R:
        with game._lock:
            before = game._study.fork()
            try:
                result = method(game, *arguments, **keywords)
            except BaseException:
                game._study = before
                raise
            game._announce()
            return result

    return changing


class Game:
    """A game with its whole history. `tq.new` deals one, and `tq.load` opens one.

    In a notebook it shows as the live table. Whatever raises an error leaves it as it was.
    """

    # So that `game.bot = ...`, a slip for `bots`, is an error.
    __slots__ = ("__weakref__", "_lock", "_study", "_table", "_watchers", "_whole")

    def __init__(self, study: Study) -> None:
        if not isinstance(study, Study):
            raise BadValue("A game comes from tq.new, tq.load or tq.scenario.")
        self._study = study
        # Clicks arrive on another thread than cells do.
        self._lock = RLock()
        self._watchers: list[Callable[[], None]] = []
        self._table: Table | None = None
        # The game before the latest change, if that took moves away. `undo` brings it back.
        self._whole: Study | None = None

    # Reading

    @property
    def title(self) -> str:
        return self._study.header.title or self._study.setup.adventure.title

    @title.setter
    @_changes
    def title(self, text: str) -> None:
        recording.describe(self._study, title=text)

    @property
    def about(self) -> str:
        """A scenario's introduction, in Markdown."""
        return self._study.header.about

    @about.setter
    @_changes
    def about(self, text: str) -> None:
        recording.describe(self._study, about=text)

    @property
    def warnings(self) -> list[str]:
        """What this position has that no real game could, and where a line stops early."""
        return [*oddities.of(self._study.position), *stranding.stops(self._study.history)]

    @property
    def goal(self) -> GoalFacts | None:
        """What a puzzle asks, as facts. `print` says it in words."""
        puzzle = self._study.header.puzzle
        return GoalFacts(puzzle) if puzzle else None

    @property
    def solved(self) -> bool:
        """Whether the moves up to here have reached the scenario's goal in time."""
        if self._study.standing is None:
            raise BadValue("This game has no goal. game.set_goal({...}) gives it one.")
        return self._study.standing == "solved"

    @property
    def players(self) -> list[str]:
        return list(self._study.setup.players)

    @property
    def cards(self) -> Catalog[Card]:
        """The cards that this game can use, a scenario's own included."""
        return self._study.setup.cards

    @property
    def over(self) -> bool:
        return self._study.position.decision is None

    @property
    def asked(self) -> str | None:
        """The player who must decide now, which isn't always the one whose turn it is."""
        return None if self.over else self._study.position.asked.name

    @property
    def moves(self) -> list[str]:
        """Every legal move, as text that `play` takes, less those of a bot out of its turn."""
        with self._lock:
            study, moves = self._study, list(self._study.menu.routes)
            person = study.person
            return [m for m in moves if not study.for_a_bot(m, person)] if person else moves

    @property
    def log(self) -> Log:
        """Every event from the set-up to this position, each with its `text` and `rule`."""
        return Log(self._study.history.node.events_since(None))

    @property
    def facts(self) -> dict[str, Value]:
        """Every fact by name."""
        return self._study.facts.read_all(self._study.position.table)

    @property
    def marks(self) -> list[str]:
        """The names of a scenario's moments, for `at`."""
        return [n.name for _, n in self._study.history.annotated() if isinstance(n, Bookmark)]

    @property
    def lines(self) -> Lines:
        """Every line of the history by name, each as its list of moves. The main one is first."""
        with self._lock:
            return Lines(self._study.history, self._study.person)

    def __getitem__(self, fact: str) -> Any:
        t = self._study.position.table
        return self._study.facts.find(fact, t).read(t)

    def __contains__(self, fact: str) -> bool:
        return self._study.facts.has(fact, self._study.position.table)

    def why(self, fact: str) -> Explanation:
        """The terms of a number, each with its rule and source."""
        return self._study.explain(fact)

    def why_not(self, move: str, *, seat: str | None = None) -> Verdict:
        """Why a move is illegal, with the rule. If it is legal, this says so."""
        with self._lock:
            study = self._study
            outcome = study.for_a_bot(move, study.viewer(seat)) or study.attempt(move)
        if isinstance(outcome, Refused):
            return Verdict(move, outcome.refusal.text, outcome.refusal.rule)
        return Verdict(move, f"{quoted(move)} is legal.")

    def odds(
        self,
        fact: str,
        after: odds.Moves = (),
        *,
        limit: int = odds.LIMIT,
        samples: int = odds.SAMPLES,
        seconds: float = odds.SECONDS,
        seed: int = 0,
        seat: str | None = None,
    ) -> Odds:
        """How likely each value of the fact is after those moves, for all that the seat knows.

        It is exact up to `limit` ways for the luck to fall, and sampled past that. Among the
        moves, `...` lets the built-in bot answer whatever the move before it has turned up.
        """
        study = study_of(self)
        viewer = study.viewer(seat)
        return odds.of_facts(study, [fact], after, limit, samples, seconds, seed, viewer)[0]

    def hint(self, number: int = 1) -> Text:
        """A puzzle's hints, each telling more. Past the written ones they give moves from here."""
        return Text(hints.hint(study_of(self), number))

    def records(self, loot_to: str | None = None) -> dict[str, Record]:
        """Each Dragonfire character's record after this game, with its XP and finds.

        What the party found together goes to the leader, or to the player named.
        """
        t = self._study.position.table
        if not isinstance(t, DragonfireTable):
            raise BadValue("Only Dragonfire's characters have records.")
        if not self.over:
            raise BadValue("Rewards are taken home once the Adventure is over.")
        taker = Names("player", ((each.name, each) for each in t.seats))[loot_to or t.seats[0].name]
        return {e.name: Record._of(rewards.sheet_after(t, e, e is taker), t.cards) for e in t.seats}

    # Playing. What these return is told to the `seat`: a player's name, or "all". By default that
    # is the person who plays against bots, and with no bots it is all seats.

    def play(self, *moves: str, seat: str | None = None) -> Moment:
        """Play moves in order: all of them, or none if one is illegal."""
        if not moves:
            raise BadValue("Name a move to play. game.moves lists them.")
        with self._lock:  # `Study.play` is all or nothing by itself, at no cost of a copy
            study = self._study
            before, viewer = study.history.node, study.viewer(seat)
            study.check_own(moves, viewer)
            study.play(moves)
            self._announce()
            by_bots = bool(study.bots) and any(
                isinstance(node.action, Played) and node.action.actor.name in self.bots
                for node in study.history.node.since(before)
            )
            return Moment(study.snapshot(before), viewer, by_bots=by_bots)

    def __setitem__(self, fact: str, value: object) -> None:
        """Edit the table. An edit triggers nothing, and is undone like a move."""
        with self._lock:
            if not isinstance(fact, str):
                raise UnknownName(f"The name of a fact is text, not {quoted(fact)}.")
            before = self.warnings
            self._change(lambda study: study.edit({fact: value}))
            news = [text for text in self.warnings if text not in before]
        for text in news:
            warnings.warn(text, ImpossiblePosition, stacklevel=2)

    @_changes
    def redeal(self, seed: int) -> None:
        """Deal the cards that nobody has seen afresh, and take new luck from this seed."""
        self._study.redeal(whole_number(seed, "The seed"))

    @_changes
    def luck(self, *outcomes: int | str) -> None:
        """Force the next rolls, and the next cards turned up."""
        self._study.force(outcomes)

    @property
    def bots(self) -> list[str]:
        """The players whose decisions a bot makes.

        It can be set at any time: to names, or to a mapping from each name to your own function
        or to `None` for the built-in bot. A name alone keeps the function that is seated there.
        """
        return list(self._study.bots.seats) if self._study.bots else []

    @bots.setter
    @_changes
    def bots(self, players: Iterable[str]) -> None:
        study = self._study
        seated = bots.seated(study.setup, players)
        if seated and study.bots and not isinstance(players, Mapping):
            kept = {name: study.bots.functions.get(name) for name in seated.seats}
            seated = bots.seated(study.setup, kept)
        study.bots = seated
        self._study.let_play()

    @_changes
    def autoplay(self, *, seat: str | None = None) -> Moment:
        """Let bots play every seat to the end: a seated function, or else the built-in one."""
        study, seated = self._study, self._study.bots
        viewer, own = study.viewer(seat), seated.functions if seated else {}
        study.bots = bots.seated(study.setup, {name: own.get(name) for name in self.players})
        study.let_play()
        study.bots = seated
        return Moment(study.snapshot(), viewer, by_bots=True)

    @_changes
    def step(self, *, seat: str | None = None) -> Moment:
        """Follow the scenario to its next `say` or `mark`. From a variation, return to it first."""
        study = self._study
        if study.opening_untold:
            study.told = True
            return self._moment(seat)
        start = study.step()
        snapshot = study.snapshot(start)
        snapshot = replace(snapshot, narration=None) if start is snapshot.node else snapshot
        return Moment(snapshot, study.viewer(seat))

    # Going back and forth

    def undo(self, *, seat: str | None = None) -> Moment:
        """Go back one move, and past the bots' answers to it. Nothing is lost.

        Straight after a change that took moves away, such as `delete_line`, it takes that back.
        """
        with self._lock:
            if self._whole is None:
                return self._step_back(seat)
            self._study.viewer(seat)  # a slip must leave the game as it is
            self._become(self._whole)
            return self._moment(seat)

    def redo(self, *, seat: str | None = None) -> Moment:
        """Go forward one move along the current line."""
        with self._lock:
            history = self._study.history
            if history.node is history.line[-1]:
                raise BadValue("There is nothing to redo: this is the end of the line.")
            return self._to_a_person(+1, seat)

    @_changes
    def goto(self, move: int | str, *, seat: str | None = None) -> Moment:
        """Go to the position after that many moves of the current line. An edit counts as one.

        Given a name, go to that mark, or to the end of that line.
        """
        study = self._study
        if isinstance(move, str):
            study.history.visit(lines.moments(study.history)[move][1])
        else:
            study.history.goto(move)
        return self._moment(seat)

    # Keeping the lines in order. With no `line`, each means the current one.

    @_changes
    def annotate(self, text: str) -> None:
        """Set the note on this position, in Markdown. Empty text removes it."""
        lines.remark(self._study.history, self._study.history.node, text)

    @_changes
    def name_line(self, name: str, line: str | None = None) -> None:
        lines.rename(self._study.history, self._line(line), name)

    @_changes
    def promote(self, line: str | None = None) -> None:
        """Make it the main line, which in a scenario is the script."""
        lines.promote(self._study, self._line(line))

    def delete_line(self, line: str | None = None) -> None:
        """Remove the moves that no other line shares. `undo` or `restore_line` brings them back."""
        with self._lock:
            whole = self._study.fork()
            self._change(lambda study: lines.delete(study, self._line(line)))
            self._whole = whole

    @_changes
    def restore_line(self) -> None:
        """Bring back the line that was deleted last, whatever has been played since."""
        restoring.restore(self._study)

    # Making a scenario of it

    @_changes
    def pin(self, *facts: str) -> None:
        """Expect these facts to have their present values here, whenever the file is checked."""
        recording.pin(self._study, facts)

    @_changes
    def pin_refusal(self, move: str) -> None:
        """Expect this move to be refused here, by the rule that refuses it now."""
        recording.pin_refusal(self._study, move)

    @_changes
    def mark(self, name: str) -> None:
        """Name this moment."""
        recording.mark(self._study, name)

    @_changes
    def set_goal(
        self, facts: Mapping[str, object] | None, *, turns: int = 1, hints: Sequence[str] = ()
    ) -> None:
        """Make it a puzzle: reach these facts, such as `{"Ada.xp": ">= 5"}`, within those turns."""
        recording.set_goal(self._study, facts, turns, hints)

    # Cards. These hold for the whole history, which is played again with them.

    def edit_card(self, name: str, /, **fields: object) -> None:
        """Give a card your own copy's values, or with `None` ours. With a `type`, make one up."""
        stranding.warn(self._recast(lambda study: recasting.with_card(study, name, fields)))

    def add_pack(self, pack: PackSource) -> None:
        """Lay a card pack over this game's cards."""
        stranding.warn(self._recast(lambda study: recasting.with_packs(study, opened([pack]))))

    def save_pack(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Write your own values as a pack: YAML, CSV or XLSX, by the ending of the name."""
        pack_writer.save(study_of(self), path, overwrite)

    # Independent games

    def fork(self) -> "Game":
        """A copy, with the whole history, that goes its own way."""
        with self._lock:
            return Game(self._study.fork())

    def at(self, mark: str) -> "Game":
        """A copy that stands at one of the scenario's marks, or at the end of a line."""
        twin = self.fork()
        twin._study.history.visit(lines.moments(twin._study.history)[mark][1])
        twin._study.told = True
        return twin

    def after(self, *moves: str) -> "Game":
        """A copy in which these moves have been played."""
        twin = self.fork()
        twin._study.play(moves)
        return twin

    def save(self, path: FilePath, *, tidy: bool = False, overwrite: bool = False) -> None:
        """Write a scenario file with every move, outcome, variation and note.

        A `tidy` one opens at its start, and says all that in the fewest words. Like every writer,
        this replaces a file that tqkit didn't write only with `overwrite`.
        """
        text = (tidying if tidy else writer).to_yaml(study_of(self))
        saving.save(path, saving.GAME, text, overwrite)

    def to_python(self) -> Text:
        """A cell that plays this game again up to here, edits and luck included."""
        return Text(python_cell.of(study_of(self)))

    # Sharing

    def share_code(self) -> Text:
        """The whole game as one word, which `tq.load` opens at this position."""
        return Text(share_codes.of(study_of(self)))

    def link(self, repo: str | None = None, ref: str | None = None) -> Text:
        """A Binder link that opens this game in the table.

        `repo` is where Binder builds tqkit from: by default `TQKIT_REPO`, or where this copy came
        from. `ref` is a tag or a commit: by default `TQKIT_REF`, or this copy's own.
        """
        return Text(links.of(self.share_code(), repo, ref))

    def to_markdown(self, *, seat: str | None = None) -> Text:
        """A forum post: the position, the rules that decide it, and the share code."""
        from tqkit.views import post

        study = study_of(self)
        return Text(post.of(study, study.viewer(seat)))

    def to_svg(self, path: FilePath, *, seat: str | None = None, overwrite: bool = False) -> None:
        """Write the still picture of this position."""
        from tqkit.views import picture

        study = study_of(self)
        drawn = picture.svg(study.snapshot(), study.viewer(seat))
        saving.save(path, saving.PICTURE, drawn, overwrite)

    def to_html(self, path: FilePath, *, seat: str | None = None, overwrite: bool = False) -> None:
        """Write one page that steps through every line, with no kernel and no network."""
        from tqkit.views import web_page

        study = study_of(self)
        saving.save(path, saving.PAGE, web_page.of(study, study.viewer(seat)), overwrite)

    def __copy__(self) -> "Game":
        return self.fork()

    def __deepcopy__(self, _memo: object) -> "Game":
        return self.fork()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        """A position holds closures, so a game is pickled as its file."""
        study = study_of(self)
        return _unpickled, (writer.to_yaml(study), dict(study.bots.functions) if study.bots else {})

    def __repr__(self) -> str:
        position, index = self._study.position, self._study.history.index
        state = position.table[RESULT] if self.over else f"{position.asked} to play"
        return f"<Game: {self.title}, move {index}, {state}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from tqkit.widgets.table import Table

        # One widget however often the game is shown, or each move would redraw them all.
        if self._table is None or self._table.comm is None:
            self._table = Table(self)
        data, metadata = self._table._repr_mimebundle_(**options)
        return data | {"text/plain": repr(self)}, metadata

    def _moment(self, seat: str | None) -> Moment:
        return Moment(self._study.snapshot(), self._study.viewer(seat))

    def _recast(self, recast: Callable[[Study], Study]) -> list[str]:
        """Plays the history again with other cards. Returns where that newly stops early."""
        with self._lock:
            whole, known = self._study, stranding.stops(self._study.history)
            self._become(recast(whole))
            news = [text for text in stranding.stops(self._study.history) if text not in known]
            self._whole = whole if news else None
        return [*news, "game.undo() takes this change back."] if news else []

    def _step_back(self, seat: str | None = None) -> Moment:
        if not self._study.history.index:
            raise BadValue("There is nothing to undo: this is the start.")
        return self._to_a_person(-1, seat)

    def _to_a_person(self, direction: int, seat: str | None) -> Moment:
        """One move along the line, and on past any that a bot made."""
        history, seats = self._study.history, self.bots
        index = history.index + direction
        while len(seats) < len(self.players) and 0 < index < len(history.line) - 1:
            following = history.line[index + 1].action
            if not (isinstance(following, Played) and following.actor.name in seats):
                break
            index += direction
        return self.goto(index, seat=seat)

    def _line(self, name: str | None) -> Line:
        history = self._study.history
        return lines.current(history) if name is None else lines.of(history)[name]

    @_changes
    def _change(self, change: Callable[[Study], R]) -> R:
        return change(self._study)

    @_changes
    def _become(self, study: Study) -> None:
        self._study = study

    def _announce(self) -> None:
        self._whole = None
        for watcher in tuple(self._watchers):
            watcher()


def _unpickled(text: str, functions: Mapping[str, UsersBot] | None = None) -> Game:
    study = reader.study_in(text, "The pickled game")
    if study.bots and functions:
        study.bots = bots.seated(study.setup, dict.fromkeys(study.bots.seats) | dict(functions))
    return Game(study)


def study_of(game: object) -> Study:
    """A copy to ask questions of, which clicks and cells can't change in the meantime."""
    if not isinstance(game, Game):
        raise BadValue(f"Give a game from tq.new or tq.load, not {quoted(game)}.")
    return game.fork()._study


def compare(game: Game, *others: Game | str | int, seat: str | None = None) -> Comparison:
    """Two positions side by side, with only what differs.

    Give a second game; or one or two of this game's lines, marks or move numbers; or the name of
    a reading, to play the current line once by each of its choices.
    """
    from tqkit.views import moments

    studies = tuple(study_of(each) if isinstance(each, Game) else each for each in others)
    study = study_of(game)
    viewer = study.viewer(seat)
    return moments.seen_by(comparison.of(study, studies), viewer.name if viewer else None)
