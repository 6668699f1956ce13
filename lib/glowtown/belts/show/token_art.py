"""The pieces' hues, and the tokens' faces. Green tokens help, and red ones hinder."""

from __future__ import annotations

from glowtown.belts.travel import HEADINGS, turned
from glowtown.compass import DX, DY
from glowtown.ink import BLUE, BRIGHT, CYAN, GREEN, ICE, MAGENTA, ORANGE, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# Green is for the finish, and orange for the belts.
PAWN_HUES = (CYAN, MAGENTA, YELLOW, BLUE)

KIND_SHIFT = 4
FACE_DOWN = 0

# By kind: arrows, Go Again, Lose Turn, To Start, Trade, Finish.
TOKEN_HUES = (ORANGE, GREEN, RED, RED, ICE, GREEN)
# In the same order, but first is a token's back, since each arrow token has a picture of its own.
_FACES = b"""
.###. ..#.. ##### .#### ...#. ..#..
...#. ..#.. .#.#. #.... ##### #####
..#.. ##### ..#.. .###. ..... .###.
..... ..#.. .###. ....# ##### .###.
..#.. ..#.. ##### ####. .#... .#.#."""
_ARROW_WAYS = (0b0001, 0b0011, 0b0101, 0b0111)
_ARROWS = b"""
...#... .#..... ...#... .#.....
..###.. ###.... ..###.. ###....
.#####. .#..... ...#... .#...#.
...#... .#..... ...#... .######
...#... .#...#. ...#... .#...#.
...#... .###### ..###.. ###....
...#... .....#. ...#... .#....."""
SMALL_FACES = b"""
... .#. ### .## ..# .#.
.#. ### .#. .#. ### #.#
... .#. ### ##. #.. .#."""


def picture_at(strip: bytes, index: int) -> bytes:
    """One of several pictures that stand side by side."""
    return b"\n".join([row.split()[index] for row in strip.strip().split(b"\n")])


def draw_face(frame: Frame, x: int, y: int, token: int, scale: int, style: int = BRIGHT) -> None:
    """5x5, times `scale`. Arrows need more room, and reach one further on each side."""
    kind = token >> KIND_SHIFT
    ink = (TOKEN_HUES[kind] if token else WHITE) | style
    if kind or token == FACE_DOWN:
        frame.stamp(picture_at(_FACES, kind), x, y, scale, ink)
        return
    quarters = 0
    while turned(token, -quarters % 4) not in _ARROW_WAYS:
        quarters += 1
    rows = picture_at(_ARROWS, _ARROW_WAYS.index(turned(token, -quarters % 4))).split()
    for _ in range(quarters):
        rows = [bytes([row[column] for row in reversed(rows)]) for column in range(len(rows))]
    frame.stamp(b"\n".join(rows), x - scale, y - scale, scale, ink)


def draw_belts(frame: Frame, x: int, y: int, ways: int, ink: int, hub: int) -> None:
    """A square of the floor, around x, y: one belt is an arrowhead, several are arms on a hub."""
    headings = HEADINGS[ways]
    for way in headings:
        dx, dy = DX[way], DY[way]
        frame.dot(x + dx, y + dy, ink)
        if len(headings) == 1:
            frame.dot(x + dy, y + dx, ink)
            frame.dot(x - dy, y - dx, ink)
        else:
            frame.dot(x, y, hub)
