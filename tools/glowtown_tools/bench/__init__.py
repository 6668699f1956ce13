"""The budgets, measured on real CircuitPython in the emulator."""
