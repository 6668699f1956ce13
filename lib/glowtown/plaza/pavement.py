"""Tiles on a table with no edge, and the figures that stand on them.

A *spot* is a place for a tile: `row * SPOT_ROW + column`. A *square* is counted in the order of
laying, nine to a tile, so memory does not depend on the shape of the town. The first nine
squares are no tile's: every step off the pavement leads there.
A *figure* is `square << SQUARE_SHIFT | UPRIGHT | length`, from its top or left end, with
UPRIGHT only if it lies along a column. Saves hold figures in this form.
"""

from __future__ import annotations

from array import array

from glowtown.compass import DOWN, RIGHT

LETTERS = "GYBOX."  # the four colours, then CROSS and VOID
COLOURS = 4
CROSS = 4
VOID = 5
COVERED = 8  # added to a cell under a figure

SHORTEST = 2
LONGEST = 7
FULL_HAND = 0b11111100  # a hand has the bit 1 << length for each figure in it

# The fields of a figure.
LENGTH_MASK = 7
UPRIGHT = 8
SQUARE_SHIFT = 4

TILES = 36
SPOT_ROW = 128
MIDDLE = TILES * SPOT_ROW + TILES  # even a town in one straight line stays above row and column 0
BESIDE = (-SPOT_ROW, 1, SPOT_ROW, -1)
RIMS = (b"\0\1\2", b"\2\5\10", b"\6\7\10", b"\0\3\6")  # a tile's squares along each side
_ACROSS = (6, -2, -6, 2)  # from a square of a side to the one facing it, in the next tile


def lengths(hand: int) -> list[int]:
    return [length for length in range(SHORTEST, LONGEST + 1) if hand >> length & 1]


class Pavement:
    def __init__(self, easy: bool = False) -> None:
        self.barrier = VOID if easy else CROSS  # a figure may cover any cell below this
        self.cells = bytearray([VOID] * 9)
        # [heading][square] is the next square. In four pieces, to suit a fragmented heap.
        unlinked = array("H", bytes((TILES + 1) * 9 * 2))
        self.step = [unlinked, unlinked[:], unlinked[:], unlinked[:]]
        self.spots = [0]  # [square // 9]
        self.corners: dict[int, int] = {}  # a laid spot's top left square
        self.figures: list[int] = []

    def lay(self, spot: int, face: bytes) -> None:
        corner = self.corners[spot] = len(self.cells)
        self.cells.extend(face)
        self.spots.append(spot)
        up, right, down, left = step = self.step
        for square in range(corner, corner + 6):
            down[square] = square + 3
            up[square + 3] = square
        for offset in b"\0\1\3\4\6\7":
            square = corner + offset
            right[square] = square + 1
            left[square + 1] = square
        for heading in range(4):
            other = self.corners.get(spot + BESIDE[heading])
            if other:
                out, back, across = step[heading], step[heading ^ 2], _ACROSS[heading] + other
                for offset in RIMS[heading]:
                    out[corner + offset] = across + offset
                    back[across + offset] = corner + offset

    def free_spots(self) -> list[int]:
        """Where a tile may go: against a whole side of a laid one."""
        laid = self.corners
        return sorted({spot + side for spot in laid for side in BESIDE if spot + side not in laid})

    def position(self, square: int) -> tuple[int, int]:
        """The column and row of a square on the table."""
        spot = self.spots[square // 9]
        return spot % SPOT_ROW * 3 + square % 3, spot // SPOT_ROW * 3 + square % 9 // 3

    def colour(self, figure: int) -> int:
        return self.cells[figure >> SQUARE_SHIFT] & ~COVERED

    def under(self, figure: int) -> list[int]:
        step = self.step[DOWN if figure & UPRIGHT else RIGHT]
        squares = [figure >> SQUARE_SHIFT]
        for _ in range((figure & LENGTH_MASK) - 1):
            squares.append(step[squares[-1]])
        return squares

    def places(self, colour: int, hand: int, corner: int = 0) -> list[int]:
        """Every legal place for the figures of `hand`, or just those that start on one tile."""
        cells, barrier = self.cells, self.barrier
        found = []
        wanted = bytes((colour,))
        stop = corner + 9 if corner else len(cells)
        start = cells.find(wanted, corner, stop) if hand else -1
        while start >= 0:
            for upright in (0, UPRIGHT):
                step = self.step[DOWN if upright else RIGHT]
                square = step[start]
                length = SHORTEST
                while hand >> length and cells[square] < barrier:
                    if cells[square] == colour and hand >> length & 1:
                        found.append(start << SQUARE_SHIFT | upright | length)
                    square = step[square]
                    length += 1
            start = cells.find(wanted, start + 1, stop)
        return found

    def refusal(self, figure: int, colour: int) -> str:
        """Why a figure of `colour` cannot stand there, or ""."""
        if not 0 <= figure >> SQUARE_SHIFT < len(self.cells):
            return "plaza.off_pavement"
        cells = [self.cells[square] for square in self.under(figure)]
        if VOID in cells:
            return "plaza.off_pavement"
        if max(cells) >= COVERED:
            return "plaza.taken"
        if max(cells) >= self.barrier:
            return "plaza.on_cross"
        return "" if cells[0] == cells[-1] == colour else "plaza.wrong_ends"

    def toggle(self, figure: int) -> None:
        """Stand a figure on the pavement, or lift it if it is there."""
        for square in self.under(figure):
            self.cells[square] ^= COVERED
        if figure in self.figures:
            self.figures.remove(figure)
        else:
            self.figures.append(figure)
