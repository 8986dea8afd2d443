"""A game record is a start and all the lines played from it. Each change to it is atomic."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from tqkit.engine.adventure import Setup
from tqkit.engine.errors import BadValue, IllegalMove, about
from tqkit.engine.names import Names, counted, fold, listed, quoted, split_repeat
from tqkit.engine.play.factbook import ALL_SEATS, Factbook
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.play.position import Position, illegal
from tqkit.engine.rulebook.rules import ASKED, CARD, EDIT, GIVEN, LUCK, MID_EFFECT, RULES
from tqkit.engine.rulebook.sums import Explanation, Term
from tqkit.engine.state import adjustments
from tqkit.engine.state.chance import ChanceResolver, Outcome, as_recorded
from tqkit.engine.state.decisions import Refusal
from tqkit.engine.state.events import Event, Secret
from tqkit.engine.state.facts import Value, whole_number
from tqkit.engine.state.table import PHASE, Table
from tqkit.engine.state.things import Seat
from tqkit.history import reordering
from tqkit.history import script as scripts
from tqkit.history.bots import USUAL_ASSISTS, Bots, read_assists
from tqkit.history.header import Header
from tqkit.history.move_tree import (
    Adjusted,
    Edited,
    Forced,
    History,
    Move,
    Node,
    Played,
    Redealt,
    as_move,
)
from tqkit.history.notes import Prediction, Refuse, Say, stranded_in
from tqkit.history.pinned import PinnedRefusal, mover_of
from tqkit.history.puzzles import PuzzleStatus
from tqkit.history.script import Script
from tqkit.history.snapshot import Snapshot
from tqkit.history.spoilers import Spoilers
from tqkit.history.viewpoint import Past, Viewpoint

MOST_STEPS = 100_000
_RECENT = 30
_MOST_SIDES = 20


class Deleted(NamedTuple):
    """A line that was deleted, and can be restored."""

    name: str
    alone: "GameRecord"  # has only that line, with the notes that went with it
    was_main: bool


def names_base_number(fact: str) -> bool:
    """Returns whether the fact is like `Cutlass.base.cost`, or its older spelling."""
    return ".base." in fact or ".printed." in fact


class GameRecord:
    def __init__(self, setup: Setup, header: Header) -> None:
        position = Position.opening(setup)
        self.setup = setup
        with about("players"):
            self.facts = Factbook(position)
        if header.given is not None:
            with about("given"):
                position, given = self._given(position, header.given)
            header = replace(header, given=given)
        self.header = header
        self.history = History(position)
        self.script: Script | None = None
        self.bots: Bots | None = None  # they answer each move that `play` makes
        self.assists = USUAL_ASSISTS
        self.past_opening = False  # whether stepping has passed the opening narration
        self.spoilers: Spoilers | None = None
        self.deleted: tuple[Deleted, ...] = ()  # the latest last
        self.viewpoint: Viewpoint | None = None  # if this is only what a user's bot may know
        self._legal_moves = LegalMoves(position)

    def fork(self) -> "GameRecord":
        twin = copy(self)
        twin.history = self.history.fork()
        return twin

    def trunk(self) -> "GameRecord":
        """Returns a copy with only the moves that lead here, and with no script, bots or puzzle."""
        twin = copy(self)
        twin.history, twin.script, twin.bots = self.history.trunk(), None, None
        twin.header = replace(self.header, about="", orphans=(), puzzle=None)
        return twin

    def at(self, node: Node) -> "GameRecord":
        twin = self.fork()
        if node is not twin.history.node:
            twin.history.visit(node)
        return twin

    def seen_from(self, seat: Seat, position: Position, past: Past) -> "GameRecord":
        """Returns a record for the seat's bot, which starts at the position and hides the rest."""
        twin = copy(self)
        twin.viewpoint = Viewpoint(seat, past)
        twin.history = History(twin.viewpoint.guess_at(position))
        twin.script = twin.bots = twin.spoilers = None
        twin.header, twin.deleted = Header(self.header.title), ()
        return twin

    def check_has_past(self, doing: str) -> None:
        if self.viewpoint:
            raise BadValue(f"A bot's game starts at its own position, so it can't {doing}.")

    def events(self) -> list[Event]:
        """Returns every event from the set-up to the cursor."""
        events = self.history.node.events_since(None)
        if viewpoint := self.viewpoint:
            return viewpoint.events() + [event.seen_by(viewpoint.seat) for event in events]
        return events

    @property
    def unrevealed(self) -> bool:
        return bool(self.header.puzzle and self.spoilers and not self.spoilers.revealed)

    def show_solution(self) -> None:
        self.spoilers = self.spoilers and replace(self.spoilers, revealed=True)

    def shown(self) -> "GameRecord":
        """Returns the record to display. An unrevealed puzzle has only the nodes seen so far."""
        if not (self.spoilers and self.unrevealed):
            return self
        self.spoilers = self.spoilers.reaching(self.history.node)
        twin = copy(self)
        twin.history, twin.spoilers = self.spoilers.drawn_over(self.history), None
        twin.script = Script(self.history.root)
        return twin

    @property
    def title(self) -> str:
        return self.header.title or self.setup.adventure.title

    @property
    def position(self) -> Position:
        return self.history.node.position

    @property
    def person(self) -> Seat | None:
        """The seat whose view is the default. With no bots or only bots it is None: all seats."""
        if self.viewpoint:
            return self.viewpoint.seat
        return self.bots.person(self.position) if self.bots else None

    def viewer(self, seat: str | None) -> Seat | None:
        """Returns the seat of that name, none for "all", and with no name the default."""
        if seat is None:
            return self.person
        seats = {each.name: each for each in self.position.table.seats}
        found = seats.get(Names("seat", ((name, name) for name in (ALL_SEATS, *seats)))[seat])
        if self.viewpoint and found is not self.viewpoint.seat:
            raise BadValue(f"{self.viewpoint.seat}'s bot has no view but that seat's.")
        return found

    @property
    def legal_moves(self) -> LegalMoves:
        if self._legal_moves.position is not (position := self.history.node.position):
            self._legal_moves = self._legal_moves.at(position)
        return self._legal_moves

    @property
    def opening_pending(self) -> bool:
        at_start = not (self.past_opening or self.history.index)
        notes = self.history.notes(self.history.root)
        return at_start and any(isinstance(note, Say | Prediction) for note in notes)

    def snapshot(self, since: Node | None = None) -> Snapshot:
        puzzle = self.header.puzzle
        shown = self.shown()
        history, script = shown.history, shown.script
        line, index = history.line, history.index
        before = self._last_old_index() if self.bots else max(0, index - 1)
        since = since or (line[before] if index else None)
        noted = history.has_notes
        progress = puzzle.progress(self.history, self.script, self.unrevealed) if puzzle else None
        return Snapshot(
            self.header,
            self.facts,
            line[max(0, min(before, index - _RECENT)) : index + 1],
            since,
            index,
            len(line) - 1,
            script.narration(history) if script else None,
            script.next_move(history) if script and (self.spoilers or not puzzle) else None,
            scripts.failures(history, line[index].since(since)) if noted else (),
            self.bots.seats if self.bots else (),
            self.standing,
            note=shown.note_at(line[index]) if noted else "",
            stranded=stranded_in(history.notes(line[index])) if noted else 0,
            progress=progress,
            refusals=self.pinned_refusals() if noted else (),
            questions=script.questions(history) if script and noted else (),
        )

    def pinned_refusals(self) -> tuple[PinnedRefusal, ...]:
        """Returns the refusals that are pinned here and hold. A puzzle's wait for its solution."""
        if self.unrevealed:
            return ()
        here = self.history.node
        nodes = (here, self.script.same_moment(here) if self.script else None)
        notes = (note for node in nodes if node for note in self.history.notes(node))
        moves = dict.fromkeys(n.move for n in notes if isinstance(n, Refuse) and not n.failures)
        return tuple(
            PinnedRefusal(
                move, refused.refusal, mover_of(move, here.position), self.legal_moves.label(move)
            )
            for move in moves
            if (refused := self.attempt_edit() if fold(move) == "edit" else self.attempt(move))
        )

    @property
    def standing(self) -> PuzzleStatus | None:
        puzzle = self.header.puzzle
        return puzzle.standing(self.history, self.script) if puzzle else None

    def note_at(self, node: Node) -> str:
        return "\n\n".join(self.history.remarks(node))

    def _last_old_index(self) -> int:
        """Returns the index after which events are marked as new.

        The last move is new. If a bot made it, so is all from a person's last move on.
        """
        line, index = self.history.line, self.history.index
        bots = self.bots.seats if self.bots else ()
        if len(bots) < len(self.setup.players):
            while line[index].is_played_by(bots):
                index -= 1
        return max(0, index - 1)

    def explain(self, name: str) -> Explanation:
        """Returns the terms that add up to a fact, or else to a card's base number."""
        node = self.history.node
        is_fact = not names_base_number(str(name)) and self.facts.has(name, node.position.table)
        if not is_fact and (own := self.explain_printed(name)):
            return own
        fact = self.facts.find(name, node.position.table)
        t = node.position.table
        terms = fact.terms(self.viewpoint.to_sum(t, fact) if self.viewpoint else t, self.events())
        return Explanation(fact.name, tuple(terms), fact.label)

    def explain_printed(self, name: str) -> Explanation | None:
        """Explains `Cutlass.cost`, which is `Cutlass.base.cost` if a fact has the first name."""
        subject, _, field = fold(str(name)).rpartition(".")
        if not subject or subject in map(fold, self.setup.players):  # a player isn't a card
            return None
        card = self.setup.cards.get(subject.removesuffix(".base").removesuffix(".printed"))
        value = getattr(card, field) if card and field in card.fields() else None
        if card is None or type(value) is not int or field not in card.sources:
            return None
        # No ruling is involved, so the number is exactly as certain as the card.
        term = Term(value, card.title, replace(CARD, source=card.sources[field]))
        return Explanation(f"{card.title}.{field}", (term,))

    def attempt(self, text: str) -> Refused | None:
        """Returns why the move would be refused, or None if it is legal."""
        legal_moves = self.legal_moves
        for each in repeated([text]):
            steps = legal_moves.play(each)
            if isinstance(steps, Refused):
                return steps
            legal_moves = LegalMoves(steps[-1].position)
        return None

    def for_a_bot(self, text: object, viewer: Seat | None) -> Refused | None:
        """Refuses an out-of-turn move made for a bot. Any other answer would reveal its hand."""
        move = fold(split_repeat(text)[0]) if isinstance(text, str) else ""
        others = self.setup.players if self.viewpoint else self.bots.seats if self.bots else ()
        for name in others if viewer else ():
            is_theirs = name != str(viewer) and move.endswith(f" by {fold(name)}")
            if is_theirs and self.viewpoint:
                return Refused(Refusal(ASKED, f"That is for {name} to decide."))
            if is_theirs and not self.legal_moves.is_request(move):
                why = f"That is for {name}'s bot to decide. The view of all seats can overrule it."
                return Refused(Refusal(ASKED, why))
        return None

    def check_own(self, texts: Iterable[object], viewer: Seat | None) -> None:
        for text in texts if viewer else ():
            if refused := self.for_a_bot(text, viewer):
                raise refused.error(str(text))

    def step(self) -> Node:
        """Plays on to the script's next pause, or else to the line's end. Returns the start."""
        self.show_solution()
        history = self.history
        start = self.script.last_followed(history.node)[1].reached if self.script else history.node
        end = self.script.next_pause(history) if self.script else history.line[-1]
        if end is start:
            return history.node
        history.visit(end)
        return start

    def rejoin(self) -> None:
        """Goes back to where this variation left the script."""
        if self.script:
            shared = self.script.last_followed(self.history.node)[1].reached
            self.history.visit(self.script.nodes[-1])
            self.history.goto(sum(map(self.history.is_stop, shared.since(None))) - 1)

    def play(
        self, texts: Iterable[str], together: bool = False, recorded: Iterable[Outcome] = ()
    ) -> None:
        """Plays moves, each as a step of the history, or all `together` as one."""
        resolver = as_recorded(recorded) if recorded else None
        moves: list[Move] = []
        position, bots = self.position, self.bots
        node = self.history.node if self.script else None  # while the moves are all the script's
        for text in repeated(texts):
            if node and (scripted := self._after_prelude(text, node)):
                prelude, move = scripted
                moves += [[each] for each in prelude]
            else:
                prelude, move = [], self._parse_move(text, position, resolver)
            moves.append(move)
            position = move[-1][1]
            node = node and self._within_script(node, [*prelude, *move])
            if bots and not together and (answers := self.bots_moves(position, made=moves)):
                moves += answers
                position, node = answers[-1][-1][1], None
        if together:
            moves = [[step for move in moves for step in move]]
            moves += self.bots_moves(position, made=moves)
        self.history.advance(*moves)

    def let_play(self) -> None:
        """Lets the bots play up to a person's next decision."""
        self.history.advance(*self.bots_moves(self.position))

    def offer_assists(self, when: object) -> None:
        """Sets when the bots wait for an Assist. One that is waiting may now go on."""
        self.assists = read_assists(when)
        if self.history.node is self.history.line[-1]:
            self.let_play()

    def bots_moves(
        self,
        position: Position,
        resolver: ChanceResolver | None = None,
        made: Sequence[Move] = (),
    ) -> list[Move]:
        """Returns the bots' moves from that position. `made` leads there from the cursor."""
        if not (bots := self.bots):
            return []
        history, cursor = self.history, self.history.node

        def ask(at: Position, since: Sequence[Move], seat: Seat) -> object:
            later = [move for move in (*made, *since) if move]

            def past() -> list[Node]:
                stops = history.stops_to(cursor)
                for move in later:
                    node = stops[-1]
                    for action, after in move:
                        node = Node(after, node, action)
                    stops.append(node)
                return stops

            luck = Random(f"{at.table.seed} {len(cursor.since(None)) + sum(map(len, later))}")
            return bots.functions[seat.name](self.seen_from(seat, at, past), luck)

        return bots.moves_from(position, resolver, ask, self.assists)

    def _parse_move(self, text: str, position: Position, resolver: ChanceResolver | None) -> Move:
        cached = position is self.position and not resolver
        steps = (self.legal_moves if cached else LegalMoves(position, resolver)).play(text)
        if isinstance(steps, Refused):
            raise steps.error(text)
        return as_move(steps)

    def _after_prelude(self, text: str, node: Node) -> tuple[Move, Move] | None:
        """Returns the script's luck and edits before its next move, and this move after them."""
        ahead = self.script.ahead(node) if self.script else []
        count = next((n for n, each in enumerate(ahead) if isinstance(each.action, Played)), 0)
        prelude: Move = []
        position = node.position
        for each in ahead[:count]:
            after = reordering.made_from(position, each, self.facts)
            if after is None or each.action is None:
                return None
            prelude.append((each.action, position := after))
        if not prelude or isinstance(steps := LegalMoves(position).play(text), Refused):
            return None
        move = as_move(steps)
        # A variation shares the script's luck, but not its edits.
        only_luck = all(isinstance(action, Forced) for action, _ in prelude)
        is_next = [each.action for each in ahead[count:][: len(move)]] == [a for a, _ in move]
        return (prelude, move) if only_luck or is_next else None

    def _within_script(self, node: Node, steps: Move) -> Node | None:
        """Returns a node after these steps, outside the history, if they are all the script's."""
        for action, position in steps:
            node = Node(position, node, action)
        return node if self.script and self.script.pairing(node) else None

    def edit(self, values: Mapping[str, Any]) -> None:
        if self.position.effect:
            self._refuse_sums(values)
        self._check_no_effect()
        position, written = self.facts.edit(self.position, values, EDIT)
        self.history.advance([(Edited(written), position)])

    def adjust(self, amounts: Mapping[str, Any]) -> None:
        position, made = self.facts.adjust(self.position, amounts)
        owners = (adjustments.secret_of(position.table, f.quantity) for f in made if f.quantity)
        step = Adjusted({fact.name: n for fact, n in made.items()}, tuple(filter(None, owners)))
        self.history.advance([(step, position)])

    def redeal(self, seed: int) -> None:
        self._check_no_effect()
        self.history.advance([(Redealt(seed), self.position.redealt(seed))])

    def attempt_edit(self) -> Refused | None:
        """Returns why any edit would be refused here, or None if edits are allowed."""
        try:
            self.fork().edit({})
        except IllegalMove as error:
            return Refused(Refusal(RULES[error.rule], str(error).partition("\n")[0]))
        return None

    def _refuse_sums(self, names: Iterable[str]) -> None:
        """Points to `adjust`, since waiting for the effect's end wouldn't let a sum be set."""
        sums = {fold(fact.name): fact for fact, _ in self.facts.adjustable(self.position.table)}
        for fact in filter(None, (sums.get(fold(str(name))) for name in names)):
            why = f'An effect is running. game.adjust("{fact.name}", 1) adds to it even now.'
            raise illegal("Can't edit", Refusal(MID_EFFECT, why))

    def _check_no_effect(self) -> None:
        if self.position.effect:
            line, start = self.history.line, self.history.index
            while start and line[start].position.effect:
                start -= 1
            offer = f"Finish it first, or go back to its start with game.goto({start})."
            offer = "Finish it first." if line[start].position.effect else offer
            raise illegal("Can't edit", Refusal(MID_EFFECT, f"An effect is running. {offer}"))

    def force(self, outcomes: Iterable[object]) -> None:
        forced = self.outcomes(outcomes)
        if not forced:
            raise BadValue("Name at least one roll or card to force.")
        on_table = {piece.title for piece in self.position.table.pieces()}
        for outcome in forced:
            if outcome not in (on_table if isinstance(outcome, str) else range(1, _MOST_SIDES + 1)):
                raise BadValue(f"No die or deck on this table could turn up {outcome}.")
        unseen = Secret(None, f"Luck is forced for {counted(len(forced), 'outcome')}")
        event = Event(f"Luck is forced: {listed(forced)}", LUCK, unseen)
        self.history.advance([(Forced(forced), self.position.forcing(forced, event))])

    def outcomes(self, values: Iterable[object]) -> tuple[Outcome, ...]:
        found: list[Outcome] = []
        for text in repeated(quoted(v) if type(v) is int else str(v) for v in values):
            is_roll = text.lstrip("+-").isdecimal() and text not in self.setup.cards
            found.append(whole_number(text, "A roll") if is_roll else self.setup.cards[text].title)
        return tuple(found)

    def _given(
        self, position: Position, given: Mapping[str, Any]
    ) -> tuple[Position, dict[str, Value]]:
        events = list(position.events)
        # Set-up decisions are made here: `done` if that is legal, or else the first option.
        while position.effect or position.table[PHASE] == "set-up":
            routes = LegalMoves(position).routes
            position = position.after(routes.get("done", next(iter(routes.values()))).offer)
            events += position.events
        position, written = self.facts.edit(position, given, GIVEN)
        events += position.events

        async def start_turn(t: Table) -> None:
            self.setup.adventure.system.start_turn(t)

        return replace(position.running(start_turn), events=tuple(events)), written


def repeated(texts: Iterable[str]) -> list[str]:
    found: list[str] = []
    for text in texts:
        if not isinstance(text, str):
            raise BadValue(f"A move is text, such as 'end turn', and not {quoted(text)}.")
        once, times = split_repeat(text)
        if not 0 < times <= MOST_STEPS - len(found):
            raise BadValue(f"{quoted(text)}: a repeat runs from x1 to x{MOST_STEPS}.")
        found += [once] * times
    return found
