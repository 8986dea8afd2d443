"""`Game`: what a notebook user holds."""

import inspect
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from random import Random
from threading import RLock
from typing import Any, Concatenate, ParamSpec, TypeVar

from tqkit import reviews
from tqkit.analysis import comparison, hints, odds, suggestions
from tqkit.analysis.comparison import Comparison
from tqkit.analysis.odds import Odds
from tqkit.analysis.question import Moves
from tqkit.analysis.suggestions import Suggestions
from tqkit.engine.cards.card import Card, Catalog
from tqkit.engine.display import Output, to_output
from tqkit.engine.editions import Correction
from tqkit.engine.errors import BadValue, UnknownName
from tqkit.engine.names import quoted
from tqkit.engine.play import position_warnings
from tqkit.engine.rulebook.sums import Explanation
from tqkit.engine.state.events import Log
from tqkit.engine.state.facts import Value, whole_number
from tqkit.engine.state.table import RESULT
from tqkit.formats import editions
from tqkit.formats.packs import pack_writer
from tqkit.formats.packs.pack_reader import PackSource, opened
from tqkit.formats.scenario import reader, replay_with_cards, restoring, writer
from tqkit.formats.scenario import tidy as tidying
from tqkit.formats.share import links, python_cell, share_codes, site_links
from tqkit.formats.writing import saving
from tqkit.formats.writing.saving import FilePath
from tqkit.games.dragonfire import records
from tqkit.games.dragonfire.records import Record
from tqkit.history import adjusting, authoring, bots, lines, replay_warnings
from tqkit.history.bots import UsersBot
from tqkit.history.corrections import corrections_for
from tqkit.history.game_record import GameRecord
from tqkit.history.lines import Line
from tqkit.render import picture
from tqkit.render.export import post, web_page
from tqkit.render.panels import previews
from tqkit.render.table.hidden_facts import as_a_bot_reads
from tqkit.results import GoalFacts, Lines, Moment, Text, Verdict

P = ParamSpec("P")
R = TypeVar("R")


def _changes(method: Callable[Concatenate["Game", P], R]) -> Callable[Concatenate["Game", P], R]:
    """Wraps a method so that any exception, an interrupt included, leaves the game as it was."""

    # A context manager wouldn't do: an interrupt can fall between its body and its exit.
    @wraps(method)
    def changing(game: "Game", /, *arguments: P.args, **keywords: P.kwargs) -> R:
        with game._lock:
            before = game._record.fork()
            try:
                result = method(game, *arguments, **keywords)
            except BaseException:
                game._record = before
                raise
            game._announce()
            return result

    return changing


class Game:
    """A game with its whole history. `tq.new` deals one, and `tq.load` opens one.

    In a notebook it shows as the live table. Whatever raises an error leaves it as it was.
    """

    # Slots make a typo such as `game.bot = ...` an error.
    __slots__ = ("__weakref__", "_autosave", "_lock", "_record", "_watchers", "_whole", "_widget")

    def __init__(self, record: GameRecord) -> None:
        if not isinstance(record, GameRecord):
            raise BadValue("A game comes from tq.new, tq.load or tq.scenario.")
        self._record = record
        # Clicks arrive on another thread than cells do.
        self._lock = RLock()
        self._watchers: list[Callable[[], None]] = []
        self._widget: Any = None  # the table that shows it in a notebook
        self._autosave: Any = None  # what keeps it, once it is played by clicks
        # The game before the latest change, if that took moves away. `undo` brings it back.
        self._whole: GameRecord | None = None

    # Reading

    @property
    def title(self) -> str:
        return self._record.title

    @title.setter
    @_changes
    def title(self, text: str) -> None:
        authoring.describe(self._record, title=text)

    @property
    def about(self) -> str:
        """A scenario's introduction, in Markdown."""
        return self._record.header.about

    @about.setter
    @_changes
    def about(self, text: str) -> None:
        authoring.describe(self._record, about=text)

    @property
    def warnings(self) -> list[str]:
        """What this position has that no real game could, and where a replay differs or stops."""
        record = self._record
        replay = [*record.header.departures, *replay_warnings.stops(record.history)]
        # They count hidden cards too.
        return (
            [] if record.viewpoint else [*position_warnings.find_warnings(record.position), *replay]
        )

    @property
    def edition(self) -> int:
        """The edition of the cards and rules that it is played by."""
        return self._record.setup.edition.number

    @property
    def corrections(self) -> list[Correction]:
        """What later editions have put right that could touch this game."""
        return corrections_for(self._record.position)

    @property
    def goal(self) -> GoalFacts | None:
        """What a puzzle asks, as facts. `print` says it in words."""
        puzzle = self._record.header.puzzle
        return GoalFacts(puzzle) if puzzle else None

    @property
    def solved(self) -> bool:
        """Whether the moves up to here have reached the scenario's goal in time."""
        if self._record.standing is None:
            raise BadValue("This game has no goal. game.set_goal({...}) gives it one.")
        return self._record.standing == "solved"

    @property
    def players(self) -> list[str]:
        return list(self._record.setup.players)

    @property
    def cards(self) -> Catalog[Card]:
        """The cards that this game can use, a scenario's own included."""
        return self._record.setup.cards

    @property
    def over(self) -> bool:
        return self._record.position.decision is None

    @property
    def asked(self) -> str | None:
        """The player who must decide now, which isn't always the one whose turn it is."""
        return None if self.over else self._record.position.asked.name

    @property
    def moves(self) -> list[str]:
        """Every legal move, as text that `play` takes, except a bot's moves out of its turn."""
        with self._lock:
            record, moves = self._record, list(self._record.legal_moves.routes)
            person = record.person
            return [m for m in moves if not record.for_a_bot(m, person)] if person else moves

    @property
    def log(self) -> Log:
        """Every event from the set-up to this position, each with its `text` and `rule`."""
        return Log(self._record.events())

    @property
    def facts(self) -> dict[str, Value]:
        """Every fact by name."""
        record, t = self._record, self._record.position.table
        values = record.facts.read_all(t)
        if record.viewpoint:
            return as_a_bot_reads(record, record.viewpoint, record.facts.among(values, t).values())
        return values

    @property
    def marks(self) -> list[str]:
        """The names of a scenario's moments, for `at`."""
        return [name for name, _ in lines.marks(self._record.history)]

    @property
    def lines(self) -> Lines:
        """Every line of the history by name, each as its list of moves. The main one is first."""
        with self._lock:
            record = self._record
            earlier = record.viewpoint.moves() if record.viewpoint else ()
            return Lines(record.history, record.person, earlier)

    def __getitem__(self, fact: str) -> Any:
        record, t = self._record, self._record.position.table
        found = record.facts.find(fact, t)
        if record.viewpoint is None:
            return found.read(t)
        seat = record.viewpoint.seat
        if not (seen := as_a_bot_reads(record, record.viewpoint, [found])):
            raise BadValue(f"{found.name} is hidden from {seat}, and so from {seat}'s bot.")
        return seen[found.name]

    def __contains__(self, fact: str) -> bool:
        return self._record.facts.has(fact, self._record.position.table)

    def why(self, fact: str) -> Explanation:
        """Returns the terms that add up to a number, each with its rule and source."""
        if self._record.viewpoint and fact in self:
            self[fact]  # This raises if the fact is hidden.
        return self._record.explain(fact)

    def why_not(self, move: str, *, seat: str | None = None) -> Verdict:
        """Returns why a move is illegal, with the rule, or that it is legal."""
        with self._lock:
            record = self._record
            outcome = record.for_a_bot(move, record.viewer(seat)) or record.attempt(move)
        if outcome:
            return Verdict(move, outcome.refusal.text, outcome.refusal.rule)
        return Verdict(move, f"{quoted(move)} is legal.")

    def odds(
        self,
        fact: str,
        after: Moves = (),
        *,
        limit: int = odds.LIMIT,
        samples: int = odds.SAMPLES,
        seconds: float = odds.SECONDS,
        seed: int = 0,
        seat: str | None = None,
    ) -> Odds:
        """Returns how likely each value of the fact is after those moves, as far as the seat knows.

        It is exact up to `limit` ways for the luck to fall, and sampled past that. Among the
        moves, `...` lets the built-in bot answer whatever the move before it has turned up.
        """
        record = record_of(self)
        viewer = record.viewer(seat)
        return odds.of_facts(record, [fact], after, limit, samples, seconds, seed, viewer)[0]

    def hint(self, number: int = 1) -> Text:
        """Returns a puzzle's hint. Each tells more, and those past the written ones give moves."""
        return Text(hints.hint(record_of(self), number))

    def suggest(self, seat: str | None = None) -> Suggestions:
        """Returns the seat's legal moves as the built-in bot ranks them, each with its reason.

        They go only by what that seat can see. By default it is the person who has to decide.
        """
        return suggestions.suggest(record_of(self), seat)

    def review(self, seat: str | None = None, *, progress: bool = True) -> reviews.Review:
        """Returns the bot's opinion of the seat's moves along this line, with its costliest turns.

        Against bots, the seat is by default the person's.
        """
        return reviews.review(record_of(self), seat, progress, Game)

    def records(self, loot_to: str | None = None) -> dict[str, Record]:
        """Returns each Dragonfire character's record after this game, with its XP and finds.

        What the party found together goes to the leader, or to the player named.
        """
        return records.after_game(self._record.position, loot_to)

    # Playing. What these return shows only what `seat` can see: a player's name, or "all". By
    # default that is the person who plays against bots, and with no bots it is all seats.

    def play(self, *moves: str, seat: str | None = None) -> Moment:
        """Play moves in order: all of them, or none if one is illegal."""
        if not moves:
            raise BadValue("Name a move to play. game.moves lists them.")
        with self._lock:  # `GameRecord.play` is already all or nothing, so no copy is needed
            record = self._record
            before, viewer = record.history.node, record.viewer(seat)
            record.check_own(moves, viewer)
            record.play(moves)
            self._announce()
            seats = self.bots
            since = record.history.node.since(before) if seats else ()
            by_bots = any(node.is_played_by(seats) for node in since)
            return Moment(record.snapshot(before), viewer, by_bots=by_bots)

    def __setitem__(self, fact: str, value: object) -> None:
        """Edit the table. An edit triggers nothing, and is undone like a move."""
        with self._lock:
            if not isinstance(fact, str):
                raise UnknownName(f"The name of a fact is text, not {quoted(fact)}.")
            before = self.warnings
            self._change(lambda record: record.edit({fact: value}))
            added = [text for text in self.warnings if text not in before]
        for text in added:
            warnings.warn(text, position_warnings.ImpossiblePosition, stacklevel=2)

    def adjust(self, fact: str, amount: int) -> None:
        """Add to a worked-out number, such as `Ada.attack`, for this turn. It undoes like a move.

        If the last move showed free text and then used the number, as a battle does, that move is
        played again with the adjustment before it.
        """
        with self._lock:
            if not isinstance(fact, str):
                raise UnknownName(f"The name of a fact is text, not {quoted(fact)}.")
            whole = self._record.fork()
            if self._change(lambda record: adjusting.adjust(record, {fact: amount})):
                self._whole = whole

    @_changes
    def redeal(self, seed: int) -> None:
        """Deal the cards that nobody has seen afresh, and take new luck from this seed."""
        self._record.redeal(whole_number(seed, "The seed"))

    @_changes
    def luck(self, *outcomes: int | str) -> None:
        """Force the next rolls, and the next cards turned up."""
        self._record.force(outcomes)

    @property
    def bots(self) -> list[str]:
        """The players whose decisions a bot makes.

        It can be set at any time: to names, or to a mapping from each name to "easy", "normal"
        or your own function. A name alone keeps the level or function that is seated there.
        """
        return list(self._record.bots.seats) if self._record.bots else []

    @bots.setter
    @_changes
    def bots(self, players: Iterable[str]) -> None:
        record = self._record
        seated = bots.seated(record.setup, own_bots(players))
        if seated and record.bots and not isinstance(players, Mapping):
            kept = {name: record.bots.players.get(name) for name in seated.seats}
            seated = bots.seated(record.setup, kept)
        record.bots = seated
        self._record.let_play()

    @property
    def bot_levels(self) -> dict[str, str]:
        """The level of each of `bots`: "easy" or "normal"."""
        return {**self._record.bots.levels} if self._record.bots else {}

    @property
    def assists(self) -> str:
        """When a Dragonfire bot waits on its turn, so that a person can Assist.

        It can be set to "always", "when it matters" or "never".
        """
        return self._record.assists

    @assists.setter
    @_changes
    def assists(self, when: str) -> None:
        self._record.offer_assists(when)

    @_changes
    def autoplay(self, *, seat: str | None = None) -> Moment:
        """Let bots play every seat to the end: a seated function, or else the built-in one."""
        record, seated = self._record, self._record.bots
        viewer, own = record.viewer(seat), seated.players if seated else {}
        record.bots = bots.seated(record.setup, {name: own.get(name) for name in self.players})
        record.let_play()
        record.bots = seated
        return Moment(record.snapshot(), viewer, by_bots=True)

    @_changes
    def step(self, *, seat: str | None = None) -> Moment:
        """Follow the scenario to its next `say`, `predict` or `mark`, even from a variation."""
        record = self._record
        if record.opening_pending:
            record.past_opening = True
            return self._moment(seat)
        start = record.step()
        snapshot = record.snapshot(start)
        snapshot = replace(snapshot, narration=None) if start is snapshot.node else snapshot
        return Moment(snapshot, record.viewer(seat))

    # Going back and forth

    def undo(self, *, seat: str | None = None) -> Moment:
        """Go back one move, and past the bots' answers to it. Nothing is lost.

        Straight after a change that took moves away, such as `delete_line`, it takes that back.
        """
        with self._lock:
            if self._whole is None:
                return self._step_back(seat)
            self._record.viewer(seat)  # raises for an unknown seat before the game is changed
            self._become(self._whole)
            return self._moment(seat)

    def redo(self, *, seat: str | None = None) -> Moment:
        """Go forward one move along the current line."""
        with self._lock:
            history = self._record.history
            if history.node is history.line[-1]:
                raise BadValue("There is nothing to redo: this is the end of the line.")
            return self._to_a_person(+1, seat)

    @_changes
    def goto(self, move: int | str, *, seat: str | None = None) -> Moment:
        """Go to the position after that many moves of the current line. An edit counts as one.

        Given a name, go to that mark, or to the end of that line.
        """
        record = self._record
        if isinstance(move, str):
            record.history.visit(lines.moments(record.history)[move][1])
        else:
            record.history.goto(move)
        return self._moment(seat)

    # Keeping the lines in order. With no `line`, each means the current one.

    @_changes
    def annotate(self, text: str) -> None:
        """Set the note on this position, in Markdown. Empty text removes it."""
        lines.remark(self._record.history, self._record.history.node, text)

    @_changes
    def name_line(self, name: str, line: str | None = None) -> None:
        lines.rename(self._record.history, self._line(line), name)

    @_changes
    def promote(self, line: str | None = None) -> None:
        """Make the line the main one, which in a scenario is the script."""
        lines.promote(self._record, self._line(line))

    def delete_line(self, line: str | None = None) -> None:
        """Remove the moves that no other line shares. `undo` or `restore_line` brings them back."""
        with self._lock:
            whole = self._record.fork()
            self._change(lambda record: lines.delete(record, self._line(line)))
            self._whole = whole

    @_changes
    def restore_line(self) -> None:
        """Bring back the line that was deleted last, whatever has been played since."""
        restoring.restore(self._record)

    # Making a scenario of it

    @_changes
    def pin(self, *facts: str) -> None:
        """Expect these facts to have their present values here, whenever the file is checked."""
        authoring.pin(self._record, facts)

    @_changes
    def pin_refusal(self, move: str) -> None:
        """Expect this move to be refused here, by the rule that refuses it now."""
        authoring.pin_refusal(self._record, move)

    @_changes
    def mark(self, name: str) -> None:
        """Name this moment."""
        authoring.mark(self._record, name)

    @_changes
    def set_goal(
        self, facts: Mapping[str, object] | None, *, turns: int = 1, hints: Sequence[str] = ()
    ) -> None:
        """Make it a puzzle: reach these facts, such as `{"Ada.xp": ">= 5"}`, within those turns."""
        authoring.set_goal(self._record, facts, turns, hints)

    # Cards. These hold for the whole history, which is played again with them.

    def edit_card(self, name: str, /, **fields: object) -> None:
        """Set a card's values, or reset them with `None`. With a `type`, make up a new card."""
        replay_warnings.warn(*self._change_cards(replay_with_cards.with_card, name, fields))

    def add_pack(self, pack: PackSource) -> None:
        """Lay a card pack over this game's cards."""
        replay_warnings.warn(*self._change_cards(replay_with_cards.with_packs, opened([pack])))

    def save_pack(self, path: FilePath, *, overwrite: bool = False) -> None:
        """Write your own values as a pack: YAML, CSV or XLSX, by the ending of the name."""
        pack_writer.save(record_of(self), path, overwrite)

    # Independent games

    def fork(self) -> "Game":
        """Returns an independent copy, with the whole history."""
        with self._lock:
            return Game(self._record.fork())

    def at(self, mark: str | int) -> "Game":
        """Returns a copy that stands at a mark, at the end of a line, or at a move's number."""
        twin = self.fork()
        twin.goto(mark)
        twin._record.past_opening = True
        return twin

    def by_edition(self, edition: int | None = None) -> "Game":
        """Returns a copy that is played again by that edition, or else by the newest."""
        twin = replay_with_cards.by_edition(record_of(self), editions.checked_number(edition))
        replay_warnings.warn(twin.header.departures, replay_warnings.stops(twin.history))
        return Game(twin)

    def after(self, *moves: str) -> "Game":
        """Returns a copy in which these moves have been played."""
        twin = self.fork()
        twin._record.play(moves)
        return twin

    def save(self, path: FilePath, *, tidy: bool = False, overwrite: bool = False) -> None:
        """Write a scenario file with every move, outcome, variation and note.

        A `tidy` one opens at its start, and says all that in the fewest words. Like every writer,
        this replaces a file that tqkit didn't write only with `overwrite`.
        """
        text = (tidying if tidy else writer).to_yaml(record_of(self))
        saving.save(path, saving.GAME, text, overwrite)

    def to_python(self) -> Text:
        """Returns a cell that plays this game again up to here, edits and luck included."""
        return Text(python_cell.write_cell(record_of(self)))

    # Sharing

    def share_code(self) -> Text:
        """Returns the whole game as one word, which `tq.load` opens at this position."""
        return Text(share_codes.encode(record_of(self)))

    def link(
        self, repo: str | None = None, ref: str | None = None, *, site: str | None = None
    ) -> Text:
        """Returns a link that opens this game in the table, on a site or else on Binder.

        `site` is the address of a folder from `tqkit site`: by default `TQKIT_SITE`.
        `repo` is where Binder builds tqkit from: by default `TQKIT_REPO`, or where this copy came
        from. `ref` is a tag or a commit: by default `TQKIT_REF`, or this copy's own.
        """
        if site is not None and (repo or ref):
            raise BadValue("A link leads to a site or to Binder. Give site, or repo and ref.")
        if site is not None or (site_links.usual_site() and not (repo or ref)):
            address = site_links.usual_site() if site is None else site
            return Text(site_links.build_link(record_of(self), address))
        return Text(links.build_link(self.share_code(), repo, ref))

    def to_markdown(self, *, seat: str | None = None) -> Text:
        """Returns a forum post: the position, the rules that decide it, and the share code."""
        record = record_of(self)
        return Text(post.write_post(record, record.viewer(seat)))

    def to_svg(self, path: FilePath, *, seat: str | None = None, overwrite: bool = False) -> None:
        """Write the still picture of this position."""
        record = record_of(self)
        drawn = picture.svg(record.snapshot(), record.viewer(seat))
        saving.save(path, saving.PICTURE, drawn, overwrite)

    def to_html(self, path: FilePath, *, seat: str | None = None, overwrite: bool = False) -> None:
        """Write one page that steps through every line, with no kernel and no network."""
        record = record_of(self)
        saving.save(path, saving.PAGE, web_page.build_page(record, record.viewer(seat)), overwrite)

    def __copy__(self) -> "Game":
        return self.fork()

    def __deepcopy__(self, _memo: object) -> "Game":
        return self.fork()

    def __reduce__(self) -> tuple[Callable[..., "Game"], tuple[object, ...]]:
        """Pickles the game as its saved file, because a position holds closures."""
        record = record_of(self)
        functions = dict(record.bots.functions) if record.bots else {}
        return _unpickled, (writer.to_yaml(record), functions)

    def __repr__(self) -> str:
        position, index = self._record.position, self._record.history.index
        state = position.table[RESULT] if self.over else f"{position.asked} to play"
        return f"<Game: {self.title}, move {index}, {state}>"

    def _repr_mimebundle_(self, **_options: Any) -> Output:
        return to_output(self)

    def _moment(self, seat: str | None) -> Moment:
        return Moment(self._record.snapshot(), self._record.viewer(seat))

    def _change_cards(
        self, change: Callable[..., GameRecord], *arguments: object
    ) -> tuple[list[str], list[str]]:
        """Replays with other cards. Returns how that differs, and where it newly stops early."""
        with self._lock:
            self._record.check_has_past("be replayed with other cards")
            whole, known = self._record, replay_warnings.stops(self._record.history)
            self._become(record := change(whole, *arguments))
            departures = [*record.header.departures]
            stops = [text for text in replay_warnings.stops(record.history) if text not in known]
            self._whole = whole if stops or departures else None
        for texts in filter(None, (departures, stops)):
            texts.append("game.undo() takes this change back.")
        return departures, stops

    def _step_back(self, seat: str | None = None) -> Moment:
        if not self._record.history.index:
            self._record.check_has_past("go back")
            raise BadValue("There is nothing to undo: this is the start.")
        return self._to_a_person(-1, seat)

    def _to_a_person(self, direction: int, seat: str | None) -> Moment:
        """Goes one move along the line, and on past any moves that a bot made."""
        history, seats = self._record.history, self.bots
        index = history.index + direction
        while len(seats) < len(self.players) and 0 < index < len(history.line) - 1:
            if not history.line[index + 1].is_played_by(seats):
                break
            index += direction
        return self.goto(index, seat=seat)

    def _line(self, name: str | None) -> Line:
        history = self._record.history
        return lines.current(history) if name is None else lines.list_lines(history)[name]

    @_changes
    def _change(self, change: Callable[[GameRecord], R]) -> R:
        return change(self._record)

    @_changes
    def _become(self, record: GameRecord) -> None:
        self._record = record

    def _announce(self) -> None:
        self._whole = None
        for watcher in tuple(self._watchers):
            watcher()


class OwnBot:
    """A user's function. It takes a `Game`, and a `random.Random` if it has a second parameter."""

    def __init__(self, function: object) -> None:
        if not callable(function):
            raise BadValue(
                "A bot is a function from a game to a move, or the level 'easy' or 'normal', "
                f"not {quoted(function)}."
            )
        self._function, self._takes_luck = function, False
        with suppress(TypeError, ValueError):  # a built-in function may have no signature
            parameters = inspect.signature(function).parameters.values()
            needed = [p for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
            self._takes_luck = len(needed) > 1

    def __call__(self, record: GameRecord, luck: Random) -> object:
        game = Game(record)
        return self._function(game, luck) if self._takes_luck else self._function(game)


def as_player(given: object) -> bots.Player:
    """Returns the level that is named, or else the function wrapped. `None` is the normal bot."""
    return "normal" if given is None else bots.level_named(given) or OwnBot(given)


def own_bots(players: Iterable[str]) -> Iterable[str]:
    """Wraps each function in a mapping of players. A list of names is returned as it is."""
    if not isinstance(players, Mapping):
        return players
    return {name: as_player(each) for name, each in players.items()}


def _unpickled(text: str, functions: Mapping[str, UsersBot] | None = None) -> Game:
    record = reader.record_in(text, "The pickled game")
    if record.bots and functions:
        record.bots = bots.seated(record.setup, record.bots.players | dict(functions))
    return Game(record)


def record_of(game: object) -> GameRecord:
    """Returns a copy of the game's record, which clicks and cells can't change while it is read."""
    if not isinstance(game, Game):
        raise BadValue(f"Give a game from tq.new or tq.load, not {quoted(game)}.")
    return game.fork()._record


def compare(game: Game, *others: Game | str | int, seat: str | None = None) -> Comparison:
    """Returns two positions side by side, with only what differs.

    Give a second game; or one or two of this game's lines, marks or move numbers; or the name of
    a reading, to play the current line once by each of its choices; or "edition", to play it by
    its own edition and by the newest.
    """
    sides = tuple(record_of(each) if isinstance(each, Game) else each for each in others)
    record = record_of(game)
    viewer = record.viewer(seat)
    return previews.seen_by(comparison.compare(record, sides), viewer.name if viewer else None)
