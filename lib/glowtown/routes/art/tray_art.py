"""The arrows that are left in the box, on the grid: for a build with no display."""

from __future__ import annotations

from glowtown.compass import SQUARES
from glowtown.ink import DIM, MID, OFF, WHITE, YELLOW
from glowtown.routes.arrows import colour_of, heading_of, shape_of
from glowtown.routes.art.grid_art import HELD, LAID, read_tiles, stamp
from glowtown.routes.pieces import MIRRORED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# Each shape, red side up, from a dim tail to a white head.
_SHAPES = read_tiles(
    b"""
##W ### ### W..
#.. #.# #.# ###
+.. +.W W.+ ..+
""",
    3,
)
_SLOT = 4


def draw_tray(frame: Frame, box: list[int], arrow: int, is_held: bool, cursor: int) -> None:
    """Each shape that is left, lying as `arrow` does, over its pips and clear of the cursor."""
    size, colour = frame.size, colour_of(arrow)
    facing = heading_of(arrow) | (MIRRORED if colour else 0)
    height = size if size == 8 else _SLOT + 2
    top = 0 if cursor >= SQUARES // 2 else size - height
    frame.fill(0, top, size, height, OFF)
    if size > 8:
        frame.fill(0, top or height - 1, size, 1, WHITE | DIM)
    for shape, count in enumerate(box):
        x, y = shape * _SLOT % size, top + (2 if top else 0) + shape * _SLOT // size * _SLOT
        if count:
            paint = HELD if is_held and shape == shape_of(arrow) else LAID[colour]
            stamp(frame, _SHAPES[shape], 3, x + 1, y + 1, facing, paint)
            frame.fill(x, y + 3, min(count, _SLOT), 1, YELLOW | MID)
