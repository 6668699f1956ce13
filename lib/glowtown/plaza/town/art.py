"""The squares of each grid. This module is borrowed to turn one grid's letters into inks.

The bands are in the order of scene.py: squares; the cursor and its kin; a join that fits; one that
does not; trees, cars, residents and houses. `, - + # @ * ~ =` are faint, dim, mid, bright, pale,
pulsing, shimmering and humming, and the digits the steps of a flow, all in the square's own colour.
_FIXED has the other letters.
"""

from __future__ import annotations

from glowtown import ink
from glowtown.plaza.pavement import COLOURS
from glowtown.plaza.town.grid_picture import HUES
from glowtown.plaza.town.scene import BAND, FIGURE, PLAIN

_OWN = ",-+#@*!~012345'="  # by style
_FIXED = {
    ".": ink.OFF,
    ":": ink.WHITE | ink.FAINT,
    "w": ink.WHITE | ink.DIM,
    "V": ink.WHITE | ink.MID,
    "W": ink.WHITE | ink.BRIGHT,
    "P": ink.WHITE | ink.PULSE,
    "S": ink.WHITE | ink.SHIMMER,
    "r": ink.RED | ink.DIM,
    "R": ink.RED | ink.MID,
    "X": ink.RED | ink.PULSE,
    "o": ink.ORANGE | ink.DIM,
    "y": ink.YELLOW | ink.PULSE,
    "s": ink.CYAN | ink.SHIMMER,
    "k": ink.PINK | ink.BRIGHT,
    "c": ink.CYAN | ink.PULSE,
}

# 8x8: a figure is a line of a softer shade than the lit squares.
_SMALL = """
: : : : r #

W w w s : P

W P W W P W

X X X X X X

+ ~ + + ~ +

+ ~ + + ~ +

+ ~ + + ~ +

+ ~ + + ~ +
"""

# 16x16: a square is one LED, and only a figure or a join bridges the gutter.
# The painter adds a cross's four arms, which lie where the gutters meet.
_MEDIUM = """
-. -. -. -. R. #.
.. .. .. .. .. ..

#. ss s. s. S. W.
.. .. s. .. .. ..

#V WV #. #. W. #.
.. .. .. V. V. ..

Xr Xr X. X. X. X.
.. .. .. r. r. ..

@* #* @. @. #. @.
.. .. .. *. *. ..

@* #* @. @. #. @.
.. .. .. *. *. ..

@* #* @. @. #. @.
.. .. .. *. *. ..

@* #* @. @. #. @.
.. .. .. *. *. ..
"""

# 16x16, for a small puzzle: solid squares. Here too the painter adds a cross's arms.
_CLOSE = """
--. --. --. --. RR. ##.
--. --. --. --. RR. ##.
... ... ... ... ... ...

##. sss s:. ss. ww. WW.
##. ::. s:. ss. ww. WW.
... ... s.. ... ... ...

##W VVW ##. ##. VV. ##.
##W VVW ##. ##. VV. ##.
... ... ... WW. WW. ...

XXr rrr XX. XX. rr. XX.
XXr rrr XX. XX. rr. XX.
... ... ... rr. rr. ...

@*+ +*+ *@. @+. +*. +@.
+++ R++ ++. *+. ++. *+.
... ... ... ++. R+. ...

+c+ +c+ c#. X+. +c. +c.
X++ +++ +W. c+. ++. WW.
... ... ... ++. ++. ...

@k+ +k+ k@. @+. k+. k@.
#*# #*# *#. k*. #*. #*.
... ... ... +#. +#. ...

RRR RRR RR. R+. R+. R+.
+y+ +y+ y+. Ry. Ry. Ry.
... ... ... R+. R+. ...
"""

# 32x32: paving stones, and figures that are what they are called.
_LARGE = """
:::. :::. :::. :::. R.R. ###.
:+:. :+:. :+:. :+:. .R.. ###.
:::. :::. :::. :::. R.R. ###.
.... .... .... .... .... ....

###. :::. :S:. sss. :::. WWW.
#W#. SSS. :S:. sss. :::. W#W.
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


def inks(pitch: int, is_calm: bool) -> bytearray:
    """Each look in turn, from NOTHING, row by row. The colour in play is drawn as the first.

    `is_calm` greys the unlit squares of 16x16, for a player who has their colours on a display.
    """
    art = (_SMALL, _MEDIUM, _CLOSE, _LARGE)[pitch - 1]
    if is_calm:
        art = art.replace("-", "w" if pitch == 2 else ":")
    line = BAND * (pitch + 1)  # letters in a line of the art, with its end
    found, place = bytearray((FIGURE + COLOURS * BAND) * pitch * pitch), PLAIN * pitch * pitch
    for look in range(PLAIN, FIGURE + COLOURS * BAND):
        colour = look - PLAIN if look < PLAIN + COLOURS else max(0, look - FIGURE) // BAND
        at = 1 + (look - 1) // BAND * (pitch * line + 1) + (look - 1) % BAND * (pitch + 1)
        for start in range(at, at + pitch * line, line):
            for letter in art[start : start + pitch]:
                found[place] = _FIXED.get(letter, HUES[colour] | _OWN.find(letter))
                place += 1
    return found
