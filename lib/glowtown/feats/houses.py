"""The town's houses, one for each level, by the size of the grid.

`^` is the roof, `#` a wall and `o` a window. Windows light from the ground up.
"""

from __future__ import annotations

from glowtown.ink import BRIGHT, DIM, FAINT, MID, PALE, PULSE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

HOUSES = {
    8: ("o", "o", "o", "^ o", "^ o"),
    16: (".^. #o# #o#", ".^. ^^^ o#o", "^^^ o#o o#o", ".^. ^^^ o#o o#o", "^.^ ^^^ o#o o#o"),
    32: (
        "..^.. .^^^. ^^^^^ #o#o# #o#o#",
        ".^^^. ^^^^^ #o#o# ##### #o#o# #o#o#",
        "..^.. .^^^. ^^^^^ #o#o# ##### #o#o# #o#o#",
        "^.^.^ ^^^^^ #o#o# #o#o# ##### #o#o# ##### #o#o#",
        "..^.. ..^.. .^^^. ^^^^^ #o#o# ##### #o#o# ##### #o#o#",
    ),
}


def draw_house(
    frame: Frame, house: str, left: int, ground: int, hue: int, tally: list[int], scale: int = 1
) -> None:
    """`tally` counts its puzzles, those solved, and those solved flawlessly, which light white."""
    total, solved, flawless = tally
    windows = house.count("o")
    lit = (solved * (windows - 1) // total + 1) if solved and total else 0
    white = flawless * windows // total if total else 0
    roof = hue | (PULSE if solved and solved == total else MID if solved else DIM)
    wall = hue | (DIM if solved else FAINT)
    window = 0
    for storey, row in enumerate(reversed(house.split())):
        for column, sign in enumerate(row):
            ink = roof if sign == "^" else wall
            if sign == "o":
                ink = WHITE | PALE if window < white else YELLOW | BRIGHT
                ink = ink if window < lit else WHITE | FAINT
                window += 1
            if sign != ".":
                frame.fill(left + column * scale, ground - storey * scale, scale, scale, ink)
