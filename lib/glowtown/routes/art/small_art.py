"""The tiles of an 8x8 grid, where a square is one LED. `grid_art.py` explains the symbols."""

PITCH = 1
MARGIN = 1

# In the order of the kinds in pieces.py.
TILES = b"""
b b A @ g * G W # M M
"""
