"""Tiles on a table with no edge, and the figures that stand on them.

A *spot* is a place for a tile: `row * SPOT_ROW + column`. A *square* is counted in the order of
laying, nine to a tile, so memory does not depend on the shape of the town. The first nine
squares are no tile's: every step off the pavement leads there.
A *figure* is `square << SQUARE_SHIFT | UPRIGHT | length`, from its top or left end, with
UPRIGHT only if it lies along a column. Saves hold figures in this form.
"""

from __future__ import annotations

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
_STRIDES = (-3, 1, 3, -1)  # by heading, from a square to the next on its tile
_WITHIN = (0o770, 0o333, 0o077, 0o666)  # by heading, a bit for each square that has such a next


def lengths(hand: int) -> list[int]:
    return [length for length in range(SHORTEST, LONGEST + 1) if hand >> length & 1]


class Pavement:
    def __init__(self, easy: bool = False) -> None:
        self.barrier = VOID if easy else CROSS  # a figure may cover any cell below this
        self.cells = bytearray([VOID] * 9)
        # [heading][square // 9] is the next tile. A table by square would take 2.7 KB.
        self.beside = [bytearray(TILES + 1) for _ in range(4)]
        self.spots = [0]  # [square // 9]
        self.corners: dict[int, int] = {}  # a laid spot's top left square
        self.figures: list[int] = []

    def lay(self, spot: int, face: bytes) -> None:
        tile = len(self.spots)
        self.corners[spot] = len(self.cells)
        self.cells.extend(face)
        self.spots.append(spot)
        for heading in range(4):
            other = self.corners.get(spot + BESIDE[heading], 0) // 9
            if other:
                self.beside[heading][tile] = other
                self.beside[heading ^ 2][other] = tile

    def after(self, square: int, heading: int) -> int:
        """The next square that way."""
        stride = _STRIDES[heading]
        if _WITHIN[heading] >> square % 9 & 1:
            return square + stride
        return self.beside[heading][square // 9] * 9 + square % 9 - 2 * stride

    @property
    def step(self) -> list[list[int]]:
        """`after` as a table, [heading][square], with 0 for a step off the pavement."""
        squares = range(len(self.cells))
        steps = [[self.after(square, heading) for square in squares] for heading in range(4)]
        return [[square * (square > 8) for square in row] for row in steps]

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
        squares = [figure >> SQUARE_SHIFT]
        for _ in range((figure & LENGTH_MASK) - 1):
            squares.append(self.after(squares[-1], DOWN if figure & UPRIGHT else RIGHT))
        return squares

    def places(self, colour: int, hand: int, corner: int = 0) -> list[int]:
        """Every legal place for the figures of `hand`, or just those that start on one tile."""
        cells, barrier = self.cells, self.barrier
        found = []
        wanted = bytes((colour,))
        stop = corner + 9 if corner else len(cells)
        start = cells.find(wanted, corner, stop) if hand else -1
        ways = (
            (0, 1, _WITHIN[RIGHT], self.beside[RIGHT]),
            (UPRIGHT, 3, _WITHIN[DOWN], self.beside[DOWN]),
        )
        while start >= 0:
            for upright, stride, within, beside in ways:
                square, length = start, SHORTEST
                while hand >> length:
                    # `after`, written out: this loop is most of a computer's thinking.
                    if within >> square % 9 & 1:
                        square += stride
                    else:
                        square = beside[square // 9] * 9 + square % 9 - 2 * stride
                    cell = cells[square]
                    if cell >= barrier:
                        break
                    if cell == colour and hand >> length & 1:
                        found.append(start << SQUARE_SHIFT | upright | length)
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
