"""The tiles of a 32x32 grid. `grid_art.py` explains the symbols."""

PITCH = 5
MARGIN = 3

# In the order of the kinds in pieces.py.
TILES = b"""
..... ..... ..... .###. gg.gg .###. .GGG. ....g ##.## .MMM. ..... .....
..+++ ..+++ ..#.. ##W## .g.g. #___# GGGGG ...W. #...# M...M ..... .WWW.
.+=== .+=== .###. #WWW# .g.g. #___# GG#GG ..W.. ..... M...M MMMMM .WWW.
.+=++ .+=++ ##### ##W## .g.g. #___# GGGGG .W... #...# M...M ..... .WWW.
.+=+. .+=+. .+=+. .###. .g.g. .###. .GGG. g.... ##.## .MMM. ..... .....
"""
