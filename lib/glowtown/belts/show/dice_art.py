"""Dice on the LEDs: one in a corner, a tally on the rim, and a tray of them."""

from __future__ import annotations

from glowtown.ink import BRIGHT, CYAN, FAINT, MID, OFF, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# By roll, which of a die's nine places hold a pip.
_PIPS = (b"", b"\4", b"\0\x08", b"\0\4\x08", b"\0\2\6\x08", b"\0\2\4\6\x08", b"\0\2\3\5\6\x08")
# The tray runs along the foot and then up the side.
_TRAY = ((0, 13), (4, 13), (8, 13), (13, 13), (13, 9), (13, 5), (13, 1))


def open_corner(frame: Frame, corner: int) -> tuple[int, int, int]:
    """Black out a quarter of the grid, or all of an 8x8. Gives x, y and scale of a 7x7 in it."""
    scale = 2 if frame.size > 16 else 1
    far = frame.size - 8 * scale
    x, y = corner % 2 * far, corner // 2 * far
    frame.fill(x, y, 8 * scale, 8 * scale, OFF)
    return x + (scale > 1 or x > 0), y + (scale > 1 or y > 0), scale


def draw_die(frame: Frame, corner: int, roll: int, style: int) -> None:
    x, y, scale = open_corner(frame, corner)
    frame.fill(x + 1, y, 7 * scale - 2, 7 * scale, RED | style)
    frame.fill(x, y + 1, 7 * scale, 7 * scale - 2, RED | style)
    for pip in _PIPS[roll]:
        across, down = 1 + pip % 3 * 2, 1 + pip // 3 * 2
        frame.fill(x + across * scale, y + down * scale, scale, scale, WHITE | BRIGHT)


def draw_tally(frame: Frame, roll: int) -> None:
    """A pip on the bottom wall for each step."""
    wide = 3 if frame.size > 8 else 1
    for pip in range(roll):
        frame.fill(2 + pip * 5 if wide > 1 else 1 + pip, frame.size - 1, wide, 1, WHITE | MID)


def draw_tray(frame: Frame, rolls: list[int], chosen: int) -> None:
    first = max(0, chosen + 1 - len(_TRAY))
    for index in range(first, min(len(rolls), first + len(_TRAY))):
        x, y = _TRAY[index - first]
        frame.fill(x, y, 3, 3, CYAN | FAINT if index == chosen else WHITE | FAINT)
        for pip in _PIPS[rolls[index]]:
            frame.dot(x + pip % 3, y + pip // 3, CYAN | BRIGHT if index == chosen else WHITE | MID)
