"""The functions of `tq` that make a `Game`, or that play on from one."""
