"""What must hold after every step. Each takes the walk, which has the game and its last step."""

import tempfile
from pathlib import Path

import tqkit as tq
from tests.conformance import box, secrecy, shortcuts
from tqkit.engine.names import fold
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.rulebook.rules import ENDLESS
from tqkit.engine.state.things import key_of
from tqkit.history.move_tree import as_move
from tqkit.render.icons import values_of
from tqkit.render.table import build


def portrait(position):
    """Returns a position as plain data, which can be compared with one of another game."""
    t, decision = position.table, position.decision
    piles = [(pile.name, [(p.id, p.title) for p in t[pile]]) for pile in t.piles() if t[pile]]
    plain = [(slot.name, repr(v)) for slot, v in t.state().items() if isinstance(v, int | str)]
    events = [(event.text, event.rule) for event in position.events]
    asked = decision and (position.asked.name, decision.prompt)
    return sorted(piles), sorted(plain), events, asked, position.luck, t.seed


def standing(game):
    """Returns everything that a refusal, or play in a fork, must leave unchanged."""
    history = game._record.history
    node = history.node
    return history.index, [*history.line], history.onward(node), node.position.table.state()


def is_bad_luck(game, rule):
    """Returns whether a forced roll that the die can't show stopped a legal move.

    So may effects without end, if a pack has given them to the cards.
    """
    if rule == ENDLESS.id:
        return any(card.sources["effects"].kind == "owner" for card in game.cards.values())
    return rule == "table.luck" and any(isinstance(n, int) for n in game._record.position.luck)


def cards_are_conserved(walk):
    for node in walk.made:
        box.check(walk.game._record, node)


def an_unfinished_game_has_a_move(walk):
    game = walk.game
    assert bool(game.moves) != game.over
    assert game.over == (game["result"] != "playing")


def events_cite_real_rules(walk):
    for node in walk.made:
        for event in node.position.events:
            assert event.rule in tq.rules, event
            assert event.cited.rule.text, event


def listed_moves_play_and_have_one_meaning(walk):
    game = walk.game
    listed, meanings = game._record.legal_moves, {}
    typed = LegalMoves(listed.position)  # Its moves are never listed, so it must parse the text.
    assert len({*map(fold, game.moves)}) == len(game.moves)
    for move in game.moves:
        steps, again = listed.play(move), typed.play(walk.luck.choice([move, move.upper()]))
        if isinstance(steps, Refused):
            assert is_bad_luck(game, steps.refusal.rule.id), f"{move!r} is listed, but {steps}"
            continue
        assert not isinstance(again, Refused), f"{move!r} is listed, but typed it is {again}"
        meaning = _meaning(steps)
        assert meaning == _meaning(again), f"{move!r} is {meaning}, or typed {_meaning(again)}"
        assert as_move(steps)[-1][0] == as_move(again)[-1][0], move
        assert meanings.setdefault(meaning, move) == move, f"{move!r} is {meanings[meaning]!r}"


def _meaning(steps):
    return tuple((o.verb.pattern, o.actor.name, *map(key_of, o.things)) for o, _ in steps)


def refusals_change_nothing(walk):
    game, luck = walk.game, walk.luck
    before = standing(game)
    stale = luck.choice([*walk.seen, "done"])
    garbled = " ".join([*stale.split()[:-1], luck.choice([*game.cards, "99", "-1", "(9th)"])])
    for move in (stale, garbled if luck.random() < 0.2 else luck.choice([*walk.seen, "done"])):
        verdict = game.why_not(move)
        assert verdict.legal or move not in game.moves or is_bad_luck(game, verdict.rule), move
        if not verdict.legal:
            assert verdict.rule in tq.rules, verdict
            assert _error(game.play, move).rule == verdict.rule, move
    if game.moves:  # If one of several moves is refused, none is played.
        _error(game.play, luck.choice(game.moves), "too long " * 99)
    _error(game.__setitem__, luck.choice(list(walk.facts)), [3])
    _error(game.luck, 1, 99)
    assert standing(game) == before


def _error(call, *arguments):
    try:
        call(*arguments)
    except tq.Error as error:
        return error
    raise AssertionError(f"{arguments} wasn't refused.")


def undo_agrees_with_live_play(walk):
    """Undo restores the earlier position, and making the step again leads to the same one."""
    game = walk.game.fork()
    here = game._record.history.node
    if not game._record.history.index:
        return
    game.undo()
    there = game._record.history.node
    assert there.position.table.state() == walk.states.get(there, there.position.table.state())
    if walk.made and there is walk.made[0].parent:
        afresh = tq.Game(game._record.trunk())
        walk.last(afresh)
        assert portrait(afresh._record.position) == portrait(here.position)
        assert (afresh.facts, afresh.moves) == (walk.facts, walk.game.moves)
    game.redo()
    assert game._record.history.node is here


def a_fork_goes_its_own_way(walk):
    game = walk.game
    before, twin = standing(game), game.fork()
    assert (standing(twin), twin.moves) == (before, game.moves)
    if game.moves and twin.why_not(move := walk.luck.choice(game.moves)).legal:
        twin.play(move)
    twin.goto(0)
    assert standing(game) == before


def explanations_add_up(walk):
    """Checks every number that is new since the last check, and a few of the rest."""
    numbers = {name: value for name, value in walk.facts.items() if isinstance(value, int)}
    news = [name for name in numbers if walk.explained.get(name) != numbers[name]]
    for name in [*news, *walk.luck.sample(list(numbers), 5)]:
        why = walk.game.why(name)
        assert sum(term.value for term in why.terms) == why.value == numbers[name], why
        assert all(term.rule in tq.rules for term in why.terms), why
    walk.explained = numbers


def a_seat_sees_nothing_hidden(walk):
    record = walk.game._record
    secrecy.check(record, walk.luck.choice(record.position.table.seats), walk.luck)


def the_table_reaches_every_move(walk):
    game = walk.game
    view = build.view(game._record.snapshot())
    keys = set(values_of([view["board"], view["seats"]], ("key", "pirate_key")))
    # While Parties form, the table keeps later moves behind its `done`.
    forming = game["phase"] == "parties"
    wanted = {
        m for m, route in game._record.legal_moves.routes.items() if not (forming and route.dones)
    }
    shown = {each["text"] for each in view["moves"]}
    # A `done` with nothing before it to choose goes with the next one.
    shown |= {"done"} if "done x2" in shown else set()
    assert wanted <= shown, wanted - shown
    for each in view["moves"]:
        assert set(each["path"]) <= keys, each
        assert each["path"] or each["button"], each
    for fact in values_of(view, ("fact",)):
        is_on_the_xp_sheet = fact.endswith(("'s XP", "'s level"))  # These bring their own terms.
        assert is_on_the_xp_sheet or fact in walk.facts or fact in game, fact


def a_saved_game_opens_as_it_was(walk):
    """A file holds the whole history, so one save is compared with every step of every line."""
    game = walk.game
    with tempfile.TemporaryDirectory() as folder:
        game.save(path := Path(folder, "game.yaml"))
        opened = tq.load(path)
    assert (repr(opened), opened.facts, opened.moves) == (repr(game), game.facts, game.moves)
    assert repr(opened.log) == repr(game.log)
    live, read = game._record.history, opened._record.history
    pairs = [(live.root, read.root)]
    for ours, theirs in pairs:
        assert (ours.text, portrait(ours.position)) == (theirs.text, portrait(theirs.position))
        pairs += zip(live.onward(ours), read.onward(theirs), strict=True)
    walk.tally["positions held against a saved game"] += len(pairs)


def kept_answers_are_right(walk):
    shortcuts.check_kept_answers(walk.game._record.position.table)


def a_bot_is_given_only_its_seats_view(walk):
    shortcuts.check_a_bots_view(walk.game._record, walk.luck)


def both_drivers_agree(walk):
    line = walk.game._record.history.node.since(None)
    walk.tally["positions reached by both drivers"] += shortcuts.follow_without_history(line)


CHEAP = (cards_are_conserved, an_unfinished_game_has_a_move, events_cite_real_rules)
DEAR = (
    listed_moves_play_and_have_one_meaning,
    refusals_change_nothing,
    undo_agrees_with_live_play,
    a_fork_goes_its_own_way,
    explanations_add_up,
    a_seat_sees_nothing_hidden,
    the_table_reaches_every_move,
    kept_answers_are_right,
    a_bot_is_given_only_its_seats_view,
)
AT_THE_END = (both_drivers_agree, a_saved_game_opens_as_it_was)
