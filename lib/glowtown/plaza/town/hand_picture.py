"""A hand on the grid, for a build with no display: the colours in play, then one's figures."""

from __future__ import annotations

from glowtown.ink import BRIGHT, DIM, PULSE, WHITE
from glowtown.plaza.pavement import lengths
from glowtown.plaza.town.grid_picture import HUES
from glowtown.plaza.town.scene import BAND, FIGURE, along

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.town.grid_picture import Painter


def draw_card(frame: Frame, painter: Painter, hands: dict[int, int], colour: int) -> None:
    held, side = lengths(hands[colour]), painter.camera.squares
    looks = bytearray(side * side)
    for index, length in enumerate(held):
        start = (2 + index * (2 if len(held) < 4 else 1)) * side
        looks[start : start + length] = bytes(along(length, FIGURE + colour * BAND))
    painter.paint(frame, bytes(looks), colour)
    pitch = painter.pitch
    for index, tab in enumerate(sorted(hands)):
        x, width = index * 2 * pitch, 2 * pitch - 1
        frame.fill(x, 0, width, 1, HUES[tab] | (BRIGHT if tab == colour else DIM))
        if tab == colour:
            frame.fill(x, 1, width, 1, WHITE | PULSE)
