"""Three tabletop games and their shell, for CircuitPython, MicroPython and CPython alike."""

import sys

if sys.implementation.name == "cpython":
    import glowtown.moved  # noqa: F401

# A saved game is filed by its place here, so a new game goes last.
GAMES = ("routes", "belts", "plaza")
