"""Solo puzzles: a laid pavement, and figures that must all stand on it.

A set-up is the width, three bytes of figures (six bits a colour, little-endian), then each row
at three squares a byte, in base 6. A move is a figure, or LIFT + a figure that stands.
"""

from __future__ import annotations

from glowtown.game import Game
from glowtown.plaza.pavement import (
    COLOURS,
    FULL_HAND,
    LENGTH_MASK,
    LETTERS,
    MIDDLE,
    SPOT_ROW,
    SQUARE_SHIFT,
    UPRIGHT,
    VOID,
    Pavement,
    lengths,
)

MAX_SIDE = 18
LIFT = 0x2000
_HEADER = 4
_NO_TILE = bytes([VOID] * 9)


def encode(rows: list[str], figures: list[tuple[int, int]]) -> bytes:
    """`rows` are equally long strings of LETTERS; `figures` are (colour, length)."""
    hands = sum(1 << colour * 6 + length - 2 for colour, length in figures)
    setup = bytearray([len(rows[0])]) + hands.to_bytes(3, "little")
    for row in rows:
        cells = [LETTERS.index(letter) for letter in row + ".."]
        for x in range(0, len(row), 3):
            setup.append(cells[x] * 36 + cells[x + 1] * 6 + cells[x + 2])
    return bytes(setup)


def decode(setup: bytes) -> tuple[list[str], list[tuple[int, int]]]:
    rows = ["".join(LETTERS[cell] for cell in row[: setup[0]]) for row in _rows(setup)]
    hands = _hands(setup)
    return rows, [(colour, n) for colour in range(COLOURS) for n in lengths(hands[colour])]


def height(setup: bytes) -> int:
    return (len(setup) - _HEADER) // ((setup[0] + 2) // 3)


def _hands(setup: bytes) -> list[int]:
    bits = int.from_bytes(setup[1:_HEADER], "little") << 2
    return [bits >> colour * 6 & FULL_HAND for colour in range(COLOURS)]


def _rows(setup: bytes) -> list[bytes]:
    across = (setup[0] + 2) // 3
    cells = bytes([three // unit % 6 for three in setup[_HEADER:] for unit in (36, 6, 1)])
    return [cells[start : start + across * 3] for start in range(0, len(cells), across * 3)]


class Puzzle(Game):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.hands = _hands(setup)  # by colour
        self.over = not any(self.hands)
        self.pavement = Pavement()
        rows = _rows(setup)
        rows += [bytes([VOID]) * len(rows[0])] * 2
        for y in range(0, len(rows) - 2, 3):
            for x in range(0, setup[0], 3):
                face = rows[y][x : x + 3] + rows[y + 1][x : x + 3] + rows[y + 2][x : x + 3]
                if face != _NO_TILE:
                    self.pavement.lay(MIDDLE + y // 3 * SPOT_ROW + x // 3, face)

    def locate(self, figure: int) -> tuple[int, int, int, int, bool]:
        """A figure as (colour, length, column, row, upright), counted from the top left."""
        x, y = self.pavement.position(figure >> SQUARE_SHIFT)
        left, top = MIDDLE % SPOT_ROW * 3, MIDDLE // SPOT_ROW * 3
        length, upright = figure & LENGTH_MASK, bool(figure & UPRIGHT)
        return self.pavement.colour(figure), length, x - left, y - top, upright

    def moves(self) -> list[int]:
        if self.over:
            return []
        moves = [LIFT + figure for figure in self.pavement.figures]
        for colour, hand in enumerate(self.hands):
            moves += self.pavement.places(colour, hand)
        return moves

    def refusal(self, move: int) -> str:
        pavement = self.pavement
        if self.over:
            return "plaza.over"
        if move >= LIFT:
            return "" if move - LIFT in pavement.figures else "plaza.nothing_there"
        is_paved = move >> SQUARE_SHIFT < len(pavement.cells)
        colour = pavement.colour(move) % COLOURS if is_paved else 0
        if not self.hands[colour] >> (move & LENGTH_MASK) & 1:
            return "plaza.not_in_hand"
        return pavement.refusal(move, colour)

    def apply(self, move: int) -> None:
        figure = move % LIFT
        self.pavement.toggle(figure)
        self.hands[self.pavement.colour(figure)] ^= 1 << (figure & LENGTH_MASK)
        self.over = not any(self.hands)

    def condensed(self) -> tuple[bytes, list[int]]:
        return self.setup, list(self.pavement.figures)
