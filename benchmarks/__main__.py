"""Measures tqkit's speed and memory, and prints a Markdown table. A miss of an aim is in bold."""

import argparse
import os
import platform
from collections.abc import Callable, Iterable

from benchmarks import batches, clicks, history, memory, moves, opening, site
from benchmarks.games import KINDS, Row

PARTS: dict[str, Callable[[], Iterable[Row]]] = {
    "moves": moves.rows,
    "simulate": batches.rows,
    "cores": batches.two_core_rows,
    "history": history.rows,
    "clicks": clicks.rows,
    "site": site.rows,
    "opening": opening.rows,
    "memory": memory.rows,
    "tenfold": memory.tenfold_rows,
    "leaks": memory.long_rows,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; by default, all")
    parts = parser.parse_args().parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print(f"| four seats | aim | {' | '.join(kind.name for kind in KINDS)} |")
    print(f"|---|---|{'--:|' * len(KINDS)}")
    for part in parts:
        for row in PARTS[part]():
            print(row.markdown(), flush=True)


if __name__ == "__main__":
    main()
