"""Every piece as the parts that stand on its squares, for the grid and the display to draw.

A part is (square, kind, facing). Facing is a heading, with MIRRORED added for the mirror image.
"""

from __future__ import annotations

from glowtown.compass import LEFT, OUTSIDE, STEP, UP
from glowtown.routes.arrows import (
    HEADING_MASK,
    SQUARE_SHIFT,
    back_of,
    colour_of,
    course,
    heading_of,
    make_arrow,
    shape_of,
)
from glowtown.routes.puzzle import SLASH

TYPE_CHECKING = False
if TYPE_CHECKING:
    Part = tuple[int, int, int]

# Kinds, in the order of the tiles. An arrow has a BACK, perhaps an ELBOW, and a HEAD.
BACK = 0
ELBOW = 1
HEAD = 2
LAMP = 3
BARREL = 4
GOAL = 5
LIT_GOAL = 6
MIRROR = 7
# These are marks, and no part of a piece.
CURSOR = 8
BLOCKED = 9
WALL = 10

MIRRORED = 4
_MID_BOARD = 14  # a square on which every arrow fits
_BOX_TILES = ((1, 9, 13, 17), (5, 13, 9, 21))  # by colour, then shape


def arrow_parts(arrow: int) -> list[Part]:
    """From the back to the head, or as far as the edge of the board."""
    square, heading = back_of(arrow), heading_of(arrow)
    parts: list[Part] = []
    for leg in course(make_arrow(_MID_BOARD, heading, colour_of(arrow), shape_of(arrow))):
        turn = (leg - heading) & HEADING_MASK
        kind = HEAD if not turn else ELBOW if parts else BACK
        parts.append((square, kind, heading | (MIRRORED if turn == LEFT else 0)))
        heading = leg & HEADING_MASK
        square = STEP[square * 4 + heading]
        if square == OUTSIDE:
            break
    return parts


def box_tile(shape: int, arrow: int) -> int:
    """In sheets/box.txt, the tile of `shape` with the colour and heading of `arrow`."""
    return _BOX_TILES[colour_of(arrow)][shape] + heading_of(arrow)


def start_parts(start: int) -> list[Part]:
    return [
        (start >> SQUARE_SHIFT, LAMP, start & HEADING_MASK),
        (STEP[start], BARREL, start & HEADING_MASK),
    ]


def mirror_parts(streets: bytes) -> list[Part]:
    return [
        (square, MIRROR, UP if street == SLASH else MIRRORED)
        for square, street in enumerate(streets)
        if street
    ]


def obstacles(parts: list[Part], cover: bytearray) -> list[Part]:
    """Marks for what stops an arrow: a frame on each taken square, and a wall at the edge."""
    marks = [(part[0], BLOCKED, UP) for part in parts if cover[part[0]]]
    square, kind, facing = parts[-1]
    if kind != HEAD:
        marks.append((square, WALL, (facing + (-1 if facing & MIRRORED else 1)) & HEADING_MASK))
    return marks
