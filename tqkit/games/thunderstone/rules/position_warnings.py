"""What an edited table may have, and no real game could."""

from collections.abc import Iterator

from tqkit.games.thunderstone.components.quest_table import VOYAGE_DECK, Champion, QuestTable
from tqkit.games.thunderstone.rules import boarding


def find_warnings(t: QuestTable) -> Iterator[str]:
    for room in t.rooms[1:]:
        for monster in t[room.monster]:
            if 0 < monster.card.level < room.level:
                yield f"{monster} is of a lower level than {room}, where it would never be dealt."
    if not t.at_sea and (t[VOYAGE_DECK] or any(t[champion.voyages] for champion in t.seats)):
        yield "There are Voyage cards, and no Home Port."
    for champion in t.seats:
        yield from _of_champion(t, champion)


def _of_champion(t: QuestTable, champion: Champion) -> Iterator[str]:
    for monster in t[champion.boarders]:
        if not monster.card.has(boarding.KEYWORD):
            yield f"{monster} is aboard {champion}'s ship, and isn't a Boarding Party."
    ranks = sum(len(board.card.rank_costs) for board in t[champion.prestige])
    if t[champion.rank] > ranks:
        yield f"{champion} is at Rank {t[champion.rank]}, with no Prestige Class that has so many."
