"""Everyone's remaining figures: as a tray down the right edge, and as a card over the grid."""

from __future__ import annotations

from glowtown.ink import BRIGHT, FAINT, MID, WHITE
from glowtown.plaza.art import HUES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame


def tray_width(size: int, hands: int) -> int:
    """With the dark column that parts it from the town. An 8x8 grid has no room for a tray."""
    return 0 if size < 16 else 1 + (hands if size > 16 else (hands + 1) // 2)


def draw_in_tray(frame: Frame, hand: int, length: int, ink: int) -> None:
    """One figure of the `hand`th hand: a pip at 16x16, and at its true length at 32x32."""
    if frame.size == 16:
        frame.dot(15 - hand // 2, hand % 2 * 8 + length - 1, ink)
        return
    top = length * (length + 1) // 2 - 3
    for y in range(top, top + length):
        frame.cells[(y + 1) * frame.size - 1 - hand] = ink


def draw_card(frame: Frame, hands: list[tuple[int, int]]) -> None:
    """`hands` are (colour, hand). Each is a staircase, or on 8x8 a row of pips."""
    scale = frame.size // 16
    for index, (colour, hand) in enumerate(hands):
        for length in range(2, 8):
            held = hand >> length & 1
            ink = HUES[colour] | (MID if length % 2 else BRIGHT) if held else WHITE | FAINT
            if scale:
                x, y = index % 2 * 8, index // 2 * 8 + length - 1
                frame.fill(x * scale, y * scale, length * scale if held else 1, 1, ink)
            else:
                frame.dot(length - 1, index * 2, ink)
