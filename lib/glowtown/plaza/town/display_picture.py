"""The display's picture: the town as a map, and beside it the hand in play at its true lengths."""

from __future__ import annotations

from glowtown.picture import KEYS, STATUS, TITLE
from glowtown.plaza.pavement import lengths
from glowtown.plaza.town.camera import Camera
from glowtown.plaza.town.grid_picture import HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture
    from glowtown.plaza.town.camera import Box
    from glowtown.plaza.town.scene import Scene

# Squares along a side of the map, and dots along a side of a square.
_CLOSE = (9, 7)
_FAR = (12, 5)
_BESIDE = 67
_LETTERS = 10
# In sheets/hand.txt, the tile numbered length - 1 is the digit that goes before a figure.
_MIDDLE = b"\7"
_END = b"\10"
_HAND_ROWS = 3
_HAND_COLUMNS = 12


class Chart:
    def __init__(self) -> None:
        self._camera = Camera(0)
        self._dots = 0

    def follow(self, town: Box, box: Box) -> None:
        width = max(town[2] - town[0], town[3] - town[1])
        squares, dots = _CLOSE if width <= _CLOSE[0] else _FAR
        if dots != self._dots:
            self._camera, self._dots = Camera(squares), dots
        self._camera.follow(town, box)

    def draw(self, picture: Picture, scene: Scene, colour: int, hand: int) -> None:
        cells, hue = scene.through(self._camera, colour), HUES[colour]
        picture.tiles("plaza/map" + str(self._dots), 1, 1, self._camera.size, cells, hue)
        picture.tiles("plaza/hand", _BESIDE, 10, _HAND_COLUMNS, _hand_cells(hand), hue)
        picture.caption(_BESIDE, 0, _LETTERS, 1, TITLE)
        picture.caption(_BESIDE, 34, _LETTERS, 3, STATUS | KEYS)

    def outline(self, picture: Picture, box: Box) -> None:
        """A line round a tile, in the gutters of its squares."""
        dots = self._dots
        x, y = (box[0] - self._camera.origin[0]) * dots, (box[1] - self._camera.origin[1]) * dots
        for far in (0, 3 * dots):
            picture.bar(x + far, y, 1, 3 * dots + 1)
            picture.bar(x, y + far, 3 * dots + 1, 1)


def _hand_cells(hand: int) -> bytes:
    """Longest first, each in the first row with room: a full hand is 7 and 2, 6 and 3, 5 and 4."""
    rows = [b""] * _HAND_ROWS
    for length in reversed(lengths(hand)):
        for index, row in enumerate(rows):
            if len(row) + length < _HAND_COLUMNS:
                rows[index] += bytes((length - 1,)) + _MIDDLE * (length - 1) + _END + b"\0"
                break
    return b"".join((row + bytes(_HAND_COLUMNS))[:_HAND_COLUMNS] for row in rows)
