"""Pictures for `Frame.stamp`: digits, and the 7x7 icons that more than one menu uses."""

from __future__ import annotations

from glowtown.pause_icons import LEAVE as LEAVE
from glowtown.pause_icons import QUESTION as QUESTION
from glowtown.pause_icons import RESUME as RESUME

# Five rows of three bits each, top row first.
_DIGITS = (0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717)

LEVEL_BARS = b"GCYOR"
# Other sets of hues for `bars`, by the mode of a pack.
MODE_BARS = {"express": b"RRRRR", "double": b"RBRBR", "": LEVEL_BARS}


def digit(value: int) -> bytes:
    """3x5, in the stamp's own ink."""
    rows = (b"...", b"..#", b".#.", b".##", b"#..", b"#.#", b"##.", b"###")
    return b"\n".join(rows[_DIGITS[value] >> shift & 7] for shift in (12, 9, 6, 3, 0))


def number(value: int) -> bytes:
    """An icon of a number below 100."""
    units = digit(value % 10).split()
    if value < 10:
        return b".\n" + b"\n".join(b".." + row for row in units)
    tens = digit(value // 10).split()
    return b".\n" + b"\n".join(tens[row] + b"." + units[row] for row in range(5))


def bars(count: int, letters: bytes = LEVEL_BARS) -> bytes:
    """An icon of five rising bars, of which `count` are lit in the hues of `letters`."""
    rows = [b"."]
    for height in range(4, -1, -1):
        lit = letters[:count] + b"wwwww"[count:] * (height == 0)
        rows.append(b"." * (height + 1) + lit[height:])
    return b"\n".join(rows)


PLAY = b"""
.G.....
.GG....
.GGG...
.GGGG..
.GGG...
.GG....
.G....."""

PUZZLES = b"""
.......
G.G.G.G
.......
G.G.W.w
.......
w.w.w.w"""

PERSON_ICON = b"""
..###..
..###..
...#...
.#####.
...#...
..#.#..
..#.#.."""

CODE = b"""
..C.C..
..C.C..
.CCCCC.
..C.C..
.CCCCC.
..C.C..
..C.C.."""
