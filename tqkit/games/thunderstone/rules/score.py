"""Victory points, and the winner."""

from collections import Counter
from operator import attrgetter
from typing import NoReturn

from tqkit.engine.names import listed
from tqkit.engine.rulebook.rules import rule
from tqkit.engine.rulebook.sources import ASSUMED, STAND_IN
from tqkit.engine.rulebook.sums import Term, sources_of, total
from tqkit.engine.state.adjustments import adjusted
from tqkit.games.thunderstone.components import books
from tqkit.games.thunderstone.components import quest_table as slots
from tqkit.games.thunderstone.components.context import Context
from tqkit.games.thunderstone.components.quest_table import Champion, Copy, QuestTable
from tqkit.games.thunderstone.rules import running, values

CARDS = rule("score.cards", books.PLAYER_AID, "A Champion scores the VP on every card owned.")
XP = rule("score.xp", ASSUMED, "Each XP left is worth 1 VP.")
TIE = rule("score.tie", STAND_IN, "Champions tied for the most VP share the win.")
FORFEIT = rule(
    "key.forfeit",
    books.rotten_roots("New Guardian Keys"),
    "A found Key's VP go to each Champion who never used its ability.",
)
FINAL = rule(
    "final.score",
    books.rotten_roots("New Guardian Keys"),
    "After the last turn everyone adds up VP, and the winner is named.",
)


def owned(t: QuestTable, champion: Champion) -> list[Copy]:
    # The cards are sorted by title, so that the terms don't give away the deck's order.
    pieces = [piece for pile in champion.own_piles for piece in t[pile]]
    return sorted(pieces, key=attrgetter("title"))


def _laid_out(t: QuestTable, champion: Champion) -> tuple[Copy, ...]:
    """Returns the Champion's boards and Side Quests, which score though they are in no deck."""
    return t.boards(champion) + t[champion.quest] + t[champion.finished]


def vp(t: QuestTable, champion: Champion) -> list[Term]:
    pieces = owned(t, champion)
    terms = [Term(t[champion.xp], "XP", XP)]
    for card, copies in Counter(piece.card for piece in pieces if piece.card.vp).items():
        label = f"{card} x{copies}" if copies > 1 else card.title
        terms.append(Term(card.vp * copies, label, CARDS.on(card.sources["vp"])))
    for piece in (*pieces, *_laid_out(t, champion)):
        if ("game end", "vp") in piece.card.traits:
            terms += values.terms_of(values.traits(Context(t, champion, piece), "game end", "vp"))
    for key in t[slots.KEYS_FOUND]:
        if key.title in t[champion.spent]:
            terms.append(Term(0, f"{key}, used", FORFEIT))
        else:
            terms.append(key.card.term("vp", FORFEIT))
    return adjusted(t, terms, "vp", champion)


def end_game(t: QuestTable) -> NoReturn:
    scores = {}
    for champion in t.seats:
        scoring = (*owned(t, champion), *_laid_out(t, champion))
        running.remind(t, champion, scoring, "game end")
        terms = vp(t, champion)
        scores[champion.name] = total(terms)
        t.log(FINAL.on(*sources_of(terms)), f"{champion} scores {total(terms)} VP")
    winners = tuple(name for name, score in scores.items() if score == max(scores.values()))
    t.set(slots.WINNERS, winners, FINAL, "")
    if len(winners) > 1:
        t.finish("finished", TIE, f"{listed(winners)} share the win")
    t.finish("finished", FINAL.on(CARDS.source), f"{winners[0]} wins")
