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

###. :::. :S:. :::. .*.. WWW.
#@#. SSS. :S:. :::. ***. W#W.
###. :::. :S:. :::. .*.. WWW.
.... .... .... .... .... ....

WWW. .... WWW. WWW. .P.. WWW.
W#WP PPPP W#W. W#W. .P.. W#W.
WWW. .... WWW. WWW. .P.. WWW.
.... .... .... .P.. .P.. ....

WWW. .... WWW. WWW. .X.. WWW.
W#W. X.X. W#W. W#W. .... W#W.
WWW. .... WWW. WWW. .X.. WWW.
.... .... .... .... .... ....

.@.. .*.. .@.. .@.. .*.. .@..
#### #### ###. ###. ###. ###.
+o+1 +o+4 +o+. +#+. +#+. +o+.
.... .... .... .o.. .o.. ....

.#c# c#c# c#.. X#X. ###. #c#.
X### #### ##W. #c#. #c#. ###.
+V++ +V++ +V+. ###. ###. W#W.
.... .... .... V#V. V#V. ....

.@.. .@.. .@.. .@.. .@.. .@..
#### #### ###. ###. ###. ###.
*.#. #.*. *.#. .#.. .#.. #.#.
.... .... .... *.#. #.*. ....

.R.. .R.. .R.. .R.. ###. ###.
###+ ###+ ###. ###. #y#. #y#.
#y#+ #y#+ #y#. #y#. ###. #.#.
.... .... .... +++. +++. ....
"""
