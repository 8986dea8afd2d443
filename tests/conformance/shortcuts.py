"""Holds the engine's quicker ways to the plain one: no history, kept answers, and a bot's view."""

from functools import cache

import tqkit as tq
from tqkit.engine.play import offers
from tqkit.engine.play.legal_moves import LegalMoves, Refused
from tqkit.engine.state.slots import Mark
from tqkit.engine.state.things import key_of
from tqkit.history.move_tree import Played


def _meaning(offer):
    return offer.verb.pattern, offer.actor.name, *map(key_of, offer.things)


def _listed(position):
    """Returns the moves that a game lists for this decision alone, by their meanings."""
    t, asked = position.table, position.asked
    pairs = ((verb, actor) for verb in position.verbs() for actor in offers.actors(t, verb, asked))
    return [_meaning(o) for pair in pairs for o in offers.offers(t, *pair, asked, once=True)]


def _standing(position):
    asked = position.decision and (position.asked, position.decision.prompt)
    return dict(position.table), asked, position.luck, position.met


def follow_without_history(nodes):
    """Plays a line's moves straight on with no log, and checks each position against the line's."""
    lean = nodes[0].position.without_log()
    for node in nodes[1:]:
        if isinstance(node.action, Played):
            assert [*map(_meaning, lean.moves())] == _listed(node.parent.position)
            lean = lean.straight_on(node.action.offer)
            assert _standing(lean) == _standing(node.position), node.text
            assert not lean.events
        else:
            lean = node.position.without_log()
    return len(nodes) - 1


@cache
def _watched(kind):
    class Watched(kind):
        def __getitem__(self, slot):
            self.read.add(slot)
            return super().__getitem__(slot)

        def mark(self, piece, mark):
            self.read.add(mark)
            return super().mark(piece, mark)

    return Watched


def check_kept_answers(t):
    """Each kept answer has to be what is worked out afresh, and to rest only on its inputs."""
    for question, answer in t._answers.items():
        read, subject = question
        fresh = t.copy()
        fresh.drop_answers()
        fresh.__class__, fresh.read = _watched(type(t)), set()
        assert (read(fresh) if subject is None else read(fresh, subject)) == answer, question
        inputs = {each for each, readers in t._readers.items() if question in readers}
        has_marks = any(isinstance(each, Mark) for each in fresh.read)
        strays = {s for s in fresh.read - inputs if not (has_marks and s.name == "marks")}
        assert not strays, f"{read.__name__} reads {strays}"


def check_a_bots_view(record, luck):
    """The asked seat's bot has that seat's moves, and nothing that rests on the hidden cards."""
    position = record.position
    if position.decision is None or position.luck:
        return
    seat = position.asked

    def view_of(real):
        return tq.Game(record.seen_from(seat, real, lambda: [record.history.root]))

    view, legal = view_of(position), LegalMoves(position)
    own = [text for text, route in legal.routes.items() if route.offer.actor is seat]
    assert set(own) <= set(view.moves) <= set(legal.routes), (own, view.moves)
    move = luck.choice(own)
    assert view.why_not(move).legal != isinstance(legal.play(move), Refused), move
    if not position.effect:
        assert view_of(position.redealt(luck.randrange(10**6), seat)).facts == view.facts
