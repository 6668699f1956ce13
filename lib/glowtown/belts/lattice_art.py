"""16x16: each square is a dot with an arm for each arrow, and sparks fly off the arms."""

from __future__ import annotations

from glowtown.belts.art import BELT_HUES, Art
from glowtown.belts.travel import HEADINGS
from glowtown.compass import DX, DY
from glowtown.ink import FAINT, HUM, MID, SPARK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame


class LatticeArt(Art):
    pitch = 3
    margin = 0
    cursor = b"###\n#.#\n###"
    landing = b"#.#\n.W.\n#.#"
    finish = b"##\n##"

    def belt(self, frame: Frame, square: int, mask: int, hue: int = 0) -> None:
        x, y = self.centre(square)
        cells = frame.cells
        at = y * 16 + x
        cells[at] = hue | MID if hue else WHITE | FAINT
        for way in HEADINGS[mask]:
            step = DY[way] * 16 + DX[way]
            cells[at + step] = hue | MID if hue else BELT_HUES[way] | HUM
            if not cells[at + 2 * step]:
                cells[at + 2 * step] = (hue or BELT_HUES[way]) | SPARK

    def waiting(self, frame: Frame, seat: int, ink: int) -> None:
        frame.dot(1 + seat % 2, 1 + seat // 2, ink)

    def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
        # Pips fill the 2x2 gaps between belts: four in one, and any more in the gap above.
        x, y = 1 + slot % 4 * 3, 14 - slot // 4 * 6
        for pip in range(count):
            frame.dot(x + pip % 2, y - pip // 2 - pip // 4, ink)
