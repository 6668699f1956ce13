"""The look on a 16x16 grid with no display: each square in the colours of the ways that it runs.

The floor, the pawns and the dice stay where they are in play, and a key stands beside them. Four
LEDs a square have no room for arrows, and arrows of nine run into their neighbours.
"""

from __future__ import annotations

from glowtown.belts.travel import FOUR_WAY, exits
from glowtown.compass import DX, DY, SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, FAINT, MAGENTA, MID, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

_WAY_HUES = (RED, YELLOW, BLUE, MAGENTA)
# A square's four LEDs, each as the way that it shows, for each set of belts from 1 to 15. That adds
# 1 for up (0), 2 for right (1), 4 for down (2) and 8 for left (3).
_SQUARES = b"""
00 11 00 22 00 11 01 33 00 31 00 33 30 31 01
00 11 11 22 22 22 21 33 33 31 31 22 32 22 32"""
_ZERO = 48
_ARROWS = (
    b".#.\n#.#\n...\n.#.\n#.#",
    b"#..\n.#.\n..#\n.#.\n#..",
    b"#.#\n.#.\n...\n#.#\n.#.",
    b"..#\n.#.\n#..\n.#.\n..#",
)
_KEY_X = 13
# It goes round the finish's corner, which leaves in sight the belts that turn an overshoot.
_FINISH = b"..G\n..W\nGWG"


def draw_plan(frame: Frame, floor: Floor, way: int | None) -> None:
    """Every belt, or only those that run one `way`. Chequers of two shades help to count."""
    cells = frame.cells
    _, tops, bottoms = _SQUARES.split(b"\n")
    for square in range(SQUARES):
        row, column = divmod(square, SIDE)
        is_light = (row + column) % 2
        belts = exits(floor, square) & (FOUR_WAY if way is None else 1 << way)
        if belts:
            at, led = (belts - 1) * 3, row * 32 + column * 2
            style = MID if is_light else DIM
            for side in (0, 1):
                cells[led + side] = _WAY_HUES[tops[at + side] - _ZERO] | style
                cells[led + 16 + side] = _WAY_HUES[bottoms[at + side] - _ZERO] | style
        elif is_light:
            frame.fill(column * 2, row * 2, 2, 2, WHITE | FAINT)
    frame.stamp(_FINISH, 10, 10)
    if way is None:
        frame.dot(_KEY_X + 1, 1, WHITE | DIM)
        for each in range(4):
            frame.dot(_KEY_X + 1 + DX[each], 1 + DY[each], _WAY_HUES[each] | BRIGHT)
    else:
        frame.stamp(_ARROWS[way], _KEY_X, 0, 1, _WAY_HUES[way] | BRIGHT)
