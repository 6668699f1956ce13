"""The arrows that are left in the box, on a display that has no map."""

from __future__ import annotations

from glowtown.ink import ICE, OFF, PINK, YELLOW
from glowtown.picture import KEYS, STATUS, TITLE
from glowtown.routes.arrows import colour_of, shape_of
from glowtown.routes.pieces import box_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture

_LEFT = 1
_TOP = 13
_PITCH = 32
_SIDE = 15
_ROW = 18


def show_box(picture: Picture, box: list[int], arrow: int, is_held: bool) -> None:
    """Each shape that is left, lying as `arrow` does, and room for the caption."""
    columns = 4
    if picture.in_colour:
        # Such a display enlarges what is drawn on, so a square block comes out the largest.
        columns = 2
        picture.bar(_LEFT, _TOP, 2 * _PITCH - 4, 2 * _ROW - 1, OFF)
    for shape, count in enumerate(box):
        x, y = _LEFT + shape % columns * _PITCH, _TOP + shape // columns * _ROW
        if count:
            hue = ICE if colour_of(arrow) else PINK
            picture.tile("routes/box", x, y, box_tile(shape, arrow), hue)
            picture.text(x + _SIDE + 1, y + 3, "×" + str(count))
        if is_held and shape == shape_of(arrow):
            picture.bar(x, y + _SIDE, _SIDE, 2, YELLOW)
    picture.caption(1, 0, 21, 1, TITLE)
    picture.caption(1, 34, 21, 3, STATUS | KEYS)
