"""The built-in effects as plain data, and the situations that each is tried in."""

from typing import NamedTuple

from pydantic import BaseModel

from tqkit.formats.built_in_cards import built_in
from tqkit.games.thunderstone.adventures import THUNDERSTONE_QUEST

CARDS = {card.title: card for card in built_in(THUNDERSTONE_QUEST.package, THUNDERSTONE_QUEST.card)}


class Situation(NamedTuple):
    """By default every condition is only just met."""

    unmet: int | None = None  # the condition that just fails
    rank: int | None = None  # a Rank that doesn't have the power
    penniless: bool = False  # the cost can't be paid
    alternative: int = 0  # of each kind such as `Bow or Spell`
    roll: int = 3
    past_cap: bool = False  # measures are high enough for `most` to matter
    otherwise: bool = False  # an `if` among the actions fails
    in_village: bool = False
    seating: int = 0  # where the other Champions stand

    @property
    def fires(self):
        return self.unmet is None and self.rank is None and not self.penniless

    def __str__(self):
        unusual = (f"{k}={v}" for k, v in self._asdict().items() if v != self._field_defaults[k])
        return ", ".join(unusual) or "the usual situation"


def plain(value):
    """As a scenario would write it. A word's own name comes first."""
    if isinstance(value, tuple):
        return [plain(part) for part in value]
    if not isinstance(value, BaseModel):
        return value
    fields = type(value).model_fields
    written = [name for name in fields if name in value.model_fields_set - {"cites", "stated"}]
    data = {fields[name].alias or name: plain(getattr(value, name)) for name in written}
    words = getattr(type(value), "_members", {})
    return dict(sorted(data.items(), key=lambda item: words.get(item[0]) is not type(value)))


def word_of(data):
    return next(iter(data))


def actions_of(effect):
    """Its costs and actions, with those of both branches of an `if`."""
    for action in (*effect.get("cost", ()), *effect.get("do", ()), *effect.get("otherwise", ())):
        yield action
        yield from actions_of(action)


def asks_for_a_roll(branch):
    return all(condition.get("have") == "roll" for condition in branch["if"])


def situations(effect):
    actions, conditions = list(actions_of(effect)), effect.get("if", [])
    yield Situation()
    yield from (Situation(unmet=index) for index in range(len(conditions)))
    if effect.get("rank"):
        yield Situation(rank=effect["rank"] - 1)
    if effect.get("until_rank"):
        yield Situation(rank=effect["until_rank"])
    if any(word_of(cost) in ("gold", "light", "xp", "lose") for cost in effect.get("cost", ())):
        yield Situation(penniless=True)
    if effect.get("when") == "village or dungeon":
        yield Situation(in_village=True)
    texts = [text for word in (*conditions, *actions) for text in word.values()]
    longest = max([0, *(text.count(" or ") for text in texts if isinstance(text, str))])
    yield from (Situation(alternative=index + 1) for index in range(longest))
    for action in actions:
        yield from _called_for_by(action)


def _called_for_by(action):
    if "roll" in action:
        yield from (Situation(roll=face) for face in range(1, action["roll"] + 1) if face != 3)
    if "most" in action:
        yield Situation(past_cap=True)
    if "if" in action and not asks_for_a_roll(action):
        yield Situation(otherwise=True)
    if "heal_if" in action:
        yield Situation(alternative=1)
    if "infect" in action:
        yield from (Situation(seating=1), Situation(seating=2))
