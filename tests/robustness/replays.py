"""As a program, prints a digest of all that each stored game gives on this interpreter."""

import json

from tests import helpers
from tests.released import readings


def replayed(path):
    game = readings.opened(path)
    saved, moments = helpers.saved(game), []
    for name, moves in game.lines.items():
        game.goto(name)
        log = [(event.text, event.rule, event.caused_by) for event in game.log]
        moments.append([moves, log, [*game.facts.items()]])
        for move in range(0, len(moves), 20):
            game.goto(move)
            moments.append([game.moves, [*game.facts.items()]])
    return readings.digest([saved, moments])


if __name__ == "__main__":
    games = [p for p in readings.stored() if readings.kind_of(p) in ("game", "scenario", "link")]
    print(json.dumps({f"{path.parent.name}/{path.name}": replayed(path) for path in games}))
