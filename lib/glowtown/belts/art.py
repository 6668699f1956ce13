"""The floor and the pawns. A subclass for each grid size adds its own shapes.

Belts that run towards the finish (right, down) are orange and those that run back are blue, so
that two which meet head on never merge. Their shape says the same without colour.
"""

from __future__ import annotations

from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SIDE
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, HUE_MASK, MID, ORANGE, PALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

BELT_HUES = (BLUE, ORANGE, ORANGE, BLUE)
CHEQUERS = b"G.G.G\n.W.W.\nG.G.G\n.W.W.\nG.G.G"


class Art:
    pitch: int  # LEDs from one square to the next
    margin: int  # LEDs before the first square's centre
    cursor: bytes
    landing: bytes
    finish: bytes
    # False for a picture with no motion or colour, and for a floor that must not distract.
    running = True
    # The floor as last painted, and what it was painted from.
    background = b""
    key: object = None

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
        self.mark(frame, self.finish, GOAL, GREEN | BRIGHT)
        if self.pitch > 1:  # a pawn that overshoots turns by these
            x, y = self.centre(GOAL)
            self._arms(frame, x, y, exits(floor, GOAL), BLUE | MID)

    def trail(self, frame: Frame, path: list[tuple[int, int]], hue: int) -> None:
        for index, (x, y) in enumerate(path):
            frame.dot(x, y, hue | (DIM if index % self.pitch else MID))

    def pawn(self, frame: Frame, x: int, y: int, mask: int, inks: list[int]) -> None:
        """The pawns of `inks` together, with the ways out of their square in `mask`."""
        frame.fill(x - 1, y - 1, 3, 3, inks[0])
        # The others take the corners, which no arm covers.
        for corner in range(4 if len(inks) > 1 else 0):
            ink = inks[1 + corner % (len(inks) - 1)]
            frame.dot(x - 1 + corner % 2 * 2, y - 1 + corner // 2 * 2, ink)
        self._arms(frame, x, y, mask, inks[0] & HUE_MASK | PALE)

    def _arms(self, frame: Frame, x: int, y: int, mask: int, ink: int) -> None:
        reach = self.pitch // 2
        for way in HEADINGS[mask]:
            frame.dot(x + DX[way] * reach, y + DY[way] * reach, ink)

    if TYPE_CHECKING:

        def belt(self, frame: Frame, square: int, mask: int, hue: int = 0) -> None:
            """A square's arrows, in the belts' hues unless one is given."""

        def waiting(self, frame: Frame, seat: int, ink: int) -> None:
            """A pawn on START."""

        def tally(self, frame: Frame, slot: int, count: int, ink: int) -> None:
            """A roll as so many pips, in one of eight places that leave the floor in view."""


def art_for(size: int) -> Art:
    """Imports only the art that is needed, to spare the heap."""
    if size < 16:
        from glowtown.belts.small_art import SmallArt

        return SmallArt()
    if size < 32:
        from glowtown.belts.lattice_art import LatticeArt

        return LatticeArt()
    from glowtown.belts.large_art import LargeArt

    return LargeArt()
