"""The town at one to four LEDs a square, and the figures in hand.

Pavement is dim or dotted, and a figure is a bright bar. Hands lie in a tray down the right edge.
"""

from __future__ import annotations

from glowtown.compass import DX, DY
from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    GREEN,
    MAGENTA,
    MID,
    OFF,
    ORANGE,
    PALE,
    PULSE,
    SHIMMER,
    WHITE,
    YELLOW,
)
from glowtown.plaza.camera import CLOSEST
from glowtown.plaza.pavement import COLOURS, CROSS, SPOT_ROW, UPRIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.plaza.camera import Camera
    from glowtown.plaza.pavement import Pavement

HUES = (GREEN, YELLOW, BLUE, ORANGE)
# A tree, a car, a resident, a house and a cross: three rows of three bits, top row first.
_SHAPES = (0o272, 0o075, 0o222, 0o757, 0o525)


class Painter:
    """Paints one frame through the camera."""

    def __init__(self, frame: Frame, camera: Camera, pavement: Pavement) -> None:
        self.frame = frame
        self.camera = camera
        self.pavement = pavement
        zoom, size = camera.zoom, frame.size
        self._thickness = max(1, zoom - 1)
        self._width, self._height = camera.span[0] * zoom, camera.span[1] * zoom
        if zoom == CLOSEST:
            self._shapes = [
                [bit // 3 * size + bit % 3 for bit in range(9) if shape << bit & 256]
                for shape in _SHAPES
            ]
        else:
            self._shapes = [[0, 1, size, size + 1]] * len(_SHAPES)

    def town(self, colour: int, unfinished: int) -> None:
        """All but the `unfinished` figure. The squares of `colour` stand out from the rest."""
        pavement = self.pavement
        # At one LED a square, only brightness tells pavement from figure: the rest must fade.
        zoom = self.camera.zoom
        style = MID if zoom == 2 else FAINT if zoom == 1 and colour < COLOURS else DIM
        inks = self._inks(style)
        if colour < COLOURS:
            inks[colour] += 1
        self._tiles(pavement.corners, pavement.cells, inks)
        for figure in pavement.figures:
            if figure != unfinished:
                self.figure(figure, figure & 7, MID if style == FAINT else BRIGHT)

    def tile(self, spot: int, face: bytes, colour: int) -> None:
        """A tile in the hand of `colour`, or just laid by it."""
        inks = self._inks(MID)
        inks[colour] = HUES[colour] | PULSE
        self._tiles({spot: 0}, face, inks)
        if self.camera.zoom > 1:
            self.blank(spot, 1)
            return
        x, y = self._led(spot % SPOT_ROW * 3, spot // SPOT_ROW * 3)
        for corner in range(4):
            self._fill(x - 1 + corner % 2 * 4, y - 1 + corner // 2 * 4, 1, 1, WHITE | PULSE)

    def blank(self, spot: int, margin: int = 0) -> None:
        """The outline of a tile."""
        x, y = self._led(spot % SPOT_ROW * 3, spot // SPOT_ROW * 3)
        side = self.camera.zoom * 2 + self._thickness + 2 * margin
        for far in (0, side - 1):
            self._fill(x - margin + far, y - margin, 1, side, WHITE | SHIMMER)
            self._fill(x - margin, y - margin + far, side, 1, WHITE | SHIMMER)

    def figure(self, figure: int, length: int, style: int) -> None:
        """The first `length` squares of a standing figure; its pale head parts it from the next."""
        hue = HUES[self.pavement.colour(figure)]
        x, y = self._led(*self.pavement.position(figure >> 4))
        thickness, zoom = self._thickness, self.camera.zoom
        run = (length - 1) * zoom + thickness
        across, down = (thickness, run) if figure & UPRIGHT else (run, thickness)
        self._fill(x, y, across, down, hue | style)
        if style != MID:
            self._fill(x, y, thickness, thickness, hue | PALE)

    def offer(self, figure: int) -> None:
        """A figure that does not stand yet: its two ends, and a thread between them."""
        x, y = self._led(*self.pavement.position(figure >> 4))
        thickness = self._thickness
        run = ((figure & 7) - 1) * self.camera.zoom
        across, down = (0, run) if figure & UPRIGHT else (run, 0)
        inset = (thickness - 1) // 2
        thread = 2 - thickness % 2
        self._fill(x, y, across + thickness, down + thickness, OFF)
        self._fill(x + inset, y + inset, across + thread, down + thread, WHITE | SHIMMER)
        # With no room for a thread, the ends themselves must be white.
        ink = HUES[self.pavement.colour(figure)] | PULSE if run > 1 else WHITE | PULSE
        self._fill(x, y, thickness, thickness, ink)
        self._fill(x + across, y + down, thickness, thickness, ink)

    def signs(self) -> None:
        """An arrowhead on each side that the town goes on beyond."""
        camera = self.camera
        width, height = self._width, self._height
        for heading in range(4):
            if camera.hides(heading):
                dx, dy = DX[heading], DY[heading]
                x, y = (width - 1) * (dx + 1) // 2, (height - 1) * (dy + 1) // 2
                self.frame.dot(x, y, MAGENTA | MID)
                for wing in (-1, 1) if height > 8 else ():
                    self.frame.dot(x - dx, y - dy, OFF)
                    self.frame.dot(x + dy * wing, y + dx * wing, OFF)
                    self.frame.dot(x - dx + dy * wing, y - dy + dx * wing, MAGENTA | MID)

    def _inks(self, style: int) -> bytearray:
        """By cell. A cross is a hole, unless it can be covered or has room for its shape."""
        inks = bytearray([hue | style for hue in HUES]) + bytes(12)
        if self.camera.zoom == CLOSEST or self.pavement.barrier > CROSS:
            inks[CROSS] = WHITE | FAINT
        return inks

    def _led(self, x: int, y: int) -> tuple[int, int]:
        camera = self.camera
        return (x - camera.origin[0]) * camera.zoom, (y - camera.origin[1]) * camera.zoom

    def _fill(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        """Like `Frame.fill`, but it spares the tray, and is quicker for thin things."""
        leds, size = self.frame.cells, self.frame.size
        columns = range(max(x, 0), min(x + width, self._width))
        for row in range(max(y, 0) * size, min(y + height, self._height) * size, size):
            for column in columns:
                leds[row + column] = ink

    def _tiles(self, corners: dict[int, int], cells: bytes | bytearray, inks: bytearray) -> None:
        camera, leds, shapes = self.camera, self.frame.cells, self._shapes
        zoom, size = camera.zoom, self.frame.size
        across, down = camera.span
        for spot, corner in corners.items():
            left = spot % SPOT_ROW * 3 - camera.origin[0]
            top = spot // SPOT_ROW * 3 - camera.origin[1]
            if not (-3 < left < across and -3 < top < down):
                continue
            first, last = max(0, -left), min(3, across - left)
            for row in range(max(0, -top), min(3, down - top)):
                at = ((top + row) * size + left + first) * zoom
                for square in range(corner + row * 3 + first, corner + row * 3 + last):
                    cell = cells[square]
                    if zoom < 3:
                        leds[at] = inks[cell]
                    elif inks[cell]:
                        for offset in shapes[cell]:
                            leds[at + offset] = inks[cell]
                    at += zoom


def tray_width(size: int, hands: int) -> int:
    """With the dark column that parts it from the town. An 8x8 grid has no room for a tray."""
    return 0 if size < 16 else 1 + (hands if size > 16 else (hands + 1) // 2)


def draw_in_tray(frame: Frame, hand: int, length: int, ink: int) -> None:
    """One figure of the `hand`th hand: a pip at 16x16, and at its true length at 32x32."""
    if frame.size == 16:
        frame.dot(15 - hand // 2, hand % 2 * 8 + length - 1, ink)
        return
    top = length * (length + 1) // 2 - 3
    for y in range(top, top + length):
        frame.cells[(y + 1) * frame.size - 1 - hand] = ink


def draw_card(frame: Frame, hands: list[tuple[int, int]]) -> None:
    """`hands` are (colour, hand). Each is a staircase, or on 8x8 a row of pips."""
    scale = frame.size // 16
    for index, (colour, hand) in enumerate(hands):
        for length in range(2, 8):
            held = hand >> length & 1
            ink = HUES[colour] | (MID if length % 2 else BRIGHT) if held else WHITE | FAINT
            if scale:
                x, y = index % 2 * 8, index // 2 * 8 + length - 1
                frame.fill(x * scale, y * scale, length * scale if held else 1, 1, ink)
            else:
                frame.dot(length - 1, index * 2, ink)
