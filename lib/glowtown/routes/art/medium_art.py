"""The tiles of a 16x16 grid, in lines one LED wide. `grid_art.py` explains the symbols.

Six squares of three LEDs need 18, so the squares on the rim lose their outer row.
"""

PITCH = 3
MARGIN = 0

# In the order of the kinds in pieces.py.
TILES = b"""
... ... ... .W. ... *#* GGG ..W #.# ... ...
.AA .AA .a. #W# .W. #_# G#G .W. ... .M. MMM
.A. .A. aAa ### .W. *#* GGG W.. #.# ... ...
"""
