"""Two LEDs a square. A lit square is a block, and a figure a line with a stud on each square.

The bands are in the order of scene.py: squares; the cursor and its kin; a join that fits; one that
does not; trees, cars, residents and houses. grid_picture.py explains the letters.
"""

GAP = 0
SLACK = 2

LOOKS = """
-. -. -. -. Rr ##
.. .. .. .. rR ##

PP ww w. ss :: WW
PP .. w. ss :: WW

WW WW WW WW W. WW
WW .. WW WW W. WW

X. X. X. X. X. X.
.. .. .. .. .. ..

@# @# @. @0 @3 @0
0. 3. 0. #. #. ..

@# @# @. @1 @1 @1
1. 1. 1. #. #. ..

@# @# @. @2 @5 @2
2. 5. 2. #. #. ..

@# @# @. @= @= @=
=. =. =. #. #. ..
"""
