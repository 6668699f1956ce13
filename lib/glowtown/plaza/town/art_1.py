"""One LED a square. A figure is a line that breathes between two pale ends.

The bands are in the order of scene.py: squares; the cursor and its kin; a join that fits; one that
does not; trees, cars, residents and houses. grid_picture.py explains the letters.
"""

GAP = 0
SLACK = 0

LOOKS = """
: : : : r #

P w w s : W

W P W W P W

X X X X X X

@ * @ @ * @

@ * @ @ * @

@ * @ @ * @

@ * @ @ * @
"""
