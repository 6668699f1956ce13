"""What each square looks like just now. The grid and the display both draw from this.

A *look* numbers a picture, in the reading order of art_1 to art_4 and the display's sheets.
"""

from __future__ import annotations

from glowtown.plaza.pavement import LENGTH_MASK, SPOT_ROW, UPRIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.plaza.pavement import Pavement

BAND = 6  # looks in a row of the art
NOTHING = 0
PLAIN = 1  # + a colour, or + CROSS
LIT = 6  # a square of the colour in play
CURSOR = 7
RAIL = 8  # + 1 if upright: where a figure could run from the square that was picked
FACE_DOWN = 10
PLUS = 11  # the middle of a tile that is face down
PICKED = 12  # the square that was picked, before the figure has a length
# Each of these is a band: first, middle and last square lying across, then the same upright.
JOIN = 13
BAD_JOIN = 19
FIGURE = 25  # + colour * BAND

_BACK = bytes([FACE_DOWN] * 4 + [PLUS] + [FACE_DOWN] * 4)
_OF_CELL = b"\1\2\3\4\5\0\0\0\1\2\3\4\5"  # the look of a cell, covered or not


class Scene:
    def __init__(self, pavement: Pavement) -> None:
        self.pavement = pavement
        self.looks = bytearray(_OF_CELL[cell] for cell in pavement.cells)  # by square
        self.held_spot = 0
        for figure in pavement.figures:
            self.stand(figure)
        self._town = bytes(self.looks)

    def light(self, colour: int) -> None:
        """Begin a picture: the town alone, with the squares of one colour lit."""
        self.looks = bytearray(_lit(self._town, colour))
        self.held_spot = 0

    def hold(self, spot: int, face: bytes, colour: int) -> None:
        """Add a tile that is not laid; an empty `face` is face down."""
        looks = _lit(bytes(PLAIN + cell for cell in face), colour)
        self.looks.extend(looks or _BACK)
        self.held_spot = spot

    def stand(self, figure: int) -> None:
        self.stretch(figure, FIGURE + self.pavement.colour(figure) * BAND)

    def stretch(self, figure: int, band: int, start: int = 0) -> None:
        """Lay a band's looks along `figure`, from its `start`th square."""
        first = band + (3 if figure & UPRIGHT else 0)
        last = (figure & LENGTH_MASK) - 1
        squares = self.pavement.under(figure)
        for index in range(start, last + 1):
            self.looks[squares[index]] = first + (index > 0) + (index == last)

    def rows(self, left: int, top: int, across: int, down: int) -> list[bytes]:
        """The looks in a window on the table, measured in squares."""
        looks, corners = self.looks, self.pavement.corners
        columns = range(left // 3, (left + across + 2) // 3)
        rows = []
        for row in range(top // 3, (top + down + 2) // 3):
            upper = middle = lower = b""
            for column in columns:
                spot = row * SPOT_ROW + column
                # The first nine squares are no tile's, and look like nothing.
                at = len(looks) - 9 if spot == self.held_spot else corners.get(spot, 0)
                upper += looks[at : at + 3]
                middle += looks[at + 3 : at + 6]
                lower += looks[at + 6 : at + 9]
            rows += (upper, middle, lower)
        return [row[left % 3 : left % 3 + across] for row in rows[top % 3 : top % 3 + down]]


def _lit(looks: bytes, colour: int) -> bytes:
    return looks.replace(bytes((PLAIN + colour,)), bytes((LIT,)))
