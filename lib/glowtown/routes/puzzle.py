"""What is fixed in a Routes puzzle: streets, starts, goals and the box of arrows."""

from __future__ import annotations

from glowtown.compass import OUTSIDE, SQUARES, STEP
from glowtown.routes.arrows import SQUARE_SHIFT

CROSSROADS = 0
# A route leaves a square with `heading ^ street`, which is how a mirror turns it.
SLASH = 1
BACKSLASH = 3
STANDARD_STREETS = bytes(SLASH if square in (0, 15) else CROSSROADS for square in range(SQUARES))
STANDARD_BOX = (2, 2, 1, 1)
NO_START = 255
MOST_GOALS = 3
MOST_ARROWS = 8

# After four bytes of starts and box, each byte of a set-up is `kind * SQUARES + square`.
# Kinds 0 and 1 are the goals of each colour.
_SLASH_KIND = 2
_BACKSLASH_KIND = 3


class Puzzle:
    """`starts` (`square * 4 + heading`, or NO_START) and `goals` are by colour; `box` by shape."""

    def __init__(
        self,
        starts: tuple[int, ...],
        goals: tuple[tuple[int, ...], ...],
        streets: bytes = STANDARD_STREETS,
        box: tuple[int, ...] = STANDARD_BOX,
    ) -> None:
        self.starts = starts
        self.goals = goals
        self.streets = streets
        self.box = box
        self.colours = [colour for colour in (0, 1) if starts[colour] != NO_START]

    def fixed_squares(self) -> list[int]:
        """Each square under a bend, a start or a goal; once for each, and OUTSIDE if it is."""
        squares = [square for square in range(SQUARES) if self.streets[square]]
        for colour in self.colours:
            start = self.starts[colour]
            squares += (start >> SQUARE_SHIFT, STEP[start])
            squares += self.goals[colour]
        return squares

    def is_well_formed(self) -> bool:
        squares = self.fixed_squares()
        return (
            bool(self.colours)
            and all(1 <= len(self.goals[colour]) <= MOST_GOALS for colour in self.colours)
            and sum(self.box) <= MOST_ARROWS
            and OUTSIDE not in squares
            and len(set(squares)) == len(squares)
        )

    def encode(self) -> bytes:
        box = self.box
        setup = [self.starts[0], self.starts[1], box[0] << 4 | box[1], box[2] << 4 | box[3]]
        for colour in self.colours:
            setup += [colour * SQUARES + goal for goal in sorted(self.goals[colour])]
        for square, street in enumerate(self.streets):
            if street:
                kind = _SLASH_KIND if street == SLASH else _BACKSLASH_KIND
                setup.append(kind * SQUARES + square)
        return bytes(setup)


def decode(setup: bytes) -> Puzzle:
    streets = bytearray(SQUARES)
    goals: tuple[list[int], list[int]] = ([], [])
    for mark in setup[4:]:
        kind, square = divmod(mark, SQUARES)
        if kind < _SLASH_KIND:
            goals[kind].append(square)
        else:
            streets[square] = SLASH if kind == _SLASH_KIND else BACKSLASH
    box = (setup[2] >> 4, setup[2] & 15, setup[3] >> 4, setup[3] & 15)
    return Puzzle((setup[0], setup[1]), (tuple(goals[0]), tuple(goals[1])), bytes(streets), box)
