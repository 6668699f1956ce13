"""8x8: an LED a square, where only motion can show direction. The rim holds the die."""

from __future__ import annotations

from glowtown.belts.art import BELT_HUES, Art
from glowtown.belts.travel import HEADINGS
from glowtown.compass import DX, DY
from glowtown.ink import BRIGHT, FAINT, FLOW, FLOW_LENGTH, STYLE_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame


class SmallArt(Art):
    pitch = 1
    margin = 1
    cursor = landing = finish = b"#"

    def belt(self, frame: Frame, square: int, mask: int, hue: int = 0) -> None:
        x, y = self.centre(square)
        ways = HEADINGS[mask]
        way = ways[square % len(ways)]
        style = FLOW + (x * DX[way] + y * DY[way]) % FLOW_LENGTH if self.running else FAINT
        frame.dot(x, y, (hue or BELT_HUES[way]) | style)

    def trail(self, frame: Frame, path: list[tuple[int, int]], hue: int) -> None:
        for index, (x, y) in enumerate(path):
            frame.dot(x, y, hue | FLOW + index % FLOW_LENGTH)

    def pawn(self, frame: Frame, x: int, y: int, mask: int, inks: list[int]) -> None:
        frame.dot(x, y, inks[0])

    def waiting(self, frame: Frame, seat: int, ink: int) -> None:
        frame.dot(seat, 0, ink)

    def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
        if ink & STYLE_MASK >= BRIGHT:
            frame.fill(1, 7, count, 1, ink)
