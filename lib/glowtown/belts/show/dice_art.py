"""Dice on the LEDs: one in a corner, or a tally on the rim."""

from __future__ import annotations

from glowtown.ink import BRIGHT, OFF, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# By roll, which of a die's nine places hold a pip.
PIPS = (b"", b"\4", b"\0\x08", b"\0\4\x08", b"\0\2\6\x08", b"\0\2\4\6\x08", b"\0\2\3\5\6\x08")


def open_corner(frame: Frame, corner: int) -> tuple[int, int, int]:
    """Black out a quarter of the grid, or all of an 8x8. Gives x, y and scale of a 7x7 in it."""
    scale = 2 if frame.size > 16 else 1
    far = frame.size - 8 * scale
    x, y = corner % 2 * far, corner // 2 * far
    frame.fill(x, y, 8 * scale, 8 * scale, OFF)
    return x + (scale > 1 or x > 0), y + (scale > 1 or y > 0), scale


def draw_die(frame: Frame, corner: int, roll: int, ink: int) -> None:
    x, y, scale = open_corner(frame, corner)
    frame.fill(x + 1, y, 7 * scale - 2, 7 * scale, ink)
    frame.fill(x, y + 1, 7 * scale, 7 * scale - 2, ink)
    for pip in PIPS[roll]:
        across, down = 1 + pip % 3 * 2, 1 + pip // 3 * 2
        frame.fill(x + across * scale, y + down * scale, scale, scale, WHITE | BRIGHT)


def draw_tally(frame: Frame, roll: int, ink: int) -> None:
    """A pip on the bottom wall for each step."""
    wide = 3 if frame.size > 8 else 1
    for pip in range(roll):
        frame.fill(2 + pip * 5 if wide > 1 else 1 + pip, frame.size - 1, wide, 1, ink)
