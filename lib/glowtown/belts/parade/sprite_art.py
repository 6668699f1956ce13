"""The cartoon's pictures, turned from letters into runs of inks, which are quick to draw.

They are in art_8.txt, art_16.txt and art_32.txt. A picture's poses stand side by side, and a name
that comes again adds more. It is repeated from side to side if its name has a `~`, and from top to
foot if it has a `|`. A `<` after the name means that only its left half is given.

A capital is a hue's initial, bright, and a small letter is that hue at half strength. `.` is
clear, `_` is black, `*` twinkles, and the digits are the dim inks of the scenery.
"""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    GREEN,
    HUE_LETTERS,
    MAGENTA,
    MID,
    OFF,
    ORANGE,
    RED,
    SHIMMER,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.parade.album_art import Album
    from glowtown.frame import Frame

    # Each run's x, y and length, and then all their inks. An object for each run would
    # leave the heap in fragments.
    Band = tuple[bytes, memoryview]

_SCENERY = (BLUE | FAINT, BLUE | DIM, MAGENTA | DIM, RED | DIM, GREEN | DIM, ORANGE | DIM)
_BAND_ROWS = 4  # a well-used heap has no gap for a whole large picture
_CYCLE = 6  # tenths of a second in which a picture goes through its poses


def _legend() -> bytearray:
    inks = bytearray(128)
    for hue, letter in enumerate(HUE_LETTERS):
        inks[ord(letter)], inks[ord(letter.upper())] = hue << 4 | MID, hue << 4 | BRIGHT
    for digit, ink in enumerate(_SCENERY):
        inks[ord("0") + digit] = ink
    inks[ord("_")], inks[ord("*")] = OFF, WHITE | SHIMMER
    return inks


_INKS = _legend()


class Sprite:
    def __init__(self, pictures: Album, name: bytes) -> None:
        """A grid that has no picture of that name goes without."""
        self._repeats = (b"~" in name, b"|" in name)
        self.is_scenery = any(self._repeats)
        self._poses: list[list[Band]] = []
        for lines in pictures.parts(name):
            is_half = b"<" in lines.pop(0)
            for pose in range(len(lines[0])):
                rows = [line[pose] for line in lines]
                if is_half:
                    rows = [row + bytes(reversed(row)) for row in rows]
                self._width, self._height = len(rows[0]), len(rows)
                self._poses.append([_band(rows, top) for top in range(0, len(rows), _BAND_ROWS)])

    def draw(self, frame: Frame, x: int, y: int, time: int) -> None:
        """It stands on the row above `y`, with its middle at `x`."""
        if not self._poses:
            return
        pose = self._poses[time % _CYCLE * len(self._poses) // _CYCLE]
        across, down = self._repeats
        for left in _starts(x - self._width // 2, self._width, frame.size, across):
            for top in _starts(y - self._height, self._height, frame.size, down):
                for band in pose:
                    _copy(frame, band, left, top)


def _band(rows: list[bytes], top: int) -> Band:
    runs, inks = [], []
    for y, row in enumerate(rows[top : top + _BAND_ROWS], top):
        x = 0
        for letters in row.replace(b".", b" ").split():
            x = row.find(letters, x)
            runs.append(bytes((x, y, len(letters))))
            inks.append(bytes([_INKS[letter] for letter in letters]))
            x += len(letters)
    return b"".join(runs), memoryview(b"".join(inks))


def _starts(start: int, length: int, size: int, repeats: bool) -> range:
    return range(-(-start % length), size, length) if repeats else range(start, start + 1)


def _copy(frame: Frame, band: Band, left: int, top: int) -> None:
    cells, size = frame.cells, frame.size
    runs, inks = band
    end = 0
    for run in range(0, len(runs), 3):
        x, y, start = left + runs[run], top + runs[run + 1], end
        end += runs[run + 2]
        if x < 0:
            x, start = 0, start - x
        length = min(end - start, size - x)
        if length > 0 and 0 <= y < size:
            at = y * size + x
            cells[at : at + length] = inks[start : start + length]
