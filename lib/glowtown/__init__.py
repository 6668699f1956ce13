"""Three tabletop games and their shell, for CircuitPython, MicroPython and CPython alike."""

# A saved game is filed by its place here, so a new game goes last.
GAMES = ("routes", "belts", "plaza")
