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


def picture_at(strip: bytes, index: int) -> bytes:
    """One of several pictures that stand side by side."""
    return b"\n".join([row.split()[index] for row in strip.strip().split(b"\n")])
