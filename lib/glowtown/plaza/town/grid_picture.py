"""Turns looks into inks on the grid, which always shows eight squares each way."""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    GREEN,
    HUM,
    MAGENTA,
    ORANGE,
    RED,
    STYLE_MASK,
    YELLOW,
)
from glowtown.plaza.pavement import CROSS
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.scene import FIGURE, LIT, PLAIN
from glowtown.shell.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.town.camera import Box

HUES = bytes((GREEN, YELLOW, BLUE, ORANGE))
MORE_TOWN = MAGENTA | HUM


class Painter:
    def __init__(self, size: int, is_calm: bool) -> None:
        self.camera = Camera(size, size // 8)
        with Borrowed("plaza.town.art") as art:
            self._inks: bytes = art.inks(size // 8, is_calm)
        # What was last painted, so that a press repaints only the rows of squares that it changes.
        self._view = (0, 0, 0)
        self._looks = self._leds = b""

    def paint(self, frame: Frame, looks: bytes, colour: int, x: int = 0, y: int = 0) -> None:
        """Fill the frame from a window's looks, less `x` LEDs on the left and `y` on top."""
        size, leds = frame.size, frame.cells
        pitch, side = self.camera.pitch, self.camera.squares
        before = self._looks if (colour, x, y) == self._view else b""
        if before:
            frame.restore(self._leds)
        self._view, self._looks, self._leds = (colour, x, y), looks, b""
        known: dict[int, list[bytes]] = {}
        for start in range(0, len(looks), side):
            row = looks[start : start + side]
            if row != before[start : start + side]:
                at = (start // side * pitch - y) * size
                sprites = [known.get(look) or self._sprite(look, colour, known) for look in row]
                for pieces in zip(*sprites):
                    if 0 <= at < len(leds):
                        leds[at : at + size] = b"".join(pieces)[x : x + size]
                    at += size
        self._leds = frame.keep()
        at = -1
        while pitch == 2 and (at := looks.find(bytes((PLAIN + CROSS,)), at + 1)) >= 0:
            for arm in range(4):
                left, top = at % side * 2 - x - 1, at // side * 2 - y - 1
                frame.dot(left + arm % 2 * 2, top + arm // 2 * 2, RED | DIM)

    def ring(self, frame: Frame, box: Box, ink: int) -> None:
        """A line just outside a square box."""
        pitch, gap, (x, y) = self.camera.pitch, self.camera.gap, self.camera.origin
        left, top = box[0] * pitch - x - 1, box[1] * pitch - y - 1
        far = (box[2] - box[0]) * pitch - gap + 1
        outline(frame, (left, top, left + far, top + far), ink)

    def show_edges(self, frame: Frame, town: Box) -> None:
        """A line along each side of the grid that the town runs past."""
        pitch, (x, y), size = self.camera.pitch, self.camera.origin, frame.size
        far = size + self.camera.gap
        box = (
            (town[0] * pitch < x) - 1,
            (town[1] * pitch < y) - 1,
            size - (town[2] * pitch > x + far),
            size - (town[3] * pitch > y + far),
        )
        outline(frame, box, MORE_TOWN)

    def _sprite(self, look: int, colour: int, known: dict[int, list[bytes]]) -> list[bytes]:
        pitch = self.camera.pitch
        inks = self._inks[look * pitch * pitch : (look + 1) * pitch * pitch]
        if LIT <= look < FIGURE:
            inks = inks.replace(bytes((GREEN | BRIGHT,)), bytes((HUES[colour] | BRIGHT,)))
        rows = known[look] = [inks[at : at + pitch] for at in range(0, len(inks), pitch)]
        return rows


def outline(frame: Frame, box: Box, ink: int) -> None:
    """The four sides of a box of LEDs. They pass behind whatever matters."""
    size, leds = frame.size, frame.cells
    over = DIM if size > 8 else FAINT
    for side, fixed in enumerate(box):
        if 0 <= fixed < size:
            for n in range(max(0, box[1 - side % 2]), min(size, box[3 - side % 2] + 1)):
                at = fixed * size + n if side % 2 else n * size + fixed
                if leds[at] & STYLE_MASK <= over:
                    leds[at] = ink
