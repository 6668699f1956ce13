"""Runs on MicroPython: a board whose parts take next to no heap, and allocate nothing."""

import gc
import sys  # noqa: F401  (for the tests' expressions)

from glowtown.shell.board import Board
from glowtown.shell.shell import Shell

FRAME_MS = 16


class Nothing:
    """The LEDs and the display."""

    columns = 21
    rows = 6

    def ignore(self, first=None, second=None):
        pass

    __setitem__ = fill = show = write = draw = refresh = sleep = ignore


shells = []


def start(profile, save):
    board = Board()
    board.profile = profile
    board.leds = Nothing()
    board.display = Nothing() if "display" in profile else None
    board.lettering = lambda text: b"\x1f\x11\x1f\0" * len(text)
    board.nvm = bytearray(save)
    shells.append(Shell(board))


def wait(ms):
    while ms > 0:
        ms -= FRAME_MS
        shells[0].step(FRAME_MS)


def allocated_in(ms):
    """This runtime never collects in the middle of a call."""
    before = gc.mem_alloc()
    wait(ms)
    return gc.mem_alloc() - before
