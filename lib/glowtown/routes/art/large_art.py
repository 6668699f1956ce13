"""The tiles of a 32x32 grid. `grid_art.py` explains the symbols."""

PITCH = 5
MARGIN = 3

# In the order of the kinds in pieces.py.
TILES = b"""
..... ..... ..... .###. ..... .***. .###. ....W ##.## M...M ..... .....
..+++ ..+++ ..#.. ##W## .g.g. *___* #GGG# ...W. #...# .M.M. ..... ..W..
.+--- .+--- .###. #WWW# .g.g. *___* #GGG# ..W.. ..... ..M.. MMMMM .WWW.
.+-++ .+-++ ##### ##W## .g.g. *___* #GGG# .W... #...# .M.M. ..... ..W..
.+-+. .+-+. .+-+. .###. gg.gg .***. .###. W.... ##.## M...M ..... .....
"""
