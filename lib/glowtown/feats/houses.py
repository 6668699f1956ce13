"""The town's houses.

`^` is the roof, `#` a wall and `o` a window. Windows light from the ground up.
"""

from __future__ import annotations

from glowtown.ink import BRIGHT, DIM, FAINT, MID, PALE, PULSE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# On a 32x32 grid each level has a house.
HOUSES = (
    "..^.. .^^^. ^^^^^ #o#o# #o#o#",
    ".^^^. ^^^^^ #o#o# ##### #o#o# #o#o#",
    "..^.. .^^^. ^^^^^ #o#o# ##### #o#o# #o#o#",
    "^.^.^ ^^^^^ #o#o# #o#o# ##### #o#o# ##### #o#o#",
    "..^.. ..^.. .^^^. ^^^^^ #o#o# ##### #o#o# ##### #o#o#",
)
# On a smaller grid each game has a tower, and each level is a storey of it.
STOREYS = {8: "oo", 16: "#oo# #oo#"}
ROOFS = {8: "^^", 16: ".^^. .^^. ^^^^"}


def draw_house(
    frame: Frame, house: str, left: int, ground: int, hue: int, tally: list[int], scale: int = 1
) -> None:
    """`tally` counts its puzzles, those solved, and those solved flawlessly, which light white."""
    total, solved, flawless = tally
    windows = house.count("o")
    lit = (solved * (windows - 1) // total + 1) if solved and total else 0
    white = flawless * windows // total if total else 0
    roof = hue | (PULSE if solved and solved == total else MID)
    wall = hue | DIM
    window = 0
    for storey, row in enumerate(reversed(house.split())):
        for column, sign in enumerate(row):
            ink = roof if sign == "^" else wall
            if sign == "o":
                ink = WHITE | PALE if window < white else YELLOW | BRIGHT
                ink = ink if window < lit else hue | FAINT
                window += 1
            if sign != ".":
                frame.fill(left + column * scale, ground - storey * scale, scale, scale, ink)
