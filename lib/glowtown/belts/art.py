"""The floor and the pawns at each grid size.

Belts that run towards the finish (right, down) are orange and those that run back are blue, so
that two which meet head on never merge. Their shape says the same without colour.
"""

from __future__ import annotations

from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SIDE
from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    FLOW,
    FLOW_LENGTH,
    MID,
    ORANGE,
    PULSE,
    SHIMMER,
    SPARK,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

BELT_HUES = (BLUE, ORANGE, ORANGE, BLUE)
CHEQUERS = b"#.#.#\n.#.#.\n#.#.#\n.#.#.\n#.#.#"


class Art:
    """8x8: an LED a square, where only motion can show direction. The rim holds the die."""

    pitch = 1
    margin = 1
    cursor = b"#"
    landing = b"#"
    finish = b"#"
    # False for a picture with no motion or colour, and for a floor that must not distract.
    running = True

    def __init__(self) -> None:
        self.key: object = None  # what `background` shows
        self.background = b""

    def centre(self, square: int) -> tuple[int, int]:
        row, column = divmod(square, SIDE)
        return self.margin + column * self.pitch, self.margin + row * self.pitch

    def mark(self, frame: Frame, picture: bytes, square: int, ink: int) -> None:
        """Stamp a picture as large as a square."""
        x, y = self.centre(square)
        frame.stamp(picture, x - self.pitch // 2, y - self.pitch // 2, 1, ink)

    def floor(self, frame: Frame, floor: Floor) -> None:
        for square in range(GOAL):
            self.belt(frame, square, exits(floor, square))
        self.mark(frame, self.finish, GOAL, WHITE | BRIGHT)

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
        """The pawns of `inks` together, with the ways out of their square in `mask`."""
        frame.dot(x, y, inks[0])

    def waiting(self, frame: Frame, seat: int, ink: int) -> None:
        """A pawn on START."""
        frame.dot(seat, 0, ink)

    def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
        """A roll as so many pips, in one of eight places that leave the floor in view."""
        if ink & 15 >= BRIGHT:
            frame.fill(1, 7, count, 1, ink)
        frame.dot(7, slot, ink)


class LatticeArt(Art):
    """16x16: each square is a dot with an arm for each arrow, and sparks fly off the arms."""

    pitch = 3
    margin = 0
    cursor = b"###\n#.#\n###"
    landing = b"#.#\n.W.\n#.#"
    finish = b"Wg\ngW"

    def belt(self, frame: Frame, square: int, mask: int, hue: int = 0) -> None:
        x, y = self.centre(square)
        cells = frame.cells
        at = y * 16 + x
        cells[at] = hue | MID if hue else WHITE | DIM
        for way in HEADINGS[mask]:
            step = DY[way] * 16 + DX[way]
            cells[at + step] = (hue or BELT_HUES[way]) | SHIMMER
            if not cells[at + 2 * step]:
                cells[at + 2 * step] = (hue or BELT_HUES[way]) | SPARK

    def trail(self, frame: Frame, path: list[tuple[int, int]], hue: int) -> None:
        for index, (x, y) in enumerate(path):
            frame.dot(x, y, hue | (DIM if index % self.pitch else MID))

    def pawn(self, frame: Frame, x: int, y: int, mask: int, inks: list[int]) -> None:
        if len(inks) == 1:
            frame.fill(x - 1, y - 1, 3, 3, inks[0])
        else:
            for index in range(9):
                ink = inks[(index % 3 + index // 3) % len(inks)]
                frame.dot(x - 1 + index % 3, y - 1 + index // 3, ink)
        reach = self.pitch // 2
        for way in HEADINGS[mask]:
            frame.dot(x + DX[way] * reach, y + DY[way] * reach, BELT_HUES[way] | PULSE)

    def waiting(self, frame: Frame, seat: int, ink: int) -> None:
        frame.dot(1 + seat % 2, 1 + seat // 2, ink)

    def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
        # Pips fill the 2x2 gaps between belts: four in one, and any more in the gap above.
        x, y = 1 + slot % 4 * 3, 14 - slot // 4 * 6
        for pip in range(count):
            frame.dot(x + pip % 2, y - pip // 2 - pip // 4, ink)


class LargeArt(LatticeArt):
    """32x32: five LEDs a square, with an arrowhead for each arrow."""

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
            cells[centre] = WHITE | DIM
        for way in ways:
            ahead, aside = DY[way] * 32 + DX[way], DX[way] * 32 + DY[way]
            tint = hue or BELT_HUES[way]
            base = centre + ahead if len(ways) > 1 else centre
            if len(ways) == 2 and (ways[0] + ways[1]) % 2:  # at right angles, so they stand apart
                other = ways[0] + ways[1] - way
                base -= DY[other] * 32 + DX[other]
            cells[base] = tint | SHIMMER
            cells[base + ahead] = tint | MID
            if len(ways) <= 2:
                cells[base - aside] = cells[base + aside] = tint | SHIMMER
            if len(ways) == 1 and self.running:
                base += ahead
                cells[base - aside] = cells[base + aside] = cells[base + ahead] = tint | SPARK

    def waiting(self, frame: Frame, seat: int, ink: int) -> None:
        frame.fill(1 + seat * 3, 0, 2, 1, ink)

    def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
        frame.fill(1 + slot % 4 * 8, 0 if slot > 3 else 31, count, 1, ink)


def art_for(size: int) -> Art:
    return Art() if size < 16 else LatticeArt() if size < 32 else LargeArt()
