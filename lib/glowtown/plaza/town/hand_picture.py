"""What a display would tell, for a build that has none: the lengths in a hand, and a pass."""

from __future__ import annotations

from glowtown.digits import digit
from glowtown.ink import BRIGHT, DIM, MID, PALE, PULSE, WHITE
from glowtown.plaza.pavement import lengths
from glowtown.plaza.town.grid_picture import HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

_MOST_DIGITS = 4
_PASS_SIGN = b"""
#.#..
.#.#.
..#.#
.#.#.
#.#.."""


def draw_pass(frame: Frame) -> None:
    """In a corner, which leaves most of the town in sight."""
    corner = frame.size - 5
    frame.fill(corner - 1, corner - 1, 6, 6, 0)
    frame.stamp(_PASS_SIGN, corner, corner, 1, WHITE | PULSE)


def draw_card(frame: Frame, hands: dict[int, int], colour: int) -> None:
    """The colours in play are tabs along the bottom."""
    held, hue, size = lengths(hands[colour]), HUES[colour], frame.size
    pitch, dot = size // 8, max(1, size // 16)
    has_digits = size > 8 and len(held) <= _MOST_DIGITS
    for index, length in enumerate(held):
        y = (index + (3 if has_digits else 0)) * pitch
        ink = hue | (PALE if index % 2 else BRIGHT)  # by turns, or the digits would be one number
        if has_digits:
            frame.stamp(digit(length), index * 4 * dot, 0, dot, ink)
        frame.fill(0, y, (length - 1) * pitch, dot, hue | MID)
        for x in range(0, length * pitch, pitch):
            frame.fill(x, y, dot, dot, ink)
    for index, tab in enumerate(sorted(hands)):
        style = BRIGHT if tab == colour else DIM
        frame.fill(index * 2 * pitch, size - dot, 2 * pitch - 1, dot, HUES[tab] | style)
