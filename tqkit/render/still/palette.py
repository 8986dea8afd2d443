"""The colours of the live table's light theme, `assets/src/styles/theme.css`."""

from tqkit.render.model.parts import Frame, SeatView

PAPER = "#f7f1e3"
PAPER_RAISED = "#fffcf4"
INK = "#2b2219"
INK_SOFT = "#6b5d49"
RULE = "#d8cbae"
BRASS = "#8a6218"
BAR = "#262b33"
WOOD = "#5a3f2b"
WOOD_DARK = "#3a281c"
CREAM = "#f6ecd4"
CREAM_SOFT = "#d2c3a3"
GILT = "#e3c173"
CARD_PAPER = "#f8f0dc"
SCRIPT = "#7a4bd0"
CHANGE = "#6fe6ff"
HARM = "#c8402f"

SEA = "#2f8199"
SEA_DEEP = "#1c5877"
SHOAL = "#7fd0c8"
FOAM = "#eefaf7"
SAND = "#ecd9a4"
CLIFF = "#a98652"
FLOOR = "#3f6140"
FLOOR_DEEP = "#223d35"
VERGE = "#74904f"
GLADE = "#a3b670"
TRAIL = "#dcc590"
OAK_LIGHT = "#577f45"
PINE = "#1f4336"
SKY = "#8dbdd3"
HORIZON = "#f3e6c4"
NEAR = "#7fa273"
STONE = "#aaa394"
PLASTER = "#f3e8cf"
TILE = "#ad4e36"
SLATE = "#5a4b8e"
LAMP = "#f7c75c"

TONES: dict[Frame, str] = {
    "hero": "#2f5d94",
    "weapon": "#59636e",
    "spell": "#664596",
    "item": "#96631c",
    "ally": "#3a7750",
    "wound": "#6d2a3c",
    "curse": "#3f2d56",
    "prestige": "#8a3f6b",
    "guild": "#2c4f6b",
    "side quest": "#6f6a22",
    "monster": "#8e3226",
    "guardian": "#4b1533",
    "lair": "#5e2450",
    "barricade": "#8a5f2c",
    "voyage": "#1c6d78",
    "key": "#8f711a",
    "room": "#57633a",
    "gear": "#75563a",
    "dragonfire": "#a8460f",
    "black": "#33353d",
    "green": "#2b7a44",
    "blue": "#2a62b0",
    "red": "#b5322d",
    "colorless": "#716d66",
}
SEATS = ("#cf3f34", "#2f72cf", "#b9770a", "#9a44a8", "#14877d", "#5c6370")


def seat_tone(seat: SeatView, index: int) -> str:
    return TONES[seat["color"]] if seat["color"] else SEATS[index % len(SEATS)]
