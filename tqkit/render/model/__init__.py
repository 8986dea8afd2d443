"""The shape of a view: all that the live table and the still picture are told.

A view is plain JSON made for one seat, and holds nothing that the seat can't see. The front end's
types are generated from this package.

A `key` names something that can be pointed at, and is unique in its view. An `icon` or `emblem` is
the name of a game-icons icon. `changed` is true of whatever the last move touched.
"""
