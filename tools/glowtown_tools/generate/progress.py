"""A progress bar for a terminal, and a line for each quarter anywhere else."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_WIDTH = 32


def with_progress(items: Iterable[Item], total: int, what: str) -> Iterator[Item]:
    in_place = sys.stderr.isatty()
    try:
        for done, item in enumerate(items, 1):
            bar = "#" * (_WIDTH * done // total)
            line = f"[{bar:.<{_WIDTH}}] {done}/{total} {what}"
            if in_place:
                print("\r" + line, end="", file=sys.stderr, flush=True)
            elif 4 * done // total > 4 * (done - 1) // total:
                print(line, file=sys.stderr, flush=True)
            yield item
    finally:
        if in_place:
            print(file=sys.stderr)
