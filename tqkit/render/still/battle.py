"""A line under the map for each battle on offer."""

from collections.abc import Sequence

from tqkit.engine.names import counted, listed
from tqkit.games.thunderstone.view.model import BattleView
from tqkit.render.model.parts import SeatView
from tqkit.render.still import marks, scenery
from tqkit.render.still import palette as p
from tqkit.render.still.canvas import Canvas
from tqkit.render.still.lettering import Font

_LINE = 20


def draw(c: Canvas, battles: Sequence[BattleView], seats: Sequence[SeatView], top: float) -> float:
    for n, battle in enumerate(battles):
        y = top + n * _LINE
        c.rect(0, y, scenery.WIDTH, _LINE, p.BAR)
        verdict, fill = ("Win", "#1f6a3a") if battle["won"] else ("Loss", p.HARM)
        x = 16 + marks.badge(c, verdict, 10, y + 10, fill, "#fff")
        text, room = _in_words(battle, seats), scenery.WIDTH - x - 8
        font = Font(10.5).shrunk(text, room, 8.5)
        c.text(font.clip(text, room), x, y + 13.5, font, p.CREAM)
    return len(battles) * _LINE


def _in_words(battle: BattleView, seats: Sequence[SeatView]) -> str:
    parts = [
        f"{attack['value']} {attack['label']}"
        + f" less {defence['value']} {defence['label']}" * (defence["value"] != "0")
        for attack, defence in ((each["attack"], each["defence"]) for each in battle["strikes"])
        if attack["value"] != "0"
    ]
    landed = battle["landed"]["value"]
    how = f" ({', '.join(parts)})" if parts not in ([], [f"{landed} Physical"]) else ""
    wounds = counted(int(battle["wounds"]["value"]), "Wound")
    if len({share["wounds"]["value"] for share in battle["shares"]}) > 1:
        own = (
            f"{each['wounds']['value']} for {seats[each['seat']]['name']}"
            for each in battle["shares"]
        )
        wounds = f"Wounds: {listed(own)}"
    elif battle["shares"]:
        wounds += " each"
    return (
        f"{battle['name']}: Attack {landed}{how} against Health "
        f"{battle['health']['value']}, and {wounds}. {battle['caveat']}"
    )
