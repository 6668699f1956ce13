"""A hand on the grid, for a build with no display: its lengths as digits, and as bars."""

from __future__ import annotations

from glowtown.digits import digit
from glowtown.ink import BRIGHT, DIM, PALE
from glowtown.plaza.pavement import lengths
from glowtown.plaza.town.grid_picture import HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

_MOST_DIGITS = 4


def draw_card(frame: Frame, hands: dict[int, int], colour: int) -> None:
    """The colours in play are tabs along the bottom."""
    held, hue, size = lengths(hands[colour]), HUES[colour], frame.size
    pitch, dot = size // 8, max(1, size // 16)
    has_digits = size > 8 and len(held) <= _MOST_DIGITS
    for index, length in enumerate(held):
        y = (index + (3 if has_digits else 0)) * pitch
        if has_digits:
            frame.stamp(digit(length), index * 4 * dot, 0, dot, hue | BRIGHT)
        frame.fill(0, y, length * pitch, dot, hue | DIM)
        for x in range(0, length * pitch, pitch):
            frame.fill(x, y, dot, dot, hue | PALE)
    for index, tab in enumerate(sorted(hands)):
        style = BRIGHT if tab == colour else DIM
        frame.fill(index * 2 * pitch, size - dot, 2 * pitch - 1, dot, HUES[tab] | style)
