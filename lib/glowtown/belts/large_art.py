"""32x32, and the 8x8 grid's sketch: one belt is a chevron, several are arms on a hub."""

from __future__ import annotations

from glowtown.belts.art import BELT_HUES, CHEQUERS, Art
from glowtown.belts.travel import HEADINGS
from glowtown.compass import DX, DY
from glowtown.ink import MID, SHIMMER, SPARK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame


class LargeArt(Art):
    pitch = 5
    margin = 3
    cursor = b"#####\n#...#\n#...#\n#...#\n#####"
    landing = b"##.##\n#...#\n.....\n#...#\n##.##"
    finish = CHEQUERS

    def belt(self, frame: Frame, square: int, mask: int, hue: int = 0) -> None:
        x, y = self.centre(square)
        cells = frame.cells
        centre = y * 32 + x
        ways = HEADINGS[mask]
        if len(ways) > 1:
            cells[centre] = WHITE | MID
        for way in ways:
            ahead, aside = DY[way] * 32 + DX[way], DX[way] * 32 + DY[way]
            tint = hue or BELT_HUES[way]
            tip = centre + ahead
            cells[tip] = tint | SHIMMER
            if len(ways) > 2:  # long arms, or three of them would look like one arrowhead
                cells[tip + ahead] = tint | SHIMMER
            elif self.running:
                cells[tip + ahead] = tint | SPARK
            if len(ways) == 1:
                cells[centre - aside] = cells[centre + aside] = tint | SHIMMER
                if self.running:
                    cells[tip - aside] = cells[tip + aside] = tint | SPARK

    def waiting(self, frame: Frame, seat: int, ink: int) -> None:
        frame.fill(1 + seat * 3, 0, 2, 1, ink)

    def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
        frame.fill(1 + slot % 4 * 8, 0 if slot > 3 else 31, count, 1, ink)
