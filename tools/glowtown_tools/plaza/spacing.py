"""Finds the spacing in a Plaza pavement that could stand for squares with no tile.

Spacing is ignored, so a gap typed with it would close up. What tells a gap from a stray space is
that it lines up from row to row, and is at least a square wide.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from glowtown_tools.puzzle_files.fields import FieldError

_TILE = 3
_DOTS = "type a . for each square with no tile"


class _Row:
    def __init__(self, line: str) -> None:
        self.text = line.strip().expandtabs()
        self.indent = len(line[: len(line) - len(line.lstrip())].expandtabs())
        columns = [square.start() for square in re.finditer(r"\S", self.text)]
        self._neighbours = list(pairwise(columns))
        self.pitch = min((right - left for left, right in self._neighbours), default=1)

    def holes(self) -> set[int]:
        """The columns of each blank that has room for a square."""
        rooms = [(right - left) // self.pitch - 1 for left, right in self._neighbours]
        seams = slice(_TILE - 1, None, _TILE)
        if set(rooms[seams]) == {1}:  # evenly spaced tiles
            rooms[seams] = [0] * len(rooms[seams])
        holes: set[int] = set()
        for room, (left, right) in zip(rooms, self._neighbours, strict=True):
            # Dots are narrow in many fonts, so people pad them.
            is_padding = room < _TILE and "." in (self.text[left], self.text[right])
            if room and not is_padding:
                holes.update(range(left + 1, right))
        return holes


def refuse_gaps(lines: list[str]) -> None:
    """`lines` are as typed, with the blank ones."""
    rows = [_Row(line) for line in lines if line.strip()]
    if gaps := [*_holes(rows), *_shifts(rows), *_skipped_rows(lines)]:
        row, fault = min(gaps)
        raise FieldError(f"pavement's row {row} {fault}", row=row)


def _depth(rows: list[_Row]) -> int:
    """How many rows must agree: a tile's worth, unless the pavement is not of whole tiles."""
    return min(len(rows), 2 if len(rows) % _TILE else _TILE)


def _holes(rows: list[_Row]) -> Iterator[tuple[int, str]]:
    holes, depth = [row.holes() for row in rows], _depth(rows)
    is_rectangle = all(holes) and len({len(row.text) for row in rows}) == 1
    for top in range(len(rows) - depth + 1):
        if is_rectangle or set.intersection(*holes[top : top + depth]):
            yield top + 1, f"has spaces that could be a gap; {_DOTS}, or close them up"


def _shifts(rows: list[_Row]) -> Iterator[tuple[int, str]]:
    indents, depth = [row.indent for row in rows], _depth(rows)
    bands = [indents[top : top + depth] for top in range(len(rows) - depth + 1)]
    margin, pitch = min(map(max, bands)), min(row.pitch for row in rows)
    for top, band in enumerate(bands, 1):
        if min(band) >= margin + pitch:
            yield top, f"is pushed in with spaces; line the rows up, and {_DOTS}"


def _skipped_rows(lines: list[str]) -> Iterator[tuple[int, str]]:
    filled = [number for number, line in enumerate(lines) if line.strip()]
    steps = [below - above for above, below in pairwise(filled)]
    pitch = min(steps, default=1)
    for row, step in enumerate(steps, 2):
        if step // pitch > _TILE:
            yield row, f"follows blank lines that could be a gap; {_DOTS}, or remove them"
