"""Three tabletop games and their shell, for CircuitPython, MicroPython and CPython alike."""
