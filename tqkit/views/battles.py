"""The sum of each battle on offer, for the player to read before committing to it."""

from tqkit.core.menu import Route
from tqkit.core.names import listed, numbered
from tqkit.core.sums import total
from tqkit.thunderstone import abilities, battle, dungeon, values
from tqkit.thunderstone.table import Copy, QuestTable
from tqkit.views.icons import icon
from tqkit.views.looking import plain_stat
from tqkit.views.model import BattleView, Stat, Strike
from tqkit.views.quest_faces import NUMBERS, printed_face

_KINDS = (
    (False, "Physical", icon("crossed-swords"), "armor"),
    (True, "Magic", icon("magic-swirl"), "resistance"),
)


def on_offer(routes: list[Route]) -> list[BattleView]:
    found = []
    for route in routes:
        t = route.origin.table
        if route.offer.verb is battle.BATTLE and isinstance(t, QuestTable):
            found += [_sum(t, each) for each in battle.monsters(t) if each in route.offer.things]
    return found


def _sum(t: QuestTable, monster: Copy) -> BattleView:
    champion, among = t.champion, battle.monsters(t)
    name = numbered(each.title for each in among)[among.index(monster)]
    odds = battle.size_up(t, champion, monster)

    def its(field: str) -> Stat:
        value = total(values.monster_value(t, champion, monster, field))
        return plain_stat(*NUMBERS[field], value, f"{name}.{field}")

    strikes: list[Strike] = []
    for magic, label, its_icon, defence in _KINDS:
        attack = total(values.attack_of_kind(t, champion, magic, monster))
        strikes.append({"attack": plain_stat(label, its_icon, attack), "defence": its(defence)})
    spared = not odds.won and t.setup.options["lost_battle"] == "harmless"
    return {
        "monster": monster.key,
        "name": printed_face(monster.card)["name"],
        "strikes": strikes,
        "landed": odds.attack,
        "health": its("health"),
        "wounds": plain_stat(*NUMBERS["wounds"], 0) if spared else its("wounds"),
        "won": odds.won,
        "caveat": _caveat(t, monster),
    }


def _caveat(t: QuestTable, monster: Copy) -> str:
    champion = t.champion
    around = [monster, dungeon.room_of(t, champion).piece, *abilities.in_play(t, champion)]

    def acting(when: str) -> str:
        titles = (
            piece.title
            for piece in around
            for effect in piece.card.effects
            if effect.when == when and effect.unlocked(t[champion.rank])
        )
        return listed(found) if (found := dict.fromkeys(titles)) else ""

    before, after = acting("before battle"), acting("after battle")
    notes = [f"Before Battle may change this: {before}."] * bool(before)
    return " ".join(notes + [f"After Battle follows: {after}."] * bool(after))
