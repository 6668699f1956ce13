"""The four arrow shapes. A placed arrow is one small integer, which is also the move that lays it.

    arrow = back square << 5 | entry heading << 3 | colour << 2 | shape

so `arrow >> ENTRY_SHIFT` is the `square * 4 + heading` at which it catches a route.
"""

from __future__ import annotations

from glowtown.compass import OUTSIDE, SQUARES, STEP

RED = 0
BLUE = 1
COLOUR_NAMES = ("red", "blue")

TURN = 0
HOOK = 1
BACKHOOK = 2
JOG = 3
SHAPE_NAMES = ("turn", "hook", "backhook", "jog")

# The fields of a route's leg or entry, and of a start: `square * 4 + heading`.
SQUARE_SHIFT = 2
HEADING_MASK = 3
# The fields of an arrow.
BACK_SHIFT = 5
ENTRY_SHIFT = 3
COLOUR_SHIFT = 2
SHAPE_MASK = 3

ARROWS = SQUARES << BACK_SHIFT

# Each step from the back to the head, in quarter turns clockwise from the entry heading, for
# the red side. The route leaves the head the way the last step points.
_STEPS = (b"\1", b"\1\2", b"\3\2", b"\3\0")


def make_arrow(square: int, heading: int, colour: int, shape: int) -> int:
    return square << BACK_SHIFT | heading << ENTRY_SHIFT | colour << COLOUR_SHIFT | shape


def back_of(arrow: int) -> int:
    return arrow >> BACK_SHIFT


def heading_of(arrow: int) -> int:
    return arrow >> ENTRY_SHIFT & HEADING_MASK


def colour_of(arrow: int) -> int:
    return arrow >> COLOUR_SHIFT & 1


def shape_of(arrow: int) -> int:
    return arrow & SHAPE_MASK


def course(arrow: int) -> list[int]:
    """`square * 4 + heading` as a route leaves each of the arrow's squares, from back to head.

    Empty if the arrow would hang over the edge.
    """
    square = arrow >> BACK_SHIFT
    entry = heading = arrow >> ENTRY_SHIFT & HEADING_MASK
    mirror = -1 if arrow >> COLOUR_SHIFT & 1 else 1
    legs = []
    for quarter_turns in _STEPS[arrow & SHAPE_MASK]:
        heading = (entry + mirror * quarter_turns) & HEADING_MASK
        legs.append(square * 4 + heading)
        square = STEP[square * 4 + heading]
        if square == OUTSIDE:
            return []
    legs.append(square * 4 + heading)
    return legs
