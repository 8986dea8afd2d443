"""The games to test: a fixed few that cover every option between them, or any at random."""

import random
from typing import NamedTuple

import tqkit as tq
from tests.conformance import quest_effects
from tqkit.engine.adventure import ListOption

NAMES = ("Ada", "Ben", "Cy", "Di", "Eve", "Flo")
SEATS = {"competitive": (2, 3, 4), "barricades": (1, 2, 3, 4, 5, 6), None: (2, 3, 4, 5, 6)}


class Deal(NamedTuple):
    adventure: str
    players: list[str] | dict[str, str]
    options: dict[str, object]
    seed: int
    packs: tuple[dict, ...] = ()
    edition: int | None = None

    def new(self):
        keys = {"options": self.options, "seed": self.seed, "packs": list(self.packs)}
        return tq.new(self.adventure, self.players, edition=self.edition, **keys)

    def __str__(self):
        old = f"-edition-{self.edition}" if self.edition else ""
        return f"{self.adventure}-{self.options.get('mode', 'party')}-{len(self.players)}{old}"


def modes(adventure):
    """Returns the Adventure's modes. Dragonfire has none, which is written `(None,)`."""
    options = tq.adventures[adventure].options
    return next((option.choices for option in options if option.name == "mode"), (None,))


def switches(adventure, mode):
    """Returns the choices of each option and reading. Barricades Mode refuses Side Quests."""
    options = tq.adventures[adventure].in_mode(mode).options
    found = {each.name: each.choices for each in options if not isinstance(each, ListOption)}
    found |= {"mode": (mode,)} if mode else {}
    return found | ({"side_quests": (False,)} if mode == "barricades" else {})


def _own_lists(seats, options, seed, edition):
    """Returns lists of cards such as a user might give, drawn at random with another seed."""
    drawn = tq.new("random", NAMES[:seats], options=options, seed=seed + 1, edition=edition)
    lists = drawn._record.position.table.selection._asdict()
    names = ("rooms", "guardian") if options["epic"] else lists
    return {name: list(lists[name]) for name in names}


def _deal(adventure, seats, options, seed, own, edition=None):
    """Returns a deal. With `own`, the players bring their own lists of cards or characters."""
    players = list(NAMES[:seats])
    if own and "mode" in options:
        options = options | _own_lists(seats, options, seed, edition)
    elif own:
        cards = tq.new(adventure, seed=0, edition=edition).cards.values()
        characters = [card.title for card in cards if card.type == "character"]
        players = dict(zip(players, random.Random(seed).sample(characters, seats), strict=True))
    elif "mode" not in options and seed % 2 and not edition:
        options = options | {"substitutes": ["Swing from the Rigging"]}
    return Deal(adventure, players, options, seed, edition=edition)


def at_random(luck):
    adventure = luck.choice(list(tq.adventures))
    mode = luck.choice(modes(adventure))
    options = {name: luck.choice(choices) for name, choices in switches(adventure, mode).items()}
    seats, seed = luck.choice(SEATS[mode]), luck.randrange(10**9)
    is_old = tq.adventures[adventure].origin.first_edition == 1 and luck.random() < 0.4
    return _deal(adventure, seats, options, seed, luck.random() < 0.4, 1 if is_old else None)


def with_composed_effects(luck):
    """Returns a Thunderstone deal in which half of the cards have effects composed at random."""
    while "mode" not in (deal := at_random(luck)).options or deal.edition:
        pass
    return deal._replace(packs=(quest_effects.pack(luck, deal),))


def _in_rotation(number, adventure, mode, seats, edition=None):
    """Returns a numbered deal. Any three in a row take each option through all its choices."""
    options = {}
    for name, choices in switches(adventure, mode).items():
        order = random.Random(f"{name} {mode}").sample(sorted(choices), len(choices))
        options[name] = order[number % len(choices)]
    return _deal(adventure, seats, options, number, number % 3 == 1, edition)


QUICK = [
    _in_rotation(number, *each)
    for number, each in enumerate(
        [
            ("gettin-under-way", "competitive", 2),
            ("barnacle-crushers", "competitive", 3),
            ("the-winds-are-shiftin", "competitive", 2),
            ("rotten-roots", "competitive", 4),
            ("random", "competitive", 2),
            ("rotten-roots", "barricades", 1),
            ("gettin-under-way", "barricades", 2),
            ("random", "barricades", 3),
            ("the-winds-are-shiftin", "barricades", 4),
            ("rotten-roots", "barricades", 5),
            ("barnacle-crushers", "barricades", 6),
            ("sea-of-swords", None, 2),
            ("sea-of-swords", None, 4),
            ("sea-of-swords", None, 5),
            ("skirmish", None, 3),
            ("skirmish", None, 6),
            ("a-mirror-in-the-dark", "competitive", 2),
            ("a-mirror-in-the-dark", "competitive", 3),
            ("a-mirror-in-the-dark", "barricades", 2),
            ("gettin-under-way", "barricades", 3, 1),
            ("skirmish", None, 4, 1),
        ]
    )
]
