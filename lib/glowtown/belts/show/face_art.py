"""Tokens and belts at five LEDs across, for the large grid, for cards and for looking."""

from __future__ import annotations

from glowtown.belts.show.token_art import FACE_DOWN, KIND_SHIFT, TOKEN_HUES, picture_at
from glowtown.belts.travel import HEADINGS, turned
from glowtown.compass import DX, DY
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, HUM, MAGENTA, MID, RED, SPARK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# By heading: cool towards the finish, and warm away from it.
WAY_HUES = (RED, GREEN, BLUE, MAGENTA)
# By kind, but first is a token's back, since each arrow token has a picture of its own.
_FACES = b"""
.###. ..#.. ##### .#### ...#. ..#..
#...# ..#.. .#.#. #.... ##### #####
..##. ##### ..#.. .###. ..... .###.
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
# An arrow's LEDs: how far ahead of the centre, and how far to the side.
_ARROW = ((1, 0), (0, -1), (0, 0), (0, 1), (-1, -2), (-1, -1), (-1, 0), (-1, 1), (-1, 2))
_ARM = ((2, 0), (1, 0))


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


def draw_belts(frame: Frame, x: int, y: int, ways: int, style: int) -> None:
    """A square around x, y: one belt is an arrowhead, and several are arms on a hub."""
    headings = HEADINGS[ways]
    frame.dot(x, y, WHITE | style)
    for way in headings:
        dx, dy = DX[way], DY[way]
        frame.dot(x + 2 * dx, y + 2 * dy, WAY_HUES[way] | SPARK)
        for ahead, aside in _ARROW if len(headings) == 1 else _ARM:
            shade = style if style != DIM else MID if ahead > 0 else HUM
            frame.dot(
                x + ahead * dx + aside * dy, y + ahead * dy + aside * dx, WAY_HUES[way] | shade
            )
