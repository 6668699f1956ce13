"""The pieces' hues and faces. Green tokens help, and red ones hinder."""

from __future__ import annotations

from glowtown.ink import BLUE, CYAN, GREEN, ICE, MAGENTA, ORANGE, RED, YELLOW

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
# By seat: a frog, a cat, a bear and a rabbit.
PAWNS = b"""
##.## #...# ##.## .#.#.
#W#W# ##### ##### .#.#.
##### #W#W# #W#W# #####
#rrr# ##R## ##R## #W#W#
.###. .###. .###. .###."""
# By roll, which of a die's nine places hold a pip.
PIPS = (b"", b"\4", b"\0\x08", b"\0\4\x08", b"\0\2\6\x08", b"\0\2\4\6\x08", b"\0\2\3\5\6\x08")


def picture_at(strip: bytes, index: int) -> bytes:
    """One of several pictures that stand side by side."""
    return b"\n".join([row.split()[index] for row in strip.strip().split(b"\n")])
