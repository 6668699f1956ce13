"""The win: the crowned winner sits in the cup, and dances, by turns. Pictures are left halves."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES, picture_at
from glowtown.ink import BLUE, BRIGHT, DIM, MAGENTA, OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

# By seat: a frog, a cat, a bear and a rabbit.
_CROWNED_EARS = b"""
..Y.Y #.Y.Y ..Y.Y .#..Y
..OOO ##.OO ##.OO .#.OO
.###. ##### ##### .####"""
# In the cup, and dancing.
_SMALL = b"""
..#. ..Y.
.#W# .#OO
YYYY #W.#
Y.YY ####
.YYY ##..
...O .##R
..OO ..##"""
_FACE = b"""
.#W.#
.#W.#
#####
##...
.##.R
..###"""
_LARGE_FACE = b"""
..##WWW###
.##WW..W##
.##WW..W##
####WWW###
##########
PP########
PP........
.##.......
.###...RRR
..###.RRRR
...#######
.....#####"""
_LIMBS = b"""
##...... ........
.#...... ........
..#..... .##.....
........ ##......
........ ........
........ ........
....##.. .....#..
...##... ...###.."""
_CUP = b"""
.OOYYYYY
.O..YYYY
..OOYYYY
......YY
.......O
.....OOO"""
_CUP_BEATS = 5  # the first time round, the rockets hide these


def draw_cheer(frame: Frame, seat: int, beat: int) -> None:
    size, scale, pose = frame.size, frame.size // 16, beat % 2
    ink, is_dancing = PAWN_HUES[seat] | BRIGHT, beat >= _CUP_BEATS
    if not scale:
        _stamp(frame, picture_at(_SMALL, is_dancing), 1 - pose, 1, ink)
        return
    for ring in range(0, size - 16, 2):
        side = size - 2 * ring
        frame.fill(ring, ring, side, side, (BLUE if ring % 4 else MAGENTA) | DIM)
    top = (5 + pose + is_dancing) * scale
    frame.fill(4 * scale, top, 8 * scale, 5 * scale, OFF)
    _stamp(frame, picture_at(_CROWNED_EARS, seat), top - 3 * scale, scale, ink)
    _stamp(frame, _LARGE_FACE if scale > 1 else _FACE, top, 1, ink)
    if is_dancing:
        _stamp(frame, picture_at(_LIMBS, pose), top, scale, ink)
    else:
        _stamp(frame, _CUP, 10 * scale, scale, ink)


def _stamp(frame: Frame, half: bytes, y: int, scale: int, ink: int) -> None:
    rows = [row + bytes(reversed(row)) for row in half.split()]
    frame.stamp(b"\n".join(rows), (frame.size - len(rows[0]) * scale) // 2, y, scale, ink)
