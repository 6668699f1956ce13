"""The tiles of a 16x16 grid. `grid_art.py` explains the symbols.

Six squares of three LEDs need 18, so the squares on the rim lose their outer row.
"""

PITCH = 3
MARGIN = 0

# In the order of the kinds in pieces.py.
TILES = b"""
.## .## .=. g#g g.g ### GGG ..W #.# .M. ... ...
#== #== #=# #W# g.g #_# G#G .W. ... M.M MMM .W.
#=# #=# #=# g#g g.g ### GGG W.. #.# .M. ... ...
"""
