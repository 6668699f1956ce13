"""The simulator: the real firmware on stand-ins for CircuitPython's core modules."""
