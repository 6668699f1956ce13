"""Headings, and the 6x6 board that Routes and Belts share. A square is `row * SIDE + column`."""

UP = 0
RIGHT = 1
DOWN = 2
LEFT = 3
HEADING_NAMES = ("up", "right", "down", "left")
DX = (0, 1, 0, -1)
DY = (-1, 0, 1, 0)

SIDE = 6
SQUARES = SIDE * SIDE
OUTSIDE = 255


def square_at(column: int, row: int) -> int:
    return row * SIDE + column if 0 <= column < SIDE and 0 <= row < SIDE else OUTSIDE


def square_name(square: int) -> str:
    return "abcdef"[square % SIDE] + str(square // SIDE + 1)


# STEP[square * 4 + heading] is the neighbouring square, or OUTSIDE.
STEP = bytes(
    square_at(square % SIDE + DX[heading], square // SIDE + DY[heading])
    for square in range(SQUARES)
    for heading in range(4)
)
