"""The four arrow shapes. A placed arrow is one small integer, which is also the move that lays it.

    arrow = back square << 5 | entry heading << 3 | colour << 2 | shape

so `arrow >> 3` is the `square * 4 + heading` at which it catches a route.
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

ARROWS = SQUARES << 5

# Each step from the back to the head, in quarter turns clockwise from the entry heading, for
# the red side. The route leaves the head the way the last step points.
_STEPS = (b"\1", b"\1\2", b"\3\2", b"\3\0")


def make_arrow(square: int, heading: int, colour: int, shape: int) -> int:
    return square << 5 | heading << 3 | colour << 2 | shape


def back_of(arrow: int) -> int:
    return arrow >> 5


def heading_of(arrow: int) -> int:
    return arrow >> 3 & 3


def colour_of(arrow: int) -> int:
    return arrow >> 2 & 1


def shape_of(arrow: int) -> int:
    return arrow & 3


def course(arrow: int) -> list[int]:
    """`square * 4 + heading` as a route leaves each of the arrow's squares, from back to head.

    Empty if the arrow would hang over the edge.
    """
    square = arrow >> 5
    entry = heading = arrow >> 3 & 3
    mirror = -1 if arrow & 4 else 1
    legs = []
    for quarter_turns in _STEPS[arrow & 3]:
        heading = (entry + mirror * quarter_turns) & 3
        legs.append(square * 4 + heading)
        square = STEP[square * 4 + heading]
        if square == OUTSIDE:
            return []
    legs.append(square * 4 + heading)
    return legs
