"""Turns looks into inks on the grid, which shows eight squares each way.

16x16 shows nine if that is the whole town, and draws a small puzzle larger, in solid squares.
"""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    GREEN,
    MAGENTA,
    MID,
    ORANGE,
    RED,
    STYLE_MASK,
    YELLOW,
)
from glowtown.plaza.pavement import CROSS
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.scene import CURSOR, FIGURE, LIT, PLAIN
from glowtown.shell.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.town.camera import Box

HUES = bytes((GREEN, YELLOW, BLUE, ORANGE))
MORE_TOWN = MAGENTA | DIM


class Painter:
    def __init__(self, size: int, is_calm: bool, is_small: bool) -> None:
        self.camera = Camera(size, 3 if size == 16 and is_small else size // 8)
        with Borrowed("plaza.town.art") as art:
            self._inks: bytearray = art.inks(self.camera.pitch, is_calm)
        self._colour = 0  # the one that `_inks` has in play
        # What was last painted, so that a press repaints only the rows of squares that it changes.
        self._view: tuple[int, int, int, Box | None] | None = None
        self._looks = self._leds = b""

    def paint(
        self,
        frame: Frame,
        looks: bytes,
        colour: int,
        x: int = 0,
        y: int = 0,
        town: Box | None = None,
    ) -> None:
        """Fill the frame from a window's looks, less `x` LEDs on the left and `y` on top.

        A line runs along each side of the grid that `town` runs past.
        """
        size, leds = frame.size, frame.cells
        pitch, side = self.camera.pitch, self.camera.squares
        is_medium = size == 16
        if is_medium:  # the cursor is only a ring, so a hop repaints nothing
            looks = looks.replace(bytes((CURSOR,)), bytes((LIT,)))
        edges = self._edges(town) if town else None
        view = (colour, x, y, edges)
        before = self._looks if view == self._view else b""
        if before:
            frame.restore(self._leds)
            if looks == before:
                return
        self._view, self._looks = view, looks
        if colour != self._colour:
            self._light(colour)
        inks, area = self._inks, pitch * pitch
        # The column and the row of LEDs that a snug town leaves out.
        lost_x, lost_y = [size - 1 if town and snug else 2 * size for snug in self.camera.is_snug]
        columns = bytes([x + n + (n >= lost_x) for n in range(size)])
        for start in range(0, len(looks), side):
            stop = start + side * (1 + is_medium)  # a cross reaches into the row above
            if looks[start:stop] != before[start:stop]:
                firsts = [looks[start + n // pitch] * area + n % pitch for n in columns]
                down = start // side * pitch - y
                for line in range(0, area, pitch):
                    at = (down - (down > lost_y)) * size
                    if 0 <= at < len(leds) and down != lost_y:
                        for first in firsts:  # LED by LED, since a slice allocates and is slower
                            leds[at] = inks[first + line]
                            at += 1
                    down += 1
        at, cross, arm = -1, bytes((PLAIN + CROSS,)), RED | (DIM if pitch == 2 else MID)
        while is_medium and (at := looks.find(cross, at + 1)) >= 0:
            left, top = at % side * pitch - x - 1, at // side * pitch - y - 1
            # In a snug town's last column or row, the arms keep to the gutters of the one before.
            for down in (top - (top == lost_y), top + pitch):
                for across in (left - (left == lost_x), left + pitch):
                    if 0 <= across < min(size, lost_x) and 0 <= down < min(size, lost_y):
                        leds[down * size + across] = leds[down * size + across] or arm
        if edges:
            outline(frame, edges, MORE_TOWN)
        self._leds = frame.keep(self._leds)

    def ring(self, frame: Frame, box: Box, ink: int) -> None:
        """A line just outside a square box."""
        camera = self.camera
        left, top = camera.dot_of(0, box[0]) - 1, camera.dot_of(1, box[1]) - 1
        far = (box[2] - box[0]) * camera.pitch - camera.gap + 1
        outline(frame, (left, top, left + far, top + far), ink)

    def _edges(self, town: Box) -> Box:
        camera = self.camera
        pitch, (x, y), size = camera.pitch, camera.origin, camera.size
        far = size + camera.gap
        return (
            (town[0] * pitch < x) - 1,
            (town[1] * pitch < y) - 1,
            size - (town[2] * pitch > x + far + camera.is_snug[0]),
            size - (town[3] * pitch > y + far + camera.is_snug[1]),
        )

    def _light(self, colour: int) -> None:
        """Give the colour in play to the looks that show it."""
        inks, area = self._inks, self.camera.pitch**2
        old, new = bytes((HUES[self._colour] | BRIGHT,)), bytes((HUES[colour] | BRIGHT,))
        # In place: a well-used heap may have no gap for a second copy.
        inks[LIT * area : FIGURE * area] = bytes(inks[LIT * area : FIGURE * area]).replace(old, new)
        self._colour = colour


def outline(frame: Frame, box: Box, ink: int) -> None:
    """The four sides of a box of LEDs. They pass behind whatever matters."""
    size, leds = frame.size, frame.cells
    over = DIM if size > 8 else FAINT
    for side, fixed in enumerate(box):
        if 0 <= fixed < size:
            stride, start = (1, fixed * size) if side % 2 else (size, fixed)
            first, stop = max(0, box[1 - side % 2]), min(size, box[3 - side % 2] + 1)
            for at in range(start + first * stride, start + stop * stride, stride):
                if leds[at] & STYLE_MASK <= over:
                    leds[at] = ink
