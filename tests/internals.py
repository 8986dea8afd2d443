"""The way inside a `Game`, for the few checks that nothing public can make."""


def record_of(game):
    return game._record


def position_of(game):
    return record_of(game).position
