"""Pictures in four shades, drawn straight from their text. Poses stand side by side in a band.

A capital is a hue's initial, bright, and a small letter is its medium shade. `.` is clear and `_`
black. `_SHADES` has the darker ones, which cost next to no current.
"""

from __future__ import annotations

from glowtown import ink
from glowtown.ink import BRIGHT, DIM, FAINT, HUE_LETTERS, MID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

_SHADES = (
    (",", ink.BLUE | FAINT),
    (":", ink.BLUE | DIM),
    ("=", ink.RED | DIM),
    ("-", ink.GREEN | DIM),
    ("'", ink.YELLOW | DIM),
    ("+", ink.MAGENTA | DIM),
    ("x", ink.WHITE | DIM),
)
_CLEAR = 46


def new_key() -> bytearray:
    """The ink of each letter."""
    key = bytearray(128)
    for hue in range(1, len(HUE_LETTERS)):
        letter = HUE_LETTERS[hue]
        key[ord(letter)], key[ord(letter.upper())] = hue << 4 | MID, hue << 4 | BRIGHT
    for letter, shade in _SHADES:
        key[ord(letter)] = shade
    return key


def rows_of(band: bytes, pose: int) -> list[bytes]:
    poses = band[: band.find(b"\n", 1)].count(b" ") + 1
    rows = band.split()
    return [rows[at] for at in range(pose % poses, len(rows), poses)]


def draw_cel(frame: Frame, rows: list[bytes], key: bytearray, left: int = 0, top: int = 0) -> None:
    cells, size = frame.cells, frame.size
    for y in range(max(0, top), min(size, top + len(rows))):
        cell = y * size + max(0, left)
        for letter in rows[y - top][max(0, -left) : max(0, size - left)]:
            if letter != _CLEAR:
                cells[cell] = key[letter]
            cell += 1
