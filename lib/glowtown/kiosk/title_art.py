"""What the attract loop draws between games: an icon in lights, and a hand that presses."""

from __future__ import annotations

from glowtown.ink import (
    BLUE,
    BRIGHT,
    CYAN,
    FLOW,
    FLOW_LENGTH,
    GREEN,
    MAGENTA,
    MID,
    ORANGE,
    RED,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

_RAINBOW = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, MAGENTA)

_BUTTON = b"""
.####.
######
######
######
######
.####."""
_HAND = b"""
...CC.......
...CC.......
...CC.......
...CC.CC....
...CC.CC.CC.
CC.CCCCCCCC.
CCCCCCCCCCC.
.CCCCCCCCCC.
..CCCCCCCC..
...CCCCCC..."""
_SMALL_BUTTON = b"""
.###.
#####
.###."""
_SMALL_HAND = b"""
.C...
.CCCC
CCCCC
.CCC."""


def draw_title(frame: Frame, icon: bytes, ink: int, beat: int) -> None:
    """The colours of the lights round the icon move on with each beat."""
    size, last = frame.size, frame.size - 1
    for along in range(last if size > 8 else 0):
        style = FLOW + along % FLOW_LENGTH if size == 16 else BRIGHT
        for side, x, y in (
            (0, along, 0),
            (1, last, along),
            (2, last - along, last),
            (3, 0, last - along),
        ):
            stripe = (side * last + along) * 16 // (3 * size) - beat
            frame.dot(x, y, _RAINBOW[stripe % len(_RAINBOW)] | style)
    corner = (size // 8 + 1) // 2
    frame.stamp(icon, corner, corner, size // 8, ink)


def draw_press(frame: Frame, is_down: bool) -> None:
    ink = ORANGE | (BRIGHT if is_down else MID)  # the colour of A
    scale = frame.size // 16
    if scale:
        frame.stamp(_BUTTON, 4 * scale, 0, scale, ink)
        frame.stamp(_HAND, 3 * scale, (3 if is_down else 6) * scale, scale)
    else:
        frame.stamp(_SMALL_BUTTON, 1, 0, 1, ink)
        frame.stamp(_SMALL_HAND, 2, 2 if is_down else 4)
