"""Four LEDs a square: blocks with a gutter, and figures that are what they are called.

The bands are in the order of scene.py: squares; the cursor and its kin; a join that fits; one that
does not; trees, cars, residents and houses. grid_picture.py explains the letters.
"""

GAP = 1
SLACK = 3

LOOKS = """
:::. :::. :::. :::. R.R. ###.
:+:. :+:. :+:. :+:. .R.. ###.
:::. :::. :::. :::. R.R. ###.
.... .... .... .... .... ....

###. :::. :S:. sss. :::. WWW.
#@#. SSS. :S:. sss. :::. W#W.
###. :::. :S:. sss. :::. WWW.
.... .... .... .... .... ....

WWW. .... WWW. WWW. .P.. WWW.
W#WP PPPP W#W. W#W. .P.. W#W.
WWW. .... WWW. WWW. .P.. WWW.
.... .... .... .P.. .P.. ....

XXX. .... XXX. XXX. .X.. XXX.
X.X. X.X. X.X. X.X. .... X.X.
XXX. .... XXX. XXX. .X.. XXX.
.... .... .... .... .... ....

.@.. .*.. .@.. .@.. .*.. .@..
#### #### ###. ###. ###. ###.
+o+1 +o+4 +o+. +#+. +#+. +o+.
.... .... .... .o.. .o.. ....

.#c# c#c# c#.. X#X. ###. #c#.
X### #### ##W. #c#. #c#. ###.
+V++ +V++ +V+. ###. ###. W#W.
.... .... .... V#V. V#V. ....

.k.. .k.. .k.. .k.. .k.. .k..
#### #### ###. ###. ###. ###.
*.#. #.*. *.#. .#.. .#.. #.#.
.... .... .... *.#. #.*. ....

.R.. .R.. .R.. .R.. .R.. .R..
RRR. RRR. RRR. RRR. RRR. RRR.
#y#+ #y#+ #y#. #y#. #y#. #y#.
.... .... .... ###. ###. ....
"""
