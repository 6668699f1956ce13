"""The drivers: the only code that imports hardware."""
