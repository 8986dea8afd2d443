"""What a Dragonfire party takes home."""

from typing import Any

from tqkit.core.sums import total
from tqkit.core.table import RESULT
from tqkit.dragonfire import rewards
from tqkit.dragonfire.card import DragonfireCard
from tqkit.dragonfire.sheet import LEVEL_XP
from tqkit.dragonfire.table import LOOT, Character
from tqkit.views.looking import Look, rule_view
from tqkit.views.model.parts import Stat
from tqkit.views.model.party import Earnings, XpSheet


def sheet(look: Look[Any, DragonfireCard], stats: list[Stat]) -> XpSheet:
    t = look.t
    terms = t.xp()
    return {
        "won": t[RESULT] == "won",
        "stats": stats,
        "terms": [
            {
                "value": term.value,
                "label": term.label,
                "rule": rule_view(term.cited.rule),
                "source": term.source.kind,
            }
            for term in terms
        ],
        "total": total(terms),
        "earnings": [_earnings(look, character) for character in t.seats],
        "loot": look.faces(t[LOOT]),
    }


def _earnings(look: Look[Any, DragonfireCard], character: Character) -> Earnings:
    before, after = character.sheet, rewards.sheet_after(look.t, character, takes_loot=False)
    return {
        "xp_before": before.xp,
        "xp_after": after.xp,
        "level_before": before.level,
        "level_after": after.level,
        "next_level": next((xp for xp in LEVEL_XP if xp > after.xp), None),
        "fact": f"{character}.xp",
        "items": look.faces(look.t[character.found]),
    }
