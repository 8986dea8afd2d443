"""The odds of each set of Voyages that a draw can bring. Three make 2,024 sets, in six orders."""

from collections import Counter
from fractions import Fraction

from tqkit.engine.state.chance import Outcome
from tqkit.games.thunderstone.components.card import SHUFFLE_CARD
from tqkit.games.thunderstone.components.quest_table import VOYAGE_DECK, VOYAGE_DISCARD, QuestTable

_MOST_SETS = 5000  # Beyond this, nobody will wait for them all to be played.

Run = tuple[Outcome, ...]
# These are the titles drawn so far, sorted, and whether Shuffle has brought any discards back.
_State = tuple[tuple[str, ...], bool]


def ways(t: QuestTable, number: int) -> dict[Run, Fraction]:
    """Returns a run of cards for each way that the table can lie after so many are drawn."""
    deck = Counter(piece.title for piece in t[VOYAGE_DECK])
    discards = Counter(piece.title for piece in t[VOYAGE_DISCARD])
    shuffle = t.cards[SHUFFLE_CARD].title
    is_even = t.chances(VOYAGE_DECK) == {x: Fraction(n, deck.total()) for x, n in deck.items()}
    whole = deck + discards
    del whole[shuffle]
    if not (is_even and deck[shuffle] and whole.total() >= number):
        return {}
    if not discards:  # Shuffle then changes no odds.
        del deck[shuffle]

    found: dict[_State, tuple[Run, Fraction]] = {((), False): ((), Fraction(1))}
    for _ in range(number):
        earlier, found = found, {}
        for (drawn, shuffled), (run, chance) in earlier.items():
            left = (whole if shuffled else deck) - Counter(drawn)
            draws = [(left, shuffled, run, chance / left.total())]
            if left[shuffle]:
                again = whole - Counter(drawn)
                each = draws[0][3] * left.pop(shuffle) / again.total()
                draws.append((again, True, (*run, shuffle), each))
            for cards, is_shuffled, before, each in draws:
                for title, copies in cards.items():
                    state = tuple(sorted((*drawn, title))), is_shuffled
                    first, so_far = found.get(state, ((*before, title), 0))
                    found[state] = first, so_far + (each if copies == 1 else each * copies)
            if len(found) > _MOST_SETS:
                return {}
    return dict(found.values())
