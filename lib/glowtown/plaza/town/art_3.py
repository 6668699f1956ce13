"""Three LEDs a square, for a puzzle too large for four: the same town, a size smaller.

The bands are in the order of scene.py: squares; the cursor and its kin; a join that fits; one that
does not; trees, cars, residents and houses. grid_picture.py explains the letters.
"""

GAP = 1
SLACK = 3

LOOKS = """
+.. +.. +.. +.. R.R ##.
... ... ... ... .R. ##.
... ... ... ... R.R ...

##. ww. w.. ss. ::. WW.
##. ... w.. ss. ::. WW.
... ... ... ... ... ...

WWP PPP WW. WW. PP. WW.
WWP PPP WW. WW. PP. WW.
... ... ... PP. PP. ...

XX. XX. XX. XX. X.. XX.
XX. ... XX. XX. X.. XX.
... ... ... ... ... ...

@## @## @#. @#. @#. @#.
#0# #3# #0. #0. #3. #0.
o.. o.. o.. ##. ##. ...

#c# c#c #c. RR. #c. #c.
R## ### #W. ##. ##. WW.
.V. ... V.. ##. ##. ...

k0. k3. k0. k0. k3. k0.
### ### ##. ##. ##. ##.
*.. *.. *.. #.. #.. ...

RRR RRR RR. RR. RR. RR.
y## y## y#. y#. y#. y#.
... ... ... ##. ##. ...
"""
