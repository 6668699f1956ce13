"""Where a route goes, given the arrows on the board."""

from __future__ import annotations

from glowtown.compass import OUTSIDE, SQUARES, STEP
from glowtown.routes.arrows import COLOUR_SHIFT, ENTRY_SHIFT, HEADING_MASK, SQUARE_SHIFT, course
from glowtown.routes.puzzle import Puzzle

COMPLETE = 0
OFF_BOARD = 1
LOOP = 2


class Route:
    """One colour's journey.

    `legs` holds `square * 4 + heading` for each square that it leaves, and `entries` the same
    for each that it enters other than along an arrow. `end` is the square where it stops.
    """

    def __init__(self, puzzle: Puzzle, arrows: list[int], colour: int) -> None:
        self.colour = colour
        self.legs: list[int] = []
        self.entries: list[int] = []
        self.caught_by: list[int] = []
        self.goals_left = list(puzzle.goals[colour])
        self.end = OUTSIDE
        catchers = {
            arrow >> ENTRY_SHIFT: arrow for arrow in arrows if arrow >> COLOUR_SHIFT & 1 == colour
        }
        self.fate = self._travel(puzzle.starts[colour], puzzle.streets, catchers)

    def _travel(self, entry: int, streets: bytes, catchers: dict[int, int]) -> int:
        legs = self.legs
        goals_left = self.goals_left
        entered = bytearray(SQUARES * 4)
        while True:
            self.end = square = entry >> SQUARE_SHIFT
            if entered[entry]:
                return LOOP
            entered[entry] = 1
            self.entries.append(entry)
            if square in goals_left:
                goals_left.remove(square)
                if not goals_left:
                    return COMPLETE
            if entry in catchers:
                self.caught_by.append(catchers[entry])
                legs += course(catchers[entry])
            else:
                legs.append(entry ^ streets[square])
            leg = legs[-1]
            if STEP[leg] == OUTSIDE:
                self.end = leg >> SQUARE_SHIFT
                return OFF_BOARD
            entry = STEP[leg] * 4 + (leg & HEADING_MASK)


def trace(puzzle: Puzzle, arrows: list[int]) -> list[Route]:
    return [Route(puzzle, arrows, colour) for colour in puzzle.colours]
