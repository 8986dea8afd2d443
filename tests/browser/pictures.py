"""Retake the README's screenshots: python -m tests.browser.pictures"""

from pathlib import Path

from tests.browser.lab import Lab, launch, serve

PICTURES = Path(__file__).parents[2] / "assets" / "pictures"
SHOTS = {
    "keel-damage": ("light", "at('broadside')"),
    "guardian-final-stage": (
        "dark",
        "at('last turns').after('dungeon')",
    ),
}

if __name__ == "__main__":
    with serve() as server, launch() as browser, Lab(server, browser) as lab:
        for name, (theme, moment) in SHOTS.items():
            cells = ["import tqkit as tq", f"tq.load({name!r}).{moment}"]
            table = lab.open(cells, theme=theme, scale=1.5).table
            table.screenshot(path=PICTURES / f"{name}.png", animations="disabled")
