"""What each square looks like just now. The grid and the display both draw from this.

A *look* numbers a picture, in the reading order of art.py and the display's sheets.
"""

from __future__ import annotations

from glowtown.plaza.pavement import LENGTH_MASK, SPOT_ROW, SQUARE_SHIFT, UPRIGHT, VOID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.pavement import Pavement
    from glowtown.plaza.town.camera import Camera

BAND = 6  # looks in a row of the art
NOTHING = 0
PLAIN = 1  # + a colour, or + CROSS
LIT = 6  # a square of the colour in play
CURSOR = 7
RAIL = 8  # + 1 if upright: where a figure could run from the square that was picked
FACE_DOWN = 10  # + 1 on every other square of a tile's back
PICKED = 12  # the square that was picked, before the figure has a length
# Each of these is a band: first, middle and last square lying across, then the same upright.
JOIN = 13
BAD_JOIN = 19
FIGURE = 25  # + colour * BAND


class Scene:
    """The town as it stands, and over it the `marks` of what the player is doing."""

    def __init__(self, pavement: Pavement) -> None:
        self.marks: list[tuple[int, int, int]] = []  # column, row and look
        self._pavement = pavement
        self._looks = looks = bytearray(pavement.cells)  # by square
        for square, cell in enumerate(looks):
            looks[square] = PLAIN + cell if cell < VOID else NOTHING
        for figure in pavement.figures:
            band = FIGURE + pavement.colour(figure) * BAND
            for square, look in zip(pavement.under(figure), along(figure, band)):
                looks[square] = look
        # By camera: where it last looked, and the bare town that it saw.
        self._seen: dict[Camera, tuple[tuple[int, int], bytes]] = {}

    def mark(self, square: int, look: int) -> None:
        x, y = self._pavement.position(square)
        self.marks.append((x, y, look))

    def stretch(self, figure: int, band: int, start: int = 0) -> None:
        """Lay a band's looks along `figure`, from its `start`th square."""
        x, y = self._pavement.position(figure >> SQUARE_SHIFT)
        for n, look in enumerate(along(figure, band)):
            if n >= start:
                self.marks.append((x, y + n, look) if figure & UPRIGHT else (x + n, y, look))

    def through(self, camera: Camera, colour: int) -> bytes:
        """The looks in a camera's window, row after row, with one colour lit."""
        side = camera.squares
        corner = left, top = camera.origin[0] // camera.pitch, camera.origin[1] // camera.pitch
        if camera not in self._seen or self._seen[camera][0] != corner:
            self._seen[camera] = corner, self._window(left, top, side)
        looks = bytearray(self._seen[camera][1])
        for x, y, look in self.marks:
            if 0 <= x - left < side and 0 <= y - top < side:
                looks[(y - top) * side + x - left] = look
        return bytes(looks).replace(bytes((PLAIN + colour,)), bytes((LIT,)))

    def _window(self, left: int, top: int, side: int) -> bytes:
        window, looks = bytearray(side * side), self._looks
        for spot, corner in self._pavement.corners.items():
            x, y = spot % SPOT_ROW * 3 - left, spot // SPOT_ROW * 3 - top
            if -3 < x < side and -3 < y < side:
                columns = range(max(0, -x), min(3, side - x))
                for row in range(max(0, -y), min(3, side - y)):
                    to, start = (y + row) * side + x, corner + row * 3
                    for column in columns:
                        window[to + column] = looks[start + column]
        return bytes(window)


def along(figure: int, band: int) -> list[int]:
    first = band + (3 if figure & UPRIGHT else 0)
    return [first] + [first + 1] * ((figure & LENGTH_MASK) - 2) + [first + 2]
