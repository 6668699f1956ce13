"""Three LEDs a square, for a puzzle too large for four: the same town, a size smaller.

The bands are in the order of scene.py: squares; the cursor and its kin; a join that fits; one that
does not; trees, cars, residents and houses. grid_picture.py explains the letters.
"""

GAP = 1
SLACK = 3

LOOKS = """
--. --. --. --. R.R ##.
--. --. --. --. .R. ##.
... ... ... ... R.R ...

##. ww. w.. ::. **. WW.
##. ... w.. ::. **. WW.
... ... ... ... ... ...

WWP PPP WW. WW. PP. WW.
WWP PPP WW. WW. PP. WW.
... ... ... PP. PP. ...

WW. XX. WW. WW. X.. WW.
WW. ... WW. WW. X.. WW.
... ... ... ... ... ...

@#0 @#3 @#. @#. @#. @#.
### ### ##. ##. ##. ##.
o.. o.. o.. #0. #3. ...

c## c## c#. XX. c#. c#.
X## ### #W. ##. ##. WW.
V.. V.. V.. ##. ##. ...

@0. @3. @0. @#. @#. @#.
### ### ##. #0. #3. #0.
*.. *.. *.. #.. #.. ...

RR. RR. RR. RR. y#. y#.
y## y## y#. y#. ##. ##.
... ... ... ++. ++. ...
"""
