"""Turns looks into inks on the grid, which always shows eight squares each way."""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    GREEN,
    MAGENTA,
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
    def __init__(self, size: int, is_calm: bool) -> None:
        self.camera = Camera(size, size // 8)
        with Borrowed("plaza.town.art") as art:
            self._inks: bytes = art.inks(size // 8, is_calm)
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
        if pitch == 2:  # the cursor is only a ring, so a hop repaints nothing
            looks = looks.replace(bytes((CURSOR,)), bytes((LIT,)))
        edges = self._edges(town) if town else None
        view = (colour, x, y, edges)
        before = self._looks if view == self._view else b""
        if before:
            frame.restore(self._leds)
            if looks == before:
                return
        self._view, self._looks, self._leds = view, looks, b""
        known: dict[int, list[bytes]] = {}
        for start in range(0, len(looks), side):
            stop = start + side * (2 if pitch == 2 else 1)  # a cross reaches into the row above
            if looks[start:stop] != before[start:stop]:
                row = looks[start : start + side]
                at = (start // side * pitch - y) * size
                sprites = [known.get(look) or self._sprite(look, colour, known) for look in row]
                for pieces in zip(*sprites):
                    if 0 <= at < len(leds):
                        leds[at : at + size] = b"".join(pieces)[x : x + size]
                    at += size
        at, cross = -1, bytes((PLAIN + CROSS,))
        while pitch == 2 and (at := looks.find(cross, at + 1)) >= 0:
            column, line = at % side * 2 - x, at // side * 2 - y
            for down in (line - 1, line + 1):
                for across in (column - 1, column + 1):
                    if 0 <= across < size and 0 <= down < size:
                        leds[down * size + across] = RED | DIM
        if edges:
            outline(frame, edges, MORE_TOWN)
        self._leds = frame.keep()

    def ring(self, frame: Frame, box: Box, ink: int) -> None:
        """A line just outside a square box."""
        pitch, gap, (x, y) = self.camera.pitch, self.camera.gap, self.camera.origin
        left, top = box[0] * pitch - x - 1, box[1] * pitch - y - 1
        far = (box[2] - box[0]) * pitch - gap + 1
        outline(frame, (left, top, left + far, top + far), ink)

    def _edges(self, town: Box) -> Box:
        pitch, (x, y), size = self.camera.pitch, self.camera.origin, self.camera.size
        far = size + self.camera.gap
        return (
            (town[0] * pitch < x) - 1,
            (town[1] * pitch < y) - 1,
            size - (town[2] * pitch > x + far),
            size - (town[3] * pitch > y + far),
        )

    def _sprite(self, look: int, colour: int, known: dict[int, list[bytes]]) -> list[bytes]:
        pitch = self.camera.pitch
        inks = self._inks[look * pitch * pitch : (look + 1) * pitch * pitch]
        if colour and LIT <= look < FIGURE:
            inks = inks.replace(bytes((GREEN | BRIGHT,)), bytes((HUES[colour] | BRIGHT,)))
        rows = known[look] = []
        for at in range(0, pitch * pitch, pitch):
            rows.append(inks[at : at + pitch])
        return rows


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
