"""The pieces' hues and faces. Green tokens help, and red ones hinder."""

from __future__ import annotations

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
SMALL_FACES = b"""
... .#. ### .## ##. #.#
.#. ### .#. .#. ... ###
... .#. ### ##. .## .#."""
PAWNS = b"""
.###. #...# ##### ..#..
#W#W# ##### #W#W# #####
##### #W#W# ##### #W#W#
##### ##### .###. #####
#.#.# .###. ##.## .#.#."""
# By roll, which of a die's nine places hold a pip.
PIPS = (b"", b"\4", b"\0\x08", b"\0\4\x08", b"\0\2\6\x08", b"\0\2\4\6\x08", b"\0\2\3\5\6\x08")


def draw_small_die(frame: Frame, x: int, y: int, roll: int, ink: int, side: int = 3) -> None:
    frame.fill(x, y, side, side, ink)
    for pip in PIPS[roll]:
        frame.dot(x + pip % 3 * (side // 2), y + pip // 3 * (side // 2), WHITE | BRIGHT)


def picture_at(strip: bytes, index: int) -> bytes:
    """One of several pictures that stand side by side."""
    return b"\n".join([row.split()[index] for row in strip.strip().split(b"\n")])
