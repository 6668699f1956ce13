"""The arrows that are left in the box, on the display."""

from __future__ import annotations

from glowtown.ink import ICE, OFF, PINK, YELLOW
from glowtown.picture import KEYS, STATUS, TITLE
from glowtown.routes.arrows import colour_of, heading_of, shape_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture

BESIDE_MAP = 63
# In sheets/box.txt: the tile of each shape heading up, by colour.
_TILES = ((1, 9, 13, 17), (5, 13, 9, 21))
_NO_PIPS = 24  # then one pip, two and so on
_SIDE = 15
_ROW = 18


def show_box(
    picture: Picture, box: list[int], arrow: int, is_held: bool, is_beside_map: bool
) -> None:
    """Each shape that is left, lying as `arrow` does, and room for the caption."""
    left, top, pitch = (BESIDE_MAP + 1, 0, 16) if is_beside_map else (1, 13, 32)
    columns = 4
    if picture.in_colour and not is_beside_map:
        # Such a display enlarges what is drawn on, so a square block comes out the largest.
        columns = 2
        picture.bar(left, top, 2 * pitch - 4, 2 * _ROW - 1, OFF)
    colour = colour_of(arrow)
    for shape, count in enumerate(box):
        x, y = left + shape % columns * pitch, top + shape // columns * _ROW
        if count:
            tile = _TILES[colour][shape] + heading_of(arrow)
            picture.tile("routes/box", x, y, tile, ICE if colour else PINK)
        if count and is_beside_map:
            picture.tile("routes/box", x, y + _SIDE + 4, _NO_PIPS + count)
        elif count:
            picture.text(x + _SIDE + 1, y + 3, "×" + str(count))
    if is_held:
        shape = shape_of(arrow)
        x, y = left + shape % columns * pitch, top + shape // columns * _ROW
        picture.bar(x, y + _SIDE, _SIDE, 2, YELLOW)
    if is_beside_map:
        picture.caption(BESIDE_MAP, 24, 11, 4, STATUS | KEYS)
    else:
        picture.caption(1, 0, 21, 1, TITLE)
        picture.caption(1, 34, 21, 3, STATUS | KEYS)
